#include "pointer.h"

#include "cards.h"
#include "framing.h"
#include "handles.h"
#include "layout.h"
#include "widgets.h"

#define CLICK_SLOP 4.0 /* points that a click may wander */
#define NOTCHES_TO_DOUBLE 4.0
#define FINE_DRAG_RATIO 0.2

bool slider_at(const scene *s, hit_vec point) {
    return s->on[SHOW_GUIDES] && box_holds(box_grown(slider_track(s), 8), point);
}

/* ---- A press. Each of these returns the drag that it begins. */

static drag_kind take_sprite(scene *s, int index) {
    s->selected = index;
    s->active = true;
    return DRAG_SPRITE;
}

static drag_kind press_handle(scene *s, handle which, int owner) {
    if (which == HANDLE_RAY) return DRAG_RAY;
    take_sprite(s, owner);
    if (which == HANDLE_ROTATE) return DRAG_ROTATE;
    if (which == HANDLE_SCALE) return DRAG_SCALE;
    flip(s, (action){.which = which == HANDLE_FLIP_Y});
    return DRAG_NONE;
}

static drag_kind pick_colour(scene *s, const sprite *from) {
    const colour rgb = sprite_colour_at(from, pixel_at(s->pointer.world)) & ~OPAQUE;
    s->on[PICK_COLOUR] = false;
    scene_set_key(s, &rgb);
    return DRAG_NONE;
}

/* From the front to the back. */
static drag_kind press_stage(scene *s, hit_vec at, bool on_card) {
    const handle_layout handles = lay_out_handles(s);
    const handle pressed = handle_at(&handles, at);
    if (pressed != HANDLES) return press_handle(s, pressed, handles.owner);
    if (on_card) return DRAG_NONE;
    for (int i = SPRITES - 1; i >= 0 && !s->on[PICK_COLOUR]; i--) {
        if (!box_holds(tag_box(s, i), at)) continue;
        if (sprite_in_view(s, i)) return take_sprite(s, i);
        fit_sprites(s);
        return DRAG_NONE;
    }
    const int under = scene_sprite_at(s, s->pointer.world);
    if (under == NO_SPRITE) return DRAG_CLICK;
    return s->on[PICK_COLOUR] ? pick_colour(s, &s->sprites[under]) : take_sprite(s, under);
}

static request click_widget(scene *s, const widget *w, step_size step) {
    if (w->disabled) return REQUEST_NONE;
    s->on[SHOW_MENU] = false;
    /* The filmstrip's own button is about the sheet that it shows. */
    if (w->kind == WIDGET_BUTTON && w->control == CONTROL_GRID)
        s->selected = scene_filmstrip_sprite(s);
    return use_control(s, &controls[w->control], (action){w->which, step});
}

static request press(scene *s, input in) {
    widget w;
    drag_kind kind = DRAG_NONE;
    const bool on_card = card_at(s, in.at);
    const bool on_notice = box_holds(notice_card(s), in.at) && !s->on[SHOW_MENU];
    s->notice[0] = '\0';
    s->drag.kind = DRAG_NONE;
    if (!in.secondary && !on_notice && widget_at(s, in.at, &w)) return click_widget(s, &w, in.step);

    if (s->on[SHOW_MENU] || s->on[SHOW_HELP])
        s->on[SHOW_MENU] = s->on[SHOW_HELP] = false;
    else if (in.secondary)
        kind = DRAG_CLICK;
    else if (slider_at(s, in.at))
        kind = DRAG_SLIDER;
    else if (s->pointer.on_stage)
        kind = press_stage(s, in.at, on_card);
    s->drag =
        (drag){kind,    in.secondary, in.at,       s->pointer.world, s->sprites[s->selected].pose,
               s->view, s->tolerance, s->ray_start};
    return REQUEST_NONE;
}

/* ---- A drag, and its end */

/* By whole pixels, so that the sprite keeps its shape. */
static void drag_sprite(scene *s) {
    const hit_vec wanted = plus(s->drag.pose.centre, minus(s->pointer.world, s->drag.grip));
    const hit_vec motion = minus(wanted, s->sprites[s->selected].pose.centre);
    if (round(motion.x) != 0 || round(motion.y) != 0)
        scene_move_sprite(s, (hit_vec){round(motion.x), round(motion.y)});
}

/* Rotation and scale follow the pointer round the sprite's centre, and away from it. */
static void drag_handle(scene *s, step_size step) {
    const pose from = s->drag.pose;
    const hit_vec then = minus(s->drag.grip, from.centre);
    const hit_vec now = minus(s->pointer.world, from.centre);
    if (length(then) == 0 || length(minus(now, then)) == 0) return;
    const double ratio = step == STEP_FINE ? FINE_DRAG_RATIO : 1;
    const double radians = remainder(atan2(now.y, now.x) - atan2(then.y, then.x), 2 * PI);
    scene_pose_sprite(s, s->drag.kind == DRAG_ROTATE
                             ? rotated(from, ratio * radians * 180 / PI, step)
                             : scaled(from, pow(length(now) / length(then), ratio), step));
}

static void continue_drag(scene *s, input in) {
    const box track = slider_track(s);
    if (s->drag.kind == DRAG_CLICK && length(minus(in.at, s->drag.pressed)) > CLICK_SLOP)
        s->drag.kind = DRAG_PAN;
    switch (s->drag.kind) {
    case DRAG_PAN: s->view = view_showing(s->drag.grip, in.at, s->view.zoom); break;
    case DRAG_SPRITE: drag_sprite(s); break;
    case DRAG_ROTATE:
    case DRAG_SCALE: drag_handle(s, in.step); break;
    case DRAG_SLIDER:
        scene_set_tolerance(s, (int)(clamp((in.at.x - track.x) / track.w, 0, 1) * MAX_TOLERANCE));
        break;
    case DRAG_RAY: s->ray_start = s->pointer.world; break;
    case DRAG_NONE:
    case DRAG_CLICK: break;
    }
}

static void click_background(scene *s, input in) {
    if (in.secondary) {
        flip_toggle(s, SHOW_MENU);
        s->menu_at = in.at;
    } else if (s->on[PICK_COLOUR]) {
        s->on[PICK_COLOUR] = false;
    } else {
        s->active = false;
        if (square_in_view(s)) new_square(s, (action){0});
    }
}

/* ---- The wheel zooms the stage, and steps through the filmstrip's frames or a field's values. */

static void turn_wheel(scene *s, input in) {
    widget w;
    if (s->pointer.on_stage)
        view_zoom(&s->view, s->view.zoom * exp2(in.notches / NOTCHES_TO_DOUBLE), in.at);
    if (s->pointer.on_stage || !widget_at(s, in.at, &w)) return;

    double steps = 0;
    s->pointer.wheel_carry = modf(s->pointer.wheel_carry + in.notches, &steps);
    if (steps != 0 && w.kind == WIDGET_FRAME) step_frame(s, (action){steps < 0, in.step});
    if (steps != 0 && w.kind == WIDGET_FIELD)
        adjust_grid(s, (action){2 * w.which + (steps > 0), in.step});
}

request use_pointer(scene *s, input in) {
    request asked = REQUEST_NONE;
    /* The other button is ignored during a drag. A second press of the same one means that its
     * release was lost. */
    const bool same_button = s->drag.kind == DRAG_NONE || in.secondary == s->drag.secondary;
    if (in.kind == INPUT_WHEEL) turn_wheel(s, in);
    if (in.kind == INPUT_PRESS && same_button) asked = press(s, in);
    if (in.kind == INPUT_MOVE || in.kind == INPUT_WHEEL || s->drag.kind == DRAG_SLIDER)
        continue_drag(s, in);
    if (in.kind == INPUT_RELEASE && same_button) {
        if (s->drag.kind == DRAG_CLICK) click_background(s, in);
        s->drag.kind = DRAG_NONE;
    }
    return asked;
}
