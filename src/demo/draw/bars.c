/* The top bar gives the verdicts. The bottom bar says what to do, and holds the controls. */
#include "guides.h"

#include <inttypes.h>
#include <stdio.h>

enum { CHIP_HEIGHT = 28, CHIP_GAP = 8, AREA_WIDTH = 168 };

static void draw_bar(const canvas *c, box bar, double rule_y) {
    fill_box(c, bar, 0, PAPER);
    fill_box(c, (box){bar.x, rule_y, bar.w, 1}, 0, RULE);
}

/* A hit is filled and has a full dot; a miss is pale and has a ring. */
static void draw_verdict(const canvas *c, box chip, const char *text, bool hit) {
    const hit_vec dot = {chip.x + 15, box_centre(chip).y};
    fill_box(c, chip, CHIP_HEIGHT / 2.0, hit ? INK : WASH);
    fill_circle(c, dot, 4.5, hit ? AMBER : MUTED);
    if (!hit) fill_circle(c, dot, 3, WASH);
    draw_text(c, (hit_vec){dot.x + 11, dot.y}, text, STRONG(hit ? PAPER : MUTED));
}

void draw_top_bar(const canvas *c, const scene *s) {
    const box bar = top_bar(&s->view);
    const results *r = &s->results;
    draw_bar(c, bar, bar.h - 1);
    box chip = {MARGIN, (bar.h - CHIP_HEIGHT) / 2, 122, CHIP_HEIGHT};
    draw_verdict(c, chip, r->in_square ? "square: hit" : "square: miss", r->in_square);

    chip.w = 116;
    chip.x =
        fmax(fmin(round(bar.w / 2) + MARGIN, bar.w - MARGIN - AREA_WIDTH - 2 * (chip.w + CHIP_GAP)),
             150);
    draw_verdict(c, chip, r->boxes_overlap ? "boxes: hit" : "boxes: miss", r->boxes_overlap);
    chip.x += chip.w + CHIP_GAP;
    draw_verdict(c, chip, r->overlap.area > 0 ? "pixels: hit" : "pixels: miss",
                 r->overlap.area > 0);

    const hit_vec at = {chip.x + chip.w + 14, box_centre(chip).y};
    char area[64];
    char size[64];
    snprintf(area, sizeof area, "%" PRId64 " px overlap", r->overlap.area);
    snprintf(size, sizeof size, "  in %d × %d", r->overlap.bounds.w, r->overlap.bounds.h);
    if (r->overlap.area > 0) {
        double end = draw_text(c, at, area, STRONG(TEAL));
        if (end + text_width(size, BODY(MUTED)) <= bar.w - MARGIN)
            draw_text(c, (hit_vec){end, at.y}, size, BODY(MUTED));
    } else if (r->boxes_overlap) {
        draw_text(c, at, "The boxes are wrong.", BODY(MUTED));
    }
}

static const char *advice(const scene *s) {
    static const char *const for_handles[HANDLES] = {
        "Drag to rotate. Shift snaps, Ctrl is fine.", "Drag to scale. Shift snaps, Ctrl is fine.",
        "Click to flip from side to side.", "Click to flip from top to bottom.",
        "Drag to move the start of the ray."};
    handle hovered = s->pointer.present ? handle_at(s, s->pointer.window) : HANDLES;
    if (hovered != HANDLES) return for_handles[hovered];
    if (s->drag.kind == DRAG_SLIDER)
        return "The higher the tolerance, the fainter the pixels that collide.";
    if (s->on[SHOW_TRIANGLES]) return "P is inside unless the four areas differ in sign.";
    if (s->on[RAY_TOOL]) return "Point past a shape to see where the ray hits.";
    if (!boxes_meet(box_to_window(&s->view, scene_sprites_box(s)), stage_box(s)))
        return "The sprites are out of view. Press F to fit them.";
    if (s->on[SOLID_MODE]) return "Drag a sprite: it slides along whatever it meets.";
    return "Drag the sprites, or drop in your own. Click for a new square.";
}

/* The alpha of each sprite under the pointer, or else the zoom. */
static void describe_pointer(char *text, size_t size, const scene *s) {
    int used = 0;
    text[0] = '\0';
    for (int i = 0; i < SPRITES && s->pointer.present; i++) {
        const sprite *sp = &s->sprites[i];
        hit_ivec pixel = pixel_at(s->pointer.world);
        if (!hit_shape_texel(&sp->shape, pixel.x, pixel.y, &(hit_ivec){0, 0})) continue;
        int alpha = alpha_of(sprite_colour_at(sp, pixel));
        used +=
            snprintf(text + used, size - (size_t)used, "%c: alpha %d, %s     ", sprite_letter(i),
                     alpha, hit_shape_covers(&sp->shape, pixel.x, pixel.y) ? "solid" : "not solid");
    }
    snprintf(text + used, size - (size_t)used, "%.*f%%", s->view.zoom < 0.2, s->view.zoom * 100);
}

static void draw_slider(const canvas *c, const scene *s) {
    const box track = slider_track(&s->view);
    const hit_vec knob = {track.x + track.w * s->tolerance / MAX_TOLERANCE, box_centre(track).y};
    draw_text(c, (hit_vec){MARGIN, knob.y}, "Tolerance", BODY(MUTED));
    fill_box(c, (box){track.x, knob.y - 2, track.w, 4}, 2, RULE);
    fill_box(c, (box){track.x, knob.y - 2, knob.x - track.x, 4}, 2, INK);
    fill_circle(c, knob, 7, INK);
    fill_circle(c, knob, 5, PAPER);

    char text[64];
    snprintf(text, sizeof text, "%d", s->tolerance);
    draw_text(c, (hit_vec){track.x + track.w + 14, knob.y}, text, STRONG(INK));
    snprintf(text, sizeof text, "alpha %d and up is solid", alpha_above_for(s->tolerance) + 1);
    hit_vec at = {track.x + track.w + 50, knob.y};
    if (at.x + text_width(text, BODY(MUTED)) + MARGIN < button_box(&s->view, 0).x)
        draw_text(c, at, text, BODY(MUTED));
}

static void draw_button(const canvas *c, const scene *s, int index) {
    const button *b = &buttons[index];
    const box area = button_box(&s->view, index);
    const bool on = s->on[b->shows];
    const bool hovered = s->pointer.present && box_holds(area, s->pointer.window);
    fill_box(c, area, 6, on ? INK : RULE);
    if (!on) fill_box(c, box_grown(area, -1), 5, hovered ? WASH : PAPER);
    const double y = box_centre(area).y;
    draw_text(c, (hit_vec){area.x + 10, y}, b->label, BODY(on ? PAPER : INK));
    draw_centred(c, (hit_vec){area.x + area.w - 14, y}, (char[]){(char)(b->key - 'a' + 'A'), '\0'},
                 SMALL(on ? RULE : MUTED));
}

void draw_bottom_bar(const canvas *c, const scene *s) {
    const box bar = bottom_bar(&s->view);
    draw_bar(c, bar, bar.y);
    draw_slider(c, s);
    for (int i = 0; i < BUTTONS; i++) draw_button(c, s, i);

    char readout[128];
    describe_pointer(readout, sizeof readout, s);
    const hit_vec at = {bar.w - MARGIN - text_width(readout, BODY(MUTED)), bar.y + 18};
    draw_text(c, at, readout, BODY(MUTED));
    /* In a narrow window, the readout takes the advice's place. */
    if (text_width(advice(s), BODY(INK)) < at.x - 2 * MARGIN)
        draw_text(c, (hit_vec){MARGIN, at.y}, advice(s), BODY(INK));
}
