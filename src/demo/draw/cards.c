/* Cards that float over the stage. */
#include "guides.h"
#include "sprites.h"
#include "ui/controls.h"

#include <stdio.h>

enum {
    CARD_RADIUS = 8,
    LOUPE_SIDE = 144,
    LOUPE_PADDING = 6,
    CAPTION_HEIGHT = 20,
    WIDEST_NOTICE = 720
};

void draw_card(const canvas *c, box area, double corner_radius) {
    fill_box(c, box_grown((box){area.x, area.y + 2, area.w, area.h}, 2), corner_radius + 2,
             faded(INK, 0.07));
    fill_box(c, box_grown(area, 1), corner_radius + 1, RULE);
    fill_box(c, area, corner_radius, PAPER);
}

/* ---- The loupe */

/* Of the stage's corners, the one that hides least of the sprites, and above all of the overlap. */
static box place_loupe(const scene *s, hit_vec size) {
    const box room = box_grown(stage_box(s), -MARGIN);
    const box overlap =
        box_grown(box_to_window(&s->view, box_of(s->results.overlap.bounds)), MARGIN);
    box best = {0};
    double least = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        box card = {corner < 2 ? room.x + room.w - size.x : room.x,
                    corner % 2 ? room.y + room.h - size.y : room.y, size.x, size.y};
        double hidden = 100 * box_area(box_intersection(card, overlap));
        for (int i = 0; i < SPRITES; i++)
            hidden += box_area(box_intersection(
                card, box_to_window(&s->view, box_of(s->sprites[i].footprint.bounds))));
        if (hidden >= least) continue;
        least = hidden;
        best = card;
    }
    return best;
}

typedef struct nearest_span {
    hit_vec target, found;
    double distance;
} nearest_span;

static bool note_if_nearer(int y, int x_begin, int x_end, void *user) {
    nearest_span *n = user;
    hit_vec candidate = {clamp(n->target.x, x_begin + 0.5, x_end - 0.5), y + 0.5};
    if (length(minus(candidate, n->target)) < n->distance)
        *n = (nearest_span){n->target, candidate, length(minus(candidate, n->target))};
    return candidate.y - n->target.y < n->distance;
}

/* The whole overlap if it fits. Otherwise its middle may be empty, so a part that is there. */
static hit_vec loupe_focus(const scene *s, double pixels_across) {
    const hit_overlap *overlap = &s->results.overlap;
    if (fmax(overlap->bounds.w, overlap->bounds.h) <= pixels_across)
        return box_centre(box_of(overlap->bounds));
    const hit_shape *a = &s->sprites[SPRITE_A].shape;
    const hit_shape *b = &s->sprites[SPRITE_B].shape;
    hit_ivec middle = pixel_at(overlap->centroid);
    if (hit_shape_covers(a, middle.x, middle.y) && hit_shape_covers(b, middle.x, middle.y))
        return overlap->centroid;
    nearest_span top = {.target = {overlap->centroid.x, overlap->bounds.y},
                        .distance = pixels_across + overlap->bounds.w};
    hit_overlap_spans(a, b, note_if_nearer, &top);
    return top.found;
}

void draw_loupe(const canvas *c, const scene *s) {
    const hit_rect bounds = s->results.overlap.bounds;
    const double zoom = clamp(floor(LOUPE_SIDE / (fmax(bounds.w, bounds.h) + 6)), 3, 16);
    if (zoom <= s->view.zoom) return;

    const box card = place_loupe(s, (hit_vec){LOUPE_SIDE + 2 * LOUPE_PADDING,
                                              LOUPE_SIDE + 2 * LOUPE_PADDING + CAPTION_HEIGHT});
    const box glass = {card.x + LOUPE_PADDING, card.y + LOUPE_PADDING, LOUPE_SIDE, LOUPE_SIDE};
    const view through = {
        s->view.size, minus(loupe_focus(s, LOUPE_SIDE / zoom), times(box_centre(glass), 1 / zoom)),
        zoom};
    /* The glass would paint over the overlap itself. */
    if (c->preserved && boxes_meet(glass, box_to_window(&s->view, box_of(bounds)))) return;
    draw_card(c, card, CARD_RADIUS);
    fill_box(c, glass, 0, STAGE_GREY);
    draw_sprites(c, s, &through, glass, LOUPE_CYAN);
    draw_grid(c, &through, glass);

    char text[64];
    const double y = glass.y + glass.h + (CAPTION_HEIGHT + LOUPE_PADDING) / 2.0;
    snprintf(text, sizeof text, "×%g", zoom);
    draw_text(c, (hit_vec){glass.x + 2, y}, text, SMALL(MUTED));
    if (!s->results.has_push_out) return;
    const hit_ivec out = selected_push_out(s);
    snprintf(text, sizeof text, "%c's way out: %d, %d", sprite_letter(s->selected), out.x, out.y);
    draw_text(c, (hit_vec){glass.x + glass.w - 2 - text_width(text, SMALL(TEAL)), y}, text,
              SMALL(TEAL));
}

/* ---- Words */

static canvas over_overlap(const canvas *c) { return (canvas){c->target, c->density, c->font, 0}; }

void draw_mask_legend(const canvas *c, const scene *s) {
    const box card = {MARGIN, stage_box(s).y + MARGIN, 214, 54};
    draw_card(c, card, CARD_RADIUS);
    const box swatch = {card.x + 12, card.y + 10, 22, 14};
    for (int i = 0; i < SPRITES; i++)
        fill_box(c, (box){swatch.x + i * swatch.w / 2, swatch.y, swatch.w / 2, swatch.h}, 0,
                 sprite_colour(i));
    const pixel_range hatched = pixels_under(c, (box){swatch.x, swatch.y + 20, swatch.w, swatch.h});
    for (int y = hatched.top; y < hatched.bottom; y++)
        for (int x = hatched.left; x < hatched.right; x++)
            paint_pixel(c, image_row(c->target, y) + x, hatching(x, y, c->density), 1);
    draw_text(c, (hit_vec){swatch.x + 30, swatch.y + 7}, "solid: collides", BODY(INK));
    draw_text(c, (hit_vec){swatch.x + 30, swatch.y + 27}, "visible, but too faint to hit",
              BODY(INK));
}

/* At the bottom of the stage, or at the top if the overlap is in the way. If it is in the way there
 * too, enough of it shows in between. */
void draw_notice(const canvas *c, const scene *s) {
    const box stage = stage_box(s);
    const box overlap = box_to_window(&s->view, box_of(s->results.overlap.bounds));
    const double room = fmin(stage.w - 4 * MARGIN, WIDEST_NOTICE);
    const hit_vec size = draw_wrapped(NULL, (hit_vec){0, 0}, room, s->notice, BODY(PAPER));
    box card = {round((stage.w - size.x) / 2) - 14, stage.y + stage.h - MARGIN - size.y - 18,
                ceil(size.x) + 28, size.y + 18};
    if (boxes_meet(card, overlap) || card.y < stage.y) card.y = stage.y + MARGIN;
    const canvas over = over_overlap(c);
    fill_box(&over, card, CARD_RADIUS, INK);
    draw_wrapped(&over, (hit_vec){card.x + 14, card.y + 9 + LINE_HEIGHT / 2.0}, room, s->notice,
                 BODY(PAPER));
}

/* Two columns, on the side of the window where the overlap is not. In a small window the help takes
 * all the room, and the overlap shows between the paper and the words. */
void draw_help(const canvas *c, const scene *s) {
    enum { ROW = 21, HEADING = 32, PADDING = 20, HEIGHT = 404 };
    const hit_vec window = s->view.size;
    box card = box_around(box_centre(stage_box(s)), 2 * HELP_COLUMN_WIDTH + PADDING, HEIGHT);
    const bool fits = card.w + 2 * MARGIN <= window.x && card.h + MARGIN <= stage_box(s).h;
    if (fits && boxes_meet(card, box_to_window(&s->view, box_of(s->results.overlap.bounds))))
        card.x = to_window(&s->view, s->results.overlap.centroid).x > window.x / 2
                     ? MARGIN
                     : window.x - MARGIN - card.w;
    card = (box){round(card.x), round(card.y) + (fits ? 0 : 10), card.w, card.h};
    draw_card(c, fits ? card : box_grown((box){0, 0, window.x, window.y}, MARGIN), 12);

    const canvas over = over_overlap(c);
    hit_vec at = {card.x + PADDING, card.y - 6};
    bool second_column = false;
    for (int i = 0; i < control_count; i++) {
        if (controls[i].heading) {
            if (!second_column && i > control_count / 2) {
                second_column = true;
                at = (hit_vec){at.x + HELP_COLUMN_WIDTH, card.y - 6};
            }
            at.y += HEADING;
            draw_text(&over, at, controls[i].heading, STRONG(SPRITE_A_COLOUR));
        }
        at.y += ROW;
        draw_text(&over, at, controls[i].name, STRONG(INK));
        draw_text(&over, (hit_vec){at.x + HELP_NAME_WIDTH, at.y}, controls[i].help, BODY(MUTED));
    }
}
