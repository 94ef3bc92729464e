#include "gui.h"

#include <stdlib.h>

static const double BUTTON_GAP = 6, BUTTON_PADDING = 9, BUTTON_RADIUS = 6;

static bool is_drawn(const gui *g, const app *a, const panel *p) {
    return is_shown(a, p) && !(g->screenshot && p->not_in_screenshots);
}

/* The painter's algorithm: from back to front, in the order of the list in panels/panels.h. */
static void show_panels(gui *g, const app *a) {
    g->canvas.clip = g->area = stage_box(a);
    g->on_stage = true;
    for (const panel *const *p = a->panels; *p; p++)
        if ((*p)->on_stage && is_drawn(g, a, *p)) (*p)->on_stage(g, a);

    g->canvas.clip = (box){0, 0, INFINITY, INFINITY};
    g->on_stage = false;
    if (modal_is_open(a)) add_control(g, a, (control){stage_box(a), .press = close_modals});
    for (const panel *const *p = a->panels; *p; p++) {
        if (!(*p)->show || !is_drawn(g, a, *p)) continue;
        g->area = (*p)->height ? band(g, a, docked_box(a, *p)) : stage_box(a);
        (*p)->show(g, a);
    }
}

bool draw_app(canvas on, const app *a, bool screenshot) {
    /* The target's sides were rounded, and the greater ratio leaves none of it unpainted. */
    on.density = fmax(on.target->width / a->window_size.x, on.target->height / a->window_size.y);
    uint8_t *stencil = calloc((size_t)on.target->width, (size_t)on.target->height);
    if (!stencil) return false;
    show_panels(&(gui){on, stencil, .screenshot = screenshot}, a);
    free(stencil);
    return true;
}

control control_at(const app *a, hit_vec point) {
    image nothing = {0};
    gui g = {.canvas = {.target = &nothing, .density = 1}, .probe = point};
    show_panels(&g, a);
    return g.found;
}

/* ---- Widgets */

/* Under a finger, a small control reaches as far as if it were a finger wide, unless another small
 * one is nearer. */
bool add_control(gui *g, const app *a, control c) {
    const box reach = box_union(c.area, box_around(box_centre(c.area), FINGER_WIDTH, FINGER_WIDTH));
    const double distance = length(minus(box_nearest(c.area, g->probe), g->probe));
    const bool within_reach = by_touch(a) && box_holds(reach, g->probe) && distance < g->distance;
    if (within_reach || box_holds(c.area, g->probe)) {
        g->found = c;
        g->found.on_stage = g->on_stage;
        g->distance = same_box(reach, c.area) ? INFINITY : distance;
    }
    return same_box(a->pointer.over.area, c.area);
}

void button(gui *g, const app *a, const char *label, bool on, control c) {
    const bool hovered = add_control(g, a, c);
    fill_box(&g->canvas, c.area, BUTTON_RADIUS, on ? INK : RULE);
    if (!on) fill_box(&g->canvas, box_grown(c.area, -1), BUTTON_RADIUS - 1, hovered ? WASH : PAPER);
    draw_centred(&g->canvas, box_centre(c.area), label, BODY(on ? PAPER : INK));
}

void row_button(gui *g, const app *a, box *row, const char *label, bool on, control c) {
    const double width = fmax(round(text_width(label, BODY(0))) + 2 * BUTTON_PADDING, SMALL_BUTTON);
    c.area = (box){row->x + row->w - width, row->y, width, row->h};
    row->w -= width + BUTTON_GAP;
    button(g, a, label, on, c);
}

void card(gui *g, const app *a, box area) {
    const box shadow = box_grown((box){area.x, area.y + 2, area.w, area.h}, 2);
    add_control(g, a, (control){area, .press = close_modals});
    fill_box(&g->canvas, shadow, CARD_RADIUS + 2, faded(INK, 0.07));
    fill_box(&g->canvas, box_grown(area, 1), CARD_RADIUS + 1, RULE);
    fill_box(&g->canvas, area, CARD_RADIUS, PAPER);
}

/* Its border is along the top, or the bottom for the top bar; and down the left for a side dock. */
box band(gui *g, const app *a, box area) {
    const canvas *c = &g->canvas;
    const box rule = {area.x, area.y > 0 ? area.y : area.h - 1, area.w, 1};
    add_control(g, a, (control){area, .press = close_modals});
    fill_pixels(c, pixels_under(c, area), PAPER);
    fill_pixels(c, pixels_under(c, rule), RULE);
    if (area.x > 0) fill_pixels(c, pixels_under(c, (box){area.x, area.y, 1, area.h}), RULE);
    return contents_of(area);
}
