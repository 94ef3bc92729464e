/* A seeded bot plays random levels, at art scales 1 to 4 and at 30 to 144 steps a second. After
 * each move of a body or a platform, it checks what must always hold. It judges by plain overlaps
 * and by boxes, and never asks the recipes. */
#include "recipe_level.h"

enum { WIDE = 200, HIGH = 140, MOST_SHAPES = 40, MOST_PLAYERS = 8, NONE = -1 };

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

static body *body_of(const bot *t, int i) { return &world.bodies[i - t->first_body]; }

static snapshot take_snapshot(const bot *t) {
    snapshot s = {0};
    for (int i = 0; i < t->count; i++)
        s.shapes[i] = i < t->first_body ? world.shapes[i] : body_of(t, i)->shape;
    return s;
}

static hit_rect bounds(const snapshot *s, int i) { return hit_shape_bounds(&s->shapes[i]); }

static hit_ivec travel(const snapshot *from, const snapshot *to, int i) {
    return ivec(bounds(to, i).x - bounds(from, i).x, bounds(to, i).y - bounds(from, i).y);
}

/* ---- What is true of one moment */

/* Does shape j stop body i, which is at `from`, from taking one step? */
static bool blocks(const bot *t, const snapshot *s, int i, int j, hit_ivec from, hit_ivec way) {
    const hit_shape there = shifted(s->shapes[i], add_ivec(from, way));
    if (!t->is_one_way[j]) return i != j && hit_overlaps(&there, &s->shapes[j]);
    const hit_rect b = hit_shape_bounds(&there);
    const hit_shape sole = box(b.x, b.y + b.h - 1, b.w, 1), was = shifted(sole, ivec(0, -1));
    return way.y > 0 && hit_overlaps(&sole, &s->shapes[j]) && !hit_overlaps(&was, &s->shapes[j]);
}

static int first_blocker(const bot *t, const snapshot *s, int i, hit_ivec way) {
    for (int j = 0; j < t->count; j++)
        if (blocks(t, s, i, j, ivec(0, 0), way)) return j;
    return NONE;
}

static int floor_of(const bot *t, const snapshot *s, int i) {
    return first_blocker(t, s, i, ivec(0, 1));
}

static bool is_held(const bot *t, const snapshot *s, int platform, int i, hit_ivec way);

/* By scenery other than the platform, or by a body that is held in its turn. */
static bool meets_held(const bot *t, const snapshot *s, int platform, int i, int height,
                       hit_ivec way) {
    for (int j = 0; j < t->count; j++)
        if (j != platform && blocks(t, s, i, j, ivec(0, -height), way) &&
            (j < t->first_body || is_held(t, s, platform, j, way)))
            return true;
    return false;
}

/* Can it not give way, even by stepping up? */
static bool is_held(const bot *t, const snapshot *s, int platform, int i, hit_ivec way) {
    if (way.x == 0) return meets_held(t, s, platform, i, 0, way);
    for (int height = 0; height <= body_of(t, i)->step_height; height++) {
        if (!meets_held(t, s, platform, i, height, way)) return false;
        if (meets_held(t, s, platform, i, height, ivec(0, -1))) break;
    }
    return true;
}

/* ---- What is true of one move */

/* Which side of `other` a box is on, where the two are in line: 1 or -1 for x, 2 or -2 for y. */
static int side_of(hit_rect b, hit_rect other) {
    if (b.y < other.y + other.h && other.y < b.y + b.h) return b.x < other.x ? -1 : 1;
    if (b.x < other.x + other.w && other.x < b.x + b.w) return b.y < other.y ? -2 : 2;
    return 0;
}

static const char *passed_through(const bot *t, const snapshot *from, const snapshot *to, int i) {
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
static const char *left_its_floor(const bot *t, const snapshot *from, const snapshot *to, int i) {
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
static const char *explain(const bot *t, const snapshot *from, int actor, int victim,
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
static const char *check_move(const bot *t, const snapshot *from, int actor) {
    const snapshot to = take_snapshot(t);
    for (int i = t->first_body; i < t->count; i++) {
        if (bounds(&to, i).w == 0 || body_of(t, i)->is_crushed) continue;
        const char *fault = passed_through(t, from, &to, i);
        if (!fault && i != actor) fault = left_its_floor(t, from, &to, i);
        if (fault) return explain(t, from, actor, i, fault);
    }
    return NULL;
}

/* ---- Random levels */

static int scaled(bot *t, int low, int high) { return random_int(&t->r, low, high) * t->scale; }
static bool chance(bot *t, double odds) { return random_real(&t->r, 0, 1) < odds; }

static hit_rect random_place(bot *t, int widest, int highest) {
    hit_rect place;
    place.x = scaled(t, -10, WIDE - 20) + random_int(&t->r, 0, 1);
    place.y = chance(t, 0.4) ? scaled(t, HIGH - 24, HIGH) : scaled(t, 20, HIGH);
    place.w = random_int(&t->r, 1, widest);
    place.h = random_int(&t->r, 1, highest);
    return place;
}

static void add_piece(bot *t, hit_shape shape, bool is_box, bool is_one_way) {
    t->is_box[t->count] = is_box;
    t->is_one_way[t->count++] = is_one_way;
    hit_shape_set_one_way(&shape, is_one_way);
    add_scenery(&world, shape);
}

static void add_random_piece(bot *t, double ramps, double one_ways) {
    static const double falls[] = {-2, -1, -1, -0.4, 0.4, 1, 1, 2};
    const bool is_ramp = chance(t, ramps), is_one_way = chance(t, one_ways),
               is_wall = chance(t, 0.2);
    const hit_rect p = random_place(t, is_wall ? 6 : 70, is_wall || is_ramp ? 40 : 6);
    const double fall = RANDOM_ITEM(&t->r, falls);
    add_piece(
        t, is_ramp ? ramp(p, fall, 999, t->scale) : box(p.x, p.y, p.w * t->scale, p.h * t->scale),
        !is_ramp, is_one_way);
}

/* Often on top of a platform or a body, or right beside the last body. */
static void place_body(bot *t, int i) {
    body *b = body_of(t, i);
    b->is_crushed = false;
    for (int tries = 0; tries < 50; tries++) {
        const snapshot s = take_snapshot(t);
        const hit_rect under = bounds(&s, random_int(&t->r, t->first_platform, t->count - 1));
        const hit_rect last = bounds(&s, i - 1);
        hit_rect p = random_place(t, 1, 1);
        p.w = scaled(t, 6, 20);
        p.h = scaled(t, 6, 24);
        if (chance(t, 0.6))
            p.x = under.x + random_int(&t->r, 1 - p.w, under.w), p.y = under.y - p.h;
        else if (chance(t, 0.5))
            p.x = last.x + last.w, p.y = last.y + last.h - p.h;
        b->shape = hit_shape_rect(p);
        const snapshot placed = take_snapshot(t);
        if (p.x >= 0 && p.y >= 0 && p.x + p.w <= WIDE * t->scale && p.y + p.h <= HIGH * t->scale &&
            first_blocker(t, &placed, i, ivec(0, 0)) == NONE)
            return;
    }
    b->shape = box(0, 0, 0, 0);
}

/* A room whose walls are one pixel thick. */
static bot random_level(rng *r, bool from_above) {
    static const int rates[] = {30, 50, 60, 120, 144};
    bot t = {.r = {random_bits(r)}};
    t.scale = random_int(r, 1, 4);
    new_level(RANDOM_ITEM(r, rates));
    const int w = WIDE * t.scale, h = HIGH * t.scale;
    const hit_shape walls[] = {box(-1, h, w + 2, 1), box(-1, -1, w + 2, 1), box(-1, 0, 1, h),
                               box(w, 0, 1, h)};
    for (int i = 0; i < COUNT(walls); i++) add_piece(&t, walls[i], true, false);
    for (int n = random_int(r, 0, 12); n > 0; n--) add_random_piece(&t, 0.4, from_above ? 0 : 0.4);
    t.first_platform = t.count;
    for (int n = random_int(r, 1, 3); n > 0; n--) add_random_piece(&t, 0.1, from_above ? 0 : 0.4);
    t.first_body = t.count;
    for (int n = random_int(r, 1, MOST_PLAYERS); n > 0; n--) {
        body *b = add_body(&world, (body){.gravity = from_above ? 0 : GRAVITY * t.scale,
                                          .step_height = from_above ? 0 : 3 * t.scale});
        b->corner_ease = scaled(&t, 0, 3);
        b->is_pushable = chance(&t, 0.5);
        b->pushes = !b->is_pushable && chance(&t, 0.8);
        t.is_box[t.count++] = true;
        place_body(&t, t.count - 1);
    }
    return t;
}

/* ---- Playing */

static double random_pace(bot *t) {
    static const double paces[] = {0, 0, 20, 60, 75, 120, 180, 300};
    const double pace = RANDOM_ITEM(&t->r, paces) * t->scale;
    return chance(t, 0.5) ? pace : -pace;
}

/* A crushed body starts again, before the platform's next pixel. */
static const char *play_platform(bot *t, int i) {
    if (chance(t, world.dt)) t->speed[i].x = random_pace(t) / 2;
    if (chance(t, world.dt)) t->speed[i].y = random_pace(t) / 2;
    const hit_rect p = hit_shape_bounds(&world.shapes[i]);
    if (p.x < -p.w ? t->speed[i].x < 0 : p.x > WIDE * t->scale && t->speed[i].x > 0)
        t->speed[i].x *= -1;
    if (p.y < 0 ? t->speed[i].y < 0 : p.y > HIGH * t->scale && t->speed[i].y > 0)
        t->speed[i].y *= -1;
    t->owed[i] = plus(t->owed[i], times(t->speed[i], world.dt));
    const hit_ivec by = {(int)t->owed[i].x, (int)t->owed[i].y};
    t->owed[i] = minus(t->owed[i], to_vec(by));

    for (int pixel = 0; pixel < abs(by.x) + abs(by.y); pixel++) {
        const snapshot from = take_snapshot(t);
        const hit_ivec way = pixel_of(by, pixel);
        move_platform(&world, &world.shapes[i], way);
        const char *fault = check_move(t, &from, i);
        if (fault) return fault;
        const snapshot to = take_snapshot(t);
        for (int j = t->first_body; j < t->count; j++) {
            if (!body_of(t, j)->is_crushed) continue;
            if (t->is_one_way[i] || !hit_overlaps(&to.shapes[i], &to.shapes[j]))
                return "crushed by nothing";
            if (!is_held(t, &to, i, j, way))
                return explain(t, &from, i, j, "crushed with room to give way");
            seen.crushes++;
            place_body(t, j);
        }
    }
    return NULL;
}

static const char *play_walker(bot *t, int i, bool has_input) {
    body *b = body_of(t, i);
    const snapshot from = take_snapshot(t);
    if (chance(t, 2 * world.dt)) b->velocity.x = random_pace(t);
    if (chance(t, world.dt)) t->jump_key[i] = random_int(&t->r, 0, 2);
    if (!has_input) b->velocity.x = t->jump_key[i] = 0;
    const double fall_speed = b->velocity.y;
    if (has_input && chance(t, 3 * world.dt)) seen.drops += drop_through(&world, b);
    t->was_dropping[i] = b->is_dropping;
    if (t->jump_key[i] == 1 || (t->jump_key[i] == 2 && chance(t, 0.5)))
        seen.jumps += jump(b, 360 * t->scale);
    if (b->velocity.y < fall_speed) {
        if (t->since_standing[i] > GRACE_TIME + 1e-9) return "a jump in mid-air";
        t->since_standing[i] = INFINITY;
    }
    const char *fault = check_move(t, &from, i);
    if (fault) return fault;

    const snapshot launched = take_snapshot(t);
    const double launch = b->velocity.y;
    const bool is_rising = launch + b->gravity * world.dt < 0;
    walk(&world, b);
    seen.pushes += b->is_pushing;
    const snapshot to = take_snapshot(t);
    if (b->velocity.y < fmin(launch, 0)) return "a walk gave upward speed";
    const bool stands = !is_rising && floor_of(t, &to, i) != NONE;
    t->since_standing[i] = stands ? 0 : t->since_standing[i] + world.dt;
    if (b->is_standing && !stands)
        return explain(t, &launched, i, i, "standing on nothing, or while rising");
    return check_move(t, &launched, i);
}

static const char *play_slider(bot *t, int i, bool has_input) {
    body *b = body_of(t, i);
    const snapshot from = take_snapshot(t);
    if (chance(t, 3 * world.dt)) {
        const double pace = random_pace(t);
        b->velocity.x = pace * random_int(&t->r, -1, 1);
        b->velocity.y = pace * random_int(&t->r, -1, 1);
    }
    if (!has_input) b->velocity = vec(0, 0);
    slide(&world, b);
    seen.pushes += b->is_pushing;
    return check_move(t, &from, i);
}

/* Crates never have input. */
static const char *play_for(bot *t, double seconds, bool has_input) {
    const char *fault = NULL;
    for (int frame = 0; frame < seconds / world.dt; frame++) {
        for (int i = has_input ? t->first_platform : t->first_body; i < t->count && !fault; i++) {
            if (i < t->first_body) {
                fault = play_platform(t, i);
            } else if (box_of(body_of(t, i)).w > 0) {
                const bool acts = has_input && !body_of(t, i)->is_pushable;
                fault =
                    body_of(t, i)->gravity > 0 ? play_walker(t, i, acts) : play_slider(t, i, acts);
            }
        }
    }
    return fault;
}

static const char *comes_to_rest(bot *t) {
    const char *fault = play_for(t, 1.5, false);
    const snapshot from = take_snapshot(t);
    if (!fault) fault = play_for(t, 0.2, false);
    const snapshot to = take_snapshot(t);
    for (int i = t->first_body; i < t->count && !fault; i++) {
        const body *b = body_of(t, i);
        if (!same_ivec(travel(&from, &to, i), ivec(0, 0))) fault = "a body does not come to rest";
        if (box_of(b).w > 0 && b->gravity > 0 &&
            !(b->is_standing && (int)b->step.floor == floor_of(t, &to, i)))
            fault = "a body at rest is not standing on its floor";
    }
    return fault;
}

static void play_levels(rng r, int rounds, bool from_above) {
    seen.crushes = seen.pushes = 0;
    for (int round = 0; round < rounds; round++) {
        bot t = random_level(&r, from_above);
        assert_no_fault(play_for(&t, 4, true), round);
        assert_no_fault(comes_to_rest(&t), round);
    }
    assert_true(seen.crushes > 0 && seen.pushes > 0);
}

TEST(seen_from_the_side) {
    play_levels(seeded(301), 80, false);
    assert_true(seen.jumps > 0 && seen.drops > 0 && seen.rides > 0 && seen.rides_on_bodies > 0);
}

TEST(seen_from_above) { play_levels(seeded(302), 30, true); }

RUN_TESTS(cmocka_unit_test(seen_from_the_side), cmocka_unit_test(seen_from_above))
