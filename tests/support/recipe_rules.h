/* What must always hold for the recipes' bodies, for a bot to check after each move. These judge by
 * plain overlaps and by boxes, and never ask the recipes. */
#ifndef TEST_RECIPE_RULES_H
#define TEST_RECIPE_RULES_H

#include "recipe_level.h"

enum { MOST_SHAPES = 40, NONE = -1 };

/* Shapes are numbered as the recipes' obstacles are: still scenery, platforms, and then bodies. */
typedef struct snapshot {
    hit_shape shapes[MOST_SHAPES];
} snapshot;

typedef struct bot {
    rng r;
    int scale, first_platform, first_body, count;
    bool is_one_way[MOST_SHAPES], is_box[MOST_SHAPES];
    hit_vec speed[MOST_SHAPES], owed[MOST_SHAPES]; /* of the platforms */
    int jump_key[MOST_SHAPES];                     /* up, held or hammered */
    bool was_dropping[MOST_SHAPES];                /* as its last walk began */
    double since_standing[MOST_SHAPES];
} bot;

static struct { int crushes, jumps, drops, pushes, rides, rides_on_bodies; } seen;

static inline body *body_of(const bot *t, int i) { return &world.bodies[i - t->first_body]; }

static inline snapshot take_snapshot(const bot *t) {
    snapshot s = {0};
    for (int i = 0; i < t->count; i++)
        s.shapes[i] = i < t->first_body ? world.shapes[i] : body_of(t, i)->shape;
    return s;
}

static inline hit_rect bounds(const snapshot *s, int i) { return hit_shape_bounds(&s->shapes[i]); }

static inline hit_ivec travel(const snapshot *from, const snapshot *to, int i) {
    return ivec(bounds(to, i).x - bounds(from, i).x, bounds(to, i).y - bounds(from, i).y);
}

/* ---- What is true of one moment */

/* Does shape j stop body i, which is at `from`, from taking one step? */
static inline bool blocks(const bot *t, const snapshot *s, int i, int j, hit_ivec from,
                          hit_ivec way) {
    const hit_shape there = shifted(s->shapes[i], add_ivec(from, way));
    if (!t->is_one_way[j]) return i != j && hit_overlaps(&there, &s->shapes[j]);
    const hit_rect b = hit_shape_bounds(&there);
    const hit_shape sole = box(b.x, b.y + b.h - 1, b.w, 1), was = shifted(sole, ivec(0, -1));
    return way.y > 0 && hit_overlaps(&sole, &s->shapes[j]) && !hit_overlaps(&was, &s->shapes[j]);
}

static inline int first_blocker(const bot *t, const snapshot *s, int i, hit_ivec way) {
    for (int j = 0; j < t->count; j++)
        if (blocks(t, s, i, j, ivec(0, 0), way)) return j;
    return NONE;
}

static inline int floor_of(const bot *t, const snapshot *s, int i) {
    return first_blocker(t, s, i, ivec(0, 1));
}

static inline bool is_held(const bot *t, const snapshot *s, int platform, int i, hit_ivec way);

/* By scenery other than the platform, or by a body that is held in its turn. */
static inline bool meets_held(const bot *t, const snapshot *s, int platform, int i, int height,
                              hit_ivec way) {
    for (int j = 0; j < t->count; j++)
        if (j != platform && blocks(t, s, i, j, ivec(0, -height), way) &&
            (j < t->first_body || is_held(t, s, platform, j, way)))
            return true;
    return false;
}

/* Can it not give way, even by stepping up? */
static inline bool is_held(const bot *t, const snapshot *s, int platform, int i, hit_ivec way) {
    if (way.x == 0) return meets_held(t, s, platform, i, 0, way);
    for (int height = 0; height <= body_of(t, i)->step_height; height++) {
        if (!meets_held(t, s, platform, i, height, way)) return false;
        if (meets_held(t, s, platform, i, height, ivec(0, -1))) break;
    }
    return true;
}

/* ---- What is true of one move */

/* Which side of `other` a box is on, where the two are in line: 1 or -1 for x, 2 or -2 for y. */
static inline int side_of(hit_rect b, hit_rect other) {
    if (b.y < other.y + other.h && other.y < b.y + b.h) return b.x < other.x ? -1 : 1;
    if (b.x < other.x + other.w && other.x < b.x + b.w) return b.y < other.y ? -2 : 2;
    return 0;
}

static inline const char *passed_through(const bot *t, const snapshot *from, const snapshot *to,
                                         int i) {
    if (first_blocker(t, to, i, ivec(0, 0)) != NONE) return "a body is inside something";
    const hit_rect a = bounds(from, i), b = bounds(to, i);
    for (int j = 0; j < t->count; j++) {
        if (j == i || !t->is_box[j] || bounds(to, j).w == 0) continue;
        const hit_rect c = bounds(to, j);
        const int before = side_of(a, bounds(from, j)), after = side_of(b, c);
        if (!t->is_one_way[j] && before != 0 && after == -before) return "through a solid";
        if (t->is_one_way[j] && j < t->first_platform && !t->was_dropping[i] && before == -2 &&
            b.y + b.h > c.y && b.x < c.x + c.w && c.x < b.x + b.w)
            return "through a one-way floor";
    }
    return NULL;
}

/* All that the body touched, or would have on its floor's path, may have blocked or pushed it;
 * unless that only moved as the floor did. */
static inline const char *left_its_floor(const bot *t, const snapshot *from, const snapshot *to,
                                         int i) {
    const int floor = floor_of(t, from, i);
    if (floor == NONE || body_of(t, i)->gravity == 0) return NULL;
    const hit_ivec by = travel(from, to, floor);
    if (same_ivec(travel(from, to, i), by)) {
        const bool rode = by.x != 0 || by.y != 0;
        seen.rides += rode, seen.rides_on_bodies += rode && floor >= t->first_body;
        return NULL;
    }
    if (floor >= t->first_body && by.y < 0 && floor_of(t, to, i) != floor)
        return NULL; /* that body has slipped out from under it, and gone up beside it */
    const hit_rect b = bounds(from, i);
    const int x = abs(by.x) + 1, y = abs(by.y) + 1;
    const hit_shape path = box(b.x - x, b.y - y, b.w + 2 * x, b.h + 2 * y);
    for (int j = 0; j < t->count; j++) {
        const hit_rect c = bounds(from, j), d = bounds(to, j);
        const bool pushes = j >= t->first_body && body_of(t, j)->is_pushing;
        const int arm = pushes ? 2 + (int)fabs(body_of(t, j)->velocity.x * world.dt) : 0;
        const hit_shape swept = box(least(c.x, d.x) - arm, least(c.y, d.y),
                                    c.w + abs(d.x - c.x) + 2 * arm, c.h + abs(d.y - c.y));
        if (j != i && (pushes || !same_ivec(travel(from, to, j), by)) &&
            hit_overlaps(&path, &swept))
            return NULL;
    }
    return "a body did not move as its floor did";
}

/* Prints the move that went wrong for shape `victim`. */
static inline const char *explain(const bot *t, const snapshot *from, int actor, int victim,
                                  const char *fault) {
    const snapshot to = take_snapshot(t);
    for (int i = 0; i < t->count; i++) {
        const hit_rect b = bounds(from, i);
        const hit_ivec by = travel(from, &to, i);
        print_message(
            "%s %d%s%s: %d,%d %dx%d by %d,%d%s%s\n", i < t->first_body ? "scenery" : "body", i,
            t->is_one_way[i] ? ", one-way" : "", t->is_box[i] ? "" : ", ramp", b.x, b.y, b.w, b.h,
            by.x, by.y, i == actor ? ", acting" : "", i == victim ? ", WRONG" : "");
    }
    return fault;
}

/* `actor` moved of its own accord. */
static inline const char *check_move(const bot *t, const snapshot *from, int actor) {
    const snapshot to = take_snapshot(t);
    for (int i = t->first_body; i < t->count; i++) {
        if (bounds(&to, i).w == 0 || body_of(t, i)->is_crushed) continue;
        const char *fault = passed_through(t, from, &to, i);
        if (!fault && i != actor) fault = left_its_floor(t, from, &to, i);
        if (fault) return explain(t, from, actor, i, fault);
    }
    return NULL;
}

#endif
