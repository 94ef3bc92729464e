/* An offer of a colour key or a grid, for art that seems to need one. */
#include "panels.h"

static const double PADDING = 10, BUTTONS_WIDTH = 250, BUTTONS_HEIGHT = 28;

static bool offers_key(const sprite *s) { return s->offered_key != NO_COLOUR_KEY; }

/* The sprite that the offer is about, or NO_SPRITE. */
static int offered_for(const app *a) {
    if (is_open(a, &colour_picker_panel) || is_open(a, &grid_editor_panel)) return NO_SPRITE;
    for (int i = 0; i < SPRITES; i++)
        if (offers_key(&a->scene.sprites[i]) || grid_frames(a->scene.sprites[i].offered_grid) > 1)
            return i;
    return NO_SPRITE;
}

/* A colour key is offered before a grid. */
static line offer_text(const sprite *about) {
    const grid cut = about->offered_grid;
    if (offers_key(about))
        return formatted("%s has no transparency, so its background, #%06X, collides too.",
                         about->name, (unsigned)about->offered_key);
    return formatted("%s looks like a sheet of %d frames, each %d × %d.", about->name,
                     grid_frames(cut), cut.frame.x, cut.frame.y);
}

/* ---- The answers. Their `which` is the sprite. */

static void ignore(app *a, action act) {
    sprite *about = &a->scene.sprites[act.which];
    if (!offers_key(about)) about->offered_grid = grid_of_one(&about->sheet);
    about->offered_key = NO_COLOUR_KEY;
}

static void take(app *a, action act) {
    const sprite *about = &a->scene.sprites[act.which];
    a->selected = act.which;
    if (offers_key(about))
        set_colour_key(a, about->offered_key);
    else
        set_grid(a, about->offered_grid);
}

static bool ignore_on_escape(app *a, int key, step_size step) {
    if (key == KEY_ESCAPE) ignore(a, (action){offered_for(a), step});
    return key == KEY_ESCAPE;
}

/* ---- Layout. The buttons go beside the words, or else below them. */

static double words_height(const app *a, double width) {
    const line words = offer_text(&a->scene.sprites[offered_for(a)]);
    if (text_width(words.text, BODY(0)) + BUTTONS_WIDTH <= width) return 0;
    return draw_wrapped(NULL, (hit_vec){0, 0}, width, words.text, BODY(0)).y + PADDING;
}

static double height(const app *a, double width) {
    return offered_for(a) == NO_SPRITE ? 0 : words_height(a, width) + BUTTONS_HEIGHT + 2 * PADDING;
}

static void show(gui *g, const app *a) {
    const int index = offered_for(a);
    const sprite *about = &a->scene.sprites[index];
    box row = {g->area.x, g->area.y + PADDING, g->area.w, BUTTONS_HEIGHT};
    draw_wrapped(&g->canvas, (hit_vec){row.x, box_centre(row).y}, row.w, offer_text(about).text,
                 BODY(INK));
    row.y += words_height(a, row.w);
    row_button(g, a, &row, "Ignore", false, (control){.press = ignore, .which = index});
    row_button(g, a, &row, offers_key(about) ? "Make it transparent" : "Use this grid", true,
               (control){.press = take, .which = index});
}

/* A guess can be wrong, and its lines on the sprite show that at a glance. */
static void show_offered_grid(gui *g, const app *a) {
    const sprite *about = &a->scene.sprites[offered_for(a)];
    if (is_drawing(g) && !offers_key(about))
        draw_sheet_grid(&g->canvas, a, about->offered_grid, file_to_window(a, about));
}

const panel offer_panel = {
    .on_stage = show_offered_grid, .show = show, .height = height, .key = ignore_on_escape};
