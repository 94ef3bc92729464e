/* Overlap of a rectangle and an aligned sprite (translated, or flipped): which of the sprite's
 * texels lie in a box? The sprite's rows are read as in rows.inl, or as in blocks.inl if the box is
 * large. Instead of another sprite's rows, they are ANDed with the box's columns and rows. */

typedef struct boxed_sprite {
    const bitmask *bits;
    hit_rect box;    /* the texels that the rectangle lies over */
    hit_ivec corner; /* the pixel of texel (0, 0) */
} boxed_sprite;

ALWAYS_INLINE boxed_sprite box_in(const placement *sprite, hit_rect pixels) {
    const hit_ivec corner = {sprite->bounds.x, sprite->bounds.y};
    return (boxed_sprite){bitmask_of(sprite), moved_rect(pixels, opposite(corner)), corner};
}

/* Masks to AND with rows. Where a load begins in these decides how many rows it keeps. */
#define EIGHT_TIMES(word) word, word, word, word, word, word, word, word
#define FULL_16_ROWS EIGHT_TIMES(UINT64_MAX), EIGHT_TIMES(UINT64_MAX)
static const uint64_t full_then_empty[2 * ROWS_AT_ONCE] = {FULL_16_ROWS, FULL_16_ROWS};
static const uint64_t empty_then_full[2 * BLOCK_SIDE] = {[BLOCK_SIDE] = FULL_16_ROWS};
#undef FULL_16_ROWS
#undef EIGHT_TIMES

/* A mask of 32 words that keeps only the first `count` rows. */
ALWAYS_INLINE const uint64_t *keeping_rows(int count) {
    return &full_then_empty[at_least_zero(ROWS_AT_ONCE - count)];
}

/* ---- A sprite of up to 32 x 32 texels, whose rows are half a word each */

ALWAYS_INLINE bool any_in_narrow_sprite(boxed_sprite s) {
    const uint32_t *rows = s.bits->narrow_rows + s.box.y;
    const char *kept =
        (const char *)&full_then_empty[ROWS_AT_ONCE] - (size_t)s.box.h * sizeof *rows;
    const uint64_t columns = low_bits(s.box.w) << s.box.x;
    vec any = vec_zero();
    UNROLLED for (size_t i = 0; i < NARROW_SIDE; i += VEC_LANES) {
        any = vec_or(any, vec_and(vec_load(rows + i), vec_load(kept + i * sizeof *rows)));
    }
    return vec_any(vec_and(any, words_splat(columns << 32 | columns)));
}

/* ---- A box of up to 64 x 64 texels */

/* The OR of `count` rows of a strip, up to 32. */
ALWAYS_INLINE vec or_of_rows(const uint64_t *rows, int count) {
    const uint64_t *kept = keeping_rows(count);
    vec any = vec_zero();
    UNROLLED for (int i = 0; i < ROWS_AT_ONCE; i += VEC_WORDS) {
        any = vec_or(any, vec_and(vec_load(rows + i), vec_load(kept + i)));
    }
    return any;
}

/* Looks at 32 of the box's rows, from number `row`. `one_strip` says that the sprite has no second
 * strip. */
ALWAYS_INLINE bool any_in_32_rows(boxed_sprite s, int row, bool one_strip) {
    const int shift = s.box.x & (STRIP_WIDTH - 1);
    const uint64_t *left = strip_row(s.bits, s.box.x, s.box.y + row);
    const uint64_t *right = left + to_next_strip(s.bits, shift + s.box.w);
    vec any = words_right(or_of_rows(left, s.box.h - row), shift);
    if (!one_strip) any = vec_or(any, words_left(or_of_rows(right, s.box.h - row), 64 - shift));
    return vec_any(vec_and(any, words_splat(low_bits(s.box.w))));
}

ALWAYS_INLINE bool any_in_small_box(boxed_sprite s, bool one_strip) {
    return any_in_32_rows(s, 0, one_strip) ||
           (s.box.h > ROWS_AT_ONCE && any_in_32_rows(s, ROWS_AT_ONCE, one_strip));
}

/* ---- A box of any size, a band of 64 x 16 texels at a time */

/* The box's columns, in the strip that begins at u. */
ALWAYS_INLINE uint64_t columns_in(hit_rect box, int u) {
    return bits_between(box.x - u, box.x + box.w - u);
}

/* One bit for each band of the strip and page at (u, v): may it have a solid texel in the box? */
ALWAYS_INLINE uint64_t bands_in(boxed_sprite s, int u, int v) {
    const uint64_t *any = s.bits->blocks.any + block_word(s.bits, u, v);
    return (any[0] | any[1] | any[2] | any[3]) & bands_meeting(s.box, v);
}

/* The same for the bands that are all solid, and all in the box. */
ALWAYS_INLINE uint64_t whole_bands_in(boxed_sprite s, int u, int v) {
    if (columns_in(s.box, u) != UINT64_MAX) return 0;
    const uint64_t *all = s.bits->blocks.all + block_word(s.bits, u, v);
    return all[0] & all[1] & all[2] & all[3] &
           bits_between((s.box.y - v + BLOCK_SIDE - 1) >> 4, (s.box.y + s.box.h - v) >> 4);
}

/* The texels of the band at (u, v) that are in the box. */
ALWAYS_INLINE void read_band_in(boxed_sprite s, int u, int v, vec band[BAND_VECS]) {
    const uint64_t *rows = strip_row(s.bits, u, v);
    const uint64_t *from_top = empty_then_full + BLOCK_SIDE - at_least_zero(s.box.y - v);
    const uint64_t *to_bottom = keeping_rows(s.box.y + s.box.h - v);
    const vec columns = words_splat(columns_in(s.box, u));
    UNROLLED for (ptrdiff_t i = 0; i < BLOCK_SIDE; i += VEC_WORDS) {
        band[i / VEC_WORDS] = vec_and(vec_and(vec_load(rows + i), columns),
                                      vec_and(vec_load(from_top + i), vec_load(to_bottom + i)));
    }
}

ALWAYS_INLINE bool any_in_large_box(boxed_sprite s) {
    for (int v = s.box.y & -PAGE_ROWS; v < s.box.y + s.box.h; v += PAGE_ROWS) {
        for (int u = s.box.x & -STRIP_WIDTH; u < s.box.x + s.box.w; u += STRIP_WIDTH) {
            for (uint64_t bands = bands_in(s, u, v); bands; bands &= bands - 1) {
                vec band[BAND_VECS];
                read_band_in(s, u, v + lowest_bit(bands) * BLOCK_SIDE, band);
                if (band_has_any(band)) return true;
            }
        }
    }
    return false;
}

/* ---- Choosing a kernel */

NEVER_INLINE bool large_rect_overlaps(const placement *sprite, const placement *rect) {
    const boxed_sprite s = box_in(sprite, shared_box(sprite, rect));
    if (sprite->mask_size == MASK_SMALL) return any_in_small_box(s, true);
    return max_int(s.box.w, s.box.h) <= STRIP_WIDTH ? any_in_small_box(s, false)
                                                    : any_in_large_box(s);
}

/* Up to 32 x 32, a rectangle needs no clipping: what sticks out lies over the mask's padding. */
NEVER_INLINE bool small_rect_overlaps(const placement *sprite, const placement *rect) {
    return any_in_32_rows(box_in(sprite, rect->bounds), 0, false);
}

static inline bool rect_overlaps(const placement *sprite, const placement *rect) {
    if (sprite->mask_size == MASK_NARROW)
        return any_in_narrow_sprite(box_in(sprite, shared_box(sprite, rect)));
    return max_int(rect->bounds.w, rect->bounds.h) <= NARROW_SIDE
               ? small_rect_overlaps(sprite, rect)
               : large_rect_overlaps(sprite, rect);
}

/* `sprite` may be a rectangle too. */
static hit_overlap rect_measure(const placement *sprite, const placement *rect) {
    moments total = moments_begin();
    if (is_rect(sprite)) {
        moments_rect(&total, shared_box(sprite, rect));
        return moments_result(&total);
    }
    if (!rect_overlaps(sprite, rect)) return (hit_overlap){0};
    const boxed_sprite s = box_in(sprite, shared_box(sprite, rect));
    const bool by_maps = has_block_maps(s.bits);
    for (int v = s.box.y & -PAGE_ROWS; v < s.box.y + s.box.h; v += PAGE_ROWS) {
        for (int u = s.box.x & -STRIP_WIDTH; u < s.box.x + s.box.w; u += STRIP_WIDTH) {
            const uint64_t whole = by_maps ? whole_bands_in(s, u, v) : 0;
            if (whole) moments_whole_bands(&total, s.corner.x + u, s.corner.y + v, whole);

            strip_moments strip = strip_moments_begin();
            uint64_t bands = by_maps ? bands_in(s, u, v) & ~whole : bands_meeting(s.box, v);
            for (; bands; bands &= bands - 1) {
                vec band[BAND_VECS];
                const int row = v + lowest_bit(bands) * BLOCK_SIDE;
                read_band_in(s, u, row, band);
                strip_moments_band(&strip, band, row);
            }
            strip_moments_end(&strip, &total, s.corner.x + u, s.corner.y);
        }
    }
    return moments_result(&total);
}
