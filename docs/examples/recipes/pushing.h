/* How bodies move one another, in rows and stacks of any size and order. It is all one rule: to
 * move by a pixel, a body first shoves those in its way, and afterwards those that stood on it. */
#ifndef RECIPES_PUSHING_H
#define RECIPES_PUSHING_H

#include "body.h"

#include <string.h>

typedef struct body_set {
    bool has[MOST_BODIES];
} body_set;

static inline bool shove(level *l, body *b, hit_ivec way, body_set *shoved);

/* Pixel `i` of a move that goes across first, and then up or down. */
static inline hit_ivec pixel_of(hit_ivec by, int i) {
    return i < abs(by.x) ? ivec(sign_of(by.x), 0) : ivec(0, sign_of(by.y));
}

static inline body_set riders_of(level *l, const body *b) {
    body_set riders = {{false}};
    const hit_shape above = shifted(b->shape, ivec(0, -1));
    for (size_t i = 0; i < l->body_count; i++) {
        const body *other = &l->bodies[i];
        if (other == b || other->gravity == 0 || !hit_overlaps(&above, &other->shape)) continue;
        const hit_step step = try_walk(l, other, vec(0, 0), 0);
        riders.has[i] = step.on_floor && body_at(l, step.floor) == b;
    }
    return riders;
}

/* Moves a body to a place that is known to be free, and its riders after it. If that place is
 * higher, it has slipped out from under them. */
static inline void move_body(level *l, body *b, hit_ivec by) {
    const body_set riders = riders_of(l, b);
    hit_shape_translate(&b->shape, by);
    if (by.y < 0 || !memchr(riders.has, true, l->body_count)) return;
    for (int pixel = 0; pixel < abs(by.x) + by.y; pixel++) {
        body_set shoved = {{false}};
        for (size_t i = 0; i < l->body_count; i++)
            if (riders.has[i]) shove(l, &l->bodies[i], pixel_of(by, pixel), &shoved);
    }
}

/* A shove that is part of no other. */
static inline bool nudge(level *l, body *b, hit_ivec way) {
    body_set shoved = {{false}};
    return shove(l, b, way, &shoved);
}

/* Shoves the bodies that are in the way. Going across, `b` also rises as far as a slope or a low
 * step needs, and lifts any on its head. True if the way is then clear. */
static inline bool clear_way(level *l, body *b, hit_ivec way, body_set *shoved) {
    const hit_vec motion = vec(way.x, way.y);
    const int slope = -try_scenery(l, &b->shape, motion, b->step_height).moved.y;
    for (int height = 0;; height++) {
        const hit_shape ahead = shifted(b->shape, way);
        for (body *other = l->bodies; other < l->bodies + l->body_count; other++)
            if (bodies_collide(b, other) && hit_overlaps(&ahead, &other->shape) &&
                !shove(l, other, way, shoved) && way.x == 0)
                return false;
        const hit_ivec moved = try_walk(l, b, motion, 0).moved;
        if (way.x == 0) return moved.y != 0;
        if (height >= slope && moved.x != 0) return true;
        if (height >= b->step_height || !nudge(l, b, ivec(0, -1))) return moved.x != 0;
    }
}

/* Moves a body one pixel along x or y; or if it is blocked, moves nothing and returns false.
 * `shoved` holds those that have had their turn, so that none moves twice. */
static inline bool shove(level *l, body *b, hit_ivec way, body_set *shoved) {
    if (shoved->has[b - l->bodies]) return false;
    shoved->has[b - l->bodies] = true;
    const size_t count = l->body_count;
    hit_rect before[MOST_BODIES];
    for (size_t i = 0; i < count; i++) before[i] = hit_shape_bounds(&l->bodies[i].shape);

    if (clear_way(l, b, way, shoved)) {
        const body_set riders = riders_of(l, b);
        hit_shape_translate(&b->shape, way);
        for (size_t i = 0; i < count; i++)
            if (riders.has[i]) shove(l, &l->bodies[i], way, shoved);
        return true;
    }
    for (size_t i = 0; i < count; i++) { /* those that gave way go back, and get their turn again */
        const hit_rect now = hit_shape_bounds(&l->bodies[i].shape);
        const hit_ivec back = ivec(before[i].x - now.x, before[i].y - now.y);
        hit_shape_translate(&l->bodies[i].shape, back);
        if (way.x != 0 ? back.x != 0 : back.y != 0) shoved->has[i] = false;
    }
    if (way.y > 0) shoved->has[b - l->bodies] = false; /* it may yet follow a second floor down */
    return false;
}

/* A body that can be pushed, and that `b` would meet this far from where it is; or NULL. */
static inline body *pushable_at(level *l, const body *b, hit_ivec offset) {
    const hit_shape there = shifted(b->shape, offset);
    for (body *other = l->bodies; other < l->bodies + l->body_count; other++)
        if (other->is_pushable && bodies_collide(b, other) && hit_overlaps(&there, &other->shape))
            return other;
    return NULL;
}

#endif
