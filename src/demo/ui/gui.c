#include "panels/panels.h"

static const double WIDEST_CONTENT = 1280, WIDEST_TEXT = 720;
static const double BUTTON_GAP = 6, BUTTON_PADDING = 9, BUTTON_RADIUS = 6;
static const double CHECKER_SIDE = 10, GRID_FROM_ZOOM = 6, ARROW_HEAD = 6;
static const double SMALLEST_SEEN = 5, SMALLEST_RING = 11, LARGEST_RING = 40; /* points */

static void show_panels(gui *g, const app *a) {
    for (int i = 0; panels[i]; i++) {
        const panel *p = panels[i];
        if (!is_shown(a, p) || (p->height && p->height(a) == 0)) continue;
        const colour preserved = g->canvas.preserved;
        if (p->hides_overlap) g->canvas.preserved = 0;
        if (p->modal) add_control(g, a, (control){window_box(a), .press = close_modals});
        g->area = p->height ? band(g, a, docked_box(a, p), true) : stage_box(a);
        p->show(g, a);
        if (p->hides_overlap) g->canvas.preserved = preserved;
    }
}

void draw_app(canvas on, const app *a) {
    on.density = on.target->width / a->window_size.x;
    show_panels(&(gui){.canvas = on}, a);
}

control control_at(const app *a, hit_vec point) {
    image nothing = {0};
    gui g = {.canvas = {.target = &nothing, .density = 1}, .probe = point};
    show_panels(&g, a);
    return g.found;
}

/* ---- Widgets */

bool add_control(gui *g, const app *a, control c) {
    const box over = a->pointer.over.area;
    if (box_holds(c.area, g->probe)) g->found = c;
    return over.x == c.area.x && over.y == c.area.y && over.w == c.area.w && over.h == c.area.h;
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
    add_control(g, a, (control){.area = area});
    fill_box(&g->canvas, shadow, CARD_RADIUS + 2, faded(INK, 0.07));
    fill_box(&g->canvas, box_grown(area, 1), CARD_RADIUS + 1, RULE);
    fill_box(&g->canvas, area, CARD_RADIUS, PAPER);
}

box corner_card(gui *g, const app *a, double width, double height) {
    const box area = {MARGIN, stage_box(a).y + MARGIN + g->cards_end,
                      ceil(width) + 2 * CARD_PADDING, ceil(height) + 2 * CARD_PADDING};
    g->cards_end += area.h + MARGIN / 2;
    card(g, a, area);
    return box_grown(area, -CARD_PADDING);
}

/* In a wide window, the contents keep to a column in the middle. */
box band(gui *g, const app *a, box area, bool rule_on_top) {
    const canvas *c = &g->canvas;
    const box rule = {area.x, rule_on_top ? area.y : area.y + area.h - 1, area.w, 1};
    const double width = fmin(area.w, WIDEST_CONTENT) - 2 * MARGIN;
    add_control(g, a, (control){.area = area});
    fill_pixels(c, pixels_under(c, area), PAPER);
    fill_pixels(c, pixels_under(c, rule), RULE);
    return (box){round((area.w - width) / 2), area.y, width, area.h};
}

static double card_text_room(const app *a) {
    return fmin(a->window_size.x - 4 * MARGIN, WIDEST_TEXT);
}

hit_vec text_card_size(const app *a, const char *text) {
    const hit_vec size = draw_wrapped(NULL, (hit_vec){0, 0}, card_text_room(a), text, BODY(0));
    return (hit_vec){ceil(size.x) + 2 * CARD_PADDING, size.y + 1.5 * CARD_PADDING};
}

void draw_card_text(const canvas *c, const app *a, box area, const char *text, colour ink) {
    const hit_vec at = {area.x + CARD_PADDING, area.y + 0.75 * CARD_PADDING + LINE_HEIGHT / 2.0};
    draw_wrapped(c, at, card_text_room(a), text, BODY(ink));
}

/* ---- Painting the world */

void draw_backdrop(const canvas *c, const app *a, box area) {
    static const colour plain[BACKDROPS] = {STAGE_GREY, NIGHT, CHECKER_LIGHT};
    fill_pixels(c, pixels_under(c, area), plain[a->backdrop]);
    if (a->backdrop != BACKDROP_CHECKERED || !c->target->pixels) return;
    for (int row = 0; row * CHECKER_SIDE < area.h; row++) {
        for (int column = row % 2; column * CHECKER_SIDE < area.w; column += 2) {
            const box cell = {area.x + column * CHECKER_SIDE, area.y + row * CHECKER_SIDE,
                              CHECKER_SIDE, CHECKER_SIDE};
            fill_pixels(c, pixels_under(c, box_intersection(cell, area)), CHECKER_DARK);
        }
    }
}

colour on_backdrop(const app *a, colour paint) {
    return a->backdrop == BACKDROP_DARK ? blend(paint, faded(PAPER, 0.6)) : paint;
}

void draw_bold_arrow(const canvas *c, hit_vec from, hit_vec to, colour paint) {
    draw_arrow(c, from, to, ARROW_HEAD, (pen){PAPER, 5, 0});
    draw_arrow(c, from, to, ARROW_HEAD, (pen){paint, 2.2, 0});
}

bool too_small_to_see(const app *a, double area) {
    return sqrt(area) * a->camera.view.zoom < SMALLEST_SEEN;
}

void draw_ring(const canvas *c, hit_vec centre, double width, colour paint) {
    const double radius = clamp(width, SMALLEST_RING, LARGEST_RING);
    draw_circle(c, centre, radius, (pen){PAPER, 4.5, 0});
    draw_circle(c, centre, radius, (pen){paint, 2, 0});
}

void draw_pixel_grid(const canvas *c, const view *through, box area) {
    if (through->zoom < GRID_FROM_ZOOM) return;
    const double thin = 1 / c->density;
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){area.x, area.y}));
    for (int i = 1; i * through->zoom < fmax(area.w, area.h) + through->zoom; i++) {
        hit_vec at = to_window(through, (hit_vec){(double)first.x + i, (double)first.y + i});
        /* The first device pixel of each world pixel. */
        at = (hit_vec){ceil(at.x / thin - 0.5) * thin, ceil(at.y / thin - 0.5) * thin};
        if (at.x < area.x + area.w)
            fill_box(c, (box){at.x, area.y, thin, area.h}, 0, faded(MUTED, 0.16));
        if (at.y < area.y + area.h)
            fill_box(c, (box){area.x, at.y, area.w, thin}, 0, faded(MUTED, 0.16));
    }
}

void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const app *a,
                 int index) {
    const pixel_range all = pixels_under(c, area);
    for (int y = all.top; y < all.bottom; y++) {
        for (int x = all.left; x < all.right; x++) {
            const hit_vec centre = {(x + 0.5) / c->density, (y + 0.5) / c->density};
            paint_pixel(c, image_row(c->target, y) + x,
                        shade(a, index, pixel_at(to_world(through, centre))), 1);
        }
    }
}
