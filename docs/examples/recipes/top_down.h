/* Moves for a game that is seen from above, or for flying. Set a body's velocity; then call `slide`
 * once each time step. */
#ifndef RECIPES_TOP_DOWN_H
#define RECIPES_TOP_DOWN_H

#include "pushing.h"

static inline hit_move try_slide(level *l, const body *b, hit_vec motion) {
    return hit_slide(&b->shape, motion, l->shapes, list_obstacles(l, b));
}

/* Pushes what the body is about to slide into, and eases that into doors too; but a body that it
 * only clips is passed. It clears a pixel more than the slide needs, because a slide loses what it
 * carries into a wall. */
static inline void push_along(level *l, body *b, hit_ivec way, double distance) {
    const int reach = (int)fabs(distance) + 1;
    const hit_vec look = vec(way.x * (reach + 1), way.y * (reach + 1));
    const hit_move sweep = hit_sweep(&b->shape, look, l->shapes, list_obstacles(l, b));
    const int gap = abs(sweep.moved.x + sweep.moved.y);
    const hit_ivec blocked = ivec(sweep.moved.x + way.x, sweep.moved.y + way.y);
    body *other = sweep.hit ? pushable_at(l, b, blocked) : NULL;
    if (!other) return;
    const hit_ivec past = way_round(l, b, blocked);
    if (past.x != 0 || past.y != 0) return;
    b->is_pushing = true;
    for (int i = gap; i < reach; i++)
        if (!nudge(l, other, way))
            hit_shape_translate(&other->shape, pixel_of(way_round(l, other, way), 0));
}

/* On a diagonal, x and y must carry the same fraction. Otherwise they step on different frames, and
 * the body zigzags. */
static inline hit_vec even_carry(hit_vec carry, hit_ivec way) {
    const double mean = (carry.x * way.x + carry.y * way.y) / 2;
    return vec(mean * way.x, mean * way.y);
}

/* The motion that takes a body toward a door or a corner that it has just missed, head on. */
static inline hit_vec ease_toward(hit_ivec aside, hit_vec carry, double distance) {
    const hit_ivec way = pixel_of(aside, 0);
    const double along = fmin(distance + carry.x * way.x + carry.y * way.y, abs(aside.x + aside.y));
    return vec(along * way.x, along * way.y);
}

/* One time step of moving along walls, round corners, and pushing. */
static inline void slide(level *l, body *b) {
    const hit_vec wish = vec(b->velocity.x * l->dt, b->velocity.y * l->dt);
    const hit_ivec way = ivec(sign_of(wish.x), sign_of(wish.y));
    if (fabs(wish.x) == fabs(wish.y) && !b->is_sliding) b->carry = even_carry(b->carry, way);
    const hit_vec motion = vec(wish.x + b->carry.x, wish.y + b->carry.y);
    b->is_pushing = false;
    if (b->pushes && way.x != 0) push_along(l, b, ivec(way.x, 0), motion.x);
    if (b->pushes && way.y != 0) push_along(l, b, ivec(0, way.y), motion.y);

    hit_move move = try_slide(l, b, motion);
    const double headway =
        (move.moved.x + move.carry.x) * way.x + (move.moved.y + move.carry.y) * way.y;
    if (move.hit && headway <= 0 && (way.x == 0) != (way.y == 0)) {
        const hit_vec eased = ease_toward(way_round(l, b, way), b->carry, fabs(wish.x + wish.y));
        move = try_slide(l, b, eased);
    }
    hit_shape_translate(&b->shape, move.moved);
    b->carry = move.carry;
    b->is_sliding = move.hit;
}

#endif
