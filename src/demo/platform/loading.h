/* Getting sprites from files into the scene. What goes wrong is said on standard error and in the
 * scene's notice, and a failure leaves the sprites as they were. */
#ifndef LOADING_H
#define LOADING_H

#include "cli/options.h"

/* Builds the first frame's scene. Free it whatever the outcome. */
exit_status start_scene(scene *s, const options *o);

/* One file replaces the sprite at a point of the window; two replace both. */
void drop_files(scene *s, const char *const *paths, int count, hit_vec point);

/* Reads a sprite's file again, keeping its pose and frame, and the view. */
void reload_sprite(scene *s, int index);

#endif
