/* Slides: sweep, drop the part of the motion that points into the surface, and sweep again.
 *
 * Two things keep that from sticking on pixels. The distance owed along the surface is never
 * rounded away: it is paid in whole steps, and the change is carried. And when a stair of the slope
 * is in the way, the mover steps over it. Every step is tested, so it always ends free.
 *
 * Both would make it dance in a corner. So when a slide ends in one, or soon would, it carries
 * nothing and takes only moves that gain ground in the direction of the motion. Those run out. */
#include "internal/cast.h"

/* Pixels of distance owed; see `settle`. */
#define NOTCH 0.4
#define LAST_NOTCH (2 * NOTCH)
/* The cosine of the least angle at which two surfaces count as different ones. */
#define SAME_SURFACE 0.985
#define MOST_CARRY 0.999

enum {
    MOST_STALLS = 4,
    MOST_ROUNDS = 1 << 16,
    SLOW = 2,       /* pixels; a slide this short may be nothing but error */
    LOOK_AHEAD = 4, /* stairs, for a corner */
};

typedef struct slide {
    const placement *mover;
    obstacle_list all;
    hit_vec motion; /* as asked for */
    hit_ivec moved;
    hit_ivec furthest; /* of the places so far, in the direction of the motion */
    hit_vec remaining; /* still owed */
    hit_vec first;     /* the normal at the first hit, */
    hit_vec normal;    /* and at the latest */
} slide;

static hit_vec tangent_of(hit_vec normal) { return (hit_vec){-normal.y, normal.x}; }

static bool is_sloped(const slide *s) { return s->normal.x != 0 && s->normal.y != 0; }

static bool is_free(const slide *s, hit_ivec offset) {
    placement there = shifted(s->mover, add_ivec(s->moved, offset));
    for (size_t i = 0; i < s->all.count; i++)
        if (hit__overlaps(&there, obstacle_at(s->all, i))) return false;
    return true;
}

static void go(slide *s, hit_ivec offset) {
    s->moved = add_ivec(s->moved, offset);
    s->remaining = minus(s->remaining, to_vec(offset));
    if (dot(to_vec(minus_ivec(s->moved, s->furthest)), s->motion) > 0) s->furthest = s->moved;
}

/* A normal that is a little wrong makes a straight push owe a little along the wall, frame after
 * frame, until it creeps. Friction would cure that, but would also shorten every slow slide. So the
 * distance is moved, by no more than it is in `doubt`, onto a notch or toward the nearest. Error
 * alone cannot leave a notch, and a real slide is helped as often as it is held back. */
static double settle(double along, double doubt) {
    const double least = fabs(along) - doubt;
    const double most = fabs(along) + doubt;
    if (least >= SLOW) return along;
    /* A debt that was held at a whole step would be tried in every frame. */
    if (least > LAST_NOTCH) return copysign(least, along);

    const double notch = mul_no_fma(ceil_int(max_double(least, 0) / NOTCH), NOTCH);
    if (notch <= most) return copysign(notch, along);
    return copysign(notch - fabs(along) > NOTCH / 2 ? least : most, along);
}

/* Turns what is owed along the surface. */
static void turn_along(slide *s, surface wall) {
    const hit_vec tangent = tangent_of(wall.normal);
    const double depth = -dot(s->remaining, wall.normal);
    if (depth > 0)
        s->remaining =
            times(tangent, settle(dot(s->remaining, tangent), mul_no_fma(depth, wall.error)));
    s->normal = wall.normal;
}

/* Along the latest surface, with the wall on the same hand as at the first hit. */
static hit_vec onward(const slide *s) {
    return times(tangent_of(s->normal), dot(tangent_of(s->first), s->motion) < 0 ? -1 : 1);
}

/* Turns along a further surface. False in a corner, where going on would oppose the motion. */
static bool turn_again(slide *s, surface wall) {
    turn_along(s, wall);
    return dot(s->first, s->normal) >= SAME_SURFACE || dot(onward(s), s->motion) > 0;
}

static int tallest_stair(const slide *s, size_t obstacle) {
    int size = max_int(hit__texel_size(s->mover), hit__texel_size(obstacle_at(s->all, obstacle)));
    return min_int(size, LARGEST_STEP) * 3 / 2 + 1;
}

/* The least lift, if any, that lets the mover take `step` after backing off by `back` steps. */
static int clearing_height(const slide *s, hit_ivec step, hit_ivec lift, int back, int tallest) {
    hit_ivec up = back ? opposite(step) : (hit_ivec){0, 0};
    for (int height = 1; height <= tallest && is_free(s, up); height++) {
        up = add_ivec(up, lift);
        hit_ivec over = back ? add_ivec(up, step) : up;
        if (is_free(s, up) && is_free(s, over) && is_free(s, add_ivec(over, step))) return height;
    }
    return 0;
}

/* Goes out from the surface, along the other axis, to get past a stair that blocks `step`. Where
 * the motion would pull the mover straight back, it must get onto the stair at once. False if that
 * is too tall. The outline of a turned sprite has small hooks, which take a step back to get round.
 */
static bool climb(slide *s, hit_ivec step, int tallest) {
    const hit_ivec lift =
        step.x ? (hit_ivec){0, s->normal.y > 0 ? 1 : -1} : (hit_ivec){s->normal.x > 0 ? 1 : -1, 0};
    const hit_vec way = unit(s->remaining);
    const bool hooked = !is_free(s, lift);
    if (!hooked && dot(s->remaining, to_vec(lift)) >= 1) {
        go(s, lift);
        return true;
    }
    int height = clearing_height(s, step, lift, hooked, tallest + hooked);
    if (height == 0) return false;
    bool gradually = height > 1 && !hooked && dot(s->motion, to_vec(lift)) >= 0;
    go(s, gradually ? lift : (hit_ivec){step.x + height * lift.x, step.y + height * lift.y});

    /* That may have been more than was owed. The debt is carried, as far as it can be. */
    double longer = max_double(fabs(way.x), fabs(way.y));
    s->remaining = times(way, max_double(dot(s->remaining, way), -MOST_CARRY / longer));
    return true;
}

/* Spends what is owed. False if it ends against something. */
static bool slide_on(slide *s) {
    for (int round = 0, stalls = 0; round < MOST_ROUNDS && stalls < MOST_STALLS; round++) {
        placement here = shifted(s->mover, s->moved);
        stop at = hit__advance(&here, whole_pixels(s->remaining), s->all);
        go(s, at.moved);
        if (!at.blocked) return true;
        if (!turn_again(s, hit__surface_ahead(&here, at, s->all, LONG_TRACE))) return false;

        stalls = at.moved.x || at.moved.y ? 0 : stalls + 1;
        if (stalls == 0 || dot(s->remaining, to_vec(at.step)) < 1) continue;
        if (climb(s, at.step, tallest_stair(s, at.obstacle)))
            stalls = 0;
        else if (!turn_again(s, (surface){to_vec(opposite(at.step)), 1, 0}))
            return false;
    }
    return false;
}

/* Tries a few more pixels. True if that ends in a corner; then *next is the first place on the way
 * that gains real ground, or else the furthest so far. */
static bool corner_ahead(slide s, int pixels, int stair, hit_ivec *next) {
    /* Out there, the distance to an obstacle might not fit in an int. */
    if (max_int(abs(s.moved.x), abs(s.moved.y)) > MAX_COORDINATE) return false;
    /* Mostly there is room well ahead, just clear of the stairs, and one test shows it. */
    hit_vec ahead = plus(times(onward(&s), 2 * pixels), times(s.normal, stair));
    if (is_free(&s, whole_pixels(ahead)) &&
        is_free(&s, whole_pixels(minus(ahead, times(onward(&s), pixels)))))
        return false;
    const hit_ivec start = s.furthest;
    const double least_gain = is_sloped(&s) ? 0.5 : 0;
    *next = start;
    for (int i = 0; i < pixels; i++) {
        /* Lean on the surface, or the trial would skim the tops of the stairs and gain nothing. */
        s.remaining = minus(plus(s.remaining, onward(&s)), times(s.normal, 0.25));
        bool cornered = !slide_on(&s);
        if (same_ivec(*next, start) &&
            dot(to_vec(minus_ivec(s.furthest, start)), unit(s.motion)) >= least_gain)
            *next = s.furthest;
        if (cornered) return true;
    }
    return false;
}

hit_move hit_slide(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count) {
    if (!is_finite(motion)) return (hit_move){0};
    motion = hit__limit_motion(motion);
    slide s = {.mover = &moving->private_,
               .all = {obstacles, count, NULL},
               .motion = motion,
               .remaining = motion};
    stop at;
    surface wall;
    hit_move result = hit__sweep(s.mover, motion, s.all, LONG_TRACE, &at, &wall);
    if (at.step.x == 0 && at.step.y == 0) return result; /* never blocked, or never free */

    go(&s, at.moved);
    s.first = wall.normal;
    turn_along(&s, wall);
    bool cornered = !slide_on(&s);
    result.moved = s.furthest;
    if (cornered) return result;

    /* Along a level or upright wall, go on exactly as asked for as long as there is room. */
    bool sloped = is_sloped(&s);
    int stair = tallest_stair(&s, at.obstacle);
    hit_ivec next;
    if (corner_ahead(s, sloped ? LOOK_AHEAD * stair : stair, stair, &next) &&
        (sloped || same_ivec(next, s.furthest))) {
        if (same_ivec(s.furthest, (hit_ivec){0, 0})) result.moved = next;
        return result;
    }
    result.moved = s.moved;
    result.carry = s.remaining;
    return result;
}
