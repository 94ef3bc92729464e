/* From one file to one sprite, and what to tell the user about it. */
#ifndef SPRITE_FILE_H
#define SPRITE_FILE_H

#include "scene/scene.h"

/* Reads the picture and applies the scene's colour key. A NULL path is the built-in art for that
 * index. The sprite has no mask yet, and is the caller's to free even on failure. */
bool read_sprite(scene *s, sprite *out, int index, const char *path);

/* Says what is wrong with a sprite's file, on standard error and in the notice. */
void complain(scene *s, const sprite *about, const char *text);

/* For art that is new to the scene: hints if none of it is solid, and offers a colour key or a grid
 * if it seems to need one. */
void advise_on(scene *s, sprite *fresh);

#endif
