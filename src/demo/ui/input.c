/* A press goes to the topmost control under the pointer, which then gets every move until the
 * release. A key is offered to the open panels, and then runs its command. */
#include "input.h"

#include "gui.h"

static const double CLICK_SLOP = 4, TAP_SLOP = 10; /* points that a click or a tap may wander */
static const double NOTCHES_TO_DOUBLE = 4;

/* Works out again what the pointer is over. */
static void refresh_pointer(app *a) {
    pointer *p = &a->pointer;
    p->world = to_world(&a->camera.view, p->window);
    p->on_stage = p->in_window && box_holds(stage_box(a), p->window) && !modal_is_open(a);
    a->p_by_keys = a->p_by_keys && p_is_held(a);
    if (p->on_stage && !a->p_by_keys) a->p = p->world;
    for (const panel *const *each = a->panels; *each; each++)
        if ((*each)->update && is_shown(a, *each)) (*each)->update(a);
    p->over = p->in_window ? control_at(a, p->window) : (control){0};
}

void place_pointer(app *a, hit_vec world) {
    a->pointer = (pointer){.on_stage = true, .window = point_shown(a, world), .world = world};
    a->p = world;
}

cursor cursor_of(const app *a) {
    const control *c = is_dragging(a) ? &a->drag.held : &a->pointer.over;
    if (c->drag == pan_with_pointer)
        return is_dragging(a) && a->drag.moved ? CURSOR_MOVE : CURSOR_ARROW;
    if (c->drag) return CURSOR_MOVE;
    return c->command || (c->press && c->press != close_modals) ? CURSOR_HAND : CURSOR_ARROW;
}

/* ---- The pointer */

static void end_drag(app *a) { a->drag.held = (control){0}; }

static void activate(app *a, const control *c, step_size step) {
    if (c->command) run_command(a, c->command, (action){c->which, step});
    if (c->press) c->press(a, (action){c->which, step});
}

/* Selects the sprite under the pointer, and opens the menu as Enter does. */
static void right_click(app *a, action act) {
    if (sprite_under_p(a) != NO_SPRITE) select_sprite(a, sprite_under_p(a), true);
    run_command(a, command_for_key(a, KEY_ENTER, &act.which), act);
}

/* A finger presses a button only when it lifts, as a browser opens its clipboard and its file
 * chooser only then. On the background it moves P, and not the view. */
static void press(app *a, input in) {
    drag *d = &a->drag;
    *d = (drag){a->pointer.over, in.secondary, .pressed = in.at, .grip = a->pointer.world};
    if (in.secondary)
        d->held = modal_is_open(a) ? (control){.press = close_modals}
                                   : (control){.drag = pan_with_pointer, .click = right_click};
    if (in.finger && d->held.drag == pan_with_pointer) d->held.drag = NULL;
    clear_notice(a);
    if (!in.finger || is_dragging(a)) activate(a, &d->held, in.step);
    d->pose = selected_sprite(a)->pose;
    d->camera = a->camera;
    d->states = a->states;
}

/* What may yet be a click or a tap drags nothing. */
static void continue_drag(app *a, input in) {
    drag *d = &a->drag;
    d->moved = d->moved || length(minus(in.at, d->pressed)) > (in.finger ? TAP_SLOP : CLICK_SLOP);
    if (is_dragging(a) && (d->moved || !(d->held.click || in.finger)))
        d->held.drag(a, (action){d->held.which, in.step});
}

static void release(app *a, input in) {
    const control held = a->drag.held;
    end_drag(a);
    if (in.finger && !a->pointer.on_stage)
        a->pointer.in_window = false; /* it hovers over nothing */
    if (a->drag.moved) return;
    if (in.finger && !modal_is_open(a)) a->guides = true;
    if (in.finger && !held.drag) activate(a, &held, in.step);
    if (held.click) held.click(a, (action){held.which, in.step});
}

static void turn_wheel(app *a, input in) {
    pointer *p = &a->pointer;
    if (p->over.wheel) {
        double steps = 0;
        p->wheel_carry = modf(p->wheel_carry + in.notches, &steps);
        if (steps != 0) p->over.wheel(a, (action){p->over.which, in.step}, steps > 0 ? 1 : -1);
    } else if (p->on_stage) {
        camera_show(a, p->world, in.at, a->camera.view.zoom * exp2(in.notches / NOTCHES_TO_DOUBLE));
    }
}

static void use_pointer(app *a, input in) {
    a->device = in.finger ? DEVICE_FINGER : DEVICE_MOUSE;
    a->p_by_keys = false;
    a->pointer.window = in.at;
    a->pointer.moved = true;
    a->pointer.in_window = box_holds(window_box(a), in.at);
    refresh_pointer(a);
    /* The other button is ignored during a drag. A second press of the same one means that its
     * release was lost. */
    const bool same_button = !is_dragging(a) || in.secondary == a->drag.secondary;
    if (in.kind == INPUT_PRESS && same_button) press(a, in);
    if (in.kind == INPUT_RELEASE && same_button) release(a, in);
    if (in.kind == INPUT_WHEEL) turn_wheel(a, in);
    if (in.kind == INPUT_MOVE || in.kind == INPUT_WHEEL) continue_drag(a, in);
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

/* Offers a key to the panels, from the newest. A modal one lets only its own key past. */
static bool panel_takes_key(app *a, input in, const command *c) {
    for (const panel *const *each = a->layout.by_recency; *each; each++) {
        const panel *p = *each;
        if (!is_shown(a, p)) continue;
        if (p->key && p->key(a, in.key, in.step)) return true;
        if (in.key == KEY_ESCAPE && can_close(p)) {
            set_open(a, p, false);
            return true;
        }
        if (p->modal) return c != &p->command;
    }
    return false;
}

static void use_key(app *a, input in) {
    action act = {.step = in.step};
    const command *c = command_for_key(a, in.key, &act.which);
    if (!c || (in.repeated && !c->repeats)) return;
    a->device = DEVICE_KEYBOARD;
    if (in.key == KEY_ESCAPE && cancel_drag_or_notice(a)) return;
    const int selected = a->selected;
    const hit_vec *position = &a->scene.sprites[selected].pose.position;
    const hit_vec before = *position;
    clear_notice(a);
    if (!panel_takes_key(a, in, c)) run_command(a, c, act);

    /* A key that zooms or pans may slide a shape under the pointer, by chance. */
    if (length(minus(to_world(&a->camera.view, a->pointer.window), a->pointer.world)) > 1e-6)
        a->pointer.moved = false;
    /* A drag cannot pass to another sprite; but if a key moves this one, it goes on from there. */
    if (a->selected != selected || modal_is_open(a)) end_drag(a);
    a->drag.pose.position = plus(a->drag.pose.position, minus(*position, before));
}

void apply_input(app *a, input in) {
    /* One step of undo is one gesture: a press of a button or a key, with the moves or repeats
     * after it; or an unbroken turn of the wheel. */
    const bool new_gesture = in.kind == INPUT_PRESS || (in.kind == INPUT_KEY && !in.repeated) ||
                             (in.kind == INPUT_WHEEL && !a->pointer.wheeling);
    if (new_gesture && !is_dragging(a)) scene_checkpoint(&a->scene);
    a->pointer.wheeling = in.kind == INPUT_WHEEL;

    switch (in.kind) {
    case INPUT_KEY: use_key(a, in); break;
    case INPUT_RESIZE:
        a->window_size = in.at;
        end_drag(a); /* or the sprite would jump as the view refits */
        break;
    case INPUT_LEAVE: a->pointer.in_window = false; break;
    case INPUT_LOST_RELEASE: end_drag(a); break;
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
    case INPUT_WHEEL: use_pointer(a, in);
    }
    camera_follow_stage(a);
    refresh_pointer(a);
}
