/* The square of the first hit test. */
#ifndef SQUARE_H
#define SQUARE_H

#include "gfx/geometry.h"

enum { CORNERS = 4, SMALLEST_RADIUS = 150, LARGEST_RADIUS = 250 };

/* The largest square fits between the bars of the default window. */
#define SQUARE_CENTRE ((hit_vec){290, 312})

typedef struct square {
    uint64_t seed;
    hit_vec corners[CORNERS]; /* A, B, C and D, clockwise */
} square;

/* A seed gives the same square on every platform. */
square square_from_seed(uint64_t seed);

#endif
