/* Draws the obstacles round a hit into a small bitmap, in which normal_contour.c traces the
 * outline. Where shapes meet, as the tiles of a floor do, the outline goes on from one into the
 * next, so every obstacle nearby is drawn.
 *
 * The bitmap's cells are the texels of the mask that was hit, which is called the grid. Masks with
 * the same rotation and scale are copied in, a row at a time. Any other shape is sampled instead,
 * and only at the cells that the trace visits. */
#include "internal/normal.h"

/* Is `shape` a mask or a rectangle that is rotated and scaled just like `grid`, as the tiles of a
 * map are? */
static inline bool lines_up(const placement *grid, const placement *shape) {
    if (!has_oriented_box(shape)) return false;
    const gradient *a = grid->as.gradients;
    const gradient *b = shape->as.gradients;
    return a[0].per_x == b[0].per_x && a[0].per_y == b[0].per_y && a[1].per_x == b[1].per_x &&
           a[1].per_y == b[1].per_y;
}

/* ORs a mask into the rows that a trace can reach, with texel `middle` in the middle cell. */
static void add_mask(neighbourhood *n, const hit_mask *mask, hit_ivec middle) {
    const hit_ivec corner = {middle.x - MIDDLE, middle.y - MIDDLE};
    if (corner.x <= -2 * MIDDLE || corner.x >= mask->width) return;
    const int begin = max_int(MIDDLE - n->trace_length - 1, -corner.y);
    const int end = min_int(MIDDLE + n->trace_length + 2, mask->height - corner.y);
    const uint64_t *restrict left = strip_row(&mask->bits[0], corner.x, 0);
    const uint64_t *restrict right = left + mask->bits[0].strip_stride;
    uint64_t *restrict rows = n->rows;
    UNROLLED for (ptrdiff_t j = begin; j < end; j++) {
        rows[j] |= funnel(left[corner.y + j], right[corner.y + j], corner.x & 63);
    }
}

/* The same for a solid rectangle of this size. */
static void add_rect(neighbourhood *n, hit_ivec size, hit_ivec middle) {
    const int reach = n->trace_length + 1;
    const hit_rect cells =
        rect_intersection((hit_rect){MIDDLE - middle.x, MIDDLE - middle.y, size.x, size.y},
                          (hit_rect){0, MIDDLE - reach, 2 * MIDDLE, 2 * reach + 1});
    if (rect_is_empty(cells)) return;
    for (int j = 0; j < cells.h; j++) n->rows[cells.y + j] |= low_bits(cells.w) << cells.x;
}

/* For sampling other shapes: finds where the cells lie in the world, by inverting the grid's map
 * from pixels to texels. */
static void locate_cells(neighbourhood *n, hit_ivec pixel, const int64_t to_middle[2]) {
    const hit_vec u = gradient_vector(n->grid, 0);
    const hit_vec v = gradient_vector(n->grid, 1);
    n->across = times((hit_vec){v.y, -v.x}, 1 / cross(u, v));
    n->down = times((hit_vec){-u.y, u.x}, 1 / cross(u, v));
    n->middle = plus(pixel_centre(pixel.x, pixel.y),
                     plus(times(n->across, (double)to_middle[0] / FIXED_ONE),
                          times(n->down, (double)to_middle[1] / FIXED_ONE)));
}

void hit__gather_cells(neighbourhood *n, hit_ivec pixel, hit_ivec middle) {
    const placement *grid = n->grid;
    memset(&n->rows[MIDDLE - n->trace_length - 1], 0,
           (size_t)(2 * n->trace_length + 3) * sizeof *n->rows);
    n->has_others = false;
    /* From the pixel's centre to the middle cell's, in fixed-point texels. */
    const int64_t to_middle[] = {
        middle.x * FIXED_ONE + FIXED_ONE / 2 - fixed_texel(grid, 0, pixel.x, pixel.y),
        middle.y * FIXED_ONE + FIXED_ONE / 2 - fixed_texel(grid, 1, pixel.x, pixel.y)};
    /* `near` can hold distant shapes too. Skip them, or their texel coordinates would overflow. */
    const int reach = MIDDLE * LARGEST_STAIR;
    const hit_rect in_sight = {pixel.x - reach, pixel.y - reach, 2 * reach + 1, 2 * reach + 1};
    for (size_t i = 0; i < n->near.count; i++) {
        const placement *shape = obstacle_at(n->near, i);
        if (!lines_up(grid, shape)) {
            n->has_others |= shape->kind != KIND_EMPTY;
        } else if (!rect_is_empty(rect_intersection(shape->bounds, in_sight))) {
            const int64_t u = fixed_texel(shape, 0, pixel.x, pixel.y) + to_middle[0];
            const int64_t v = fixed_texel(shape, 1, pixel.x, pixel.y) + to_middle[1];
            const hit_ivec texel = {(int)(u >> FIXED_BITS), (int)(v >> FIXED_BITS)};
            if (is_rect(shape))
                add_rect(n, (hit_ivec){shape->bounds.w, shape->bounds.h}, texel);
            else
                add_mask(n, shape->mask, texel);
        }
    }
    if (n->has_others) locate_cells(n, pixel, to_middle);
}

bool hit__sample_cell(const neighbourhood *n, int bit, int row) {
    const hit_vec centre =
        plus(n->middle, plus(times(n->across, bit - MIDDLE), times(n->down, row - MIDDLE)));
    if (!near_enough(centre, centre)) return false;
    const hit_ivec pixel = {floor_int(centre.x), floor_int(centre.y)};
    for (size_t i = 0; i < n->near.count; i++) {
        const placement *shape = obstacle_at(n->near, i);
        if (rect_holds(shape->bounds, pixel.x, pixel.y) && !lines_up(n->grid, shape) &&
            hit__covers(shape, pixel.x, pixel.y))
            return true;
    }
    return false;
}
