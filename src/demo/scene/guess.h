/* Guesses about a picture, which the window offers and the user may ignore. */
#ifndef GUESS_H
#define GUESS_H

#include "grid.h"

typedef enum background_kind {
    BACKGROUND_NONE,   /* it has transparency, or is painted from edge to edge, as a tile is */
    BACKGROUND_PLAIN,  /* exactly the colour of its first texel, so a colour key would clear it */
    BACKGROUND_UNEVEN, /* only nearly one colour, as in a JPEG */
} background_kind;

/* Is it opaque, with a subject that stands on a background? */
background_kind guess_background(const image *picture);

/* Does it look like a sprite sheet: frames that resemble each other, or that have clear gutters
 * between them, or a strip of four or more squares? If not, the grid has one frame. */
grid guess_grid(const image *picture);

#endif
