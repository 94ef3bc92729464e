/* Getting art into the scene: at the start, by a drop, and by a reload. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

#define SCRATCH "test_loading.scratch"

TEST(a_key_clears_its_colour_and_alpha_still_counts) {
    app d;
    START(&d, "--tolerance", "255", IMAGE("rgba_soft.png"), IMAGE("8.bmp"), "--key", "ff00ff");
    assert_int_equal(d.scene.sprites[SPRITE_A].footprint.area, 401);
    assert_int_equal(d.scene.sprites[SPRITE_B].footprint.area, 401);
    const sprite *a = &d.scene.sprites[SPRITE_A];
    char stripe[8];
    snprintf(stripe, sizeof stripe, "%06X", (unsigned)(image_row(&a->sheet, 12)[12] & ~OPAQUE));
    finish(&d);
    START(&d, "--tolerance", "255", IMAGE("rgba_soft.png"), "--key", stripe);
    assert_in_range(a->footprint.area, 150, 250);
    finish(&d);
}

static void drop(app *d, const char *first, const char *second, hit_vec at) {
    drop_files(d, (const char *[]){first, second}, second ? 2 : 1, at);
    settle(d);
}

TEST(drops_replace_one_sprite_or_both_or_neither) {
    app d;
    START(&d, "--");
    const int64_t before = d.scene.results.overlap.area;
    drop(&d, IMAGE("32.tga"), "no such %s file", (hit_vec){0, 0});
    assert_true(!d.scene.sprites[SPRITE_A].path && d.scene.results.overlap.area == before);
    assert_non_null(strstr(d.notice, "no such %s file: No such file"));

    drop(&d, IMAGE("24.bmp"), NULL, (hit_vec){660, 335});
    assert_true(d.scene.sprites[SPRITE_A].path && !d.scene.sprites[SPRITE_B].path);
    assert_true(d.scene.sprites[SPRITE_A].offered_key != NO_COLOUR_KEY);
    drop(&d, IMAGE("32.tga"), IMAGE("dup.gif"), (hit_vec){0, 0});
    assert_string_equal(d.scene.sprites[SPRITE_B].name, "dup.gif");
    finish(&d);
}

TEST(large_and_small_art_is_zoomed_to_and_not_rescaled) {
    static const int sides[] = {4, 20, 900, 3000};
    for (int i = 0; i < 2 * COUNT(sides); i++) {
        const int side = sides[i / 2];
        write_block(SCRATCH, side, side, 0x64000000);
        app d;
        START(&d, i % 2 ? SCRATCH : "--");
        if (i % 2 == 0) drop(&d, SCRATCH, NULL, (hit_vec){660, 335});
        box shown = box_to_window(&d.camera.view,
                                  box_of(hit_shape_bounds(&d.scene.sprites[SPRITE_A].shape)));
        assert_near(shown.w, side * d.camera.view.zoom, 1e-9);
        assert_true(shown.w >= 48);
        assert_near(box_area(box_intersection(shown, stage_box(&d))), box_area(shown), 1e-6);
        assert_non_null(strstr(d.notice, "threshold to 99"));
        finish(&d);
    }
}

TEST(reloading_keeps_the_pose_and_survives_a_bad_edit) {
    write_block(SCRATCH, 10, 10, OPAQUE);
    app d;
    START(&d, SCRATCH, "--pose-a", "50,60,90,2");
    write_block(SCRATCH, 20, 10, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    settle(&d);
    assert_int_equal(d.scene.sprites[SPRITE_A].footprint.bounds.h, 40);
    write_bytes(SCRATCH, "", 0);
    reload_sprite(&d, SPRITE_A);
    settle(&d);
    assert_int_equal(d.scene.sprites[SPRITE_A].footprint.area, 800);
    assert_non_null(strstr(d.notice, "empty"));
    finish(&d);
}

TEST(a_reload_keeps_the_frame_and_the_view) {
    write_block(SCRATCH, 40, 20, OPAQUE);
    app d;
    START(&d, SCRATCH, "--frame-a", "10,10,10,10", "--view", "5,6,7");
    const view before = d.camera.view;
    write_block(SCRATCH, 60, 20, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    assert_vec(d.scene.sprites[SPRITE_A].set.frame, 10, 10);
    assert_int_equal(sprite_frame_index(&d.scene.sprites[SPRITE_A]), 7);
    assert_vec(d.camera.view.origin, before.origin.x, before.origin.y);
    write_block(SCRATCH, 60, 10, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    assert_vec(d.scene.sprites[SPRITE_A].set.frame, 0, 0);
    assert_non_null(strstr(d.notice, "outside the image"));
    finish(&d);
}

TEST(a_change_is_reported_once_when_the_file_has_settled) {
    watch w = {0};
    write_bytes(SCRATCH, "a", 1);
    const uint64_t loaded = stamp_of_file(SCRATCH);
    for (int i = 0; i < 3; i++) assert_false(file_has_changed(&w, SCRATCH, loaded));
    assert_int_equal(remove(SCRATCH), 0);
    for (int i = 0; i < 3; i++) assert_false(file_has_changed(&w, SCRATCH, loaded));
    for (size_t written = 2; written <= 5; written++) {
        write_bytes(SCRATCH, "abcde", written);
        assert_false(file_has_changed(&w, SCRATCH, loaded));
    }
    assert_true(file_has_changed(&w, SCRATCH, loaded));
    assert_false(file_has_changed(&w, SCRATCH, loaded));
}

TEST(a_name_that_the_font_lacks_is_still_readable) {
    static const char *const names[][2] = {
        {"猫.png", "image 1"},
        {"hero 猫猫 é.png", "hero … é.png"},
        {"\xFF\x1B", "image 1"},
        {"a name that is far too long to show in a tag on the stage.png",
         "a name tha…o show in a tag on the stage.png"}};
    for (int i = 0; i < COUNT(names); i++) {
        app d;
        assert_int_equal(START(&d, names[i][0]), STATUS_FAILED);
        assert_memory_equal(d.notice, names[i][1], strlen(names[i][1]));
        assert_int_equal(d.notice[strlen(names[i][1])], ':');
        finish(&d);
    }
}

TEST(undo_never_restores_a_frame_that_the_file_has_lost) {
    write_block(SCRATCH, 40, 20, OPAQUE);
    app d;
    START(&d, SCRATCH, "--frame-a", "30,10,10,10");
    tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
    write_block(SCRATCH, 20, 10, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    tap(&d, WITH_CTRL + 'z', STEP_FINE);
    assert_vec(d.scene.sprites[SPRITE_A].set.frame, 0, 0);
    finish(&d);
}

TEST(a_file_of_the_same_name_is_a_reload_in_either_order) {
    write_block(SCRATCH, 40, 20, 0xFF123456);
    app d;
    START(&d, SCRATCH, IMAGE("24.bmp"), "--frame-a", "10,10,10,10", "--key-b", "FFFFFF");
    const sprite *pair = d.scene.sprites;
    type(&d, "\txee");
    const snapshot before = scene_snapshot(&d.scene);
    const int64_t keyed_area = pair[SPRITE_B].footprint.area;
    write_block(SCRATCH, 40, 20, 0xFF654321);
    for (int count = 1; count <= SPRITES; count++) {
        open_files(&d, (const char *[]){IMAGE("24.bmp"), "./" SCRATCH} + SPRITES - count, count,
                   SPRITE_A);
        settle(&d);
        assert_true(same_pose(pair[SPRITE_A].set.pose, before.sprites[SPRITE_A].pose));
        assert_true(sprite_frame_index(&pair[SPRITE_A]) == 5 &&
                    pair[SPRITE_A].sheet.pixels[0] == 0xFF654321);
        assert_int_equal(pair[SPRITE_B].footprint.area, keyed_area);
    }
    tap(&d, WITH_CTRL + 'z', STEP_FINE);
    assert_near(pair[SPRITE_A].set.pose.degrees, 1, 0);
    finish(&d);
}

TEST(two_bad_files_are_both_named_and_a_link_gets_a_word) {
    app d;
    START(&d, "--");
    drop(&d, "first.png", "second.png", (hit_vec){0, 0});
    assert_true(strstr(d.notice, "first.png: ") && strstr(d.notice, "second.png: "));
    drop_files(&d, NULL, 0, (hit_vec){0, 0});
    assert_says(&d, "Only files can be dropped here.");
    finish(&d);
}

TEST(a_grid_stays_while_it_fits_and_then_goes_with_a_word) {
    write_block(SCRATCH, 192, 64, OPAQUE);
    app d;
    START(&d, SCRATCH, "--frame-a", "32,32,32,32");
    const sprite *a = &d.scene.sprites[SPRITE_A];
    write_block(SCRATCH, 224, 64, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    assert_true(grid_frames(a->set.grid) == 14 && sprite_frame_index(a) == 8);
    write_block(SCRATCH, 80, 80, OPAQUE);
    drop(&d, SCRATCH, NULL, point_shown(&d, sprite_centre(a)));
    assert_int_equal(a->footprint.area, 80 * 80);
    assert_says(&d, "grid no longer fits");
    finish(&d);
}

TEST(on_the_background_a_known_name_is_a_reload) {
    write_block(SCRATCH, 60, 60, OPAQUE);
    app d;
    START(&d, SCRATCH, IMAGE("24.bmp"), "--pose-a", "100,300", "--pose-b", "900,300");
    write_block(SCRATCH, 50, 50, OPAQUE);
    drop(&d, SCRATCH, NULL, (hit_vec){900, 350});
    assert_int_equal(d.scene.sprites[SPRITE_A].footprint.area, 50 * 50);
    assert_string_equal(d.scene.sprites[SPRITE_B].name, "24.bmp");
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(a_key_clears_its_colour_and_alpha_still_counts),
          cmocka_unit_test(drops_replace_one_sprite_or_both_or_neither),
          cmocka_unit_test(large_and_small_art_is_zoomed_to_and_not_rescaled),
          cmocka_unit_test(reloading_keeps_the_pose_and_survives_a_bad_edit),
          cmocka_unit_test(a_reload_keeps_the_frame_and_the_view),
          cmocka_unit_test(a_change_is_reported_once_when_the_file_has_settled),
          cmocka_unit_test(a_name_that_the_font_lacks_is_still_readable),
          cmocka_unit_test(undo_never_restores_a_frame_that_the_file_has_lost),
          cmocka_unit_test(a_file_of_the_same_name_is_a_reload_in_either_order),
          cmocka_unit_test(two_bad_files_are_both_named_and_a_link_gets_a_word),
          cmocka_unit_test(a_grid_stays_while_it_fits_and_then_goes_with_a_word),
          cmocka_unit_test(on_the_background_a_known_name_is_a_reload))
