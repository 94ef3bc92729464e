/* The one way in for input: the window and the tests both call this. */
#ifndef APPLY_H
#define APPLY_H

#include "controls.h"

/* Changes the scene, but runs no hit test: call scene_update after the last input of a frame. */
request apply_input(scene *s, input in);

/* Works out again what the pointer is over, after the view or the sprites have changed. */
void refresh_pointer(scene *s);

#endif
