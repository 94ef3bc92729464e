/* Slide mode: whatever moves, turns or redraws a sprite, it ends up clear of the other. */
#include "random.h"
#include "stage.h"
#include "test.h"

static const hit_vec on_rocket = {850.5, 330.5};

TEST(in_slide_mode_no_jerk_of_the_mouse_gets_through) {
    app d;
    START(&d, "--");
    assert_true(d.scene.results.overlap.area > 0);
    click_label(&d, "Slide, never overlap");
    assert_int_equal(d.scene.results.overlap.area, 0);
    const sprite *rocket = &d.scene.sprites[SPRITE_B];
    press_at(&d, on_rocket);
    move_to(&d, plus(on_rocket, (hit_vec){-5000, 0}));
    assert_in_range(rocket->set.pose.position.x, 780, 880);

    hit_shape outline;
    hit_shape_from_polygon(&outline, d.scene.square.corners, CORNERS);
    rng r = seeded(41);
    int near_square = 0;
    for (int i = 0; i < 1000; i++) {
        move_to(&d, (hit_vec){random_int(&r, -200, 1300), random_int(&r, -200, 800)});
        assert_int_equal(d.scene.results.overlap.area, 0);
        assert_false(hit_overlaps(&rocket->shape, &outline));
        near_square +=
            boxes_meet(box_of(rocket->footprint.bounds), box_of(hit_shape_bounds(&outline)));
    }
    assert_true(near_square > 50);
    finish(&d);
}

TEST(in_slide_mode_a_rotated_sprite_is_pushed_clear) {
    app d;
    START(&d, "--");
    type(&d, "o");
    for (int i = 0; i < 20; i++) {
        type(&d, "q");
        assert_int_equal(d.scene.results.overlap.area, 0);
    }
    finish(&d);
}

/* Each frame is a longer bar than the one before, and would reach further into the block. */
TEST(in_slide_mode_a_new_frame_is_pushed_clear) {
    image sheet = plain_image(128, 32, 0);
    for (int i = 0; i < 4; i++) paint_rect(&sheet, (hit_rect){32 * i, 8, 8 + 6 * i, 16}, OPAQUE);
    assert_null(save_png(&sheet, "test_slide_mode.scratch"));
    image_free(&sheet);
    app d;
    START(&d, IMAGE("24.bmp"), "test_slide_mode.scratch", "--frame-b", "0,0,32,32", "--pose-b",
          "700,300", "--pose-a", "710.5,300.5");
    type(&d, "o");
    for (int i = 1; i < 4; i++) {
        tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
        assert_int_equal(d.scene.results.overlap.area, 0);
        assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 700 - 6 * i, 300);
    }
    finish(&d);
}

TEST(the_flag_moves_nothing_at_the_start) {
    app d;
    START(&d, "--slide");
    assert_int_equal(d.scene.results.overlap.area, 235);
    tap(&d, KEY_LEFT, STEP_NORMAL);
    assert_int_equal(d.scene.results.overlap.area, 0);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(in_slide_mode_no_jerk_of_the_mouse_gets_through),
          cmocka_unit_test(in_slide_mode_a_rotated_sprite_is_pushed_clear),
          cmocka_unit_test(in_slide_mode_a_new_frame_is_pushed_clear),
          cmocka_unit_test(the_flag_moves_nothing_at_the_start))
