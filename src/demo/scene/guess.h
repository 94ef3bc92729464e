/* Guesses about a picture, which the window offers and the user may ignore. */
#ifndef GUESS_H
#define GUESS_H

#include "grid.h"

/* Is it opaque, with a subject on a plain background, as art made for a colour key is? If so, sets
 * *rgb to that background. A tile that is painted from edge to edge is not. */
bool guess_colour_key(const image *picture, colour *rgb);

/* Does it look like a sprite sheet: frames that resemble each other, or that have clear gutters
 * between them, or a strip of four or more squares? If not, the grid has one frame. */
grid guess_grid(const image *picture);

#endif
