/* The bottom bar: the tolerance, and a line about whatever the user is doing. */
#include "guides.h"
#include "ui/handles.h"
#include "ui/pointer.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATUS_Y = 17, VALUE_WIDTH = 50 };

typedef struct line {
    char text[320];
} line;

#define LINE(name, ...) snprintf((name).text, sizeof(name).text, __VA_ARGS__)

static line about_tolerance(const scene *s) {
    const touch_search touch = s->searches.touch;
    char from[48] = "They touch from tolerance …";
    if (touch.low == NEVER_TOUCH)
        snprintf(from, sizeof from, "They touch at no tolerance.");
    else if (touch.low == touch.high && touch.low != TOUCH_UNKNOWN)
        snprintf(from, sizeof from, "They touch from tolerance %d.", touch.low);
    line l;
    LINE(l, "alpha_above = %d.  %s", alpha_above_for(s->tolerance), from);
    return l;
}

static line about_way_out(const scene *s) {
    const way_out *out = &s->searches.way_out;
    const hit_ivec move = scene_way_out(s);
    line l = {"Looking for the way out…"};
    if (s->results.overlap.area == 0)
        LINE(l, "Overlap the sprites to see the shortest way out.");
    else if (out->found)
        LINE(l, "The way out for %s: %d px %s, %d px %s.", s->sprites[s->selected].name,
             abs(move.x), move.x < 0 ? "left" : "right", abs(move.y), move.y < 0 ? "up" : "down");
    else if (out->done)
        LINE(l, "Too deep: there is no way out within %d px.", out->reach);
    return l;
}

static line about_ray(const scene *s) {
    const hit_ray *ray = &s->results.ray;
    line l = {"Point past a shape to see where the ray hits."};
    if (ray->hit)
        LINE(l, "The ray hits %s at %.1f, %.1f; the normal is %.2f, %.2f.",
             ray->obstacle < SPRITES ? s->sprites[ray->obstacle].name : "the square", ray->point.x,
             ray->point.y, ray->normal.x + 0, ray->normal.y + 0);
    return l;
}

/* A tooltip for the button, handle or slider under the pointer; empty if there is none. */
static line about_control(const scene *s) {
    static const char *const for_handles[HANDLES + 1] = {
        "Drag to rotate. Shift snaps; Ctrl is finer.",
        "Drag to scale. Shift snaps; Ctrl is finer.",
        "Click to flip from side to side.",
        "Click to flip from top to bottom.",
        "Drag to move the start of the ray.",
        ""};
    line l = {""};
    widget w;
    if (!s->pointer.in_window || s->on[SHOW_MENU]) return l;
    const handle_layout handles = lay_out_handles(s);
    if (widget_at(s, s->pointer.window, &w) && !w.disabled && controls[w.control].help)
        LINE(l, "%s (%s).", controls[w.control].help, controls[w.control].shortcut);
    else if (s->pointer.on_stage)
        LINE(l, "%s", for_handles[handle_at(&handles, s->pointer.window)]);
    return l;
}

static line about_mode(const scene *s) {
    if (s->on[PICK_COLOUR])
        return (line){"Click the colour that should be transparent. Esc cancels."};
    if (s->on[RAY_TOOL]) return about_ray(s);
    if (s->on[SHOW_WAY_OUT]) return about_way_out(s);
    if (!s->on[SLIDE_MODE]) return (line){""};
    return s->results.overlap.area > 0
               ? (line){"They overlap. Drag one clear, and it will slide along the other."}
               : (line){"Drag a sprite: it slides along whatever it meets."};
}

/* In a narrow window the tolerance's figures come here too, for want of room beside the slider. */
static line status_line(const scene *s, bool figures_shown) {
    if (s->drag.kind == DRAG_SLIDER || (s->pointer.in_window && slider_at(s, s->pointer.window)))
        return figures_shown
                   ? (line){"The higher the tolerance, the fainter the texels that collide."}
                   : about_tolerance(s);
    line l = about_control(s);
    if (!l.text[0]) l = about_mode(s);
    return l.text[0] || figures_shown ? l : about_tolerance(s);
}

/* From the right: the zoom, then each sprite's texel under the pointer, as far as there is room. */
static void draw_readout(const canvas *c, const scene *s, hit_vec at, double left_limit) {
    line l;
    LINE(l, "%.*f%%", s->view.zoom < 0.2, s->view.zoom * 100);
    at.x -= text_width(l.text, BODY(0));
    if (at.x > left_limit) draw_text(c, at, l.text, BODY(MUTED));

    const hit_ivec pixel = pixel_at(s->pointer.world);
    for (int i = SPRITES - 1; i >= 0 && s->pointer.on_stage; i--) {
        const sprite *sp = &s->sprites[i];
        const colour texel = sprite_colour_at(sp, pixel);
        if (alpha_of(texel) == 0) continue;
        if (s->on[PICK_COLOUR])
            LINE(l, "#%06X", (unsigned)(texel & ~OPAQUE));
        else
            LINE(l, "alpha %d, %s", alpha_of(texel),
                 hit_shape_covers(&sp->shape, pixel.x, pixel.y) ? "solid" : "too faint");
        at.x -= text_width(l.text, BODY(0)) + MARGIN;
        if (at.x > left_limit) draw_text(c, at, l.text, BODY(sprite_colour(i)));
    }
}

static void draw_slider(const canvas *c, const scene *s) {
    const box track = slider_track(s);
    const hit_vec knob = {track.x + track.w * s->tolerance / MAX_TOLERANCE, box_centre(track).y};
    draw_text(c, (hit_vec){control_row(s).x, knob.y}, "Tolerance", BODY(MUTED));
    fill_box(c, (box){track.x, knob.y - 2, track.w, 4}, 2, RULE);
    fill_box(c, (box){track.x, knob.y - 2, knob.x - track.x, 4}, 2, INK);
    fill_circle(c, knob, 7, INK);
    fill_circle(c, knob, 5, PAPER);
    line l;
    LINE(l, "%d", s->tolerance);
    draw_text(c, (hit_vec){track.x + track.w + 14, knob.y}, l.text, STRONG(INK));
}

void draw_bottom_bar(const canvas *c, const scene *s) {
    const box row = control_row(s);
    const box track = slider_track(s);
    draw_bar(c, bottom_bar(s), true);
    draw_slider(c, s);

    const hit_vec beside = {track.x + track.w + VALUE_WIDTH, box_centre(track).y};
    const char *longest = "alpha_above = 200.  They touch from tolerance 200.";
    const bool has_room = beside.x + text_width(longest, BODY(0)) < bar_buttons_left(s);
    if (has_room) draw_text(c, beside, about_tolerance(s).text, BODY(MUTED));

    const double y = bottom_bar(s).y + STATUS_Y;
    const double end =
        draw_shortened(c, (hit_vec){row.x, y}, row.w, status_line(s, has_room).text, BODY(INK));
    draw_readout(c, s, (hit_vec){row.x + row.w, y}, end + MARGIN);
}
