/* The image moments of an overlap: its area, and the sums of its x and y, which give the centroid.
 * Pixels may be added in any order and in pieces of any shape, because the sums are exact integers
 * (at most 2^32 pixels, each within 2^29 of the origin). */

typedef struct moments {
    int64_t area, sum_x, sum_y;
    int left, top, right, bottom; /* inclusive */
} moments;

static inline moments moments_begin(void) {
    return (moments){.left = INT_MAX, .top = INT_MAX, .right = INT_MIN, .bottom = INT_MIN};
}

static inline void moments_include(moments *t, int left, int top, int right, int bottom) {
    t->left = min_int(t->left, left);
    t->top = min_int(t->top, top);
    t->right = max_int(t->right, right);
    t->bottom = max_int(t->bottom, bottom);
}

/* `area` pixels, whose coordinates measured from (x, y) add up to sum_x and sum_y. */
static inline void moments_add(moments *t, int x, int y, int64_t area, int64_t sum_x,
                               int64_t sum_y) {
    t->area += area;
    t->sum_x += area * x + sum_x;
    t->sum_y += area * y + sum_y;
}

static inline void moments_rect(moments *t, hit_rect r) {
    int64_t area = rect_area(r);
    moments_add(t, r.x, r.y, area, area * (r.w - 1) / 2, area * (r.h - 1) / 2);
    moments_include(t, r.x, r.y, r.x + r.w - 1, r.y + r.h - 1);
}

/* Adds the pixels of the 8 x 8 tile at (x, y). */
ALWAYS_INLINE void moments_tile(moments *t, int x, int y, uint64_t bits) {
    HIT_ASSERT(bits != 0);
    moments_add(t, x, y, count_bits(bits), sum_of_columns(bits), sum_of_rows(bits));
    uint64_t columns = bits | bits >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & 0xFF;
    moments_include(t, x + lowest_bit(columns), y + lowest_bit(bits) / 8, x + highest_bit(columns),
                    y + highest_bit(bits) / 8);
}

ALWAYS_INLINE hit_overlap moments_result(const moments *t) {
    if (t->area == 0) return (hit_overlap){0};
    /* Centres are at + 0.5. Doubling keeps that in integers, so only the division rounds. */
    double twice_area = (double)(2 * t->area);
    return (hit_overlap){t->area,
                         {t->left, t->top, t->right - t->left + 1, t->bottom - t->top + 1},
                         {(double)(2 * t->sum_x + t->area) / twice_area,
                          (double)(2 * t->sum_y + t->area) / twice_area}};
}

/* ---- The moments of one strip, a vector of rows at a time. Each word of the vector keeps its own
 * sums, and they are brought together once, at the end of the strip. */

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
    UNROLLED for (int i = 0; i < BAND_VECS; i++) {
        rows |= (uint64_t)words_nonzero(band[i]) << i * VEC_WORDS;
    }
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
