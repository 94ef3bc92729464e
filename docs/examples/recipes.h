/* Recipes to copy into a C game: a platformer's player, moving platforms, tile maps, a bouncing
 * ball, bullets, turning near walls, and the frames of a texture atlas. They need only hit.h.
 * platformer.c, ball.c and fly.c put them in a window. Speeds are in pixels a frame. */
#ifndef RECIPES_H
#define RECIPES_H

#include "hit.h"

#include <math.h>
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

/* move_platform, for a lift that carries a crate. Both are in the level, and the player may be on
 * either, or on neither. True if the player or the crate is crushed. */
static inline bool move_loaded_platform(level l, size_t lift, size_t crate, hit_ivec by,
                                        player *p) {
    const hit_shape load = l.shapes[crate];
    l.shapes[crate] = (hit_shape){0}; /* or it would block itself, and the player beside it */
    const hit_push push = hit_ride(&load, lift, by, STEP_HEIGHT, l.shapes, l.count);
    const hit_rect before = hit_shape_bounds(&p->shape);
    const bool crushed = move_platform(l, lift, by, p);
    const hit_rect after = hit_shape_bounds(&p->shape);

    /* Now the crate is the platform, for as much of its move as the player has not shared. */
    const hit_ivec shared = {after.x - before.x, after.y - before.y};
    l.shapes[crate] = load;
    hit_shape_translate(&l.shapes[crate], shared);
    const hit_ivec rest = {push.moved.x - shared.x, push.moved.y - shared.y};
    return move_platform(l, crate, rest, p) || crushed || push.crushed;
}

/* ---- Tile maps: a move needs only the tiles round its path */

static inline hit_rect grown_bounds(const hit_shape *body, int x, int y) {
    const hit_rect box = hit_shape_bounds(body);
    return (hit_rect){box.x - x, box.y - y, box.w + 2 * x, box.h + 2 * y};
}

/* The pixels that can matter to a walk or a ride, of at most `motion` in any direction. */
static inline hit_rect walk_reach(const hit_shape *body, hit_vec motion) {
    const int x = (int)fabs(motion.x) + 1, y = (int)fabs(motion.y) + 1;
    return grown_bounds(body, x, y + x * STEP_HEIGHT);
}

/* The same for a slide, whose normals follow a surface for up to 40 texels. `scale` is the size of
 * the tiles' texels in pixels, and at least 1. */
static inline hit_rect slide_reach(const hit_shape *body, hit_vec motion, double scale) {
    const int margin = (int)(hypot(motion.x, motion.y) + 40 * scale);
    return grown_bounds(body, margin, margin);
}

/* The columns and rows that `box` touches, in a map of square tiles whose corner is at (0, 0). */
static inline hit_rect tiles_in(hit_rect box, double side, int columns, int rows) {
    const int left = (int)fmax(floor(box.x / side), 0);
    const int top = (int)fmax(floor(box.y / side), 0);
    const int right = (int)fmin(ceil((box.x + box.w) / side), columns);
    const int bottom = (int)fmin(ceil((box.y + box.h) / side), rows);
    if (right <= left || bottom <= top) return (hit_rect){0, 0, 0, 0};
    return (hit_rect){left, top, right - left, bottom - top};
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

/* ---- Bullets, and turning */

/* A bullet that goes from `from` to `to` while its target moves by `by`. Call it before you move
 * the target. It casts by the difference of their motions, so neither passes through the other. */
static inline hit_ray cast_at_moving(hit_vec from, hit_vec to, const hit_shape *target,
                                     hit_vec by) {
    hit_ray ray = hit_cast_ray(from, (hit_vec){to.x - by.x, to.y - by.y}, target, 1);
    ray.point.x += ray.fraction * by.x;
    ray.point.y += ray.fraction * by.y;
    return ray;
}

enum { TURN_NUDGE = 4 }; /* more than one turn moves the body's tip, and less than its thickness */

/* Replaces *body with `turned`, which is the same sprite at its next angle, nudged off any wall.
 * Add *nudge to its position. False if there is no room: then keep the old angle. */
static inline bool try_turn(hit_shape *body, hit_shape turned, const hit_shape *walls, size_t count,
                            hit_ivec *nudge) {
    if (!hit_separate(&turned, walls, count, TURN_NUDGE, nudge)) return false;
    hit_shape_translate(&turned, *nudge);
    *body = turned;
    return true;
}

/* ---- Texture atlases and Tiled maps. Each gives a transform for hit_shape_from_mask. */

/* Puts a packed frame back where it was in the artist's image, whose corner is at (0, 0). `trimmed`
 * is the part of that image that the packer kept: TexturePacker's spriteSourceSize. `degrees` is
 * how far clockwise the packer turned it: 0, 90 or -90. Make the mask from the frame as it lies in
 * the atlas, and place it with hit_transform_combine(pose, atlas_frame(...)). */
static inline hit_transform atlas_frame(hit_rect trimmed, int degrees) {
    const hit_vec half = {trimmed.w / 2.0, trimmed.h / 2.0};
    const hit_vec packed_half = degrees == 0 ? half : (hit_vec){half.y, half.x};
    return hit_transform_make((hit_vec){trimmed.x + half.x, trimmed.y + half.y}, packed_half,
                              -degrees, (hit_vec){1, 1});
}

/* A cell of a Tiled layer is a tile's id, with flags in its top four bits. */
static inline uint32_t tiled_id(uint32_t cell) { return cell & 0x0FFFFFFF; }

/* Places a square tile as Tiled shows it: flipped diagonally, then across, then up and down. */
static inline hit_transform tiled_tile(uint32_t cell, int column, int row, double side) {
    const bool horizontal = cell >> 31 & 1, vertical = cell >> 30 & 1, diagonal = cell >> 29 & 1;
    const hit_vec across = {horizontal ? -1 : 1, 0}, down = {0, vertical ? -1 : 1};
    const hit_vec corner = {(column + horizontal) * side, (row + vertical) * side};
    return (hit_transform){diagonal ? down : across, diagonal ? across : down, corner};
}

#endif
