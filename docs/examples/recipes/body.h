/* Bodies, and the level that they move in. A player, an enemy and a crate are all bodies:
 * walking.h moves them from the side, and top_down.h from above.
 *
 * This folder is code to copy and tune. It compiles as C or C++, and needs only hit.h. Lengths are
 * in pixels, and times in seconds. */
#ifndef RECIPES_BODY_H
#define RECIPES_BODY_H

#include "hit.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SCENERY = 4096, MOST_BODIES = 128 }; /* raise them at will */

typedef struct body {
    /* Set these. */
    hit_shape shape; /* one fixed hit_shape_rect is best; an empty one takes the body out of play */
    hit_vec velocity;
    double gravity;  /* 0 from above */
    int step_height; /* what it can walk up: 3 times the art's scale suits most; 0 from above */
    int corner_ease; /* it is eased round a corner that it clips by up to this much */
    bool pushes, is_pushable;
    bool is_ghost; /* it meets the scenery, but no other body */

    /* Read these. */
    hit_step step;    /* how its last walk ended: on_wall, floor and so on */
    bool is_standing; /* on a floor, and not rising through it */
    bool is_sliding;  /* from above: it is pressing on something */
    bool is_pushing;
    bool is_crushed; /* by a platform; it stays set until you clear it */

    /* The recipes keep these. */
    hit_vec carry; /* the fraction of a pixel that it has yet to move */
    double grace;  /* for how much longer it may jump */
    bool is_dropping;
    size_t dropped_floor;
    hit_ivec dropped_at; /* from that floor's corner, which may move */
} body;

/* It is large, so make it static. */
typedef struct level {
    double dt; /* the fixed time step, such as 1.0 / 60 */
    size_t scenery_count, body_count;
    hit_shape shapes[MOST_SCENERY + MOST_BODIES]; /* the scenery, and room for list_obstacles */
    body bodies[MOST_BODIES];
} level;

static inline hit_vec vec(double x, double y) {
    const hit_vec v = {x, y};
    return v;
}

static inline hit_ivec ivec(int x, int y) {
    const hit_ivec v = {x, y};
    return v;
}

static inline int sign_of(double x) { return (x > 0) - (x < 0); }

static inline hit_shape shifted(hit_shape shape, hit_ivec by) {
    hit_shape_translate(&shape, by);
    return shape;
}

/* Adds a wall, a floor or a platform. Add what is still first, because a body on two floors goes
 * with the earlier. NULL if the level is full. */
static inline hit_shape *add_scenery(level *l, hit_shape shape) {
    if (l->scenery_count == MOST_SCENERY) return NULL;
    l->shapes[l->scenery_count] = shape;
    return &l->shapes[l->scenery_count++];
}

/* NULL if the level is full. */
static inline body *add_body(level *l, body b) {
    if (l->body_count == MOST_BODIES) return NULL;
    l->bodies[l->body_count] = b;
    return &l->bodies[l->body_count++];
}

/* Are they each other's obstacles? Teams or collision layers would go here. */
static inline bool bodies_collide(const body *a, const body *b) {
    return a != b && !a->is_ghost && !b->is_ghost;
}

/* Makes l->shapes hold all that blocks a body: the scenery, and then the other bodies. Returns the
 * count, for any call that takes obstacles. */
static inline size_t list_obstacles(level *l, const body *b) {
    const hit_shape nothing = hit_shape_at(NULL, 0, 0);
    for (size_t i = 0; i < l->body_count; i++)
        l->shapes[l->scenery_count + i] =
            bodies_collide(b, &l->bodies[i]) ? l->bodies[i].shape : nothing;
    return l->scenery_count + l->body_count;
}

/* The body that an index such as step.floor names, or NULL if that is scenery. */
static inline body *body_at(level *l, size_t obstacle) {
    return obstacle < l->scenery_count ? NULL : &l->bodies[obstacle - l->scenery_count];
}

/* Where a walk would end. Nothing moves. */
static inline hit_step try_walk(level *l, const body *b, hit_vec motion, int step_height) {
    return hit_walk(&b->shape, motion, step_height, l->shapes, list_obstacles(l, b));
}

/* The same for any shape, as if there were no bodies. */
static inline hit_step try_scenery(const level *l, const hit_shape *shape, hit_vec motion,
                                   int step_height) {
    return hit_walk(shape, motion, step_height, l->shapes, l->scenery_count);
}

/* Would it be clear of all that is solid, this far from where it is? */
static inline bool fits(level *l, const body *b, hit_ivec offset) {
    const hit_shape there = shifted(b->shape, offset);
    return !hit_walk(&there, vec(0, 0), 0, l->shapes, list_obstacles(l, b)).stuck;
}

/* Corner correction. `ahead` is a blocked offset, along x or y. Returns the shortest
 * sidestep, up to corner_ease, that frees it; or zero. */
static inline hit_ivec way_round(level *l, const body *b, hit_ivec ahead) {
    bool is_open[2] = {true, true};
    for (int distance = 1; distance <= b->corner_ease; distance++) {
        for (int side = 0; side < 2; side++) {
            const int across = side ? -distance : distance;
            const hit_ivec aside = ahead.x != 0 ? ivec(0, across) : ivec(across, 0);
            is_open[side] = is_open[side] && fits(l, b, aside);
            if (is_open[side] && fits(l, b, ivec(aside.x + ahead.x, aside.y + ahead.y)))
                return aside;
        }
    }
    return ivec(0, 0);
}

/* Moves a body that was put on top of another to a free place, at most `reach` away along x or y.
 * hit_separate would find a nearer one, but that may be beyond a wall. False if there is none. */
static inline bool make_room(level *l, body *b, int reach) {
    static const hit_ivec ways[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    for (int i = 0; i < 4 * (reach + 1); i++) {
        const int distance = i / 4;
        const hit_vec motion = vec(ways[i % 4].x * distance, ways[i % 4].y * distance);
        const hit_ivec moved = try_scenery(l, &b->shape, motion, 0).moved;
        if (!fits(l, b, moved)) continue;
        hit_shape_translate(&b->shape, moved);
        return true;
    }
    return false;
}

#endif
