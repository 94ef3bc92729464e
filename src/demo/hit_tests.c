#include "hit_tests.h"

/* Test 1. Each edge of the square makes a triangle with the point. The point is inside unless the
 * signed areas of those four triangles differ in sign. */
bool point_hits_square(const hit_vec corners[4], hit_vec point) {
    return hit_convex_contains(corners, 4, point);
}

/* Test 2. A shape is an image's bitmask, placed in the world: scene/sprite.c makes them. Two shapes
 * overlap if, within the part that their bounding boxes share, some pixel is solid in both. */
hit_overlap sprites_overlap(const hit_shape *a, const hit_shape *b) {
    /* Most games need only this call, which stops at the first shared pixel. */
    if (!hit_overlaps(a, b)) return (hit_overlap){0};
    /* This one visits them all, for their number, bounding box and centroid. */
    return hit_overlap_measure(a, b);
}
