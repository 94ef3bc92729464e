/* The legend of the Masks view. While it is open, sprites.c draws masks instead of art. */
#include "panels.h"

static const hit_vec SWATCH = {22, 14};
static const double SWATCH_GAP = 8;

static void show(gui *g, const app *a) {
    static const char solid[] = "solid: collides", faint[] = "visible, but too faint to hit";
    const canvas *c = &g->canvas;
    if (!a->guides) return;
    const bool ringed = outline_to_draw(a, SPRITE_A) && outline_to_draw(a, SPRITE_B);
    const double indent = SWATCH.x + SWATCH_GAP;
    const box area =
        corner_card(g, a, indent + text_width(faint, BODY(0)), 2 * LINE_HEIGHT + SWATCH.y);

    for (int i = 0; i < SPRITES; i++)
        fill_box(c, (box){area.x + i * SWATCH.x / 2, area.y, SWATCH.x / 2, SWATCH.y}, 0,
                 sprite_colour(i));
    const pixel_range hatched =
        pixels_under(c, (box){area.x, area.y + LINE_HEIGHT, SWATCH.x, SWATCH.y});
    for (int y = hatched.top; y < hatched.bottom; y++)
        for (int x = hatched.left; x < hatched.right; x++)
            paint_pixel(c, image_row(c->target, y) + x, hatching(x, y, c->density), 1);

    const hit_vec at = {area.x + indent, area.y + SWATCH.y / 2};
    draw_text(c, at, solid, BODY(INK));
    draw_text(c, (hit_vec){at.x, at.y + LINE_HEIGHT}, faint, BODY(INK));
    draw_circle(c, (hit_vec){area.x + SWATCH.x / 2, at.y + 2 * LINE_HEIGHT}, 6,
                (pen){NEGATIVE, 2, 0});
    draw_text(c, (hit_vec){at.x, at.y + 2 * LINE_HEIGHT},
              ringed ? "a speck, or a tiny hole" : "too many specks to ring", BODY(INK));
}

const panel masks_panel = {
    show,
    .command = {GROUP_TESTS, "M", "Show which pixels collide", {'m'}, .menu = "Masks"},
    .without_guides = true,
};
