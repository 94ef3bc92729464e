/* The normal of an overlap, from the gradient of its area. Nudge one shape a pixel each way, and
 * see how the area changes (central differences): the way out is the way in which it shrinks
 * fastest. Every pixel round the overlap has a say, so the staircase of pixels averages out. */
#include "internal/shape.h"

static int64_t area_when_nudged(const hit_shape *a, hit_ivec by, const hit_shape *b) {
    hit_shape nudged = *a;
    shift(&nudged.private_, by);
    return hit_overlap_measure(&nudged, b).area;
}

/* How much less of `a` is in `b` after a step forward than after a step back. */
static double shrinkage(const hit_shape *a, hit_ivec step, const hit_shape *b) {
    return (double)(area_when_nudged(a, opposite(step), b) - area_when_nudged(a, step, b));
}

hit_vec hit_overlap_normal(const hit_shape *a, const hit_shape *b) {
    if (!hit_overlaps(a, b)) return (hit_vec){0, 0};
    const hit_vec out = {shrinkage(a, (hit_ivec){1, 0}, b), shrinkage(a, (hit_ivec){0, 1}, b)};
    return out.x == 0 && out.y == 0 ? out : unit(out);
}
