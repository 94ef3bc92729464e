/* Sprites that are only moved. Their texels are pixels, so the overlap is one mask's words ANDed
 * with the other's, shifted. Loops run for fixed lengths, on into the zero padding, which changes
 * no answer and costs less than a branch that the CPU cannot predict. */
#include "strip_tally.h"

/* ---- Up to 64 x 64: each row is a single word. */

typedef struct small_pair {
    const hit_mask *left, *right;
    int left_row, right_row; /* where the shared rows begin in each */
    int shift;               /* how far `right` is to the right */
    hit_rect box;
} small_pair;

ALWAYS_INLINE small_pair line_up(const placement *a, const placement *b) {
    /* Indexing, because the order is as unpredictable as a coin. */
    const placement *pair[] = {a, b};
    bool swap = a->bounds.x > b->bounds.x;
    const placement *left = pair[swap];
    const placement *right = pair[!swap];
    hit_rect box = shared_box(a, b);
    return (small_pair){left->mask,
                        right->mask,
                        box.y - left->bounds.y,
                        box.y - right->bounds.y,
                        right->bounds.x - left->bounds.x,
                        box};
}

static bool narrow_overlaps(const placement *a, const placement *b) {
    small_pair p = line_up(a, b);
    const uint32_t *left = p.left->narrow_rows + p.left_row;
    const uint32_t *right = p.right->narrow_rows + p.right_row;
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < NARROW_SIDE; i += VEC_LANES) shared =
        vec_or(shared, vec_and(vec_load(left + i), lanes_left(vec_load(right + i), p.shift)));
    return vec_any(shared);
}

/* Shared pixels of the rows from `row` down, with the box's left edge as bit 0. */
ALWAYS_INLINE vec small_rows(const small_pair *p, int row) {
    return vec_and(words_right(vec_load(p->left->strips + p->left_row + row), p->shift),
                   vec_load(p->right->strips + p->right_row + row));
}

ALWAYS_INLINE vec small_half(const small_pair *p, int row) {
    vec shared = vec_zero();
    UNROLLED for (int i = 0; i < STRIP_PADDING; i += VEC_WORDS) shared =
        vec_or(shared, small_rows(p, row + i));
    return shared;
}

/* The first 32 rows and the last 32, which may be the same ones. */
static bool small_overlaps(const placement *a, const placement *b) {
    small_pair p = line_up(a, b);
    return vec_any(vec_or(small_half(&p, 0), small_half(&p, max_int(p.box.h - STRIP_PADDING, 0))));
}

NEVER_INLINE hit_overlap small_tally(const placement *a, const placement *b) {
    small_pair p = line_up(a, b);
    strip_tally strip = strip_tally_begin();
    for (int row = 0; row < p.box.h; row += BLOCK_SIDE) {
        vec band[BAND_VECS];
        UNROLLED for (int i = 0; i < BAND_VECS; i++) band[i] = small_rows(&p, row + i * VEC_WORDS);
        strip_tally_band(&strip, band, row);
    }
    tally total = tally_begin();
    strip_tally_end(&strip, &total, p.box.x, p.box.y);
    return tally_result(&total);
}

static hit_overlap narrow_measure(const placement *a, const placement *b) {
    return narrow_overlaps(a, b) ? small_tally(a, b) : (hit_overlap){0};
}

static hit_overlap small_measure(const placement *a, const placement *b) {
    return small_overlaps(a, b) ? small_tally(a, b) : (hit_overlap){0};
}

/* ---- Any size. A block of `a` lies on one quad of `b`, and can share a pixel only if both have a
 * solid texel. So the block maps, ANDed just as texels are, tell which bands are worth reading. */

typedef struct moved_pair {
    const hit_mask *a, *b;
    int du, dv;   /* add to a texel of `a` for the texel of `b` at the same pixel */
    hit_rect box; /* the texels of `a` that `b` lies over */
} moved_pair;

enum { PAGE_ROWS = PAGE_BLOCKS * BLOCK_SIDE };

ALWAYS_INLINE moved_pair pair_up(const placement *a, const placement *b) {
    hit_rect box = shared_box(a, b);
    return (moved_pair){a->mask,
                        b->mask,
                        a->bounds.x - b->bounds.x,
                        a->bounds.y - b->bounds.y,
                        {box.x - a->bounds.x, box.y - a->bounds.y, box.w, box.h}};
}

/* `funnel`, for each word of a vector. */
ALWAYS_INLINE vec load_shifted(const uint64_t *low, ptrdiff_t to_high, int shift) {
    return vec_or(words_right(vec_load(low), shift),
                  words_left(vec_load(low + to_high), 64 - shift));
}

/* The blocks that begin at texel (u, v) of `a`, ANDed with the quads under them. */
ALWAYS_INLINE vec blocks_on_quads(const moved_pair *p, const uint64_t *blocks,
                                  const uint64_t *quads, int u, int v) {
    int quad_row = ((v + p->dv) >> 4) + 1;
    quads += (quad_row >> 6) * p->b->page_stride + ((u + p->du) >> 4);
    blocks += (v >> 10) * p->a->page_stride + (u >> 4);
    return vec_and(vec_load(blocks), load_shifted(quads, p->b->page_stride, quad_row & 63));
}

/* One bit for each band of the strip and page at (u, v): may it hold a shared pixel? */
ALWAYS_INLINE uint64_t possible_bands(const moved_pair *p, int u, int v) {
    vec bands = vec_zero();
    UNROLLED for (int i = 0; i < BLOCKS_PER_STRIP; i += VEC_WORDS) bands =
        vec_or(bands, blocks_on_quads(p, p->a->blocks.any, p->b->quads.any, u + i * BLOCK_SIDE, v));
    return words_union(bands);
}

/* Likewise: is it sure to be shared whole? */
ALWAYS_INLINE uint64_t whole_bands(const moved_pair *p, int u, int v) {
    vec bands = words_splat(UINT64_MAX);
    UNROLLED for (int i = 0; i < BLOCKS_PER_STRIP; i += VEC_WORDS) bands = vec_and(
        bands, blocks_on_quads(p, p->a->blocks.all, p->b->quads.all, u + i * BLOCK_SIDE, v));
    return words_common(bands);
}

ALWAYS_INLINE void read_shared_band(const moved_pair *p, int u, int v, vec band[BAND_VECS]) {
    const uint64_t *a = strip_row(p->a, u, v);
    const uint64_t *b = strip_row(p->b, u + p->du, v + p->dv);
    UNROLLED for (ptrdiff_t i = 0; i < BAND_VECS; i++) band[i] =
        vec_and(vec_load(a + i * VEC_WORDS),
                load_shifted(b + i * VEC_WORDS, p->b->strip_stride, p->du & 63));
}

static bool moved_overlaps(const placement *a, const placement *b) {
    moved_pair p = pair_up(a, b);
    for (int v = p.box.y & -PAGE_ROWS; v < p.box.y + p.box.h; v += PAGE_ROWS) {
        for (int u = p.box.x & -STRIP_WIDTH; u < p.box.x + p.box.w; u += STRIP_WIDTH) {
            for (uint64_t bands = possible_bands(&p, u, v); bands; bands &= bands - 1) {
                vec band[BAND_VECS];
                read_shared_band(&p, u, v + lowest_bit(bands) * BLOCK_SIDE, band);
                UNROLLED for (int i = 1; i < BAND_VECS; i++) band[0] = vec_or(band[0], band[i]);
                if (vec_any(band[0])) return true;
            }
        }
    }
    return false;
}

/* Bands that are shared whole, in the strip and page whose corner is pixel (x, y). */
ALWAYS_INLINE void tally_whole_bands(tally *total, int x, int y, uint64_t bands) {
    const int64_t band_area = (int64_t)STRIP_WIDTH * BLOCK_SIDE;
    int64_t area = count_bits(bands) * band_area;
    int64_t band_sum = sum_of_indices(bands);
    tally_add(total, x, y, area, area * (STRIP_WIDTH - 1) / 2,
              area * (BLOCK_SIDE - 1) / 2 + band_sum * BLOCK_SIDE * band_area);
    tally_include(total, x, y + lowest_bit(bands) * BLOCK_SIDE, x + STRIP_WIDTH - 1,
                  y + (highest_bit(bands) + 1) * BLOCK_SIDE - 1);
}

static hit_overlap moved_measure(const placement *a, const placement *b) {
    moved_pair p = pair_up(a, b);
    tally total = tally_begin();
    for (int v = p.box.y & -PAGE_ROWS; v < p.box.y + p.box.h; v += PAGE_ROWS) {
        for (int u = p.box.x & -STRIP_WIDTH; u < p.box.x + p.box.w; u += STRIP_WIDTH) {
            uint64_t bands = possible_bands(&p, u, v);
            if (!bands) continue;
            uint64_t whole = whole_bands(&p, u, v);
            if (whole) tally_whole_bands(&total, a->bounds.x + u, a->bounds.y + v, whole);

            strip_tally strip = strip_tally_begin();
            for (bands &= ~whole; bands; bands &= bands - 1) {
                vec band[BAND_VECS];
                int row = v + lowest_bit(bands) * BLOCK_SIDE;
                read_shared_band(&p, u, row, band);
                strip_tally_band(&strip, band, row);
            }
            strip_tally_end(&strip, &total, a->bounds.x + u, a->bounds.y);
        }
    }
    return tally_result(&total);
}
