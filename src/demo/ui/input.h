/* Input, as plain values. Positions are in window points. */
#ifndef INPUT_H
#define INPUT_H

#include "commands.h"

typedef enum input_kind {
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_LEAVE, /* the mouse has left the window */
    INPUT_TOUCH, /* a finger has landed, moved or lifted */
    INPUT_KEY,
    INPUT_RESIZE,
} input_kind;

typedef struct input {
    input_kind kind;
    hit_vec at;     /* the mouse, or the first finger; for INPUT_RESIZE, the window's size */
    bool secondary; /* not the left button */
    double notches; /* of the wheel, away from the user */
    int key;
    bool repeated; /* the key is being held */
    step_size step;
    int fingers;    /* how many are down now */
    hit_vec second; /* where the second is */
} input;

/* Input has paused after this long: more than the gap between the repeats of a held key. */
enum { INPUT_PAUSE_MS = 80 };

/* The one way in, for platforms and tests alike. It runs no hit test: app_update does. False for a
 * key that means nothing to the app. */
bool apply_input(app *a, input in);
/* Works out again what the pointer is over, after a change that was not input. */
void refresh_pointer(app *a);

/* The mouse cursor that says what the pointer can do where it is. */
typedef enum cursor { CURSOR_ARROW, CURSOR_HAND, CURSOR_MOVE, CURSORS } cursor;
cursor cursor_of(const app *a);

#endif
