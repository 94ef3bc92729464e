/* Editing a mask, for destructible terrain: rasterise the brush into the mask's strips, and then
 * bring its other layouts and its summaries up to date round the texels that changed. */
#include "internal/overlap.h"

/* An update also works on about this many texels round those that changed. */
enum { UPDATE_MARGIN = 256 };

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

/* Roughly what it costs to bring a mask up to date after this box has changed. */
static int64_t update_cost(hit_rect changed) {
    return (int64_t)(changed.w + UPDATE_MARGIN) * (changed.h + UPDATE_MARGIN);
}

/* Paints a box by halves, skipping any that the brush misses. Returns a box round the texels that
 * have changed and still need hit__update_mask. The changes in two halves share one update if that
 * is cheaper, as for a disc; a diagonal line gets one for each short piece. Updates may come in any
 * order, since each repairs all that its own texels can affect. */
static hit_rect paint_box(hit_mask *mask, const placement *brush, bool solid, hit_rect box) {
    if (hit__classify_rect(brush, box) == COVERS_NONE) return (hit_rect){0, 0, 0, 0};
    const int first_strip = box.x / STRIP_WIDTH, last_strip = (box.x + box.w - 1) / STRIP_WIDTH;
    hit_rect first = box, second = box;
    if (last_strip > first_strip && (box.w >= box.h || box.h <= MOST_ROWS)) {
        second.x = (first_strip + last_strip + 1) / 2 * STRIP_WIDTH;
        first.w = second.x - box.x;
        second.w -= first.w;
    } else if (box.h > MOST_ROWS) {
        first.h /= 2;
        second.y += first.h;
        second.h -= first.h;
    } else {
        return paint_rows(mask, brush, solid, box);
    }
    first = paint_box(mask, brush, solid, first);
    second = paint_box(mask, brush, solid, second);
    const hit_rect both = rect_union(first, second);
    if (update_cost(both) <= update_cost(first) + update_cost(second)) return both;
    hit__update_mask(mask, first);
    return second;
}

hit_status hit_mask_paint(hit_mask *mask, const hit_shape *brush, bool solid) {
    if (!mask || !brush || brush->private_.mask == mask) return HIT_INVALID;
    const hit_rect box =
        rect_intersection(brush->private_.bounds, (hit_rect){0, 0, mask->width, mask->height});
    if (rect_is_empty(box)) return HIT_OK;
    const hit_rect changed = paint_box(mask, &brush->private_, solid, box);
    if (!rect_is_empty(changed)) hit__update_mask(mask, changed);
    return HIT_OK;
}
