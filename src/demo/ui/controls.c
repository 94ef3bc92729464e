/* The pointer: a press decides what a drag will mean, and each move carries it on. */
#include "controls.h"
#include "layout.h"

#define CLICK_SLOP 4.0 /* points that a click may wander */
#define NOTCHES_TO_DOUBLE 4.0
#define FINE_DRAG_RATIO 0.2

static void click_key(scene *s, int key) { press_key(s, (input){.kind = INPUT_KEY, .key = key}); }

static drag_kind press_on_bars(scene *s, hit_vec at) {
    if (box_holds(box_grown(slider_track(&s->view), 8), at)) return DRAG_SLIDER;
    for (int i = 0; i < BUTTONS; i++)
        if (box_holds(button_box(&s->view, i), at)) click_key(s, buttons[i].key);
    return DRAG_NONE;
}

static drag_kind press_on_stage(scene *s, hit_vec at) {
    switch (handle_at(s, at)) {
    case HANDLE_ROTATE: return DRAG_ROTATE;
    case HANDLE_SCALE: return DRAG_SCALE;
    case HANDLE_RAY: return DRAG_RAY;
    case HANDLE_FLIP_X: click_key(s, 'x'); return DRAG_NONE;
    case HANDLE_FLIP_Y: click_key(s, 'y'); return DRAG_NONE;
    case HANDLES: break;
    }
    int picked = scene_sprite_at(s, s->pointer.world);
    if (picked == NO_SPRITE) return DRAG_CLICK;
    s->selected = picked;
    return DRAG_SPRITE;
}

static void press(scene *s, input in) {
    drag_kind kind = DRAG_NONE;
    s->notice[0] = '\0';
    if (s->on[SHOW_HELP])
        s->on[SHOW_HELP] = false;
    else if (in.secondary)
        kind = DRAG_PAN;
    else
        kind = box_holds(stage_box(s), in.at) ? press_on_stage(s, in.at) : press_on_bars(s, in.at);
    s->drag = (drag){kind, in.secondary, in.at, s->pointer.world, s->sprites[s->selected].pose};
}

/* By whole pixels, so that the sprite keeps its shape. */
static void drag_sprite(scene *s) {
    hit_vec wanted = plus(s->drag.pose.centre, minus(s->pointer.world, s->drag.grip));
    hit_vec motion = minus(wanted, s->sprites[s->selected].pose.centre);
    if (round(motion.x) != 0 || round(motion.y) != 0)
        scene_move_sprite(s, (hit_vec){round(motion.x), round(motion.y)});
}

/* Rotation and scale follow the pointer round the sprite's centre, and away from it. */
static void drag_handle(scene *s, step_size size) {
    const pose from = s->drag.pose;
    hit_vec then = minus(s->drag.grip, from.centre);
    hit_vec now = minus(s->pointer.world, from.centre);
    if (length(then) == 0 || length(minus(now, then)) == 0) return;
    double ratio = size == STEP_FINE ? FINE_DRAG_RATIO : 1;
    double radians = remainder(atan2(now.y, now.x) - atan2(then.y, then.x), 2 * PI);
    scene_pose_sprite(s, s->drag.kind == DRAG_ROTATE
                             ? rotated(from, ratio * radians * 180 / PI, size)
                             : scaled(from, pow(length(now) / length(then), ratio), size));
}

static void continue_drag(scene *s, input in) {
    const box track = slider_track(&s->view);
    if (s->drag.kind == DRAG_CLICK && length(minus(in.at, s->drag.pressed)) > CLICK_SLOP)
        s->drag.kind = DRAG_PAN;
    switch (s->drag.kind) {
    case DRAG_PAN: view_pan(&s->view, minus(in.at, to_window(&s->view, s->drag.grip))); break;
    case DRAG_SPRITE: drag_sprite(s); break;
    case DRAG_ROTATE:
    case DRAG_SCALE: drag_handle(s, in.step); break;
    case DRAG_SLIDER:
        scene_set_tolerance(
            s, (int)clamp((in.at.x - track.x) / track.w * MAX_TOLERANCE, 0, MAX_TOLERANCE));
        break;
    case DRAG_RAY: s->ray_start = s->pointer.world; break;
    case DRAG_NONE:
    case DRAG_CLICK: break;
    }
}

static void point_at(scene *s, hit_vec at) {
    s->pointer = (pointer){box_holds((box){0, 0, s->view.size.x, s->view.size.y}, at), at,
                           to_world(&s->view, at)};
}

static void use_pointer(scene *s, input in) {
    point_at(s, in.at);
    if (in.kind == INPUT_WHEEL)
        view_zoom(&s->view, s->view.zoom * exp2(in.notches / NOTCHES_TO_DOUBLE), in.at);
    /* A second press of the same button means that its release was lost. */
    bool same_button = s->drag.kind == DRAG_NONE || in.secondary == s->drag.secondary;
    if (in.kind == INPUT_PRESS && same_button) press(s, in);
    if (in.kind == INPUT_MOVE || in.kind == INPUT_WHEEL || s->drag.kind == DRAG_SLIDER)
        continue_drag(s, in);
    if (in.kind == INPUT_RELEASE && same_button) {
        if (s->drag.kind == DRAG_CLICK) click_key(s, 'n');
        s->drag.kind = DRAG_NONE;
    }
}

/* A key may change a sprite in the middle of a drag, which then continues from the new pose. */
static request use_key(scene *s, input in) {
    int selected = s->selected;
    pose before = s->sprites[selected].pose;
    request asked = press_key(s, in);
    pose after = s->sprites[selected].pose;
    if (s->selected != selected) s->drag.kind = DRAG_NONE;
    s->drag.pose.centre = plus(s->drag.pose.centre, minus(after.centre, before.centre));
    return asked;
}

request scene_apply(scene *s, input in) {
    const view before = s->view;
    request asked = REQUEST_NONE;
    switch (in.kind) {
    case INPUT_KEY: asked = use_key(s, in); break;
    case INPUT_RESIZE: view_resize(&s->view, in.at); break;
    case INPUT_LEAVE: s->pointer.present = false; break;
    case INPUT_CANCEL: s->drag.kind = DRAG_NONE; break;
    default: use_pointer(s, in);
    }
    /* When the world moves under the pointer, the pointer is over something else. */
    bool view_moved = before.zoom != s->view.zoom || before.origin.x != s->view.origin.x ||
                      before.origin.y != s->view.origin.y;
    if (view_moved && s->pointer.present) point_at(s, s->pointer.window);
    scene_update(s);
    return asked;
}
