/* The coarse bitmasks that let large aligned sprites skip their empty parts: a mask's block maps
 * and its band ORs. internal/mask.h has their layout, and kernels/blocks.inl their use. */
#include "internal/mask.h"

static void set_bit(uint64_t *word, int bit, bool value) {
    *word = (*word & ~((uint64_t)1 << bit)) | (uint64_t)value << bit;
}

/* Updates the OR of band j of a strip, and the bits of its four blocks. */
static void summarise_band(bitmask *bits, int strip, int j) {
    const uint64_t *rows = strip_row(bits, strip * STRIP_WIDTH, j * BLOCK_SIDE);
    uint64_t any = 0;
    uint64_t all = UINT64_MAX;
    for (int i = 0; i < BLOCK_SIDE; i++) {
        any |= rows[i];
        all &= rows[i];
    }
    bits->band_ors[strip * bits->band_stride + j] = any;
    ptrdiff_t word = j / PAGE_BLOCKS * bits->page_stride + (ptrdiff_t)strip * BLOCKS_PER_STRIP;
    for (int i = 0; i < BLOCKS_PER_STRIP; i++, any >>= BLOCK_SIDE, all >>= BLOCK_SIDE) {
        set_bit(&bits->blocks.any[word + i], j % PAGE_BLOCKS, (uint16_t)any != 0);
        set_bit(&bits->blocks.all[word + i], j % PAGE_BLOCKS, (uint16_t)all == UINT16_MAX);
    }
}

/* Updates word i of the 2 x 2 maps, by combining each block with those to its right and above. The
 * blocks above a page's first row are in the page before. */
static void summarise_2x2(bitmask *bits, ptrdiff_t i) {
    const ptrdiff_t above = i - bits->page_stride;
    const uint64_t *any = bits->blocks.any;
    const uint64_t *all = bits->blocks.all;
    uint64_t pair = any[i] | any[i + 1];
    bits->blocks_2x2.any[i] = pair | funnel(any[above] | any[above + 1], pair, 63);
    pair = all[i] & all[i + 1];
    bits->blocks_2x2.all[i] = pair & funnel(all[above] & all[above + 1], pair, 63);
}

void hit__update_blocks(bitmask *bits, hit_rect texels) {
    const hit_ivec first = {texels.x / BLOCK_SIDE, texels.y / BLOCK_SIDE};
    const hit_ivec last = {(texels.x + texels.w - 1) / BLOCK_SIDE,
                           (texels.y + texels.h - 1) / BLOCK_SIDE};
    for (int strip = first.x / BLOCKS_PER_STRIP; strip <= last.x / BLOCKS_PER_STRIP; strip++)
        for (int j = first.y; j <= last.y; j++) summarise_band(bits, strip, j);
    /* Each page ends in spare words, so the last of one page serves as block -1 of the next. */
    for (int page = first.y / PAGE_BLOCKS; page <= (last.y + 1) / PAGE_BLOCKS; page++)
        for (int i = first.x - 1; i <= last.x; i++)
            summarise_2x2(bits, page * bits->page_stride + i);
}
