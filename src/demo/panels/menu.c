/* The menu: each command that has a menu label, in two columns. */
#include "panels.h"

static const double ROW_HEIGHT = 23, FINGER_HEIGHT = 34, PADDING = 6;
static const double TICK_WIDTH = 24, SHORTCUT_GAP = 24, INDENT = 8;

/* A right click on a sprite makes the menu about that sprite. */
void open_menu_at_pointer(app *a, action act) {
    (void)act;
    const int under = sprite_under_pointer(a);
    if (under != NO_SPRITE) select_sprite(a, under, true);
    set_open(a, &menu_panel, true);
    a->menu_at = a->pointer.window;
}

static void place_above_its_button(app *a) {
    a->menu_at = (hit_vec){a->pointer.window.x, a->window_size.y};
}

/* With the gap before it. A narrow window has no room for shortcuts. */
static double shortcut_width(const app *a, const command *c) {
    return shortcut_of(a, c) && !is_narrow(a) ? SHORTCUT_GAP + text_width(c->shortcut, SMALL(0))
                                              : 0;
}

static double column_width(const app *a, const command_list *list) {
    double widest = 0;
    for (int i = 0; i < list->count; i++) {
        const command *c = list->rows[i].command;
        if (c) widest = fmax(widest, text_width(c->menu, BODY(0)) + shortcut_width(a, c));
    }
    return ceil(TICK_WIDTH + widest + INDENT);
}

static void draw_tick(const canvas *c, hit_vec foot) {
    draw_line(c, plus(foot, (hit_vec){-3, -3}), foot, (pen){INK, 1.8, 0});
    draw_line(c, foot, plus(foot, (hit_vec){6, -7}), (pen){INK, 1.8, 0});
}

static void show_item(gui *g, const app *a, const command *item, box row) {
    const canvas *c = &g->canvas;
    const double y = box_centre(row).y;
    const bool enabled = !item->is_enabled || item->is_enabled(a, item->which);
    if (enabled && add_control(g, a, (control){row, .command = item})) fill_box(c, row, 5, WASH);
    if (command_is_on(a, item)) draw_tick(c, (hit_vec){row.x + TICK_WIDTH / 2, y + 3.5});
    draw_text(c, (hit_vec){row.x + TICK_WIDTH, y}, item->menu, BODY(enabled ? INK : FAINT));
    if (shortcut_width(a, item) > 0)
        draw_text(c, (hit_vec){row.x + row.w - INDENT - shortcut_width(a, item) + SHORTCUT_GAP, y},
                  item->shortcut, SMALL(enabled ? MUTED : FAINT));
}

static void show(gui *g, const app *a) {
    const command_list list = list_commands(a, LIST_MENU);
    const box room = {PADDING, PADDING, a->window_size.x - 2 * PADDING,
                      a->window_size.y - BOTTOM_BAR_HEIGHT / 2 - 2 * PADDING};
    const double width = column_width(a, &list);
    const double height = fmin(is_narrow(a) ? FINGER_HEIGHT : ROW_HEIGHT,
                               floor((room.h - 2 * PADDING) / list.longest));
    const box area = box_kept_within((box){a->menu_at.x, a->menu_at.y, 2 * (width + PADDING),
                                           list.longest * height + 2 * PADDING},
                                     room);
    card(g, a, area);
    for (int i = 0; i < list.count; i++) {
        const int column = i >= list.split;
        const box row = {area.x + PADDING + column * width,
                         area.y + PADDING + (i - column * list.split) * height, width, height};
        if (list.rows[i].command)
            show_item(g, a, list.rows[i].command, row);
        else
            draw_text(&g->canvas, (hit_vec){row.x + INDENT, box_centre(row).y + 2},
                      list.rows[i].heading, STRONG(SPRITE_A_COLOUR));
    }
}

const panel menu_panel = {
    show,
    .command = {GROUP_MORE, "Right click", "Open the menu", .button = "Menu"},
    .opened = place_above_its_button,
    .escapable = true,
    .modal = true,
    .without_guides = true,
    .hides_overlap = true,
};
