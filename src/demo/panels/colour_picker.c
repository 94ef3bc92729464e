/* An eyedropper for the colour key. While it is open, a click or Enter picks the colour at P, for
 * the image that P is on. */
#include "panels.h"

static colour colour_at_p(const app *a, int index) {
    return sprite_colour_at(&a->scene.sprites[index], pixel_at(a->p)) & ~OPAQUE;
}

static void pick(app *a, action act) {
    (void)act;
    const int under = sprite_under_p(a);
    set_open(a, &colour_picker_panel, false);
    if (under == NO_SPRITE) return;
    a->selected = under;
    set_colour_key(a, colour_at_p(a, under));
}

static void show(gui *g, const app *a) {
    add_control(g, a, (control){g->area, .drag = pan_with_pointer, .click = pick});
}

static bool pick_on_enter(app *a, int key, step_size step) {
    if (key == KEY_ENTER) pick(a, (action){.step = step});
    return key == KEY_ENTER;
}

/* A background is likeliest to show in a corner. */
static void start_at_first_texel(app *a) {
    suggest_p(a, hit_transform_apply(sprite_transform(selected_sprite(a)), (hit_vec){0.5, 0.5}));
}

static line status(const app *a) {
    const int under = sprite_under_p(a);
    if (under == NO_SPRITE || by_touch(a))
        return formatted("%s the colour that should be transparent.",
                         by_touch(a) ? "Tap" : "Click");
    return formatted("Click or press Enter to make #%06X transparent in %s.",
                     (unsigned)colour_at_p(a, under), a->scene.sprites[under].name);
}

const panel colour_picker_panel = {
    .on_stage = show,
    .command = {GROUP_ART, CTRL "K", {WITH_CTRL + 'k'}, .menu = "Pick transparent colour"},
    .status = status,
    .opened = start_at_first_texel,
    .key = pick_on_enter,
    .holds_p = true,
};
