/* What the casts (rays and sweeps) share, and what the moves take from them. */
#ifndef HIT_CAST_H
#define HIT_CAST_H

#include "normal.h"

BEGIN_PRIVATE

/* ---- Rays. In all of these, x is the ray's major (longer) axis: a steep ray has x and y swapped.
 * So the ray is searched a column of pixels at a time, and rises by at most a pixel in each. */

/* More than the error of any rounded height. */
enum { SLACK_BITS = 14 };
#define SLACK (1.0 / (1 << SLACK_BITS))

typedef struct ray {
    hit_vec from, to;
    hit_vec travel; /* to - from, times `scale` */
    double scale;   /* 1, or less where that difference would overflow */
    double slope;
    hit_ivec way; /* the signs of `travel`: 1 or -1 */
    bool swapped;
} ray;

/* The `count` columns of one obstacle that a ray passes. Column number 0 is at x = `first`. */
typedef struct ray_search {
    const ray *ray;
    const placement *shape;
    const hit_vec *base; /* a point of the line, near enough to measure heights from */
    int first, count;
} ray_search;

static inline hit_ivec swap_ivec(bool swapped, hit_ivec v) {
    return swapped ? (hit_ivec){v.y, v.x} : v;
}

static inline double height_at(const ray_search *s, double x) {
    return s->base->y + mul_no_fma(x - s->base->x, s->ray->slope);
}

/* These find the face by which the ray first enters a covered pixel. Its `out` is zero if the ray
 * starts there. The first is exact but slow, and searches only columns `begin` to `end` - 1. */
bool hit__search_columns(const ray_search *s, int begin, int end, face *found);
bool hit__search_tiles(const ray_search *s, face *found);

/* ---- cast_sweep.c */

/* How a sweep ended. */
typedef struct stop {
    bool blocked;
    size_t obstacle; /* its index in the caller's array */
    hit_ivec moved;
    hit_ivec step; /* the one that is blocked; zero if the shape overlaps where it stands */
} stop;

/* Cuts a motion short at 2^30 pixels either way, keeping its direction. */
hit_vec hit__limit_motion(hit_vec motion);

/* A sweep without its normal, for a mover that starts shifted by `from`. */
stop hit__advance(const placement *mover, hit_ivec from, hit_ivec motion, vicinity *v);

static inline hit_ivec whole_pixels(hit_vec motion) {
    return (hit_ivec){(int)motion.x, (int)motion.y};
}

END_PRIVATE

#endif
