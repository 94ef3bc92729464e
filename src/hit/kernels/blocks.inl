/* Overlap of large aligned sprites (translated, or flipped). As in rows.inl, one bitmask's words
 * are ANDed with the other's, shifted; but a hierarchy of coarser bitmasks skips most of them.
 *
 * The unit of work is a band of `a`: 64 x 16 texels. Two coarse tests rule most bands out first:
 *
 * 1. A 16 x 16 block of `a` lies on at most 2 x 2 blocks of `b`, and can share a pixel only if both
 *    have a solid texel. The block maps hold one bit for each, and are ANDed just as texels are.
 * 2. The OR of a band's rows shows which of its columns have a solid texel. Bands can share a
 *    pixel only if their ORs share a bit. */

typedef struct block_pair {
    const bitmask *a, *b;
    int du, dv;   /* add to a texel of `a` for the texel of `b` at the same pixel */
    hit_rect box; /* the texels of `a` that `b` lies over */
} block_pair;

enum {
    PAGE_ROWS = PAGE_BLOCKS * BLOCK_SIDE,
    FEW_BANDS = 3, /* quicker to read than to rule out */
};

ALWAYS_INLINE block_pair pair_up(const placement *a, const placement *b, int dx, int dy) {
    hit_rect box = rect_intersection((hit_rect){0, 0, a->bounds.w, a->bounds.h},
                                     (hit_rect){dx, dy, b->bounds.w, b->bounds.h});
    return (block_pair){bitmask_of(a), bitmask_of(b), -dx, -dy, box};
}

/* Bits `begin` to `end` - 1, of those that a word has. */
ALWAYS_INLINE uint64_t bits_between(int begin, int end) {
    begin = at_least_zero(begin);
    end = min_int(end, 64);
    return begin < end ? low_bits(end - begin) << begin : 0;
}

/* One bit for each band of the page that begins at row v: does it have a row of the box? */
ALWAYS_INLINE uint64_t bands_meeting(hit_rect box, int v) {
    return bits_between((box.y - v) >> 4, (box.y + box.h - v + BLOCK_SIDE - 1) >> 4);
}

/* Which word of a block map has texel (u, v). */
ALWAYS_INLINE ptrdiff_t block_word(const bitmask *bits, int u, int v) {
    return (v >> 10) * bits->page_stride + (u >> 4);
}

/* The blocks that begin at texel (u, v) of `a`, ANDed with the 2 x 2 blocks of `b` under each. */
ALWAYS_INLINE vec shared_blocks(const block_pair *p, const uint64_t *blocks,
                                const uint64_t *blocks_2x2, int u, int v) {
    int block_row = ((v + p->dv) >> 4) + 1;
    blocks_2x2 += (block_row >> 6) * p->b->page_stride + ((u + p->du) >> 4);
    blocks += block_word(p->a, u, v);
    return vec_and(vec_load(blocks), load_shifted(blocks_2x2, p->b->page_stride, block_row & 63));
}

/* Keeps the bands whose OR meets that of either band of `b` that they lie on. */
ALWAYS_INLINE uint64_t filter_by_band_ors(const block_pair *p, int u, int v, uint64_t bands) {
    if (count_bits(bands) <= FEW_BANDS) return bands;
    const ptrdiff_t stride = p->b->band_stride;
    const ptrdiff_t a = (u >> 6) * p->a->band_stride + (v >> 4);
    const ptrdiff_t b = ((u + p->du) >> 6) * stride + ((v + p->dv) >> 4);
    uint64_t kept = 0;
    for (uint64_t rest = bands; rest;) {
        int first = lowest_bit(rest);
        uint64_t meet = 0;
        UNROLLED for (int i = 0; i < BAND_PADDING; i += VEC_WORDS) {
            const uint64_t *under = p->b->band_ors + (b + first + i);
            vec both = vec_or(load_shifted(under, stride, p->du & 63),
                              load_shifted(under + 1, stride, p->du & 63));
            meet |=
                (uint64_t)words_nonzero(vec_and(both, vec_load(p->a->band_ors + (a + first + i))))
                << i;
        }
        kept |= meet << first;
        rest &= ~low_bits(BAND_PADDING) << first;
    }
    return bands & kept;
}

/* One bit for each band of the strip and page at (u, v): may it hold a shared pixel? */
ALWAYS_INLINE uint64_t possible_bands(const block_pair *p, int u, int v) {
    vec bands = vec_zero();
    UNROLLED for (int i = 0; i < BLOCKS_PER_STRIP; i += VEC_WORDS) {
        bands = vec_or(
            bands, shared_blocks(p, p->a->blocks.any, p->b->blocks_2x2.any, u + i * BLOCK_SIDE, v));
    }
    return words_union(bands);
}

/* One bit for each band of the strip and page at (u, v): is every pixel sure to be shared? */
ALWAYS_INLINE uint64_t whole_bands(const block_pair *p, int u, int v) {
    vec bands = words_splat(UINT64_MAX);
    UNROLLED for (int i = 0; i < BLOCKS_PER_STRIP; i += VEC_WORDS) {
        bands = vec_and(
            bands, shared_blocks(p, p->a->blocks.all, p->b->blocks_2x2.all, u + i * BLOCK_SIDE, v));
    }
    return words_common(bands);
}

ALWAYS_INLINE void read_shared_band(const block_pair *p, int u, int v, vec band[BAND_VECS]) {
    const uint64_t *a = strip_row(p->a, u, v);
    const uint64_t *b = strip_row(p->b, u + p->du, v + p->dv);
    UNROLLED for (ptrdiff_t i = 0; i < BAND_VECS; i++) {
        band[i] = vec_and(vec_load(a + i * VEC_WORDS),
                          load_shifted(b + i * VEC_WORDS, p->b->strip_stride, p->du & 63));
    }
}

ALWAYS_INLINE bool band_has_any(const vec band[BAND_VECS]) {
    vec any = band[0];
    UNROLLED for (int i = 1; i < BAND_VECS; i++) { any = vec_or(any, band[i]); }
    return vec_any(any);
}

ALWAYS_INLINE bool first_band_overlaps(const block_pair *p, int u, int v, uint64_t bands) {
    vec band[BAND_VECS];
    read_shared_band(p, u, v + lowest_bit(bands) * BLOCK_SIDE, band);
    return band_has_any(band);
}

/* Drops bands from the top until the first has a shared pixel, or none is left. */
ALWAYS_INLINE uint64_t search_strip(const block_pair *p, int u, int v, bool by_maps) {
    uint64_t bands = by_maps ? possible_bands(p, u, v) : bands_meeting(p->box, v);
    /* The first band often settles it, so the band ORs are read only if it does not. */
    if (!bands || first_band_overlaps(p, u, v, bands)) return bands;
    bands &= bands - 1;
    if (by_maps) bands = filter_by_band_ors(p, u, v, bands);
    while (bands && !first_band_overlaps(p, u, v, bands)) bands &= bands - 1;
    return bands;
}

/* Finds a band of `a` that has a shared pixel, and writes its corner to *band. `by_maps` says that
 * both sprites have block maps; without them, every band that `b` lies over is read. */
ALWAYS_INLINE bool find_band(const block_pair *p, bool by_maps, hit_ivec *band) {
    for (int v = p->box.y & -PAGE_ROWS; v < p->box.y + p->box.h; v += PAGE_ROWS) {
        for (int u = p->box.x & -STRIP_WIDTH; u < p->box.x + p->box.w; u += STRIP_WIDTH) {
            uint64_t bands = search_strip(p, u, v, by_maps);
            if (!bands) continue;
            *band = (hit_ivec){u, v + lowest_bit(bands) * BLOCK_SIDE};
            return true;
        }
    }
    return false;
}

static bool blocks_overlap(const placement *a, const placement *b, int dx, int dy) {
    block_pair p = pair_up(a, b, dx, dy);
    hit_ivec unused;
    return find_band(&p, true, &unused);
}

/* Unlike the others here, this one takes sprites of any size. */
static bool blocks_find(const placement *a, const placement *b, hit_ivec *shared) {
    block_pair p = pair_up(a, b, b->bounds.x - a->bounds.x, b->bounds.y - a->bounds.y);
    hit_ivec at;
    const bool found = has_block_maps(p.a) && has_block_maps(p.b) ? find_band(&p, true, &at)
                                                                  : find_band(&p, false, &at);
    if (!found) return false;
    for (;; at.y++) {
        HIT_ASSERT(at.y < a->bounds.h);
        uint64_t row = word_at(p.a, at.x, at.y) & word_at(p.b, at.x + p.du, at.y + p.dv);
        if (!row) continue;
        *shared = (hit_ivec){a->bounds.x + at.x + lowest_bit(row), a->bounds.y + at.y};
        return true;
    }
}

/* Adds bands that are shared whole, in the strip and page whose corner is pixel (x, y). */
ALWAYS_INLINE void moments_whole_bands(moments *total, int x, int y, uint64_t bands) {
    const int64_t band_area = (int64_t)STRIP_WIDTH * BLOCK_SIDE;
    int64_t area = count_bits(bands) * band_area;
    int64_t band_sum = sum_of_indices(bands);
    moments_add(total, x, y, area, area * (STRIP_WIDTH - 1) / 2,
                area * (BLOCK_SIDE - 1) / 2 + band_sum * BLOCK_SIDE * band_area);
    moments_include(total, x, y + lowest_bit(bands) * BLOCK_SIDE, x + STRIP_WIDTH - 1,
                    y + (highest_bit(bands) + 1) * BLOCK_SIDE - 1);
}

static hit_overlap blocks_measure(const placement *a, const placement *b, int dx, int dy) {
    block_pair p = pair_up(a, b, dx, dy);
    moments total = moments_begin();
    for (int v = p.box.y & -PAGE_ROWS; v < p.box.y + p.box.h; v += PAGE_ROWS) {
        for (int u = p.box.x & -STRIP_WIDTH; u < p.box.x + p.box.w; u += STRIP_WIDTH) {
            uint64_t bands = possible_bands(&p, u, v);
            if (!bands) continue;
            uint64_t whole = whole_bands(&p, u, v);
            if (whole) moments_whole_bands(&total, a->bounds.x + u, a->bounds.y + v, whole);

            strip_moments strip = strip_moments_begin();
            for (bands = filter_by_band_ors(&p, u, v, bands & ~whole); bands; bands &= bands - 1) {
                vec band[BAND_VECS];
                int row = v + lowest_bit(bands) * BLOCK_SIDE;
                read_shared_band(&p, u, row, band);
                strip_moments_band(&strip, band, row);
            }
            strip_moments_end(&strip, &total, a->bounds.x + u, a->bounds.y);
        }
    }
    return moments_result(&total);
}
