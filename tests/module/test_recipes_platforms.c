/* The recipe for moving platforms, in the scenes that trip up such code. */
#include "recipe_level.h"

static hit_shape *add_lift(hit_shape shape, bool is_one_way) {
    return is_one_way ? add_one_way(shape) : add_solid(shape);
}

static void ride(hit_shape *platform, hit_ivec by, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        walk_all(1);
        move_platform(&world, platform, by);
        for (size_t i = 0; i < world.body_count; i++) assert_false(world.bodies[i].is_crushed);
    }
}

/* Solid and one-way lifts, at 2 and 3 px a frame. */
TEST(a_rising_lift_catches_a_fall_from_any_height) {
    for (int i = 0; i < 4 * 60; i++) {
        new_level(60);
        hit_shape *lift = add_lift(box(0, 0, 60, 4), i % 2);
        const body *b = add_walker(9, -1 - 3 * (i / 4), 16, 28);
        ride(lift, ivec(0, -2 - i / 2 % 2), 60);
        assert_int_equal(feet(b), hit_shape_bounds(lift).y);
    }
}

/* With one foot on the ground; and against a wall that the lift moves toward. */
TEST(a_lift_leaves_no_one_behind) {
    for (int i = 0; i < 4; i++) {
        const int dx = i / 2;
        new_level(60);
        add_solid(dx ? box(16, -200, 9, 190) : box(-52, 0, 60, 9));
        hit_shape *lift = add_lift(box(dx ? -60 : 8, 0, 76, 4), i % 2);
        const body *b = add_walker(0, 0, 16, 28);
        ride(lift, ivec(dx, -1), 30);
        assert_true(left(b) == 0 && feet(b) == -30);
    }
}

TEST(a_platform_that_leaves_a_ledge_leaves_a_body_that_is_on_both) {
    new_level(60);
    add_solid(box(-50, 0, 61, 9));
    hit_shape *platform = add_solid(box(11, 0, 50, 4));
    const body *b = add_walker(0, 0, 12, 28);
    ride(platform, ivec(1, 0), 60);
    assert_true(left(b) == 0 && feet(b) == 0);
}

/* A row of three, one across two of those, and one on that; listed in every order. */
TEST(bodies_side_by_side_and_stacked_all_move_with_a_lift) {
    static const hit_rect pile[] = {
        {0, 0, 16, 20}, {16, 0, 12, 20}, {28, 0, 16, 50}, {8, -20, 20, 12}, {4, -32, 12, 28}};
    for (int i = 0; i < 120 * 25; i++) {
        const hit_ivec by = {(i % 5 - 2) * 3 / 2, (i / 5 % 5 - 2) * 3 / 2};
        new_level(60);
        hit_shape *lift = add_lift(box(0, 0, 64, 8), i / 25 % 2);
        int order[] = {0, 1, 2, 3, 4};
        for (int n = COUNT(pile), code = i / 25; n > 0; code /= n--) {
            const hit_rect p = pile[order[code % n]];
            order[code % n] = order[n - 1];
            add_walker(p.x, p.y, p.w, p.h);
        }
        hit_rect start[COUNT(pile)];
        for (int j = 0; j < COUNT(pile); j++) start[j] = box_of(&world.bodies[j]);
        ride(lift, by, 3);
        for (int j = 0; j < COUNT(pile); j++)
            assert_vec(box_of(&world.bodies[j]), start[j].x + 3 * by.x, start[j].y + 3 * by.y);
    }
}

TEST(a_crate_that_a_wall_holds_back_holds_the_player_back) {
    for (int on_crate = 0; on_crate < 2; on_crate++) {
        new_level(60);
        add_solid(box(49, 0, 9, 90));
        hit_shape *lift = add_solid(box(-99, 100, 200, 8));
        const body *b = on_crate ? add_walker(24, 76, 16, 28) : add_walker(0, 100, 16, 28);
        const body *crate = add_walker(20, 100, 24, 24);
        ride(lift, ivec(2, 0), 9);
        assert_true(left(crate) == 25 && left(b) == (on_crate ? 29 : 9));
    }
}

/* It pushes a row of two, and crushes the one that it touches. */
TEST(a_block_pushes_and_then_crushes_at_a_wall) {
    new_level(60);
    add_solid(box(-99, 0, 300, 9));
    add_solid(box(92, -99, 9, 99));
    hit_shape *block = add_solid(box(-40, -40, 40, 40));
    const body *near = add_walker(0, 0, 16, 28), *far = add_walker(16, 0, 16, 28);
    ride(block, ivec(2, 0), 30);
    assert_true(left(near) == 60 && left(far) == 76);
    move_platform(&world, block, ivec(2, 0));
    assert_true(near->is_crushed && !far->is_crushed);
}

/* Under a ceiling; one that is one-way goes on without its load. */
TEST(a_solid_lift_crushes_a_stack_only_when_there_is_no_room) {
    for (int is_one_way = 0; is_one_way < 2; is_one_way++) {
        new_level(60);
        add_solid(box(0, 0, 64, 40));
        hit_shape *lift = add_lift(box(0, 100, 64, 8), is_one_way);
        const body *top = add_walker(24, 76, 16, 28), *crate = add_walker(20, 100, 24, 24);
        ride(lift, ivec(0, -1), 8);
        move_platform(&world, lift, ivec(0, -1));
        assert_true(crate->is_crushed == !is_one_way && !top->is_crushed && feet(top) == 68);
    }
}

TEST(a_walker_carries_what_stands_on_it) {
    new_level(60);
    add_solid(box(0, 0, 99, 9));
    const body *hat = add_walker(4, -28, 8, 8);
    body *b = add_walker(0, 0, 16, 28);
    run(b, 2.5, 99); /* off the end */
    assert_true(feet(b) > 99 && left(hat) == left(b) + 4 && feet(hat) == feet(b) - 28);
}

TEST(a_walker_that_steps_up_from_under_its_rider_leaves_it_behind) {
    new_level(60);
    add_solid(box(0, 0, 99, 9));
    add_solid(box(18, -2, 99, 2));
    body *b = add_walker(0, 0, 16, 28);
    const body *hat = add_walker(-7, -28, 8, 8);
    walk_all(1);
    run(b, 4, 1);
    assert_true(left(b) == 4 && feet(b) == -2 && left(hat) == -7);
}

/* The tall one meets both the low one and a wall. */
TEST(a_body_that_is_held_back_does_not_hold_back_the_one_in_front) {
    new_level(60);
    add_solid(box(16, -40, 9, 20));
    hit_shape *lift = add_solid(box(-50, 0, 99, 8));
    const body *tall = add_walker(0, 0, 16, 28), *low = add_walker(16, 0, 16, 12);
    ride(lift, ivec(1, 0), 1);
    assert_true(left(tall) == 0 && left(low) == 17);
}

/* The top one lies across two, of which the later is the first to be asked to move. */
TEST(a_pile_of_bricks_sinks_as_one) {
    new_level(60);
    hit_shape *lift = add_solid(box(0, 0, 99, 8));
    add_walker(0, 0, 18, 12), add_walker(18, 0, 12, 12);
    add_walker(25, -12, 17, 6), add_walker(13, -12, 12, 6);
    const body *top = add_walker(20, -18, 9, 7);
    ride(lift, ivec(0, 3), 1);
    assert_int_equal(feet(top), -15);
}

TEST(a_wedge_lifts_a_stack_that_a_wall_holds) {
    new_level(60);
    add_solid(box(-99, 0, 200, 9));
    add_solid(box(16, -99, 9, 99));
    hit_shape *wedge = add_solid(ramp((hit_rect){-40, -40, 40, 40}, 1, 999, 1));
    const body *b = add_walker(0, 0, 16, 16), *top = add_walker(0, -16, 16, 16);
    ride(wedge, ivec(1, 0), 12);
    assert_true(left(b) == 0 && feet(b) == -12 && feet(top) == -28);
}

RUN_TESTS(cmocka_unit_test(a_rising_lift_catches_a_fall_from_any_height),
          cmocka_unit_test(a_lift_leaves_no_one_behind),
          cmocka_unit_test(a_platform_that_leaves_a_ledge_leaves_a_body_that_is_on_both),
          cmocka_unit_test(bodies_side_by_side_and_stacked_all_move_with_a_lift),
          cmocka_unit_test(a_crate_that_a_wall_holds_back_holds_the_player_back),
          cmocka_unit_test(a_block_pushes_and_then_crushes_at_a_wall),
          cmocka_unit_test(a_solid_lift_crushes_a_stack_only_when_there_is_no_room),
          cmocka_unit_test(a_walker_carries_what_stands_on_it),
          cmocka_unit_test(a_walker_that_steps_up_from_under_its_rider_leaves_it_behind),
          cmocka_unit_test(a_body_that_is_held_back_does_not_hold_back_the_one_in_front),
          cmocka_unit_test(a_pile_of_bricks_sinks_as_one),
          cmocka_unit_test(a_wedge_lifts_a_stack_that_a_wall_holds))
