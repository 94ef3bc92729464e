/* A player that slides over many frames, with the carry fed back as a game would. */
#ifndef TEST_GAME_H
#define TEST_GAME_H

#include "terrain.h"

typedef struct game {
    mover player;
    hit_ivec position;
    hit_vec carry;
    const hit_shape *obstacles;
    size_t count;
} game;

/* A random player: a block, a ring, a blob or a star, sometimes rotated. */
game new_game(rng *r, hit_vec start, const hit_shape *obstacles, size_t count);

/* Returns the number of frames in which the player moved. Aborts if it ever overlaps. */
int play(game *g, hit_vec velocity, int frames);

double random_speed(rng *r);

#endif
