/* A seeded bot plays random levels, at art scales 1 to 4 and at 30 to 144 steps a second. After
 * each move of a body or a platform, it checks the rules in recipe_rules.h. */
#include "recipe_rules.h"

enum { WIDE = 200, HIGH = 140, MOST_PLAYERS = 8 };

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
