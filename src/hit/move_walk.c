/* A platformer's move: across a pixel at a time, stepping up onto slopes and snapping down to
 * them, and then up or down. It needs no normals, so it never slips or slows on a slope. */
#include "internal/cast.h"

enum { HIGHEST_STEP = 64, NO_WAY = -1 };

typedef struct walker {
    const placement *mover;
    obstacle_list all;
    int step_height;
    hit_ivec at; /* how far it has moved */
} walker;

static size_t blocker(const walker *w, int dx, int dy) {
    return hit__next_blocker(w->mover, add_ivec(w->at, (hit_ivec){dx, dy}), w->all, 0);
}

static bool is_blocked(const walker *w, int dx, int dy) {
    return blocker(w, dx, dy) < w->all.count;
}

/* The least height to rise by to go a pixel across, or NO_WAY. */
static int step_up(const walker *w, int way) {
    int height = 0;
    while (is_blocked(w, way, -height))
        if (++height > w->step_height || is_blocked(w, 0, -height)) return NO_WAY;
    return height;
}

/* How far down the floor is, or 0 if that is more than a step. */
static int step_down(const walker *w) {
    for (int depth = 0; depth <= w->step_height; depth++)
        if (is_blocked(w, 0, depth + 1)) return depth;
    return 0;
}

/* How much of `dx` passes with nothing in the way and nothing underfoot. */
static int open_air(const walker *w, int dx) {
    dx = hit__advance(w->mover, add_ivec(w->at, (hit_ivec){0, 1}), (hit_ivec){dx, 0}, w->all)
             .moved.x;
    return hit__advance(w->mover, w->at, (hit_ivec){dx, 0}, w->all).moved.x;
}

static void walk_across(walker *w, int goal, bool hugs_floor) {
    const int way = goal < 0 ? -1 : 1;
    while (w->at.x != goal) {
        const bool on_floor = is_blocked(w, 0, 1);
        const int leap = on_floor ? 0 : open_air(w, goal - w->at.x);
        w->at.x += leap;
        if (leap != 0) continue;

        const int height = step_up(w, way);
        if (height == NO_WAY) return;
        w->at = add_ivec(w->at, (hit_ivec){way, -height});
        if (on_floor && hugs_floor) w->at.y += step_down(w);
    }
}

hit_step hit_walk(const hit_shape *moving, hit_vec motion, int step_height,
                  const hit_shape *obstacles, size_t count) {
    if (!is_finite(motion)) return (hit_step){0};
    walker w = {&moving->private_,
                {obstacles, count, NULL},
                clamp_int(step_height, 0, HIGHEST_STEP),
                {0, 0}};
    if (is_blocked(&w, 0, 0)) return (hit_step){.stuck = true};

    const hit_vec limited = hit__limit_motion(motion);
    const hit_ivec whole = whole_pixels(limited);
    walk_across(&w, whole.x, motion.y >= 0);
    if (whole.y != 0) w.at.y += hit__advance(w.mover, w.at, (hit_ivec){0, whole.y}, w.all).moved.y;

    const size_t underfoot = blocker(&w, 0, 1);
    hit_step step = {.moved = w.at,
                     .carry = minus(limited, to_vec(whole)),
                     .on_floor = underfoot < count,
                     .on_ceiling = is_blocked(&w, 0, -1),
                     .on_wall = motion.x != 0 && step_up(&w, motion.x < 0 ? -1 : 1) == NO_WAY,
                     .floor = underfoot < count ? underfoot : 0};
    if (step.on_wall) step.carry.x = 0;
    if (motion.y > 0 ? step.on_floor : motion.y < 0 && step.on_ceiling) step.carry.y = 0;
    return step;
}
