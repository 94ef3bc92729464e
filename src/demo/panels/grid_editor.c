/* The six numbers of the selected sprite's grid, each between a minus and a plus button. */
#include "panels.h"
#include "scene/guess.h"

static const double FIELD_WIDTH = 90, FIELD_GAP = 13, NAME_HEIGHT = 22, BELOW_FIELDS = 6;

/* `which` is the grid_field. */
static void adjust(app *a, action act, int direction) {
    grid cut = selected_sprite(a)->grid;
    for (int steps = act.step == STEP_SNAPPED ? 8 : 1; steps > 0; steps--)
        cut = grid_adjusted(cut, (grid_field)act.which, direction);
    cut_selected(a, cut);
}

static void decrease(app *a, action act) { adjust(a, act, -1); }
static void increase(app *a, action act) { adjust(a, act, 1); }

static void show(gui *g, const app *a) {
    static const char *const names[GRID_FIELDS] = {"Columns", "Rows", "Width",
                                                   "Height",  "Gap",  "Margin"};
    for (int i = 0; i < GRID_FIELDS; i++) {
        const box field = {g->area.x + i * (FIELD_WIDTH + FIELD_GAP), g->area.y + NAME_HEIGHT,
                           FIELD_WIDTH, SMALL_BUTTON};
        const box down = {field.x, field.y, SMALL_BUTTON, field.h};
        const box up = {field.x + field.w - SMALL_BUTTON, field.y, SMALL_BUTTON, field.h};
        const line value = formatted("%d", grid_value(selected_sprite(a)->grid, (grid_field)i));
        draw_centred(&g->canvas, (hit_vec){box_centre(field).x, field.y - NAME_HEIGHT / 2},
                     names[i], SMALL(MUTED));
        draw_centred(&g->canvas, box_centre(field), value.text, STRONG(INK));
        add_control(g, a, (control){field, .which = i, .wheel = adjust});
        button(g, a, "−", false, (control){down, .press = decrease, .which = i, .wheel = adjust});
        button(g, a, "+", false, (control){up, .press = increase, .which = i, .wheel = adjust});
    }
}

static double height(const app *a) {
    (void)a;
    return NAME_HEIGHT + SMALL_BUTTON + BELOW_FIELDS;
}

/* Unless the user has chosen a sprite, their own art is a likelier sheet than the built-in art. */
static void start_from_a_guess(app *a) {
    const sprite *pair = a->scene.sprites;
    const sprite *chosen = &pair[a->selected];
    if (!a->active && !chosen->path && !sprite_is_sheet(chosen) && pair[!a->selected].path)
        select_sprite(a, !a->selected, false);
    chosen = &pair[a->selected];
    const grid guess = sprite_is_sheet(chosen) ? chosen->grid : guess_grid(&chosen->sheet);
    if (grid_frames(guess) > grid_frames(chosen->grid)) cut_selected(a, guess);
}

const panel grid_editor_panel = {
    show,
    .command =
        {GROUP_ART, CTRL "G", "Cut a sheet into frames", {WITH_CTRL + 'g'}, .menu = "Sheet grid"},
    .height = height,
    .opened = start_from_a_guess,
    .exclusive = true,
    .escapable = true,
};
