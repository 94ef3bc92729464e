/* Loading, dropping, reloading and saving. Scratch files go in the current folder. */
#include "files/decode.h"
#include "files/save.h"
#include "random.h"
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_files.scratch"

static void write_bytes(const void *bytes, size_t size) {
    FILE *file = fopen(SCRATCH, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void write_block(int width, int height, colour paint) {
    image block = {0};
    assert_true(image_resize(&block, width, height));
    for (int i = 0; i < width * height; i++) block.pixels[i] = paint;
    assert_null(save_png(&block, SCRATCH));
    image_free(&block);
}

static image load(const char *path) {
    image loaded = {0};
    assert_true(load_image(&loaded, path, &(remark){""}));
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
            remark why;
            write_bytes(bytes, length);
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
        remark why;
        assert_false(load_embedded(&(image){0}, &headers[i], &why));
        assert_non_null(strstr(why.text, "16384"));
    }
    write_block(MAX_IMAGE_SIDE, 2, OPAQUE);
    image widest = load(SCRATCH);
    assert_int_equal(widest.width, MAX_IMAGE_SIDE);
    image_free(&widest);
}

TEST(a_key_clears_its_colour_and_alpha_still_counts) {
    scene s;
    START(&s, "--tolerance", "255", IMAGE("rgba_soft.png"), IMAGE("8.bmp"), "--key", "ff00ff");
    assert_int_equal(s.sprites[SPRITE_A].footprint.area, 401);
    assert_int_equal(s.sprites[SPRITE_B].footprint.area, 401);
    const sprite *a = &s.sprites[SPRITE_A];
    char stripe[8];
    snprintf(stripe, sizeof stripe, "%06X", (unsigned)(image_row(&a->sheet, 12)[12] & ~OPAQUE));
    scene_free(&s);
    START(&s, "--tolerance", "255", IMAGE("rgba_soft.png"), "--key", stripe);
    assert_in_range(a->footprint.area, 150, 250);
    scene_free(&s);
}

static void drop(scene *s, const char *first, const char *second, hit_vec at) {
    drop_files(s, (const char *[]){first, second}, second ? 2 : 1, at);
}

TEST(drops_replace_one_sprite_or_both_or_neither) {
    scene s;
    START(&s, "--");
    const int64_t before = s.results.overlap.area;
    drop(&s, IMAGE("32.tga"), "no such %s file", (hit_vec){0, 0});
    assert_true(!s.sprites[SPRITE_A].path && s.results.overlap.area == before);
    assert_non_null(strstr(s.notice, "no such %s file: No such file"));

    drop(&s, IMAGE("24.bmp"), NULL, (hit_vec){660, 335});
    assert_true(s.sprites[SPRITE_A].path && !s.sprites[SPRITE_B].path);
    assert_non_null(strstr(s.notice, "--key"));
    drop(&s, IMAGE("32.tga"), IMAGE("dup.gif"), (hit_vec){0, 0});
    assert_string_equal(sprite_name(&s.sprites[SPRITE_B]), "dup.gif");
    scene_free(&s);
}

TEST(large_and_small_art_is_zoomed_to_and_not_rescaled) {
    static const int sides[] = {4, 20, 900, 3000};
    for (int i = 0; i < 2 * COUNT(sides); i++) {
        const int side = sides[i / 2];
        write_block(side, side, 0x64000000);
        scene s;
        START(&s, i % 2 ? SCRATCH : "--");
        if (i % 2 == 0) drop(&s, SCRATCH, NULL, (hit_vec){660, 335});
        box shown = box_to_window(&s.view, box_of(hit_shape_bounds(&s.sprites[SPRITE_A].shape)));
        assert_near(shown.w, side * s.view.zoom, 1e-9);
        assert_true(shown.w >= 48);
        assert_near(box_area(box_intersection(shown, stage_box(&s))), box_area(shown), 1e-6);
        assert_non_null(strstr(s.notice, "tolerance to 155"));
        scene_free(&s);
    }
}

TEST(reloading_keeps_the_pose_and_survives_a_bad_edit) {
    write_block(10, 10, OPAQUE);
    scene s;
    START(&s, SCRATCH, "--pose-a", "50,60,90,2");
    write_block(20, 10, OPAQUE);
    reload_files(&s);
    assert_int_equal(s.sprites[SPRITE_A].footprint.bounds.h, 40);
    write_bytes("", 0);
    reload_files(&s);
    assert_int_equal(s.sprites[SPRITE_A].footprint.area, 800);
    assert_non_null(strstr(s.notice, "empty"));
    scene_free(&s);
}

int main(void) {
    watch_sdl_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mended_files_have_the_right_colours),
        cmocka_unit_test(cut_off_files_are_never_misread),
        cmocka_unit_test(vast_images_are_refused_from_their_headers),
        cmocka_unit_test(a_key_clears_its_colour_and_alpha_still_counts),
        cmocka_unit_test(drops_replace_one_sprite_or_both_or_neither),
        cmocka_unit_test(large_and_small_art_is_zoomed_to_and_not_rescaled),
        cmocka_unit_test(reloading_keeps_the_pose_and_survives_a_bad_edit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
