/* The discs that rotate, scale and flip a sprite. They stand at fixed places on an upright frame
 * round it, which is cut down to the stage, so that they can be reached at any zoom. */
#include "panels.h"

static const double GAP = 16;            /* from the sprite's edge to the frame */
static const double SMALLEST_FRAME = 68; /* so that the handles of a tiny sprite stay apart */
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

/* The hovered sprite, or else the one that was clicked; or NO_SPRITE. */
static int owner_of_handles(const app *a) {
    if (is_open(a, &colour_picker_panel) || a->drag.held.drag == drag_sprite) return NO_SPRITE;
    const int owner = a->hovered != NO_SPRITE ? a->hovered : a->active ? a->selected : NO_SPRITE;
    return owner != NO_SPRITE && sprite_in_view(a, owner) ? owner : NO_SPRITE;
}

static void grab_owner(app *a, action act) {
    (void)act;
    if (owner_of_handles(a) != NO_SPRITE) select_sprite(a, owner_of_handles(a), true);
}

static void click_to_flip(app *a, action act) {
    grab_owner(a, act);
    flip_selected(a, act);
}

/* ---- Their icons. `degrees` is the sprite's angle. */

static void draw_rotate_icon(const canvas *c, hit_vec centre, double degrees, colour paint) {
    (void)degrees;
    draw_turning_arrow(c, centre, 5, +1, (pen){paint, STROKE, 0});
}

static void draw_scale_icon(const canvas *c, hit_vec centre, double degrees, colour paint) {
    const hit_vec outward = with_length((hit_vec){1, 1}, 6);
    (void)degrees;
    draw_arrow(c, centre, plus(centre, outward), 2.8, (pen){paint, STROKE, 0});
    draw_arrow(c, centre, minus(centre, outward), 2.8, (pen){paint, STROKE, 0});
}

/* Two triangles, mirrored about a line. */
static void draw_flip_icon(const canvas *c, hit_vec centre, double degrees, colour paint) {
    for (int side = -1; side <= 1; side += 2) {
        hit_transform t = hit_transform_make(centre, (hit_vec){0, 0}, degrees, (hit_vec){side, 1});
        hit_vec corners[] = {{2, -3.5}, {6.5, 0}, {2, 3.5}};
        for (int i = 0; i < 3; i++) corners[i] = hit_transform_apply(t, corners[i]);
        if (side < 0) fill_convex(c, corners, 3, paint);
        draw_polygon(c, corners, 3, (pen){paint, 1.1, 0});
    }
}

static void draw_flip_y_icon(const canvas *c, hit_vec centre, double degrees, colour paint) {
    draw_flip_icon(c, centre, degrees + 90, paint);
}

/* ---- Where they are */

static const struct handle {
    hit_vec place; /* as fractions of the frame's width and height */
    void (*draw_icon)(const canvas *c, hit_vec centre, double degrees, colour paint);
    action_fn *drag; /* NULL for the two that flip */
    const char *hint;
} handles[] = {
    {{0.5, 0}, draw_rotate_icon, drag_to_rotate, "Drag to rotate. Shift snaps; Ctrl is finer."},
    {{1, 1}, draw_scale_icon, drag_to_scale, "Drag to scale. Shift snaps; Ctrl is finer."},
    {{1, 0.5}, draw_flip_icon, NULL, "Click to flip from side to side."},
    {{0.5, 1}, draw_flip_y_icon, NULL, "Click to flip from top to bottom."},
};

static box frame_within(const app *a, int owner, box room) {
    const box shown = box_shown(a, sprite_box(&a->scene.sprites[owner]));
    const box cut = box_intersection(box_grown(shown, GAP), room);
    return box_kept_within(
        box_around(box_centre(cut), fmax(cut.w, SMALLEST_FRAME), fmax(cut.h, SMALLEST_FRAME)),
        room);
}

/* If the frame would touch the loupe, it keeps to the part of the stage beside that. */
static box frame_round(const app *a, int owner) {
    const box loupe = loupe_box(a);
    const box room = box_grown(stage_box(a), -MARGIN);
    const box frame = frame_within(a, owner, room);
    if (!boxes_meet(box_grown(frame, HANDLE_RADIUS + 1), loupe)) return frame;
    const double taken = loupe.w + MARGIN;
    const double left = loupe.x > room.x ? room.x : room.x + taken;
    return frame_within(a, owner, (box){left, room.y, room.w - taken, room.h});
}

colour handle_disc(gui *g, const app *a, hit_vec centre, colour paint, control c) {
    c.area = box_around(centre, 2 * HANDLE_RADIUS + 2, 2 * HANDLE_RADIUS + 2);
    const bool hovered = add_control(g, a, c);
    fill_circle(&g->canvas, centre, HANDLE_RADIUS + 1, paint);
    if (!hovered) fill_circle(&g->canvas, centre, HANDLE_RADIUS, PAPER);
    return hovered ? PAPER : paint;
}

/* The one that is being dragged follows the pointer, and the others keep out of its way. */
static void show(gui *g, const app *a) {
    const int owner = owner_of_handles(a);
    if (owner == NO_SPRITE) return;
    const box frame = frame_round(a, owner);
    const bool one_is_held = a->drag.held.drag && a->drag.held.press == grab_owner;
    for (const struct handle *h = handles; h < handles + sizeof handles / sizeof *handles; h++) {
        if (one_is_held && h->drag != a->drag.held.drag) continue;
        const hit_vec place = {frame.x + h->place.x * frame.w, frame.y + h->place.y * frame.h};
        const hit_vec at = one_is_held ? a->pointer.window : place;
        const control does = {.press = h->drag ? grab_owner : click_to_flip,
                              .drag = h->drag,
                              .which = h->draw_icon == draw_flip_y_icon,
                              .hint = h->hint};
        const colour paint = handle_disc(g, a, at, sprite_colour(owner), does);
        h->draw_icon(&g->canvas, at, a->scene.sprites[owner].pose.degrees, paint);
    }
}

static bool within_reach(const app *a, int owner) {
    return owner != NO_SPRITE &&
           box_holds(box_grown(frame_round(a, owner), GAP), a->pointer.window);
}

/* A sprite stays hovered while the pointer crosses the gap between its art and its handles. */
static void update_hover(app *a) {
    if (is_dragging(a)) return;
    const int owner = owner_of_handles(a);
    const control over = control_at(a, a->pointer.window);
    const bool on_handle = over.press == grab_owner || over.press == click_to_flip;
    if (!a->pointer.on_stage)
        a->hovered = NO_SPRITE;
    else if (over.press == grab_sprite)
        a->hovered = over.which;
    else if (!on_handle && a->active && within_reach(a, a->selected))
        a->hovered = a->selected;
    else
        a->hovered = within_reach(a, owner) ? owner : NO_SPRITE;
}

const panel handles_panel = {show, .update = update_hover};
