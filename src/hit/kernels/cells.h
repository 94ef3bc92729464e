/* Sorting a grid of 4 x 4 square cells into clear, solid and unsure, for one shape. Cell (i, j) is
 * bit 4j + i.
 *
 * The vector form is hit__cover's look at the field, for many cells at once. It works in 1/256
 * texel, and widens each cell by more than that can lose, so it too is never wrong. It needs
 * lanes_splat, lanes_add, lanes_sub, lanes_times, lanes_right (signed), lanes_min, lanes_max,
 * lanes_abs, lanes_greater (signed; one bit a lane) and lanes_gather (a byte each, by index). */

enum { GRID_SIDE = 4, GRID_CELLS = GRID_SIDE * GRID_SIDE };

typedef struct cells {
    unsigned clear, solid;
} cells;

NEVER_INLINE cells sort_cells_plainly(const placement *shape, int x, int y, int side,
                                      unsigned wanted) {
    cells sorted = {0, 0};
    for (; wanted; wanted &= wanted - 1) {
        int cell = lowest_bit(wanted);
        cover found = hit__cover(shape, (hit_rect){x + cell % GRID_SIDE * side,
                                                   y + cell / GRID_SIDE * side, side, side});
        sorted.clear |= (unsigned)(found == COVER_NONE) << cell;
        sorted.solid |= (unsigned)(found == COVER_ALL) << cell;
    }
    return sorted;
}

#ifdef VEC_SHUFFLES

enum {
    COARSE_BITS = 8,
    COARSE_SHIFT = RAMP_BITS - COARSE_BITS,
    COARSE_SLACK = 8, /* a centre is the sum of seven rounded terms, and the radius is another */
};

/* Beyond six times its size, a mask's field is too coarse, and the plain way reads its texels. */
ALWAYS_INLINE bool suits_field(const placement *shape) {
    return has_ramps(shape) && min_int64(ramp_pace(shape, 0), ramp_pace(shape, 1)) > RAMP_ONE / 6;
}

/* The field's column or row nearest to the centres of some cells, from cell `first` on. */
ALWAYS_INLINE vec nearest_nodes(const placement *shape, int axis, int x, int y, int side,
                                int first) {
    static const int32_t columns[GRID_CELLS] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    static const int32_t rows[GRID_CELLS] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    const ramp *r = &shape->as.ramps[axis];
    int64_t centre =
        ramp_at(shape, axis, x, y) + ((r->per_x + r->per_y) * (side - 1) >> 1) - RAMP_ONE / 2;
    vec across = lanes_times(vec_load(columns + first),
                             lanes_splat((int32_t)(r->per_x * side >> COARSE_SHIFT)));
    vec down = lanes_times(vec_load(rows + first),
                           lanes_splat((int32_t)(r->per_y * side >> COARSE_SHIFT)));
    vec centres =
        lanes_add(lanes_splat((int32_t)(centre >> COARSE_SHIFT)), lanes_add(across, down));
    return lanes_right(centres, COARSE_BITS + FIELD_SHIFT);
}

ALWAYS_INLINE cells sort_cells_by_field(const placement *shape, int x, int y, int side) {
    const hit_mask *mask = shape->mask;
    int64_t radius = (fastest_pace(shape) * (side - 1) >> (COARSE_SHIFT + 1)) + COARSE_SLACK;
    int32_t too_near =
        (int32_t)((radius - (1 << COARSE_BITS) / 2) >> (COARSE_BITS + FIELD_SHIFT)) + 1;

    unsigned far = 0;
    unsigned solid = 0;
    UNROLLED for (int first = 0; first < GRID_CELLS; first += VEC_LANES) {
        vec i = nearest_nodes(shape, 0, x, y, side, first);
        vec j = nearest_nodes(shape, 1, x, y, side, first);
        vec near_i = lanes_min(lanes_max(i, lanes_splat(-1)), lanes_splat(mask->field_last.x));
        vec near_j = lanes_min(lanes_max(j, lanes_splat(-1)), lanes_splat(mask->field_last.y));
        vec nodes = lanes_gather(
            mask->field,
            lanes_add(near_i, lanes_times(near_j, lanes_splat((int32_t)mask->field_stride))));
        vec beyond = lanes_max(lanes_abs(lanes_sub(i, near_i)), lanes_abs(lanes_sub(j, near_j)));
        vec distance = lanes_max(vec_and(nodes, lanes_splat(FIELD_FAR)), beyond);
        far |= lanes_greater(distance, lanes_splat(too_near)) << first;
        solid |= lanes_greater(nodes, lanes_splat(FIELD_FAR)) << first;
    }
    return (cells){far & ~solid, far & solid};
}

#endif

/* The first cell begins at (x, y). Only the `wanted` cells of the answer mean anything. */
ALWAYS_INLINE cells sort_cells(const placement *shape, int x, int y, int side, unsigned wanted) {
#ifdef VEC_SHUFFLES
    if (suits_field(shape)) return sort_cells_by_field(shape, x, y, side);
#endif
    return sort_cells_plainly(shape, x, y, side, wanted);
}
