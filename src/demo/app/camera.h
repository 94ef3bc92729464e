/* Which part of the world the stage shows. The view is either fitted, and then it refits when the
 * art, the window's size or the panels change; or it is the user's, and then it keeps its middle
 * and its zoom. Triangles and the magnifier borrow the view, and give it back when they close. */
#ifndef CAMERA_H
#define CAMERA_H

#include "panel.h"
#include "scene/scene.h"

#define MIN_ZOOM 0.125
#define MAX_ZOOM 32.0

typedef struct camera {
    view view;
    bool fitted;
    subject fitted_to; /* ABOUT_ANYTHING leaves the choice to the art and the panels */

    /* The layout that the view was made for. */
    box stage;
    subject panels;
    bool guides;
} camera;

void camera_fit(app *a, subject to);
action_fn fit_view; /* which: the subject */
/* Call the first after the art has changed, and the second after anything else. */
void camera_refit(app *a);
void camera_follow_layout(app *a);
/* Each of these fits the view to the thing, if it cannot be seen well as the view stands. */
void camera_reveal_sprite(app *a, int index);
void camera_reveal_square(app *a);
void camera_reveal_contact(app *a);

/* These make the view the user's. This one shows a point of the world at a point of the window. */
void camera_show(app *a, hit_vec world, hit_vec point, double zoom);
action_fn pan_with_pointer, show_actual_size;

/* The square's corners, in the window. */
square square_shown(const app *a);
/* Does any part of it show on the stage? */
bool square_in_view(const app *a);
bool sprite_in_view(const app *a, int index);

#endif
