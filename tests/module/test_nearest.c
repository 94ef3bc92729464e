/* The distance of a miss and the normal of an overlap, against plain loops. */
#include "nearest_oracle.h"
#include "terrain.h"
#include "test.h"

#include <limits.h>

enum { EDGE_OF_WORLD = 1 << 29 };

static hit_ivec random_offset(rng *r, int spread) {
    const int x = random_int(r, -spread, spread);
    return (hit_ivec){x, random_int(r, -spread, spread)};
}

TEST(any_two_shapes_match_the_double_loop) {
    static const int spreads[] = {0, 30, 60, 200, 5000, EDGE_OF_WORLD - 1000};
    rng r = seeded(80);
    for (int round = 0; round < 1000; round++) {
        art images[2];
        hit_vec corners[2][4];
        hit_shape shapes[2];
        for (int i = 0; i < 2; i++) {
            images[i] = art_random(&r, 20);
            art_finish(&images[i], round % back_end_count());
            shapes[i] = art_place(&images[i], random_pose(&r, &images[i], 10));
            for (int k = 0; k < 4; k++) corners[i][k] = times(to_vec(random_offset(&r, 90)), 0.5);
            if (random_int(&r, 0, 5) == 0) hit_shape_from_polygon(&shapes[i], corners[i], 4);
            hit_shape_translate(&shapes[i], random_offset(&r, spreads[round % COUNT(spreads)]));
        }
        assert_no_fault(check_nearest(&shapes[0], &shapes[1]), round);
        assert_no_fault(check_overlap_normal(&shapes[0], &shapes[1]), round);
        for (int i = 0; i < 2; i++) art_free(&images[i]);
    }
}

/* Dots on a square lattice, of which one in `rarity` is there. */
static art lattice(rng *r, int width, int height, int pitch, int rarity) {
    art a = art_blank(width, height);
    for (int v = 0; v < height; v += pitch)
        for (int u = 0; u < width; u += pitch)
            a.solid[v * width + u] = !random_int(r, 0, rarity - 1);
    art_finish(&a, 0);
    return a;
}

TEST(ties_among_large_sparse_shapes_go_to_the_first_in_reading_order) {
    rng r = seeded(81);
    for (int round = 0; round < 300; round++) {
        const int pitch = 2 * random_int(&r, 3, 20), width = random_int(&r, 1, 300);
        art one = lattice(&r, width, random_int(&r, 1, 300), pitch, 1 + round % 7);
        art other = lattice(&r, 200, 150, pitch, 1 + round % 3);
        const hit_ivec halves = random_offset(&r, 400 / pitch);
        const hit_shape a = hit_shape_at(one.mask, halves.x * pitch / 2, halves.y * pitch / 2);
        hit_transform pose = translation(0, 0);
        if (round % 4 == 0) pose = centred(&other, (hit_vec){0, 0}, round * 7.5, (hit_vec){1, 1});
        const hit_shape b = art_place(&other, pose);
        assert_no_fault(check_nearest(&a, &b), round);
        assert_no_fault(check_nearest(&b, &a), round);
        art_free(&one);
        art_free(&other);
    }
}

/* A line of pixels from the top left corner, or its mirror image. At 45 degrees, two that face each
 * other have many pairs that tie. */
static art slope(int width, int height, bool mirrored) {
    art a = art_blank(width, height);
    for (int u = 0; u < width; u++)
        a.solid[u * height / width * width + (mirrored ? width - 1 - u : u)] = 1;
    art_finish(&a, 0);
    return a;
}

TEST(slopes_and_dots_that_face_each_other_from_far_off_match_the_double_loop) {
    rng r = seeded(84);
    for (int round = 0; round < 400; round++) {
        const int width = random_int(&r, 65, 400);
        const int height = round % 2 ? width : random_int(&r, 1, 400);
        const bool mirrored = random_int(&r, 0, 1);
        art one = slope(width, height, mirrored);
        art other = round % 3 ? slope(width, height, mirrored) : lattice(&r, 300, 200, 9, 2);
        const int far = random_int(&r, 10, 20 << random_int(&r, 0, 16));
        const hit_ivec aside = random_offset(&r, round % 4 < 2 ? 1 : 300);
        const hit_shape a = hit_shape_at(one.mask, aside.x, aside.y);
        const hit_shape b = hit_shape_at(other.mask, (mirrored ? far : -far) * height, far * width);
        assert_no_fault(check_nearest(&a, &b), round);
        assert_no_fault(check_nearest(&b, &a), round);
        art_free(&one);
        art_free(&other);
    }
}

TEST(a_bullet_finds_the_nearest_of_scattered_art) {
    rng r = seeded(82);
    art bullet = art_disc(4);
    for (int round = 0; round < 60; round++) {
        art field = art_scattered(&r, 400);
        const hit_transform pose =
            centred(&field, (hit_vec){0, 0}, round % 3 * 50, (hit_vec){1, 1});
        const hit_ivec at = random_offset(&r, 250);
        const hit_shape a = hit_shape_at(bullet.mask, at.x, at.y), b = art_place(&field, pose);
        assert_no_fault(round % 2 ? check_nearest(&a, &b) : check_nearest(&b, &a), round);
        art_free(&field);
    }
    art_free(&bullet);
}

/* A beam thinner than a pixel covers the few pixel centres that it happens to cross, or none. */
TEST(beams_with_long_gaps_match_the_double_loop) {
    rng r = seeded(85);
    art beam = art_block(900, 8);
    for (int round = 0; round < 60; round++) {
        art other = lattice(&r, 300, 200, 5, 2);
        const hit_vec at = {random_real(&r, -400, 400), round * 9 - 300};
        const double degrees = 45 * (round % 4) + (round % 3) * random_real(&r, -0.1, 0.1);
        const hit_shape a = hit_shape_at(other.mask, 0, 0);
        const hit_shape b = art_place(&beam, centred(&beam, at, degrees, (hit_vec){1, 0.03}));
        assert_no_fault(round % 5 < 2 ? check_nearest(&a, &b) : check_nearest(&b, &a), round);
        art_free(&other);
    }
    art_free(&beam);
}

TEST(any_reach_is_allowed_across_the_whole_world) {
    art block = art_block(8, 8);
    const hit_shape a = hit_shape_at(block.mask, -EDGE_OF_WORLD, -EDGE_OF_WORLD), empty = {0};
    const hit_shape b = hit_shape_at(block.mask, EDGE_OF_WORLD - 8, EDGE_OF_WORLD - 8);
    const hit_gap gap = hit_nearest(&a, &b, INT_MAX);
    assert_vec(gap.a, 7 - EDGE_OF_WORLD, 7 - EDGE_OF_WORLD);
    assert_vec(gap.b, EDGE_OF_WORLD - 8, EDGE_OF_WORLD - 8);
    assert_near(gap.distance, (2 * (double)EDGE_OF_WORLD - 15) * sqrt(2), 1e-6);
    assert_no_fault(check_nearest(&b, &a), 0);
    assert_false(hit_nearest(&a, &a, INT_MIN).found);
    assert_false(hit_nearest(&a, &empty, INT_MAX).found || hit_nearest(&empty, &a, INT_MAX).found);
    assert_vec(hit_overlap_normal(&b, &b), 0, 0);
    assert_vec(hit_overlap_normal(&a, &empty), 0, 0);
    art_free(&block);
}

TEST(a_normal_points_out_and_is_zero_when_apart_or_buried) {
    art floor = art_block(40, 20), box = art_block(6, 6);
    const hit_shape ground = hit_shape_at(floor.mask, 0, 0), sunk = hit_shape_at(box.mask, 9, -4);
    const hit_shape resting = hit_shape_at(box.mask, 9, -6), buried = hit_shape_at(box.mask, 9, 5);
    assert_vec(hit_overlap_normal(&sunk, &ground), 0, -1);
    assert_vec(hit_overlap_normal(&resting, &ground), 0, 0);
    assert_vec(hit_overlap_normal(&buried, &ground), 0, 0);
    assert_near(hit_nearest(&resting, &ground, 1).distance, 1, 0);
    art_free(&floor);
    art_free(&box);
}

TEST(mirroring_the_scene_mirrors_the_normal) {
    rng r = seeded(83);
    const hit_transform mirror = {{-1, 0}, {0, 1}, {0, 0}};
    for (int round = 0; round < 300; round++) {
        art one = art_random(&r, 70), other = art_random(&r, 70);
        const hit_ivec at = random_offset(&r, 12);
        const hit_shape a = hit_shape_at(one.mask, at.x, at.y), b = hit_shape_at(other.mask, 0, 0);
        const hit_shape mirrored[] = {
            art_place(&one, hit_transform_combine(mirror, translation(at.x, at.y))),
            art_place(&other, mirror)};
        const hit_vec normal = hit_overlap_normal(&a, &b);
        assert_vec(hit_overlap_normal(&mirrored[0], &mirrored[1]), -normal.x, normal.y);
        art_free(&one);
        art_free(&other);
    }
}

TEST(most_normals_between_discs_are_within_two_degrees) {
    art disc = art_disc(48);
    const hit_shape b = hit_shape_at(disc.mask, 0, 0);
    int close = 0;
    for (int degrees = 0; degrees < 360; degrees++) {
        const hit_vec out = times(direction(degrees), 42 + degrees % 4);
        const hit_ivec at = {(int)out.x, (int)out.y};
        const hit_shape a = hit_shape_at(disc.mask, at.x, at.y);
        close += degrees_between(hit_overlap_normal(&a, &b), unit(to_vec(at))) < 2;
    }
    assert_in_range(close, 181, 360);
    art_free(&disc);
}

RUN_TESTS(cmocka_unit_test(any_two_shapes_match_the_double_loop),
          cmocka_unit_test(ties_among_large_sparse_shapes_go_to_the_first_in_reading_order),
          cmocka_unit_test(slopes_and_dots_that_face_each_other_from_far_off_match_the_double_loop),
          cmocka_unit_test(a_bullet_finds_the_nearest_of_scattered_art),
          cmocka_unit_test(beams_with_long_gaps_match_the_double_loop),
          cmocka_unit_test(any_reach_is_allowed_across_the_whole_world),
          cmocka_unit_test(a_normal_points_out_and_is_zero_when_apart_or_buried),
          cmocka_unit_test(mirroring_the_scene_mirrors_the_normal),
          cmocka_unit_test(most_normals_between_discs_are_within_two_degrees))
