#include "apply.h"

#include "framing.h"
#include "handles.h"
#include "layout.h"
#include "pointer.h"

/* A key may change a sprite in the middle of a drag, which then continues from the new pose. */
static request use_key(scene *s, input in) {
    action a = {.step = in.step};
    const control *c = control_for_key(in.key, &a.which);
    if (!c || (in.repeated && !c->repeats)) return REQUEST_NONE;
    const int selected = s->selected;
    const hit_vec before = s->sprites[selected].pose.centre;
    if (c != &controls[CONTROL_MENU] && c != &controls[CONTROL_ESCAPE]) s->on[SHOW_MENU] = false;
    const request asked = use_control(s, c, a);
    if (s->selected != selected) s->drag.kind = DRAG_NONE;
    s->drag.pose.centre =
        plus(s->drag.pose.centre, minus(s->sprites[selected].pose.centre, before));
    return asked;
}

void refresh_pointer(scene *s) {
    pointer *p = &s->pointer;
    p->world = to_world(&s->view, p->window);
    p->on_stage = p->in_window && box_holds(stage_box(s), p->window) && !s->on[SHOW_MENU] &&
                  !s->on[SHOW_HELP];
    if (s->drag.kind == DRAG_NONE) s->hovered = hovered_sprite(s);
}

request apply_input(scene *s, input in) {
    /* A gesture is a press of a button or a key, with all the moves or repeats that follow it. */
    const bool new_gesture = in.kind == INPUT_PRESS || (in.kind == INPUT_KEY && !in.repeated);
    if (new_gesture && s->drag.kind == DRAG_NONE) history_record(&s->history, scene_snapshot(s));

    request asked = REQUEST_NONE;
    switch (in.kind) {
    case INPUT_KEY: asked = use_key(s, in); break;
    case INPUT_RESIZE: resize_window(s, in.at); break;
    case INPUT_LEAVE: s->pointer.in_window = false; break;
    case INPUT_LOST_RELEASE: s->drag.kind = DRAG_NONE; break;
    default:
        s->pointer.window = in.at;
        s->pointer.aimed = true;
        s->pointer.in_window = box_holds(window_box(s), in.at);
        refresh_pointer(s);
        asked = use_pointer(s, in);
    }
    make_room_for_panels(s);
    refresh_pointer(s);
    return asked;
}
