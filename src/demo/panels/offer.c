/* A card that offers a colour key or a grid, for art that seems to need one. */
#include "panels.h"

static const double NARROWEST = 250, BUTTONS_HEIGHT = 26, BELOW_BUTTONS = 10;

/* The sprite that the offer is about, or NO_SPRITE. A colour key is offered before a grid. */
static int offered_for(const app *a) {
    if (!a->guides || is_open(a, &colour_picker_panel) || is_open(a, &grid_editor_panel))
        return NO_SPRITE;
    for (int i = 0; i < SPRITES; i++)
        if (a->scene.sprites[i].needs_colour_key ||
            grid_frames(a->scene.sprites[i].offered_grid) > 1)
            return i;
    return NO_SPRITE;
}

static line offer_text(const sprite *about) {
    const grid cut = about->offered_grid;
    if (about->needs_colour_key)
        return formatted("%s has no transparency, so its background collides too.", about->name);
    return formatted("%s looks like a sheet of %d frames, each %d × %d.", about->name,
                     grid_frames(cut), cut.frame.x, cut.frame.y);
}

/* In the stage's bottom left corner. */
box offer_box(const app *a) {
    if (offered_for(a) == NO_SPRITE) return (box){0};
    const box stage = stage_box(a);
    const hit_vec text = text_card_size(a, offer_text(&a->scene.sprites[offered_for(a)]).text);
    const double height = text.y + BUTTONS_HEIGHT + BELOW_BUTTONS;
    return (box){MARGIN, stage.y + stage.h - MARGIN - height, fmax(text.x, NARROWEST), height};
}

/* ---- The answers. Their `which` is the sprite. */

static void ignore(app *a, action act) {
    sprite *pair = a->scene.sprites;
    if (!pair[act.which].needs_colour_key)
        pair[act.which].offered_grid = grid_of_one(&pair[act.which].sheet);
    else
        pair[SPRITE_A].needs_colour_key = pair[SPRITE_B].needs_colour_key = false;
}

static void pick_colour(app *a, action act) {
    ignore(a, act);
    set_open(a, &colour_picker_panel, true);
}

static void use_grid(app *a, action act) {
    select_sprite(a, act.which, a->active);
    cut_selected(a, a->scene.sprites[act.which].offered_grid);
}

static void change_grid(app *a, action act) {
    use_grid(a, act);
    set_open(a, &grid_editor_panel, true);
}

static void show(gui *g, const app *a) {
    const int index = offered_for(a);
    if (index == NO_SPRITE) return;
    const box area = offer_box(a);
    card(g, a, area);
    draw_card_text(&g->canvas, a, area, offer_text(&a->scene.sprites[index]).text, INK);

    box row = {area.x, area.y + area.h - BELOW_BUTTONS - BUTTONS_HEIGHT, area.w - CARD_PADDING,
               BUTTONS_HEIGHT};
    row_button(g, a, &row, "Ignore", false, (control){.press = ignore, .which = index});
    if (a->scene.sprites[index].needs_colour_key) {
        row_button(g, a, &row, "Pick its colour", true,
                   (control){.press = pick_colour, .which = index});
    } else {
        row_button(g, a, &row, "Change", false, (control){.press = change_grid, .which = index});
        row_button(g, a, &row, "Use this grid", true, (control){.press = use_grid, .which = index});
    }
}

const panel offer_panel = {.show = show};
