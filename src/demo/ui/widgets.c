#include "widgets.h"

#include "cards.h"
#include "framing.h"
#include "gfx/text.h"
#include "layout.h"

enum { BUTTON_GAP = 6, BUTTON_PADDING = 9, SMALL_BUTTON = 24 };

static widget *add(widget_list *list, widget w) {
    list->items[list->count] = w;
    return &list->items[list->count++];
}

/* Puts a button at the right end of a row, and takes its width from the row. */
static widget *add_button(widget_list *list, box *row, const char *label, control_id id,
                          int which) {
    const double width = fmax(round(text_width(label, BODY(0))) + 2 * BUTTON_PADDING, SMALL_BUTTON);
    const box area = {row->x + row->w - width, row->y, width, row->h};
    row->w -= width + BUTTON_GAP;
    return add(list, (widget){WIDGET_BUTTON, area, label, id, .which = which});
}

static void list_bar_buttons(const scene *s, widget_list *list) {
    static const struct {
        const char *label;
        control_id control;
    } from_the_right[] = {{"Help", CONTROL_HELP},           {"Menu", CONTROL_MENU},
                          {"Copy code", CONTROL_COPY_CODE}, {"Fit", CONTROL_FIT},
                          {"Steps", CONTROL_STEPS},         {"Triangles", CONTROL_TRIANGLES}};
    box row = control_row(s);
    for (size_t i = 0; i < sizeof from_the_right / sizeof *from_the_right; i++) {
        const control_id id = from_the_right[i].control;
        add_button(list, &row, from_the_right[i].label, id, 0)->on = s->on[controls[id].flips];
    }
}

double bar_buttons_left(const scene *s) {
    widget_list list = {.count = 0};
    list_bar_buttons(s, &list);
    return list.items[list.count - 1].area.x;
}

static void list_way_back_to_square(const scene *s, widget_list *list) {
    if (square_in_view(s)) return;
    const box heading = heading_box(s, SQUARE_HALF);
    box row = {heading.x, heading.y + 6, 184, 22};
    add_button(list, &row, "Show it", CONTROL_EVERYTHING, 0);
}

static void list_offer(const scene *s, widget_list *list) {
    const offer what = current_offer(s, &(int){0});
    const box card = offer_card(s);
    box row = {card.x, card.y + card.h - OFFER_BUTTONS_HEIGHT - 2, card.w - CARD_PADDING,
               SMALL_BUTTON + 2};
    if (what == NO_OFFER) return;
    add_button(list, &row, "Ignore", CONTROL_ANSWER_OFFER, ANSWER_IGNORE);
    if (what == OFFER_GRID) add_button(list, &row, "Change", CONTROL_ANSWER_OFFER, ANSWER_CHANGE);
    add_button(list, &row, what == OFFER_GRID ? "Use this grid" : "Pick its colour",
               CONTROL_ANSWER_OFFER, ANSWER_ACCEPT)
        ->on = true;
}

/* ---- The filmstrip: a row of buttons, a row of frames, and the grid's fields while it is edited.
 */

static void list_grid_fields(widget_list *list, box row) {
    static const char *const names[GRID_FIELDS] = {"Columns", "Rows", "Width",
                                                   "Height",  "Gap",  "Margin"};
    enum { FIELD_WIDTH = 90, FIELD_SPACING = 103 };
    for (int i = 0; i < GRID_FIELDS; i++) {
        const box field = {row.x + i * FIELD_SPACING, row.y, FIELD_WIDTH, row.h};
        const box down = {field.x, field.y, SMALL_BUTTON, field.h};
        const box up = {field.x + field.w - SMALL_BUTTON, field.y, SMALL_BUTTON, field.h};
        add(list, (widget){WIDGET_FIELD, field, names[i], .which = i, .disabled = true});
        add(list, (widget){WIDGET_BUTTON, down, "−", CONTROL_ADJUST_GRID, .which = 2 * i});
        add(list, (widget){WIDGET_BUTTON, up, "+", CONTROL_ADJUST_GRID, .which = 2 * i + 1});
    }
}

/* Frames shrink to fit. If there are still too many, the strip shows the current one's page. */
static void list_filmstrip(const scene *s, widget_list *list, const sprite *sheet) {
    enum { NARROWEST = 36, WIDEST = 52, SPACE = 4, HEIGHT = 62 };
    const box panel = content_of(filmstrip_panel(s));
    box row = {panel.x, panel.y + 6, panel.w, SMALL_BUTTON};
    add_button(list, &row, s->on[EDIT_GRID] ? "Done" : "Edit grid", CONTROL_GRID, 0)->on =
        s->on[EDIT_GRID];
    if (s->on[EDIT_GRID]) {
        add_button(list, &row, "No grid", CONTROL_REMOVE_GRID, 0);
        list_grid_fields(
            list, (box){panel.x, panel.y + panel.h - SMALL_BUTTON - 8, panel.w, SMALL_BUTTON});
    }

    const int frames = grid_frames(sheet->grid);
    const double pitch = clamp(floor((panel.w + SPACE) / frames), NARROWEST, WIDEST);
    const int page = (int)clamp((panel.w + SPACE) / pitch, 1, MOST_FRAMES_SHOWN);
    const int first = sheet->frame_index / page * page;
    if (frames > page) {
        add_button(list, &row, "→", CONTROL_SHOW_FRAME, first + page < frames ? first + page : 0);
        add_button(list, &row, "←", CONTROL_SHOW_FRAME, (first > 0 ? first : frames) - 1);
    }
    for (int i = first; i < first + page && i < frames; i++) {
        const box cell = {panel.x + (i - first) * pitch, row.y + row.h + SPACE, pitch - SPACE,
                          HEIGHT};
        add(list,
            (widget){WIDGET_FRAME, cell, "", CONTROL_SHOW_FRAME, i, .on = i == sheet->frame_index});
    }
}

void list_widgets(const scene *s, widget_list *list) {
    list->count = 0;
    if (!s->on[SHOW_GUIDES]) return;
    list_bar_buttons(s, list);
    list_way_back_to_square(s, list);
    list_offer(s, list);
    const int sheet = scene_filmstrip_sprite(s);
    if (sheet != NO_SPRITE) list_filmstrip(s, list, &s->sprites[sheet]);
}

/* ---- The menu */

enum { MENU_ROWS = 14, MENU_ROW_HEIGHT = 23, MENU_COLUMN_WIDTH = 236, MENU_PADDING = 6 };

#define HEADING(text)                                                                              \
    { text, CONTROLS, 0 }

static const struct menu_entry {
    const char *label;
    control_id control;
    int which;
} menu[2 * MENU_ROWS] = {
    HEADING("Show"),
    {"Masks", CONTROL_MASK, 0},
    {"The way out", CONTROL_WAY_OUT, 0},
    {"A ray", CONTROL_RAY, 0},
    {"Guides", CONTROL_GUIDES, 0},
    {"At actual size", CONTROL_ACTUAL_SIZE, 0},
    HEADING("Backdrop"),
    {"Light", CONTROL_SET_BACKDROP, BACKDROP_LIGHT},
    {"Dark", CONTROL_SET_BACKDROP, BACKDROP_DARK},
    {"Checkered", CONTROL_SET_BACKDROP, BACKDROP_CHECKERED},
    HEADING("Take away"),
    {"Copy C code", CONTROL_COPY_CODE, 0},
    {"Copy command line", CONTROL_COPY_COMMAND, 0},
    {"Save screenshot", CONTROL_SCREENSHOT, 0},

    HEADING("Edit"),
    {"Undo", CONTROL_UNDO, 0},
    {"Redo", CONTROL_REDO, 0},
    {"Reset pose", CONTROL_RESET, 0},
    {"Slide, never overlap", CONTROL_SLIDE, 0},
    {"New square", CONTROL_NEW_SQUARE, 0},
    HEADING("Your art"),
    {"Sheet grid", CONTROL_GRID, 0},
    {"Pick transparent colour", CONTROL_PICK_COLOUR, 0},
    {"No transparent colour", CONTROL_CLEAR_KEY, 0},
    {"Reload", CONTROL_RELOAD, 0},
};

static bool would_do_nothing(const scene *s, control_id id) {
    if (id == CONTROL_UNDO || id == CONTROL_REDO)
        return !history_can_step(&s->history, scene_snapshot(s), id == CONTROL_UNDO ? UNDO : REDO);
    if (id == CONTROL_NEW_SQUARE) return !square_in_view(s);
    return id == CONTROL_CLEAR_KEY && !s->has_key;
}

box list_menu(const scene *s, widget_list *list) {
    const box room = {0, 0, control_row(s).x + control_row(s).w, control_row(s).y - BUTTON_GAP};
    const box card =
        box_kept_within((box){s->menu_at.x, s->menu_at.y, 2 * (MENU_COLUMN_WIDTH + MENU_PADDING),
                              MENU_ROWS * MENU_ROW_HEIGHT + 2 * MENU_PADDING},
                        room);
    list->count = 0;
    for (int i = 0; i < 2 * MENU_ROWS && menu[i].label; i++) {
        const struct menu_entry *entry = &menu[i];
        const hit_ivec cell = {i / MENU_ROWS, i % MENU_ROWS};
        const box area = {card.x + MENU_PADDING + cell.x * MENU_COLUMN_WIDTH,
                          card.y + MENU_PADDING + cell.y * MENU_ROW_HEIGHT, MENU_COLUMN_WIDTH,
                          MENU_ROW_HEIGHT};
        if (entry->control == CONTROLS) {
            add(list, (widget){WIDGET_MENU_HEADING, area, entry->label, .disabled = true});
            continue;
        }
        const bool on = entry->control == CONTROL_SET_BACKDROP
                            ? entry->which == (int)s->backdrop
                            : s->on[controls[entry->control].flips];
        add(list, (widget){WIDGET_MENU_ITEM, area, entry->label, entry->control, entry->which, on,
                           would_do_nothing(s, entry->control)});
    }
    return card;
}

bool widget_at(const scene *s, hit_vec point, widget *found) {
    widget_list list;
    if (s->on[SHOW_MENU])
        list_menu(s, &list);
    else
        list_widgets(s, &list);
    for (int i = list.count - 1; i >= 0 && !s->on[SHOW_HELP]; i--) {
        *found = list.items[i];
        if (box_holds(found->area, point)) return true;
    }
    return false;
}
