/* A press goes to the topmost control under the pointer, which then gets every move until the
 * release. A key is offered to the open panels, and then runs its command. */
#include "input.h"

#include "gui.h"

static const double CLICK_SLOP = 4, TAP_SLOP = 10; /* points that a click or a tap may wander */
static const double NOTCHES_TO_DOUBLE = 4;

void refresh_pointer(app *a) {
    pointer *p = &a->pointer;
    p->world = to_world(&a->camera.view, p->window);
    if (a->p_set_by == P_BY_KEYS && !p_is_held(a)) a->p_set_by = P_BY_MOUSE;
    if (p_follows_mouse(a)) a->p = p->world;
    for (const panel *const *each = a->panels; *each; each++)
        if ((*each)->update && is_shown(a, *each)) (*each)->update(a);
    p->over = p->in_window ? control_at(a, p->window) : (control){0};
}

static void move_pointer(app *a, hit_vec to, device with) {
    a->device = with;
    a->pointer.window = to;
    a->pointer.in_window = box_holds(window_box(a), to);
    if (mouse_on_stage(a)) a->p_set_by = P_BY_MOUSE;
    refresh_pointer(a);
}

cursor cursor_of(const app *a) {
    const control *c = is_dragging(a) ? &a->drag.held : &a->pointer.over;
    if (c->drag == pan_with_pointer)
        return is_dragging(a) && a->drag.moved ? CURSOR_MOVE : CURSOR_ARROW;
    if (c->drag) return CURSOR_MOVE;
    return c->command || (c->press && c->press != close_modals) ? CURSOR_HAND : CURSOR_ARROW;
}

static void hold(app *a, control c, bool secondary) {
    a->drag = (drag){c, secondary, .pressed = a->pointer.window, .grip = a->pointer.world,
                     .camera = a->camera};
    clear_notice(a);
}

/* Presses the control that is held. A drag starts from how things stand after that. */
static void press(app *a, step_size step) {
    const control c = a->drag.held;
    const action act = {c.which, step};
    if (c.command) run_command(a, c.command, act);
    if (c.press) close_modals(a, act);
    if (c.press) c.press(a, act);
    a->drag.pose = selected_sprite(a)->set.pose;
}

static bool has_moved(const app *a, double slop) {
    return a->drag.moved || length(minus(a->pointer.window, a->drag.pressed)) > slop;
}

static void release(app *a, step_size step) {
    const drag ended = a->drag;
    end_drag(a);
    if (ended.held.click && !ended.moved) ended.held.click(a, (action){ended.held.which, step});
}

/* ---- The mouse */

static void open_context_menu(app *a, action act) {
    (void)act;
    if (sprite_under_p(a) != NO_SPRITE) select_sprite(a, sprite_under_p(a));
    for (const panel *const *p = a->panels; *p; p++)
        if ((*p)->on_right_click) set_open(a, *p, true);
}

static control right_button(const app *a) {
    return modal_is_open(a) ? (control){.press = close_modals}
                            : (control){.drag = pan_with_pointer, .click = open_context_menu};
}

static void turn_wheel(app *a, input in) {
    pointer *p = &a->pointer;
    if (p->over.wheel && !is_dragging(a)) {
        double steps = 0;
        p->wheel_carry = modf(p->wheel_carry + in.notches, &steps);
        if (steps != 0) p->over.wheel(a, (action){p->over.which, in.step}, steps > 0 ? 1 : -1);
    } else if (mouse_on_stage(a)) {
        camera_show(a, p->world, in.at, a->camera.view.zoom * exp2(in.notches / NOTCHES_TO_DOUBLE));
    }
}

/* The other button is ignored during a drag. A second press of the same one means that its release
 * was lost. What may yet be a click drags nothing. */
static void use_mouse(app *a, input in) {
    drag *d = &a->drag;
    a->pointer.fingers = 0;
    move_pointer(a, in.at, DEVICE_MOUSE);
    const bool same_button = !is_dragging(a) || in.secondary == d->secondary;
    if (in.kind == INPUT_PRESS && same_button) {
        hold(a, in.secondary ? right_button(a) : a->pointer.over, in.secondary);
        press(a, in.step);
    }
    if (in.kind == INPUT_RELEASE && same_button) release(a, in.step);
    if (in.kind == INPUT_WHEEL) turn_wheel(a, in);
    if (in.kind != INPUT_MOVE && in.kind != INPUT_WHEEL) return;
    d->moved = has_moved(a, CLICK_SLOP);
    if (is_dragging(a) && (d->moved || !d->held.click))
        d->held.drag(a, (action){d->held.which, in.step});
}

/* ---- Fingers. A finger that lands may be the first of a pinch, so it does nothing until it
 * slides or lifts alone. A browser also opens its clipboard and its file chooser only on a lift. */

static void put_p_under_finger(app *a) {
    if (a->drag.held.on_stage && box_holds(stage_box(a), a->pointer.window))
        set_p(a, a->pointer.world, P_PLACED);
}

/* On the background, it moves P and not the view. */
static void slide_finger(app *a) {
    drag *d = &a->drag;
    if (!has_moved(a, TAP_SLOP)) return;
    if (d->held.drag == pan_with_pointer) d->held.drag = NULL;
    if (!d->moved && is_dragging(a)) press(a, STEP_NORMAL);
    d->moved = true;
    put_p_under_finger(a);
    if (is_dragging(a)) d->held.drag(a, (action){d->held.which, STEP_NORMAL});
}

static void lift_finger(app *a) {
    if (!a->drag.moved) {
        put_p_under_finger(a);
        if (!modal_is_open(a)) a->guides = true;
        press(a, STEP_NORMAL);
    }
    release(a, STEP_NORMAL);
}

/* The part of the world that was between the fingers stays between them. */
static void pinch(app *a, const pointer *before, input in) {
    const view *v = &a->camera.view;
    const double ratio = fmax(length(minus(in.at, in.second)), 1) /
                         fmax(length(minus(before->window, before->second)), 1);
    camera_show(a, to_world(v, midway(before->window, before->second)), midway(in.at, in.second),
                v->zoom * ratio);
}

static void use_fingers(app *a, input in) {
    const pointer before = a->pointer;
    a->pointer.fingers = in.fingers;
    a->pointer.second = in.second;
    if (in.fingers > 0) move_pointer(a, in.at, DEVICE_FINGER);
    if (in.fingers != 1) a->pointer.in_window = false; /* so it hovers over nothing */
    if (in.fingers > 1) end_drag(a);
    if (in.fingers > 1 && before.fingers == in.fingers && !modal_is_open(a)) pinch(a, &before, in);
    if (in.fingers == 1 && before.fingers == 0) hold(a, a->pointer.over, false);
    if (in.fingers == 1 && before.fingers == 1) slide_finger(a);
    if (in.fingers == 0 && before.fingers == 1) lift_finger(a);
}

/* ---- Keys */

/* Before Esc closes any panel, it cancels a drag, brings back hidden guides, or clears the notice.
 * False if there was none of those to do. */
static bool cancel_drag_or_notice(app *a) {
    if (is_dragging(a))
        cancel_drag(a);
    else if (!a->guides && !modal_is_open(a))
        a->guides = true;
    else if (!a->notice[0])
        return false;
    clear_notice(a);
    return true;
}

/* Offers a key to the panels, from the newest; but to none that lies under a modal one. */
static bool panel_takes_key(app *a, input in) {
    for (const panel *const *each = a->layout.by_recency; *each; each++) {
        const panel *p = *each;
        if (!is_shown(a, p)) continue;
        if (p->key && p->key(a, in.key, in.step)) return true;
        if (in.key == KEY_ESCAPE && can_close(p)) {
            set_open(a, p, false);
            return true;
        }
        if (p->modal) break;
    }
    return false;
}

static bool use_key(app *a, input in) {
    action act = {.step = in.step};
    const command *c = command_for_key(a, in.key, &act.which);
    if (!c) return panel_takes_key(a, in);
    if (in.repeated && !c->repeats) return true;
    a->device = DEVICE_KEYBOARD;
    if (in.key == KEY_ESCAPE && cancel_drag_or_notice(a)) return true;
    const int selected = a->selected;
    const hit_vec *position = &a->scene.sprites[selected].set.pose.position;
    const hit_vec before = *position;
    clear_notice(a);
    if (!panel_takes_key(a, in)) run_command(a, c, act);

    /* A drag cannot pass to another sprite; but if a key moves this one, it goes on from there. */
    if (a->selected != selected || modal_is_open(a)) end_drag(a);
    a->drag.pose.position = plus(a->drag.pose.position, minus(*position, before));
    return true;
}

/* One step of undo is one gesture: a press of a button or a key, or a finger's landing, with the
 * moves or repeats after it; or an unbroken turn of the wheel. */
static bool begins_gesture(const app *a, input in) {
    return in.kind == INPUT_PRESS || (in.kind == INPUT_KEY && !in.repeated) ||
           (in.kind == INPUT_TOUCH && a->pointer.fingers == 0) ||
           (in.kind == INPUT_WHEEL && !a->pointer.wheeling);
}

bool apply_input(app *a, input in) {
    if (begins_gesture(a, in) && !is_dragging(a)) scene_checkpoint(&a->scene);
    a->pointer.wheeling = in.kind == INPUT_WHEEL;
    bool used = true;
    switch (in.kind) {
    case INPUT_KEY: used = use_key(a, in); break;
    case INPUT_TOUCH: use_fingers(a, in); break;
    case INPUT_LEAVE: a->pointer.in_window = false; break;
    case INPUT_RESIZE: a->window_size = in.at; break;
    default: use_mouse(a, in);
    }
    camera_follow_layout(a);
    refresh_pointer(a);
    return used;
}
