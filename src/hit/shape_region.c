/* Conservative tests of many pixels at once, from the distance field: is this rectangle wholly
 * clear, or wholly covered, and how far is the outline? The answer may be "unknown" when a closer
 * look would tell, but it is never wrong. */
#include "internal/shape.h"

/* A region of at most this many strip words is read outright. */
enum { FEW_WORDS = 40 };

/* The field's distance at any node. From a node beyond its edge, the outline is no nearer than the
 * edge is, and no nearer than it is from the edge. */
static int field_at(const hit_mask *mask, int i, int j, bool *solid) {
    const hit_ivec edge = {clamp_int(i, 0, mask->field_last.x),
                           clamp_int(j, 0, mask->field_last.y)};
    const int node = mask->field[edge.y * mask->field_stride + edge.x];
    *solid = node >= FIELD_SOLID;
    return max_int(node & FIELD_FAR, max_int(abs(i - edge.x), abs(j - edge.y)));
}

/* The node whose centre is nearest to a fixed-point texel coordinate. */
static int nearest_node(int64_t coordinate) {
    return (int)((coordinate + FIXED_ONE / 2) >> (FIXED_BITS + FIELD_SHIFT));
}

/* If the node nearest to a point has distance d, every texel within 2 (d - 1) + 0.5 of the point is
 * alike. This is that reach, in fixed point. */
static int64_t alike_within(int distance) {
    return (distance - 1) * (FIELD_STEP * FIXED_ONE) + FIXED_ONE / 2 - 1;
}

static coverage read_texels(const hit_mask *mask, hit_rect texels) {
    hit_rect inside = rect_intersection(texels, (hit_rect){0, 0, mask->width, mask->height});
    if (rect_is_empty(inside)) return COVERS_NONE;
    if ((inside.w / STRIP_WIDTH + 1) * inside.h > FEW_WORDS) return COVERAGE_UNKNOWN;

    bool any = false;
    bool all = inside.w == texels.w && inside.h == texels.h;
    for (int v = inside.y; v < inside.y + inside.h; v++) {
        for (int u = 0; u < inside.w; u += STRIP_WIDTH) {
            uint64_t wanted = low_bits(min_int(inside.w - u, STRIP_WIDTH));
            uint64_t solid = word_at(&mask->bits[0], inside.x + u, v) & wanted;
            any |= solid != 0;
            all &= solid == wanted;
        }
        if (any && !all) return COVERAGE_UNKNOWN;
    }
    return any ? COVERS_ALL : COVERS_NONE;
}

/* Asks the field about the box of texels that the region maps to. Under magnification the field is
 * too coarse, but then the box is small. */
static coverage classify_affine(const placement *shape, hit_rect region) {
    int64_t centre[2];
    int64_t radius[2];
    for (int axis = 0; axis < 2; axis++) {
        int64_t across = shape->as.gradients[axis].per_x * (region.w - 1);
        int64_t down = shape->as.gradients[axis].per_y * (region.h - 1);
        centre[axis] = fixed_texel(shape, axis, region.x, region.y) + (across + down) / 2;
        radius[axis] = (abs_int64(across) + abs_int64(down)) / 2 + 1;
    }
    bool solid = false;
    int distance = field_at(shape->mask, nearest_node(centre[0]), nearest_node(centre[1]), &solid);
    if (alike_within(distance) >= max_int64(radius[0], radius[1]))
        return solid ? COVERS_ALL : COVERS_NONE;

    int u = (int)((centre[0] - radius[0]) >> FIXED_BITS);
    int v = (int)((centre[1] - radius[1]) >> FIXED_BITS);
    return read_texels(shape->mask,
                       (hit_rect){u, v, (int)((centre[0] + radius[0]) >> FIXED_BITS) - u + 1,
                                  (int)((centre[1] + radius[1]) >> FIXED_BITS) - v + 1});
}

/* For a new kind, COVERAGE_UNKNOWN will do: it is always right, if slow. */
coverage hit__classify_rect(const placement *shape, hit_rect region) {
    switch (kind_of(shape)) {
    case KIND_AFFINE:
    case KIND_ALIGNED: return classify_affine(shape, region);
    case KIND_SLIVER: return hit__classify_sliver(shape, region);
    case KIND_RECT: return hit__classify_in_rect(shape->bounds, region);
    case KIND_POLYGON: return hit__classify_polygon(shape, region);
    case KIND_EMPTY: break;
    }
    return COVERS_NONE;
}

static int affine_clearance(const placement *shape, int x, int y) {
    bool solid = false;
    int distance = field_at(shape->mask, nearest_node(fixed_texel(shape, 0, x, y)),
                            nearest_node(fixed_texel(shape, 1, x, y)), &solid);
    if (distance == 0) return 0;
    int pixels = is_aligned(shape)
                     ? (distance - 1) * FIELD_STEP
                     : (int)min_int64(alike_within(distance) / largest_step(shape), MAX_SHAPE_SIDE);
    return solid ? -pixels - 1 : pixels + 1;
}

/* For a new kind, 0 will do: it is always right, if slow. */
static int clearance_in_bounds(const placement *shape, int x, int y) {
    switch (kind_of(shape)) {
    case KIND_AFFINE:
    case KIND_ALIGNED: return affine_clearance(shape, x, y);
    case KIND_SLIVER: return hit__sliver_clearance(shape, x, y);
    case KIND_RECT: return hit__rect_clearance(shape->bounds, x, y);
    case KIND_POLYGON:
        return hit__polygon_clearance(shape->as.polygon.corners, shape->as.polygon.count,
                                      local_centre(shape, x, y));
    case KIND_EMPTY: break;
    }
    return 0;
}

int hit__clearance(const placement *shape, int x, int y) {
    const hit_rect box = shape->bounds;
    int near_x = clamp_int(x, box.x, box.x + box.w - 1);
    int near_y = clamp_int(y, box.y, box.y + box.h - 1);
    int clearance = clearance_in_bounds(shape, near_x, near_y);
    /* From outside the bounds, nothing is nearer than it is from the nearest pixel inside. */
    int beyond = max_int(max_int(x - near_x, near_x - x), max_int(y - near_y, near_y - y));
    return beyond > 0 ? max_int(beyond, clearance) : clearance;
}
