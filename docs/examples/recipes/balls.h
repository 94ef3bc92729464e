/* A ball that bounces, rolls and comes to rest. Lengths are in pixels, and times in seconds. */
#ifndef RECIPES_BALLS_H
#define RECIPES_BALLS_H

#include "hit.h"

#include <math.h>
#include <stdlib.h>

/* The drag also keeps a ball that is wedged in a crack from gathering speed. */
#define ROLLING_DRAG 13.0
#define SLEEP_TIME 0.33 /* a ball sleeps once it has stayed within SLEEP_PIXELS for this long */
enum { SLEEP_PIXELS = 4 };

typedef struct ball {
    /* Set these. Giving it a velocity wakes it, and so does taking away its ground. */
    hit_shape shape;
    hit_vec velocity;
    double gravity;
    double bounciness; /* the part of its speed that a bounce keeps, below 1 */

    bool is_asleep;
    hit_vec carry;
    double still_time;
    hit_ivec drift; /* how far it has moved in that time */
} ball;

/* Reflects the part of the velocity that points into the wall, and drags on the rest. */
static inline void bounce_off(ball *b, hit_vec normal, double dt) {
    const double out = b->velocity.x * normal.x + b->velocity.y * normal.y;
    const double rebound = out < 0 ? -b->bounciness * out : out, kept = exp(-ROLLING_DRAG * dt);
    b->velocity.x = kept * (b->velocity.x - out * normal.x) + rebound * normal.x;
    b->velocity.y = kept * (b->velocity.y - out * normal.y) + rebound * normal.y;
}

/* Lets it down onto what is just below it. False if nothing is. */
static inline bool settle(ball *b, const hit_shape *walls, size_t count) {
    const hit_vec down = {0, SLEEP_PIXELS};
    const hit_move fall = hit_sweep(&b->shape, down, walls, count);
    if (fall.hit) hit_shape_translate(&b->shape, fall.moved);
    return fall.hit;
}

/* One time step, of `dt`. It slides, as a sweep could be caught on a steep slope's stair. */
static inline void move_ball(ball *b, const hit_shape *walls, size_t count, double dt) {
    if (b->is_asleep) {
        if (b->velocity.x == 0 && b->velocity.y == 0 && settle(b, walls, count)) return;
        b->still_time = 0;
    }
    b->velocity.y += b->gravity * dt;
    const hit_vec motion = {b->velocity.x * dt + b->carry.x, b->velocity.y * dt + b->carry.y};
    const hit_move move = hit_slide(&b->shape, motion, walls, count);
    hit_shape_translate(&b->shape, move.moved);
    b->carry = move.carry;
    if (move.hit) bounce_off(b, move.normal, dt);

    b->still_time += dt;
    b->drift.x += move.moved.x;
    b->drift.y += move.moved.y;
    if (abs(b->drift.x) > SLEEP_PIXELS || abs(b->drift.y) > SLEEP_PIXELS)
        b->still_time = b->drift.x = b->drift.y = 0;
    b->is_asleep = b->still_time >= SLEEP_TIME && settle(b, walls, count);
    if (b->is_asleep) b->velocity.x = b->velocity.y = 0;
}

#endif
