/* Sliding (collide and slide), on one idea: go to the place nearest to the goal.
 *
 * Think of every whole-pixel offset that the mover could have: its configuration space. The free
 * offsets at which it touches something form a chain of links along the wall:
 *
 *     . . . . o o o      o  free, and touching
 *     . . o o # # #      #  blocked
 *     o o # # # # #
 *
 * The chain is a staircase, but each link takes the tangent of the slope that the artist drew
 * (move_chain.c). Laid end to end, the links then make a smooth curve. The mover goes straight
 * until it meets that curve, and follows it for as long as that brings the goal nearer. The carry
 * is how far it has got along the next link.
 *
 * The curve depends only on the shapes, not on the motion. So under a steady push, every frame
 * advances along the same curve, and the mover does not jitter. Every step is tested for overlap,
 * so the mover never ends inside a wall. */
#include "internal/move.h"

/* Static friction. A normal can be wrong by about this many radians, so a push that is within this
 * angle of head-on does not slide. Otherwise things would creep along slopes. */
#define FRICTION 0.028

/* In texels: how far the stairs may take the mover past its goal, and behind its start. */
#define MOST_OVERSHOOT 2
#define MOST_SETBACK 1
/* A flight is a straight run from wall to wall. This limit guards against an endless loop. */
#define MOST_FLIGHTS (1 << 16)

typedef struct slide {
    chain chain;
    hit_vec motion;    /* as asked for */
    hit_ivec at;       /* how far it has moved */
    hit_vec remaining; /* from there to the goal */
    double texel;      /* the largest texel of the mover and the walls so far, in pixels */
    contact first;     /* the first wall that it followed */
    contact pressed;   /* a wall that it was pushing into at the start, followed or not */
} slide;

typedef enum outcome { AIRBORNE, ARRIVED } outcome;

static double length(hit_vec v) { return sqrt(dot(v, v)); }

/* The part of `push` that points into the wall beside a link; negative if it points away. */
static double into_wall(chain_link l, hit_vec push) { return l.hand * cross(l.way, push); }

/* Is `at` within MOST_OVERSHOOT and MOST_SETBACK? The start's eight neighbours are always allowed,
 * because the outline of a rotated sprite has one-pixel overhangs that take a step back to get
 * round. */
static bool is_within_limits(const slide *s, hit_ivec at) {
    if (abs(at.x) <= 1 && abs(at.y) <= 1) return true;
    const double asked = length(s->motion);
    return length(to_vec(at)) <= asked + MOST_OVERSHOOT * s->texel &&
           dot(to_vec(at), s->motion) >= -MOST_SETBACK * mul_no_fma(s->texel, asked);
}

/* The chain runs through a crack twice, in along one wall and out along the other. If the mover
 * followed it out against the push, the next frame would push it in again, and it would jitter. */
static bool backs_out_of_crack(const slide *s, chain_link l) {
    const hit_ivec stride = minus_ivec(l.to.at, s->at);
    return dot(to_vec(stride), s->motion) <= 0 && hit__is_in_crack(&s->chain, s->at, stride);
}

static outcome stop_dead(slide *s) {
    s->remaining = (hit_vec){0, 0};
    return ARRIVED;
}

/* Stops partway along a link. The carry must be under a pixel each way, and a diagonal link can be
 * longer. Then go to its far end, and let the carry point back. */
static outcome stop_within(slide *s, chain_link l, double along) {
    s->remaining = times(l.way, along);
    if (fabs(s->remaining.x) >= 1 || fabs(s->remaining.y) >= 1) {
        s->at = l.to.at;
        s->remaining = times(l.way, along - l.length);
    }
    return ARRIVED;
}

/* Is the push on a level or upright wall at 45 degrees or steeper? The motion along the wall may
 * include up to a pixel of carry, which is no part of the push. */
static bool presses_steeply(const slide *s, chain_link l) {
    const double into = into_wall(l, s->motion);
    return into > 0 && into + 1 >= dot(s->motion, l.way);
}

/* Such a wall has ended, with `along` still to go. The opening may be no wider than the mover, so
 * step into it at once: from the threshold, one more step along would pass it. The rest of the move
 * is in the direction of the push again. */
static outcome enter_opening(slide *s, chain_link l, double along) {
    const hit_ivec inward = l.to.toward;
    if (!is_within_limits(s, add_ivec(s->at, inward))) return stop_dead(s);
    const double share_left = along / max_double(dot(s->motion, l.way), along);
    const double depth = max_double(mul_no_fma(share_left, into_wall(l, s->motion)), along);
    s->at = add_ivec(s->at, inward);
    s->remaining = plus(times(l.way, along), times(to_vec(inward), depth));
    return AIRBORNE;
}

static outcome follow_chain(slide *s, contact start, chain_link l) {
    const hit_vec push = s->remaining;
    if (!s->first.touches) s->first = start;
    s->texel = max_double(s->texel, start.texel);
    for (;;) {
        const double along = dot(s->remaining, l.way);
        const bool is_sloped = l.way.x != 0 && l.way.y != 0;
        const double grip = is_sloped ? mul_no_fma(FRICTION, max_double(into_wall(l, push), 0)) : 0;
        if (along <= grip || dot(s->motion, l.way) <= 0) return stop_dead(s);
        if (same_ivec(l.to.at, start.at) || !is_within_limits(s, l.to.at) ||
            backs_out_of_crack(s, l))
            return stop_dead(s);
        if (along < l.length) return stop_within(s, l, along);
        s->at = l.to.at;
        s->remaining = minus(s->remaining, times(l.way, l.length));

        s->texel = max_double(s->texel, l.to.texel);
        if (!l.to.touches && presses_steeply(s, l)) return enter_opening(s, l, along - l.length);

        /* Where the wall ends, or bends away from the push, carry on along the last tangent. */
        const chain_link next = l.to.touches ? hit__link_from(&s->chain, l.to, l.hand) : l;
        const bool is_pressed = l.to.touches && into_wall(next, push) >= 0;
        if (!is_pressed && into_wall(l, next.way) >= 0) {
            if (into_wall(l, push) > 0) s->remaining = times(l.way, along - l.length);
            return AIRBORNE;
        }
        if (!is_pressed && dot(l.way, next.way) < 0) return stop_dead(s); /* the tip of a wedge */
        l = next;
    }
}

/* Chooses which way to go along the chain. False if the mover is not pushing into the wall. */
static bool choose_link(const slide *s, contact start, chain_link *chosen) {
    const hit_vec push = s->remaining;
    const chain_link likely =
        hit__link_from(&s->chain, start, cross(start.normal, push) >= 0 ? 1 : -1);
    *chosen = likely;
    if (dot(push, likely.way) > 0 && into_wall(likely, push) > 0) return true;

    /* Take the link that leads more directly to the goal. But in a wedge sharper than a right
     * angle, both can lead toward it; there, follow the wall that we are pushing into. */
    const chain_link other = hit__link_from(&s->chain, start, -likely.hand);
    const bool other_is_pressed = into_wall(other, push) > 0;
    bool takes_other = dot(push, other.way) > dot(push, likely.way);
    if (dot(likely.way, other.way) > 0 && other_is_pressed != (into_wall(likely, push) > 0))
        takes_other = other_is_pressed;
    if (takes_other) *chosen = other;
    if (dot(push, chosen->way) > 0) return into_wall(*chosen, push) > 0;
    /* Into a corner, or straight at a wall. */
    return into_wall(likely, push) + into_wall(other, push) >= 0;
}

/* A mover that already touches a wall follows it from the start. If it first went straight, a slow
 * one would take a free step that the next frame undoes. The sides are tried in a fixed order, so
 * that between two walls it keeps following the same one. */
static outcome slide_from_start(slide *s) {
    hit_ivec side = {0, 1};
    for (int i = 0; i < 4; i++, side = rotated(side, 1)) {
        const contact start = hit__touch(&s->chain, s->at, side);
        chain_link l;
        if (!start.touches) continue;
        if (choose_link(s, start, &l)) return follow_chain(s, start, l);
        /* At the tip of a corner, the chain can lead away although this side is pushed into. */
        if (dot(to_vec(side), s->motion) > 0 &&
            dot(hit__facing(start.normal, to_vec(side)), s->motion) < 0)
            s->pressed = start;
    }
    return AIRBORNE;
}

/* Ends a straight run, and follows whatever blocked it. */
static outcome land(slide *s, stop flight) {
    if (!is_within_limits(s, add_ivec(s->at, flight.moved))) return stop_dead(s);
    s->at = add_ivec(s->at, flight.moved);
    s->remaining = minus(s->remaining, to_vec(flight.moved));
    if (!flight.blocked) return ARRIVED;
    const contact start = hit__touch(&s->chain, s->at, flight.step);
    HIT_ASSERT(start.touches);
    chain_link l;
    choose_link(s, start, &l);
    return follow_chain(s, start, l);
}

/* The hit to report is the one that a sweep would, or else a wall that was followed or pressed. */
static hit_move report(const slide *s, stop sweep) {
    contact c = s->first.touches ? s->first : s->pressed;
    hit_move move = {.moved = s->at, .carry = s->remaining, .hit = sweep.blocked || c.touches};
    if (!move.hit) return move;
    if (sweep.blocked && !(same_ivec(c.at, sweep.moved) && same_ivec(c.toward, sweep.step)))
        c = hit__touch(&s->chain, sweep.moved, sweep.step);
    move.obstacle =
        sweep.blocked ? sweep.obstacle
                      : hit__first_blocker(s->chain.mover, add_ivec(c.at, c.toward), s->chain.near);
    move.normal = hit__facing(c.normal, s->motion);
    return move;
}

hit_move hit_slide(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count) {
    if (!is_finite(motion)) return (hit_move){0};
    motion = hit__limit_motion(motion);
    const placement *mover = &moving->private_;
    const hit_ivec start = {0, 0};
    /* The limits keep the mover this close to its start, and a link looks two pixels further. */
    const int64_t reach = (int64_t)length(motion) + (int64_t)MOST_OVERSHOOT * LARGEST_STAIR + 3;
    const hit_rect region = grown_box(mover->bounds, reach);
    shortlist room;
    const obstacle_list all = hit__in_sight(whole_array(obstacles, count), region, &room);
    vicinity near, in_sight;
    hit__start_vicinity(&near, all, VICINITY_MARGIN);
    hit__start_vicinity(&in_sight, all, VICINITY_MARGIN);

    const stop sweep = hit__advance(mover, start, whole_pixels(motion), &near);
    const bool is_buried = sweep.blocked && sweep.step.x == 0 && sweep.step.y == 0;
    if (is_buried || dot(motion, motion) == 0) return hit_sweep(moving, motion, obstacles, count);

    slide s = {.chain = {mover, &near, &in_sight, hit__sight(all)},
               .motion = motion,
               .remaining = motion,
               .texel = min_double(hit__texel_size(mover), LARGEST_STAIR)};
    outcome state = slide_from_start(&s);
    if (!s.first.touches) state = land(&s, sweep);
    for (int i = 0; state == AIRBORNE; i++)
        state = i < MOST_FLIGHTS
                    ? land(&s, hit__advance(mover, s.at, whole_pixels(s.remaining), &near))
                    : stop_dead(&s);
    return report(&s, sweep);
}
