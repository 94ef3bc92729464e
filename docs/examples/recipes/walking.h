/* A platformer's moves. To run, set a body's velocity.x; then call `walk` once each time step. */
#ifndef RECIPES_WALKING_H
#define RECIPES_WALKING_H

#include "pushing.h"

#define GRACE_TIME 0.1 /* "coyote time": a jump still works for this long after leaving a ledge */

/* In the air a body steps up only onto one-way floors, or it would pass through their ramps from
 * the side. If it stepped onto solid ones too, it would climb out of a hole as it fell in. */
static inline hit_step plan_walk(level *l, const body *b, hit_vec motion) {
    if (b->step.on_floor) return try_walk(l, b, motion, b->step_height);
    const hit_step flat = try_walk(l, b, vec(motion.x, 0), 0);
    if (!flat.on_wall) return try_walk(l, b, motion, b->step_height);
    hit_step step = try_walk(l, b, vec(flat.moved.x, motion.y), b->step_height);
    if (!step.on_floor) step.on_wall = true, step.wall = flat.wall;
    return step;
}

/* Pushes what the body is about to walk into. It clears a pixel more than the walk needs, because a
 * walk that ends at a wall loses its carry. */
static inline void push_ahead(level *l, body *b, double across) {
    const int way = sign_of(across), reach = (int)fabs(across) + 1;
    const hit_step step = plan_walk(l, b, vec(way * reach, 0));
    body *other = step.on_wall ? pushable_at(l, b, ivec(step.moved.x + way, step.moved.y)) : NULL;
    b->is_pushing = other != NULL;
    for (int x = abs(step.moved.x); other && x < reach; x++) nudge(l, other, ivec(way, 0));
}

/* A jump has met a ceiling, with `rest` still to rise. At a corner the body is eased round, and
 * rises on; elsewhere the jump ends. */
static inline void meet_ceiling(level *l, body *b, double rest) {
    hit_shape_translate(&b->shape, way_round(l, b, ivec(0, -1)));
    const hit_ivec moved = try_walk(l, b, vec(0, fmin(rest, -1)), 0).moved;
    hit_shape_translate(&b->shape, moved);
    if (moved.y == 0) b->velocity.y = 0;
}

static inline hit_ivec place_on_floor(const level *l, const body *b) {
    const hit_rect box = hit_shape_bounds(&b->shape);
    const hit_rect base = hit_shape_bounds(&l->shapes[b->dropped_floor]);
    return ivec(box.x - base.x, box.y - base.y);
}

/* A body that drops may meet the same floor again: a ramp, the next tile, or a lift that sinks. It
 * is the same if the body could have walked to it, or to the part under either side of its feet. */
static inline bool is_dropped_floor(const level *l, const body *b) {
    const hit_ivec now = place_on_floor(l, b);
    const hit_ivec back = ivec(b->dropped_at.x - now.x, b->dropped_at.y - now.y);
    const hit_shape start = shifted(b->shape, back);
    for (int side = -1; side <= 1; side++) {
        const hit_vec across = vec(side * hit_shape_bounds(&start).w - back.x, 0);
        if (try_scenery(l, &start, across, b->step_height).moved.y + back.y >= 0) return true;
    }
    return false;
}

/* A one-way floor does not hold feet that are in it already. False on a solid one. */
static inline bool sink_in(level *l, body *b) {
    if (!fits(l, b, ivec(0, 1))) return false;
    move_body(l, b, ivec(0, 1));
    b->is_standing = b->step.on_floor = false;
    return true;
}

/* Falls the rest of the way, through the floor that it dropped from. Any other ends the drop. */
static inline void keep_dropping(level *l, body *b, double rest) {
    while (b->step.on_floor) {
        b->is_dropping = is_dropped_floor(l, b) && sink_in(l, b);
        if (!b->is_dropping) return;
        b->step = try_walk(l, b, vec(0, fmax(rest, 0)), 0);
        move_body(l, b, b->step.moved);
        rest -= b->step.moved.y;
    }
}

/* A crate that has been pushed down a slope hugs it, as a walker does, and does not hop. */
static inline void snap_to_floor(level *l, body *b) {
    const hit_step step = try_walk(l, b, vec(0, b->step_height), 0);
    if (step.on_floor) move_body(l, b, step.moved);
}

/* One time step of running, falling and pushing. */
static inline void walk(level *l, body *b) {
    if (b->is_standing) snap_to_floor(l, b);
    b->velocity.y += b->gravity * l->dt;
    const hit_vec motion =
        vec(b->velocity.x * l->dt + b->carry.x, b->velocity.y * l->dt + b->carry.y);
    if (b->pushes) push_ahead(l, b, b->velocity.x != 0 ? motion.x : 0);
    b->step = plan_walk(l, b, motion);
    b->carry = b->step.carry;
    move_body(l, b, b->step.moved);
    if (b->velocity.y < 0) b->is_dropping = false; /* it has bounced off something */
    if (b->is_dropping) keep_dropping(l, b, motion.y - b->step.moved.y);

    b->is_standing = b->step.on_floor && b->velocity.y >= 0;
    if (b->is_standing || b->step.stuck) b->velocity.y = b->carry.y = 0;
    if (b->step.on_ceiling && b->velocity.y < 0) meet_ceiling(l, b, motion.y - b->step.moved.y);
    b->grace = b->is_standing ? GRACE_TIME : b->grace - l->dt;
}

/* False, and nothing happens, in mid-air. */
static inline bool jump(body *b, double speed) {
    if (b->grace <= 0) return false;
    b->velocity.y = -speed;
    b->grace = 0;
    b->is_standing = false;
    return true;
}

/* Drops through the one-way floor underfoot, and lands on the next. False on a solid floor. */
static inline bool drop_through(level *l, body *b) {
    const hit_step here = try_scenery(l, &b->shape, vec(0, 0), 0);
    if (!b->is_standing || !here.on_floor) return false;
    b->dropped_floor = here.floor;
    b->dropped_at = place_on_floor(l, b);
    b->is_dropping = sink_in(l, b);
    if (b->is_dropping) b->grace = 0;
    return b->is_dropping;
}

/* For an enemy that turns back: is its front at the end of the floor? A slope is no ledge. */
static inline bool is_at_ledge(level *l, const body *b) {
    const int across = sign_of(b->velocity.x) * hit_shape_bounds(&b->shape).w;
    return b->is_standing && !try_walk(l, b, vec(across, 0), b->step_height).on_floor;
}

#endif
