/* Rectangles that are part of a slope. A rectangle's normal is usually that of its side. But in a
 * tile map, a solid tile shows through wherever two slope tiles meet, as one stair of the slope:
 *
 *     . . . . . s s s      s  slope tiles
 *     . . . . s s s s      R  a rectangle
 *     . . . R R R R R
 *     . . s R R R R R
 *
 * Such a face is traced with the tiles, just as if they were all one mask. */
#include "internal/normal.h"

/* The pixels from `first` to `last` along a face's side; the face's own is 0. */
static hit_rect along_side(face at, int first, int last) {
    return at.out.x ? (hit_rect){at.solid.x, at.solid.y + first, 1, last - first + 1}
                    : (hit_rect){at.solid.x + first, at.solid.y, last - first + 1, 1};
}

/* A bit for each pixel of such a line that a box holds. */
static uint64_t bits_within(hit_rect line, hit_rect box) {
    const hit_rect part = rect_intersection(line, box);
    if (rect_is_empty(part)) return 0;
    return low_bits(part.w * part.h) << (part.x - line.x + part.y - line.y);
}

/* The unbroken flat run that rectangles alone make through a face, as far as a trace could go. */
static hit_rect flat_run(obstacle_list all, face at) {
    const hit_rect line = along_side(at, -LONG_TRACE, LONG_TRACE);
    uint64_t solid = 0, hidden = 0;
    for (size_t i = 0; i < all.count; i++) {
        const placement *shape = obstacle_at(all, i);
        if (!is_rect(shape)) continue;
        solid |= bits_within(line, shape->bounds);
        hidden |= bits_within(moved_rect(line, at.out), shape->bounds);
    }
    const uint64_t ends = ~solid | hidden, before = ends & low_bits(LONG_TRACE);
    return along_side(at, (before ? highest_bit(before) + 1 : 0) - LONG_TRACE,
                      lowest_bit(ends >> LONG_TRACE) - 1);
}

/* Is this a mask whose texels are level and upright, and no smaller than pixels? */
static bool has_upright_texels(const placement *shape) {
    if (!has_gradients(shape) || largest_step(shape) > FIXED_ONE) return false;
    const gradient *u = &shape->as.gradients[0], *v = &shape->as.gradients[1];
    return (u->per_y == 0 && v->per_x == 0) || (u->per_x == 0 && v->per_y == 0);
}

/* Could a rectangle be a tile on such a grid? Then its sides lie between texels, and are too long
 * for a trace to take a whole one for a stair. */
static bool is_tile_on(hit_rect rect, const placement *grid) {
    const hit_ivec first = texel_at(grid, rect.x, rect.y);
    const hit_ivec last = texel_at(grid, rect.x + rect.w - 1, rect.y + rect.h - 1);
    const hit_ivec before = texel_at(grid, rect.x - 1, rect.y - 1);
    const hit_ivec after = texel_at(grid, rect.x + rect.w, rect.y + rect.h);
    return before.x != first.x && before.y != first.y && after.x != last.x && after.y != last.y &&
           min_int(abs(after.x - first.x), abs(after.y - first.y)) >= SHORTEST_WALL;
}

/* Only a shape that touches the flat run counts. So walls and ledges that are made of rectangles
 * alone stay exact, whatever is near them. Among several, the coarsest grid is taken. */
bool hit__joins_slope(obstacle_list all, const placement *rect, face at, placement *grid) {
    if (all.kinds == 1U << KIND_RECT) return false;
    const hit_rect reach = grown_box(along_side(at, -LONG_TRACE, LONG_TRACE), LARGEST_STAIR);
    hit_rect run = {0, 0, 0, 0};
    int64_t per_x = FIXED_ONE, per_y = FIXED_ONE;
    bool joins = false;
    for (size_t i = 0; i < all.count; i++) {
        const placement *other = obstacle_at(all, i);
        if (is_rect(other) || !meets_region(other, reach)) continue;
        const placement *texels = has_upright_texels(other) ? other : rect; /* whose are pixels */
        const double size = hit__texel_size(texels);
        if (size > LARGEST_STAIR || !is_tile_on(rect->bounds, texels)) continue;
        if (rect_is_empty(run)) run = flat_run(all, at);
        const placement round_run = placed_rect(grown_box(run, ceil_int(size)), rect->simd);
        if (!hit__overlaps(&round_run, other)) continue;
        const gradient *g = texels->as.gradients;
        per_x = min_int64(per_x, abs_int64(g[0].per_x + g[1].per_x));
        per_y = min_int64(per_y, abs_int64(g[0].per_y + g[1].per_y));
        joins = true;
    }
    *grid =
        (placement){.anchor = rect->anchor,
                    .kind = per_x == FIXED_ONE && per_y == FIXED_ONE ? KIND_ALIGNED : KIND_AFFINE,
                    .as.gradients = {{per_x / 2, per_x, 0}, {per_y / 2, 0, per_y}}};
    return joins && is_tile_on(rect->bounds, grid); /* it may be out of step with the mask's */
}
