/* Keeping things in view: where new art goes, and how the view fits the window. */
#ifndef FRAMING_H
#define FRAMING_H

#include "scene/scene.h"

/* Where a sprite begins when no pose is given: beside the other, and slightly over it. Only the
 * paths and the frames of the two are read. */
pose starting_pose(const sprite pair[SPRITES], int index);

/* The view that the window starts with when no pose is given. */
void fit_automatically(scene *s);
void fit_everything(scene *s);
void fit_sprites(scene *s);
/* Zooms, if the sprite is too large or too small to work with as the view stands, or out of it. */
void bring_into_view(scene *s, int index);

/* These refit an automatic view. Any other keeps its middle in the stage's, and keeps its zoom
 * unless a new panel would cut off the sprites. */
void resize_window(scene *s, hit_vec size);
void make_room_for_panels(scene *s);

/* Does any part of it show on the stage? */
bool square_in_view(const scene *s);

#endif
