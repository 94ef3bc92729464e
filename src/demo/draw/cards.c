/* Cards of words that float over the stage. ui/cards.c says where. */
#include "ui/cards.h"
#include "guides.h"
#include "sprites.h"
#include "ui/controls.h"

void draw_mask_legend(const canvas *c, const scene *s) {
    const box card = legend_card(s);
    draw_card(c, card, CARD_RADIUS);
    const box swatch = {card.x + CARD_PADDING, card.y + 10, 22, 14};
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

static void draw_card_text(const canvas *c, const scene *s, box card, const char *text,
                           colour ink) {
    const hit_vec at = {card.x + CARD_PADDING, card.y + 0.75 * CARD_PADDING + LINE_HEIGHT / 2.0};
    draw_wrapped(c, at, card_text_room(s), text, BODY(ink));
}

void draw_offer(const canvas *c, const scene *s) {
    const box card = offer_card(s);
    if (card.w == 0) return;
    draw_card(c, card, CARD_RADIUS);
    draw_card_text(c, s, card, offer_text(s).text, INK);
}

void draw_notice(const canvas *c, const scene *s) {
    const box card = notice_card(s);
    fill_box(c, box_grown(card, 1), CARD_RADIUS + 1, MUTED);
    fill_box(c, card, CARD_RADIUS, INK);
    draw_card_text(c, s, card, s->notice, PAPER);
}

/* Two columns, in the middle of the window. */
void draw_help(const canvas *c, const scene *s) {
    enum { ROW = 19, HEADING = 28, PADDING = 18, HEIGHT = 450 };
    const box card = box_kept_within(
        box_around(box_centre(window_box(s)), 2 * HELP_COLUMN_WIDTH + PADDING, HEIGHT),
        window_box(s));
    /* In a small window, slivers of the bars would show round it. */
    draw_card(c, card.h > stage_box(s).h ? box_grown(window_box(s), MARGIN) : card, 12);
    hit_vec at = {card.x + PADDING, card.y - 4};
    for (const control *row = controls; row < controls + CONTROLS && row->help; row++) {
        if (row == &controls[CONTROL_NEW_SQUARE])
            at = (hit_vec){at.x + HELP_COLUMN_WIDTH, card.y - 4};
        if (row->heading) {
            at.y += HEADING;
            draw_text(c, at, row->heading, STRONG(SPRITE_A_COLOUR));
        }
        at.y += ROW;
        draw_text(c, at, row->shortcut, STRONG(INK));
        draw_text(c, (hit_vec){at.x + HELP_SHORTCUT_WIDTH, at.y}, row->help, BODY(MUTED));
    }
}
