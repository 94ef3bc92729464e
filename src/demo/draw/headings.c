/* The top bar. For each test: a title, its verdict, and a line that says what to do. */
#include "guides.h"
#include "ui/framing.h"

#include <inttypes.h>
#include <stdio.h>

enum { TITLE_Y = 17, INSTRUCTION_Y = 39, CHIP_HEIGHT = 22, CHIP_PADDING = 10, CHIP_GAP = 10 };

/* Returns where the verdict goes. */
static hit_vec draw_heading(const canvas *c, box area, const char *title, const char *instruction) {
    draw_text(c, (hit_vec){area.x, area.y + INSTRUCTION_Y}, instruction, BODY(MUTED));
    const double end = draw_text(c, (hit_vec){area.x, area.y + TITLE_Y}, title, TITLE(INK));
    return (hit_vec){round(end) + CHIP_GAP, area.y + TITLE_Y};
}

static double chip_width(const char *text) {
    return round(text_width(text, STRONG(0))) + 2 * CHIP_PADDING;
}

static void draw_verdict(const canvas *c, hit_vec at, const char *text, colour fill, colour ink) {
    const box chip = {at.x, at.y - CHIP_HEIGHT / 2.0, chip_width(text), CHIP_HEIGHT};
    fill_box(c, chip, CHIP_HEIGHT / 2.0, fill);
    draw_centred(c, box_centre(chip), text, STRONG(ink));
}

static void draw_square_half(const canvas *c, const scene *s) {
    const bool shown = square_in_view(s);
    const hit_vec at = draw_heading(c, heading_box(s, SQUARE_HALF), "Point in square",
                                    shown ? "Point at the square. Click for a new one."
                                          : "The square is out of view.");
    if (s->results.in_square)
        draw_verdict(c, at, "Hit", PALE_RED, DEEP_RED);
    else if (shown)
        draw_verdict(c, at, "Miss", WASH, MUTED);
}

static void draw_sprites_half(const canvas *c, const scene *s) {
    const box area = heading_box(s, SPRITES_HALF);
    const hit_overlap *overlap = &s->results.overlap;
    const hit_vec at =
        draw_heading(c, area, "Sprite overlap", "Drag a sprite, or drop your own image on it.");
    if (overlap->area == 0) {
        draw_verdict(c, at, s->results.boxes_overlap ? "Miss, though the boxes meet" : "Miss", WASH,
                     MUTED);
        return;
    }
    char text[96];
    snprintf(text, sizeof text, "Hit: %" PRId64 " px, in a %d × %d box", overlap->area,
             overlap->bounds.w, overlap->bounds.h);
    if (at.x + chip_width(text) > s->window_size.x - 4)
        snprintf(text, sizeof text, "Hit: %" PRId64 " px", overlap->area);
    draw_verdict(c, at, text, PALE_CYAN, TEAL);
}

void draw_top_bar(const canvas *c, const scene *s) {
    const box bar = top_bar(s);
    draw_bar(c, bar, false);
    fill_box(c, (box){heading_box(s, SPRITES_HALF).x - MARGIN, bar.y + 8, 1, bar.h - 16}, 0, RULE);
    draw_square_half(c, s);
    draw_sprites_half(c, s);
}
