/* A platformer's move. */
#include "terrain.h"
#include "test.h"
#include "walk_oracle.h"

static hit_vec random_motion(rng *r) {
    static const double sizes[] = {0, 0, 0.4, 1, 1, 2.5, 7, 30, 150};
    const double x = RANDOM_ITEM(r, sizes) * (random_int(r, 0, 1) ? 1 : -1);
    return (hit_vec){x, RANDOM_ITEM(r, sizes) * (random_int(r, 0, 3) ? 1 : -1)};
}

/* Each walk starts where the last one ended, so many start on a floor or against a wall. */
TEST(walks_follow_the_contract_pixel_by_pixel) {
    static const int step_heights[] = {-5, 0, 1, 2, 2, 3, 8, 64, 1000};
    rng r = seeded(43);
    int floors = 0, walls = 0, ceilings = 0;
    for (int round = 0; round < 500; round++) {
        crowd c;
        crowd_make(&c, &r);
        art image = art_random(&r, 14);
        mover m = mover_make(image, random_pose(&r, &image, 50));
        for (int i = 0; i < 24; i++) {
            hit_vec motion = random_motion(&r);
            if (length(m.pose.origin) > 60)
                motion = times(m.pose.origin, -random_real(&r, 0.8, 1.2));
            const int step_height = RANDOM_ITEM(&r, step_heights);
            const hit_shape shape = mover_at(&m, (hit_ivec){0, 0});
            assert_no_fault(check_walk(&shape, motion, (level){c.shapes, NULL, CROWD, step_height}),
                            round);
            const hit_step step = hit_walk(&shape, motion, step_height, c.shapes, CROWD);
            m.pose.origin = plus(m.pose.origin, to_vec(step.moved));
            floors += step.on_floor;
            walls += step.on_wall;
            ceilings += step.on_ceiling;
        }
        art_free(&image);
        crowd_free(&c);
    }
    assert_true(floors > 500 && walls > 200 && ceilings > 100);
}

/* Ground 200 px wide, whose surface is this far below its top in each column. */
static art ground_of(int (*depth)(int x)) {
    art a = art_blank(200, 100);
    for (int i = 0; i < 200 * 100; i++) a.solid[i] = i / 200 >= depth(i % 200);
    art_finish(&a, 0);
    return a;
}

static int peak(int x) { return least(abs(x - 100), 40) + 40; }
static int lip_then_ramp(int x) { return x < 60 ? 90 : 88 - (x - 60) / 2; }

/* At full speed, and on the floor in every frame, under gravity of less than a pixel a frame. */
static void assert_crosses(int (*depth)(int x), int step_height) {
    art ground = ground_of(depth), ball = art_disc(12);
    const hit_shape obstacle = hit_shape_at(ground.mask, 0, 0);
    for (int quarters = 1; quarters <= 12; quarters++) {
        const double speed = quarters / 4.0;
        hit_shape body = hit_shape_at(ball.mask, 20, depth(20) - 12);
        hit_step step = {0};
        for (int frame = 1; frame * speed <= 150; frame++) {
            step =
                hit_walk(&body, plus((hit_vec){speed, 0.3}, step.carry), step_height, &obstacle, 1);
            hit_shape_translate(&body, step.moved);
            assert_true(step.on_floor && !step.on_wall);
            assert_int_equal(hit_shape_bounds(&body).x, 20 + (int)(frame * speed));
        }
    }
    art_free(&ground);
    art_free(&ball);
}

TEST(a_disc_walks_over_a_peak) { assert_crosses(peak, 2); }
TEST(a_disc_walks_over_a_lip_onto_a_ramp) { assert_crosses(lip_then_ramp, 3); }

TEST(a_walker_does_not_slip_on_a_slope) {
    art ground = ground_of(peak), box = art_block(8, 12);
    const hit_shape obstacle = hit_shape_at(ground.mask, 0, 0);
    hit_shape body = hit_shape_at(box.mask, 75, 0);
    hit_shape_translate(&body, hit_walk(&body, (hit_vec){0, 100}, 2, &obstacle, 1).moved);
    const hit_step step = hit_walk(&body, (hit_vec){0, 5.7}, 2, &obstacle, 1);
    assert_true(step.on_floor);
    assert_vec(step.moved, 0, 0);
    assert_vec(step.carry, 0, 0);
    art_free(&ground);
    art_free(&box);
}

TEST(a_walk_names_the_crate_and_the_block_that_it_meets) {
    enum { GROUND, STAIR, CRATE, BLOCK, OBSTACLES };
    const hit_shape obstacles[OBSTACLES] = {[GROUND] = hit_shape_rect((hit_rect){-50, 0, 100, 8}),
                                            [STAIR] = hit_shape_rect((hit_rect){20, -1, 30, 1}),
                                            [CRATE] = hit_shape_rect((hit_rect){20, -17, 16, 16}),
                                            [BLOCK] = hit_shape_rect((hit_rect){0, -40, 16, 16})};
    const hit_shape body = hit_shape_rect((hit_rect){0, -12, 8, 12});
    hit_step step = hit_walk(&body, (hit_vec){30, 1}, 2, obstacles, OBSTACLES);
    assert_true(step.on_wall && step.wall == CRATE && step.ceiling == 0);
    step = hit_walk(&body, (hit_vec){30, 1}, 0, obstacles, OBSTACLES);
    assert_true(step.on_wall && step.wall == STAIR);
    step = hit_walk(&body, (hit_vec){1, -30}, 2, obstacles, OBSTACLES);
    assert_true(step.on_ceiling && step.ceiling == BLOCK && step.wall == 0);
}

TEST(walks_of_any_length) {
    art a = art_block(4, 4);
    const hit_shape body = hit_shape_at(a.mask, -500000000, 0);
    const hit_shape obstacles[] = {hit_shape_at(a.mask, -500000000, 4), hit_shape_at(a.mask, 0, 3),
                                   hit_shape_at(a.mask, 500000000, -1)};
    hit_step step = hit_walk(&body, (hit_vec){1e300, 0}, 2, obstacles, 3);
    assert_vec(step.moved, 1000000000 - 4, -1);
    assert_true(step.on_wall && !step.on_floor);
    step = hit_walk(&body, (hit_vec){-1e300, -1e300}, 2, obstacles, 3);
    assert_vec(step.moved, -(1 << 30), -(1 << 30));
    step = hit_walk(&body, (hit_vec){NAN, 1}, 2, obstacles, 3);
    assert_true(!step.on_floor && !step.stuck && step.moved.y == 0 && step.carry.x == 0);
    assert_true(hit_walk(&body, (hit_vec){1, 1}, 2, &body, 1).stuck);
    assert_vec(hit_walk(&(hit_shape){0}, (hit_vec){3.5, -2}, 2, obstacles, 3).moved, 3, -2);
    assert_vec(hit_walk(&body, (hit_vec){3.5, -2}, 2, NULL, 0).carry, 0.5, 0);
    art_free(&a);
}

/* Building a polygon anew, with `moved` added to its corners, would round them. */
TEST(a_translated_hitbox_ends_free) {
    rng r = seeded(44);
    art a = art_block(20, 200);
    const hit_shape wall_shape = hit_shape_at(a.mask, 60, -100);
    for (int round = 0; round < 2000; round++) {
        const double x = random_int(&r, 0, 99) / 10.0, y = random_int(&r, 0, 99) / 10.0;
        const hit_vec corners[] = {{x - 6, y}, {x, y - 6}, {x + 6, y}, {x, y + 6}};
        hit_shape hitbox;
        hit_shape_from_polygon(&hitbox, corners, 4);
        const hit_move move =
            hit_sweep(&hitbox, (hit_vec){80, random_int(&r, -40, 40)}, &wall_shape, 1);
        assert_true(move.hit && hit_shape_translate(&hitbox, move.moved) == HIT_OK);
        assert_false(hit_overlaps(&hitbox, &wall_shape));
    }
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(walks_follow_the_contract_pixel_by_pixel),
          cmocka_unit_test(a_disc_walks_over_a_peak),
          cmocka_unit_test(a_disc_walks_over_a_lip_onto_a_ramp),
          cmocka_unit_test(a_walker_does_not_slip_on_a_slope),
          cmocka_unit_test(a_walk_names_the_crate_and_the_block_that_it_meets),
          cmocka_unit_test(walks_of_any_length), cmocka_unit_test(a_translated_hitbox_ends_free))
