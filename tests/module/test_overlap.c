/* Every overlap query, on every back end that this CPU can run, against a plain pixel loop. */
#include "oracle.h"
#include "test.h"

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

TEST(polygons_against_sprites_and_polygons) {
    rng r = seeded(16);
    for (int round = 0; round < 200; round++) {
        hit_vec corners[12];
        for (int i = 0; i < COUNT(corners); i++)
            corners[i] = (hit_vec){random_real(&r, -70, 70), random_real(&r, -70, 70)};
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

RUN_TESTS(cmocka_unit_test(translated_sprites),
          cmocka_unit_test(translated_sprites_of_several_pages),
          cmocka_unit_test(sprites_in_any_pose), cmocka_unit_test(strong_shrinking_and_magnifying),
          cmocka_unit_test(samples_at_the_very_edge_of_a_texel),
          cmocka_unit_test(polygons_against_sprites_and_polygons),
          cmocka_unit_test(a_visitor_can_stop_the_walk))
