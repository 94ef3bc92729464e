/* Bringing a mask up to date with its strips, within a box of texels: when it is made, and after
 * it is painted. */
#include "internal/mask.h"

static void copy_to_columns(hit_mask *mask, hit_rect texels) {
    const int end = texels.y + texels.h;
    for (int u = texels.x & -8; u < texels.x + texels.w; u += 8) {
        const uint64_t *restrict rows = strip_row(&mask->bits[0], u, 0);
        uint8_t *restrict column = mask->columns + u / 8 * mask->column_stride;
        for (int v = texels.y; v < end; v++) column[v] = (uint8_t)(rows[v] >> (u & 63));
    }
}

/* Updates a box of the mirrored bitmask, given in that bitmask's own coordinates. */
static void copy_flipped(hit_mask *mask, hit_rect flipped) {
    const bitmask drawn = mask->bits[0];
    for (int u = flipped.x & -STRIP_WIDTH; u < flipped.x + flipped.w; u += STRIP_WIDTH) {
        uint64_t *rows = strip_row(&mask->bits[1], u, 0);
        const int from = mask->width - STRIP_WIDTH - u;
        for (int v = flipped.y; v < flipped.y + flipped.h; v++)
            rows[v] = reverse_bits(word_at(&drawn, from, v));
    }
}

static void update_bitmask(bitmask *bits, hit_rect texels) {
    for (int v = texels.y; bits->narrow_rows && v < texels.y + texels.h; v++)
        bits->narrow_rows[v] = (uint32_t)bits->strips[v];
    if (has_block_maps(bits)) hit__update_blocks(bits, texels);
}

static void grow_solid_box(hit_mask *mask, hit_rect texels) {
    for (int u = texels.x & -STRIP_WIDTH; u < texels.x + texels.w; u += STRIP_WIDTH) {
        const uint64_t *rows = strip_row(&mask->bits[0], u, 0);
        int top = texels.y;
        int end = texels.y + texels.h;
        uint64_t columns = 0;
        for (int v = top; v < end; v++) columns |= rows[v];
        if (!columns) continue;
        while (!rows[top]) top++;
        while (!rows[end - 1]) end--;
        const hit_rect solid = {u + lowest_bit(columns), top,
                                highest_bit(columns) - lowest_bit(columns) + 1, end - top};
        mask->solid_box = rect_union(mask->solid_box, solid);
    }
}

void hit__update_mask(hit_mask *mask, hit_rect texels) {
    HIT_ASSERT(mask_has(mask, texels.x, texels.y) &&
               mask_has(mask, texels.x + texels.w - 1, texels.y + texels.h - 1));
    const hit_rect flipped = {mask->width - texels.x - texels.w, texels.y, texels.w, texels.h};
    copy_to_columns(mask, texels);
    copy_flipped(mask, flipped);
    update_bitmask(&mask->bits[0], texels);
    update_bitmask(&mask->bits[1], flipped);
    grow_solid_box(mask, texels);
    hit__update_field(mask, texels);
}
