/* The six numbers of the selected sprite's grid, each between a minus and a plus button; and on the
 * stage, the whole sheet with the grid's lines. */
#include "panels.h"
#include "scene/guess.h"

static const double FIELD_WIDTH = 90, FIELD_GAP = 13, NAME_HEIGHT = 22, BELOW_FIELDS = 6;
static const double SHARE_OF_STAGE = 0.4; /* of its width, for the sheet */
static const double CLOSEST_LINES = 3;

/* `which` is the grid_field. */
static void adjust(app *a, action act, int direction) {
    grid cut = selected_sprite(a)->grid;
    for (int steps = act.step == STEP_SNAPPED ? 8 : 1; steps > 0; steps--)
        cut = grid_adjusted(cut, (grid_field)act.which, direction);
    cut_selected(a, cut);
}

static void decrease(app *a, action act) { adjust(a, act, -1); }
static void increase(app *a, action act) { adjust(a, act, 1); }

static colour shade_sheet(const app *a, int index, hit_ivec texel) {
    const sprite *sp = &a->scene.sprites[index];
    return unreserved(
        sprite_colour_in(sp, (hit_rect){0, 0, sp->sheet.width, sp->sheet.height}, texel));
}

static void show_sheet(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const sprite *sp = selected_sprite(a);
    const box whole = {0, 0, sp->sheet.width, sp->sheet.height};
    const box room = box_grown(stage_box(a), -MARGIN - CARD_PADDING);
    const double zoom = fmin(room.w * SHARE_OF_STAGE / whole.w, (room.h - g->cards_end) / whole.h);
    if (zoom <= 0) return;
    const box area = corner_card(g, a, whole.w * zoom, whole.h * zoom);
    const view through = view_showing((hit_vec){0, 0}, (hit_vec){area.x, area.y}, zoom);
    draw_backdrop(c, a, area);
    draw_shaded(c, &through, area, shade_sheet, a, a->selected);

    const bool sparse = fmin(sp->frame.w, sp->frame.h) * zoom >= CLOSEST_LINES;
    for (int i = 0; sparse && is_drawing(g) && i < grid_frames(sp->grid); i++)
        draw_outline(c, box_to_window(&through, box_of(grid_frame(sp->grid, i))),
                     (pen){on_backdrop(a, NEGATIVE), 1, 0});
    draw_outline(c, box_to_window(&through, box_of(sp->frame)), (pen){on_backdrop(a, INK), 2, 0});
}

static int rows_of_fields(const app *a) { return is_narrow(a) ? 2 : 1; }

static void show(gui *g, const app *a) {
    static const char *const names[GRID_FIELDS] = {"Columns", "Rows", "Width",
                                                   "Height",  "Gap",  "Margin"};
    show_sheet(g, a);
    for (int i = 0; i < GRID_FIELDS; i++) {
        const int column = i / rows_of_fields(a), row = i % rows_of_fields(a);
        const box field = {g->area.x + column * (FIELD_WIDTH + FIELD_GAP),
                           g->area.y + NAME_HEIGHT + row * (NAME_HEIGHT + SMALL_BUTTON),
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
    return rows_of_fields(a) * (NAME_HEIGHT + SMALL_BUTTON) + BELOW_FIELDS;
}

static int likeness_to_a_sheet(const sprite *s) {
    return sprite_is_sheet(s) ? 3 : grid_frames(s->offered_grid) > 1 ? 2 : s->path != NULL;
}

/* Unless the user has chosen a sprite, it is for the one that is likelier to be a sheet. */
static void start_from_a_guess(app *a) {
    const sprite *other = &a->scene.sprites[!a->selected];
    if (!a->active && likeness_to_a_sheet(other) > likeness_to_a_sheet(selected_sprite(a)))
        select_sprite(a, !a->selected, false);
    const sprite *chosen = selected_sprite(a);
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
