/* The coarse bitmasks that let translated sprites skip their empty parts: a mask's block maps and
 * its band ORs. internal/mask.h has their layout, and kernels/translated.inl their use. */
#include "internal/mask.h"

/* Sums up the four blocks that begin at row v of a strip. */
static void mark_blocks(hit_mask *mask, int strip, int v) {
    const uint64_t *rows = strip_row(mask, strip * STRIP_WIDTH, v);
    uint64_t any = 0;
    uint64_t all = UINT64_MAX;
    for (int i = 0; i < BLOCK_SIDE; i++) {
        any |= rows[i];
        all &= rows[i];
    }
    int j = v / BLOCK_SIDE;
    mask->band_ors[strip * mask->band_stride + j] = any;
    ptrdiff_t word = j / PAGE_BLOCKS * mask->page_stride + (ptrdiff_t)strip * BLOCKS_PER_STRIP;
    for (int i = 0; i < BLOCKS_PER_STRIP; i++, any >>= BLOCK_SIDE, all >>= BLOCK_SIDE) {
        mask->blocks.any[word + i] |= (uint64_t)((uint16_t)any != 0) << j % PAGE_BLOCKS;
        mask->blocks.all[word + i] |= (uint64_t)((uint16_t)all == UINT16_MAX) << j % PAGE_BLOCKS;
    }
}

void hit__build_blocks(hit_mask *mask) {
    for (int strip = 0; strip < strip_count(mask); strip++)
        for (int v = 0; v < mask->height; v += BLOCK_SIDE) mark_blocks(mask, strip, v);

    const ptrdiff_t page = mask->page_stride;
    const ptrdiff_t pages = (mask->height + BLOCK_SIDE - 1) / BLOCK_SIDE / PAGE_BLOCKS + 1;
    const uint64_t *any = mask->blocks.any;
    const uint64_t *all = mask->blocks.all;
    /* Each page ends in spare words, so the last of one page is block -1 of the next. */
    for (ptrdiff_t i = -1; i < pages * page - 1; i++) {
        uint64_t pair = any[i] | any[i + 1];
        mask->blocks_2x2.any[i] = pair | funnel(any[i - page] | any[i - page + 1], pair, 63);
        pair = all[i] & all[i + 1];
        mask->blocks_2x2.all[i] = pair & funnel(all[i - page] & all[i - page + 1], pair, 63);
    }
}
