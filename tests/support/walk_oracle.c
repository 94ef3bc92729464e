#include "walk_oracle.h"

#define NONE SIZE_MAX

/* Places are those of the body, from where it started. */
typedef struct world {
    const hit_shape *body;
    level l;
    int feet;             /* the y of the body's lowest row */
    size_t platform;      /* or NONE */
    hit_ivec platform_at; /* how far that has moved */
} world;

static world make_world(const hit_shape *body, level l, size_t platform) {
    const hit_rect box = hit_shape_bounds(body);
    world w = {body, l, box.y, platform, {0, 0}};
    w.l.step_height = least(most(l.step_height, 0), 64);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (hit_shape_covers(body, x, y)) w.feet = y;
    return w;
}

static bool is_one_way(const world *w, size_t i) { return w->l.one_way && w->l.one_way[i]; }

static hit_ivec relative_to(const world *w, hit_ivec at, size_t i) {
    return i == w->platform ? minus_ivec(at, w->platform_at) : at;
}

static bool is_in_solid(const world *w, hit_ivec at, size_t i) {
    hit_shape there = *w->body;
    return !is_one_way(w, i) && hit_shape_translate(&there, relative_to(w, at, i)) == HIT_OK &&
           hit_overlaps(&there, &w->l.shapes[i]);
}

static bool feet_are_in(const world *w, hit_ivec at, size_t i) {
    const hit_rect box = hit_shape_bounds(w->body);
    at = relative_to(w, at, i);
    for (int x = box.x; x < box.x + box.w; x++)
        if (hit_shape_covers(&w->l.shapes[i], x + at.x, w->feet + at.y) &&
            hit_shape_covers(w->body, x, w->feet))
            return true;
    return false;
}

static bool enters(const world *w, hit_ivec from, hit_ivec to, size_t i) {
    return is_one_way(w, i) && !feet_are_in(w, from, i) && feet_are_in(w, to, i);
}

static size_t solid_at(const world *w, int x, int y, size_t except) {
    for (size_t i = 0; i < w->l.count; i++)
        if (i != except && is_in_solid(w, (hit_ivec){x, y}, i)) return i;
    return NONE;
}

static bool is_blocked(const world *w, int x, int y, size_t except) {
    return solid_at(w, x, y, except) != NONE;
}

static bool is_underfoot(const world *w, hit_ivec at, size_t i) {
    const hit_ivec below = {at.x, at.y + 1};
    return is_in_solid(w, below, i) || enters(w, at, below, i);
}

static size_t floor_at(const world *w, int x, int y, size_t except) {
    for (size_t i = 0; i < w->l.count; i++)
        if (i != except && is_underfoot(w, (hit_ivec){x, y}, i)) return i;
    return NONE;
}

static bool can_go(const world *w, hit_ivec at, int dy) {
    return dy < 0 ? !is_blocked(w, at.x, at.y - 1, w->platform)
                  : floor_at(w, at.x, at.y, w->platform) == NONE;
}

/* The least height that gets past the next pixel, rising through free places only; or -1. */
static int least_height(const world *w, hit_ivec at, int dx, bool minds_one_way) {
    for (int h = 0; h <= w->l.step_height && !is_blocked(w, at.x, at.y - h, w->platform); h++) {
        const hit_ivec to = {at.x + dx, at.y - h};
        bool is_good = !is_blocked(w, to.x, to.y, NONE);
        for (size_t i = 0; minds_one_way && i < w->l.count; i++)
            is_good &= i == w->platform || !enters(w, at, to, i);
        if (is_good) return h;
    }
    return -1;
}

static int rise_needed(const world *w, hit_ivec at, int dx) {
    const int height = least_height(w, at, dx, true);
    return height >= 0 ? height : least_height(w, at, dx, false);
}

static hit_step walk_by_pixels(const world *w, hit_vec motion) {
    if (is_blocked(w, 0, 0, NONE)) return (hit_step){.stuck = true};
    const hit_ivec way = {motion.x < 0 ? -1 : 1, motion.y < 0 ? -1 : 1};
    hit_ivec at = {0, 0};
    for (int i = 0; i < abs((int)motion.x) && rise_needed(w, at, way.x) >= 0; i++) {
        const bool stood = !can_go(w, at, 1);
        at = (hit_ivec){at.x + way.x, at.y - rise_needed(w, at, way.x)};
        if (!stood || motion.y < 0) continue;
        int gap = 0;
        while (gap <= w->l.step_height && floor_at(w, at.x, at.y + gap, NONE) == NONE) gap++;
        if (gap <= w->l.step_height) at.y += gap;
    }
    for (int i = 0; i < abs((int)motion.y) && can_go(w, at, way.y); i++) at.y += way.y;

    hit_step s = {.moved = at,
                  .on_floor = !can_go(w, at, 1),
                  .on_ceiling = !can_go(w, at, -1),
                  .on_wall = motion.x != 0 && rise_needed(w, at, way.x) < 0};
    if (s.on_floor) s.floor = floor_at(w, at.x, at.y, NONE);
    if (s.on_ceiling) s.ceiling = solid_at(w, at.x, at.y - 1, NONE);
    for (int h = 0; s.on_wall && h <= w->l.step_height && !is_blocked(w, at.x, at.y - h, NONE); h++)
        s.wall = solid_at(w, at.x + way.x, at.y - h, NONE);
    if (!s.on_wall) s.carry.x = motion.x - trunc(motion.x);
    if (!(motion.y > 0 && s.on_floor) && !(motion.y < 0 && s.on_ceiling))
        s.carry.y = motion.y - trunc(motion.y);
    return s;
}

const char *check_walk(const hit_shape *body, hit_vec motion, level l) {
    const world w = make_world(body, l, NONE);
    const hit_step a = walk_by_pixels(&w, motion);
    const hit_step b = hit_walk(body, motion, l.step_height, l.shapes, l.count);
    if (!same_ivec(a.moved, b.moved)) return "a walk ends in the wrong place";
    if (a.carry.x != b.carry.x || a.carry.y != b.carry.y) return "a walk has the wrong carry";
    if (a.on_floor != b.on_floor || a.on_ceiling != b.on_ceiling || a.on_wall != b.on_wall ||
        a.stuck != b.stuck)
        return "a walk has a wrong flag";
    if (a.wall != b.wall) return "a walk names the wrong wall";
    if (a.ceiling != b.ceiling) return "a walk names the wrong ceiling";
    return a.floor == b.floor ? NULL : "a walk names the wrong floor";
}

static hit_ivec try_step(const world *w, hit_ivec at, hit_ivec step) {
    if (step.y != 0) return can_go(w, at, step.y) ? add_ivec(at, step) : at;
    const int height = rise_needed(w, at, step.x);
    if (height >= 0) return (hit_ivec){at.x + step.x, at.y - height};
    return (hit_ivec){at.x, at.y - most(least_height(w, at, 0, false), 0)};
}

static hit_push ride_by_pixels(world *w, hit_ivec by) {
    const size_t p = w->platform;
    hit_ivec at = {0, 0};
    if (p >= w->l.count) return (hit_push){at, false};
    if (is_blocked(w, 0, 0, NONE)) return (hit_push){at, true};
    if (llabs(by.x) > 4096 || llabs(by.y) > 4096) {
        w->platform_at = by;
        return (hit_push){at, llabs(by.x) <= 1 << 30 && llabs(by.y) <= 1 << 30 &&
                                  is_in_solid(w, at, p)};
    }
    while (!same_ivec(w->platform_at, by)) {
        const hit_ivec step = w->platform_at.x != by.x ? (hit_ivec){by.x < 0 ? -1 : 1, 0}
                                                       : (hit_ivec){0, by.y < 0 ? -1 : 1};
        const bool was_floor = floor_at(w, at.x, at.y, NONE) == p;
        const bool lifts = is_one_way(w, p) && step.y < 0 && is_underfoot(w, at, p);
        w->platform_at = add_ivec(w->platform_at, step);
        if (was_floor || is_in_solid(w, at, p) || lifts) at = try_step(w, at, step);
        if (is_in_solid(w, at, p)) return (hit_push){at, true};
    }
    return (hit_push){at, false};
}

const char *check_ride(const hit_shape *body, size_t platform, hit_ivec by, level l) {
    world w = make_world(body, l, platform);
    const hit_push a = ride_by_pixels(&w, by);
    const hit_push b = hit_ride(body, platform, by, l.step_height, l.shapes, l.count);
    if (!same_ivec(a.moved, b.moved)) return "a ride ends in the wrong place";
    return a.crushed == b.crushed ? NULL : "a ride is wrong about crushing";
}
