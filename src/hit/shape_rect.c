/* Rectangles as shapes: hitboxes and solid tiles. A rectangle covers every pixel of its bounds, so
 * every answer is arithmetic on those. */
#include "internal/simd.h"

hit_shape hit_shape_rect(hit_rect rect) {
    if (rect_is_empty(rect) || rect.w > MAX_SHAPE_SIDE || rect.h > MAX_SHAPE_SIDE ||
        !box_is_in_range(rect.x, rect.y, rect.w, rect.h))
        return (hit_shape){0};
    return (hit_shape){placed_rect(rect, hit__simd_back_end(0))};
}

/* The tile must meet the rectangle. */
uint64_t hit__rect_tile(hit_rect rect, int x, int y) {
    const hit_rect part = rect_intersection(rect, (hit_rect){x, y, TILE_SIDE, TILE_SIDE});
    const uint64_t row = low_bits(part.w) << (part.x - x);
    return (row * EVERY_BYTE & low_bits(part.h * TILE_SIDE)) << (part.y - y) * TILE_SIDE;
}

coverage hit__classify_in_rect(hit_rect rect, hit_rect region) {
    const hit_rect part = rect_intersection(rect, region);
    if (rect_is_empty(part)) return COVERS_NONE;
    return part.w == region.w && part.h == region.h ? COVERS_ALL : COVERAGE_UNKNOWN;
}

/* For a pixel inside: minus the distance to the nearest pixel outside. */
int hit__rect_clearance(hit_rect rect, int x, int y) {
    return -min_int(min_int(x - rect.x + 1, rect.x + rect.w - x),
                    min_int(y - rect.y + 1, rect.y + rect.h - y));
}
