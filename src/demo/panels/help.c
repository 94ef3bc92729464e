/* The help: each command's shortcut and what it does, in two columns if there is room. */
#include "panels.h"

static const double ROW_HEIGHT = 20, HEADING_DROP = 3, PADDING = 14, GAP = 10;

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    command_list list = list_commands(a, LIST_HELP);
    if (is_narrow(a)) list.split = list.longest = list.count;
    const int columns = is_narrow(a) ? 1 : 2;
    double shortcut_width = 0, help_width = 0;
    for (int i = 0; i < list.count; i++) {
        const command *row = list.rows[i].command;
        if (row) shortcut_width = fmax(shortcut_width, text_width(row->shortcut, STRONG(0)) + GAP);
        if (row) help_width = fmax(help_width, text_width(row->help, BODY(0)));
    }
    const double width = ceil(shortcut_width + help_width) + PADDING;
    const double height = fmin(ROW_HEIGHT, floor((a->window_size.y - PADDING) / list.longest));
    const box area =
        box_kept_within(box_around(box_centre(window_box(a)), columns * width + PADDING,
                                   list.longest * height + PADDING),
                        window_box(a));
    /* In a small window it covers everything, or slivers of the bars would show round it. */
    card(g, a,
         area.h > a->window_size.y - TOP_BAR_HEIGHT - MARGIN ? box_grown(window_box(a), MARGIN)
                                                             : area);
    add_control(g, a, (control){window_box(a), .press = close_modals});

    for (int i = 0; i < list.count; i++) {
        const command *row = list.rows[i].command;
        const int column = i >= list.split;
        const hit_vec at = {area.x + PADDING + column * width,
                            area.y + PADDING + (i - column * list.split) * height};
        if (!row) {
            draw_text(c, (hit_vec){at.x, at.y + HEADING_DROP}, list.rows[i].heading,
                      STRONG(SPRITE_A_COLOUR));
            continue;
        }
        draw_text(c, at, row->shortcut, STRONG(INK));
        draw_text(c, (hit_vec){at.x + shortcut_width, at.y}, row->help, BODY(MUTED));
    }
}

const panel help_panel = {
    show,
    .command = {GROUP_MORE, "H", "List the controls", {'h', KEY_F1}, .button = "Help"},
    .escapable = true,
    .modal = true,
    .hides_overlap = true,
};
