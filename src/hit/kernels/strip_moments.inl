/* Adding up the shared pixels of one strip, a vector of rows at a time. Each word of the vector
 * keeps its own sums, and they are brought together once, at the end of the strip. */

enum { BAND_VECS = BLOCK_SIDE / VEC_WORDS }; /* a band is one block high and one strip wide */

typedef struct strip_moments {
    vec area, sum_x, sum_y, columns;
    int top, bottom;
} strip_moments;

ALWAYS_INLINE strip_moments strip_moments_begin(void) {
    return (strip_moments){vec_zero(), vec_zero(), vec_zero(), vec_zero(), INT_MAX, INT_MIN};
}

/* The band's first row is row y of the strip, which is not negative. */
ALWAYS_INLINE void strip_moments_band(strip_moments *t, const vec band[BAND_VECS], int y) {
    static const uint64_t counting[] = {0, 1, 2, 3};
    uint64_t rows = 0;
    UNROLLED for (int i = 0; i < BAND_VECS; i++) rows |= (uint64_t)words_nonzero(band[i])
                                                         << i * VEC_WORDS;
    if (!rows) return;
    t->top = min_int(t->top, y + lowest_bit(rows));
    t->bottom = max_int(t->bottom, y + highest_bit(rows));

    vec ys = words_add(words_splat((uint64_t)y), vec_load(counting));
    UNROLLED for (int i = 0; i < BAND_VECS; i++) {
        vec count = words_count(band[i]);
        t->area = words_add(t->area, count);
        t->sum_x = words_add(t->sum_x, words_index_sum(band[i]));
        t->sum_y = words_add(t->sum_y, words_times(count, ys));
        t->columns = vec_or(t->columns, band[i]);
        ys = words_add(ys, words_splat(VEC_WORDS));
    }
}

/* Bit 0 of the strip's row 0 is pixel (x, y). */
ALWAYS_INLINE void strip_moments_end(const strip_moments *t, moments *total, int x, int y) {
    if (t->top > t->bottom) return;
    uint64_t columns = words_union(t->columns);
    moments_add(total, x, y, (int64_t)words_sum(t->area), (int64_t)words_sum(t->sum_x),
                (int64_t)words_sum(t->sum_y));
    moments_include(total, x + lowest_bit(columns), y + t->top, x + highest_bit(columns),
                    y + t->bottom);
}
