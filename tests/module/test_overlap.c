/* Every overlap query, on every back end that this CPU can run, against a plain pixel loop. */
#include "oracle.h"
#include "test.h"
#include "vectors.h"

/* Frees the art, and returns whether the two overlap. */
static bool check_all_back_ends(art *a, hit_transform at, art *b, hit_transform bt, int round) {
    bool hit = false;
    for (int back_end = 0; back_end < back_end_count(); back_end++) {
        art_finish(a, back_end);
        art_finish(b, back_end);
        hit_shape first = art_place(a, at);
        hit_shape second = art_place(b, bt);
        const char *fault = check_overlap(&first, &second);
        if (fault) fail_msg("round %d, %s: %s", round, back_end_name(back_end), fault);
        hit = hit_overlaps(&first, &second);
    }
    art_free(a);
    art_free(b);
    return hit;
}

static hit_transform touching(rng *r, const art *a, const art *b) {
    return translation(random_int(r, -b->width, a->width), random_int(r, -b->height, a->height));
}

TEST(translated_sprites) {
    static const int longest[] = {32, 64, 260};
    rng r = seeded(11);
    int hits = 0;
    for (int round = 0; round < 3000; round++) {
        art a = art_random(&r, RANDOM_ITEM(&r, longest));
        art b = art_random(&r, RANDOM_ITEM(&r, longest));
        hits += check_all_back_ends(&a, translation(0, 0), &b, touching(&r, &a, &b), round);
    }
    assert_true(hits > 750 && hits < 2250);
}

/* Too large to be read outright, so their block maps are ANDed first. */
TEST(large_translated_and_flipped_sprites) {
    static const art_kind kinds[] = {ART_BLOB, ART_STAR, ART_STAR, ART_RING, ART_COMB, ART_SPECKS};
    rng r = seeded(60);
    int hits = 0;
    for (int round = 0; round < 120; round++) {
        art images[2];
        for (int i = 0; i < 2; i++) {
            const art_kind kind = RANDOM_ITEM(&r, kinds);
            const int width = random_int(&r, 257, 330);
            images[i] = art_make(&r, kind, width, random_int(&r, 205, 260));
        }
        hit_transform beside = touching(&r, &images[0], &images[1]);
        if (round % 2)
            beside = (hit_transform){
                {-1, 0}, {0, 1}, {beside.origin.x + images[1].width, beside.origin.y}};
        hits += check_all_back_ends(&images[0], translation(0, 0), &images[1], beside, round);
    }
    assert_true(hits > 30 && hits < 112);
}

/* At whole pixels, at ties, and a hair to either side of the 2^-18 that breaks them. */
TEST(flipped_sprites) {
    static const int longest[] = {32, 64, 130, 300};
    static const double fractions[] = {
        0, 0, 0.5, 0.3, 0.5 - 0x1p-18, 0.5 - 0x1p-17, 0.5 + 0x1p-18, 0.5 + 0x1p-17};
    rng r = seeded(50);
    int hits = 0;
    for (int round = 0; round < 1000; round++) {
        art a = art_random(&r, RANDOM_ITEM(&r, longest));
        art b = art_random(&r, RANDOM_ITEM(&r, longest));
        hit_transform flip = touching(&r, &a, &b);
        flip.x_axis.x = -1;
        flip.origin = plus(flip.origin, (hit_vec){b.width + RANDOM_ITEM(&r, fractions),
                                                  RANDOM_ITEM(&r, fractions)});
        const hit_shape shape = art_place(&b, flip);
        const hit_ivec corner = {(int)floor(flip.origin.x - 0.5 + 0x1p-18),
                                 (int)ceil(flip.origin.y - 0.5 - 0x1p-18)};
        for (int i = 0; i < b.width * b.height; i++)
            if (hit_shape_covers(&shape, corner.x - i % b.width, corner.y + i / b.width) !=
                b.solid[i])
                fail_msg("round %d: texel %d is misplaced", round, i);
        const hit_transform other = {{round % 2 ? -1 : 1, 0}, {0, 1}, {round % 2 * a.width, 0}};
        hits += check_all_back_ends(&a, other, &b, flip, round);
    }
    assert_true(hits > 200 && hits < 800);
}

/* Their oriented boxes have sides that are parallel, or all but so. */
TEST(sprites_at_nearly_the_same_angle) {
    static const double differences[] = {0, 90, 1e-13, -1e-10, 1e-7, 180 + 1e-4, 0.1};
    rng r = seeded(51);
    int hits = 0;
    for (int round = 0; round < 600; round++) {
        art a = art_random(&r, 40), b = art_block(random_int(&r, 1, 40), 7);
        const double degrees = round % 3 ? random_real(&r, 0, 360) : 45 * round;
        const hit_transform at =
            hit_transform_make((hit_vec){0.5, 0.5}, (hit_vec){0, 0}, degrees, (hit_vec){2, 2});
        const hit_vec beside = hit_transform_apply(
            at, (hit_vec){a.width / 2.0, a.height + 3.5 - random_int(&r, 0, 2) / 2.0});
        hits += check_all_back_ends(
            &a, at, &b,
            centred(&b, beside, degrees + RANDOM_ITEM(&r, differences), (hit_vec){2, 2}), round);
    }
    assert_true(hits > 60 && hits < 540);
}

/* Narrow enough to need exact arithmetic, and placed so that pixel centres fall in it. */
TEST(sprites_in_mid_card_flip) {
    static const double widths[] = {6.123233995736766e-17, 1e-9, -1e-6, 1e-4, 0.01};
    rng r = seeded(52);
    int hits = 0;
    for (int round = 0; round < 200; round++) {
        art a = art_random(&r, 90), b = art_block(70, 70);
        const hit_vec scale = {RANDOM_ITEM(&r, widths), 1};
        const hit_transform card = hit_transform_make(
            (hit_vec){0.5, 0.5}, (hit_vec){0, a.height / 2.0}, 45 * random_int(&r, 0, 7), scale);
        hits += check_all_back_ends(&a, card, &b, random_pose(&r, &b, 9), round);
    }
    assert_true(hits > 20);
}

/* Spans are rasterised in slices, which are one row high for the widest shapes. */
TEST(spans_of_the_widest_shapes) {
    rng r = seeded(53);
    art a = art_make(&r, ART_NOISE, 300, 3);
    const hit_shape stretched =
        art_place(&a, (hit_transform){{65536 / 300.0, 0}, {0, 1}, {-99.5, 0}});
    const hit_vec corners[] = {{-100.5, -0.5}, {65435.5, 1.5}, {64.5, 3.5}};
    hit_shape wedge;
    assert_int_equal(hit_shape_from_polygon(&wedge, corners, 3), HIT_OK);
    assert_no_fault(check_overlap(&stretched, &wedge), 0);
    assert_no_fault(check_overlap(&wedge, &wedge), 1);
    art_free(&a);
}

/* Block maps have a page for each 1,024 rows. */
TEST(translated_sprites_of_several_pages) {
    static const int heights[] = {1007, 1008, 1009, 1023, 1024, 1025, 2048, 2100};
    rng r = seeded(12);
    for (int round = 0; round < 60; round++) {
        art a = art_make(&r, (art_kind)random_int(&r, 0, ART_BLOCK), random_int(&r, 60, 200),
                         RANDOM_ITEM(&r, heights));
        art b = art_make(&r, (art_kind)random_int(&r, 0, ART_BLOCK), random_int(&r, 60, 200),
                         RANDOM_ITEM(&r, heights));
        check_all_back_ends(&a, translation(0, 0), &b, touching(&r, &a, &b), round);
    }
}

TEST(sprites_in_any_pose) {
    rng r = seeded(13);
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        int longest = round % 16 ? 66 : 200;
        art a = art_random(&r, longest);
        art b = art_random(&r, longest);
        hits += check_all_back_ends(&a, random_pose(&r, &a, longest / 4.0), &b,
                                    random_pose(&r, &b, longest / 4.0), round);
    }
    assert_true(hits > 500 && hits < 1500);
}

TEST(strong_shrinking_and_magnifying) {
    rng r = seeded(14);
    for (int round = 0; round < 150; round++) {
        art a = art_random(&r, round % 2 ? 600 : 6);
        art b = art_random(&r, 150);
        hit_vec scale = {random_real(&r, 2, 150) / a.width, random_real(&r, 2, 150) / a.height};
        double degrees = round % 3 ? random_real(&r, 0, 360) : 90 * round;
        check_all_back_ends(&a, centred(&a, (hit_vec){0, 0}, degrees, scale), &b,
                            random_pose(&r, &b, 30), round);
    }
}

/* Where 32-bit coordinates could pick the wrong texel: a hair to either side of the 2^-18 texel
 * that the module adds to break ties. */
TEST(samples_at_the_very_edge_of_a_texel) {
    rng r = seeded(15);
    for (int round = 0; round < 400; round++) {
        art a = art_make(&r, ART_NOISE, 24, 24);
        art b = art_block(80, 80);
        double scale = round % 2 ? 3 : 1.5;
        double offset = 0.5 + scale * (0x1p-18 + random_real(&r, -1, 1) * 0x1p-22);
        hit_transform t = hit_transform_make((hit_vec){offset, offset}, (hit_vec){0, 0}, 0,
                                             (hit_vec){scale, scale});
        assert_true(check_all_back_ends(&a, t, &b, translation(0, 0), round));
    }
}

/* The search is narrowed to where the two images' rectangles meet. Here that is barely more than
 * one pixel's centre, on a corner of each, so any rounding inward would lose the hit. */
TEST(sprites_that_share_only_a_corner) {
    rng r = seeded(61);
    art a = art_block(3, 3);
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        const hit_vec corner = {-0x1p-18, -0x1p-18}; /* less what the module adds to break ties */
        hit_shape shapes[2];
        for (int i = 0; i < 2; i++) {
            const double degrees = random_real(&r, 0, 360), scale = random_real(&r, 1, 3);
            shapes[i] = art_place(&a, hit_transform_make((hit_vec){0.5, 0.5}, corner, degrees,
                                                         (hit_vec){scale, scale}));
        }
        assert_no_fault(check_overlap(&shapes[0], &shapes[1]), round);
        hits += hit_shape_covers(&shapes[0], 0, 0) && hit_shape_covers(&shapes[1], 0, 0);
    }
    assert_true(hits > 200);
    art_free(&a);
}

static double round_to_half(double value) { return floor(2 * value) / 2; }

TEST(polygons_against_sprites_and_polygons) {
    rng r = seeded(16);
    for (int round = 0; round < 200; round++) {
        hit_vec corners[12];
        for (int i = 0; i < COUNT(corners); i++)
            corners[i] = (hit_vec){random_real(&r, -70, 70), random_real(&r, -70, 70)};
        for (int i = 0; round % 2 && i < COUNT(corners); i++) /* small, and on pixel centres */
            corners[i] =
                (hit_vec){round_to_half(corners[i].x / 4), round_to_half(corners[i].y / 4)};
        hit_shape first, second;
        assert_int_equal(hit_shape_from_polygon(&first, corners, 3 + (size_t)round % 4), HIT_OK);
        assert_int_equal(hit_shape_from_polygon(&second, corners + 6, 6), HIT_OK);
        assert_no_fault(check_overlap(&first, &second), round);
        art a = art_random(&r, 70);
        for (int back_end = 0; back_end < back_end_count(); back_end++) {
            art_finish(&a, back_end);
            second = art_place(&a, random_pose(&r, &a, 30));
            assert_no_fault(check_overlap(&first, &second), round);
        }
        art_free(&a);
    }
}

static bool stop_at_the_third(int y, int begin, int end, void *calls) {
    assert_true(y == *(int *)calls && begin == 0 && end == 200);
    return ++*(int *)calls < 3;
}

TEST(a_visitor_can_stop_the_walk) {
    art a = art_block(200, 3);
    hit_shape shape = art_place(&a, translation(0, 0));
    int calls = 0;
    assert_false(hit_overlap_spans(&shape, &shape, stop_at_the_third, &calls));
    assert_int_equal(calls, 3);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(flipped_sprites), cmocka_unit_test(sprites_at_nearly_the_same_angle),
          cmocka_unit_test(sprites_in_mid_card_flip), cmocka_unit_test(spans_of_the_widest_shapes),
          cmocka_unit_test(translated_sprites),
          cmocka_unit_test(large_translated_and_flipped_sprites),
          cmocka_unit_test(sprites_that_share_only_a_corner),
          cmocka_unit_test(translated_sprites_of_several_pages),
          cmocka_unit_test(sprites_in_any_pose), cmocka_unit_test(strong_shrinking_and_magnifying),
          cmocka_unit_test(samples_at_the_very_edge_of_a_texel),
          cmocka_unit_test(polygons_against_sprites_and_polygons),
          cmocka_unit_test(a_visitor_can_stop_the_walk))
