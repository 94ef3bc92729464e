/* How the scene is fitted to the window, and kept in view. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_view.scratch"

TEST(the_default_window_shows_the_world_from_its_origin) {
    app d;
    START(&d, "--");
    assert_true(d.camera.view.zoom == 1 && d.camera.view.origin.x == 0 &&
                d.camera.view.origin.y == 0);
    finish(&d);
    START(&d, "--size", "640x480", "--pose-a", "1,2");
    assert_true(d.camera.view.zoom == 1 && d.camera.view.origin.x == 0 &&
                d.camera.view.origin.y == 0);
    finish(&d);
}

TEST(any_other_size_fits_and_centres_the_whole_scene) {
    rng r = seeded(46);
    app d;
    START(&d, "--");
    for (int trial = 0; trial < 500; trial++) {
        resize(&d, random_int(&r, 640, 4000) | 1, random_int(&r, 480, 2400));
        type(&d, "n");
        const box stage = stage_box(&d);
        /* From the left of the largest square to the right of the rocket's image. */
        const box shown = box_to_window(&d.camera.view, (box){40, 62, 948, 500});
        assert_true(box_contains(stage, shown));
        assert_near(length(minus(box_centre(shown), box_centre(stage))), 0, 1);
        assert_true(d.camera.view.zoom < 1 || d.camera.view.zoom == round(d.camera.view.zoom));
        const double next =
            d.camera.view.zoom < 1 ? 1.1 : (d.camera.view.zoom + 1) / d.camera.view.zoom;
        assert_true(shown.w * next > stage.w - MARGIN || shown.h * next > stage.h - MARGIN);
        for (int i = 0; i < CORNERS; i++)
            assert_true(box_holds(stage, to_window(&d.camera.view, d.scene.square.corners[i])));
    }
    finish(&d);
}

TEST(keyboard_zoom_keeps_the_overlap_or_the_sprite_in_view) {
    app d;
    START(&d, "--");
    move_to(&d, (hit_vec){20, 80});
    type(&d, "+++++");
    assert_near(d.camera.view.zoom, MAX_ZOOM, 0);
    assert_true(painted(&d, 1, OVERLAP_CYAN) > 1024);
    finish(&d);

    START(&d, "--no-guides", "--pose-b", "9000,0");
    type(&d, "\tm+++++"); /* the station, which is hollow in the middle */
    assert_true(painted(&d, 1, SPRITE_A_COLOUR) > 1024);
    finish(&d);
}

TEST(a_marker_leads_back_to_a_sprite_that_is_out_of_view) {
    app d;
    START(&d, "--pose-b", "2000,300");
    const box marker = find_words(&d, "rocket.png")->area;
    assert_false(sprite_in_view(&d, SPRITE_B));
    assert_true(box_contains(stage_box(&d), marker) && marker.x > DEFAULT_WIDTH - 150);
    /* Its arrow points right, so most of the arrow's ink is in the head, on that side. */
    assert_true(painted_in(&d, (box){marker.x - 10, marker.y, 8, marker.h}, SPRITE_B_COLOUR) <
                painted_in(&d, (box){marker.x - 18, marker.y, 8, marker.h}, SPRITE_B_COLOUR));
    click_at(&d, box_centre(marker));
    assert_true(sprite_in_view(&d, SPRITE_A) && sprite_in_view(&d, SPRITE_B));
    finish(&d);
}

TEST(a_square_that_is_out_of_sight_is_not_replaced_by_a_click) {
    write_block(SCRATCH, 16, 16, OPAQUE);
    app d;
    START(&d, "--seed", "5", SCRATCH, SCRATCH);
    click_at(&d, (hit_vec){10, 300});
    assert_int_equal(d.scene.square.seed, 5);
    click_label(&d, "Show it");
    click_at(&d, (hit_vec){10, 300});
    assert_int_equal(d.scene.square.seed, 6);
    finish(&d);
}

static box on_screen(const app *d, int index) {
    return box_to_window(&d->camera.view, sprite_box(&d->scene.sprites[index]));
}

TEST(small_frames_stay_large_when_steps_opens) {
    write_block(SCRATCH, 128, 32, OPAQUE);
    app d;
    START(&d, "--size", "640x480", SCRATCH, SCRATCH, "--frame-a", "0,0,32,32", "--frame-b",
          "32,0,32,32");
    assert_true(d.camera.view.zoom >= 5);
    type(&d, "v");
    assert_true(d.camera.view.zoom >= 2);
    for (int i = 0; i < SPRITES; i++) assert_true(box_contains(stage_box(&d), on_screen(&d, i)));
    finish(&d);
}

TEST(one_small_image_fills_the_window_and_not_the_built_in_art) {
    write_block(SCRATCH, 16, 16, OPAQUE);
    app d;
    START(&d, SCRATCH);
    assert_true(on_screen(&d, SPRITE_A).w >= 128 &&
                box_contains(stage_box(&d), on_screen(&d, SPRITE_A)));
    finish(&d);
}

TEST(a_new_square_fits_beside_a_panel) {
    for (int moved = 0; moved < 2; moved++) {
        app d;
        START(&d, "--");
        type(&d, moved ? "ev" : "v");
        for (int round = 0; round < 50; round++) {
            type(&d, "n");
            for (int i = 0; i < CORNERS; i++)
                assert_true(
                    box_holds(stage_box(&d), to_window(&d.camera.view, d.scene.square.corners[i])));
        }
        finish(&d);
    }
}

TEST(a_new_panel_does_not_cut_off_the_sprites) {
    app d;
    START(&d, "--");
    type(&d, "fv");
    for (int i = 0; i < SPRITES; i++) assert_true(box_contains(stage_box(&d), on_screen(&d, i)));
    finish(&d);
    START(&d, "--size", "640x480");
    type(&d, "fv");
    for (int i = 0; i < SPRITES; i++) assert_true(box_contains(stage_box(&d), on_screen(&d, i)));
    finish(&d);
}

TEST(the_window_finds_far_poses_but_a_screenshot_does_not_move) {
    app d;
    START(&d, "--pose-a", "2300,900", "--pose-b", "2322,902");
    for (int i = 0; i < SPRITES; i++) assert_true(box_contains(stage_box(&d), on_screen(&d, i)));
    finish(&d);
    START(&d, "--pose-a", "2300,900", "--pose-b", "2322,902", "--screenshot", "unused.png");
    assert_true(d.camera.view.zoom == 1 && d.camera.view.origin.x == 0 &&
                d.camera.view.origin.y == 0);
    finish(&d);
}

TEST(zooming_or_panning_makes_the_view_the_user_s_and_fit_makes_it_fitted) {
    app d;
    START(&d, "--size", "390x844");
    for (const char *key = "+j0"; *key; key++) {
        tap(&d, *key, STEP_NORMAL);
        assert_false(d.camera.fitted);
        type(&d, "f");
        resize(&d, (int)d.window_size.y, (int)d.window_size.x);
        const box shown = box_shown(&d, scene_sprites_box(&d.scene));
        assert_true(box_contains(stage_box(&d), shown));
        assert_true(shown.w > 0.75 * stage_box(&d).w || shown.h > 0.75 * stage_box(&d).h);
    }
    finish(&d);
}

TEST(small_files_that_come_one_at_a_time_are_laid_out_as_a_pair) {
    static const char *const names[] = {"test_view.first", "test_view.second"};
    app d;
    START(&d, "--");
    for (int i = 0; i < SPRITES; i++) {
        write_block(names[i], 30, 30, OPAQUE);
        drop_files(&d, &names[i], 1, point_shown(&d, sprite_centre(&d.scene.sprites[i])));
        settle(&d);
    }
    assert_int_equal(d.scene.results.overlap.area, 10 * 30);
    for (int i = 0; i < SPRITES; i++)
        assert_true(box_contains(stage_box(&d), on_screen(&d, i)) && on_screen(&d, i).w > 300);

    /* Once the user has posed one, new art takes the place of the old. */
    tap(&d, KEY_RIGHT, STEP_SNAPPED);
    const snapshot posed = scene_snapshot(&d.scene);
    open_files(&d, &names[SPRITE_B], 1, SPRITE_A);
    for (int i = 0; i < SPRITES; i++)
        assert_true(same_pose(d.scene.sprites[i].set.pose, posed.sprites[i].pose));
    finish(&d);
}

TEST(a_fitted_view_that_is_given_back_fits_the_art_that_came_meanwhile) {
    write_block(SCRATCH, 1500, 1500, OPAQUE);
    app d;
    START(&d, "--");
    click_label(&d, "Magnifier");
    open_files(&d, (const char *[]){SCRATCH}, 1, SPRITE_A);
    settle(&d);
    click_label(&d, "Close");
    for (int i = 0; i < SPRITES; i++) assert_true(box_contains(stage_box(&d), on_screen(&d, i)));
    finish(&d);
}

TEST(a_fitted_view_makes_room_for_the_bars_when_they_come_back) {
    app d;
    START(&d, "--size", "844x390");
    type(&d, "gfg");
    assert_true(box_contains(stage_box(&d), box_shown(&d, scene_sprites_box(&d.scene))));
    finish(&d);
}

TEST(a_panel_that_moves_the_view_in_mid_drag_throws_no_sprite) {
    for (const char *key = "tvf"; *key; key++) {
        app d;
        START(&d, "--");
        press_at(&d, (hit_vec){850.5, 330.5});
        tap(&d, *key, STEP_NORMAL);
        move_to(&d, (hit_vec){851.5, 330.5});
        assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868, 337);
        finish(&d);
    }
}

TEST(triangles_shows_a_p_that_a_finger_left_on_a_sprite) {
    app d;
    START(&d, "--size", "390x844", "--pointer", "868,337");
    type(&d, "t");
    assert_true(box_holds(stage_box(&d), point_shown(&d, d.p)) && square_in_view(&d));
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_default_window_shows_the_world_from_its_origin),
          cmocka_unit_test(any_other_size_fits_and_centres_the_whole_scene),
          cmocka_unit_test(keyboard_zoom_keeps_the_overlap_or_the_sprite_in_view),
          cmocka_unit_test(a_marker_leads_back_to_a_sprite_that_is_out_of_view),
          cmocka_unit_test(a_square_that_is_out_of_sight_is_not_replaced_by_a_click),
          cmocka_unit_test(small_frames_stay_large_when_steps_opens),
          cmocka_unit_test(one_small_image_fills_the_window_and_not_the_built_in_art),
          cmocka_unit_test(a_new_square_fits_beside_a_panel),
          cmocka_unit_test(a_new_panel_does_not_cut_off_the_sprites),
          cmocka_unit_test(the_window_finds_far_poses_but_a_screenshot_does_not_move),
          cmocka_unit_test(zooming_or_panning_makes_the_view_the_user_s_and_fit_makes_it_fitted),
          cmocka_unit_test(small_files_that_come_one_at_a_time_are_laid_out_as_a_pair),
          cmocka_unit_test(a_fitted_view_that_is_given_back_fits_the_art_that_came_meanwhile),
          cmocka_unit_test(a_fitted_view_makes_room_for_the_bars_when_they_come_back),
          cmocka_unit_test(a_panel_that_moves_the_view_in_mid_drag_throws_no_sprite),
          cmocka_unit_test(triangles_shows_a_p_that_a_finger_left_on_a_sprite))
