/* Backdrops, cards and small pictures: what the rest of the drawing has in common. */
#include "guides.h"

enum { CHECKER_SIDE = 10, GRID_FROM_ZOOM = 6 };

void draw_backdrop(const canvas *c, const scene *s, box area) {
    static const colour plain[BACKDROPS] = {STAGE_GREY, NIGHT, CHECKER_LIGHT};
    fill_pixels(c, pixels_under(c, area), plain[s->backdrop]);
    if (s->backdrop != BACKDROP_CHECKERED) return;
    for (int row = 0; row * CHECKER_SIDE < area.h; row++) {
        for (int column = row % 2; column * CHECKER_SIDE < area.w; column += 2) {
            const box cell = {area.x + column * CHECKER_SIDE, area.y + row * CHECKER_SIDE,
                              CHECKER_SIDE, CHECKER_SIDE};
            fill_pixels(c, pixels_under(c, box_intersection(cell, area)), CHECKER_DARK);
        }
    }
}

colour on_backdrop(const scene *s, colour paint) {
    return s->backdrop == BACKDROP_DARK ? blend(paint, faded(PAPER, 0.6)) : paint;
}

void draw_card(const canvas *c, box area, double corner_radius) {
    fill_box(c, box_grown((box){area.x, area.y + 2, area.w, area.h}, 2), corner_radius + 2,
             faded(INK, 0.07));
    fill_box(c, box_grown(area, 1), corner_radius + 1, RULE);
    fill_box(c, area, corner_radius, PAPER);
}

void draw_bar(const canvas *c, box bar, bool rule_on_top) {
    fill_pixels(c, pixels_under(c, bar), PAPER);
    fill_pixels(c, pixels_under(c, (box){bar.x, rule_on_top ? bar.y : bar.y + bar.h - 1, bar.w, 1}),
                RULE);
}

void draw_pixel_grid(const canvas *c, const view *through, box area) {
    if (through->zoom < GRID_FROM_ZOOM) return;
    const double thin = 1 / c->density;
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){area.x, area.y}));
    for (int i = 1; i * through->zoom < fmax(area.w, area.h) + through->zoom; i++) {
        hit_vec at = to_window(through, (hit_vec){(double)first.x + i, (double)first.y + i});
        /* The first device pixel of each world pixel. */
        at = (hit_vec){ceil(at.x / thin - 0.5) * thin, ceil(at.y / thin - 0.5) * thin};
        if (at.x < area.x + area.w)
            fill_box(c, (box){at.x, area.y, thin, area.h}, 0, faded(MUTED, 0.16));
        if (at.y < area.y + area.h)
            fill_box(c, (box){area.x, at.y, area.w, thin}, 0, faded(MUTED, 0.16));
    }
}

void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const scene *s,
                 int index) {
    const pixel_range all = pixels_under(c, area);
    for (int y = all.top; y < all.bottom; y++) {
        for (int x = all.left; x < all.right; x++) {
            const hit_vec centre = {(x + 0.5) / c->density, (y + 0.5) / c->density};
            paint_pixel(c, image_row(c->target, y) + x,
                        shade(s, index, pixel_at(to_world(through, centre))), 1);
        }
    }
}
