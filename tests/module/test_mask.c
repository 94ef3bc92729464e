#include "oracle.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

/* The buffer is no longer than it must be, so that a sanitizer sees any read past it. */
TEST(every_layout_on_every_back_end) {
    static const uint8_t limits[] = {0, 1, 126, 127, 128, 134, 254, 255};
    static const size_t pixel_sizes[] = {1, 1, 2, 3, 4, 4, 4, 8};
    rng r = seeded(8);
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
        for (int back_end = 0; back_end < back_end_count(); back_end++) {
            art a = {0};
            assert_int_equal(mask_create_on(back_end, &a.mask, &d), HIT_OK);
            assert_vec(hit_mask_size(a.mask), d.width, d.height);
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

static hit_shape upright(const art *a, int x, int y, bool flipped) {
    return art_place(a, (hit_transform){{1 - 2 * flipped, 0}, {0, 1}, {x + flipped * a->width, y}});
}

/* Kernels read past a mask's edges, into zeros that its arrays share. With too few zeros they would
 * reach the next array, and in a solid mask every bit of that is set. */
TEST(nothing_beyond_a_solid_masks_edges_is_solid) {
    static const int sides[] = {1, 4, 8, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 128, 260};
    rng r = seeded(9);
    for (int round = 0; round < 2000; round++) {
        art images[2];
        for (int i = 0; i < 2; i++) {
            const int width = RANDOM_ITEM(&r, sides);
            images[i] = art_block(width, RANDOM_ITEM(&r, sides));
            art_finish(&images[i], round % back_end_count());
        }
        art *wall = &images[0], *peg = &images[1];
        /* Often they share just one row or column, so that kernels overrun by the most. */
        const int xs[] = {1 - peg->width, wall->width - 1,
                          random_int(&r, 1 - peg->width, wall->width - 1)};
        const int ys[] = {1 - peg->height, wall->height - 1,
                          random_int(&r, 1 - peg->height, wall->height - 1)};
        const int x = RANDOM_ITEM(&r, xs), y = RANDOM_ITEM(&r, ys);
        const hit_shape a = upright(wall, 0, 0, false);
        const hit_shape b = upright(peg, x, y, random_int(&r, 0, 1));
        assert_no_fault(check_overlap(&a, &b), round);

        /* The peg fits the hole that it cuts, though solid wall lies over its padding. */
        assert_int_equal(hit_mask_paint(wall->mask, &b, false), HIT_OK);
        assert_false(hit_overlaps(&a, &b) || hit_overlaps(&b, &a));
        assert_true(hit_separate(&a, &b, 1, 0, NULL) && hit_separate(&b, &a, 1, 0, NULL));
        for (int i = 0; i < 2; i++) art_free(&images[i]);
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
    assert_vec(hit_mask_size(NULL), 0, 0);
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

RUN_TESTS(cmocka_unit_test(every_layout_on_every_back_end),
          cmocka_unit_test(nothing_beyond_a_solid_masks_edges_is_solid),
          cmocka_unit_test(threshold_zero_leaves_empty_texels_clear),
          cmocka_unit_test(bad_descriptions_are_refused))
