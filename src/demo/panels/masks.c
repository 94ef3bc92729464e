/* The Masks view. While it is open, sprites.c draws each sprite's mask in place of its art. */
#include "panels.h"

static void show(gui *g, const app *a) {
    if (a->guides) draw_specks(&g->canvas, a);
}

static line legend(const app *a) {
    return formatted("Flat colour is solid, and hatching is too faint to hit. %s",
                     outline_to_draw(a, SPRITE_A) && outline_to_draw(a, SPRITE_B)
                         ? "Rings mark specks."
                         : "There are too many specks to ring.");
}

const panel masks_panel = {
    .on_stage = show,
    .command = {GROUP_TESTS, "M", {'m'}, .menu = "Masks"},
    .name = "masks",
    .status = legend,
    .needs_outlines = true,
    .without_guides = true,
};
