/* Writing screenshots. */
#ifndef SAVE_H
#define SAVE_H

#include "gfx/image.h"

#include <SDL.h>

/* A surface that borrows the image's pixels, or NULL. */
SDL_Surface *surface_of(const image *img);

/* Do both names lead to one file that exists? */
bool same_file(const char *path, const char *other);

/* These return NULL, or the cause of failure. */
const char *save_png(const image *frame, const char *path);

/* Takes the first free name of hittest-1.png, hittest-2.png, ... in the current folder. */
const char *save_new_png(const image *frame, char *name, size_t name_size);

#endif
