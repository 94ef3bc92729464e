/* What the mouse and the keys do to the scene. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "scene/scene.h"

/* Applies one input, and updates the results. */
request scene_apply(scene *s, input in);

/* A row of the help, and the keys that it describes. */
typedef struct control {
    const char *heading; /* if it begins a group */
    const char *name, *help;
    int keys[4]; /* none for the mouse */
    /* `which` is the key's index in `keys`. */
    void (*act)(scene *s, int which, step_size size);
    bool repeats;
    toggle flips; /* for a key with no `act` and no `asks` */
    request asks;
} control;

extern const control controls[];
extern const int control_count;

request press_key(scene *s, input in);

/* Poses of the selected sprite, changed from `from`, and rounded to the step size. */
pose rotated(pose from, double degrees, step_size size);
pose scaled(pose from, double factor, step_size size);

#endif
