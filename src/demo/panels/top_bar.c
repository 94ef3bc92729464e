/* The top bar. For each test: a title, its verdict, and a line that says what to do. */
#include "panels.h"

#include <inttypes.h>

static const double TITLE_Y = 17, INSTRUCTION_Y = 39;
static const double CHIP_HEIGHT = 22, CHIP_PADDING = 10, CHIP_GAP = 10;
static const double SPRITES_WIDTH = 332; /* at least, because their verdict is the longer */
static const double SHARE_OF_STAGE = 0.3, CLOSEST_ZOOM = 16; /* for going to a hit or a gap */

/* Returns where the verdict goes: after the title, or in a narrow window below it. */
static hit_vec draw_heading(const canvas *c, const app *a, box area, const char *title,
                            const char *instruction) {
    const hit_vec below = {area.x, area.y + INSTRUCTION_Y};
    if (!is_narrow(a)) draw_text(c, below, instruction, BODY(MUTED));
    const double end = draw_text(c, (hit_vec){area.x, area.y + TITLE_Y}, title, TITLE(INK));
    return is_narrow(a) ? below : (hit_vec){round(end) + CHIP_GAP, area.y + TITLE_Y};
}

static box chip_box(hit_vec at, const char *text) {
    return (box){at.x, at.y - CHIP_HEIGHT / 2,
                 round(text_width(text, STRONG(0))) + 2 * CHIP_PADDING, CHIP_HEIGHT};
}

static void draw_verdict(const canvas *c, hit_vec at, const char *text, colour fill, colour ink) {
    fill_box(c, chip_box(at, text), CHIP_HEIGHT / 2.0, fill);
    draw_centred(c, box_centre(chip_box(at, text)), text, STRONG(ink));
}

static void show_square_half(gui *g, const app *a, box area) {
    const canvas *c = &g->canvas;
    const bool shown = square_in_view(a);
    const hit_vec at = draw_heading(c, a, area, "Point in square",
                                    shown ? "Point at the square. Click for a new one."
                                          : "The square is out of view.");
    if (pointer_hits_square(a))
        draw_verdict(c, at, "Hit", PALE_RED, DEEP_RED);
    else if (shown)
        draw_verdict(c, at, "Miss", WASH, MUTED);
    else
        button(g, a, "Show it", false,
               (control){chip_box(at, "Show it"), .press = fit_view, .which = FIT_EVERYTHING});
}

/* Zooms to the overlap, or to the gap. Making a sprite active brings up the loupe. */
static void go_to_contact(app *a, action act) {
    (void)act;
    const scene *s = &a->scene;
    const hit_gap gap = s->searches.gap;
    const hit_vec middle = gap.found
                               ? times(plus(pixel_centre(gap.a), pixel_centre(gap.b)), 0.5)
                               : point_in_overlap(&s->sprites[SPRITE_A].shape,
                                                  &s->sprites[SPRITE_B].shape, s->results.overlap);
    const double size = gap.found ? gap.distance : sqrt((double)s->results.overlap.area);
    const double zoom = fmin(SHARE_OF_STAGE * stage_box(a).h / size, CLOSEST_ZOOM);
    camera_show(a, middle, box_centre(stage_box(a)), zoom > 1 ? floor(zoom) : zoom);
    select_sprite(a, a->selected, true);
}

static void show_sprites_half(gui *g, const app *a, box area) {
    const hit_overlap overlap = a->scene.results.overlap;
    const hit_gap gap = a->scene.searches.gap;
    const bool hit = overlap.area > 0;
    const hit_vec at = draw_heading(&g->canvas, a, area, "Sprite overlap",
                                    "Drag a sprite, or drop your own image on it.");
    const double distance =
        gap.distance < 100 ? round(10 * gap.distance) / 10 : round(gap.distance);
    const line brief = hit         ? formatted("Hit: %" PRId64 " px", overlap.area)
                       : gap.found ? formatted("Miss by %g px", distance)
                                   : (line){"Miss"};
    const line detail = hit ? formatted(", spanning %d × %d", overlap.bounds.w, overlap.bounds.h)
                        : a->scene.results.boxes_overlap ? (line){", though the boxes meet"}
                                                         : (line){""};
    line words = formatted("%s%s", brief.text, detail.text);
    if (at.x + chip_box(at, words.text).w > a->window_size.x - MARGIN / 4) words = brief;

    const control go = {chip_box(at, words.text), .press = go_to_contact,
                        .hint = hit ? "Click to zoom to the hit." : "Click to zoom to the gap."};
    const bool hovered = (hit || gap.found) && add_control(g, a, go);
    const colour fill = hit ? PALE_CYAN : WASH, ink = hit ? TEAL : MUTED;
    draw_verdict(&g->canvas, at, words.text, hovered ? ink : fill, hovered ? fill : ink);
}

static void show(gui *g, const app *a) {
    const box all = band(g, a, (box){0, 0, a->window_size.x, TOP_BAR_HEIGHT}, false);
    const double width = fmax(floor(all.w / 2) - MARGIN, is_narrow(a) ? 0 : SPRITES_WIDTH);
    const box right = {all.x + all.w - width, all.y, width, all.h};
    fill_box(&g->canvas, (box){right.x - MARGIN, all.y + MARGIN / 2, 1, all.h - MARGIN}, 0, RULE);
    show_square_half(g, a, all);
    show_sprites_half(g, a, right);
    const bool nothing_is_open = docked_height(a) + g->cards_end + loupe_box(a).h == 0;
    if (is_narrow(a) && a->camera.automatic && nothing_is_open)
        draw_centred(&g->canvas, (hit_vec){box_centre(all).x, all.h + 1.5 * MARGIN},
                     "Touch the square. Drag a sprite. Pinch to zoom.",
                     BODY(on_backdrop(a, MUTED)));
}

const panel top_bar_panel = {.show = show};
