/* The menu: each command that has a menu label, under the heading of its group. The groups stand in
 * two columns, or in more where the window is low. */
#include "panels.h"

static const double ROW_HEIGHT = 23, PADDING = 6, TICK_WIDTH = 22, INDENT = 8, SHORTEST_NAME = 72;
static const double WIDEST_COLUMN = 240, ROOM_FOR_SHORTCUTS = 210, NARROWEST_COLUMN = 136;

/* ---- Layout */

typedef struct arrangement {
    command_list items;
    hit_ivec cells[MOST_COMMANDS]; /* each item's column and row; a heading has the row above its
                                      first */
    hit_ivec size;
    hit_vec cell; /* the size of one, in points */
    box area;
} arrangement;

static bool begins_group(const arrangement *m, int i) {
    return i == 0 || m->items.all[i]->group != m->items.all[i - 1]->group;
}

/* A group that would reach past `most_rows` begins a new column. */
static void flow(arrangement *m, int most_rows) {
    hit_ivec next = {0, 0};
    m->size.y = 0;
    for (int i = 0; i < m->items.count; i++) {
        int rows = 2;
        while (i + rows - 1 < m->items.count && !begins_group(m, i + rows - 1)) rows++;
        if (begins_group(m, i) && i > 0 && next.y + rows > most_rows)
            next = (hit_ivec){next.x + 1, 0};
        next.y += begins_group(m, i);
        m->cells[i] = next;
        if (++next.y > m->size.y) m->size.y = next.y;
    }
    m->size.x = next.x + 1;
}

static arrangement arrange(const app *a) {
    arrangement m = {0};
    const command_list list = list_commands(a);
    for (int i = 0; i < list.count; i++)
        if (list.all[i]->menu) m.items.all[m.items.count++] = list.all[i];

    /* If it can, it leaves its own button showing. */
    box room = box_grown(window_box(a), -PADDING);
    if (!is_low(a)) room.h -= BOTTOM_BAR_HEIGHT / 2;
    const box inside = box_grown(room, -PADDING);
    const double row = by_touch(a) ? FINGER_WIDTH : ROW_HEIGHT;
    int most_rows = 0;
    do flow(&m, ++most_rows);
    while (m.size.x > 2 &&
           (m.size.x * NARROWEST_COLUMN > inside.w || (most_rows + 1) * row <= inside.h));

    m.cell = (hit_vec){fmin(WIDEST_COLUMN, floor(inside.w / m.size.x)),
                       fmin(row, floor(inside.h / m.size.y))};
    m.area =
        box_kept_within((box){a->state.menu.corner.x, a->state.menu.corner.y,
                              m.size.x * m.cell.x + 2 * PADDING, m.size.y * m.cell.y + 2 * PADDING},
                        room);
    return m;
}

static box row_of(const arrangement *m, int i) {
    return (box){m->area.x + PADDING + m->cells[i].x * m->cell.x,
                 m->area.y + PADDING + m->cells[i].y * m->cell.y, m->cell.x, m->cell.y};
}

/* At the pointer after a right click; otherwise, in the corner by its button. */
static void place(app *a) {
    const bool at_pointer = a->device == DEVICE_MOUSE && box_holds(stage_box(a), a->pointer.window);
    const box bar = contents_of(window_box(a));
    a->state.menu = (struct menu_state){
        at_pointer ? a->pointer.window : (hit_vec){bar.x + bar.w - 2 * WIDEST_COLUMN, bar.h}, 0};
}

/* ---- Drawing */

static bool is_enabled(const app *a, const command *item) {
    return !item->is_enabled || item->is_enabled(a, item->which);
}

static void draw_tick(const canvas *c, hit_vec foot) {
    draw_line(c, plus(foot, (hit_vec){-3, -3}), foot, (pen){INK, 1.8, 0});
    draw_line(c, foot, plus(foot, (hit_vec){6, -7}), (pen){INK, 1.8, 0});
}

static void show_item(gui *g, const app *a, const command *item, box row, bool chosen) {
    const canvas *c = &g->canvas;
    const bool enabled = is_enabled(a, item);
    add_control(g, a, (control){row, .command = enabled ? item : NULL});
    if (!is_drawing(g)) return;
    const hit_vec at = {row.x + TICK_WIDTH, box_centre(row).y};
    double room = row.w - TICK_WIDTH - INDENT / 2;
    if (chosen && !by_touch(a)) fill_box(c, row, 5, WASH);
    if (command_is_on(a, item)) draw_tick(c, (hit_vec){row.x + TICK_WIDTH / 2 - 1, at.y + 3.5});
    if (shortcut_of(a, item) && !by_touch(a) && row.w >= ROOM_FOR_SHORTCUTS) {
        room -= text_width(item->shortcut, SMALL(0)) + INDENT;
        draw_text(c, (hit_vec){at.x + room + INDENT / 2, at.y}, item->shortcut,
                  SMALL(enabled ? MUTED : FAINT));
    }
    line label = formatted("%s", item->menu);
    if (item->object)
        label = formatted(
            "%s %s", item->menu,
            shortened(item->object(a),
                      fmax(room - text_width(item->menu, BODY(0)) - INDENT, SHORTEST_NAME), BODY(0))
                .text);
    draw_fitted(c, at, room, label.text, BODY(enabled ? INK : FAINT));
}

static void show(gui *g, const app *a) {
    static const char *const headings[] = {"Sprites", "Tests", "Your art", "View", "Take away"};
    const arrangement m = arrange(a);
    card(g, a, m.area);
    for (int i = 0; i < m.items.count; i++) {
        const box row = row_of(&m, i);
        if (begins_group(&m, i))
            draw_text(&g->canvas, (hit_vec){row.x + INDENT, row.y - row.h / 2 + 2},
                      headings[m.items.all[i]->group], STRONG(SPRITE_A_COLOUR));
        show_item(g, a, m.items.all[i], row, i == a->state.menu.chosen);
    }
}

/* ---- Choosing an item */

static void choose_by_mouse(app *a) {
    const arrangement m = arrange(a);
    for (int i = 0; i < m.items.count && a->device == DEVICE_MOUSE; i++)
        if (box_holds(row_of(&m, i), a->pointer.window)) a->state.menu.chosen = i;
}

/* Up and down go through all the items. Left and right go to the nearest row of the next column. */
static bool use_key(app *a, int key, step_size step) {
    const arrangement m = arrange(a);
    if (m.items.count == 0) return false;
    const hit_ivec arrow = direction_of(key);
    int *chosen = &a->state.menu.chosen;
    const hit_ivec aim = {(m.cells[*chosen].x + m.size.x + arrow.x) % m.size.x, m.cells[*chosen].y};
    *chosen = (*chosen + m.items.count + arrow.y) % m.items.count;
    for (int i = 0; i < m.items.count && arrow.x != 0; i++)
        if (m.cells[i].x == aim.x && m.cells[i].y <= aim.y) *chosen = i;
    if (key == KEY_ENTER && is_enabled(a, m.items.all[*chosen]))
        run_command(a, m.items.all[*chosen], (action){.step = step});
    return key == KEY_ENTER || arrow.x != 0 || arrow.y != 0;
}

const panel menu_panel = {
    .show = show,
    .command = {NOT_IN_MENU,
                "Enter, or right click",
                {KEY_ENTER},
                .button = "Menu",
                .help = "Open the menu"},
    .opened = place,
    .update = choose_by_mouse,
    .key = use_key,
    .modal = true,
    .on_right_click = true,
    .without_guides = true,
};
