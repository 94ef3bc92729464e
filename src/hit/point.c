/* Is a point in a polygon? */
#include "internal/polygon.h"

bool hit__all_finite(const hit_vec *corners, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_finite(corners[i])) return false;
    return true;
}

/* For square ABCD, the point P is inside unless ABP, BCP, CDP and DAP differ in sign. */
NEVER_INLINE bool convex_contains_exactly(const hit_vec *corners, size_t count, hit_vec point) {
    if (!is_finite(point) || !hit__all_finite(corners, count)) return false;
    bool positive = false;
    bool negative = false;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        double area = hit_triangle_area(corners[from], corners[to], point);
        positive |= area > 0;
        negative |= area < 0;
    }
    if (positive || negative) return positive != negative;
    /* Every area is zero: the polygon has collapsed, and holds only the points on its edges. */
    return hit_polygon_contains(corners, count, point);
}

/* The same test on estimates, which are never zero when they can be trusted. */
bool hit_convex_contains(const hit_vec *corners, size_t count, hit_vec point) {
    if (!corners || count < 3) return false;
    size_t positive = 0;
    hit_vec from = corners[count - 1];
    for (size_t i = 0; i < count; from = corners[i++]) {
        double area = 0;
        if (!estimate_double_area(from, corners[i], point, &area))
            return convex_contains_exactly(corners, count, point);
        positive += area > 0;
    }
    return (positive == 0) | (positive == count);
}

/* A ray from the point to the right leaves the polygon once more than it enters, if it began
 * inside. */
bool hit_polygon_contains(const hit_vec *corners, size_t count, hit_vec point) {
    if (!corners || count < 3 || !is_finite(point) || !hit__all_finite(corners, count))
        return false;
    bool inside = false;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        edge_place place = place_edge(corners[from], corners[to], point);
        if (place == EDGE_THROUGH) return true;
        inside ^= place == EDGE_TO_THE_RIGHT;
    }
    return inside;
}
