/* Classifying a grid of 4 x 4 square cells as clear, solid or unsure, for one shape. Cell (i, j) is
 * bit 4j + i, and the cells of level n are 2^n pixels a side.
 *
 * The plain form asks hit__classify_rect about each cell. The SIMD form does the same for many at
 * once: it reads the distance field at each cell's centre, and a cell is all alike if the outline
 * is further away than its radius. It works in 1/256 texel, and widens each cell by more than that
 * rounding can lose, so it too is never wrong. */

enum { GRID_SIDE = 4, GRID_CELLS = GRID_SIDE * GRID_SIDE };

typedef struct cell_classes {
    unsigned clear, solid;
    unsigned promising; /* solid in the middle, at least: a hint, which may be wrong */
} cell_classes;

/* The bits of the top left `across` x `down` cells. */
ALWAYS_INLINE unsigned first_cells(int across, int down) {
    static const uint16_t columns[] = {0, 0x1111, 0x3333, 0x7777, 0xFFFF};
    static const uint16_t rows[] = {0, 0x000F, 0x00FF, 0x0FFF, 0xFFFF};
    return columns[min_int(across, GRID_SIDE)] & rows[min_int(down, GRID_SIDE)];
}

/* The grid begins inside the rectangle, so its cells can stick out only to the right and below. */
ALWAYS_INLINE cell_classes classify_cells_in_rect(hit_rect rect, int x, int y, int level) {
    HIT_ASSERT(rect_holds(rect, x, y));
    const unsigned solid =
        first_cells((rect.x + rect.w - x) >> level, (rect.y + rect.h - y) >> level);
    return (cell_classes){0, solid, (1U << GRID_CELLS) - 1};
}

NEVER_INLINE cell_classes classify_cells_plainly(const placement *shape, int x, int y, int level,
                                                 unsigned wanted) {
    if (is_rect(shape)) return classify_cells_in_rect(shape->bounds, x, y, level);
    const int side = 1 << level;
    cell_classes classes = {0, 0, 0};
    for (; wanted; wanted &= wanted - 1) {
        int cell = lowest_bit(wanted);
        coverage found =
            hit__classify_rect(shape, (hit_rect){x + cell % GRID_SIDE * side,
                                                 y + cell / GRID_SIDE * side, side, side});
        classes.clear |= (unsigned)(found == COVERS_NONE) << cell;
        classes.solid |= (unsigned)(found == COVERS_ALL) << cell;
    }
    classes.promising = classes.solid;
    return classes;
}

#ifdef VEC_SHUFFLES

enum {
    COARSE_BITS = 8,
    COARSE_SHIFT = FIXED_BITS - COARSE_BITS,
    COARSE_SLACK = 18, /* a centre is the sum of sixteen rounded terms, and the radius is another */
    GRID_VECS = GRID_CELLS / VEC_LANES,
};

typedef struct classifier {
    /* u and v from a top-level grid's corner to its cells' centres. Each level down halves them. */
    vec centres[2][GRID_VECS];
    vec last[2], stride; /* of the field */
    /* From a pixel's centre to its corner, plus half a texel to round to the nearest node. */
    int64_t corner[2];
    int64_t step; /* the shape's largest_step */
    const placement *shape;
    int top_level;
    bool by_field; /* or else by the plain form */
} classifier;

ALWAYS_INLINE void prepare_classifier(classifier *s, const placement *shape, int top_level) {
    static const int32_t columns[GRID_CELLS] = {1, 3, 5, 7, 1, 3, 5, 7, 1, 3, 5, 7, 1, 3, 5, 7};
    static const int32_t rows[GRID_CELLS] = {1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7};
    s->shape = shape;
    /* Magnified over six times, a mask's field is too coarse; the plain form reads its texels. */
    s->by_field = has_gradients(shape) &&
                  min_int64(gradient_step(shape, 0), gradient_step(shape, 1)) > FIXED_ONE / 6;
    if (!s->by_field) return;

    s->top_level = top_level;
    s->step = largest_step(shape);
    s->last[0] = lanes_splat(shape->mask->field_last.x);
    s->last[1] = lanes_splat(shape->mask->field_last.y);
    s->stride = lanes_splat((int32_t)shape->mask->field_stride);
    UNROLLED for (int axis = 0; axis < 2; axis++) {
        const gradient *r = &shape->as.gradients[axis];
        vec across = lanes_splat((int32_t)(r->per_x >> (COARSE_SHIFT + 1 - top_level)));
        vec down = lanes_splat((int32_t)(r->per_y >> (COARSE_SHIFT + 1 - top_level)));
        s->corner[axis] = (FIXED_ONE - r->per_x - r->per_y) >> 1;
        UNROLLED for (ptrdiff_t i = 0; i < GRID_VECS; i++) {
            s->centres[axis][i] = lanes_add(lanes_times(vec_load(columns + i * VEC_LANES), across),
                                            lanes_times(vec_load(rows + i * VEC_LANES), down));
        }
    }
}

ALWAYS_INLINE cell_classes classify_cells(const classifier *s, int x, int y, int level,
                                          unsigned wanted) {
    if (!s->by_field) return classify_cells_plainly(s->shape, x, y, level, wanted);
    int64_t radius = (((s->step << level) - s->step) >> (COARSE_SHIFT + 1)) + COARSE_SLACK;
    vec too_near = lanes_splat(
        (int32_t)((radius - (1 << COARSE_BITS) / 2) >> (COARSE_BITS + FIELD_SHIFT)) + 1);

    unsigned far = 0;
    unsigned solid = 0;
    UNROLLED for (int i = 0; i < GRID_VECS; i++) {
        vec near[2];
        vec beyond[2];
        UNROLLED for (int axis = 0; axis < 2; axis++) {
            int64_t corner = fixed_texel(s->shape, axis, x, y) + s->corner[axis];
            vec centres = lanes_add(lanes_splat((int32_t)(corner >> COARSE_SHIFT)),
                                    lanes_right(s->centres[axis][i], s->top_level - level));
            vec nodes = lanes_right(centres, COARSE_BITS + FIELD_SHIFT);
            near[axis] = lanes_min(lanes_max(nodes, vec_zero()), s->last[axis]);
            beyond[axis] = lanes_abs(lanes_sub(nodes, near[axis]));
        }
        vec field = lanes_gather(s->shape->mask->field,
                                 lanes_add(near[0], lanes_times(near[1], s->stride)));
        vec distance =
            lanes_max(vec_and(field, lanes_splat(FIELD_FAR)), lanes_max(beyond[0], beyond[1]));
        far |= lanes_greater(distance, too_near) << i * VEC_LANES;
        solid |= lanes_greater(field, lanes_splat(FIELD_FAR)) << i * VEC_LANES;
    }
    return (cell_classes){far & ~solid, far & solid, solid};
}

#else

typedef struct classifier {
    const placement *shape;
} classifier;

ALWAYS_INLINE void prepare_classifier(classifier *s, const placement *shape, int top_level) {
    (void)top_level;
    s->shape = shape;
}

ALWAYS_INLINE cell_classes classify_cells(const classifier *s, int x, int y, int level,
                                          unsigned wanted) {
    return classify_cells_plainly(s->shape, x, y, level, wanted);
}

#endif
