/* The recipes for a game that is seen from above. Each scene is played facing all four ways. */
#include "recipe_level.h"

static int quarter_turns;

static hit_ivec turned(int x, int y) {
    const hit_ivec ways[] = {{x, y}, {-y, x}, {-x, -y}, {y, -x}};
    return ways[quarter_turns % 4];
}

static hit_shape turned_box(int x, int y, int w, int h) {
    const hit_ivec a = turned(x, y), b = turned(x + w, y + h);
    return box(least(a.x, b.x), least(a.y, b.y), abs(b.x - a.x), abs(b.y - a.y));
}

static body *add_square(int x, int y) {
    return add_body(&world, (body){.shape = turned_box(x, y, 14, 14), .corner_ease = 3});
}

static bool is_at(const body *b, int x, int y) {
    const hit_shape there = turned_box(x, y, 14, 14);
    return hit_overlap_measure(&there, &b->shape).area == (int64_t)14 * 14;
}

static void steer(body *b, int x, int y, double speed, int frames) {
    b->velocity = times(to_vec(turned(x, y)), 60 * speed);
    for (int i = 0; i < frames; i++) slide(&world, b);
}

/* A wall from y = 0 to 16, with a door from x = 0 to 16, and a passage that ends at y = 60. */
static void new_door(int rate) {
    new_level(rate);
    add_solid(turned_box(-400, 0, 400, 16));
    add_solid(turned_box(16, 0, 400, 16));
    add_solid(turned_box(-400, 60, 800, 16));
}

static const double speeds[] = {0.3, 0.7, 1, 1.25, 2, 4};

TEST(a_body_that_just_misses_a_door_is_eased_in) {
    for (quarter_turns = 0; quarter_turns < 4 * 2 * COUNT(speeds); quarter_turns++) {
        for (int x = -5; x <= 7; x++) {
            new_door(quarter_turns / 4 % 2 ? 60 : 144);
            body *b = add_square(x, -20);
            steer(b, 0, 1, speeds[quarter_turns / 8], 700);
            assert_true(x < -3 || x > 5 ? is_at(b, x, -14) : is_at(b, most(0, least(x, 2)), 46));
        }
    }
}

TEST(easing_is_no_faster_than_walking) {
    for (quarter_turns = 0; quarter_turns < 4; quarter_turns++) {
        new_door(60);
        body *b = add_square(-3, -14);
        steer(b, 0, 1, 0.5, 4);
        assert_true(is_at(b, -1, -14));
    }
}

/* After going straight, or after sliding along a wall, for any number of frames. */
TEST(a_diagonal_walk_does_not_zigzag) {
    for (quarter_turns = 0; quarter_turns < 4 * COUNT(speeds); quarter_turns++) {
        const double speed = speeds[quarter_turns / 4];
        for (int i = 0; i < 2 * 10; i++) {
            new_level(60);
            hit_shape *edge = add_solid(turned_box(-99, 14, 400, 9));
            body *b = add_square(0, 0);
            steer(b, 1, i % 2, speed, 1 + i / 2);
            *edge = box(0, 0, 0, 0);
            steer(b, 1, 1, speed, i % 2);
            const hit_rect start = box_of(b);
            for (int frame = 1; frame <= 20; frame++) {
                steer(b, 1, 1, speed, 1);
                assert_int_equal(abs(box_of(b).x - start.x), abs(box_of(b).y - start.y));
                assert_near(abs(box_of(b).x - start.x), speed * frame, 1);
            }
        }
    }
}

TEST(a_crate_is_pushed_through_a_door_that_it_just_misses) {
    for (quarter_turns = 0; quarter_turns < 4 * COUNT(speeds); quarter_turns++) {
        const double speed = speeds[quarter_turns / 4];
        new_door(60);
        body *crate = add_square(-2, -40), *b = add_square(1, -54);
        crate->is_pushable = b->pushes = true;
        steer(b, 0, 1, speed, 5);
        assert_true(b->is_pushing);
        assert_true(is_at(b, 1, -54 + (int)(5 * speed + 0.01)));
        steer(b, 0, 1, speed, 400);
        assert_true(is_at(crate, 0, 46) && is_at(b, 1, 32));
    }
}

TEST(a_crate_that_is_only_clipped_is_passed) {
    for (quarter_turns = 0; quarter_turns < 4; quarter_turns++) {
        new_door(60);
        body *crate = add_square(-100, -60), *b = add_square(-88, -90);
        crate->is_pushable = b->pushes = true;
        steer(b, 0, 1, 2, 99);
        assert_true(is_at(crate, -100, -60) && is_at(b, -86, -14));
    }
}

/* A 12 px box on a 16 px one, in the corner of 4 px walls. */
TEST(a_body_that_starts_on_another_makes_room_on_its_own_side_of_the_walls) {
    int separated_outside = 0;
    for (int i = 0; i < 20 * 20; i++) {
        new_level(60);
        add_solid(box(-4, -4, 99, 4));
        add_solid(box(-4, 0, 4, 99));
        const body *crate = add_body(&world, (body){.shape = box(0, 0, 16, 16)});
        body *b = add_body(&world, (body){.shape = box(i % 20, i / 20, 12, 12)});
        hit_ivec out;
        hit_separate(&b->shape, world.shapes, list_obstacles(&world, b), 32, &out);
        separated_outside += left(b) + out.x < 0 || box_of(b).y + out.y < 0;

        assert_int_equal(make_room(&world, b, 0), i % 20 >= 16 || i / 20 >= 16);
        assert_true(make_room(&world, b, 32));
        assert_true(left(b) >= 0 && box_of(b).y >= 0 && !hit_overlaps(&b->shape, &crate->shape));
        assert_int_equal(left(b) - i % 20 + box_of(b).y - i / 20,
                         most(16 - most(i % 20, i / 20), 0));
    }
    assert_true(separated_outside > 0);
}

TEST(a_slow_diagonal_walk_keeps_its_speed_along_a_drawn_slope) {
    quarter_turns = 0;
    new_level(60);
    add_solid(ramp((hit_rect){-20, 20, 200, 80}, 0.25, 999, 1));
    body *b = add_square(0, 11);
    steer(b, 1, 1, 0.3, 300);
    const hit_vec along = unit(vec(4, 1));
    assert_near(left(b), 300 * dot(vec(0.3, 0.3), along) * along.x, 5);
}

RUN_TESTS(cmocka_unit_test(a_body_that_just_misses_a_door_is_eased_in),
          cmocka_unit_test(easing_is_no_faster_than_walking),
          cmocka_unit_test(a_diagonal_walk_does_not_zigzag),
          cmocka_unit_test(a_crate_is_pushed_through_a_door_that_it_just_misses),
          cmocka_unit_test(a_crate_that_is_only_clipped_is_passed),
          cmocka_unit_test(a_body_that_starts_on_another_makes_room_on_its_own_side_of_the_walls),
          cmocka_unit_test(a_slow_diagonal_walk_keeps_its_speed_along_a_drawn_slope))
