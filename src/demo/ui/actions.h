/* What the controls do. The table in controls.c binds these to keys and buttons. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include "input.h"
#include "scene/scene.h"

typedef struct action {
    int which; /* for a control with several keys, which of them; a button can give any number */
    step_size step;
} action;

typedef void action_fn(scene *s, action a);

/* The selected sprite. Where there are two keys, the first goes down and the second up. */
action_fn select_other, nudge, rotate, scale, flip, reset_pose;

/* Sheets. A grid's fields each take two numbers of `which`: down, then up. */
action_fn step_frame, show_frame, prepare_grid, adjust_grid, remove_grid;

/* The view. */
action_fn zoom, pan, show_sprites, show_everything, show_actual_size, set_backdrop, next_backdrop;

/* The rest. */
action_fn step_tolerance, clear_key, new_square, undo, redo, escape, answer_offer;

void flip_toggle(scene *s, toggle which);

/* A pose changed from `from`, and rounded to the step size. */
pose rotated(pose from, double degrees, step_size step);
pose scaled(pose from, double factor, step_size step);

/* What the window is offering to do with the user's art, and the answers to that. */
typedef enum offer { NO_OFFER, OFFER_KEY, OFFER_GRID } offer;
typedef enum answer { ANSWER_ACCEPT, ANSWER_CHANGE, ANSWER_IGNORE } answer;
offer current_offer(const scene *s, int *sprite_index);

#endif
