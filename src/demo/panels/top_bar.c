/* The top bar. For each test: a title, its verdict, and a line that says what to do. */
#include "panels.h"

#include <inttypes.h>

static const double TITLE_Y = 15, INSTRUCTION_Y = 37;
static const double CHIP_HEIGHT = 22, CHIP_PADDING = 10, CHIP_GAP = 10;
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
    const bool shown = square_in_view(a), hit = p_hits_square(a);
    hit_vec at = draw_heading(&g->canvas, a, area, "Point in square",
                              !shown        ? "The square is out of view."
                              : by_touch(a) ? "Tap or slide to test a point."
                                            : "Point at the square. Click for a new one.");
    if (!shown && !hit) {
        button(g, a, "Show it", false,
               (control){chip_box(at, "Show it"), .press = fit_view, .which = FIT_EVERYTHING});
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
}

static line sprites_verdict(const scene *s, bool brief) {
    const hit_overlap overlap = s->results.overlap;
    const hit_gap gap = s->searches.gap;
    const line size = formatted(", spanning %d × %d", overlap.bounds.w, overlap.bounds.h);
    if (overlap.area > 0)
        return formatted("Hit: %" PRId64 " px%s", overlap.area, brief ? "" : size.text);

    const double distance =
        gap.distance < 100 ? round(10 * gap.distance) / 10 : round(gap.distance);
    const line miss = gap.found ? formatted("Miss by %g px", distance) : (line){"Miss"};
    const int alpha = s->searches.shared_alpha.low;
    if (scene_contact(s).kind == CONTACT_FAINT)
        return brief ? formatted("Miss; faint hit, alpha %d", alpha)
                     : formatted("%s, but a faint hit at alpha %d", miss.text, alpha);
    return formatted("%s%s", miss.text,
                     s->results.boxes_overlap && !brief ? ", though the boxes meet" : "");
}

static void show_sprites_half(gui *g, const app *a, box area) {
    static const struct {
        colour fill, ink;
        const char *hint;
    } looks[] = {
        [CONTACT_NONE] = {WASH, MUTED, NULL},
        [CONTACT_HIT] = {PALE_CYAN, TEAL, "Click to magnify the hit."},
        [CONTACT_FAINT] = {PALE_AMBER, BROWN,
                           "They would hit at a lower threshold. Click to see where."},
        [CONTACT_GAP] = {WASH, MUTED, "Click to magnify the gap."},
    };
    const contact_kind kind = scene_contact(&a->scene).kind;
    const hit_vec at = draw_heading(&g->canvas, a, area, "Sprite overlap",
                                    by_touch(a) ? "Drag a sprite. Pinch to zoom."
                                                : "Drag a sprite, or drop your own image on it.");
    line words = sprites_verdict(&a->scene, false);
    if (at.x + chip_box(at, words.text).w > a->window_size.x - MARGIN / 4)
        words = sprites_verdict(&a->scene, true);

    const control go = {chip_box(at, words.text), .press = go_to_contact,
                        .hint = is_shown(a, &magnifier_panel) ? NULL : looks[kind].hint};
    const bool hovered = kind != CONTACT_NONE && add_control(g, a, go);
    const colour fill = looks[kind].fill, ink = looks[kind].ink;
    draw_chip(&g->canvas, a, go.area, words.text, hovered ? ink : fill, hovered ? fill : ink);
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
