/* Recipes to copy into a game: a platformer's player, moving platforms, and a bouncing ball. They
 * need only hit.h. platformer.c and ball.c put them in a window. Speeds are in pixels a frame. */
#ifndef RECIPES_H
#define RECIPES_H

#include "hit.h"

#include <stdlib.h>

#define GRAVITY 0.35

/* ---- A platformer */

enum { STEP_HEIGHT = 3, DROP_FRAMES = 6 };

typedef struct level {
    hit_shape *shapes; /* the solid ones first, and then the one-way floors */
    size_t solid_count, count;
} level;

typedef struct player {
    hit_shape shape;
    hit_vec velocity; /* to run, set x; to jump, set y when step.on_floor */
    hit_step step;    /* how the last walk ended */
    int dropping;     /* to drop through a ledge, set this to DROP_FRAMES */
} player;

static inline size_t obstacle_count(const player *p, level l) {
    return p->dropping > 0 ? l.solid_count : l.count;
}

static inline void walk_player(player *p, level l) {
    p->velocity.y += GRAVITY;
    const hit_vec motion = {p->velocity.x + p->step.carry.x, p->velocity.y + p->step.carry.y};
    p->step = hit_walk(&p->shape, motion, STEP_HEIGHT, l.shapes, obstacle_count(p, l));
    hit_shape_translate(&p->shape, p->step.moved);
    if (p->velocity.y > 0 ? p->step.on_floor : p->step.on_ceiling) p->velocity.y = 0;
    if (p->dropping > 0) p->dropping--;
}

/* True if it crushes the player. */
static inline bool move_platform(level l, size_t index, hit_ivec by, player *p) {
    const hit_push push =
        hit_ride(&p->shape, index, by, STEP_HEIGHT, l.shapes, obstacle_count(p, l));
    hit_shape_translate(&l.shapes[index], by);
    hit_shape_translate(&p->shape, push.moved);
    return push.crushed;
}

/* ---- A ball */

#define SPEED_KEPT 0.8
enum { SLEEP_FRAMES = 20, SLEEP_PIXELS = 4 };

typedef struct ball {
    hit_shape shape;
    double bounciness; /* from 0 to 1 */
    hit_vec velocity, carry;
    int still_frames; /* to wake the ball, set this to 0 */
    hit_ivec drift;   /* how far it has moved in those frames */
} ball;

static inline void move_ball(ball *b, const hit_shape *walls, size_t count) {
    if (b->still_frames >= SLEEP_FRAMES) return;
    hit_vec v = {b->velocity.x, b->velocity.y + GRAVITY};
    const hit_move move =
        hit_slide(&b->shape, (hit_vec){v.x + b->carry.x, v.y + b->carry.y}, walls, count);
    hit_shape_translate(&b->shape, move.moved);
    b->carry = move.carry;

    if (move.hit) { /* reflect the velocity about the normal, and lose some of it */
        const double into = v.x * move.normal.x + v.y * move.normal.y;
        const double kick = into < 0 ? -(1 + b->bounciness) * into : 0;
        v.x = SPEED_KEPT * (v.x + kick * move.normal.x);
        v.y = SPEED_KEPT * (v.y + kick * move.normal.y);
    }

    b->drift = (hit_ivec){b->drift.x + move.moved.x, b->drift.y + move.moved.y};
    if (abs(b->drift.x) > SLEEP_PIXELS || abs(b->drift.y) > SLEEP_PIXELS) {
        b->drift = (hit_ivec){0, 0};
        b->still_frames = 0;
    }
    b->velocity = ++b->still_frames < SLEEP_FRAMES ? v : (hit_vec){0, 0};
}

#endif
