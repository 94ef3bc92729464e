#include "layout.h"

enum {
    TOP_BAR_HEIGHT = 52,
    BOTTOM_BAR_HEIGHT = 72,
    TRIANGLES_HEIGHT = 92,
    FILMSTRIP_HEIGHT = 102,
    GRID_EDITOR_HEIGHT = 48,
    ROW_HEIGHT = 28,
    WIDEST_CONTENT = 1280,
    SPRITES_HEADING_WIDTH = 332, /* at least: its verdict is the longer */
    SLIDER_LABEL_WIDTH = 74,
    BESIDE_SLIDER = 530, /* the label, the value and the buttons */
};

box window_box(const scene *s) { return (box){0, 0, s->window_size.x, s->window_size.y}; }

box stage_box(const scene *s) {
    if (!s->on[SHOW_GUIDES]) return window_box(s);
    return (box){0, TOP_BAR_HEIGHT, s->window_size.x,
                 fmax(explanation_panel(s).y - TOP_BAR_HEIGHT, 0)};
}

box content_of(box bar) {
    const double width = fmin(bar.w, WIDEST_CONTENT) - 2 * MARGIN;
    return (box){round((bar.w - width) / 2), bar.y, width, bar.h};
}

box top_bar(const scene *s) { return (box){0, 0, s->window_size.x, TOP_BAR_HEIGHT}; }

box heading_box(const scene *s, half which) {
    const box all = content_of(top_bar(s));
    const double right = fmax(floor(all.w / 2) - MARGIN, SPRITES_HEADING_WIDTH);
    return which == SQUARE_HALF ? (box){all.x, all.y, all.w - right - 2 * MARGIN, all.h}
                                : (box){all.x + all.w - right, all.y, right, all.h};
}

static box above(box below, double height) { return (box){0, below.y - height, below.w, height}; }

box explanation_panel(const scene *s) {
    const double steps = round(clamp(s->window_size.y * 0.29, 132, 240));
    return above(filmstrip_panel(s), s->on[SHOW_STEPS]       ? steps
                                     : s->on[SHOW_TRIANGLES] ? TRIANGLES_HEIGHT
                                                             : 0);
}

box filmstrip_panel(const scene *s) {
    const double height = FILMSTRIP_HEIGHT + (s->on[EDIT_GRID] ? GRID_EDITOR_HEIGHT : 0);
    return above(bottom_bar(s), scene_filmstrip_sprite(s) == NO_SPRITE ? 0 : height);
}

double panels_height(const scene *s) {
    return s->on[SHOW_GUIDES] ? explanation_panel(s).h + filmstrip_panel(s).h : 0;
}

box bottom_bar(const scene *s) {
    return (box){0, s->window_size.y - BOTTOM_BAR_HEIGHT, s->window_size.x, BOTTOM_BAR_HEIGHT};
}

box control_row(const scene *s) {
    const box all = content_of(bottom_bar(s));
    return (box){all.x, all.y + all.h - ROW_HEIGHT - 10, all.w, ROW_HEIGHT};
}

/* In a wide window, a point for each step of tolerance. */
box slider_track(const scene *s) {
    const box row = control_row(s);
    return (box){row.x + SLIDER_LABEL_WIDTH, row.y, clamp(row.w - BESIDE_SLIDER, 60, MAX_TOLERANCE),
                 row.h};
}
