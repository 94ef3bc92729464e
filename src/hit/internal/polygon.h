/* The even-odd rule, one edge at a time, for points and for polygon shapes alike. */
#ifndef HIT_POLYGON_H
#define HIT_POLYGON_H

#include "side.h"

typedef enum edge_place { EDGE_ELSEWHERE, EDGE_TO_THE_RIGHT, EDGE_THROUGH } edge_place;

/* Where edge ab lies, seen from a point. A corner level with the point counts as above it, so a ray
 * through a corner crosses the right number of edges. */
static inline edge_place place_edge(hit_vec a, hit_vec b, hit_vec point) {
    if (point.y < min_double(a.y, b.y) || point.y > max_double(a.y, b.y) ||
        point.x > max_double(a.x, b.x))
        return EDGE_ELSEWHERE;
    bool straddles = (a.y > point.y) != (b.y > point.y);
    if (point.x < min_double(a.x, b.x)) return straddles ? EDGE_TO_THE_RIGHT : EDGE_ELSEWHERE;

    double area = side(a, b, point);
    if (area == 0) return EDGE_THROUGH;
    return straddles && (area > 0) == (b.y > a.y) ? EDGE_TO_THE_RIGHT : EDGE_ELSEWHERE;
}

static inline double squared_distance_to_edge(hit_vec a, hit_vec b, hit_vec point) {
    hit_vec edge = minus(b, a);
    hit_vec offset = minus(point, a);
    double along = dot(offset, edge);
    if (along > 0) offset = minus(offset, times(edge, min_double(along / dot(edge, edge), 1)));
    return dot(offset, offset);
}

bool hit__all_finite(const hit_vec *corners, size_t count);

#endif
