/* Overlap of translated sprites up to 64 x 64: the classic bitmask test. Each row is a single word,
 * so the overlap is one mask's rows ANDed with the other's, shifted by the distance between them.
 *
 * Loops run for fixed lengths, on into the zero rows that pad each mask. That changes no answer,
 * and costs less than a branch that the CPU would mispredict. */

/* Up to 32 x 32, with rows of 32 bits. The sprite that lies further right has its rows shifted. */
static bool narrow_overlaps(const placement *a, const placement *b, int dx, int dy) {
    const uint32_t *a_rows = a->mask->narrow_rows;
    const uint32_t *b_rows = b->mask->narrow_rows - dy;
    int b_shift = dx & ~(dx >> 31); /* max(dx, 0), with no branch */
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < NARROW_SIDE; i += VEC_LANES) shared =
        vec_or(shared, vec_and(lanes_left(vec_load(a_rows + i), b_shift - dx),
                               lanes_left(vec_load(b_rows + i), b_shift)));
    return vec_any(shared);
}

/* The rows of the sprite that lies further left, and of the other, from the first shared row. */
typedef struct small_pair {
    const uint64_t *left, *right;
    int shift, rows;
} small_pair;

ALWAYS_INLINE small_pair line_up(const placement *a, const placement *b, int dx, int dy) {
    int a_row = dy & ~(dy >> 31); /* max(dy, 0) */
    /* Chosen by index, because a branch on which is further left would often be mispredicted. */
    const uint64_t *rows[] = {a->mask->strips + a_row, b->mask->strips + (a_row - dy)};
    return (small_pair){rows[dx < 0], rows[dx >= 0], abs(dx),
                        min_int(a->bounds.h, dy + b->bounds.h) - a_row};
}

/* Shared pixels of a few rows, with the shared box's left edge as bit 0. */
ALWAYS_INLINE vec small_rows(small_pair p, int row) {
    return vec_and(words_right(vec_load(p.left + row), p.shift), vec_load(p.right + row));
}

ALWAYS_INLINE bool any_in_32_rows(small_pair p, int row) {
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < STRIP_PADDING; i += VEC_WORDS) shared =
        vec_or(shared, small_rows(p, row + i));
    return vec_any(shared);
}

static bool small_overlaps(const placement *a, const placement *b, int dx, int dy) {
    small_pair p = line_up(a, b, dx, dy);
    return any_in_32_rows(p, 0) || (p.rows > STRIP_PADDING && any_in_32_rows(p, STRIP_PADDING));
}

NEVER_INLINE hit_overlap small_moments(const placement *a, const placement *b, int dx, int dy) {
    small_pair p = line_up(a, b, dx, dy);
    strip_moments strip = strip_moments_begin();
    for (int row = 0; row < p.rows; row += BLOCK_SIDE) {
        vec band[BAND_VECS];
        UNROLLED for (int i = 0; i < BAND_VECS; i++) band[i] = small_rows(p, row + i * VEC_WORDS);
        strip_moments_band(&strip, band, row);
    }
    moments total = moments_begin();
    hit_rect box = shared_box(a, b);
    strip_moments_end(&strip, &total, box.x, box.y);
    return moments_result(&total);
}

static hit_overlap narrow_measure(const placement *a, const placement *b, int dx, int dy) {
    if (!narrow_overlaps(a, b, dx, dy)) return (hit_overlap){0};
    return small_moments(a, b, dx, dy);
}

static hit_overlap small_measure(const placement *a, const placement *b, int dx, int dy) {
    if (!small_overlaps(a, b, dx, dy)) return (hit_overlap){0};
    return small_moments(a, b, dx, dy);
}
