/* What is drawn is what collides. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

static pose random_sprite_pose(rng *r, hit_vec near, bool round_numbers) {
    static const double scales[] = {1, -1, 0.5, 2, 3, 1e-9};
    if (round_numbers)
        return (pose){
            plus(near, (hit_vec){random_int(r, -40, 40) / 2.0, random_int(r, -40, 40) / 2.0}),
            15 * random_int(r, 0, 23),
            {RANDOM_ITEM(r, scales), RANDOM_ITEM(r, scales)}};
    return (pose){plus(near, (hit_vec){random_real(r, -20, 20), random_real(r, -20, 20)}),
                  random_real(r, 0, 360),
                  {random_real(r, -3, 3), random_real(r, 0.3, 3)}};
}

static void pose_at_random(app *d, rng *r, hit_vec near, bool round_numbers) {
    for (int i = 0; i < SPRITES; i++) {
        type(d, "\t");
        pose_selected(d, random_sprite_pose(r, near, round_numbers));
    }
    scene_set_alpha_above(&d->scene, random_int(r, 0, 254));
    settle(d);
}

TEST(every_device_pixel_shows_the_texel_that_the_module_names) {
    static const double zooms[] = {1, 1, 0.125, 0.7, 3, 32};
    rng r = seeded(43);
    app d;
    START(&d, "--no-guides", "--size", "300x140", IMAGE("rgba_soft.png"), IMAGE("24.bmp"));
    for (int round = 0; round < 200; round++) {
        const hit_vec far = {round % 5 ? 9000 : 4e8, 0};
        const double density = round % 3 ? 1 : 2;
        pose_at_random(&d, &r, far, round % 2);
        d.camera.view.zoom = RANDOM_ITEM(&r, zooms);
        d.camera.view.origin = minus(far, times(d.window_size, 0.5 / d.camera.view.zoom));
        image frame = render(&d, density);
        for (int i = 0; i < frame.width * frame.height; i++) {
            const hit_ivec at = {i % frame.width, i / frame.width};
            hit_ivec pixel = pixel_at(to_world(
                &d.camera.view, (hit_vec){(at.x + 0.5) / density, (at.y + 0.5) / density}));
            colour expected =
                blend(blend(STAGE_GREY, sprite_colour_at(&d.scene.sprites[SPRITE_A], pixel)),
                      sprite_colour_at(&d.scene.sprites[SPRITE_B], pixel));
            if (hit_shape_covers(&d.scene.sprites[SPRITE_A].shape, pixel.x, pixel.y) &&
                hit_shape_covers(&d.scene.sprites[SPRITE_B].shape, pixel.x, pixel.y))
                expected = OVERLAP_CYAN;
            assert_int_equal(frame.pixels[i], expected);
        }
        image_free(&frame);
    }
    finish(&d);
}

/* Anywhere on the stage, with every guide, with handles and a notice, and with the mouse on it. */
TEST(a_screenshot_s_cyan_is_the_reported_area) {
    rng r = seeded(44);
    app d;
    START(&d, "--size", "640x480", "--pose-a", "99,99", IMAGE("rgba_soft.png"), IMAGE("32.tga"));
    int64_t total = 0;
    for (int round = 0; round < 200; round++) {
        pose_at_random(&d, &r, (hit_vec){random_int(&r, 0, 640), random_int(&r, 60, 400)},
                       round % 2);
        type(&d, (const char *[]){"m", "tt0", "g", "n0", "z"}[round % 5]);
        camera_show(&d, (hit_vec){0, 0}, (hit_vec){0, 0}, 1);
        move_to(&d, d.scene.results.overlap.centroid);
        notify(&d, "A notice,\nof several\nlines.");
        if (!same_box(box_intersection(overlap_shown(&d), stage_box(&d)), overlap_shown(&d)))
            continue;
        image shot = take_screenshot(&d);
        assert_int_equal(count_colour(&shot, OVERLAP_CYAN), d.scene.results.overlap.area);
        total += d.scene.results.overlap.area;
        image_free(&shot);
    }
    assert_true(total > 5000);
    finish(&d);
}

TEST(the_outline_is_red_only_under_the_pointer) {
    app d;
    START(&d, "--");
    assert_int_equal(painted(&d, 1, HOVER_RED), 0);
    assert_true(painted(&d, 1, SQUARE_BLACK) > 500);
    move_to(&d, SQUARE_CENTRE);
    assert_true(painted(&d, 1, HOVER_RED) > 1500 && painted(&d, 1, PALE_RED) > 40000);
    assert_int_equal(painted(&d, 1, SQUARE_BLACK), 0);
    finish(&d);
}

TEST(art_in_the_reserved_colours_is_not_counted) {
    app d;
    START(&d, IMAGE("24.bmp"), "--pose-a", "600,100");
    for (int i = 0; i < 37 * 29; i++)
        d.scene.sprites[SPRITE_A].sheet.pixels[i] = i % 2 ? OVERLAP_CYAN : HOVER_RED;
    assert_int_equal(painted(&d, 1, OVERLAP_CYAN) + painted(&d, 1, HOVER_RED), 0);
    finish(&d);
}

TEST(the_magnifier_shows_both_texels_under_a_single_pixel) {
    app d;
    START(&d, IMAGE("24.bmp"), IMAGE("24.bmp"), "--pose-a", "700.5,300.5", "--pose-b",
          "736.5,328.5");
    assert_int_equal(d.scene.results.overlap.area, 1);
    assert_int_equal(painted(&d, 1, OVERLAP_CYAN), 1);
    assert_int_equal(painted(&d, 1, NEAR_CYAN), 0);

    /* Each of its two glasses shows one sprite's texel there, 12 points wide less the grid. */
    const colour marks[SPRITES] = {0xFF123456, 0xFF654321};
    d.scene.sprites[SPRITE_A].sheet.pixels[37 * 29 - 1] = marks[SPRITE_A];
    d.scene.sprites[SPRITE_B].sheet.pixels[0] = marks[SPRITE_B];
    click_label(&d, "Magnifier");
    const box dock = docked_box(&d, &magnifier_panel);
    for (int i = 0; i < SPRITES; i++) assert_int_equal(painted_in(&d, dock, marks[i]), 11 * 11);
    assert_int_equal(painted(&d, 1, NEAR_CYAN), SPRITES * 4 * 12 * 2); /* an outline 2 thick */
    finish(&d);
}

TEST(the_mask_view_sets_solid_pixels_apart) {
    app d;
    START(&d, "--no-guides", "--pose-b", "9000,0");
    type(&d, "m");
    assert_int_equal(painted(&d, 1, SPRITE_A_COLOUR), d.scene.sprites[SPRITE_A].footprint.area);
    assert_true(painted(&d, 1, AMBER) > 2000);
    scene_set_alpha_above(&d.scene, 0);
    settle(&d);
    assert_int_equal(painted(&d, 1, AMBER), 0);
    finish(&d);
}

TEST(the_backdrop_is_light_dark_or_checkered) {
    app d;
    START(&d, "--");
    assert_true(painted(&d, 1, STAGE_GREY) > 400000);
    click_label(&d, "Next backdrop");
    assert_true(painted(&d, 1, NIGHT) > 400000 && painted(&d, 1, SQUARE_BLACK) == 0);
    click_label(&d, "Next backdrop");
    assert_true(painted(&d, 1, CHECKER_LIGHT) > 200000 && painted(&d, 1, CHECKER_DARK) > 200000);
    finish(&d);
}

TEST(any_bytes_are_text) {
    const double box_width = text_width("□", BODY(INK));
    assert_near(text_width("\xFF\xE2\x82", BODY(INK)), 2 * box_width, 1e-9);
    assert_near(text_width("猫\x1B", BODY(INK)), 2 * box_width, 1e-9);
    assert_near(draw_wrapped(NULL, (hit_vec){0, 0}, 0, "%n%s\n\nWWW", BODY(INK)).y, 6 * LINE_HEIGHT,
                LINE_HEIGHT);
}

TEST(the_stage_marks_the_boxes_and_the_pixel_grid) {
    app d;
    START(&d, "--");
    const box overlap = overlap_shown(&d);
    assert_true(painted_in(&d, box_grown(overlap, 1), TEAL) >=
                (int64_t)(2 * (overlap.w + overlap.h)));
    finish(&d);
    START(&d, "--view", "0,0,10");
    assert_int_equal(painted_in(&d, (box){100, 100, 100, 100}, STAGE_GREY), 90 * 90);
    finish(&d);
}

TEST(a_notice_keeps_off_the_overlap) {
    app d;
    START(&d, "--view", "805,120,1");
    tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
    assert_says(&d, "Neither image");
    assert_int_equal(painted(&d, 1, OVERLAP_CYAN), d.scene.results.overlap.area);
    finish(&d);
}

TEST(each_picture_is_over_its_own_sprite_s_name) {
    app d;
    START(&d, "--");
    click_label(&d, "Magnifier");
    for (int steps = 0; steps < 2; steps++) {
        const box area = docked_box(&d, steps ? &steps_panel : &magnifier_panel);
        page shown = *read_window(&d);
        int captions = 0;
        for (const words *w = shown.all; w < shown.all + shown.count; w++) {
            if (!box_contains(area, w->area) || !strstr(w->text, ".png")) continue;
            assert_string_equal(w->text, d.scene.sprites[captions % SPRITES].name);
            if (steps && captions < SPRITES)
                assert_true(painted_in(&d, (box){w->area.x, area.y, 150, w->area.y - area.y},
                                       sprite_colour(captions)) > 500);
            captions++;
        }
        assert_int_equal(captions, SPRITES * (1 + steps)); /* Steps names its rows of bits too */
        type(&d, "v");
    }
    finish(&d);
}

TEST(p_and_the_magnifier_s_ring_show_over_the_overlap) {
    app d;
    START(&d, "--size", "390x844", "--show", "magnifier");
    const hit_vec middle = pixel_centre(pixel_at(point_shown(&d, (hit_vec){812.5, 347.5})));
    assert_int_equal(painted_in(&d, box_around(middle, 31, 31), OVERLAP_CYAN), 31 * 31);
    touch(&d, middle, middle);
    const int64_t dot = painted_in(&d, box_around(middle, 12, 12), INK);
    assert_true(dot > 20 && painted_in(&d, box_around(middle, 31, 31), INK) > dot + 30);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(every_device_pixel_shows_the_texel_that_the_module_names),
          cmocka_unit_test(a_screenshot_s_cyan_is_the_reported_area),
          cmocka_unit_test(the_outline_is_red_only_under_the_pointer),
          cmocka_unit_test(art_in_the_reserved_colours_is_not_counted),
          cmocka_unit_test(the_magnifier_shows_both_texels_under_a_single_pixel),
          cmocka_unit_test(the_mask_view_sets_solid_pixels_apart),
          cmocka_unit_test(the_backdrop_is_light_dark_or_checkered),
          cmocka_unit_test(any_bytes_are_text),
          cmocka_unit_test(the_stage_marks_the_boxes_and_the_pixel_grid),
          cmocka_unit_test(a_notice_keeps_off_the_overlap),
          cmocka_unit_test(each_picture_is_over_its_own_sprite_s_name),
          cmocka_unit_test(p_and_the_magnifier_s_ring_show_over_the_overlap))
