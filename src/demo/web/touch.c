/* Fingers. One is the pointer: it drags what can be dragged, and elsewhere hovers, so that it can
 * test the square. A tap is a click. Two pan and zoom. */
#include "web.h"

static const double TAP_SLOP = 10; /* points that a tap may wander */

static struct {
    int fingers;
    hit_vec landed, first, second; /* where the first came down, and where the two were last */
    bool may_be_tap;
    bool pinched; /* then a finger that is left behind does nothing */
} touch;

static void send(input_kind kind, hit_vec at) { apply_input(&demo, (input){kind, .at = at}); }

static void land(hit_vec at) {
    send(INPUT_MOVE, at);
    action_fn *const drags = demo.pointer.over.drag;
    touch.landed = at;
    touch.pinched = false;
    touch.may_be_tap = !drags || drags == pan_with_pointer;
    if (!touch.may_be_tap) send(INPUT_PRESS, at);
}

/* A tap presses only now, because a browser opens its clipboard and its file chooser to a finger
 * that lifts, not to one that lands. On the stage the pointer stays, and so does its verdict. */
static void lift(void) {
    const bool on_stage = demo.pointer.on_stage;
    /* Hiding the guides hides the Menu button, so then a tap is a right click. */
    const bool right = touch.may_be_tap && !demo.guides && !modal_is_open(&demo);
    if (touch.may_be_tap)
        apply_input(&demo, (input){INPUT_PRESS, touch.landed, .secondary = right});
    apply_input(&demo, (input){INPUT_RELEASE, demo.pointer.window, .secondary = right});
    if (!on_stage) send(INPUT_LEAVE, touch.first);
}

/* The part of the world that was between the fingers stays between them. */
static void pinch(hit_vec first, hit_vec second) {
    const view *v = &demo.camera.view;
    const double ratio =
        fmax(length(minus(first, second)), 1) / fmax(length(minus(touch.first, touch.second)), 1);
    camera_show(&demo, to_world(v, times(plus(touch.first, touch.second), 0.5)),
                times(plus(first, second), 0.5), v->zoom * ratio);
}

/* Gets the fingers that are down now, and the places of the first two. */
void EXPORT(web_touch)(int fingers, bool cancelled, double x1, double y1, double x2, double y2) {
    const hit_vec first = {x1, y1}, second = {x2, y2};
    if (fingers > 1 || cancelled) {
        if (is_dragging(&demo)) cancel_drag(&demo);
        if (fingers == touch.fingers && !modal_is_open(&demo)) pinch(first, second);
        touch.pinched = true;
        send(INPUT_LEAVE, first);
    } else if (fingers == 1 && touch.fingers == 0) {
        land(first);
    } else if (fingers == 1 && !touch.pinched) {
        if (length(minus(first, touch.landed)) > TAP_SLOP) touch.may_be_tap = false;
        send(INPUT_MOVE, first);
    } else if (touch.fingers == 1 && !touch.pinched) {
        lift();
    }
    touch.fingers = fingers;
    touch.first = first;
    touch.second = second;
}
