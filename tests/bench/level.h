/* A platformer's level, both as one mask and as 2,000 tiles, with characters standing on it. */
#ifndef BENCH_LEVEL_H
#define BENCH_LEVEL_H

#include "gallery.h"

enum { TILES = 2000, BODIES = 50, STEP_HEIGHT = 3 };

/* Each move is 4 px along the ground, and pressed into it. */
#define STRIDE ((hit_vec){4, 1})

typedef struct level {
    art tile, body, painted;
    hit_shape tiles[TILES], whole;
    hit_shape bodies[BODIES];
} level;

level *level_create(void);
void level_destroy(level *l);

/* Stands each body at a random place. */
void level_scatter(level *l, rng *r);

#endif
