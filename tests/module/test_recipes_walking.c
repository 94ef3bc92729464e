/* The recipes for walking and jumping, in the scenes that trip up such code. */
#include "recipe_level.h"

static body *standing_at(int x, int y) {
    body *b = add_walker(x, y, 16, 28);
    walk_all(1);
    return b;
}

/* Returns how high the feet got. */
static int jump_for(body *b, double speed, bool holds_key, int frames) {
    const int start = feet(b);
    int highest = start;
    assert_true(jump(b, 60 * speed));
    for (int i = 0; i < frames; i++) {
        if (holds_key) jump(b, 60 * speed);
        walk_all(1);
        highest = least(highest, feet(b));
    }
    return start - highest;
}

TEST(a_shelf_at_chest_height_is_no_wall) {
    new_level(60);
    add_solid(box(0, 0, 300, 9));
    add_one_way(box(50, -18, 60, 6));
    body *b = standing_at(0, 0);
    run(b, 2.5, 60);
    assert_true(left(b) == 150 && feet(b) == 0);
}

/* Even when a frame ends with the feet just on top of the ledge, and the key is held. */
TEST(a_jump_through_a_ledge_is_neither_cut_short_nor_doubled) {
    for (int height = 1; height <= 48; height++) {
        new_level(60);
        add_solid(box(0, 0, 99, 9));
        add_one_way(box(0, -height, 99, 1));
        body *b = standing_at(0, 0);
        assert_int_equal(jump_for(b, 6, true, 18), 48);
        walk_all(30);
        assert_true(b->is_standing && feet(b) == -height);
    }
}

TEST(a_jump_works_just_after_a_ledge_and_only_once) {
    for (int wait = 0; wait < 12; wait++) {
        new_level(60);
        add_solid(box(0, 0, 9, 9));
        body *b = standing_at(0, 0);
        while (b->is_standing) run(b, 2, 1);
        walk_all(wait);
        if (wait != 5) assert_int_equal(jump(b, 360), wait < 5); /* at 5, rounding decides */
        assert_true(wait == 5 || !jump(b, 360));
    }
}

TEST(a_jump_is_eased_round_a_ceilings_corner) {
    for (int i = 0; i < 2 * 6 * 2; i++) {
        const int side = i % 2 ? 1 : -1, clip = 1 + i / 2 % 6, speed = i / 12;
        new_level(60);
        add_solid(box(-99, 0, 300, 9));
        add_solid(box(side > 0 ? 16 - clip : clip - 50, -90, 50, 60));
        body *b = standing_at(-side * speed, 0);
        b->corner_ease = 4;
        b->velocity.x = 60 * side * speed; /* toward the corner */
        assert_near(jump_for(b, 6, false, 18), clip <= 4 ? 48 : 2, clip <= 4);
        if (clip <= 4) assert_int_equal(left(b), -side * clip);
    }
}

TEST(a_one_way_ramp_is_climbed_from_its_foot_and_passed_from_behind) {
    for (int wait = 0; wait < 40; wait++) {
        new_level(60);
        add_solid(box(-99, 0, 600, 9));
        add_one_way(ramp((hit_rect){0, -300, 300, 300}, -1, wait % 2 ? 999 : 2, 1));
        body *b = standing_at(-20, 0);
        run(b, 2.5, 10 + wait);
        jump_for(b, 5, false, 40); /* it comes at the ramp from the side */
        assert_true(b->is_standing && b->step.floor == 1 && feet(b) == -left(b) - 16);

        b = standing_at(320, 0);
        b->is_ghost = true;
        run(b, -2.5, 160);
        assert_true(left(b) == -80 && feet(b) == 0);
    }
}

TEST(a_slow_walk_falls_into_a_hole_that_it_just_fits) {
    static const int rates[] = {30, 60, 120, 144};
    for (int i = 0; i < COUNT(rates) * 8; i++) {
        new_level(rates[i / 8]);
        add_solid(box(-99, 0, 99, 40));
        add_solid(box(16, 0, 99, 40));
        add_solid(box(0, 40, 16, 9));
        body *b = add_walker(-20 - i % 8, 0, 14, 14);
        run(b, 1, rates[i / 8]);
        assert_int_equal(feet(b), 40);
    }
}

/* The ledges are 8 to 40 px apart. A runner leaves the end of the first as it drops. */
TEST(a_drop_lands_on_the_next_ledge_of_the_same_mask) {
    for (int gap = 8; gap <= 40; gap++) {
        art ledges = art_blank(99, gap + 1);
        for (int x = 0; x < 99; x++) ledges.solid[x] = x < 12, ledges.solid[gap * 99 + x] = 1;
        art_finish(&ledges, 0);
        new_level(60);
        add_one_way(hit_shape_at(ledges.mask, 0, 0));
        body *b = standing_at(9, 0);
        assert_true(drop_through(&world, b));
        assert_false(jump(b, 360));
        run(b, gap % 2 * 3, 25);
        assert_true(b->is_standing && feet(b) == gap);
        art_free(&ledges);
    }
}

TEST(a_body_that_drops_and_is_bounced_back_lands_on_the_floor_that_it_left) {
    new_level(60);
    add_one_way(box(0, 0, 50, 4));
    body *b = standing_at(9, 0);
    assert_true(drop_through(&world, b));
    walk_all(9);
    b->velocity.y = -360;
    walk_all(60);
    assert_true(b->is_standing && feet(b) == 0);
}

TEST(a_foot_on_solid_ground_does_not_drop) {
    new_level(60);
    add_one_way(box(0, 0, 50, 4));
    add_solid(box(50, 0, 50, 4));
    body *b = standing_at(35, 0);
    assert_false(drop_through(&world, b));
    assert_true(b->is_standing && feet(b) == 0);
}

/* Level, or down 20 to 63 degrees; as one shape, or as tiles. It is running already, or starts to
 * as it drops, or drops straight down. */
TEST(a_runner_drops_through_a_one_way_floor) {
    static const double falls[] = {0, 0.375, 0.5, 1, 2};
    for (int i = 0; i < COUNT(falls) * 6 * 16; i++) {
        const double fall = falls[i / 96];
        const int kind = i / 16 % 3, width = i / 48 % 2 ? 16 : 320;
        new_level(60);
        add_solid(box(0, 700, 999, 9));
        for (int x = 0; x < 320; x += width)
            add_one_way(
                ramp((hit_rect){x, (int)(x * fall), width, (int)(width * fall) + 4}, fall, 4, 1));
        body *b = add_walker(i % 16, -1, 16, 28);
        walk_all(20);
        run(b, kind == 0 ? 3 : 0, 5);
        assert_true(drop_through(&world, b));
        for (int frame = 0; frame < 99 && !b->is_standing; frame++) run(b, kind < 2 ? 3 : 0, 1);
        assert_int_equal(feet(b), 700);
    }
}

TEST(a_drop_through_a_lift_lands_on_the_next_floor_whatever_the_lift_does) {
    for (int i = 0; i < 11 * 4; i++) {
        new_level(60);
        add_one_way(box(0, 400, 99, 1));
        hit_shape *lift = add_one_way(box(0, 0, 99, 4));
        body *b = standing_at(9, 0);
        assert_true(drop_through(&world, b));
        for (int frame = 0; frame < 99 && !b->is_standing; frame++) {
            if (frame >= i / 11) move_platform(&world, lift, ivec(0, i % 11 - 5));
            walk_all(1);
        }
        assert_int_equal(feet(b), 400);
    }
}

/* The stairs of a slope are as tall as its texels. */
TEST(scaled_art_is_climbed_with_a_scaled_step) {
    for (int scale = 1; scale <= 4; scale++) {
        new_level(60);
        add_solid(box(-999, 0, 2000, 9));
        add_solid(ramp((hit_rect){0, -80 * scale, 80, 80}, -1, 999, scale));
        body *b = standing_at(-16, 0);
        b->step_height = 3 * scale;
        run(b, scale, 60);
        assert_true(left(b) == 60 * scale - 16 && feet(b) == -60 * scale);
    }
}

static bool climbs(int step_height, double degrees) {
    new_level(60);
    add_solid(box(-99, 0, 300, 9));
    add_solid(ramp((hit_rect){0, -400, 100, 400}, -tan(degrees * PI / 180), 999, 1));
    body *b = standing_at(-16, 0);
    b->step_height = step_height;
    run(b, 1, 90);
    return left(b) == 74;
}

TEST(the_step_height_gives_the_steepest_slope_and_a_sweep_gives_its_angle) {
    assert_true(climbs(1, 45) && !climbs(1, 46));
    assert_true(!climbs(3, 72) && climbs(3, 71));
    const hit_move sweep = hit_sweep(&world.bodies[0].shape, vec(0, 1), world.shapes, 2);
    assert_near(degrees_between(sweep.normal, vec(0, -1)), 71, 1);
}

TEST(an_enemy_turns_at_ledges_but_not_at_slopes) {
    new_level(60);
    add_solid(box(0, 0, 40, 9));
    add_solid(ramp((hit_rect){40, 0, 40, 40}, 1, 999, 1));
    add_solid(box(80, 40, 40, 9));
    body *b = standing_at(9, 0);
    b->velocity.x = 60;
    int leftmost = left(b), rightmost = left(b);
    for (int frame = 0; frame < 600; frame++) {
        if (is_at_ledge(&world, b)) b->velocity.x *= -1;
        walk_all(1);
        assert_true(b->is_standing);
        leftmost = least(leftmost, left(b)), rightmost = most(rightmost, left(b));
    }
    assert_true(leftmost == 0 && rightmost == 120 - 16);
}

/* At full speed, however slow, and up a solid or one-way slope; with a second crate in front, and
 * one on top. */
TEST(a_walker_pushes_crates_until_a_wall_stops_them) {
    static const double speeds[] = {0.25, 1, 1.5, 4};
    for (int i = 0; i < 2 * COUNT(speeds); i++) {
        const double speed = speeds[i / 2];
        new_level(60);
        add_solid(box(-99, 0, 200, 9));
        hit_shape_set_one_way(add_solid(ramp((hit_rect){100, -20, 40, 20}, -0.5, 999, 1)), i % 2);
        add_solid(box(140, -20, 100, 9));
        add_solid(box(240, -99, 9, 99));
        body *near = add_walker(16, 0, 20, 20), *top = add_walker(20, -20, 12, 12);
        body *far = add_walker(36, 0, 20, 20), *b = standing_at(0, 0);
        near->is_pushable = true;
        run(b, speed, 20);
        assert_int_equal(left(b), 0);
        b->pushes = true;
        run(b, speed, 8);
        assert_true(b->is_pushing && left(b) == 8 * speed);
        run(b, speed, 999);
        assert_true(left(far) == 220 && left(near) == 200 && left(top) == 204 && left(b) == 184);
        assert_true(feet(far) == -20 && feet(near) == -20 && feet(top) == -40);
    }
}

TEST(a_crate_is_pushed_into_a_tunnel_that_is_lower_than_a_step_overhead) {
    new_level(60);
    add_solid(box(0, 0, 200, 9));
    add_solid(box(50, -99, 200, 70));
    body *crate = add_walker(20, 0, 28, 28), *b = standing_at(0, 0);
    crate->is_pushable = b->pushes = true;
    run(b, 1, 99);
    assert_int_equal(left(b), 99);
}

TEST(a_crate_that_is_pushed_downhill_stays_on_the_slope) {
    new_level(60);
    add_solid(box(-99, 0, 199, 9));
    add_solid(ramp((hit_rect){100, 0, 200, 200}, 1, 999, 1));
    body *b = standing_at(60, 0), *crate = add_walker(76, 0, 28, 28);
    crate->is_pushable = b->pushes = true;
    for (int frame = 0; frame < 99; frame++) {
        run(b, 1.5, 1);
        assert_true(crate->is_standing);
    }
    assert_true(feet(crate) > 120);
}

TEST(a_ghost_meets_only_the_scenery) {
    new_level(60);
    add_solid(box(0, 0, 99, 9));
    body *other = standing_at(30, 0), *ghost = standing_at(0, 0);
    ghost->is_ghost = true;
    run(ghost, 1, 60);
    assert_true(left(ghost) == 60 && feet(ghost) == 0 && left(other) == 30);
}

TEST(a_full_level_takes_no_more) {
    new_level(60);
    for (int i = 0; i < MOST_SCENERY; i++) assert_non_null(add_solid(box(i, 0, 1, 1)));
    for (int i = 0; i < MOST_BODIES; i++) assert_non_null(add_walker(9 * i, 0, 9, 9));
    assert_null(add_solid(box(0, 0, 1, 1)));
    assert_null(add_walker(0, 0, 9, 9));
    assert_true(nudge(&world, world.bodies, ivec(1, 0)));
    assert_int_equal(left(&world.bodies[MOST_BODIES - 1]), 9 * (MOST_BODIES - 1) + 1);
}

RUN_TESTS(cmocka_unit_test(a_shelf_at_chest_height_is_no_wall),
          cmocka_unit_test(a_jump_through_a_ledge_is_neither_cut_short_nor_doubled),
          cmocka_unit_test(a_jump_works_just_after_a_ledge_and_only_once),
          cmocka_unit_test(a_jump_is_eased_round_a_ceilings_corner),
          cmocka_unit_test(a_one_way_ramp_is_climbed_from_its_foot_and_passed_from_behind),
          cmocka_unit_test(a_slow_walk_falls_into_a_hole_that_it_just_fits),
          cmocka_unit_test(a_drop_lands_on_the_next_ledge_of_the_same_mask),
          cmocka_unit_test(a_body_that_drops_and_is_bounced_back_lands_on_the_floor_that_it_left),
          cmocka_unit_test(a_foot_on_solid_ground_does_not_drop),
          cmocka_unit_test(a_runner_drops_through_a_one_way_floor),
          cmocka_unit_test(a_drop_through_a_lift_lands_on_the_next_floor_whatever_the_lift_does),
          cmocka_unit_test(scaled_art_is_climbed_with_a_scaled_step),
          cmocka_unit_test(the_step_height_gives_the_steepest_slope_and_a_sweep_gives_its_angle),
          cmocka_unit_test(an_enemy_turns_at_ledges_but_not_at_slopes),
          cmocka_unit_test(a_walker_pushes_crates_until_a_wall_stops_them),
          cmocka_unit_test(a_crate_is_pushed_into_a_tunnel_that_is_lower_than_a_step_overhead),
          cmocka_unit_test(a_crate_that_is_pushed_downhill_stays_on_the_slope),
          cmocka_unit_test(a_ghost_meets_only_the_scenery),
          cmocka_unit_test(a_full_level_takes_no_more))
