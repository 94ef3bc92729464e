/* The pixel rule: a sprite covers a pixel if the pixel's centre, mapped back into the image, lands
 * in a solid texel. That is nearest-neighbour sampling, and here it is done a pixel at a time. */
#include "internal/shape.h"

static bool shows_solid(const placement *shape, hit_ivec texel) {
    return mask_solid(shape->mask, texel.x, texel.y);
}

bool hit__covers(const placement *shape, int x, int y) {
    if (!rect_holds(shape->bounds, x, y)) return false;
    switch (kind_of(shape)) {
    case KIND_AFFINE: return shows_solid(shape, texel_at(shape, x, y));
    case KIND_SLIVER: return shows_solid(shape, hit__sliver_texel(shape, x, y));
    case KIND_ALIGNED: return bit_at(bitmask_of(shape), x - shape->bounds.x, y - shape->bounds.y);
    case KIND_RECT: return true;
    case KIND_POLYGON:
        return hit_polygon_contains(shape->as.polygon.corners, shape->as.polygon.count,
                                    local_centre(shape, x, y));
    case KIND_EMPTY: break;
    }
    return false;
}

static uint64_t aligned_tile(const placement *shape, int x, int y) {
    const hit_rect box = shape->bounds;
    if (!shape->flipped) return mask_tile(shape->mask, x - box.x, y - box.y);
    return reverse_each_byte(mask_tile(shape->mask, box.x + box.w - TILE_SIDE - x, y - box.y));
}

/* Steps u and v from pixel to pixel. */
static uint64_t affine_tile(const placement *shape, int x, int y) {
    uint64_t bits = 0;
    for (int j = 0; j < TILE_SIDE; j++) {
        int64_t u = fixed_texel(shape, 0, x, y + j);
        int64_t v = fixed_texel(shape, 1, x, y + j);
        uint64_t row = 0;
        UNROLLED for (int i = 0; i < TILE_SIDE; i++) {
            row |= (uint64_t)mask_solid(shape->mask, (int)(u >> FIXED_BITS), (int)(v >> FIXED_BITS))
                   << i;
            u += shape->as.gradients[0].per_x;
            v += shape->as.gradients[1].per_x;
        }
        bits |= row << j * TILE_SIDE;
    }
    return bits;
}

static uint64_t polygon_tile(const placement *shape, int x, int y) {
    uint64_t rows[TILE_SIDE];
    uint64_t bits = 0;
    hit__polygon_rows(shape, (hit_rect){x, y, TILE_SIDE, TILE_SIDE}, rows);
    for (int j = 0; j < TILE_SIDE; j++) bits |= rows[j] << j * TILE_SIDE;
    return bits;
}

/* For a new kind, a loop over hit__covers will do. */
uint64_t hit__tile(const placement *shape, int x, int y) {
    const hit_rect tile = {x, y, TILE_SIDE, TILE_SIDE};
    if (rect_is_empty(rect_intersection(shape->bounds, tile))) return 0;
    switch (kind_of(shape)) {
    case KIND_AFFINE: return affine_tile(shape, x, y);
    case KIND_SLIVER: return hit__sliver_tile(shape, x, y);
    case KIND_ALIGNED: return aligned_tile(shape, x, y);
    case KIND_RECT: return hit__rect_tile(shape->bounds, x, y);
    case KIND_POLYGON: return polygon_tile(shape, x, y);
    case KIND_EMPTY: break;
    }
    return 0;
}

double hit__texel_size(const placement *shape) {
    if (shape->kind != KIND_AFFINE) return 1;
    const hit_vec u = gradient_vector(shape, 0);
    const hit_vec v = gradient_vector(shape, 1);
    const double rounding = 1e-6; /* so that a rotated texel of size 8 is no larger than 8 */
    return max_double(1 / sqrt(min_double(dot(u, u), dot(v, v))) - rounding, 1);
}

hit_rect hit_shape_bounds(const hit_shape *shape) { return shape->private_.bounds; }

bool hit_shape_covers(const hit_shape *shape, int x, int y) {
    return hit__covers(&shape->private_, x, y);
}

bool hit_shape_texel(const hit_shape *shape, int x, int y, hit_ivec *texel) {
    const placement *placed = &shape->private_;
    if (!placed->mask || !rect_holds(placed->bounds, x, y)) return false;
    const hit_ivec found =
        has_gradients(placed) ? texel_at(placed, x, y) : hit__sliver_texel(placed, x, y);
    if (!mask_has(placed->mask, found.x, found.y)) return false;
    if (texel) *texel = found;
    return true;
}
