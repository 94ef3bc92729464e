/* Editing a mask, for destructible terrain: rasterise the brush into the mask's strips, and then
 * bring its other layouts and its summaries up to date round the texels that changed. */
#include "internal/overlap.h"

/* Paints `area`, which is within one strip. Returns a box round the texels that changed. */
static hit_rect paint_rows(hit_mask *mask, const placement *brush, bool solid, hit_rect area) {
    uint64_t covered[MOST_ROWS];
    hit__rows(brush, area, covered);
    uint64_t *rows = strip_row(&mask->bits[0], area.x, area.y);
    uint64_t changed = 0;
    for (int j = 0; j < area.h; j++) {
        const uint64_t flips = covered[j] << area.x % STRIP_WIDTH & (solid ? ~rows[j] : rows[j]);
        rows[j] ^= flips;
        changed |= flips;
    }
    if (!changed) return (hit_rect){0, 0, 0, 0};
    return (hit_rect){(area.x & -STRIP_WIDTH) + lowest_bit(changed), area.y,
                      highest_bit(changed) - lowest_bit(changed) + 1, area.h};
}

hit_status hit_mask_paint(hit_mask *mask, const hit_shape *brush, bool solid) {
    if (!mask || !brush || brush->private_.mask == mask) return HIT_INVALID;
    const hit_rect box =
        rect_intersection(brush->private_.bounds, (hit_rect){0, 0, mask->width, mask->height});
    if (rect_is_empty(box)) return HIT_OK;

    hit_rect changed = {0, 0, 0, 0};
    for (int u = box.x & -STRIP_WIDTH; u < box.x + box.w; u += STRIP_WIDTH) {
        for (int v = box.y; v < box.y + box.h; v += MOST_ROWS) {
            const hit_rect area = rect_intersection(box, (hit_rect){u, v, STRIP_WIDTH, MOST_ROWS});
            changed = rect_union(changed, paint_rows(mask, &brush->private_, solid, area));
        }
    }
    if (!rect_is_empty(changed)) hit__update_mask(mask, changed);
    return HIT_OK;
}
