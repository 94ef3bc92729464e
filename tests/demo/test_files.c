/* Reading image files. Scratch files go in the current folder. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_files.scratch"

static image load(const char *path) {
    image loaded = {0};
    assert_true(load_image(&loaded, path, &(line){""}));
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
    assert_near(difference(IMAGE("grey8_key_none.png"), IMAGE("grey8_key_black.png")), 0, 0);
}

static bool same_pixels(image a, image b) {
    return a.width == b.width && a.height == b.height &&
           memcmp(a.pixels, b.pixels, sizeof(colour) * (size_t)(a.width * a.height)) == 0;
}

/* Tries each length near either end of the file, and a sample of those between. */
static void assert_cuts_are_refused_or_whole(const char *path, image whole, rng *r) {
    enum { LONGEST_SIGNATURE = 18, NEAR = 64 };
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(path, &size);
    for (int length = 1; length < (int)size;
         length += length < NEAR || length + 2 * NEAR > (int)size ? 1 : random_int(r, 1, NEAR)) {
        image part = {0};
        line why;
        if (load_embedded(&part, &(embedded){bytes, length}, &why)
                ? !same_pixels(part, whole)
                : length >= LONGEST_SIGNATURE && !strstr(why.text, "cut off"))
            fail_msg("seed %llu: %s at %d: '%s'", test_seed(), path, length, why.text);
        image_free(&part);
    }
    SDL_free(bytes);
}

TEST(a_cut_off_file_is_refused_or_has_lost_no_pixel) {
    rng r = seeded(3301);
    char *table = SDL_LoadFile(IMAGE("expected.tsv"), NULL);
    int accepted = 0;
    for (const char *row = strchr(table, '\n') + 1; *row; row = strchr(row, '\n') + 1) {
        const line path = formatted("%s/%.*s", TEST_IMAGES, (int)strcspn(row, "\t"), row);
        image whole = {0};
        if (!load_image(&whole, path.text, &(line){""})) continue;
        assert_cuts_are_refused_or_whole(path.text, whole, &r);
        image_free(&whole);
        accepted++;
    }
    SDL_free(table);
    assert_true(accepted >= 80); /* even with no decoder for TIFF, WebP or QOI */
}

/* Cutting these leaves the directory whole. They end in pixels, but the last in its palette. */
TEST(a_tiff_has_the_same_pixels_in_any_layout) {
    static const char *const names[] = {IMAGE("strips_big_endian.tif"), IMAGE("tiles.tif"),
                                        IMAGE("planes.tif")};
    if (!(IMG_Init(IMG_INIT_TIF) & IMG_INIT_TIF)) skip(); /* it is optional */
    for (int i = 0; i < COUNT(names); i++)
        assert_near(difference(names[i], IMAGE("rgba.tif")), 0, 0);
    assert_near(difference(IMAGE("tags_last.tif"), IMAGE("24.bmp")), 0, 0);
}

TEST(bytes_after_the_image_are_ignored) {
    static const char *const names[] = {IMAGE("rgba8.png"),  IMAGE("plain.jpg"),
                                        IMAGE("32_rle.tga"), IMAGE("rgba.qoi"),
                                        IMAGE("rle8.bmp"),   IMAGE("transparent.gif")};
    static const size_t paddings[] = {1, 9, 20000};
    for (int i = 0; i < COUNT(names) * COUNT(paddings); i++) {
        const char *name = names[i / COUNT(paddings)];
        const size_t padding = paddings[i % COUNT(paddings)];
        size_t size = 0;
        char *bytes = SDL_LoadFile(name, &size);
        bytes = SDL_realloc(bytes, size + padding);
        memset(bytes + size, i % 2 ? 0 : '\n', padding);
        write_bytes(SCRATCH, bytes, size + padding);
        assert_near(difference(SCRATCH, name), 0, 0);
        SDL_free(bytes);
    }
}

static void assert_refused(const char *path, const char *cause) {
    line why;
    if (load_image(&(image){0}, path, &why) || !strstr(why.text, cause))
        fail_msg("%s should be refused for '%s': '%s'", path, cause, why.text);
}

TEST(misread_kinds_are_refused_with_the_cause) {
    enum { AS_IT_IS = 0, TGA_FIRST_INDEX = 3, TGA_PALETTE_BITS = 7, BMP_COMPRESSION = 30 };
    static const struct {
        const char *name;
        int changed_byte;
        char value;
        const char *cause;
    } cases[] = {
        {IMAGE("pal32_soft.tga"), AS_IT_IS, 0, "alpha in a TGA's palette"},
        {IMAGE("pal32_soft.tga"), TGA_PALETTE_BITS, 16, "alpha of a 16-bit TGA"},
        {IMAGE("pal32_offset.tga"), AS_IT_IS, 0, "does not start at index 0"},
        {IMAGE("pal.tga"), TGA_FIRST_INDEX, 1, "does not start at index 0"},
        {IMAGE("16_1555.tga"), AS_IT_IS, 0, "alpha of a 16-bit TGA"},
        {IMAGE("alpha_bitfields.bmp"), AS_IT_IS, 0, "BI_ALPHABITFIELDS"},
        {IMAGE("v5_alpha.bmp"), BMP_COMPRESSION, 6, "BI_ALPHABITFIELDS"},
        {IMAGE("bmp_multi.ico"), AS_IT_IS, 0, "icons"},
        {IMAGE("animated.webp"), AS_IT_IS, 0, "animated WebP"},
        {IMAGE("cmyk_alpha.tif"), AS_IT_IS, 0, "alpha of this kind of TIFF"},
        {IMAGE("sideways.tif"), AS_IT_IS, 0, "on its side"},
        {IMAGE("cut_in_strips.tif"), AS_IT_IS, 0, "TIFF file is cut off"},
        {IMAGE("plain.svg"), AS_IT_IS, 0, "SVG has no pixels"},
        {IMAGE("long_comment.svg"), AS_IT_IS, 0, "SVG has no pixels"},
        {IMAGE("hex_alpha.svg"), AS_IT_IS, 0, "SVG has no pixels"},
        {IMAGE("a.pcx"), AS_IT_IS, 0, "unsupported format"},
        {IMAGE("16.ppm"), AS_IT_IS, 0, "unsupported kind"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        size_t size = 0;
        char *bytes = SDL_LoadFile(cases[i].name, &size);
        if (cases[i].changed_byte != AS_IT_IS) bytes[cases[i].changed_byte] = cases[i].value;
        write_bytes(SCRATCH, bytes, size);
        SDL_free(bytes);
        assert_refused(SCRATCH, cases[i].cause);
    }
}

/* Writes a copy of plain.jpg that has this EXIF orientation. */
static void write_oriented(char orientation) {
    enum { VALUE_AT = 31, SEGMENT_END = 38 };
    char bytes[4096] = "\xFF\xD8\xFF\xE1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1";
    bytes[VALUE_AT] = orientation;
    size_t size = 0;
    char *plain = SDL_LoadFile(IMAGE("plain.jpg"), &size);
    memcpy(bytes + SEGMENT_END, plain + 2, size - 2);
    write_bytes(SCRATCH, bytes, SEGMENT_END + size - 2);
    SDL_free(plain);
}

/* How far a texel is from the top, bottom, left or right side. */
static int distance_from(char side, const image *in, int x, int y) {
    if (side == 'T' || side == 'B') return side == 'T' ? y : in->height - 1 - y;
    return side == 'L' ? x : in->width - 1 - x;
}

TEST(a_photo_is_turned_upright) {
    /* As EXIF defines them: the sides on which the first stored row and column are seen. */
    static const char *const sides[] = {"TL", "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB", "TL"};
    image stored = load(IMAGE("plain.jpg"));
    for (int i = 0; i < COUNT(sides); i++) {
        write_oriented((char)i);
        image seen = load(SCRATCH);
        assert_int_equal(seen.width, strchr("TB", sides[i][0]) ? stored.width : stored.height);
        for (int y = 0; y < seen.height; y++)
            for (int x = 0; x < seen.width; x++)
                assert_int_equal(
                    image_row(&seen, y)[x],
                    image_row(&stored, distance_from(sides[i][0], &seen, x,
                                                     y))[distance_from(sides[i][1], &seen, x, y)]);
        image_free(&seen);
    }
    image_free(&stored);
}

TEST(a_small_gif_frame_has_its_place_on_the_canvas) {
    app d;
    START(&d, IMAGE("small_first_frame.gif"), IMAGE("transparent.gif"), "--pivot-a", "0,0",
          "--pivot-b", "0,0", "--pose-a", "0,0", "--pose-b", "20,15");
    assert_int_equal(d.scene.results.overlap.area, 401);
    finish(&d);
}

TEST(vast_images_are_refused_from_their_headers) {
    static const embedded headers[] = {
        {(const uint8_t *)"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\1\0\0\0\1\10\6", 26},
        {(const uint8_t *)"GIF89a\1\x20\0\x20\0\0\0", 13},
        {(const uint8_t *)"qoif\xff\xff\xff\xff\xff\xff\xff\xff\4\0", 14},
        {(const uint8_t *)"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\xff\xbf\xff\xff", 26},
        {(const uint8_t *)"P6 20000 20000 255 abc", 22},
    };
    for (int i = 0; i < COUNT(headers); i++) {
        line why;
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
        cmocka_unit_test(a_cut_off_file_is_refused_or_has_lost_no_pixel),
        cmocka_unit_test(a_tiff_has_the_same_pixels_in_any_layout),
        cmocka_unit_test(bytes_after_the_image_are_ignored),
        cmocka_unit_test(misread_kinds_are_refused_with_the_cause),
        cmocka_unit_test(a_photo_is_turned_upright),
        cmocka_unit_test(a_small_gif_frame_has_its_place_on_the_canvas),
        cmocka_unit_test(vast_images_are_refused_from_their_headers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
