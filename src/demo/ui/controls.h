/* The table of controls. Keys, buttons, the menu and the help all come from it, so to add a key,
 * add a name here, a row in controls.c, and what it does in actions.c. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "actions.h"

/* In the order of the help. */
typedef enum control_id {
    CONTROL_DRAG,
    CONTROL_DROP,
    CONTROL_SELECT,
    CONTROL_NUDGE,
    CONTROL_ROTATE,
    CONTROL_SCALE,
    CONTROL_FLIP,
    CONTROL_RESET,
    CONTROL_TOLERANCE,
    CONTROL_SHIFT,
    CONTROL_ALT,
    CONTROL_UNDO,
    CONTROL_REDO,
    CONTROL_ESCAPE,
    CONTROL_GRID,
    CONTROL_STEP_FRAME,
    CONTROL_PICK_COLOUR,
    CONTROL_NEXT_BACKDROP,
    CONTROL_RELOAD,
    CONTROL_NEW_SQUARE,
    CONTROL_TRIANGLES,
    CONTROL_STEPS,
    CONTROL_MASK,
    CONTROL_WAY_OUT,
    CONTROL_SLIDE,
    CONTROL_RAY,
    CONTROL_ZOOM,
    CONTROL_PAN,
    CONTROL_FIT,
    CONTROL_EVERYTHING,
    CONTROL_ACTUAL_SIZE,
    CONTROL_GUIDES,
    CONTROL_MENU,
    CONTROL_HELP,
    CONTROL_COPY_CODE,
    CONTROL_COPY_COMMAND,
    CONTROL_SCREENSHOT,
    CONTROL_SHOW_FRAME,
    CONTROL_ADJUST_GRID,
    CONTROL_REMOVE_GRID,
    CONTROL_CLEAR_KEY,
    CONTROL_SET_BACKDROP,
    CONTROL_ANSWER_OFFER,
    CONTROLS
} control_id;

enum { KEYS_PER_CONTROL = 4 };

typedef struct control {
    const char *shortcut, *help; /* its row in the help, if it has one */
    int keys[KEYS_PER_CONTROL];
    const char *heading; /* if it begins a group in the help */
    bool repeats;        /* while its key is held */

    /* What it does: any of these, in this order. */
    action_fn *act;
    toggle flips;
    request asks;
} control;

extern const control controls[CONTROLS];

/* NULL if the key does nothing. Sets *which to its place among the control's keys. */
const control *control_for_key(int key, int *which);
request use_control(scene *s, const control *c, action a);

#endif
