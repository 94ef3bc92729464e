/* Saving under the first free name, as the P key does. screenshots.sh tests --screenshot. */
#include "stage.h"
#include "test.h"

#include <string.h>

static colour colour_in(const char *path) {
    image loaded = {0};
    assert_true(load_image(&loaded, path, &(line){""}));
    const colour first = loaded.pixels[0];
    image_free(&loaded);
    return first;
}

TEST(no_picture_is_saved_over_another) {
    colour paints[] = {0xFF102030, 0xFF405060, 0xFF708090};
    char names[3][64];
    for (int i = 0; i < 3; i++)
        assert_null(save_new_png(&(image){1, 1, .pixels = &paints[i]}, names[i], sizeof names[i]));
    for (int i = 0; i < 3; i++) assert_int_equal(colour_in(names[i]), paints[i]);

    char reused[64];
    assert_int_equal(remove(names[1]), 0);
    assert_null(save_new_png(&(image){1, 1, .pixels = &paints[0]}, reused, sizeof reused));
    assert_string_equal(reused, names[1]);
    for (int i = 0; i < 3; i++) assert_int_equal(remove(names[i]), 0);
}

RUN_TESTS(cmocka_unit_test(no_picture_is_saved_over_another))
