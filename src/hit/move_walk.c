/* A platformer's move: across a pixel at a time, stepping up onto slopes and snapping down to
 * them, and then up or down. It needs no normals, so it never slips or slows on a slope.
 *
 * A solid obstacle blocks the whole body. A one-way floor (a jump-through platform) meets only the
 * body's feet, and only as they enter it. */
#include "internal/walk.h"

enum { HIGHEST_STEP = 64 };

/* ---- What is in the way? */

static bool has_one_way(obstacle_list list) {
    for (size_t i = 0; i < list.count; i++)
        if (obstacle_at(list, i)->one_way) return true;
    return false;
}

/* The tight box round a body's pixels in some of the rows of its bounds. */
static hit_rect covered_in_rows(const placement *body, int top, int height) {
    const placement rows =
        placed_rect((hit_rect){body->bounds.x, top, body->bounds.w, height}, body->simd);
    return hit__measure(body, &rows).bounds;
}

/* Searches from the bottom up, in slices that double in height, so most of the body is not read. */
hit_rect hit__lowest_row(const placement *body) {
    int top = body->bounds.y + body->bounds.h;
    for (int height = 1; top > body->bounds.y; height *= 2) {
        top -= height;
        const hit_rect found = covered_in_rows(body, top, height);
        if (found.h == 1) return found;
        if (found.h > 1) return covered_in_rows(body, found.y + found.h - 1, 1);
    }
    return (hit_rect){0, 0, 0, 0};
}

static bool feet_are_in(const walker *w, hit_ivec at, const placement *obstacle) {
    if (gap_between_boxes(w->feet, at, obstacle->bounds) > 0) return false;
    placement body = *w->body;
    shift(&body, at);
    const hit_rect feet = {w->feet.x + at.x, w->feet.y + at.y, w->feet.w, 1};
    const hit_rect row = rect_intersection(feet, obstacle->bounds);
    for (int x = 0; x < row.w; x += STRIP_WIDTH) {
        const hit_rect piece = {row.x + x, row.y, min_int(row.w - x, STRIP_WIDTH), 1};
        uint64_t shared = 0;
        if (hit__shared_rows(&body, obstacle, piece, &shared)) return true;
    }
    return false;
}

static bool feet_enter(const walker *w, hit_ivec from, hit_ivec to, const placement *obstacle) {
    return feet_are_in(w, to, obstacle) && !feet_are_in(w, from, obstacle);
}

static bool enters_one_way(const walker *w, int dx, int dy) {
    const hit_ivec to = {w->at.x + dx, w->at.y + dy};
    const obstacle_list near = obstacles_at(w->near, w->body->bounds, to);
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        if (obstacle->one_way && obstacle != w->left_out && feet_enter(w, w->at, to, obstacle))
            return true;
    }
    return false;
}

size_t hit__solid_blocker(const walker *w, int dx, int dy) {
    const hit_ivec to = {w->at.x + dx, w->at.y + dy};
    const obstacle_list near = obstacles_at(w->near, w->body->bounds, to);
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        if (!obstacle->one_way && obstacle != w->left_out && overlaps_at(w->body, to, obstacle))
            return obstacle_index(near, i);
    }
    return NO_OBSTACLE;
}

bool hit__is_underfoot(const walker *w, hit_ivec at, const placement *obstacle) {
    const hit_ivec below = {at.x, at.y + 1};
    return obstacle->one_way ? feet_enter(w, at, below, obstacle)
                             : overlaps_at(w->body, below, obstacle);
}

size_t hit__floor(const walker *w, int depth) {
    const hit_ivec at = {w->at.x, w->at.y + depth};
    const obstacle_list near = obstacles_at(w->near, w->body->bounds, (hit_ivec){at.x, at.y + 1});
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        if (obstacle != w->left_out && hit__is_underfoot(w, at, obstacle))
            return obstacle_index(near, i);
    }
    return NO_OBSTACLE;
}

/* ---- Moving */

/* Take the least height that clears everything, and so climb a one-way ramp from its foot. Failing
 * that, the least that clears the solid obstacles, and so pass through the ramp from behind. */
int hit__step_up(const walker *w, int dx, const placement *platform) {
    int clears_solids = NO_WAY;
    for (int height = 0; height <= w->step_height; height++) {
        if (height > 0 && is_blocked_by_solid(w, 0, -height)) break;
        const hit_ivec to = {w->at.x + dx, w->at.y - height};
        if (is_blocked_by_solid(w, dx, -height) || (platform && overlaps_at(w->body, to, platform)))
            continue;
        if (dx == 0 || !enters_one_way(w, dx, -height)) return height;
        if (clears_solids == NO_WAY) clears_solids = height;
    }
    return clears_solids;
}

/* What stops the body going `dx` across, or NO_OBSTACLE. It looks from the top of the highest step,
 * so that it names a crate, and not the slope under the crate. */
static size_t wall_ahead(const walker *w, int dx) {
    for (int height = 0;; height++) {
        const size_t wall = hit__solid_blocker(w, dx, -height);
        if (wall == NO_OBSTACLE || height == w->step_height ||
            is_blocked_by_solid(w, 0, -height - 1))
            return wall;
    }
}

/* How far down the floor is, or 0 if that is more than a step. */
static int step_down(const walker *w) {
    for (int depth = 0; depth <= w->step_height; depth++)
        if (hit__floor(w, depth) != NO_OBSTACLE) return depth;
    return 0;
}

/* How much of a straight move passes without touching any obstacle, one-way or not. */
static hit_ivec open_air(const walker *w, int depth, int dx, int dy) {
    const hit_ivec from = {w->at.x, w->at.y + depth};
    return hit__advance(w->body, from, (hit_ivec){dx, dy}, w->near).moved;
}

static void walk_across(walker *w, int goal, bool hugs_floor) {
    const int way = goal < 0 ? -1 : 1;
    while (w->at.x != goal) {
        /* Leap for as long as nothing is underfoot or in the way. */
        const bool on_floor = hit__floor(w, 0) != NO_OBSTACLE;
        const int leap = on_floor ? 0 : open_air(w, 0, open_air(w, 1, goal - w->at.x, 0).x, 0).x;
        w->at.x += leap;
        if (leap != 0) continue;

        const int height = hit__step_up(w, way, NULL);
        if (height == NO_WAY) return;
        w->at = add_ivec(w->at, (hit_ivec){way, -height});
        if (on_floor && hugs_floor) w->at.y += step_down(w);
    }
}

/* Leaps through open air, and goes a pixel at a time through one-way floors. */
static void rise_or_fall(walker *w, int dy) {
    const int way = dy < 0 ? -1 : 1;
    while (dy != 0 && !is_stopped(w, way)) {
        const int leap = open_air(w, 0, 0, dy).y;
        w->at.y += leap != 0 ? leap : way;
        dy -= leap != 0 ? leap : way;
    }
}

walker hit__start_walk(const placement *body, hit_ivec motion, int step_height, obstacle_list all,
                       walker_room *room) {
    walker w = {
        .body = body, .step_height = clamp_int(step_height, 0, HIGHEST_STEP), .near = &room->near};
    /* Each pixel across may climb or drop by a step, and the flags look one pixel further. */
    const int64_t climb = (abs_int64(motion.x) + 1) * w.step_height;
    all = hit__within(all, swept_box(body->bounds, motion, 1, climb + 1), &room->in_reach);
    hit__start_vicinity(w.near, all, max_int(VICINITY_MARGIN, w.step_height + 1));
    if (has_one_way(all)) w.feet = hit__lowest_row(body);
    return w;
}

hit_step hit_walk(const hit_shape *moving, hit_vec motion, int step_height,
                  const hit_shape *obstacles, size_t count) {
    if (!is_finite(motion)) return (hit_step){0};
    const hit_vec limited = hit__limit_motion(motion);
    const hit_ivec whole = whole_pixels(limited);
    walker_room room;
    walker w = hit__start_walk(&moving->private_, whole, step_height, whole_array(obstacles, count),
                               &room);
    if (is_blocked_by_solid(&w, 0, 0)) return (hit_step){.stuck = true};

    walk_across(&w, whole.x, motion.y >= 0);
    rise_or_fall(&w, whole.y);

    const size_t underfoot = hit__floor(&w, 0);
    const size_t overhead = hit__solid_blocker(&w, 0, -1);
    const size_t ahead = motion.x != 0 ? wall_ahead(&w, motion.x < 0 ? -1 : 1) : NO_OBSTACLE;
    hit_step step = {.moved = w.at,
                     .carry = minus(limited, to_vec(whole)),
                     .on_floor = underfoot != NO_OBSTACLE,
                     .on_ceiling = overhead != NO_OBSTACLE,
                     .on_wall = ahead != NO_OBSTACLE,
                     .floor = underfoot != NO_OBSTACLE ? underfoot : 0,
                     .wall = ahead != NO_OBSTACLE ? ahead : 0,
                     .ceiling = overhead != NO_OBSTACLE ? overhead : 0};
    if (step.on_wall) step.carry.x = 0;
    if (motion.y > 0 ? step.on_floor : motion.y < 0 && step.on_ceiling) step.carry.y = 0;
    return step;
}

void hit_shape_set_one_way(hit_shape *shape, bool one_way) {
    if (shape) shape->private_.one_way = one_way;
}
