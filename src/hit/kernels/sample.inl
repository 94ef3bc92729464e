/* Nearest-neighbour sampling with SIMD: the same 8 x 8 bits as hit__tile, a vector at a time.
 *
 * Unless a mask is shrunk to less than about half, the pixels of half a tile all land in one patch
 * of 16 x 16 texels. The patch fits in three registers, and a byte shuffle (pshufb, or tbl) looks
 * up every pixel's texel at once.
 *
 * To fit in lanes, texel coordinates are cut to 8.24 fixed point, which leaves them a few units
 * too low. That matters only if those few units would carry into the whole part, and such a carry
 * must first pass through the low 16 bits. So if any lane's low 16 bits are that close to
 * overflowing, hit__tile takes over, which happens for about one tile in forty. */

#ifdef VEC_SHUFFLES

enum {
    PATCH_ROWS = VEC_BYTES / TILE_SIDE, /* of pixels, in one vector */
    FINE_SHIFT = FIXED_BITS - 24,
    FINE_SLACK = TILE_SIDE + PATCH_ROWS + 1, /* a unit for each rounded term, and one more */
};

/* One texel gradient (u or v), made ready for patches. */
typedef struct patch_gradient {
    vec offsets[4]; /* from `lowest` to each pixel, in the order that lanes_top_bytes undoes */
    int64_t lowest; /* from the first pixel's coordinate to just below the lowest pixel's */
} patch_gradient;

typedef struct sampler {
    patch_gradient gradients[2];
    const placement *shape;
    bool by_patch;
} sampler;

/* False if the pixels of one vector can land too far apart for one patch. */
ALWAYS_INLINE bool prepare_gradient(patch_gradient *out, const gradient *r) {
    static const int32_t columns[] = {0, 1, 2, 3, 0, 1, 2, 3};
    static const int32_t rows[] = {0, 0, 0, 0, 2, 2, 2, 2};
    int64_t across = r->per_x * (TILE_SIDE - 1);
    int64_t down = r->per_y * (PATCH_ROWS - 1);
    int64_t slack = (int64_t)FINE_SLACK << FINE_SHIFT;
    int64_t spread = abs_int64(across) + abs_int64(down);
    out->lowest = ((across + down - spread) >> 1) - slack;

    vec per_x = lanes_splat((int32_t)(r->per_x >> FINE_SHIFT));
    vec per_y = lanes_splat((int32_t)(r->per_y >> FINE_SHIFT));
    vec half_row = lanes_left(per_x, 2);
    vec steps =
        lanes_add(lanes_times(vec_load(columns), per_x), lanes_times(vec_load(rows), per_y));
    out->offsets[0] = lanes_add(steps, lanes_splat((int32_t)(-out->lowest >> FINE_SHIFT)));
    out->offsets[1] = lanes_add(out->offsets[0], half_row);
    out->offsets[2] = lanes_add(out->offsets[0], per_y);
    out->offsets[3] = lanes_add(out->offsets[2], half_row);
    return spread + slack < (PATCH_SIDE - 1) * FIXED_ONE;
}

ALWAYS_INLINE void prepare_sampler(sampler *s, const placement *shape) {
    s->shape = shape;
    s->by_patch = shape->kind == KIND_AFFINE;
    if (!s->by_patch) return;
    UNROLLED for (int axis = 0; axis < 2; axis++) {
        s->by_patch &= prepare_gradient(&s->gradients[axis], &shape->as.gradients[axis]);
    }
}

/* Each pixel's texel coordinate within the patch, as a byte. *closest keeps the largest
 * low 16 bits seen, which tell how close any lane is to a carry. */
ALWAYS_INLINE vec patch_coordinates(const patch_gradient *r, int64_t lowest, vec *closest) {
    vec start = lanes_splat((int32_t)(lowest >> FINE_SHIFT));
    vec lanes[4];
    UNROLLED for (int i = 0; i < 4; i++) { lanes[i] = lanes_add(start, r->offsets[i]); }
    *closest = halves_max(
        *closest, halves_max(halves_max(lanes[0], lanes[1]), halves_max(lanes[2], lanes[3])));
    return lanes_top_bytes(lanes[0], lanes[1], lanes[2], lanes[3]);
}

/* The pixels of one vector, none of which lands above or to the left of (u, v). */
ALWAYS_INLINE uint64_t sample_patch(const sampler *s, int64_t u, int64_t v, vec *closest) {
    static const uint8_t bit_in_column[16] = {1, 2, 4, 8, 16, 32, 64, 128,
                                              1, 2, 4, 8, 16, 32, 64, 128};
    const hit_mask *mask = s->shape->mask;
    int64_t column = u >> (FIXED_BITS + 3);
    int64_t row = v >> FIXED_BITS;
    if (!rect_holds(mask->patches, (int)column, (int)row)) return 0;

    vec us = patch_coordinates(&s->gradients[0], u & (8 * FIXED_ONE - 1), closest);
    vec vs = patch_coordinates(&s->gradients[1], v & (FIXED_ONE - 1), closest);
    const uint8_t *patch = mask->columns + column * mask->column_stride + row;
    vec texels = bytes_look_up(bytes_table(patch), vs);
    texels =
        bytes_choose(us, 3, bytes_look_up(bytes_table(patch + mask->column_stride), vs), texels);
    texels = bytes_choose(us, 4, bytes_look_up(bytes_table(patch + 2 * mask->column_stride), vs),
                          texels);
    vec bits = bytes_look_up(bytes_table(bit_in_column), vec_and(us, lanes_splat(0x07070707)));
    return bytes_equal(vec_and(texels, bits), bits);
}

ALWAYS_INLINE uint64_t sample_tile(const sampler *s, int x, int y) {
    if (!s->by_patch) return hit__tile(s->shape, x, y);
    int64_t u = fixed_texel(s->shape, 0, x, y) + s->gradients[0].lowest;
    int64_t v = fixed_texel(s->shape, 1, x, y) + s->gradients[1].lowest;
    vec closest = vec_zero();
    uint64_t bits = 0;
    UNROLLED for (int j = 0; j < TILE_SIDE; j += PATCH_ROWS) {
        bits |= sample_patch(s, u + j * s->shape->as.gradients[0].per_y,
                             v + j * s->shape->as.gradients[1].per_y, &closest)
                << j * TILE_SIDE;
    }
    bool may_carry = lanes_greater(vec_and(closest, lanes_splat(UINT16_MAX)),
                                   lanes_splat(UINT16_MAX - FINE_SLACK));
    return may_carry ? hit__tile(s->shape, x, y) : bits;
}

#else

typedef struct sampler {
    const placement *shape;
} sampler;

ALWAYS_INLINE void prepare_sampler(sampler *s, const placement *shape) { s->shape = shape; }
ALWAYS_INLINE uint64_t sample_tile(const sampler *s, int x, int y) {
    return hit__tile(s->shape, x, y);
}

#endif

static void sample_tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles) {
    sampler s = {0};
    prepare_sampler(&s, shape);
    for (int i = 0; i < count; i++) tiles[i] = sample_tile(&s, corner.x + i * TILE_SIDE, corner.y);
}
