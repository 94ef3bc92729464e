/* The pixel rule, a pixel at a time. The kernels compute the same bits faster. */
#include "internal/shape.h"

/* For a pixel within the bounds of a placed mask. The texel may lie outside the image. */
static inline hit_ivec texel_at(const placement *shape, int x, int y) {
    return shape->kind == KIND_SLIVER ? hit__sliver_texel(shape, x, y) : ramp_texel(shape, x, y);
}

bool hit__covers(const placement *shape, int x, int y) {
    if (!rect_holds(shape->bounds, x, y)) return false;
    if (is_moved(shape)) return mask_bit(shape->mask, x - shape->anchor.x, y - shape->anchor.y);
    if (shape->kind == KIND_POLYGON)
        return hit_polygon_contains(shape->as.polygon.corners, shape->as.polygon.count,
                                    local_centre(shape, x, y));
    hit_ivec texel = texel_at(shape, x, y);
    return mask_solid(shape->mask, texel.x, texel.y);
}

/* Steps along the ramps. A texel outside the image is swapped for one in the padding. */
static uint64_t ramp_tile(const placement *shape, int x, int y) {
    const hit_mask *mask = shape->mask;
    uint64_t bits = 0;
    for (int j = 0; j < TILE_SIDE; j++) {
        int64_t u = ramp_at(shape, 0, x, y + j);
        int64_t v = ramp_at(shape, 1, x, y + j);
        uint64_t row = 0;
        UNROLLED for (int i = 0; i < TILE_SIDE; i++) {
            int column = (int)min_unsigned((unsigned)(u >> RAMP_BITS), (unsigned)mask->width);
            int line = (int)min_unsigned((unsigned)(v >> RAMP_BITS), (unsigned)mask->height);
            row |= (uint64_t)mask_bit(mask, column, line) << i;
            u += shape->as.ramps[0].per_x;
            v += shape->as.ramps[1].per_x;
        }
        bits |= row << j * TILE_SIDE;
    }
    return bits;
}

uint64_t hit__tile(const placement *shape, int x, int y) {
    if (is_moved(shape)) return mask_tile(shape->mask, x - shape->anchor.x, y - shape->anchor.y);
    if (has_ramps(shape)) return ramp_tile(shape, x, y);
    if (shape->kind == KIND_POLYGON) return hit__polygon_tile(shape, x, y);
    uint64_t bits = 0;
    for (int bit = 0; bit < TILE_SIDE * TILE_SIDE; bit++)
        bits |= (uint64_t)hit__covers(shape, x + bit % TILE_SIDE, y + bit / TILE_SIDE) << bit;
    return bits;
}

hit_rect hit_shape_bounds(const hit_shape *shape) { return shape->private_.bounds; }

bool hit_shape_covers(const hit_shape *shape, int x, int y) {
    return hit__covers(&shape->private_, x, y);
}

bool hit_shape_texel(const hit_shape *shape, int x, int y, hit_ivec *texel) {
    const placement *placed = &shape->private_;
    if (!placed->mask || !rect_holds(placed->bounds, x, y)) return false;
    hit_ivec found = texel_at(placed, x, y);
    if (!mask_has(placed->mask, found.x, found.y)) return false;
    if (texel) *texel = found;
    return true;
}
