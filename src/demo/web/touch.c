/* Fingers. One is the pointer, and two pan and zoom. */
#include "web.h"

static struct {
    int fingers;
    hit_vec first, second; /* where they were last */
    bool pinched;          /* then a finger that is left behind does nothing */
} touch;

static void send(input_kind kind, hit_vec at) {
    apply_input(&demo, (input){kind, at, .finger = true});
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
        touch.pinched = false;
        send(INPUT_PRESS, first);
    } else if (touch.fingers == 1 && !touch.pinched) {
        send(fingers == 1 ? INPUT_MOVE : INPUT_RELEASE, fingers == 1 ? first : touch.first);
    }
    touch.fingers = fingers;
    touch.first = first;
    touch.second = second;
}
