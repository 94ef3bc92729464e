/* The top bar. For each test: a title, its verdict, and a line that says what to do. */
#include "panels.h"

#include <inttypes.h>

static const double TITLE_Y = 15, INSTRUCTION_Y = 37;
static const double CHIP_HEIGHT = 22, CHIP_PADDING = 10, CHIP_GAP = 10, NOTE_HEIGHT = 18;
/* The sprites' verdict is the longer, so they get more than half if the square can spare it. */
static const double SPRITES_WIDTH = 332, SQUARE_WIDTH = 256, NARROW_SQUARE_WIDTH = 128;

/* Returns where the verdict goes: after the title, or in a narrow window below it. */
static hit_vec draw_heading(const canvas *c, const app *a, box area, const char *title,
                            const char *instruction) {
    const hit_vec below = {area.x, area.y + INSTRUCTION_Y};
    if (!is_narrow(a)) draw_fitted(c, below, area.w, instruction, BODY(MUTED));
    const double end = draw_text(c, (hit_vec){area.x, area.y + TITLE_Y}, title, TITLE(INK));
    return is_narrow(a) ? below : (hit_vec){round(end) + CHIP_GAP, area.y + TITLE_Y};
}

static box chip_box(hit_vec at, const char *text) {
    return (box){at.x, at.y - CHIP_HEIGHT / 2,
                 round(text_width(text, STRONG(0))) + 2 * CHIP_PADDING, CHIP_HEIGHT};
}

/* Smaller, if it would leave the window. */
static void draw_chip(const canvas *c, const app *a, box chip, const char *text, colour fill,
                      colour ink) {
    chip.w = fmin(chip.w, a->window_size.x - MARGIN / 4 - chip.x);
    fill_box(c, chip, CHIP_HEIGHT / 2.0, fill);
    draw_fitted(c, (hit_vec){chip.x + CHIP_PADDING, box_centre(chip).y},
                chip.w - 2 * CHIP_PADDING + 1, text, STRONG(ink));
}

static void show_square_half(gui *g, const app *a, box area) {
    const bool shown = square_in_view(a), hit = a->p_hits_square;
    hit_vec at = draw_heading(&g->canvas, a, area, "Point in square",
                              !shown        ? "The square is out of view."
                              : by_touch(a) ? "Tap or slide to test a point."
                                            : "Point at the square. Click for a new one.");
    if (!shown && !hit) {
        button(g, a, "Show it", false,
               (control){chip_box(at, "Show it"), .press = fit_view, .which = ABOUT_BOTH_TESTS});
        return;
    }
    const char *word = hit ? "Hit" : "Miss";
    draw_chip(&g->canvas, a, chip_box(at, word), word, hit ? PALE_RED : WASH,
              hit ? DEEP_RED : MUTED);
    at.x += chip_box(at, "Miss").w + CHIP_GAP / 2;
    if (by_touch(a))
        button(g, a, "New", false, (control){chip_box(at, "New"), .press = new_square});
}

static void go_to_contact(app *a, action act) {
    (void)act;
    set_open(a, &magnifier_panel, true);
    camera_fit(a, ABOUT_ANYTHING);
}

/* That boxes can meet though the sprites miss is this test's lesson, so even a brief one says it.
 */
static line sprites_verdict(const scene *s, bool brief) {
    const hit_overlap overlap = s->results.overlap;
    const hit_gap gap = s->searches.gap;
    const line size = formatted(", spanning %d × %d", overlap.bounds.w, overlap.bounds.h);
    if (overlap.area > 0)
        return formatted("Hit: %" PRId64 " px%s", overlap.area, brief ? "" : size.text);
    if (brief && s->results.boxes_overlap) return (line){"Miss, but the boxes meet"};
    const double distance =
        gap.distance < 100 ? round(10 * gap.distance) / 10 : round(gap.distance);
    return formatted("Miss%s%s", gap.found ? formatted(" by %g px", distance).text : "",
                     s->results.boxes_overlap ? ", though the boxes meet" : "");
}

/* The sprites would hit at a lower threshold. An amber ring marks the place on the stage. */
static void note_faint_hit(gui *g, const app *a, hit_vec at) {
    line words = formatted("Faint hit, alpha %d", a->scene.searches.shared_alpha.low);
    if (at.x + text_width(words.text, SMALL(0)) + CHIP_PADDING > a->window_size.x)
        words = (line){"Faint hit"};
    const box note = {at.x - CHIP_GAP / 2, at.y - NOTE_HEIGHT / 2,
                      round(text_width(words.text, SMALL(0))) + CHIP_GAP, NOTE_HEIGHT};
    const char *hint = "They would hit at a lower threshold. Click to see where.";
    const bool hovered = add_control(g, a, (control){note, .press = go_to_contact, .hint = hint});
    fill_box(&g->canvas, note, 4, hovered ? BROWN : PALE_AMBER);
    draw_text(&g->canvas, at, words.text, SMALL(hovered ? PALE_AMBER : BROWN));
}

static void show_sprites_half(gui *g, const app *a, box area) {
    static const char title[] = "Sprite overlap";
    const char *instruction = by_touch(a) ? "Drag a sprite. Pinch to zoom."
                                          : "Drag a sprite, or drop your own image on it.";
    const contact_kind kind = scene_contact(&a->scene).kind;
    const bool faint = kind == CONTACT_FAINT;
    const hit_vec at = draw_heading(&g->canvas, a, area, title, faint ? "" : instruction);
    line words = sprites_verdict(&a->scene, false);
    if (at.x + chip_box(at, words.text).w > a->window_size.x - MARGIN / 4)
        words = sprites_verdict(&a->scene, true);

    const char *hint = is_shown(a, &magnifier_panel) ? NULL : "Click to magnify the place.";
    const control go = {chip_box(at, words.text), .press = go_to_contact, .hint = hint};
    const bool hovered = kind != CONTACT_NONE && add_control(g, a, go);
    const colour fill = kind == CONTACT_HIT ? PALE_CYAN : WASH,
                 ink = kind == CONTACT_HIT ? TEAL : MUTED;
    draw_chip(&g->canvas, a, go.area, words.text, hovered ? ink : fill, hovered ? fill : ink);
    if (faint) /* below the verdict, or in a narrow window above it */
        note_faint_hit(g, a,
                       is_narrow(a)
                           ? (hit_vec){area.x + text_width(title, TITLE(0)) + CHIP_GAP, TITLE_Y}
                           : (hit_vec){at.x + CHIP_PADDING, INSTRUCTION_Y + 2});
}

static void show(gui *g, const app *a) {
    box left = band(g, a, (box){0, 0, a->window_size.x, TOP_BAR_HEIGHT});
    const double spare = left.w - (is_narrow(a) ? NARROW_SQUARE_WIDTH : SQUARE_WIDTH);
    const double width = fmax(floor(left.w / 2) - MARGIN, fmin(SPRITES_WIDTH, spare));
    const box right = {left.x + left.w - width, left.y, width, left.h};
    const double gutter = is_narrow(a) ? MARGIN / 2 : MARGIN;
    left.w -= width + gutter + MARGIN / 2;
    fill_box(&g->canvas, (box){right.x - gutter, left.y + MARGIN / 2, 1, left.h - MARGIN}, 0, RULE);
    show_square_half(g, a, left);
    show_sprites_half(g, a, right);
}

const panel top_bar_panel = {.show = show};
