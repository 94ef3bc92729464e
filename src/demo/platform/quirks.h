/* From SDL2_image's surface to an image, mending what some of its builds get wrong. Each repair
 * first checks that the fault is there. */
#ifndef QUIRKS_H
#define QUIRKS_H

#include "gfx/image.h"
#include "inspect.h"

/* Frees the surface. False if memory runs out. */
bool take_surface(image *out, SDL_Surface *surface, const file_facts *facts);

#endif
