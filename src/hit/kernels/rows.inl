/* Overlap of aligned sprites (translated, or flipped), when one is small: the classic bitmask test.
 * A row of 64 texels is one word, so the overlap is one mask's rows ANDed with the other's, shifted
 * by the distance between them. A vector holds several rows.
 *
 * Loops run for fixed lengths, on into the zero rows that pad each mask. That changes no answer,
 * and costs less than a branch that the CPU would mispredict. For the same reason, max(n, 0) is
 * written with a shift, and one of two sprites is chosen by an index. */

enum { ROWS_AT_ONCE = STRIP_PADDING }; /* 32: as far as a loop may run past the last row */

ALWAYS_INLINE int at_least_zero(int n) { return n & ~(n >> 31); }

/* Both are at most 32 x 32, with rows of 32 bits. The one further right has its rows shifted. */
static bool narrow_overlaps(const placement *a, const placement *b, int dx, int dy) {
    const uint32_t *a_rows = bitmask_of(a)->narrow_rows;
    const uint32_t *b_rows = bitmask_of(b)->narrow_rows - dy;
    const int b_shift = at_least_zero(dx);
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < NARROW_SIDE; i += VEC_LANES) {
        shared = vec_or(shared, vec_and(lanes_left(vec_load(a_rows + i), b_shift - dx),
                                        lanes_left(vec_load(b_rows + i), b_shift)));
    }
    return vec_any(shared);
}

/* The shared box begins at column 0 of the sprite that is further right. So that one's words serve
 * as they are, and the other's are shifted to match. Both pointers are to the first shared row. */
typedef struct row_pair {
    const uint64_t *left, *right;
    ptrdiff_t left_stride, right_stride; /* to the next strip */
    int shift, width, height;
} row_pair;

ALWAYS_INLINE row_pair line_up(const placement *a, const placement *b, int dx, int dy) {
    const bitmask *bits[] = {bitmask_of(a), bitmask_of(b)};
    const int tops[] = {at_least_zero(dy), at_least_zero(-dy)};
    const int left = dx < 0;
    return (row_pair){strip_row(bits[left], abs(dx), tops[left]),
                      strip_row(bits[!left], 0, tops[!left]),
                      bits[left]->strip_stride,
                      bits[!left]->strip_stride,
                      abs(dx) % STRIP_WIDTH,
                      min_int(a->bounds.w, dx + b->bounds.w) - at_least_zero(dx),
                      min_int(a->bounds.h, dy + b->bounds.h) - tops[0]};
}

/* A funnel shift, for each word of a vector: 64 bits that straddle two neighbouring strips. */
ALWAYS_INLINE vec load_shifted(const uint64_t *low, ptrdiff_t to_high, int shift) {
    return vec_or(words_right(vec_load(low), shift),
                  words_left(vec_load(low + to_high), 64 - shift));
}

/* The shared pixels of a few rows. `one_strip` says that the left sprite has no second strip. */
ALWAYS_INLINE vec shared_rows(row_pair p, int row, bool one_strip) {
    return vec_and(vec_load(p.right + row),
                   one_strip ? words_right(vec_load(p.left + row), p.shift)
                             : load_shifted(p.left + row, p.left_stride, p.shift));
}

/* The same for 32 rows, all ORed together. */
ALWAYS_INLINE vec shared_32_rows(row_pair p, int row, bool one_strip) {
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < ROWS_AT_ONCE; i += VEC_WORDS) {
        shared = vec_or(shared, shared_rows(p, row + i, one_strip));
    }
    return shared;
}

/* The offset to the next strip; or 0, to save a cache miss, if no column before `end` is in it. */
ALWAYS_INLINE ptrdiff_t to_next_strip(const bitmask *bits, int end) {
    return bits->strip_stride & -(ptrdiff_t)(end > STRIP_WIDTH);
}

/* `b` is at most 32 x 32. Its rows serve as they are, and a's are shifted under them. */
static inline bool box_narrow_overlaps(const placement *a, const placement *b, int dx, int dy) {
    const bitmask *under = bitmask_of(a);
    const int shift = dx & (STRIP_WIDTH - 1);
    const row_pair p = {.left = strip_row(under, dx, dy),
                        .right = bitmask_of(b)->strips,
                        .left_stride = to_next_strip(under, shift + NARROW_SIDE),
                        .shift = shift};
    return vec_any(shared_32_rows(p, 0, false));
}

/* The same, when `a` is the narrow one. */
static bool narrow_box_overlaps(const placement *a, const placement *b, int dx, int dy) {
    return box_narrow_overlaps(b, a, -dx, -dy);
}

/* Both are at most 64 x 64. */
static bool small_overlaps(const placement *a, const placement *b, int dx, int dy) {
    const row_pair p = line_up(a, b, dx, dy);
    return vec_any(shared_32_rows(p, 0, true)) ||
           (p.height > ROWS_AT_ONCE && vec_any(shared_32_rows(p, ROWS_AT_ONCE, true)));
}

ALWAYS_INLINE void next_strip(row_pair *p) {
    p->left += p->left_stride;
    p->right += p->right_stride;
    p->width -= STRIP_WIDTH;
}

/* Any sizes, though large pairs are quicker by blocks.inl. */
static bool box_overlaps(const placement *a, const placement *b, int dx, int dy) {
    for (row_pair p = line_up(a, b, dx, dy); p.width > 0; next_strip(&p))
        for (int row = 0; row < p.height; row += ROWS_AT_ONCE)
            if (vec_any(shared_32_rows(p, row, false))) return true;
    return false;
}

static hit_overlap box_measure(const placement *a, const placement *b, int dx, int dy) {
    const hit_rect box = shared_box(a, b);
    moments total = moments_begin();
    for (row_pair p = line_up(a, b, dx, dy); p.width > 0; next_strip(&p)) {
        strip_moments strip = strip_moments_begin();
        for (int row = 0; row < p.height; row += BLOCK_SIDE) {
            vec band[BAND_VECS];
            UNROLLED for (int i = 0; i < BAND_VECS; i++) {
                band[i] = shared_rows(p, row + i * VEC_WORDS, false);
            }
            strip_moments_band(&strip, band, row);
        }
        strip_moments_end(&strip, &total, box.x + box.w - p.width, box.y);
    }
    return moments_result(&total);
}
