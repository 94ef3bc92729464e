/* Buttons, the grid's fields and the menu. ui/widgets.c says where they are. */
#include "ui/widgets.h"
#include "guides.h"

#include <stdio.h>

static void draw_button(const canvas *c, const widget *w, bool hovered) {
    fill_box(c, w->area, 6, w->on ? INK : RULE);
    if (!w->on) fill_box(c, box_grown(w->area, -1), 5, hovered ? WASH : PAPER);
    draw_centred(c, box_centre(w->area), w->label, BODY(w->on ? PAPER : INK));
}

static void draw_field(const canvas *c, const scene *s, const widget *w) {
    char value[16];
    snprintf(value, sizeof value, "%d",
             grid_value(s->sprites[s->selected].grid, (grid_field)w->which));
    draw_centred(c, (hit_vec){box_centre(w->area).x, w->area.y - 10}, w->label, SMALL(MUTED));
    draw_centred(c, box_centre(w->area), value, STRONG(INK));
}

static void draw_menu_item(const canvas *c, const widget *w, bool hovered) {
    const hit_vec left = {w->area.x, box_centre(w->area).y};
    const char *shortcut = controls[w->control].shortcut;
    if (hovered && !w->disabled) fill_box(c, w->area, 5, WASH);
    if (w->on) {
        const hit_vec foot = plus(left, (hit_vec){12, 3.5});
        draw_line(c, plus(foot, (hit_vec){-3, -3}), foot, (pen){INK, 1.8, 0});
        draw_line(c, foot, plus(foot, (hit_vec){6, -7}), (pen){INK, 1.8, 0});
    }
    draw_text(c, (hit_vec){left.x + 24, left.y}, w->label, BODY(w->disabled ? FAINT : INK));
    if (shortcut)
        draw_text(c, (hit_vec){left.x + w->area.w - 8 - text_width(shortcut, SMALL(0)), left.y},
                  shortcut, SMALL(w->disabled ? FAINT : MUTED));
}

static void draw_list(const canvas *c, const scene *s, const widget_list *list, bool reachable) {
    for (const widget *w = list->items; w < list->items + list->count; w++) {
        const bool hovered =
            reachable && s->pointer.in_window && box_holds(w->area, s->pointer.window);
        switch (w->kind) {
        case WIDGET_BUTTON: draw_button(c, w, hovered); break;
        case WIDGET_FRAME: draw_filmstrip_frame(c, s, w->area, w->which); break;
        case WIDGET_FIELD: draw_field(c, s, w); break;
        case WIDGET_MENU_ITEM: draw_menu_item(c, w, hovered); break;
        case WIDGET_MENU_HEADING:
            draw_text(c, (hit_vec){w->area.x + 8, box_centre(w->area).y + 2}, w->label,
                      STRONG(SPRITE_A_COLOUR));
        }
    }
}

void draw_widgets(const canvas *c, const scene *s) {
    widget_list list;
    list_widgets(s, &list);
    draw_list(c, s, &list, !s->on[SHOW_MENU] && !s->on[SHOW_HELP]);
}

void draw_menu(const canvas *c, const scene *s) {
    widget_list list;
    draw_card(c, list_menu(s, &list), CARD_RADIUS);
    draw_list(c, s, &list, true);
}
