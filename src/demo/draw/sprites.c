#include "sprites.h"

#include "guides.h"
#include "scan.h"

#include <string.h>

/* Most texels are opaque or clear, and need no blending. */
static void lay_over(colour *restrict row, const colour *restrict colours, int count) {
    int partial = 0;
    for (int i = 0; i < count; i++) {
        row[i] = colours[i] >= OPAQUE ? unreserved(colours[i]) : row[i];
        partial |= (alpha_of(colours[i]) + 1) & 0xFE;
    }
    for (int i = 0; partial && i < count; i++)
        if ((alpha_of(colours[i]) + 1) & 0xFE) row[i] = unreserved(blend(row[i], colours[i]));
}

/* One sprite's hatching must not hide the other's solid pixels. */
static void lay_over_as_mask(const canvas *c, hit_ivec first, const colour *colours, int count,
                             const sprite *s, colour solid) {
    colour *row = image_row(c->target, first.y) + first.x;
    for (int i = 0; i < count; i++) {
        if (alpha_of(colours[i]) > s->alpha_above)
            row[i] = solid;
        else if (alpha_of(colours[i]) > 0 && row[i] != sprite_colour(SPRITE_A))
            row[i] = blend(row[i], hatching(first.x + i, first.y, c->density));
    }
}

/* A game would paint the spans from hit_overlap_spans. Those cover the whole overlap, which can be
 * far larger than the window, so this compares the texels that have just been drawn instead. */
static int mark_overlap(colour *restrict row, colour colours[SPRITES][BAND_WIDTH], int count,
                        int alpha_above) {
    const colour least = (colour)(alpha_above + 1) << 24;
    int marked = 0;
    for (int i = 0; i < count; i++) {
        int both = (colours[SPRITE_A][i] >= least) & (colours[SPRITE_B][i] >= least);
        row[i] = both ? OVERLAP_CYAN : row[i];
        marked += both;
    }
    return marked;
}

int64_t draw_sprites(const canvas *c, const scene *s, box area) {
    const pixel_range all = pixels_under(c, area);
    int64_t marked = 0;
    for (int left = all.left; left < all.right; left += BAND_WIDTH) {
        const int count = all.right - left < BAND_WIDTH ? all.right - left : BAND_WIDTH;
        scan scans[SPRITES];
        for (int i = 0; i < SPRITES; i++)
            begin_scan(&scans[i], &s->sprites[i], &s->view, c->density, left, count);

        for (int y = all.top; y < all.bottom; y++) {
            colour *row = image_row(c->target, y) + left;
            colour colours[SPRITES][BAND_WIDTH];
            int present = 0;
            for (int i = 0; i < SPRITES; i++) {
                if (!scan_row(&scans[i], y, colours[i])) continue;
                present++;
                if (s->on[SHOW_MASK])
                    lay_over_as_mask(c, (hit_ivec){left, y}, colours[i], count, &s->sprites[i],
                                     sprite_colour(i));
                else
                    lay_over(row, colours[i], count);
            }
            if (present == SPRITES)
                marked += mark_overlap(row, colours, count, s->sprites[SPRITE_A].alpha_above);
        }
    }
    return marked;
}

/* Edge detection: a device pixel is on the outline if it differs from the one above or left. */
void draw_ghost(const canvas *c, const scene *s, int index, hit_ivec move) {
    const sprite *sp = &s->sprites[index];
    const int alpha_above = sp->alpha_above;
    const view moved = {minus(s->view.origin, (hit_vec){move.x, move.y}), .zoom = s->view.zoom};
    const pixel_range all =
        pixels_under(c, box_grown(box_to_window(&moved, box_of(sp->footprint.bounds)), 1));
    for (int left = all.left - 1; left + 1 < all.right; left += BAND_WIDTH - 1) {
        const int count = all.right - left < BAND_WIDTH ? all.right - left : BAND_WIDTH;
        scan ghost;
        begin_scan(&ghost, sp, &moved, c->density, left, count);
        uint8_t solid[2][BAND_WIDTH] = {{0}};
        for (int y = all.top - 1; y < all.bottom; y++) {
            colour colours[BAND_WIDTH] = {0};
            uint8_t *here = solid[y & 1];
            const uint8_t *above = solid[~y & 1];
            scan_row(&ghost, y, colours);
            for (int i = 0; i < BAND_WIDTH; i++) here[i] = alpha_of(colours[i]) > alpha_above;
            if (y < all.top || (memcmp(here, above, (size_t)count) == 0 &&
                                memcmp(here, here + 1, (size_t)count - 1) == 0))
                continue;
            for (int i = 1; i < count; i++)
                if (here[i] != here[i - 1] || here[i] != above[i])
                    paint_pixel(c, image_row(c->target, y) + left + i, on_backdrop(s, TEAL), 0.8);
        }
    }
}
