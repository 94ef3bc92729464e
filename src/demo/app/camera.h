/* Which part of the world the stage shows. */
#ifndef CAMERA_H
#define CAMERA_H

#include "panel.h"
#include "scene/scene.h"

#define MIN_ZOOM 0.125
#define MAX_ZOOM 32.0

typedef struct camera {
    view view;
    bool automatic; /* it refits itself when the stage changes, until the user zooms or pans */
    bool visiting;  /* a panel has zoomed to its subject; the earlier view returns when it closes */
    box stage;      /* the stage and the subject that the view was made for */
    subject subject;
} camera;

/* Shows what matters most, and keeps doing so as the stage changes. */
void camera_fit_automatically(app *a);
/* The same, for a panel that has just opened, and only until it closes. */
void camera_visit(app *a);
/* Call after anything that may have changed the stage. */
void camera_follow_stage(app *a);
/* While a panel is about the hit or the gap, brings that back if it has left the stage. */
void camera_follow_contact(app *a);
/* These zoom only if the thing cannot be seen well as the view stands. */
void camera_reveal_sprite(app *a, int index);
void camera_reveal_square(app *a);

/* The user's own views. This one shows a point of the world at a point of the window. */
void camera_show(app *a, hit_vec world, hit_vec point, double zoom);
action_fn pan_with_pointer;
enum { FIT_SPRITES, FIT_EVERYTHING, FIT_ACTUAL_SIZE };
action_fn fit_view; /* which: one of those */

/* The square's corners, in the window. */
square square_shown(const app *a);
/* Does any part of it show on the stage? */
bool square_in_view(const app *a);
bool sprite_in_view(const app *a, int index);

#endif
