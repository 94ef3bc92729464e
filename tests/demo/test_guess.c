/* The guesses of a sheet's grid and of a colour key. */
#include "scene/guess.h"
#include "stage.h"
#include "test.h"

#define RED 0xFFCC2200U
#define MAGENTA 0xFFFF00FFU

TEST(a_sheet_is_cut_at_its_gutters) {
    rng r = seeded(48);
    for (int round = 0; round < 300; round++) {
        const hit_ivec count = {random_int(&r, 2, 9), random_int(&r, 1, 5)};
        const hit_ivec size = {random_int(&r, 12, 40), random_int(&r, 12, 40)};
        const int gap = random_int(&r, 0, 3);
        const int margin = random_int(&r, 0, gap);
        const int inset = gap == 0; /* with no gap, the art must leave its own gutter */
        image sheet = plain_image(2 * margin + count.x * (size.x + gap) - gap,
                                  2 * margin + count.y * (size.y + gap) - gap, 0);
        for (int i = 0; i < count.x * count.y; i++)
            paint_rect(&sheet,
                       (hit_rect){margin + i % count.x * (size.x + gap) + inset,
                                  margin + i / count.x * (size.y + gap), size.x - inset,
                                  size.y - inset},
                       RED);

        /* Each frame holds the whole of one block, and nothing of another. */
        const grid g = guess_grid(&sheet);
        assert_int_equal(grid_frames(g), count.x * count.y);
        for (int i = 0; i < grid_frames(g); i++) {
            const hit_rect f = grid_frame(g, i);
            int red = 0;
            for (int k = 0; k < f.w * f.h; k++)
                red += image_row(&sheet, f.y + k / f.w)[f.x + k % f.w] == RED;
            assert_int_equal(red, (size.x - inset) * (size.y - inset));
        }
        image_free(&sheet);
    }
}

/* A figure on a floor and a rope that run through every frame, so that no cut is clear. It sways by
 * a texel, and the last frame may be blank. */
static image animation(rng *r, hit_ivec count, hit_ivec size, colour background) {
    image sheet = plain_image(count.x * size.x, count.y * size.y, background);
    const int frames = count.x * count.y - (count.x > 4 && random_int(r, 0, 1));
    for (int i = 0; i < frames; i++) {
        const int x = i % count.x * size.x, y = i / count.x * size.y;
        paint_rect(&sheet, (hit_rect){x, y + size.y / 2, size.x, 2}, RED);
        paint_rect(&sheet, (hit_rect){x + size.x / 2, y, 1, size.y}, RED);
        paint_rect(
            &sheet,
            (hit_rect){x + size.x / 4 + random_int(r, 0, 1), y + 2, size.x / 2, size.y / 2 - 2},
            RED);
    }
    return sheet;
}

TEST(frames_that_touch_are_found_by_their_likeness) {
    rng r = seeded(51);
    for (int round = 0; round < 200; round++) {
        const hit_ivec count = {random_int(&r, 2, 8), random_int(&r, 1, 3)};
        const hit_ivec size = {random_int(&r, 24, 60), random_int(&r, 24, 60)};
        image sheet = animation(&r, count, size, round % 2 ? MAGENTA : 0);
        const grid g = guess_grid(&sheet);
        assert_vec(g.frame, size.x, size.y);
        assert_true(g.gap == 0 && g.margin.x == 0 && g.margin.y == 0);
        image_free(&sheet);
    }
}

/* Frames 0 and 3 are the same, and so on: that is a closer match, but it is no frame. */
TEST(an_animation_that_plays_twice_is_not_cut_in_two) {
    image sheet = plain_image(6 * 20, 21, 0);
    for (int i = 0; i < 6; i++) paint_rect(&sheet, (hit_rect){i * 20 + 4, 0, 10, 17 + i % 3}, RED);
    paint_rect(&sheet, (hit_rect){0, 0, 6 * 20, 1}, RED);
    assert_vec(guess_grid(&sheet).frame, 20, 21);
    image_free(&sheet);
}

TEST(a_field_of_stars_is_no_sheet) {
    rng r = seeded(52);
    for (int stars = 200; stars < 200000; stars *= 2) {
        image sky = plain_image(720, 720, 0);
        for (int i = 0; i < 720; i++) image_row(&sky, i)[i] = RED; /* so that there is no gutter */
        for (int i = 0; i < stars; i++) sky.pixels[random_int(&r, 0, 720 * 720 - 1)] = RED;
        assert_int_equal(grid_frames(guess_grid(&sky)), 1);
        image_free(&sky);
    }
}

TEST(a_small_thing_in_a_large_picture_is_no_sheet) {
    image picture = plain_image(64, 64, 0);
    paint_rect(&picture, (hit_rect){3, 4, 9, 9}, RED);
    assert_int_equal(grid_frames(guess_grid(&picture)), 1);
    image_free(&picture);
}

TEST(one_round_thing_is_no_sheet_whatever_its_size) {
    static const int sides[] = {1, 2, 7, 16, 24, 32, 48, 60};
    for (int i = 0; i < 8 * 8; i++) {
        const int w = sides[i % 8], h = sides[i / 8];
        image oval = plain_image(w, h, 0);
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++)
                if (hypot((x + 0.5) / w - 0.5, (y + 0.5) / h - 0.5) < 0.5)
                    image_row(&oval, y)[x] = RED;
        assert_int_equal(grid_frames(guess_grid(&oval)), 1);
        image_free(&oval);
    }
}

TEST(an_opaque_strip_is_a_sheet_from_four_squares_up) {
    for (int squares = 1; squares <= 6; squares++) {
        image wide = plain_image(16 * squares, 16, RED), tall = plain_image(16, 16 * squares, RED);
        assert_int_equal(grid_frames(guess_grid(&wide)), squares >= 4 ? squares : 1);
        assert_int_equal(grid_frames(guess_grid(&tall)), squares >= 4 ? squares : 1);
        image_free(&wide);
        image_free(&tall);
    }
    image uneven = plain_image(100, 16, RED);
    assert_int_equal(grid_frames(guess_grid(&uneven)), 1);
    image_free(&uneven);
}

/* Each frame's bar lies at a height of its own, so only the gutters can tell. */
TEST(unlike_frames_are_cut_where_no_art_crosses) {
    image sheet = plain_image(60, 25, 0);
    paint_rect(&sheet, (hit_rect){0, 0, 19, 9}, RED);
    paint_rect(&sheet, (hit_rect){20, 16, 19, 9}, RED);
    paint_rect(&sheet, (hit_rect){40, 9, 20, 7}, RED);
    assert_vec(guess_grid(&sheet).frame, 20, 25);
    image_free(&sheet);
}

TEST(only_art_on_a_plain_background_is_offered_a_key) {
    image art = plain_image(16, 16, MAGENTA);
    assert_int_equal(guess_background(&art), BACKGROUND_NONE); /* a plain tile */
    paint_rect(&art, (hit_rect){4, 3, 8, 13}, RED);
    assert_int_equal(guess_background(&art), BACKGROUND_PLAIN);
    paint_rect(&art, (hit_rect){1, 1, 14, 14}, RED);
    assert_int_equal(guess_background(&art), BACKGROUND_NONE); /* a tile with an outline */
    rng r = seeded(50);
    for (int i = 0; i < 16 * 16; i++) art.pixels[i] = RED + (colour)random_int(&r, 0, 9);
    assert_int_equal(guess_background(&art), BACKGROUND_NONE); /* a textured tile */
    image_free(&art);
}

TEST(a_stray_pixel_makes_no_second_frame) {
    rng r = seeded(54);
    for (int round = 0; round < 200; round++) {
        image picture = plain_image(64, 32, 0);
        paint_rect(&picture, (hit_rect){4, 4, 24, 24}, RED);
        image_row(&picture, random_int(&r, 0, 31))[random_int(&r, 30, 63)] = RED;
        assert_int_equal(grid_frames(guess_grid(&picture)), 1);
        image_free(&picture);
    }
}

RUN_TESTS(cmocka_unit_test(a_sheet_is_cut_at_its_gutters),
          cmocka_unit_test(frames_that_touch_are_found_by_their_likeness),
          cmocka_unit_test(an_animation_that_plays_twice_is_not_cut_in_two),
          cmocka_unit_test(a_field_of_stars_is_no_sheet),
          cmocka_unit_test(a_small_thing_in_a_large_picture_is_no_sheet),
          cmocka_unit_test(one_round_thing_is_no_sheet_whatever_its_size),
          cmocka_unit_test(an_opaque_strip_is_a_sheet_from_four_squares_up),
          cmocka_unit_test(unlike_frames_are_cut_where_no_art_crosses),
          cmocka_unit_test(only_art_on_a_plain_background_is_offered_a_key),
          cmocka_unit_test(a_stray_pixel_makes_no_second_frame))
