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

/* Bresenham's division: how many of the first n steps go across, and the remainder. */
static lldiv_t steps_across(const staircase *path, int64_t n) {
    if (path->steps == 0) return (lldiv_t){0};
    const int64_t scaled = n * abs(path->end.x) + path->steps / 2;
    return (lldiv_t){.quot = scaled / path->steps, .rem = scaled % path->steps};
}

/* The place after n steps: the one nearest to the straight line. */
static hit_ivec after(const staircase *path, int64_t n) {
    const int64_t across = steps_across(path, n).quot;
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
    int64_t remainder = steps_across(path, n).rem;
    for (; n < end && !hit__overlaps(here, obstacle); n++) {
        remainder += abs(path->end.x);
        int across = remainder >= path->steps;
        remainder -= across * path->steps;
        shift(here, (hit_ivec){across * way.x, (1 - across) * way.y});
    }
    return n;
}

/* The first number of steps, from n on, after which the two overlap; or `limit`, if none below it
 * does. */
static int64_t first_overlap(const placement *mover, hit_ivec from, const staircase *path,
                             const placement *obstacle, int64_t n, int64_t limit) {
    if (mover->kind == KIND_EMPTY || obstacle->kind == KIND_EMPTY) return limit;
    while (n < limit) {
        hit_ivec offset = add_ivec(from, after(path, n));
        int64_t gap = gap_between_boxes(mover->bounds, offset, obstacle->bounds);
        if (gap <= 0) {
            placement here = *mover;
            shift(&here, offset);
            gap = gap_to_pixels(&here, obstacle);
            if (gap <= NARROW_GAP) {
                /* A gap widens by at most a pixel a step, so do not measure it again soon. */
                int64_t end = min_int64(n + SHORTEST_CREEP - gap, limit);
                n = creep(&here, path, obstacle, n, end);
                if (n < end) return n;
                continue;
            }
        }
        /* The staircase strays by up to a pixel from its line, so leap a pixel less. */
        n += max_int64((int64_t)mul_no_fma((double)(gap - 1), path->steps_per_pixel), 1);
    }
    return limit;
}

/* The first overlap along the path, looking only from step number `first` to number `last`. */
static stop first_stop(const placement *mover, hit_ivec from, const staircase *path, int64_t first,
                       int64_t last, obstacle_list obstacles) {
    const hit_rect start = moved_rect(mover->bounds, from);
    stop result = {.moved = path->end};
    hit_rect swept = swept_box(start, path->end, 0, 0);
    for (size_t i = 0; i < obstacles.count; i++) {
        const placement *obstacle = obstacle_at(obstacles, i);
        if (!meets_region(obstacle, swept)) continue;
        const int64_t n = first_overlap(mover, from, path, obstacle, first, last + 1);
        if (n > last) continue;
        last = n - 1;
        const hit_ivec before = after(path, max_int64(last, 0));
        result =
            (stop){true, obstacle_index(obstacles, i), before, minus_ivec(after(path, n), before)};
        swept = swept_box(start, before, 0, 0);
    }
    return result;
}

/* A move along rough ground makes many sweeps that are soon blocked, so the first few steps are
 * tried against the vicinity alone. */
stop hit__advance(const placement *mover, hit_ivec from, hit_ivec motion, vicinity *v) {
    const staircase path = make_staircase(motion);
    if (!v->is_culled) return first_stop(mover, from, &path, 0, path.steps, v->all);
    const int64_t few = min_int64(path.steps, VICINITY_MARGIN);
    const obstacle_list near =
        obstacles_at(v, swept_box(mover->bounds, after(&path, few), 0, 0), from);
    const stop soon = first_stop(mover, from, &path, 0, few, near);
    if (soon.blocked || few == path.steps) return soon;
    return first_stop(mover, from, &path, few + 1, path.steps, v->all);
}

hit_vec hit__limit_motion(hit_vec motion) {
    double longer = max_double(fabs(motion.x), fabs(motion.y));
    if (longer <= LONGEST_MOTION) return motion;
    return times((hit_vec){motion.x / longer, motion.y / longer}, LONGEST_MOTION);
}

static hit_vec sweep_normal(const placement *mover, stop at, obstacle_list all, hit_vec motion) {
    placement stepped = *mover;
    shift(&stepped, add_ivec(at.moved, at.step));
    hit_ivec pixel = {0, 0};
    if (at.step.x == 0 && at.step.y == 0) {
        hit__find_shared(&stepped, &all.shapes[at.obstacle].private_, PREFER_REPEATABLE, &pixel);
        return hit__buried_normal(all, pixel, (hit_vec){0, 0});
    }
    shortlist room;
    const obstacle_list near = hit__near(all, stepped.bounds, (hit_ivec){0, 0}, 0, &room);
    hit__contact_pixel(&stepped, near, &pixel);
    return hit__facing(hit__contact_surface(&stepped, at.step, near, all, pixel).normal, motion);
}

hit_move hit_sweep(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count) {
    if (!is_finite(motion)) return (hit_move){0};
    motion = hit__limit_motion(motion);
    const hit_ivec whole = whole_pixels(motion);
    shortlist room;
    const obstacle_list all = hit__in_sight(whole_array(obstacles, count),
                                            swept_box(moving->private_.bounds, whole, 0, 0), &room);
    const staircase path = make_staircase(whole);
    const stop at = first_stop(&moving->private_, (hit_ivec){0, 0}, &path, 0, path.steps, all);
    if (!at.blocked) return (hit_move){.moved = at.moved, .carry = minus(motion, to_vec(at.moved))};
    return (hit_move){.hit = true,
                      .obstacle = at.obstacle,
                      .moved = at.moved,
                      .normal = sweep_normal(&moving->private_, at, all, motion)};
}
