#include "art.h"
#include "internal/simd.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

/* The buffer is no longer than it must be, so that a sanitizer sees any read past it. */
TEST(every_layout_on_every_path) {
    static const uint8_t limits[] = {0, 1, 126, 127, 128, 134, 254, 255};
    static const size_t pixel_sizes[] = {1, 1, 2, 3, 4, 4, 4, 8};
    rng r = {8};
    for (int round = 0; round < 400; round++) {
        hit_mask_desc d = {.width = random_int(&r, 1, 140),
                           .height = random_int(&r, 1, 5),
                           .pixel_bytes = RANDOM_ITEM(&r, pixel_sizes),
                           .alpha_above = RANDOM_ITEM(&r, limits)};
        d.alpha_offset = (size_t)random_int(&r, 0, (int)d.pixel_bytes - 1);
        d.row_bytes = (size_t)d.width * d.pixel_bytes + (size_t)random_int(&r, 0, 5);
        d.size = (size_t)(d.height - 1) * d.row_bytes + (size_t)d.width * d.pixel_bytes;
        uint8_t *bytes = malloc(d.size);
        for (size_t i = 0; i < d.size; i++)
            bytes[i] = (uint8_t)(round % 2 ? random_int(&r, 0, 255)
                                           : d.alpha_above + random_int(&r, -1, 1));
        d.pixels = bytes;
        for (int path = 0; hit__simd_back_end(path); path++) {
            art a = {0};
            assert_int_equal(hit__mask_create_on(hit__simd_back_end(path), &a.mask, &d), HIT_OK);
            hit_shape shape = art_place(&a, translation(0, 0));
            for (int i = 0; i < d.width * d.height; i++) {
                size_t at =
                    (size_t)(i / d.width) * d.row_bytes + (size_t)(i % d.width) * d.pixel_bytes;
                assert_int_equal(hit_shape_covers(&shape, i % d.width, i / d.width),
                                 bytes[at + d.alpha_offset] > d.alpha_above);
            }
            art_free(&a);
        }
        free(bytes);
    }
}

TEST(threshold_zero_leaves_empty_texels_clear) {
    const uint8_t alphas[] = {0, 1, 255};
    art a = {0};
    assert_int_equal(
        hit_mask_create(&a.mask,
                        &(hit_mask_desc){.pixels = alphas, .size = 3, .width = 3, .height = 1}),
        HIT_OK);
    hit_shape shape = art_place(&a, translation(0, 0));
    assert_int_equal(hit_overlap_measure(&shape, &shape).area, 2);
    art_free(&a);
}

TEST(bad_descriptions_are_refused) {
    static const uint8_t bytes[64] = {0};
    const struct {
        hit_mask_desc desc;
        hit_status status;
    } cases[] = {
        {{NULL, 64, 4, 4, 0, 0, 0, 0}, HIT_INVALID},
        {{bytes, 64, 0, 4, 0, 0, 0, 0}, HIT_INVALID},
        {{bytes, 64, 4, -1, 0, 0, 0, 0}, HIT_INVALID},
        {{bytes, 63, 4, 4, 4, 0, 3, 0}, HIT_INVALID},
        {{bytes, 64, 4, 4, 4, 0, 4, 0}, HIT_INVALID},
        {{bytes, 64, 4, 4, 4, 15, 0, 0}, HIT_INVALID},
        {{bytes, 64, 4, 3, 1, SIZE_MAX / 2 + 1, 0, 0}, HIT_INVALID},
        {{bytes, 64, 4, 1, SIZE_MAX / 4 + 1, 0, 0, 0}, HIT_INVALID},
        {{bytes, SIZE_MAX, 16385, 1, 0, 0, 0, 0}, HIT_TOO_LARGE},
        {{bytes, SIZE_MAX, 1, INT32_MAX, 0, 0, 0, 0}, HIT_TOO_LARGE},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        hit_mask *mask = (hit_mask *)&mask;
        assert_int_equal(hit_mask_create(&mask, &cases[i].desc), cases[i].status);
        assert_null(mask);
        assert_true(strcmp(hit_status_text(cases[i].status), hit_status_text(HIT_OK)) != 0);
    }
    hit_mask *mask = NULL;
    assert_int_equal(hit_mask_create(&mask, NULL), HIT_INVALID);
    assert_int_equal(hit_mask_create(NULL, &cases[0].desc), HIT_INVALID);
    hit_mask_destroy(NULL);
}

/* Clearance may understate, so look at both sides: never too much, and never much too little. */
TEST(clearance_is_safe_and_useful) {
    rng r = {9};
    for (int round = 0; round < 3000; round++) {
        art a = art_random(&r, 48);
        bool moved = round % 2;
        hit_shape shape = art_place(&a, moved ? translation(-9, -9) : random_pose(&r, &a, 5));
        int x = random_int(&r, -20, 40);
        int y = random_int(&r, -20, 40);
        int clearance = hit__clearance(&shape.private_, x, y);
        int truth = 60;
        for (int j = -truth; j <= truth; j++)
            for (int i = -truth; i <= truth; i++)
                if (hit_shape_covers(&shape, x + i, y + j) != hit_shape_covers(&shape, x, y))
                    truth = min_int(truth, max_int(abs(i), abs(j)));
        assert_true(clearance == 0 || (clearance < 0) == hit_shape_covers(&shape, x, y));
        assert_true(truth == 60 || abs(clearance) <= truth);
        if (moved && rect_holds(hit_shape_bounds(&shape), x, y))
            assert_true(abs(clearance) >= truth - 2 * FIELD_STEP);
        art_free(&a);
    }
}

RUN_TESTS(cmocka_unit_test(every_layout_on_every_path),
          cmocka_unit_test(threshold_zero_leaves_empty_texels_clear),
          cmocka_unit_test(bad_descriptions_are_refused),
          cmocka_unit_test(clearance_is_safe_and_useful))
