/* Sweeps and push-out. */
#include "contact_oracle.h"
#include "test.h"

static mover random_mover(rng *r, int longest, double spread) {
    art image = art_random(r, longest);
    return mover_make(image, random_pose(r, &image, spread));
}

TEST(sweeps_match_single_steps_and_slides_end_free) {
    rng r = seeded(22);
    for (int round = 0; round < 1200; round++) {
        crowd c;
        crowd_make(&c, &r);
        mover m = random_mover(&r, round % 8 ? 12 : 70, 80);
        for (int i = 0; i < 6; i++) {
            hit_vec aim = {random_real(&r, -30, 30), random_real(&r, -30, 30)};
            hit_vec motion =
                times(minus(aim, m.pose.origin), i == 0 ? 0.01 : random_real(&r, 0, 2));
            if (i == 1) motion.x = 0;
            if (i == 2) motion = (hit_vec){floor(motion.x), copysign(floor(motion.x), motion.y)};
            assert_no_fault(check_sweep(&m, motion, c.shapes, CROWD), round);
            assert_no_fault(check_slide(&m, motion, c.shapes, CROWD, c.texel), round);
        }
        art_free(&m.image);
        crowd_free(&c);
    }
}

/* Leaps trust the distance field, so any distance that it overstates shows here as a missed hit. */
TEST(long_sweeps_over_scattered_art_in_any_pose) {
    rng r = seeded(9);
    for (int round = 0; round < 150; round++) {
        art a = art_scattered(&r, 300);
        hit_shape ground = art_place(&a, random_pose(&r, &a, 5));
        for (int i = 0; i < 20; i++) {
            hit_vec from = {random_int(&r, -200, 200), random_int(&r, -200, 200)};
            hit_vec to = {random_int(&r, -200, 200), random_int(&r, -200, 200)};
            mover m = mover_make(art_block(1 + i % 3, 1 + i % 3), translation(from.x, from.y));
            assert_no_fault(check_sweep(&m, minus(to, from), &ground, 1), round);
            art_free(&m.image);
        }
        art_free(&a);
    }
}

TEST(nothing_gets_through_a_thin_wall) {
    static const double speeds[] = {25, 40, 1000, 1e9, 1e300};
    rng r = seeded(23);
    for (int round = 0; round < 400; round++) {
        wall w;
        wall_make(&w, &r, (wall_style)(round % WALL_STYLES),
                  round % 2 ? 45 * round : random_real(&r, 0, 360), 120, true);
        art bullet = art_block(1 + round % 3, 1 + round % 3);
        for (int i = 0; i < COUNT(speeds); i++) {
            hit_vec start = wall_point(&w, random_real(&r, -9, 9), 12);
            hit_shape shape = art_place(&bullet, translation(floor(start.x), floor(start.y)));
            hit_vec motion = times(wall_point(&w, random_real(&r, -2, 2), -1), speeds[i]);
            hit_move sweep = hit_sweep(&shape, motion, &w.shape, 1);
            assert_true(sweep.hit);
            assert_true(dot(sweep.normal, w.normal) > 0.98);
            if (speeds[i] > 40) continue; /* it would slide round the end */
            hit_move slide = hit_slide(&shape, motion, &w.shape, 1);
            assert_true(dot(plus(start, to_vec(slide.moved)), w.normal) > -3);
            hit_shape after = art_place(&bullet, translation(floor(start.x) + slide.moved.x,
                                                             floor(start.y) + slide.moved.y));
            assert_true(hit_sweep(&after, times(w.normal, -30), &w.shape, 1).hit);
        }
        art_free(&bullet);
        wall_free(&w);
    }
}

/* A push of less than a pixel, straight at a blocked side. The first is at the tip of a corner. */
TEST(a_wall_that_is_touched_and_pressed_is_a_hit) {
    rng r = seeded(194);
    art block = art_block(64, 64), box = art_block(16, 16);
    for (int round = 0; round < 4000; round++) {
        const double degrees = round ? random_real(&r, 0, 90) : 30;
        const hit_shape rock =
            art_place(&block, centred(&block, (hit_vec){0, 0}, degrees, (hit_vec){1, 1}));
        const hit_vec way = direction(180 + 90 * round);
        const int aside = random_int(&r, -55, 55);
        hit_shape body = hit_shape_at(box.mask, (int)(-70 * way.x + aside * way.y) - 8,
                                      (int)(-70 * way.y + aside * way.x) - 8);
        if (round == 0) body = hit_shape_at(box.mask, -11, -59);
        const hit_move sweep = hit_sweep(&body, times(way, 99), &rock, 1);
        hit_shape_translate(&body, sweep.moved);
        const hit_move slide = hit_slide(&body, times(way, 0.5), &rock, 1);
        assert_true(!sweep.hit || (slide.hit && dot(slide.normal, way) < 0));
        assert_true(sweep.hit || round > 0);
    }
    art_free(&block);
    art_free(&box);
}

TEST(motions_of_any_length) {
    art a = art_block(4, 4);
    hit_shape near = art_place(&a, translation(-5e8, 0));
    hit_shape far = art_place(&a, translation(5e8, 0));
    assert_int_equal(hit_sweep(&near, (hit_vec){1e9, 0}, &far, 1).moved.x, 1000000000 - 4);
    assert_int_equal(hit_sweep(&far, (hit_vec){-1e300, 1}, &near, 1).moved.x, 4 - 1000000000);
    assert_int_equal(hit_slide(&far, (hit_vec){1e9, 1e9}, &near, 1).moved.y, 1000000000);
    assert_int_equal(hit_sweep(&far, (hit_vec){1e300, 0}, &near, 1).moved.x, 1 << 30);

    hit_shape beside = art_place(&a, translation(5e8, 4));
    hit_move move = hit_slide(&far, (hit_vec){1e9, 1e9}, &beside, 1);
    assert_true(move.hit && move.moved.x == 1000000000 && move.moved.y == 1000000000 - 3);
    /* Off one end of the world, with an obstacle at the other: a sanitizer sees any overflow. */
    art b = art_block(2, 2);
    hit_shape ends[] = {art_place(&a, centred(&a, (hit_vec){536870000, 8}, 22.5, (hit_vec){20, 1})),
                        art_place(&b, translation(-536870000, 0))};
    hit_shape above = art_place(&b, translation(536869990, -10));
    assert_true(hit_slide(&above, (hit_vec){1e300, 1e300}, ends, 2).moved.x > 1 << 30);
    art_free(&b);

    move = hit_slide(&far, (hit_vec){NAN, 9}, &beside, 1);
    assert_true(!move.hit && move.moved.y == 0 && move.carry.x == 0);
    assert_false(hit_sweep(&far, (hit_vec){0, INFINITY}, &beside, 1).hit);
    art_free(&a);
}

TEST(separate_finds_the_shortest_move) {
    rng r = seeded(24);
    for (int round = 0; round < 250; round++) {
        crowd c;
        crowd_make(&c, &r);
        mover m = random_mover(&r, 40, 25);
        assert_no_fault(check_separate(&m, round % 3 ? random_int(&r, 0, 20) : 45, c.shapes, CROWD),
                        round);
        art_free(&m.image);
        crowd_free(&c);
    }
}

/* Every witness rules out only a few moves here, and the way out is long. */
TEST(separate_on_sparse_art) {
    rng r = seeded(37);
    for (int round = 0; round < 4; round++) {
        art field = art_make(&r, ART_SPECKS, 700, 700);
        art image = art_make(&r, ART_SPECKS, 560, 560);
        hit_shape ground = art_place(&field, centred(&field, (hit_vec){0, 0}, 0, (hit_vec){1, 1}));
        mover m =
            mover_make(image, centred(&image, (hit_vec){0, 0}, 10 * (round % 2), (hit_vec){1, 1}));
        assert_no_fault(check_separate(&m, 70, &ground, 1), round);
        art_free(&field);
        art_free(&image);
    }
}

/* Both more and fewer than the module can list on its stack are within reach. */
TEST(separate_among_many_tiles) {
    enum { ACROSS = 40 };
    rng r = seeded(38);
    art tile = art_block(4, 4);
    static hit_shape tiles[ACROSS * ACROSS];
    for (int round = 0; round < 12; round++) {
        for (int i = 0; i < COUNT(tiles); i++)
            tiles[i] = hit_shape_at(random_int(&r, 0, 2) ? tile.mask : NULL, i % ACROSS * 4 - 80,
                                    i / ACROSS * 4 - 80);
        mover m = mover_make(art_block(3 + round, 5), translation(random_int(&r, -40, 40), 0));
        assert_no_fault(check_separate(&m, 40, tiles, COUNT(tiles)), round);
        art_free(&m.image);
    }
    art_free(&tile);
}

TEST(reach_has_a_limit) {
    art a = art_block(2, 2);
    hit_shape vast = art_place(&a, centred(&a, (hit_vec){0, 0}, 0, (hit_vec){2000, 2000}));
    hit_ivec move;
    hit_shape shape = art_place(&a, translation(2000 - 1024, 0));
    assert_false(hit_separate(&shape, &vast, 1, 1023, &move));
    assert_false(hit_separate(&shape, &vast, 1, -1, &move));
    assert_true(hit_separate(&shape, &vast, 1, INT32_MAX, &move));
    assert_vec(move, 1024, 0);
    shape = art_place(&a, translation(2000 - 1025, 0));
    assert_false(hit_separate(&shape, &vast, 1, INT32_MAX, &move));
    assert_vec(move, 0, 0);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(sweeps_match_single_steps_and_slides_end_free),
          cmocka_unit_test(long_sweeps_over_scattered_art_in_any_pose),
          cmocka_unit_test(nothing_gets_through_a_thin_wall),
          cmocka_unit_test(a_wall_that_is_touched_and_pressed_is_a_hit),
          cmocka_unit_test(motions_of_any_length),
          cmocka_unit_test(separate_finds_the_shortest_move),
          cmocka_unit_test(separate_on_sparse_art), cmocka_unit_test(separate_among_many_tiles),
          cmocka_unit_test(reach_has_a_limit))
