/* The manual's recipes for platforms, tiles and balls, in the scenes that trip up such code. */
#include "../../docs/examples/recipes.h"
#include "terrain.h"
#include "test.h"

/* The masks that a test has made. */
static art images[40];
static int image_count;

static void free_images(void) {
    while (image_count > 0) art_free(&images[--image_count]);
}

static hit_shape drawn(int x, int y, int w, int h, bool (*is_solid)(int u, int v)) {
    assert_true(image_count < COUNT(images));
    art *a = &images[image_count++];
    *a = art_blank(w, h);
    for (int i = 0; i < w * h; i++) a->solid[i] = !is_solid || is_solid(i % w, i / w);
    art_finish(a, 0);
    return hit_shape_at(a->mask, x, y);
}

static hit_shape block(int x, int y, int w, int h) { return drawn(x, y, w, h, NULL); }

static level level_of(hit_shape *shapes, size_t solid_count, size_t count) {
    for (size_t i = solid_count; i < count; i++) hit_shape_set_one_way(&shapes[i], true);
    return (level){shapes, solid_count, count};
}

static player standing_at(int x, int y) { return (player){.shape = block(x, y - 28, 16, 28)}; }
static int left(const player *p) { return hit_shape_bounds(&p->shape).x; }
static int feet(const player *p) { return hit_shape_bounds(&p->shape).y + 28; }

static void run(player *p, level l, double speed, int frames) {
    p->velocity.x = speed;
    for (int i = 0; i < frames; i++) {
        walk_player(p, l);
        assert_false(p->step.stuck);
    }
}

TEST(a_shelf_at_chest_height_is_no_wall) {
    hit_shape shapes[] = {block(0, 0, 300, 9), block(50, -18, 60, 6)};
    player p = standing_at(0, 0);
    run(&p, level_of(shapes, 1, 2), 2.5, 60);
    assert_true(left(&p) == 150 && feet(&p) == 0);
    free_images();
}

/* Its speed is not cut short, even when a frame ends with the feet just on top of the ledge. */
TEST(a_jump_goes_through_a_ledge_and_lands_on_it) {
    for (int height = 1; height < 60; height++) {
        hit_shape shapes[] = {block(0, 0, 99, 9), block(0, -height, 99, 1)};
        player p = standing_at(0, 0);
        p.velocity.y = -7;
        run(&p, level_of(shapes, 1, 2), 0, 20);
        assert_int_equal(feet(&p), -66);
        run(&p, level_of(shapes, 1, 2), 0, 30);
        assert_int_equal(feet(&p), -height);
        free_images();
    }
}

static bool thick_ramp(int u, int v) { return u + v >= 299; }
static bool thin_ramp(int u, int v) { return u + v == 299 || u + v == 300; }

TEST(a_one_way_ramp_is_climbed_from_its_foot_and_passed_from_behind) {
    for (int wait = 0; wait < 40; wait++) {
        hit_shape shapes[] = {block(-99, 0, 600, 9),
                              drawn(0, -300, 300, 300, wait % 2 ? thick_ramp : thin_ramp)};
        const level l = level_of(shapes, 1, 2);
        player p = standing_at(-20, 0);
        run(&p, l, 2.5, 10 + wait);
        p.velocity.y = -5;
        run(&p, l, 2.5, 40);
        assert_true(p.step.on_floor && p.step.floor == 1 && feet(&p) == -left(&p) - 16);

        p = standing_at(320, 0);
        run(&p, l, -2.5, 160);
        assert_true(left(&p) == -80 && feet(&p) == 0);
        free_images();
    }
}

static bool two_ledges(int u, int v) { return u >= 0 && v % 20 < 4; }

TEST(a_fall_with_the_head_in_one_ledge_lands_on_the_next) {
    hit_shape ledges = drawn(0, 0, 60, 24, two_ledges);
    player p = standing_at(9, 10);
    run(&p, level_of(&ledges, 0, 1), 0, 30);
    assert_int_equal(feet(&p), 20);
    free_images();
}

TEST(a_runner_drops_through_a_row_of_tiles) {
    for (int x = 0; x < 16; x++) {
        hit_shape shapes[13] = {block(0, 90, 300, 9)};
        for (int i = 1; i < COUNT(shapes); i++) shapes[i] = block(16 * i - 16, 0, 16, 16);
        const level l = level_of(shapes, 1, COUNT(shapes));
        player p = standing_at(x, 0);
        run(&p, l, 2.5, 5);
        assert_true(p.step.on_floor && feet(&p) == 0);
        p.dropping = DROP_FRAMES;
        run(&p, l, 2.5, 30);
        assert_int_equal(feet(&p), 90);
        free_images();
    }
}

/* Solid and one-way lifts, at 2 and 3 px a frame. */
TEST(a_rising_lift_catches_a_fall_from_any_height) {
    for (int i = 0; i < 4 * 60; i++) {
        hit_shape lift = block(0, 0, 60, 4);
        const level l = level_of(&lift, (size_t)(i % 2), 1);
        player p = standing_at(9, -1 - 3 * (i / 4));
        for (int frame = 0; frame < 60; frame++) {
            run(&p, l, 0, 1);
            assert_false(move_platform(l, 0, (hit_ivec){0, -2 - i / 2 % 2}, &p));
        }
        assert_int_equal(feet(&p), hit_shape_bounds(&lift).y);
        free_images();
    }
}

/* With one foot on the ground; and against a wall that the lift moves toward. */
TEST(a_lift_leaves_no_one_behind) {
    for (int i = 0; i < 4; i++) {
        const int dx = i / 2;
        hit_shape shapes[] = {dx ? block(16, -200, 9, 190) : block(-52, 0, 60, 9),
                              block(dx ? -60 : 8, 0, 76, 4)};
        const level l = level_of(shapes, (size_t)(1 + i % 2), 2);
        player p = standing_at(0, 0);
        for (int frame = 0; frame < 30; frame++) {
            run(&p, l, 0, 1);
            assert_false(move_platform(l, 1, (hit_ivec){dx, -1}, &p));
        }
        assert_true(left(&p) == 0 && feet(&p) == -30);
        free_images();
    }
}

TEST(a_block_pushes_and_then_crushes_at_a_wall) {
    hit_shape shapes[] = {block(-99, 0, 300, 9), block(76, -99, 9, 99), block(-40, -40, 40, 40)};
    const level l = level_of(shapes, 3, 3);
    player p = standing_at(0, 0);
    for (int frame = 1; frame <= 30; frame++) {
        run(&p, l, 0, 1);
        assert_false(move_platform(l, 2, (hit_ivec){2, 0}, &p));
        assert_int_equal(left(&p), 2 * frame);
    }
    assert_true(move_platform(l, 2, (hit_ivec){2, 0}, &p));
    free_images();
}

static bool slope_of_3(int u, int v) { return 3 * u + v >= 119; }

TEST(the_steepest_slope_is_the_step_height_and_a_sweep_gives_its_angle) {
    const hit_shape shapes[] = {block(-99, 0, 300, 9), drawn(0, -120, 40, 120, slope_of_3)};
    hit_shape body = standing_at(-20, 0).shape;
    assert_true(hit_walk(&body, (hit_vec){25, 0}, 2, shapes, 2).on_wall);
    const hit_step step = hit_walk(&body, (hit_vec){25, 0}, 3, shapes, 2);
    assert_vec(step.moved, 25, -61);
    hit_shape_translate(&body, step.moved);
    const hit_vec normal = hit_sweep(&body, (hit_vec){0, 1}, shapes, 2).normal;
    assert_near(degrees_between(normal, (hit_vec){0, -1}), 71.6, 1);
    free_images();
}

enum { LIFT, CRATE };

/* On the crate, and on the lift right against either side of it; in every direction. */
TEST(a_lift_its_crate_and_the_player_move_together) {
    static const hit_ivec stands[] = {{24, 76}, {4, 100}, {44, 100}};
    for (int i = 0; i < 7 * 7 * COUNT(stands) * 2; i++) {
        const hit_ivec by = {i % 7 - 3, i / 7 % 7 - 3}, start = stands[i / 49 % 3];
        const size_t lift = (size_t)i / 49 / 3, crate = 1 - lift; /* if last, it is one-way */
        hit_shape shapes[2];
        shapes[lift] = block(0, 100, 64, 8);
        shapes[crate] = block(20, 76, 24, 24);
        const level l = level_of(shapes, 2 - lift, 2);
        player p = standing_at(start.x, start.y);
        for (int frame = 1; frame <= 5; frame++) {
            run(&p, l, 0, 1);
            assert_false(move_loaded_platform(l, lift, crate, by, &p));
            assert_vec(hit_shape_bounds(&shapes[lift]), by.x * frame, 100 + by.y * frame);
            assert_vec(hit_shape_bounds(&shapes[crate]), 20 + by.x * frame, 76 + by.y * frame);
            assert_true(left(&p) == start.x + by.x * frame && feet(&p) == start.y + by.y * frame);
        }
        free_images();
    }
}

TEST(a_crate_that_a_wall_holds_back_holds_the_player_back) {
    for (int on_crate = 0; on_crate < 2; on_crate++) {
        hit_shape shapes[] = {block(-99, 100, 200, 8), block(20, 76, 24, 24), block(49, 0, 9, 90)};
        player p = on_crate ? standing_at(24, 76) : standing_at(0, 100);
        for (int frame = 0; frame < 9; frame++)
            assert_false(
                move_loaded_platform(level_of(shapes, 3, 3), LIFT, CRATE, (hit_ivec){2, 0}, &p));
        assert_int_equal(hit_shape_bounds(&shapes[CRATE]).x, 25);
        assert_int_equal(left(&p), on_crate ? 29 : 9);
        free_images();
    }
}

/* The player on the crate; the player on the lift; and the crate, with the player far away. */
TEST(a_loaded_lift_crushes_at_a_ceiling) {
    static const hit_ivec stands[] = {{24, 76}, {0, 100}, {300, 0}};
    static const int headroom[] = {8, 32, 36};
    for (int i = 0; i < COUNT(stands); i++) {
        hit_shape shapes[] = {block(0, 100, 64, 8), block(20, 76, 24, 24), block(0, 0, 64, 40)};
        player p = standing_at(stands[i].x, stands[i].y);
        for (int rise = 1; rise <= headroom[i] + 1; rise++)
            assert_int_equal(
                move_loaded_platform(level_of(shapes, 3, 3), LIFT, CRATE, (hit_ivec){0, -1}, &p),
                rise > headroom[i]);
        free_images();
    }
}

TEST(the_tiles_in_a_box_are_those_that_it_shares_a_pixel_with) {
    rng r = seeded(197);
    for (int round = 0; round < 3000; round++) {
        const int side = random_int(&r, 1, 7);
        const hit_rect box = {random_int(&r, -20, 50), random_int(&r, -20, 50),
                              random_int(&r, 1, 30), random_int(&r, 1, 30)};
        const hit_rect cells = tiles_in(box, side, 6, 4);
        int count = 0;
        for (int i = 0; i < 6 * 4; i++) {
            const bool meets = boxes_meet(box, (hit_rect){i % 6 * side, i / 6 * side, side, side});
            assert_int_equal(boxes_meet(cells, (hit_rect){i % 6, i / 6, 1, 1}), meets);
            count += meets;
        }
        assert_int_equal(cells.w * cells.h, count);
    }
}

static size_t gather(const tile_map *map, hit_rect reach, hit_shape *near) {
    size_t count = 0;
    for (size_t i = 0; i < map->count; i++)
        if (boxes_meet(reach, hit_shape_bounds(&map->tiles[i]))) near[count++] = map->tiles[i];
    return count;
}

TEST(the_tiles_round_the_path_are_enough) {
    static hit_shape near[MOST_TILES];
    rng r = seeded(196);
    for (int round = 0; round < 100; round++) {
        tile_map map;
        tile_map_make(&map, &r, round % 2 ? MAP_TRANSLATED : MAP_ROTATED);
        const hit_vec start = wall_point(&map.whole, 0, 25);
        hit_shape body = block((int)start.x - 8, (int)start.y - 14, 16, 28);
        for (int frame = 0; frame < 10; frame++) {
            const hit_vec motion = wall_point(&map.whole, random_real(&r, -6, 6), -5);
            size_t count = gather(&map, walk_reach(&body, motion), near);
            const hit_step a = hit_walk(&body, motion, STEP_HEIGHT, near, count);
            const hit_step b = hit_walk(&body, motion, STEP_HEIGHT, map.tiles, map.count);
            assert_true(same_ivec(a.moved, b.moved) && a.on_floor == b.on_floor &&
                        a.on_wall == b.on_wall);

            count = gather(&map, slide_reach(&body, motion, 1), near);
            const hit_move slide = hit_slide(&body, motion, map.tiles, map.count);
            assert_vec(hit_slide(&body, motion, near, count).carry, slide.carry.x, slide.carry.y);
            hit_shape_translate(&body, slide.moved);
        }
        tile_map_free(&map);
        free_images();
    }
}

/* It must come to rest within 15 seconds, and never be faster than a fall from `drop` px. */
static void assert_rests(ball b, const hit_shape *walls, size_t count, double drop) {
    const double fastest = sqrt(dot(b.velocity, b.velocity) + 2 * GRAVITY * drop);
    for (int frame = 0; frame < 900; frame++) {
        move_ball(&b, walls, count);
        assert_true(length(b.velocity) <= fastest);
    }
    assert_true(b.still_frames >= SLEEP_FRAMES);
    assert_vec(b.velocity, 0, 0);
    assert_true(hit_sweep(&b.shape, (hit_vec){0, 5}, walls, count).hit);
}

static bool beside_a_v(int u, int v) { return fabs(u + 0.5 - 100) > 40 * (1 - (v + 0.5) / 100); }

/* Each stair is a tile, 1 px wide and a whole step high, so a walk goes far up or down. */
TEST(a_walks_reach_holds_the_steepest_stairs) {
    hit_shape stairs[61], near[61];
    for (int i = 0; i < COUNT(stairs); i++)
        stairs[i] = hit_shape_rect((hit_rect){i - 30, (30 - i) * STEP_HEIGHT, 1, STEP_HEIGHT});
    const hit_shape body = hit_shape_rect((hit_rect){-3, -4, 4, 4});
    for (int dx = -20; dx <= 20; dx++) {
        const hit_vec motion = {dx, GRAVITY};
        size_t count = 0;
        for (int i = 0; i < COUNT(stairs); i++)
            if (boxes_meet(walk_reach(&body, motion), hit_shape_bounds(&stairs[i])))
                near[count++] = stairs[i];
        const hit_step step = hit_walk(&body, motion, STEP_HEIGHT, near, count);
        assert_vec(step.moved, dx, -dx * STEP_HEIGHT);
        assert_true(step.on_floor);
    }
}

TEST(a_ball_in_a_crack_gathers_no_speed) {
    art disc = art_disc(32);
    const hit_shape crack = drawn(-100, 0, 200, 120, beside_a_v);
    for (int x = -36; x <= 4; x++) {
        ball b = {.shape = hit_shape_at(disc.mask, x, -60), .bounciness = 0.5};
        assert_rests(b, &crack, 1, 120);
        for (int frame = 0; frame < 900; frame++) { /* even if it is never let sleep */
            b.still_frames = 0;
            move_ball(&b, &crack, 1);
        }
        assert_true(length(b.velocity) < 1.5);
    }
    art_free(&disc);
    free_images();
}

TEST(grenades_thrown_over_drawn_ground_all_come_to_rest) {
    rng r = seeded(195);
    hit_shape walls[] = {hit_shape_at(NULL, 0, 0), block(-20, -900, 20, 1200),
                         block(400, -900, 20, 1200)};
    for (int round = 0; round < 250; round++) {
        art ground = art_make(&r, ART_TERRAIN, 400, 200), disc = art_disc(random_int(&r, 4, 32));
        walls[0] = hit_shape_at(ground.mask, 0, 0);
        ball b = {.shape = hit_shape_at(disc.mask, random_int(&r, 0, 360), -40)};
        b.bounciness = random_int(&r, 0, 10) / 10.0;
        b.velocity.x = random_real(&r, -12, 12);
        b.velocity.y = random_real(&r, -12, 4);
        assert_rests(b, walls, COUNT(walls), 240);
        art_free(&ground);
        art_free(&disc);
    }
    free_images();
}

RUN_TESTS(cmocka_unit_test(a_shelf_at_chest_height_is_no_wall),
          cmocka_unit_test(a_jump_goes_through_a_ledge_and_lands_on_it),
          cmocka_unit_test(a_one_way_ramp_is_climbed_from_its_foot_and_passed_from_behind),
          cmocka_unit_test(a_fall_with_the_head_in_one_ledge_lands_on_the_next),
          cmocka_unit_test(a_runner_drops_through_a_row_of_tiles),
          cmocka_unit_test(a_rising_lift_catches_a_fall_from_any_height),
          cmocka_unit_test(a_lift_leaves_no_one_behind),
          cmocka_unit_test(a_block_pushes_and_then_crushes_at_a_wall),
          cmocka_unit_test(the_steepest_slope_is_the_step_height_and_a_sweep_gives_its_angle),
          cmocka_unit_test(a_lift_its_crate_and_the_player_move_together),
          cmocka_unit_test(a_crate_that_a_wall_holds_back_holds_the_player_back),
          cmocka_unit_test(a_loaded_lift_crushes_at_a_ceiling),
          cmocka_unit_test(the_tiles_in_a_box_are_those_that_it_shares_a_pixel_with),
          cmocka_unit_test(the_tiles_round_the_path_are_enough),
          cmocka_unit_test(a_walks_reach_holds_the_steepest_stairs),
          cmocka_unit_test(a_ball_in_a_crack_gathers_no_speed),
          cmocka_unit_test(grenades_thrown_over_drawn_ground_all_come_to_rest))
