/* A collision mask is a bitmask: one bit a texel, set if the texel is solid. It holds those bits in
 * several layouts, each suited to one kind of query, and has summaries (block maps, and a distance
 * field) that let queries skip whatever is far from an outline. All of it is in one allocation.
 * Zeros surround each layout, so a query may read a little past an edge without a test. */
#ifndef HIT_MASK_H
#define HIT_MASK_H

#include "numbers.h"

BEGIN_PRIVATE

#define MAX_MASK_SIDE 16384

enum {
    STRIP_WIDTH = 64,
    STRIP_PADDING = 32,        /* zero rows above and below each strip */
    NARROW_STRIP_PADDING = 16, /* the same in a narrow mask, which kernels overrun by only a band */
    NARROW_SIDE = 32,
    MEDIUM_WORDS = 1024, /* up to this many words of strips are read outright, without block maps */

    PATCH_SIDE = 16, /* of the texels that SIMD samples from; also the zero rows round a column */
    COLUMN_PADDING = 3, /* zero columns on either side */

    BLOCK_SIDE = 16,
    BLOCKS_PER_STRIP = STRIP_WIDTH / BLOCK_SIDE,
    PAGE_BLOCKS = 64,
    BAND_PADDING = 8, /* zero words between strips */

    FIELD_SHIFT = 1,
    FIELD_STEP = 1 << FIELD_SHIFT, /* texels from one node of the distance field to the next */
    FIELD_PIECE = 16,              /* rows are padded to a multiple of this, and one more */
    FIELD_FAR = 127,   /* the largest distance, and so the bits of a node that hold its distance */
    FIELD_SOLID = 128, /* the bit that says that a node is solid */
};

/* One bit for each block of 16 x 16 texels. Block (i, j) is bit j % 64 of word i in page j / 64, so
 * four neighbouring words describe 1,024 rows of one strip. */
typedef struct block_map {
    uint64_t *any; /* the block has a solid texel */
    uint64_t *all; /* it has nothing else */
} block_map;

/* What aligned sprites need: those that are only translated or flipped. */
typedef struct bitmask {
    /* Strips, 64 texels wide, a word a row. A vector holds several rows, for the same shift. */
    uint64_t *strips;
    ptrdiff_t strip_stride;
    uint32_t *narrow_rows; /* the same at half the width, up to 32 x 32 only */

    /* The rest is only for masks with a side over 64: see has_block_maps. */
    block_map blocks;
    /* Entry (i, j) sums up blocks i and i + 1 across, j - 1 and j down: the four that a block of
     * another sprite can lie on. */
    block_map blocks_2x2;
    ptrdiff_t page_stride;

    /* A band is 16 rows of a strip, and this is the OR of those rows. Laid out like the strips,
     * with a word for each band. */
    uint64_t *band_ors;
    ptrdiff_t band_stride;
} bitmask;

/* Which kernels suit a mask. */
typedef enum mask_size {
    MASK_LARGE,
    MASK_MEDIUM, /* at most MEDIUM_WORDS */
    MASK_SMALL,  /* at most 64 x 64 texels, so a row is one word */
    MASK_NARROW, /* at most 32 x 32, so a row fits a narrow word of 32 bits */
} mask_size;

struct hit_mask {
    const struct hit_simd *simd; /* the back end that suits this CPU */
    int width, height;
    mask_size size;
    hit_rect solid_box; /* round every solid texel; painting may leave it loose */
    bitmask bits[2];    /* as drawn, and flipped from side to side */

    /* Columns, 8 texels wide, a byte a row. Three loads fetch any patch of 16 x 16 texels, which
     * suits rotated sprites. */
    uint8_t *columns;
    ptrdiff_t column_stride;
    hit_rect patches; /* the columns and rows where a patch may begin; any other is all clear */

    /* The distance field: see mask_field.c. Nodes run from (0, 0) to `field_last`. */
    uint8_t *field;
    ptrdiff_t field_stride;
    hit_ivec field_last;
};

/* hit_mask_create for a given SIMD back end, so that tests can try each. */
hit_status hit__mask_create_on(const struct hit_simd *simd, hit_mask **out,
                               const hit_mask_desc *desc);

/* The strips of bits[0] are the original. After a box of their texels has changed, the first of
 * these brings all the rest of the mask up to date, with the help of the others. */
void hit__update_mask(hit_mask *mask, hit_rect texels);
void hit__update_blocks(bitmask *bits, hit_rect texels);
void hit__update_field(hit_mask *mask, hit_rect texels);

static inline int strip_count(const hit_mask *mask) {
    return (mask->width + STRIP_WIDTH - 1) / STRIP_WIDTH;
}

/* Up to 64 x 64, a mask has too few bands for a summary of them to be worth its memory. */
static inline bool has_block_maps(const bitmask *bits) { return bits->blocks.any != NULL; }

/* Row v of the strip that holds texel u. One strip beyond either side may be read. */
static inline uint64_t *strip_row(const bitmask *bits, int u, int v) {
    return bits->strips + (u >> 6) * bits->strip_stride + v;
}

/* For a texel in the image or its padding. */
static inline bool bit_at(const bitmask *bits, int u, int v) {
    return *strip_row(bits, u, v) >> (u & 63) & 1;
}

/* The 64 texels from (u, v) rightward, the first lowest. They may begin in the padding. */
static inline uint64_t word_at(const bitmask *bits, int u, int v) {
    const uint64_t *row = strip_row(bits, u, v);
    return funnel(row[0], row[bits->strip_stride], u & 63);
}

static inline bool mask_has(const hit_mask *mask, int u, int v) {
    return rect_holds((hit_rect){0, 0, mask->width, mask->height}, u, v);
}

/* For any texel, without a branch: one outside the image is clamped into the padding. */
static inline bool mask_solid(const hit_mask *mask, int u, int v) {
    return bit_at(&mask->bits[0], (int)min_unsigned((unsigned)u, (unsigned)mask->width),
                  (int)min_unsigned((unsigned)v, (unsigned)mask->height));
}

/* The 8 x 8 texels from (u, v): texel (u + i, v + j) is bit 8j + i. They may lie in the padding. */
static inline uint64_t mask_tile(const hit_mask *mask, int u, int v) {
    const uint8_t *column = mask->columns + (u >> 3) * mask->column_stride + v;
    const uint64_t from_first = EVERY_BYTE * (0xFFU >> (u & 7));
    return (load_bytes(column) >> (u & 7) & from_first) |
           (load_bytes(column + mask->column_stride) << (8 - (u & 7)) & ~from_first);
}

END_PRIVATE

#endif
