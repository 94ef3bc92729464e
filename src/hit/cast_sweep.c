/* Sweeps (shape casts, or continuous collision detection). The path is a Bresenham line of single
 * steps across and down, so nothing can be tunnelled through. Wherever the gap to an obstacle is
 * known to be wide, all the steps that fit in it are taken at once: conservative advancement. */
#include "internal/cast.h"

#define LONGEST_MOTION 0x1p30

enum {
    NARROW_GAP = 2,      /* not worth a leap */
    SHORTEST_CREEP = 16, /* single steps to take before the gap is judged again */
};

typedef struct staircase {
    hit_ivec end;
    int64_t steps;
    double steps_per_pixel; /* of progress along the longer axis */
} staircase;

static staircase make_staircase(hit_ivec end) {
    int64_t steps = abs_int64(end.x) + abs_int64(end.y);
    return (staircase){end, steps, (double)steps / max_int(max_int(abs(end.x), abs(end.y)), 1)};
}

/* The place after n steps: the one nearest to the straight line. */
static hit_ivec after(const staircase *path, int64_t n) {
    int64_t across = n == 0 ? 0 : (n * abs(path->end.x) + path->steps / 2) / path->steps;
    return (hit_ivec){(int)(path->end.x < 0 ? -across : across),
                      (int)(path->end.y < 0 ? across - n : n - across)};
}

/* The Chebyshev distance between the smaller shape's box and the larger shape's pixels. It may
 * understate. */
static int gap_to_pixels(const placement *a, const placement *b) {
    int a_radius = max_int(a->bounds.w, a->bounds.h) / 2;
    int b_radius = max_int(b->bounds.w, b->bounds.h) / 2;
    hit_rect box = a_radius < b_radius ? a->bounds : b->bounds;
    return hit__clearance(a_radius < b_radius ? b : a, box.x + box.w / 2, box.y + box.h / 2) -
           min_int(a_radius, b_radius);
}

/* Takes single steps from number n, up to `end`. Returns the first that overlaps, or `end`. */
static int64_t creep(placement *here, const staircase *path, const placement *obstacle, int64_t n,
                     int64_t end) {
    const hit_ivec way = {path->end.x < 0 ? -1 : 1, path->end.y < 0 ? -1 : 1};
    int64_t remainder = path->steps ? (n * abs(path->end.x) + path->steps / 2) % path->steps : 0;
    for (; n < end && !hit__overlaps(here, obstacle); n++) {
        remainder += abs(path->end.x);
        int across = remainder >= path->steps;
        remainder -= across * path->steps;
        shift(here, (hit_ivec){across * way.x, (1 - across) * way.y});
    }
    return n;
}

/* The first number of steps after which the two overlap, or `limit` if none below it does. */
static int64_t first_overlap(const placement *mover, hit_ivec from, const staircase *path,
                             const placement *obstacle, int64_t limit) {
    if (mover->kind == KIND_EMPTY || obstacle->kind == KIND_EMPTY) return limit;
    for (int64_t n = 0; n < limit;) {
        hit_ivec offset = add_ivec(from, after(path, n));
        int64_t gap = gap_between_boxes(mover->bounds, offset, obstacle->bounds);
        if (gap <= 0) {
            placement here = shifted(mover, offset);
            gap = gap_to_pixels(&here, obstacle);
            if (gap <= NARROW_GAP) {
                /* A gap opens by at most one a step. */
                int64_t end = min_int64(n + SHORTEST_CREEP - gap, limit);
                n = creep(&here, path, obstacle, n, end);
                if (n < end) return n;
                continue;
            }
        }
        /* The staircase strays by up to a pixel from its line, so allow for one less. */
        n += max_int64((int64_t)mul_no_fma((double)(gap - 1), path->steps_per_pixel), 1);
    }
    return limit;
}

stop hit__advance(const placement *mover, hit_ivec from, hit_ivec motion, obstacle_list all) {
    const staircase path = make_staircase(motion);
    stop result = {.moved = motion};
    int64_t earliest = path.steps + 1;
    for (size_t i = 0; i < all.count; i++) {
        int64_t n = first_overlap(mover, from, &path, obstacle_at(all, i), earliest);
        if (n == earliest) continue;
        earliest = n;
        hit_ivec before = after(&path, max_int64(n - 1, 0));
        result = (stop){true, i, before, minus_ivec(after(&path, n), before)};
    }
    return result;
}

hit_ivec hit__contact_pixel(const placement *a, const placement *b) {
    hit_ivec pixel = {0, 0};
    hit__find_shared(a, b, PREFER_REPEATABLE, &pixel);
    HIT_ASSERT(hit__covers(a, pixel.x, pixel.y) && hit__covers(b, pixel.x, pixel.y));
    return pixel;
}

/* Before the step, the mover covered pixel - step, so no obstacle does; and it did not cover the
 * pixel. So the obstacle and the mover each have a face there. Where a corner meets a side, it is
 * the side that gives the normal, even if that is the mover's. */
hit_vec hit__contact_normal(const placement *stepped, hit_ivec step, obstacle_list all,
                            const placement *obstacle, hit_ivec pixel) {
    const surface theirs = hit__surface(all, obstacle, (face){pixel, opposite(step)}, LONG_TRACE);
    if (theirs.straightness >= STRAIGHT) return theirs.normal;
    const hit_shape mover = {*stepped};
    const surface ours = hit__surface((obstacle_list){&mover, 1, NULL}, &mover.private_,
                                      (face){pixel, step}, LONG_TRACE);
    if (ours.straightness <= max_double(theirs.straightness, 0)) return theirs.normal;
    return minus((hit_vec){0, 0}, ours.normal);
}

hit_vec hit__limit_motion(hit_vec motion) {
    double longer = max_double(fabs(motion.x), fabs(motion.y));
    if (longer <= LONGEST_MOTION) return motion;
    return times((hit_vec){motion.x / longer, motion.y / longer}, LONGEST_MOTION);
}

static hit_vec normal_at(const placement *mover, stop at, obstacle_list all, hit_vec motion) {
    const placement stepped = shifted(mover, add_ivec(at.moved, at.step));
    const placement *obstacle = obstacle_at(all, at.obstacle);
    const hit_ivec pixel = hit__contact_pixel(&stepped, obstacle);
    if (at.step.x == 0 && at.step.y == 0) return hit__buried_normal(all, pixel, (hit_vec){0, 0});
    return hit__facing(hit__contact_normal(&stepped, at.step, all, obstacle, pixel), motion);
}

hit_move hit_sweep(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count) {
    if (!is_finite(motion)) return (hit_move){0};
    motion = hit__limit_motion(motion);
    const hit_ivec whole = whole_pixels(motion);
    shortlist room;
    const obstacle_list all = hit__in_sight((obstacle_list){obstacles, count, NULL},
                                            swept_box(moving->private_.bounds, whole, 0, 0), &room);
    const stop at = hit__advance(&moving->private_, (hit_ivec){0, 0}, whole, all);
    if (!at.blocked) return (hit_move){.moved = at.moved, .carry = minus(motion, to_vec(at.moved))};
    return (hit_move){.hit = true,
                      .obstacle = obstacle_index(all, at.obstacle),
                      .moved = at.moved,
                      .normal = normal_at(&moving->private_, at, all, motion)};
}
