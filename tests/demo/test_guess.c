/* The guesses of a sheet's grid and of a colour key. */
#include "scene/guess.h"
#include "test.h"

#define RED 0xFFCC2200U
#define MAGENTA 0xFFFF00FFU

static image blank(int width, int height, colour paint) {
    image made = {0};
    assert_true(image_resize(&made, width, height));
    for (int i = 0; i < width * height; i++) made.pixels[i] = paint;
    return made;
}

static void paint(image *on, hit_rect r, colour with) {
    for (int i = 0; i < r.w * r.h; i++) image_row(on, r.y + i / r.w)[r.x + i % r.w] = with;
}

TEST(a_sheet_is_cut_at_its_gutters) {
    rng r = seeded(48);
    for (int round = 0; round < 300; round++) {
        const hit_ivec count = {random_int(&r, 2, 9), random_int(&r, 1, 5)};
        const hit_ivec size = {random_int(&r, 12, 40), random_int(&r, 12, 40)};
        const int gap = random_int(&r, 0, 3);
        const int margin = random_int(&r, 0, gap);
        const int inset = gap == 0; /* with no gap, the art must leave its own gutter */
        image sheet = blank(2 * margin + count.x * (size.x + gap) - gap,
                            2 * margin + count.y * (size.y + gap) - gap, 0);
        for (int i = 0; i < count.x * count.y; i++)
            paint(&sheet,
                  (hit_rect){margin + i % count.x * (size.x + gap) + inset,
                             margin + i / count.x * (size.y + gap), size.x - inset, size.y - inset},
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

TEST(a_strip_of_squares_is_a_sheet) {
    image strip = blank(96, 16, RED);
    assert_int_equal(grid_frames(guess_grid(&strip)), 6);
    image_free(&strip);
}

TEST(only_art_on_a_plain_background_is_offered_a_key) {
    colour key = 0;
    image art = blank(16, 16, MAGENTA);
    assert_false(guess_colour_key(&art, &key)); /* a plain tile */
    paint(&art, (hit_rect){4, 3, 8, 13}, RED);
    assert_true(guess_colour_key(&art, &key) && key == 0xFF00FF);
    paint(&art, (hit_rect){1, 1, 14, 14}, RED);
    assert_false(guess_colour_key(&art, &key)); /* a tile with an outline */
    rng r = seeded(50);
    for (int i = 0; i < 16 * 16; i++) art.pixels[i] = RED + (colour)random_int(&r, 0, 9);
    assert_false(guess_colour_key(&art, &key)); /* a textured tile */
    image_free(&art);
}

RUN_TESTS(cmocka_unit_test(a_sheet_is_cut_at_its_gutters),
          cmocka_unit_test(a_strip_of_squares_is_a_sheet),
          cmocka_unit_test(only_art_on_a_plain_background_is_offered_a_key))
