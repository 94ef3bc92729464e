/* Putting new art into the scene, where it can be seen. */
#ifndef ARRANGE_H
#define ARRANGE_H

#include "scene/scene.h"

/* Where a sprite begins when no pose is given: beside the other, and slightly over it. Only the
 * paths and the frames of the two are read. */
pose starting_pose(const sprite pair[SPRITES], int index);

/* Zooms, if the sprite is too large or too small to work with as the view stands, or out of it. */
void bring_into_view(scene *s, int index);

/* Writes a hint and returns true if the user's image is all solid, or not solid anywhere. */
bool describe_alpha_trouble(const sprite *s, char *text, size_t size);

/* Which sprite a file dropped at this point replaces: the one there, or else the nearer. */
int drop_target(const scene *s, hit_vec point);

#endif
