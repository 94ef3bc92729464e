/* The changes that keys, handles and buttons make to the scene: mostly, to the selected sprite. If
 * one is refused, the notice says why. */
#ifndef EDIT_H
#define EDIT_H

#include "app.h"

/* These six also make the selected sprite's handles stay on show. */
void select_sprite(app *a, int index);
void move_selected(app *a, hit_vec motion);
void pose_selected(app *a, pose wanted);
action_fn flip_selected; /* which: 0 from side to side, 1 from top to bottom */
/* From the pose `from`, with the result rounded to the step size. */
void rotate_selected(app *a, pose from, double degrees, step_size step);
void scale_selected(app *a, pose from, double factor, step_size step);

void set_colour_key(app *a, colour colour_key);
void set_grid(app *a, grid cut);
/* Two ways to change the frame of the filmstrip's sprite. */
action_fn show_frame; /* which: its number */
void step_frame(app *a, action act, int direction);

action_fn new_square;

/* Ends a drag, and puts back whatever it has changed. */
void cancel_drag(app *a);

#endif
