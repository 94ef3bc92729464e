/* Writing screenshots. */
#ifndef SAVE_H
#define SAVE_H

#include "files.h"
#include "gfx/image.h"

#include <SDL.h>

/* A surface that borrows the image's pixels, or NULL. */
SDL_Surface *surface_of(const image *img);

/* These return NULL, or the cause of failure. A failure leaves no new file behind, and spares the
 * one that was there, unless its folder allows no new files. */
const char *save_png(const image *frame, const char *path);

/* Takes the first free name of hittest-1.png, hittest-2.png, ... in the current folder. */
const char *save_new_png(const image *frame, char *name, size_t name_size);

#endif
