/* Placing masks: ties, limits, and faults that other collision code has had. */
#include "oracle.h"
#include "test.h"

static const hit_vec zero = {0, 0};
static const hit_vec one = {1, 1};

static int64_t area_of(const art *a, hit_transform at, const art *b, hit_transform bt) {
    hit_shape first = art_place(a, at);
    hit_shape second = art_place(b, bt);
    assert_no_fault(check_overlap(&first, &second), 0);
    return hit_overlap_measure(&first, &second).area;
}

TEST(a_custom_pivot_keeps_its_hits) {
    art bar = art_block(40, 4), dot = art_block(4, 4);
    hit_transform rotated = hit_transform_make((hit_vec){100, 100}, (hit_vec){0, 2}, 90, one);
    assert_int_equal(area_of(&bar, rotated, &dot, translation(98, 130)), 16);
    art_free(&bar);
    art_free(&dot);
}

TEST(scale_counts) {
    art a = art_block(2, 2);
    hit_shape shape = art_place(&a, hit_transform_make(zero, zero, 0, (hit_vec){4, 4}));
    assert_true(hit_shape_covers(&shape, 7, 7));
    assert_false(hit_shape_covers(&shape, 8, 7));
    art_free(&a);
}

TEST(right_angles_keep_their_edges) {
    art a = art_block(32, 32);
    for (int degrees = -360; degrees <= 360; degrees += 90) {
        hit_transform t = centred(&a, (hit_vec){16, 16}, degrees, one);
        assert_int_equal(area_of(&a, t, &a, translation(-32, 0)), 0);
        assert_int_equal(area_of(&a, t, &a, translation(-31, 0)), 32);
    }
    art_free(&a);
}

TEST(rows_that_fill_a_word) {
    for (int width = 32; width <= 128; width += 32) {
        art a = art_block(width, 2);
        for (int way = -1; way <= 1; way += 2) {
            assert_int_equal(area_of(&a, translation(0, 0), &a, translation(way * (width - 1), 0)),
                             2);
            assert_int_equal(area_of(&a, translation(0, 0), &a, translation(way * width, 0)), 0);
        }
        art_free(&a);
    }
}

static int floor_divide(int a, int b) { return (int)floor((double)a / b); }

/* At these poses the true coordinate is a simple fraction, though no double holds the transform. */
TEST(ties_go_to_the_higher_texel) {
    art a = art_block(41, 41);
    for (int scale = 1; scale <= 7; scale++) {
        for (int degrees = 0; degrees < 360; degrees += 30) {
            int doubled_sine = (int)round(2 * sin(degrees * PI / 180));
            if (degrees % 180 == 60 || degrees % 180 == 120) continue; /* irrational */
            hit_shape shape =
                art_place(&a, hit_transform_make((hit_vec){0.5, 0.5}, (hit_vec){20, 20}, degrees,
                                                 (hit_vec){scale, scale}));
            for (int y = -15; y <= 15; y++) {
                hit_ivec texel = {0, 0};
                assert_true(hit_shape_texel(&shape, 0, y, &texel));
                assert_int_equal(texel.x, 20 + floor_divide(y * doubled_sine, 2 * scale));
            }
        }
    }
    for (int degrees = 45; degrees < 360; degrees += 90) {
        hit_shape shape = art_place(&a, hit_transform_make(zero, (hit_vec){20, 20}, degrees, one));
        for (int i = -9; i <= 9; i++) {
            hit_ivec texel = {0, 0};
            assert_true(hit_shape_texel(&shape, i, i, &texel));
            assert_int_equal(degrees % 180 == 45 ? texel.y : texel.x, 20);
        }
    }
    art_free(&a);
}

TEST(moving_by_whole_pixels_keeps_the_shape) {
    rng r = seeded(10);
    for (int round = 0; round < 500; round++) {
        art a = art_random(&r, 9);
        hit_ivec by = {random_int(&r, -99999, 99999), random_int(&r, -999, 999)};
        double degrees = round % 2 ? 15 * random_int(&r, 0, 23) : random_real(&r, 0, 360);
        hit_vec scale = {random_int(&r, 1, 6) / 2.0, random_int(&r, 1, 3)};
        hit_shape here = art_place(&a, centred(&a, zero, degrees, scale));
        hit_shape there = art_place(&a, centred(&a, (hit_vec){by.x, by.y}, degrees, scale));
        for (int y = -22; y < 22; y++)
            for (int x = -22; x < 22; x++)
                assert_int_equal(hit_shape_covers(&here, x, y),
                                 hit_shape_covers(&there, x + by.x, y + by.y));
        art_free(&a);
    }
}

/* Where a tie stops going to the higher texel, a hair decides; but alike all over the world. */
TEST(upright_sprites_round_alike_everywhere) {
    static const int places[] = {-536870900, -1000, -2, -1, 1, 2, 1000, 536870900};
    art a = art_block(3, 3);
    for (int way = -1; way <= 1; way += 2) {
        for (int hairs = -80; hairs <= 80; hairs++) {
            const double at = 0.5 + hairs * 0x1p-24;
            const hit_shape here = art_place(&a, (hit_transform){{way, 0}, {0, 1}, {at, at}});
            const hit_rect box = hit_shape_bounds(&here);
            if (hairs <= 0) assert_true(box.y == 0 && (way < 0 || box.x == 0));
            if (hairs >= 0 && way < 0) assert_int_equal(box.x, -2);
            for (int i = 0; i < COUNT(places); i++) {
                const hit_vec far = {at + places[i], at - places[i]};
                const hit_shape there = art_place(&a, (hit_transform){{way, 0}, {0, 1}, far});
                assert_int_equal(hit_shape_bounds(&there).x, box.x + places[i]);
                assert_int_equal(hit_shape_bounds(&there).y, box.y - places[i]);
            }
        }
    }
    art_free(&a);
}

static void assert_is_translated_copy(const hit_shape *shape, const hit_shape *copy, hit_ivec by) {
    const hit_rect box = hit_shape_bounds(shape), moved = hit_shape_bounds(copy);
    assert_true(moved.w == box.w && moved.h == box.h);
    assert_true(box.w == 0 || (moved.x == box.x + by.x && moved.y == box.y + by.y));
    for (int y = box.y - 1; y <= box.y + box.h; y++)
        for (int x = box.x - 1; x <= box.x + box.w; x++)
            assert_int_equal(hit_shape_covers(shape, x, y),
                             hit_shape_covers(copy, x + by.x, y + by.y));
    assert_no_fault(check_overlap(copy, copy), 0);
}

TEST(translating_keeps_every_kind_of_shape) {
    rng r = seeded(36);
    for (int round = 0; round < 600; round++) {
        art a = art_random(&r, 20);
        hit_vec corners[4];
        for (int i = 0; i < COUNT(corners); i++)
            corners[i] = (hit_vec){random_int(&r, -99, 99) / 10.0, random_int(&r, -99, 99) / 10.0};
        const hit_transform sliver = {{1e-12, 0}, {0, 1}, {0.5, random_real(&r, -9, 9)}};
        hit_shape shape = art_place(&a, round % 8 ? random_pose(&r, &a, 9) : sliver);
        if (round % 3 == 0) hit_shape_from_polygon(&shape, corners, COUNT(corners));
        const int far = round % 2 ? 99 : 500000000;
        const hit_ivec by = {random_int(&r, -far, far), random_int(&r, -far, far)};
        hit_shape copy = shape;
        assert_int_equal(hit_shape_translate(&copy, by), HIT_OK);
        assert_is_translated_copy(&shape, &copy, by);

        shape = art_place(&a, translation(0, 0));
        copy = hit_shape_at(a.mask, by.x, by.y);
        assert_is_translated_copy(&shape, &copy, by);
        art_free(&a);
    }
}

TEST(whole_pixel_places_have_the_same_limits) {
    const int edge = 1 << 29;
    const struct {
        hit_ivec at;
        bool fits;
    } cases[] = {{{edge - 2, -edge}, true},      {{-edge, edge - 2}, true}, {{edge - 1, 0}, false},
                 {{0, edge - 1}, false},         {{-edge - 1, 0}, false},   {{0, -edge - 1}, false},
                 {{INT32_MAX, INT32_MIN}, false}};
    art a = art_block(2, 2);
    for (int i = 0; i < COUNT(cases); i++) {
        const hit_ivec at = cases[i].at;
        hit_shape shape = hit_shape_at(a.mask, at.x, at.y);
        assert_int_equal(hit_overlap_measure(&shape, &shape).area, cases[i].fits ? 4 : 0);
        shape = hit_shape_at(a.mask, 0, 0);
        assert_int_equal(hit_shape_translate(&shape, at), cases[i].fits ? HIT_OK : HIT_TOO_LARGE);
        assert_int_equal(hit_shape_covers(&shape, 1, 1), !cases[i].fits);
    }
    hit_shape empty = hit_shape_at(NULL, 0, 0);
    assert_int_equal(hit_shape_translate(&empty, (hit_ivec){INT32_MAX, 1}), HIT_OK);
    assert_int_equal(hit_shape_bounds(&empty).w, 0);
    assert_int_equal(hit_shape_translate(NULL, (hit_ivec){0, 0}), HIT_INVALID);
    art_free(&a);
}

TEST(limits_and_bad_numbers) {
    const double edge = 1 << 29;
    const struct {
        hit_transform t;
        hit_status status;
        int64_t area;
    } cases[] = {
        {{{32768, 0}, {0, 32768}, {0, 0}}, HIT_OK, (int64_t)1 << 32},
        {{{32768, 0}, {0, -32768}, {edge - 65536, 65536 - edge}}, HIT_OK, (int64_t)1 << 32},
        {{{32768.5, 0}, {0, 1}, {0, 0}}, HIT_TOO_LARGE, 0},
        {{{1, 0}, {0, 1}, {edge - 2, -edge}}, HIT_OK, 4},
        {{{1, 0}, {0, 1}, {edge - 1, 0}}, HIT_TOO_LARGE, 0},
        {{{1, 0}, {0, 1}, {0, -edge - 1}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {edge, edge - 2}}, HIT_OK, 4},
        {{{-1, 0}, {0, 1}, {2 - edge, -edge}}, HIT_OK, 4},
        {{{-1, 0}, {0, 1}, {edge + 1, 0}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {1 - edge, 0}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {0, edge - 1}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {0, -edge - 1}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {1e99, 0}}, HIT_TOO_LARGE, 0},
        {{{-1, 0}, {0, 1}, {NAN, 0}}, HIT_INVALID, 0},
        {{{1e308, 0}, {0, 1e308}, {0, 0}}, HIT_TOO_LARGE, 0},
        {{{0, 0}, {0, 1}, {0.5, 0.5}}, HIT_OK, 0},
        {{{0, 0}, {0, 1e99}, {1e99, 0}}, HIT_OK, 0},
        {{{1, 2}, {2, 4}, {0.5, 0.5}}, HIT_OK, 0},
        {{{1e-200, 0}, {0, 1e-200}, {0.5, 0.5}}, HIT_OK, 1},
        {{{NAN, 0}, {0, 1}, {0, 0}}, HIT_INVALID, 0},
        {{{1, 0}, {-INFINITY, 1}, {0, 0}}, HIT_INVALID, 0},
        {{{0, 0}, {0, 0}, {0, NAN}}, HIT_INVALID, 0},
    };
    art a = art_block(2, 2);
    hit_shape shape = art_place(&a, translation(0, 0));
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(hit_shape_from_mask(&shape, a.mask, cases[i].t), cases[i].status);
        assert_int_equal(hit_overlap_measure(&shape, &shape).area, cases[i].area);
        assert_false(hit_shape_covers(&shape, INT32_MIN, INT32_MAX));
    }
    assert_int_equal(hit_shape_from_mask(&shape, NULL, translation(0, 0)), HIT_INVALID);
    assert_int_equal(hit_shape_from_mask(NULL, a.mask, translation(0, 0)), HIT_INVALID);
    hit_shape around = art_place(&a, translation(-1, -1));
    assert_no_fault(check_overlap(&around, &(hit_shape){0}), 0);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(a_custom_pivot_keeps_its_hits), cmocka_unit_test(scale_counts),
          cmocka_unit_test(right_angles_keep_their_edges), cmocka_unit_test(rows_that_fill_a_word),
          cmocka_unit_test(ties_go_to_the_higher_texel),
          cmocka_unit_test(moving_by_whole_pixels_keeps_the_shape),
          cmocka_unit_test(upright_sprites_round_alike_everywhere),
          cmocka_unit_test(translating_keeps_every_kind_of_shape),
          cmocka_unit_test(whole_pixel_places_have_the_same_limits),
          cmocka_unit_test(limits_and_bad_numbers))
