/* Makes each allocation fail in turn. The linker sends our calls here. SDL's own are left alone,
 * because some versions of it do not check them. */
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

static long allocations;
static long doomed = -1;

void *__wrap_malloc(size_t size) { return allocations++ == doomed ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
    return allocations++ == doomed ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *block, size_t size) {
    return allocations++ == doomed ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void doom(long which) {
    allocations = 0;
    doomed = which;
}

static bool keep_going(int y, int begin, int end, void *user) {
    (void)y, (void)user;
    return begin < end;
}

TEST(a_mask_is_one_allocation_and_queries_make_none) {
    hit_mask *mask = NULL;
    const hit_mask_desc desc = {.pixels = "x", .size = 1, .width = 1, .height = 1};
    doom(0);
    assert_int_equal(hit_mask_create(&mask, &desc), HIT_NO_MEMORY);
    assert_null(mask);
    doom(-1);
    assert_int_equal(hit_mask_create(&mask, &desc), HIT_OK);
    hit_shape a, b;
    hit_shape_from_mask(&a, mask, (hit_transform){{30, 9}, {-9, 30}, {0, 0}});
    hit_shape_from_polygon(&b, (hit_vec[]){{0, 0}, {50, 9}, {9, 50}}, 3);
    hit_shape floor;
    hit_shape_from_polygon(&floor, (hit_vec[]){{-99, 50}, {199, 50}, {199, 70}, {-99, 70}}, 4);
    assert_false(hit_overlaps(&a, &floor));
    const hit_move slide = hit_slide(&a, (hit_vec){40, 40}, &floor, 1);
    assert_true(slide.hit && slide.moved.x >= 39 && slide.moved.y == 11); /* lands, then slides */
    assert_true(hit_overlaps(&a, &b) && hit_overlap_spans(&a, &b, keep_going, NULL) &&
                hit_cast_ray((hit_vec){-9, 9}, (hit_vec){9, 9}, &a, 1).hit &&
                hit_separate(&a, &b, 1, 99, &(hit_ivec){0, 0}));
    assert_int_equal(allocations, 1);
    hit_mask_destroy(mask);
}

static bool count_pair(size_t a, size_t b, void *pairs) {
    *(int *)pairs += a < b;
    return true;
}

TEST(a_blank_mask_and_an_index_are_one_allocation_each) {
    hit_mask *mask = (hit_mask *)&mask;
    hit_index *index = (hit_index *)&index;
    hit_shape shapes[20];
    doom(0);
    assert_int_equal(hit_mask_create_blank(&mask, 90, 90), HIT_NO_MEMORY);
    assert_null(mask);
    doom(1);
    assert_int_equal(hit_mask_create_blank(&mask, 90, 90), HIT_OK);
    for (int i = 0; i < 20; i++) shapes[i] = hit_shape_at(mask, 40 * i, 0);
    assert_int_equal(hit_index_create(&index, shapes, 20), HIT_NO_MEMORY);
    assert_null(index);

    doom(-1);
    assert_int_equal(hit_index_create(&index, shapes, 20), HIT_OK);
    const hit_vec corners[] = {{0, 50}, {50, 50}, {50, 90}, {0, 90}};
    hit_shape brush;
    hit_shape_from_polygon(&brush, corners, 4);
    assert_int_equal(hit_mask_paint(mask, &brush, true), HIT_OK);
    int pairs = 0;
    assert_true(hit_index_pairs(index, index, count_pair, &pairs));
    assert_int_equal(pairs, 19);
    assert_int_equal(hit_index_query(index, (hit_rect){85, 0, 1, 1}, NULL, 0), 3);
    assert_int_equal(hit_shape_translate(&brush, (hit_ivec){0, -60}), HIT_OK);
    assert_true(hit_walk(&brush, (hit_vec){5, 30}, 2, shapes, 20).on_floor);
    assert_int_equal(allocations, 1);
    hit_index_destroy(index);
    hit_mask_destroy(mask);
}

TEST(starting_fails_cleanly) {
    long failures = 0;
    for (long which = 0; which == 0 || allocations >= which; which++) {
        app d;
        doom(which);
        exit_status status = START(&d, IMAGE("grey8_key_mid.png"), IMAGE("32.tga"));
        doomed = -1;
        assert_true(status == STATUS_DONE ? d.scene.sprites[SPRITE_B].footprint.area == 334
                                          : status == STATUS_FAILED && d.notice[0]);
        failures += status != STATUS_DONE;
        finish(&d);
    }
    assert_int_equal(failures, 6); /* an image, a path and a mask each */
}

TEST(a_running_scene_stays_whole) {
    long used = 0;
    for (long which = 0; which <= used; which++) {
        app d;
        START(&d, IMAGE("rgba_soft.png"), IMAGE("32.tga"), "--frame-b", "0,0,18,29", "--outline",
              "1");
        doom(which);
        tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
        type(&d, "d");
        for (d.selected = 0; d.selected < SPRITES; d.selected++) set_colour_key(&d, 0x123456);
        d.selected = SPRITE_B;
        settle(&d);
        for (int i = 0; i < SPRITES; i++) reload_sprite(&d, i);
        drop_files(&d, (const char *[]){IMAGE("24.bmp"), IMAGE("24.tga")}, 2, (hit_vec){0, 0});
        settle(&d);
        free(reproducing_command(&d));
        free(reproducing_program(&d, &(line){""}));
        used = allocations;
        doom(-1);
        assert_int_equal(d.scene.sprites[SPRITE_A].footprint.area == 1073,
                         d.scene.sprites[SPRITE_B].footprint.area == 1073);
        for (int i = 0; i < SPRITES; i++)
            assert_int_equal(d.scene.sprites[i].alpha_above, d.scene.alpha_above);
        image frame = render(&d, 0.25);
        image_free(&frame);
        finish(&d);
    }
    assert_true(used >= 20);
}

TEST(a_frame_with_no_memory_is_refused) {
    app d;
    START(&d, "--seed", "7");
    image frame = render(&d, 1);
    doom(0);
    assert_false(draw_app((canvas){.target = &frame}, &d, false));
    doom(-1);
    image_free(&frame);
    finish(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_is_one_allocation_and_queries_make_none),
        cmocka_unit_test(a_blank_mask_and_an_index_are_one_allocation_each),
        cmocka_unit_test(starting_fails_cleanly), cmocka_unit_test(a_running_scene_stays_whole),
        cmocka_unit_test(a_frame_with_no_memory_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
