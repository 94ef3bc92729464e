/* What the parts of a ray cast share. Here x is the ray's longer axis: steep rays have theirs
 * swapped. A `face` is the one by which the ray first enters a covered pixel; its `out` is zero if
 * the ray starts there. */
#ifndef HIT_RAY_H
#define HIT_RAY_H

#include "contact.h"

/* More than the error of any rounded height. */
enum { SLACK_BITS = 14 };
#define SLACK (1.0 / (1 << SLACK_BITS))

typedef struct ray {
    hit_vec from, to;
    hit_vec travel; /* to - from, times `scale` */
    double scale;   /* 1, or less where that difference would overflow */
    double slope;
    hit_ivec way; /* 1 or -1 */
    bool swapped;
} ray;

/* The columns of one obstacle that a ray passes. */
typedef struct search {
    const ray *ray;
    const placement *shape;
    const hit_vec *base; /* a point of the line, near enough to measure heights from */
    int first, count;
} search;

static inline hit_ivec swap_ivec(bool swapped, hit_ivec v) {
    return swapped ? (hit_ivec){v.y, v.x} : v;
}

static inline double height_at(const search *s, double x) {
    return s->base->y + mul_no_fma(x - s->base->x, s->ray->slope);
}

/* cast_ray_search.c: any kind of shape. The columns are numbered from 0 to s->count - 1, and the
 * search takes those from `begin` up to `end`. */
bool hit__search(const search *s, int begin, int end, face *found);

/* The same by way of a copy, so that the caller's face can stay in registers. */
ALWAYS_INLINE bool search_exactly(const search *s, int begin, int end, face *found) {
    face copy = {0};
    bool hit = hit__search(s, begin, end, &copy);
    *found = copy;
    return hit;
}

#endif
