/* The help: the few things that a newcomer needs, and then the keys that the menu does not show. */
#include "panels.h"

static const double ROW_HEIGHT = 22, PADDING = 16, GAP = 14;

typedef struct help_row {
    const char *what, *does; /* a heading has only the first */
} help_row;

static const help_row for_a_mouse[] = {
    {"Start here", NULL},
    {"Point", "Test that point; a click makes a new square"},
    {"Drag a sprite", "Move it; its handles rotate and scale it"},
    {"Drop an image", "Test your own art"},
    {"T  V", "Explain the square test, the sprite test"},
    {"Enter", "The menu has the rest; so has a right click"},
    {"Keys", NULL},
    {NULL, NULL},
};

static const help_row for_a_finger[] = {
    {"Tap or slide", "Test that point"},
    {"New", "Make a new square"},
    {"Drag a sprite", "Move it"},
    {"Tap a sprite", "Rotate and scale handles"},
    {"Pinch", "Zoom and pan"},
    {"Tap the verdict", "Magnify the hit or gap"},
    {"Triangles, Steps", "Explain the two tests"},
    {"Menu", "Flip, undo, Fit, your own art"},
    {NULL, NULL},
};

static int list_rows(const app *a, help_row rows[MOST_COMMANDS]) {
    int count = 0;
    for (const help_row *row = by_touch(a) ? for_a_finger : for_a_mouse; row->what; row++)
        rows[count++] = *row;
    const command_list list = list_commands(a);
    for (int i = 0; i < list.count && !by_touch(a); i++)
        if (list.all[i]->help && !list.all[i]->button)
            rows[count++] = (help_row){list.all[i]->shortcut, list.all[i]->help};
    return count;
}

static void show(gui *g, const app *a) {
    help_row rows[MOST_COMMANDS];
    const int count = list_rows(a, rows);
    double left = 0, right = 0;
    for (int i = 0; i < count; i++) {
        left = fmax(left, text_width(rows[i].what, STRONG(0)) + GAP);
        if (rows[i].does) right = fmax(right, text_width(rows[i].does, BODY(0)));
    }
    const box room = box_grown(window_box(a), -MARGIN / 4);
    const double height = fmin(ROW_HEIGHT, floor((room.h - PADDING) / count));
    const double shrink = fmin((room.w - 2 * PADDING) / (left + right), 1),
                 size = BODY(0).size * shrink;
    const box area =
        box_kept_within(box_around(box_centre(room), ceil((left + right) * shrink) + 2 * PADDING,
                                   count * height + PADDING),
                        room);
    card(g, a, area);

    for (int i = 0; i < count; i++) {
        const hit_vec at = {area.x + PADDING, area.y + PADDING / 2 + (i + 0.5) * height};
        draw_text(&g->canvas, at, rows[i].what,
                  (text_style){size, true, rows[i].does ? INK : SPRITE_A_COLOUR});
        if (rows[i].does)
            draw_text(&g->canvas, (hit_vec){at.x + left * shrink, at.y}, rows[i].does,
                      (text_style){size, false, MUTED});
    }
}

const panel help_panel = {
    .show = show,
    .command = {NOT_IN_MENU, "H", {'h', KEY_F1}, .button = "Help", .help = "List the controls"},
    .modal = true,
    .without_guides = true,
};
