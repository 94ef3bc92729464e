/* hit__tile, a vector of pixels at a time.
 *
 * Unless a mask is shrunk to less than about half, the pixels of half a tile all land in one patch
 * of 16 x 16 texels. The patch fits in three registers, and a byte shuffle looks up every pixel's
 * texel at once.
 *
 * Coordinates within the patch are cut to 32 bits, which leaves them a few units short. That can
 * change a texel only by way of a carry out of the low 16 bits. So if any low half is that close to
 * carrying, the plain way takes over: for about one tile in fifty, and never for exact ties, which
 * the bias has lifted clear.
 *
 * It needs lanes_splat, lanes_add, lanes_times, halves_max (unsigned, of 16 bits), lanes_above,
 * lanes_top_bytes (of four vectors, each 16 bytes from the same 16 of each), bytes_table (16 bytes,
 * repeated), bytes_look_up (indices below 16), bytes_choose (by one bit of each byte) and
 * bytes_nonzero (one bit a byte). */

#ifdef VEC_SHUFFLES

enum {
    PATCH_ROWS = VEC_BYTES / TILE_SIDE, /* of pixels, in one vector */
    FINE_SHIFT = RAMP_BITS - 24,
    FINE_SLACK = TILE_SIDE + PATCH_ROWS, /* a unit for each rounded term, and more */
};

/* One ramp, made ready for patches. */
typedef struct patch_ramp {
    vec offsets[4]; /* from the first pixel to each, in the order that lanes_top_bytes undoes */
    int64_t lowest; /* the least of them, less the slack */
} patch_ramp;

typedef struct sampler {
    const placement *shape;
    bool fits_patch;
    patch_ramp ramps[2];
} sampler;

/* False if the pixels of one vector can be too far apart. */
ALWAYS_INLINE bool prepare_ramp(patch_ramp *out, const ramp *r) {
    static const int32_t columns[] = {0, 1, 2, 3, 0, 1, 2, 3};
    static const int32_t rows[] = {0, 0, 0, 0, 2, 2, 2, 2};
    vec per_x = lanes_splat((int32_t)(r->per_x >> FINE_SHIFT));
    vec per_y = lanes_splat((int32_t)(r->per_y >> FINE_SHIFT));
    vec half_row = lanes_left(per_x, 2);
    out->offsets[0] =
        lanes_add(lanes_times(vec_load(columns), per_x), lanes_times(vec_load(rows), per_y));
    out->offsets[1] = lanes_add(out->offsets[0], half_row);
    out->offsets[2] = lanes_add(out->offsets[0], per_y);
    out->offsets[3] = lanes_add(out->offsets[2], half_row);

    int64_t across = r->per_x * (TILE_SIDE - 1);
    int64_t down = r->per_y * (PATCH_ROWS - 1);
    int64_t slack = (int64_t)FINE_SLACK << FINE_SHIFT;
    out->lowest = min_int64(across, 0) + min_int64(down, 0) - slack;
    return abs_int64(across) + abs_int64(down) + slack < (PATCH_SIDE - 1) * RAMP_ONE;
}

ALWAYS_INLINE void prepare_sampler(sampler *s, const placement *shape) {
    s->shape = shape;
    s->fits_patch = has_ramps(shape) && prepare_ramp(&s->ramps[0], &shape->as.ramps[0]) &&
                    prepare_ramp(&s->ramps[1], &shape->as.ramps[1]);
}

/* Each pixel's texel coordinate as a byte, given the first pixel's. Notes the highest low half. */
ALWAYS_INLINE vec patch_coordinates(const patch_ramp *r, int64_t first, vec *closest) {
    vec start = lanes_splat((int32_t)(first >> FINE_SHIFT));
    vec lanes[4];
    UNROLLED for (int i = 0; i < 4; i++) lanes[i] = lanes_add(start, r->offsets[i]);
    *closest = halves_max(
        *closest, halves_max(halves_max(lanes[0], lanes[1]), halves_max(lanes[2], lanes[3])));
    return lanes_top_bytes(lanes[0], lanes[1], lanes[2], lanes[3]);
}

/* The pixels of one vector, the first of which lands at (u, v). */
ALWAYS_INLINE uint64_t sample_patch(const sampler *s, int64_t u, int64_t v, vec *closest) {
    static const uint8_t bit_in_column[16] = {1, 2, 4, 8, 16, 32, 64, 128,
                                              1, 2, 4, 8, 16, 32, 64, 128};
    const hit_mask *mask = s->shape->mask;
    int64_t column = (u + s->ramps[0].lowest) >> (RAMP_BITS + 3);
    int64_t row = (v + s->ramps[1].lowest) >> RAMP_BITS;
    vec us = patch_coordinates(&s->ramps[0], u - column * 8 * RAMP_ONE, closest);
    vec vs = patch_coordinates(&s->ramps[1], v - row * RAMP_ONE, closest);

    /* A patch that misses the image is as clear as one in the padding. */
    column = min_int64(max_int64(column, -COLUMN_PADDING), (mask->width + 7) >> 3);
    row = min_int64(max_int64(row, -PATCH_SIDE), mask->height);
    const uint8_t *patch = mask->columns + column * mask->column_stride + row;
    vec texels = bytes_look_up(bytes_table(patch), vs);
    texels =
        bytes_choose(us, 3, bytes_look_up(bytes_table(patch + mask->column_stride), vs), texels);
    texels = bytes_choose(us, 4, bytes_look_up(bytes_table(patch + 2 * mask->column_stride), vs),
                          texels);
    return bytes_nonzero(vec_and(
        texels, bytes_look_up(bytes_table(bit_in_column), vec_and(us, lanes_splat(0x07070707)))));
}

ALWAYS_INLINE uint64_t sample_tile(const sampler *s, int x, int y) {
    if (!s->fits_patch) return hit__tile(s->shape, x, y);
    int64_t u = ramp_at(s->shape, 0, x, y);
    int64_t v = ramp_at(s->shape, 1, x, y);
    vec closest = vec_zero();
    uint64_t bits = 0;
    UNROLLED for (int j = 0; j < TILE_SIDE; j += PATCH_ROWS) bits |=
        sample_patch(s, u + j * s->shape->as.ramps[0].per_y, v + j * s->shape->as.ramps[1].per_y,
                     &closest)
        << j * TILE_SIDE;
    bool may_carry =
        lanes_above(lanes_left(closest, 16), (uint32_t)(UINT16_MAX - FINE_SLACK) << 16);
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
