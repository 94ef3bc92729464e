#include "terrain.h"
#include "test.h"

enum { WALLS = 120, SHOTS = 12, SAMPLES = WALLS * SHOTS };

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Kinds go in pairs: rays at one style of wall, then sweeps. */
static void assert_errors_are_small(double degrees[SAMPLES], int kind, double limit) {
    qsort(degrees, SAMPLES, sizeof *degrees, by_value);
    print_message("style %d, %s: median %.2f, worst %.2f degrees\n", kind / 2,
                  kind % 2 ? "sweeps" : "rays", degrees[SAMPLES / 2], degrees[SAMPLES - 1]);
    assert_true(degrees[SAMPLES / 2] <= 1 && degrees[SAMPLES - 1] <= limit);
}

/* A ray, or a sweep of one of the movers, from `from` toward `to`. */
static hit_vec shoot(const art *image, double angle, hit_vec from, hit_vec to,
                     const hit_shape *obstacles, size_t count) {
    if (!image) return hit_cast_ray(from, to, obstacles, count).normal;
    hit_shape shape = art_place(image, centred(image, from, angle, (hit_vec){1, 1}));
    return hit_sweep(&shape, minus(to, from), obstacles, count).normal;
}

TEST(slopes_at_any_angle) {
    rng r = seeded(25);
    art movers[] = {art_block(1, 1), art_block(12, 20), art_make(&r, ART_RING, 24, 24),
                    art_make(&r, ART_STAR, 30, 30)};
    for (int kind = 0; kind < 2 * WALL_STYLES; kind++) {
        double errors[SAMPLES];
        for (int i = 0; i < WALLS; i++) {
            wall w;
            wall_make(&w, &r, (wall_style)(kind / 2), random_real(&r, 0, 360), 110, i % 3 == 0);
            for (int shot = 0; shot < SHOTS; shot++) {
                hit_vec from = wall_point(&w, random_real(&r, -40, 40), 30);
                hit_vec to = wall_point(&w, random_real(&r, -20, 20), -20);
                double angle = shot % 3 || shot % 4 == 0 ? 0 : random_real(&r, 0, 360);
                hit_vec normal =
                    shoot(kind % 2 ? &movers[shot % 4] : NULL, angle, from, to, &w.shape, 1);
                assert_near(dot(normal, normal), 1, 1e-12);
                errors[i * SHOTS + shot] = degrees_between(normal, w.normal);
            }
            wall_free(&w);
        }
        assert_errors_are_small(errors, kind, 5);
    }
    for (int i = 0; i < COUNT(movers); i++) art_free(&movers[i]);
}

TEST(slopes_cut_into_tiles) {
    rng r = seeded(34);
    art box = art_block(12, 20);
    for (int kind = 0; kind < 2 * MAP_STYLES; kind++) {
        double errors[SAMPLES];
        for (int i = 0; i < WALLS; i++) {
            tile_map map;
            tile_map_make(&map, &r, (map_style)(kind / 2));
            for (int shot = 0; shot < SHOTS; shot++) {
                hit_vec from = wall_point(&map.whole, random_real(&r, -40, 40), 30);
                hit_vec to = wall_point(&map.whole, random_real(&r, -20, 20), -20);
                hit_vec normal = shoot(kind % 2 ? &box : NULL, 0, from, to, map.tiles, map.count);
                errors[i * SHOTS + shot] = degrees_between(normal, map.whole.normal);
            }
            tile_map_free(&map);
        }
        assert_errors_are_small(errors, kind, 3);
    }
    art_free(&box);
}

/* The field only skips work. A clear margin changes its values, and must change no normal, even
 * with a second obstacle whose pixels are just out of reach. */
TEST(a_clear_margin_changes_no_normal) {
    rng r = seeded(32);
    art box = art_block(5, 5);
    for (int round = 0; round < 300; round++) {
        art ground = art_make(&r, ART_BLOB, 90, 90);
        art rock = art_make(&r, ART_BLOB, 20, 20);
        art framed = art_blank(61, 61);
        for (int i = 0; i < 20 * 20; i++)
            framed.solid[(21 + i / 20) * 61 + 21 + i % 20] = rock.solid[i];
        art_finish(&framed, 0);
        const hit_ivec at = {random_int(&r, 0, 70), random_int(&r, -30, 0)};
        const hit_shape plain[] = {hit_shape_at(ground.mask, 0, 0),
                                   hit_shape_at(rock.mask, at.x, at.y)};
        const hit_shape padded[] = {plain[0], hit_shape_at(framed.mask, at.x - 21, at.y - 21)};
        for (int x = 20; x < 70; x++) {
            const art *image = x % 2 ? &box : NULL;
            const hit_vec from = pixel_centre(x, -50), to = pixel_centre(x, 50);
            const hit_vec expected = shoot(image, 0, from, to, plain, 2);
            assert_true(expected.y < 0);
            assert_vec(shoot(image, 0, from, to, padded, 2), expected.x, expected.y);
        }
        art_free(&ground);
        art_free(&rock);
        art_free(&framed);
    }
    art_free(&box);
}

/* Through the very point where two blocks meet, or starting or ending there; for masks, flipped
 * masks and polygons, listed both ways, with the floor facing each way. */
TEST(a_ray_that_lands_on_a_seam_gets_the_floors_normal) {
    art block = art_block(16, 16);
    for (int i = 0; i < 4 * 3 * 2; i++) {
        const hit_transform pose =
            hit_transform_make((hit_vec){0, 0}, (hit_vec){0, 0}, 90 * i, (hit_vec){1, 1});
        const hit_vec up = times(pose.y_axis, -1);
        hit_vec corners[2][4];
        hit_shape floor[2];
        for (int k = 0; k < 2; k++) {
            for (int c = 0; c < 4; c++)
                corners[k][c] =
                    hit_transform_apply(pose, (hit_vec){16 * (k - (c % 3 == 0)), 16 * (c > 1)});
            const hit_vec middle = hit_transform_apply(pose, (hit_vec){16 * k - 8, 8});
            hit_shape *shape = &floor[k ^ i / 12];
            *shape = art_place(&block,
                               centred(&block, middle, 0, (hit_vec){k && i / 4 % 3 ? -1 : 1, 1}));
            if (i / 4 % 3 == 2) hit_shape_from_polygon(shape, corners[k], 4);
        }
        for (int x = -30; x <= 30; x += 5) {
            const hit_vec from = hit_transform_apply(pose, (hit_vec){x, -10}), seam = {0, 0};
            assert_vec(hit_cast_ray(from, times(from, -1), floor, 2).normal, up.x, up.y);
            assert_vec(hit_cast_ray(from, seam, floor, 2).normal, up.x, up.y);
            assert_vec(hit_cast_ray(seam, times(from, -1), floor, 2).normal, up.x, up.y);
        }
    }
    art_free(&block);
}

/* Right up to the corners, whatever the block's size, scale and right angle. */
TEST(level_and_upright_walls_are_exact) {
    rng r = seeded(26);
    art box = art_block(6, 6);
    for (int round = 0; round < 3000; round++) {
        art block = art_block(random_int(&r, 1, 40), random_int(&r, 1, 40));
        hit_vec scale = {random_int(&r, 1, round % 2 ? 1 : 12), random_int(&r, 0, 1) ? 1 : -2};
        hit_shape shape =
            art_place(&block, centred(&block, (hit_vec){0, 0}, 90 * random_int(&r, 0, 3), scale));
        hit_rect b = hit_overlap_measure(&shape, &shape).bounds;
        hit_vec inside = {random_int(&r, b.x, b.x + b.w - 1) + 0.5,
                          random_int(&r, b.y, b.y + b.h - 1) + 0.5};
        hit_vec out = direction(90 * random_int(&r, 0, 3));
        assert_vec(
            shoot(round % 3 ? NULL : &box, 0, minus(inside, times(out, -600)), inside, &shape, 1),
            out.x, out.y);
        art_free(&block);
    }
    art_free(&box);
}

TEST(a_floor_of_tiles_is_level_at_its_seams) {
    rng r = seeded(27);
    art tile = art_block(16, 16);
    art ball = art_make(&r, ART_RING, 40, 40);
    hit_shape floor[8];
    for (int i = 0; i < COUNT(floor); i++)
        floor[i] = art_place(&tile, centred(&tile, (hit_vec){16 * i, 8}, 90 * i, (hit_vec){1, 1}));
    for (int x = 30; x < 80; x++) {
        assert_vec(shoot(NULL, 0, (hit_vec){x, -40}, (hit_vec){x + 5, 10}, floor, COUNT(floor)), 0,
                   -1);
        assert_vec(shoot(&ball, 0, (hit_vec){x, -40}, (hit_vec){x + 5, 10}, floor, COUNT(floor)), 0,
                   -1);
    }
    art_free(&tile);
    art_free(&ball);
}

TEST(a_side_that_meets_a_corner_gives_the_normal) {
    art plank = art_block(80, 6);
    art post = art_block(20, 40);
    hit_shape shape = art_place(&post, translation(0, 0));
    for (int degrees = -60; degrees <= -15; degrees += 5) {
        hit_vec normal = shoot(&plank, degrees, (hit_vec){0, -70}, (hit_vec){0, 20}, &shape, 1);
        assert_near(degrees_between(normal, direction(degrees - 90)), 0, 1e-6);
    }
    art_free(&plank);
    art_free(&post);
}

static hit_vec middle_of(const hit_shape *shape) {
    const hit_rect box = hit_shape_bounds(shape);
    return (hit_vec){box.x + box.w / 2.0, box.y + box.h / 2.0};
}

/* The true normal runs through the two centres. */
TEST(discs_that_meet) {
    enum { WAYS = 120 };
    rng r = seeded(193);
    for (int side = 32; side <= 128; side++) {
        art still = art_disc(side), moving = art_disc(side % 4 ? random_int(&r, 32, 128) : side);
        const hit_shape rock = art_place(&still, centred(&still, (hit_vec){0}, 0, (hit_vec){1, 1}));
        double errors[WAYS];
        for (int i = 0; i < WAYS; i++) {
            const hit_vec out = direction(360.0 * i / (double)WAYS), from = times(out, 140);
            hit_shape ball = art_place(&moving, centred(&moving, from, 0, (hit_vec){1, 1}));
            const hit_move move = hit_sweep(&ball, times(out, -140), &rock, 1);
            assert_vec(hit_slide(&ball, times(out, -140), &rock, 1).normal, move.normal.x,
                       move.normal.y);
            hit_shape_translate(&ball, move.moved);
            errors[i] = degrees_between(move.normal, minus(middle_of(&ball), middle_of(&rock)));
            if (i % (WAYS / 4) == 0) assert_near(errors[i], 0, 2);
        }
        qsort(errors, WAYS, sizeof *errors, by_value);
        assert_near(errors[WAYS / 2], 0, 3);
        art_free(&still);
        art_free(&moving);
    }
}

TEST(buried_normals_point_out) {
    art a = art_block(200, 200);
    hit_shape ground = art_place(&a, translation(0, 0));
    assert_vec(hit_cast_ray((hit_vec){100, 3}, (hit_vec){150, 3}, &ground, 1).normal, 0, -1);
    assert_vec(hit_cast_ray((hit_vec){100, 100}, (hit_vec){150, 100}, &ground, 1).normal, -1, 0);
    assert_vec(hit_cast_ray((hit_vec){100, 100}, (hit_vec){100, 100}, &ground, 1).normal, 0, -1);
    hit_move move = hit_slide(&ground, (hit_vec){0, 0}, &ground, 1);
    assert_true(move.hit);
    assert_near(dot(move.normal, move.normal), 1, 1e-12);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(slopes_at_any_angle), cmocka_unit_test(slopes_cut_into_tiles),
          cmocka_unit_test(a_clear_margin_changes_no_normal),
          cmocka_unit_test(a_ray_that_lands_on_a_seam_gets_the_floors_normal),
          cmocka_unit_test(level_and_upright_walls_are_exact),
          cmocka_unit_test(a_floor_of_tiles_is_level_at_its_seams),
          cmocka_unit_test(a_side_that_meets_a_corner_gives_the_normal),
          cmocka_unit_test(discs_that_meet), cmocka_unit_test(buried_normals_point_out))
