/* The discs that rotate and scale a sprite. They stand at fixed places on an upright frame round
 * it, which is cut down to the stage, so that they can be reached at any zoom. */
#include "panels.h"

static const double RADIUS = 10, GAP = 16; /* the gap is from the sprite's edge to the frame */
static const double SMALLEST_FRAME = 68;   /* so that the handles of a tiny sprite stay apart */
static const double FINE_DRAG_RATIO = 0.2, STROKE = 1.4;

/* ---- What they do. Rotation and scale follow the pointer round the pivot, and away from it. */

static void drag_to_rotate(app *a, action act) {
    const hit_vec then = minus(a->drag.grip, a->drag.pose.position);
    const hit_vec now = minus(a->pointer.world, a->drag.pose.position);
    const double radians = remainder(atan2(now.y, now.x) - atan2(then.y, then.x), 2 * PI);
    const double ratio = by_step(act.step, 1, 1, FINE_DRAG_RATIO);
    if (radians != 0) rotate_selected(a, a->drag.pose, ratio * radians * 180 / PI, act.step);
}

static void drag_to_scale(app *a, action act) {
    const double then = length(minus(a->drag.grip, a->drag.pose.position));
    const double now = length(minus(a->pointer.world, a->drag.pose.position));
    const double ratio = by_step(act.step, 1, 1, FINE_DRAG_RATIO);
    if (then > 0 && now != then) scale_selected(a, a->drag.pose, pow(now / then, ratio), act.step);
}

/* ---- Their icons */

static void draw_rotate_icon(const canvas *c, hit_vec centre, colour paint) {
    draw_turning_arrow(c, centre, 5, +1, (pen){paint, STROKE, 0});
}

static void draw_scale_icon(const canvas *c, hit_vec centre, colour paint) {
    const hit_vec outward = with_length((hit_vec){1, 1}, 6);
    draw_arrow(c, centre, plus(centre, outward), 2.8, (pen){paint, STROKE, 0});
    draw_arrow(c, centre, minus(centre, outward), 2.8, (pen){paint, STROKE, 0});
}

/* ---- Where they are */

static const struct handle {
    hit_vec place; /* as fractions of the frame's width and height */
    void (*draw_icon)(const canvas *c, hit_vec centre, colour paint);
    action_fn *drag;
    const char *hint;
} handles[] = {
    {{0.5, 0}, draw_rotate_icon, drag_to_rotate, "Drag to rotate. Shift snaps; Ctrl is finer."},
    {{1, 1}, draw_scale_icon, drag_to_scale, "Drag to scale. Shift snaps; Ctrl is finer."},
};

static box frame_round(const app *a, int index) {
    const box room = box_grown(stage_box(a), -MARGIN);
    const box cut =
        box_intersection(box_grown(box_shown(a, sprite_box(&a->scene.sprites[index])), GAP), room);
    return box_kept_within(
        box_around(box_centre(cut), fmax(cut.w, SMALLEST_FRAME), fmax(cut.h, SMALLEST_FRAME)),
        room);
}

box rotate_handle_box(const app *a, int index) {
    const box frame = frame_round(a, index);
    return box_around((hit_vec){box_centre(frame).x, frame.y}, 2 * RADIUS + 4, 2 * RADIUS + 4);
}

/* During a drag, only the handle that is held shows, and it follows the pointer. */
static void show_handles_of(gui *g, const app *a, int index) {
    if (!sprites_have_controls(a) || !sprite_in_view(a, index)) return;
    const box frame = frame_round(a, index);
    for (const struct handle *h = handles; h < handles + sizeof handles / sizeof *handles; h++) {
        const bool held = a->drag.held.drag == h->drag;
        if (!held && is_dragging(a) && a->drag.moved) continue;
        const hit_vec place = {frame.x + h->place.x * frame.w, frame.y + h->place.y * frame.h};
        const hit_vec at = held && a->drag.moved ? a->pointer.window : place;
        const bool hovered = add_control(g, a,
                                         (control){box_around(at, 2 * RADIUS + 2, 2 * RADIUS + 2),
                                                   .press = grab_sprite, .drag = h->drag,
                                                   .which = index, .hint = h->hint});
        fill_circle(&g->canvas, at, RADIUS + 1, sprite_colour(index));
        if (!hovered) fill_circle(&g->canvas, at, RADIUS, PAPER);
        h->draw_icon(&g->canvas, at, hovered ? PAPER : sprite_colour(index));
    }
}

/* A sprite has them while the mouse is near it, and from a click on it until a click elsewhere. */
static void show(gui *g, const app *a) {
    const bool hovering = mouse_on_stage(a) && !is_dragging(a);
    for (int i = 0; i < SPRITES; i++) {
        const bool near =
            hovering && box_holds(box_grown(frame_round(a, i), GAP), a->pointer.window);
        if (near || (a->handles_pinned && i == a->selected)) show_handles_of(g, a, i);
    }
}

const panel handles_panel = {.on_stage = show, .not_in_screenshots = true};
