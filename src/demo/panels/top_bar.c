/* The top bar. For each test: a title, its verdict, and a line that says what to do. */
#include "panels.h"

#include <inttypes.h>

static const double TITLE_Y = 17, INSTRUCTION_Y = 39;
static const double CHIP_HEIGHT = 22, CHIP_PADDING = 10, CHIP_GAP = 10;
static const double SPRITES_WIDTH = 332; /* at least, because their verdict is the longer */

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

static void show_square_half(gui *g, const app *a, box area) {
    const canvas *c = &g->canvas;
    const bool shown = square_in_view(a);
    const hit_vec at = draw_heading(c, area, "Point in square",
                                    shown ? "Point at the square. Click for a new one."
                                          : "The square is out of view.");
    const box way_back = {at.x, at.y - CHIP_HEIGHT / 2, chip_width("Show it"), CHIP_HEIGHT};
    if (pointer_hits_square(a))
        draw_verdict(c, at, "Hit", PALE_RED, DEEP_RED);
    else if (shown)
        draw_verdict(c, at, "Miss", WASH, MUTED);
    else
        button(g, a, "Show it", false,
               (control){way_back, .press = fit_view, .which = FIT_EVERYTHING});
}

static void draw_sprites_half(const canvas *c, const app *a, box area) {
    const hit_overlap *overlap = &a->scene.results.overlap;
    const hit_vec at =
        draw_heading(c, area, "Sprite overlap", "Drag a sprite, or drop your own image on it.");
    if (overlap->area == 0) {
        draw_verdict(c, at, a->scene.results.boxes_overlap ? "Miss, though the boxes meet" : "Miss",
                     WASH, MUTED);
        return;
    }
    line hit = formatted("Hit: %" PRId64 " px, in a %d × %d box", overlap->area, overlap->bounds.w,
                         overlap->bounds.h);
    if (at.x + chip_width(hit.text) > a->window_size.x - MARGIN / 4)
        hit = formatted("Hit: %" PRId64 " px", overlap->area);
    draw_verdict(c, at, hit.text, PALE_CYAN, TEAL);
}

static void show(gui *g, const app *a) {
    const box all = band(g, a, (box){0, 0, a->window_size.x, TOP_BAR_HEIGHT}, false);
    const double width = fmax(floor(all.w / 2) - MARGIN, SPRITES_WIDTH);
    const box right = {all.x + all.w - width, all.y, width, all.h};
    fill_box(&g->canvas, (box){right.x - MARGIN, all.y + MARGIN / 2, 1, all.h - MARGIN}, 0, RULE);
    show_square_half(g, a, all);
    draw_sprites_half(&g->canvas, a, right);
}

const panel top_bar_panel = {.show = show};
