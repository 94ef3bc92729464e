/* Everything that can happen to the scene, as plain values. Positions are in window points. */
#ifndef INPUT_H
#define INPUT_H

#include "hit.h"

typedef enum input_kind {
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_LEAVE,        /* the pointer has left the window */
    INPUT_LOST_RELEASE, /* no button is down, though no release came */
    INPUT_KEY,
    INPUT_RESIZE,
} input_kind;

/* How far a key or a handle goes. Shift snaps; Alt is fine, and so is Ctrl without a letter. */
typedef enum step_size { STEP_NORMAL, STEP_SNAPPED, STEP_FINE } step_size;

/* Other keys are their lower-case ASCII character. */
enum {
    KEY_ESCAPE = 27,
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_F1,
    WITH_CTRL = 256, /* added to a letter, which is upper-case if Shift is down too */
};

typedef struct input {
    input_kind kind;
    hit_vec at;     /* the pointer; for INPUT_RESIZE, the window's size */
    bool secondary; /* not the left button */
    double notches; /* of the wheel, away from the user */
    int key;
    bool repeated; /* the key is being held */
    step_size step;
} input;

/* What the scene cannot do for itself, and asks its owner to. */
typedef enum request {
    REQUEST_NONE,
    REQUEST_RELOAD,
    REQUEST_COPY_CODE,
    REQUEST_COPY_COMMAND,
    REQUEST_SCREENSHOT
} request;

#endif
