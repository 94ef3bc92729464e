/* An eyedropper for the colour key. While it is open, a click on a sprite picks a colour. */
#include "panels.h"

static void pick(app *a, action act) {
    (void)act;
    const int under = sprite_under_pointer(a);
    set_open(a, &colour_picker_panel, false);
    if (under == NO_SPRITE) return;
    set_colour_key(a, sprite_colour_at(&a->scene.sprites[under], pixel_at(a->pointer.world)) &
                          ~OPAQUE);
}

static void show(gui *g, const app *a) {
    add_control(g, a, (control){g->area, .drag = pan_with_pointer, .click = pick});
}

static line status(const app *a) {
    (void)a;
    return (line){"Click the colour that should be transparent. Esc cancels."};
}

const panel colour_picker_panel = {
    show,
    .command = {GROUP_ART,
                CTRL "K",
                "Pick the transparent colour",
                {WITH_CTRL + 'k'},
                .menu = "Pick transparent colour"},
    .status = status,
    .escapable = true,
};
