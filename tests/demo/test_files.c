/* Reading and writing image files. Scratch files go in the current folder. */
#include "platform/decode.h"
#include "platform/save.h"
#include "random.h"
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_files.scratch"

static image load(const char *path) {
    image loaded = {0};
    assert_true(load_image(&loaded, path, &(error_text){""}));
    return loaded;
}

/* The mean difference of a channel, over the pixels that the second shows. */
static double difference(const char *path, const char *reference_path) {
    image a = load(path), b = load(reference_path);
    double sum = 0;
    int count = 0;
    for (int i = 0; i < b.width * b.height; i++)
        for (int shift = 0; shift < 32 && alpha_of(b.pixels[i]) > 0; shift += 8, count++)
            sum += abs((int)(a.pixels[i] >> shift & 0xFF) - (int)(b.pixels[i] >> shift & 0xFF));
    image_free(&a);
    image_free(&b);
    return sum / count;
}

TEST(mended_files_have_the_right_colours) {
    assert_near(difference(IMAGE("cmyk_pillow.jpg"), IMAGE("24.bmp")), 0, 4);
    assert_near(difference(IMAGE("cmyk_magick.jpg"), IMAGE("24.bmp")), 0, 4);
    assert_near(difference(IMAGE("32_no_alpha_bits.tga"), IMAGE("rgba_hard.png")), 0, 0);
    assert_near(difference(IMAGE("rgb16_key_magenta.png"), IMAGE("rgba_hard.png")), 0, 0);
    assert_near(difference(IMAGE("grey8_key_none.png"), IMAGE("grey8_key_black.png")), 0, 0);
}

/* At every length, a file is refused, or else it has lost nothing that shows. */
TEST(cut_off_files_are_never_misread) {
    static const char *const names[] = {
        IMAGE("rgba8.png"),       IMAGE("plain.jpg"),  IMAGE("progressive.jpg"),
        IMAGE("transparent.gif"), IMAGE("32.tga"),     IMAGE("32_rle.tga"),
        IMAGE("pal.tga"),         IMAGE("rgba.qoi"),   IMAGE("v5_alpha.bmp"),
        IMAGE("rle8.bmp"),        IMAGE("lossy.webp"), IMAGE("a.ppm")};
    for (int i = 0; i < COUNT(names); i++) {
        size_t size = 0;
        void *bytes = SDL_LoadFile(names[i], &size);
        for (size_t length = 30; length < size; length += length + 40 < size ? 23 : 1) {
            image part = {0};
            error_text why;
            write_bytes(SCRATCH, bytes, length);
            if (load_image(&part, SCRATCH, &why))
                assert_near(difference(SCRATCH, names[i]), 0, 0);
            else if (!strstr(why.text, "cut off"))
                fail_msg("%s at %zu: %s", names[i], length, why.text);
            image_free(&part);
        }
        SDL_free(bytes);
    }
}

TEST(vast_images_are_refused_from_their_headers) {
    static const embedded headers[] = {
        {(const uint8_t *)"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\1\0\0\0\1\10\6", 26},
        {(const uint8_t *)"GIF89a\1\x20\0\x20\0\0\0", 13},
        {(const uint8_t *)"qoif\xff\xff\xff\xff\xff\xff\xff\xff\4\0", 14},
        {(const uint8_t *)"P6 20000 20000 255 abc", 22},
        {(const uint8_t *)"<svg width='30000' height='30000'></svg>", 40},
    };
    for (int i = 0; i < COUNT(headers); i++) {
        error_text why;
        assert_false(load_embedded(&(image){0}, &headers[i], &why));
        assert_non_null(strstr(why.text, "16384"));
    }
    write_block(SCRATCH, MAX_IMAGE_SIDE, 2, OPAQUE);
    image widest = load(SCRATCH);
    assert_int_equal(widest.width, MAX_IMAGE_SIDE);
    image_free(&widest);
}

int main(void) {
    watch_sdl_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mended_files_have_the_right_colours),
        cmocka_unit_test(cut_off_files_are_never_misread),
        cmocka_unit_test(vast_images_are_refused_from_their_headers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
