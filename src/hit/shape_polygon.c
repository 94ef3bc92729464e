/* Polygons as shapes (hitboxes): the pixels whose centres are inside. */
#include "internal/point.h"
#include "internal/simd.h"

hit_status hit_shape_from_polygon(hit_shape *out, const hit_vec *corners, size_t count) {
    if (!out) return HIT_INVALID;
    *out = (hit_shape){0};
    if (count > 0 && (!corners || !hit__all_finite(corners, count))) return HIT_INVALID;
    if (count < 3) return HIT_OK;

    hit_vec low = corners[0];
    hit_vec high = corners[0];
    for (size_t i = 1; i < count; i++) {
        low = (hit_vec){min_double(low.x, corners[i].x), min_double(low.y, corners[i].y)};
        high = (hit_vec){max_double(high.x, corners[i].x), max_double(high.y, corners[i].y)};
    }
    if (!near_enough(low, high) || high.x - low.x > MAX_SHAPE_SIDE ||
        high.y - low.y > MAX_SHAPE_SIDE)
        return HIT_TOO_LARGE;

    hit_rect bounds = pixels_between((hit_ivec){0, 0}, low, high);
    if (!rect_is_empty(bounds))
        out->private_ = (placement){.bounds = bounds,
                                    .kind = KIND_POLYGON,
                                    .simd = hit__simd_back_end(0),
                                    .as.polygon = {corners, count}};
    return HIT_OK;
}

/* hit_polygon_contains for 64 centres at once. An edge that passes wholly to one side of the tile
 * is in the same place for every centre of a row. */
uint64_t hit__polygon_tile(const placement *shape, int x, int y) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    const hit_vec first = local_centre(shape, x, y);
    uint64_t inside = 0;
    uint64_t on_edge = 0;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        hit_vec a = corners[from];
        hit_vec b = corners[to];
        if (max_double(a.x, b.x) < first.x || max_double(a.y, b.y) < first.y ||
            min_double(a.y, b.y) > first.y + TILE_SIDE)
            continue;
        int step = min_double(a.x, b.x) > first.x + TILE_SIDE ? TILE_SIDE : 1;
        for (int bit = 0; bit < TILE_SIDE * TILE_SIDE; bit += step) {
            edge_crossing crossing = hit__cross_edge(
                a, b, local_centre(shape, x + bit % TILE_SIDE, y + bit / TILE_SIDE));
            inside ^= crossing == EDGE_CROSSED ? low_bits(step) << bit : 0;
            on_edge |= (uint64_t)(crossing == POINT_ON_EDGE) << bit;
        }
    }
    return inside | on_edge;
}

/* Nothing changes closer than the nearest edge. The Chebyshev distance is at least 1 / sqrt(2) of
 * the Euclidean one, and taking 0.7 of it leaves room for rounding. */
int hit__polygon_clearance(const hit_vec *corners, size_t count, hit_vec point) {
    double nearest = INFINITY;
    for (size_t from = count - 1, to = 0; to < count; from = to++)
        nearest =
            min_double(nearest, hit__squared_distance_to_edge(corners[from], corners[to], point));
    int pixels = (int)min_double(mul_no_fma(sqrt(nearest), 0.7) + 0.99, MAX_COORDINATE);
    return pixels > 0 && hit_polygon_contains(corners, count, point) ? -pixels : pixels;
}
