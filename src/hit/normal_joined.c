/* Where shapes meet, as the tiles of a floor do, the outline goes on from one into the next. So
 * all those nearby are drawn into one neighbourhood of cells, and the outline is followed there. */
#include "internal/normal.h"

/* How the cells of a neighbourhood lie in the world: one cell per texel, or per pixel. */
typedef struct frame {
    hit_vec u, v;   /* how much the column and the row grow for each pixel across and down */
    hit_vec middle; /* the world position of the middle cell's centre */
} frame;

static hit_vec cells_to_world(const frame *f, hit_vec cells) {
    hit_vec offset = {cross(cells, (hit_vec){f->u.y, f->v.y}),
                      cross((hit_vec){f->u.x, f->v.x}, cells)};
    return times(offset, 1 / cross(f->u, f->v));
}

bool hit__is_near(const placement *shape, hit_ivec pixel, int reach) {
    hit_rect around = {pixel.x - reach, pixel.y - reach, 2 * reach + 1, 2 * reach + 1};
    return !rect_is_empty(rect_intersection(around, shape->bounds)) &&
           hit__clearance(shape, pixel.x, pixel.y) <= reach;
}

static void add_shape(uint64_t *rows, const frame *f, const placement *shape) {
    const hit_vec across = cells_to_world(f, (hit_vec){1, 0});
    const hit_vec down = cells_to_world(f, (hit_vec){0, 1});
    for (int j = -SHORT_TRACE - 1; j <= SHORT_TRACE + 1; j++) {
        for (int i = -SHORT_TRACE - 1; i <= SHORT_TRACE + 1; i++) {
            hit_vec centre = plus(plus(f->middle, times(across, i)), times(down, j));
            if (near_enough(centre, centre) &&
                hit__covers(shape, floor_int(centre.x), floor_int(centre.y)))
                rows[MIDDLE + j] |= (uint64_t)1 << (MIDDLE + i);
        }
    }
}

/* Is `b` turned and scaled just like `a`, as the tiles of a map are? */
static bool same_grid(const placement *a, const placement *b) {
    bool same = has_gradients(b);
    for (int axis = 0; axis < 2 && same; axis++)
        same = a->as.gradients[axis].per_x == b->as.gradients[axis].per_x &&
               a->as.gradients[axis].per_y == b->as.gradients[axis].per_y;
    return same;
}

/* The same as add_shape for a mask whose texels are cells, as far as the long trace sees. */
static void add_rows(uint64_t *rows, const hit_mask *mask, hit_ivec middle) {
    if (middle.x <= -MIDDLE || middle.x >= mask->width + MIDDLE) return;
    const int last = min_int(LONG_TRACE + 1, mask->height - 1 - middle.y);
    for (int j = max_int(-LONG_TRACE - 1, -middle.y); j <= last; j++)
        rows[MIDDLE + j] |= mask_word(mask, middle.x - MIDDLE, middle.y + j);
}

static surface follow_rows(uint64_t *rows, hit_ivec out, int trace_length) {
    rows[MIDDLE + out.y] &= ~((uint64_t)1 << (MIDDLE + out.x));
    return hit__trace_contour((neighbourhood){rows + MIDDLE, MIDDLE, trace_length}, out);
}

/* Draws the shapes near a pixel into cells that are the texels of `own`, round the `middle` one.
 * Returns the look that they serve: a shape on another grid must be sampled cell by cell, which is
 * too slow for the long trace. */
static int draw_texels(uint64_t *rows, obstacle_list all, const placement *own, hit_ivec pixel,
                       hit_ivec middle, int trace_length) {
    const int size = hit__texel_size(own);
    /* How far the middle texel's centre is from the pixel's, in a gradient's units. */
    const int64_t to_middle[] = {
        middle.x * FIXED_ONE + FIXED_ONE / 2 - fixed_texel(own, 0, pixel.x, pixel.y),
        middle.y * FIXED_ONE + FIXED_ONE / 2 - fixed_texel(own, 1, pixel.x, pixel.y)};
    const hit_vec in_cells = {(double)to_middle[0] / FIXED_ONE, (double)to_middle[1] / FIXED_ONE};
    frame f = {gradient_vector(own, 0), gradient_vector(own, 1), pixel_centre(pixel.x, pixel.y)};
    f.middle = plus(f.middle, cells_to_world(&f, in_cells));

    for (int j = 0; j < 2 * MIDDLE; j++) rows[j] = 0;
    for (size_t i = 0; i < all.count; i++) {
        const placement *shape = obstacle_at(all, i);
        if (!hit__is_near(shape, pixel, trace_length * size)) continue;
        if (same_grid(own, shape)) {
            const int64_t u = fixed_texel(shape, 0, pixel.x, pixel.y) + to_middle[0];
            const int64_t v = fixed_texel(shape, 1, pixel.x, pixel.y) + to_middle[1];
            add_rows(rows, shape->mask, (hit_ivec){(int)(u >> FIXED_BITS), (int)(v >> FIXED_BITS)});
        } else {
            trace_length = SHORT_TRACE;
            if (hit__is_near(shape, pixel, trace_length * size)) add_shape(rows, &f, shape);
        }
    }
    return trace_length;
}

surface hit__joined_texels(obstacle_list all, size_t index, face at, face texel, int trace_length) {
    const placement *own = obstacle_at(all, index);
    uint64_t rows[2 * MIDDLE];
    trace_length = draw_texels(rows, all, own, at.solid, texel.solid, trace_length);

    /* On a turned grid, a step of one pixel can cut across a texel of the next tile. If that is
     * solid, it is the one with the face. */
    const hit_ivec clear = texel_at(own, at.solid.x + at.out.x, at.solid.y + at.out.y);
    const hit_ivec beyond = add_ivec(texel.solid, texel.out);
    if (!same_ivec(beyond, clear) && rows[MIDDLE + texel.out.y] >> (MIDDLE + texel.out.x) & 1) {
        texel = (face){beyond, step_toward(beyond, clear)};
        trace_length = draw_texels(rows, all, own, at.solid, texel.solid, trace_length);
    }
    return follow_rows(rows, texel.out, trace_length);
}

surface hit__joined_pixels(obstacle_list all, face at) {
    uint64_t rows[2 * MIDDLE] = {0};
    const frame f = {{1, 0}, {0, 1}, pixel_centre(at.solid.x, at.solid.y)};
    for (size_t i = 0; i < all.count; i++)
        if (hit__is_near(obstacle_at(all, i), at.solid, SHORT_TRACE))
            add_shape(rows, &f, obstacle_at(all, i));
    surface found = follow_rows(rows, at.out, SHORT_TRACE);
    found.normal = unit(found.normal);
    return found;
}
