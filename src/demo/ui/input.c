/* Keys run commands. A press goes to the topmost control under the pointer, which then gets every
 * move until the release. */
#include "panels/panels.h"

static const double CLICK_SLOP = 4; /* points that a click may wander */
static const double NOTCHES_TO_DOUBLE = 4;

/* Works out again what the pointer is over. */
static void refresh_pointer(app *a) {
    pointer *p = &a->pointer;
    p->world = to_world(&a->camera.view, p->window);
    p->on_stage = p->in_window && box_holds(stage_box(a), p->window) && !modal_is_open(a);
    for (int i = 0; panels[i]; i++)
        if (panels[i]->update && is_open(a, panels[i])) panels[i]->update(a);
    p->over = p->in_window ? control_at(a, p->window) : (control){0};
}

void place_pointer(app *a, hit_vec world) {
    a->pointer = (pointer){.on_stage = true, .window = point_shown(a, world), .world = world};
}

/* ---- Drags */

static void end_drag(app *a) { a->drag.held = (control){0}; }

void cancel_drag(app *a) {
    scene_revert(&a->scene);
    camera_set(a, a->drag.camera);
    a->ray_start = a->drag.ray_start;
    end_drag(a);
}

static void press(app *a, input in) {
    control held = a->pointer.over;
    if (in.secondary)
        held = modal_is_open(a)
                   ? (control){.press = close_modals}
                   : (control){.drag = pan_with_pointer, .click = open_menu_at_pointer};
    const action act = {held.which, in.step};
    end_drag(a);
    clear_notice(a);
    if (held.command) run_command(a, held.command, act);
    if (held.press) held.press(a, act);
    a->drag = (drag){.held = held,
                     .secondary = in.secondary,
                     .pressed = in.at,
                     .grip = a->pointer.world,
                     .pose = selected_sprite(a)->pose,
                     .camera = a->camera,
                     .ray_start = a->ray_start};
}

static void continue_drag(app *a, input in) {
    drag *d = &a->drag;
    d->moved = d->moved || length(minus(in.at, d->pressed)) > CLICK_SLOP;
    if (is_dragging(a) && (d->moved || !d->held.click))
        d->held.drag(a, (action){d->held.which, in.step});
}

static void release(app *a, input in) {
    const control held = a->drag.held;
    end_drag(a);
    if (held.click && !a->drag.moved) held.click(a, (action){held.which, in.step});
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

static void use_key(app *a, input in) {
    action act = {.step = in.step};
    const command *c = command_for_key(a, in.key, &act.which);
    if (!c || (in.repeated && !c->repeats)) return;
    const int selected = a->selected;
    const hit_vec *position = &a->scene.sprites[selected].pose.position;
    const hit_vec before = *position;
    run_command(a, c, act);

    /* A key that zooms or pans may slide a shape under the pointer, by chance. */
    if (length(minus(to_world(&a->camera.view, a->pointer.window), a->pointer.world)) > 1e-6)
        a->pointer.moved = false;
    /* A drag cannot pass to another sprite; but if a key moves this one, it goes on from there. */
    if (a->selected != selected) end_drag(a);
    a->drag.pose.position = plus(a->drag.pose.position, minus(*position, before));
}

void apply_input(app *a, input in) {
    /* One step of undo is a press of a button or a key, with the moves or repeats after it. */
    const bool new_gesture = in.kind == INPUT_PRESS || (in.kind == INPUT_KEY && !in.repeated);
    if (new_gesture && !is_dragging(a)) scene_checkpoint(&a->scene);

    const hit_vec old_size = a->window_size;
    switch (in.kind) {
    case INPUT_KEY: use_key(a, in); break;
    case INPUT_RESIZE: a->window_size = in.at; break;
    case INPUT_LEAVE: a->pointer.in_window = false; break;
    case INPUT_LOST_RELEASE: end_drag(a); break;
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
    case INPUT_WHEEL: use_pointer(a, in);
    }
    camera_follow_stage(a, minus(a->window_size, old_size));
    refresh_pointer(a);
}
