/* The numbers of the selected sprite's grid, each between a minus and a plus button; and the whole
 * sheet, with the grid's lines. */
#include "panels.h"
#include "scene/guess.h"

enum { FIELDS_IN_A_ROW = 3 };
static const double FIELD_WIDTH = 88, FIELD_GAP = 12, NAME_HEIGHT = 20;
static const hit_vec FIELDS_SIZE = {288, 140}; /* three rows, with a little room below */
static const double SHEET_ROOM = 110; /* the least that it asks for, beside them or above */
static const double PADDING = 8;

/* `which` is the grid_field. */
static void adjust(app *a, action act, int direction) {
    grid cut = selected_sprite(a)->set.grid;
    for (int steps = act.step == STEP_SNAPPED ? 8 : 1; steps > 0; steps--)
        cut = grid_adjusted(cut, (grid_field)act.which, direction);
    set_grid(a, cut);
}

static void decrease(app *a, action act) { adjust(a, act, -1); }
static void increase(app *a, action act) { adjust(a, act, 1); }

static void remove_grid(app *a, action act) {
    (void)act;
    set_open(a, &grid_editor_panel, false);
    set_grid(a, grid_of_one(&selected_sprite(a)->sheet));
}

static bool use_key(app *a, int key, step_size step) {
    const hit_ivec arrow = direction_of(key);
    const int field = ((int)a->state.grid_field + GRID_FIELDS + arrow.y) % GRID_FIELDS;
    a->state.grid_field = (grid_field)field;
    if (arrow.x != 0) adjust(a, (action){field, step}, arrow.x);
    if (key == '\b') remove_grid(a, (action){0});
    return arrow.x != 0 || arrow.y != 0 || key == '\b';
}

static colour shade_sheet(const app *a, int index, hit_ivec texel) {
    const sprite *sp = &a->scene.sprites[index];
    return unreserved(
        sprite_colour_in(sp, (hit_rect){0, 0, sp->sheet.width, sp->sheet.height}, texel));
}

static void draw_sheet(const canvas *c, const app *a, box room) {
    const sprite *sp = selected_sprite(a);
    const box whole = {0, 0, sp->sheet.width, sp->sheet.height};
    const view through = view_into(room, whole);
    const box area = box_to_window(&through, whole);
    draw_backdrop(c, a, area);
    draw_shaded(c, &through, area, shade_sheet, a, a->selected);
    draw_sheet_grid(c, a, sp->set.grid,
                    (hit_transform){{through.zoom, 0}, {0, through.zoom}, {area.x, area.y}});
    draw_outline(c, box_to_window(&through, box_of(sp->set.frame)),
                 (pen){on_backdrop(a, INK), 2, 0});
}

static void show_field(gui *g, const app *a, box field, int which) {
    static const char *const names[GRID_FIELDS] = {"Columns", "Width", "Left", "Rows",
                                                   "Height",  "Top",   "Gap"};
    const canvas *c = &g->canvas;
    const box down = {field.x, field.y, SMALL_BUTTON, field.h};
    const box up = {field.x + field.w - SMALL_BUTTON, field.y, SMALL_BUTTON, field.h};
    const line value = formatted("%d", grid_value(selected_sprite(a)->set.grid, (grid_field)which));
    if (a->device == DEVICE_KEYBOARD && which == (int)a->state.grid_field)
        fill_box(c, box_grown(field, 2), 8, PALE_AMBER);
    draw_centred(c, (hit_vec){box_centre(field).x, field.y - NAME_HEIGHT / 2 + 1}, names[which],
                 SMALL(MUTED));
    draw_centred(c, box_centre(field), value.text, STRONG(INK));
    if (!by_touch(a)) add_control(g, a, (control){field, .which = which, .wheel = adjust});
    button(g, a, "−", false, (control){down, .press = decrease, .which = which, .wheel = adjust});
    button(g, a, "+", false, (control){up, .press = increase, .which = which, .wheel = adjust});
}

static bool sheet_goes_beside(double width) { return width >= FIELDS_SIZE.x + SHEET_ROOM; }

static void show(gui *g, const app *a) {
    const box all = g->area;
    const bool beside = sheet_goes_beside(all.w);
    const double top = all.y + all.h - FIELDS_SIZE.y, taken = FIELDS_SIZE.x + MARGIN;
    const box sheet =
        beside ? (box){all.x + taken, all.y + PADDING, all.w - taken, all.h - 2 * PADDING}
               : (box){all.x, all.y + PADDING, all.w, top - all.y - PADDING};
    if (is_drawing(g) && sheet.h >= SMALL_BUTTON) draw_sheet(&g->canvas, a, sheet);

    box field = {0};
    for (int i = 0; i < GRID_FIELDS; i++) {
        const int column = i % FIELDS_IN_A_ROW, row = i / FIELDS_IN_A_ROW;
        field = (box){all.x + column * (FIELD_WIDTH + FIELD_GAP),
                      top + NAME_HEIGHT + row * (NAME_HEIGHT + SMALL_BUTTON), FIELD_WIDTH,
                      SMALL_BUTTON};
        show_field(g, a, field, i);
    }
    box row = {all.x, field.y, FIELDS_SIZE.x, field.h};
    row_button(g, a, &row, "Done", true, (control){.command = &grid_editor_panel.command});
    row_button(g, a, &row, "No grid", false, (control){.press = remove_grid});
}

static double height(const app *a, double width) {
    (void)a;
    return FIELDS_SIZE.y + (sheet_goes_beside(width) ? 0 : SHEET_ROOM);
}

static line status(const app *a) {
    if (a->device != DEVICE_KEYBOARD)
        return formatted("Cutting %s into frames.", selected_sprite(a)->name);
    return (line){"↑ ↓ choose a number, and ← → change it. Backspace removes the grid."};
}

static int likeness_to_a_sheet(const sprite *s) {
    return sprite_is_sheet(s) ? 3 : grid_frames(s->offered_grid) > 1 ? 2 : s->path != NULL;
}

/* Unless the user has chosen a sprite, it is for the one that is likelier to be a sheet. */
static void start_from_a_guess(app *a) {
    const sprite *other = &a->scene.sprites[!a->selected];
    if (!a->handles_pinned && likeness_to_a_sheet(other) > likeness_to_a_sheet(selected_sprite(a)))
        a->selected = !a->selected;
    const sprite *chosen = selected_sprite(a);
    const grid guess = sprite_is_sheet(chosen) ? chosen->set.grid : guess_grid(&chosen->sheet);
    if (grid_frames(guess) > grid_frames(chosen->set.grid)) set_grid(a, guess);
}

const panel grid_editor_panel = {
    .show = show,
    .height = height,
    .command = {GROUP_ART, CTRL "G", {WITH_CTRL + 'g'}, .menu = "Sheet grid"},
    .status = status,
    .opened = start_from_a_guess,
    .key = use_key,
    .subject = ABOUT_SPRITES,
};
