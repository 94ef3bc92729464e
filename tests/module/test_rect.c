/* Rectangles as shapes: against plain loops, and beside a solid mask in their place. */
#include "contact_oracle.h"
#include "nearest_oracle.h"
#include "oracle.h"
#include "outline_oracle.h"
#include "test.h"
#include "walk_oracle.h"

#include <limits.h>

enum { EDGE_OF_WORLD = 1 << 29, LONGEST_SIDE = 65536 };

static bool same_rect(hit_rect a, hit_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* One that touches or overlaps `box`. */
static hit_rect random_rect(rng *r, hit_rect box, int widest, int tallest) {
    hit_rect rect = {.w = random_int(r, 1, widest)};
    rect.h = random_int(r, 1, tallest);
    rect.x = box.x + random_int(r, -rect.w, box.w);
    rect.y = box.y + random_int(r, -rect.h, box.h);
    return rect;
}

TEST(it_covers_just_its_pixels_and_shows_no_texel) {
    const hit_rect rect = {-3, 5, 7, 2};
    const hit_shape shape = hit_shape_rect(rect);
    assert_true(same_rect(hit_shape_bounds(&shape), rect));
    for (int y = 3; y < 9; y++) {
        for (int x = -5; x < 6; x++) {
            assert_int_equal(hit_shape_covers(&shape, x, y), x >= -3 && x < 4 && y >= 5 && y < 7);
            assert_false(hit_shape_texel(&shape, x, y, NULL));
        }
    }
}

TEST(it_is_empty_past_the_limits) {
    static const hit_rect bad[] = {{0, 0, 0, 5},
                                   {0, 0, 5, -1},
                                   {0, 0, LONGEST_SIDE + 1, 1},
                                   {0, 0, 1, LONGEST_SIDE + 1},
                                   {EDGE_OF_WORLD - 4, 0, 5, 5},
                                   {0, -EDGE_OF_WORLD - 1, 5, 5},
                                   {INT_MAX, INT_MIN, INT_MAX, INT_MIN}};
    for (int i = 0; i < COUNT(bad); i++) {
        const hit_shape shape = hit_shape_rect(bad[i]);
        assert_true(same_rect(hit_shape_bounds(&shape), (hit_rect){0, 0, 0, 0}));
    }
    const hit_shape largest = hit_shape_rect(
        (hit_rect){EDGE_OF_WORLD - LONGEST_SIDE, -EDGE_OF_WORLD, LONGEST_SIDE, LONGEST_SIDE});
    const hit_overlap whole = hit_overlap_measure(&largest, &largest);
    assert_true(whole.area == (int64_t)LONGEST_SIDE * LONGEST_SIDE);
    assert_vec(whole.centroid, EDGE_OF_WORLD - 32768, 32768 - EDGE_OF_WORLD);
}

TEST(overlaps_with_sprites_in_any_pose_match_the_loop) {
    static const int longest[] = {3, 32, 34, 64, 66, 200};
    rng r = seeded(290);
    int hits = 0;
    for (int round = 0; round < 1500; round++) {
        art image = art_random(&r, RANDOM_ITEM(&r, longest));
        art_finish(&image, round % back_end_count());
        const hit_transform flipped = {{-1, 0}, {0, 1}, {9, -4}};
        const hit_transform poses[] = {translation(-7, 3), flipped, random_pose(&r, &image, 9)};
        const hit_shape sprite = art_place(&image, poses[round % 3]);
        for (int i = 0; i < 4; i++) {
            const int side = RANDOM_ITEM(&r, longest);
            const hit_shape rect =
                hit_shape_rect(random_rect(&r, hit_shape_bounds(&sprite), side, side));
            assert_no_fault(check_overlap(&sprite, &rect), round);
            hits += hit_overlaps(&sprite, &rect);
        }
        art_free(&image);
    }
    assert_in_range(hits, 1000, 5000);
}

/* Its kernels change at sides of 32 and 64, and so do the sprite's. */
TEST(a_lone_texel_is_hit_by_each_corner_and_missed_just_outside) {
    static const int sides[] = {1, 16, 31, 32, 33, 34, 63, 64, 65, 130};
    rng r = seeded(289);
    for (int round = 0; round < 3000; round++) {
        const int side = RANDOM_ITEM(&r, sides), u = random_int(&r, 0, side - 1);
        const int v = random_int(&r, 0, side - 1), w = RANDOM_ITEM(&r, sides);
        const int h = RANDOM_ITEM(&r, sides);
        art image = art_blank(side, side);
        image.solid[v * side + u] = 1;
        art_finish(&image, round % back_end_count());
        const hit_shape sprite = hit_shape_at(image.mask, -u, -v);
        const int lefts[] = {-w, 1 - w, 0, 1}, tops[] = {-h, 1 - h, 0, 1};
        for (int i = 0; i < 16; i++) {
            const hit_shape rect = hit_shape_rect((hit_rect){lefts[i % 4], tops[i / 4], w, h});
            const bool holds_it = i % 4 % 3 != 0 && i / 4 % 3 != 0;
            assert_int_equal(hit_overlaps(&sprite, &rect), holds_it);
            assert_int_equal(hit_overlap_measure(&rect, &sprite).area, holds_it);
        }
        art_free(&image);
    }
}

/* Rows are read in bands of 16, and a solid band that is wholly in the box is counted unread. So
 * each of the box's ends is tried at every row of a band, and beyond the sprite. */
TEST(on_a_solid_sprite_every_top_and_height_measures_its_own_rows) {
    static const int sides[] = {16, 32, 64, 128};
    for (int round = 0; round < COUNT(sides) * back_end_count(); round++) {
        const int side = sides[round % COUNT(sides)];
        art block = art_block(side, side);
        art_finish(&block, round / COUNT(sides));
        const hit_shape sprite = hit_shape_at(block.mask, 0, 0);
        for (int y = -2; y < side; y++) {
            for (int end = most(y, 0) + 1; end <= side + 2; end++) {
                const hit_shape rect = hit_shape_rect((hit_rect){0, y, side, end - y});
                const hit_rect box = {0, most(y, 0), side, least(end, side) - most(y, 0)};
                const hit_overlap expected = {
                    (int64_t)box.w * box.h, box, {side / 2.0, box.y + box.h / 2.0}};
                if (!same_overlap(hit_overlap_measure(&sprite, &rect), expected))
                    fail_msg("rows %d to %d of %d are measured wrongly", y, end - 1, side);
            }
        }
        art_free(&block);
    }
}

/* Block maps have a page for each 1,024 rows, and solid blocks are counted without being read. */
TEST(overlaps_with_tall_sprites_match_the_loop) {
    rng r = seeded(291);
    for (int round = 0; round < 4 * ART_KINDS; round++) {
        art image = art_make(&r, (art_kind)(round % ART_KINDS), 200, random_int(&r, 1020, 2100));
        art_finish(&image, round % back_end_count());
        const hit_shape sprite = hit_shape_at(image.mask, 5, -9);
        for (int i = 0; i < 4; i++) {
            const hit_shape rect =
                hit_shape_rect(random_rect(&r, hit_shape_bounds(&sprite), 300, i % 2 ? 1500 : 20));
            assert_no_fault(check_overlap(&sprite, &rect), round);
        }
        art_free(&image);
    }
}

/* Rectangles, in and round a crowd of other shapes. */
enum { RECTS = 4, PIECES = CROWD + RECTS };

static void check_moves(rng *r, const hit_shape shapes[PIECES], double texel, int round) {
    art block = art_block(random_int(r, 1, 12), 7);
    const hit_rect at = random_rect(r, (hit_rect){-60, -60, 120, 120}, 1, 1);
    const mover m = mover_make(block, translation(at.x, at.y));
    const hit_shape as_mask = mover_at(&m, (hit_ivec){0, 0});
    const hit_shape as_rect = hit_shape_rect(hit_shape_bounds(&as_mask));
    const hit_vec from = {at.x, at.y}, to = {random_int(r, -200, 200) / 4.0, round % 80 - 40};
    const hit_vec motion = minus(to, from);
    assert_no_fault(check_ray(from, to, shapes, PIECES), round);
    assert_no_fault(check_sweep(&m, motion, shapes, PIECES), round);
    assert_no_fault(check_slide(&m, motion, shapes, PIECES, texel), round);
    assert_no_fault(check_separate(&m, 12, shapes, PIECES), round);

    const hit_move sweep = hit_sweep(&as_rect, motion, shapes, PIECES);
    assert_true(same_ivec(sweep.moved, hit_sweep(&as_mask, motion, shapes, PIECES).moved));
    hit_ivec ways_out[2] = {{0, 0}, {0, 0}};
    assert_int_equal(hit_separate(&as_rect, shapes, PIECES, 40, &ways_out[0]),
                     hit_separate(&as_mask, shapes, PIECES, 40, &ways_out[1]));
    assert_true(same_ivec(ways_out[0], ways_out[1]));

    hit_shape floors[PIECES];
    bool one_way[PIECES];
    for (int i = 0; i < PIECES; i++) {
        floors[i] = shapes[i];
        one_way[i] = random_int(r, 0, 1);
        hit_shape_set_one_way(&floors[i], one_way[i]);
    }
    const level l = {floors, one_way, PIECES, round % 5};
    assert_no_fault(check_walk(&as_rect, motion, l), round);
    assert_no_fault(check_ride(&as_rect, CROWD, (hit_ivec){at.x / 2, at.y / 2}, l), round);
    art_free(&block);
}

TEST(every_other_query_matches_its_oracle) {
    rng r = seeded(292);
    for (int round = 0; round < 200; round++) {
        crowd c;
        crowd_make(&c, &r);
        hit_shape shapes[PIECES];
        for (int i = 0; i < CROWD; i++) shapes[i] = c.shapes[i];
        for (int i = CROWD; i < PIECES; i++)
            shapes[i] = hit_shape_rect(random_rect(&r, (hit_rect){-50, -50, 100, 100}, 70, 20));
        for (int i = 0; i < PIECES; i++)
            assert_no_fault(check_overlap(&shapes[i], &shapes[CROWD]), round);
        assert_no_fault(check_nearest(&shapes[round % PIECES], &shapes[CROWD]), round);
        assert_no_fault(check_overlap_normal(&shapes[CROWD], &shapes[round % PIECES]), round);
        assert_no_fault(check_outline(&shapes[CROWD], round % 32), round);
        assert_no_fault(check_index_pairs(shapes, PIECES, shapes, PIECES), round);
        for (int i = 0; i < 4; i++) check_moves(&r, shapes, c.texel, round);
        crowd_free(&c);
    }
}

TEST(it_paints_as_a_brush) {
    rng r = seeded(293);
    art canvas = art_make(&r, ART_NOISE, 150, 90);
    const hit_shape painted = hit_shape_at(canvas.mask, 0, 0);
    for (int round = 0; round < 40; round++) {
        const hit_shape brush = hit_shape_rect(random_rect(&r, hit_shape_bounds(&painted), 99, 99));
        assert_int_equal(art_paint(&canvas, &brush, round % 2), HIT_OK);
        for (int i = 0; i < 150 * 90; i++)
            assert_int_equal(hit_shape_covers(&painted, i % 150, i / 150), canvas.solid[i]);
    }
    art_free(&canvas);
}

TEST(a_row_of_them_is_a_level_floor_with_no_seams) {
    enum { TILES = 40 };
    art disc = art_disc(9);
    for (int width = 1; width <= 16; width++) {
        hit_shape floor[TILES];
        for (int i = 0; i < TILES; i++)
            floor[i] = hit_shape_rect((hit_rect){(i - TILES / 2) * width, 0, width, 1 + i % 3});
        for (int x = -5; x <= 5; x++) {
            const hit_vec slanting = {x - 3, -3}, beyond = {x + 3, 3};
            assert_vec(hit_cast_ray(slanting, beyond, floor, TILES).normal, 0, -1);
            const hit_shape bodies[] = {hit_shape_at(disc.mask, x - 9, -9),
                                        hit_shape_rect((hit_rect){x - 9, -4, 6, 4})};
            for (int i = 0; i < COUNT(bodies); i++) {
                const hit_move slide = hit_slide(&bodies[i], (hit_vec){7, 2}, floor, TILES);
                assert_vec(slide.moved, 7, 0);
                assert_vec(slide.normal, 0, -1);
            }
        }
    }
    art_free(&disc);
}

TEST(a_curve_that_lands_on_a_seam_gets_the_floors_normal) {
    hit_shape floor[100];
    for (int i = 0; i < COUNT(floor); i++) floor[i] = hit_shape_rect((hit_rect){2 * i, 50, 2, 9});
    art disc = art_disc(40);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const hit_shape egg =
            art_place(&disc, centred(&disc, (hit_vec){100, 0}, degrees, (hit_vec){1.5, 1}));
        assert_vec(hit_sweep(&egg, (hit_vec){0, 50}, floor, COUNT(floor)).normal, 0, -1);
    }
    art_free(&disc);
}

TEST(a_slope_that_lands_on_its_corner_gives_the_normal) {
    const hit_shape ledge = hit_shape_rect((hit_rect){0, 0, 50, 50});
    const hit_vec wedge[] = {{-30, 10}, {30, -50}, {-30, -50}};
    hit_shape falling;
    assert_int_equal(hit_shape_from_polygon(&falling, wedge, COUNT(wedge)), HIT_OK);
    const hit_vec normal = hit_sweep(&falling, (hit_vec){0, 40}, &ledge, 1).normal;
    assert_near(degrees_between(normal, direction(225)), 0, 1e-4);
}

TEST(a_sprites_outline_runs_on_into_one_as_into_a_solid_mask) {
    rng r = seeded(294);
    int on_the_sprite = 0;
    for (int round = 0; round < 300; round++) {
        art rock = art_make(&r, ART_BLOB, 24, 24);
        const hit_rect at = random_rect(&r, (hit_rect){0, 0, 24, 24}, 90, 50);
        art block = art_block(at.w, at.h);
        const hit_shape with_rect[] = {hit_shape_at(rock.mask, 0, 0), hit_shape_rect(at)};
        const hit_shape with_mask[] = {with_rect[0], hit_shape_at(block.mask, at.x, at.y)};
        for (int degrees = 1; degrees < 360; degrees += 10) {
            const hit_vec to = {12.3, 12.4}, from = plus(to, times(direction(degrees), 150));
            const hit_ray ray = hit_cast_ray(from, to, with_mask, 2);
            if (!ray.hit || ray.obstacle != 0) continue;
            on_the_sprite++;
            assert_vec(hit_cast_ray(from, to, with_rect, 2).normal, ray.normal.x, ray.normal.y);
        }
        art_free(&rock);
        art_free(&block);
    }
    assert_true(on_the_sprite > 3000);
}

RUN_TESTS(cmocka_unit_test(it_covers_just_its_pixels_and_shows_no_texel),
          cmocka_unit_test(it_is_empty_past_the_limits),
          cmocka_unit_test(overlaps_with_sprites_in_any_pose_match_the_loop),
          cmocka_unit_test(a_lone_texel_is_hit_by_each_corner_and_missed_just_outside),
          cmocka_unit_test(on_a_solid_sprite_every_top_and_height_measures_its_own_rows),
          cmocka_unit_test(overlaps_with_tall_sprites_match_the_loop),
          cmocka_unit_test(every_other_query_matches_its_oracle),
          cmocka_unit_test(it_paints_as_a_brush),
          cmocka_unit_test(a_row_of_them_is_a_level_floor_with_no_seams),
          cmocka_unit_test(a_curve_that_lands_on_a_seam_gets_the_floors_normal),
          cmocka_unit_test(a_slope_that_lands_on_its_corner_gives_the_normal),
          cmocka_unit_test(a_sprites_outline_runs_on_into_one_as_into_a_solid_mask))
