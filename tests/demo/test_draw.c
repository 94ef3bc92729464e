/* What is drawn is what collides. */
#include "draw/guides.h"
#include "random.h"
#include "stage.h"
#include "test.h"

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

static void pose_at_random(scene *s, rng *r, hit_vec near, bool round_numbers) {
    for (int i = 0; i < SPRITES; i++) {
        type(s, "\t");
        scene_pose_sprite(s, random_sprite_pose(r, near, round_numbers));
    }
    scene_set_tolerance(s, random_int(r, 0, 255));
    settle(s);
}

TEST(every_device_pixel_shows_the_texel_that_the_module_names) {
    static const double zooms[] = {1, 1, 0.125, 0.7, 3, 32};
    rng r = seeded(43);
    scene s;
    START(&s, "--no-guides", "--size", "300x140", IMAGE("rgba_soft.png"), IMAGE("24.bmp"));
    for (int round = 0; round < 200; round++) {
        const hit_vec far = {round % 5 ? 9000 : 4e8, 0};
        const double density = round % 3 ? 1 : 2;
        pose_at_random(&s, &r, far, round % 2);
        s.view.zoom = RANDOM_ITEM(&r, zooms);
        s.view.origin = minus(far, times(s.window_size, 0.5 / s.view.zoom));
        image frame = render(&s, density);
        for (int i = 0; i < frame.width * frame.height; i++) {
            const hit_ivec at = {i % frame.width, i / frame.width};
            hit_ivec pixel = pixel_at(
                to_world(&s.view, (hit_vec){(at.x + 0.5) / density, (at.y + 0.5) / density}));
            colour expected =
                blend(blend(STAGE_GREY, sprite_colour_at(&s.sprites[SPRITE_A], pixel)),
                      sprite_colour_at(&s.sprites[SPRITE_B], pixel));
            if (hit_shape_covers(&s.sprites[SPRITE_A].shape, pixel.x, pixel.y) &&
                hit_shape_covers(&s.sprites[SPRITE_B].shape, pixel.x, pixel.y))
                expected = OVERLAP_CYAN;
            assert_int_equal(frame.pixels[i], expected);
        }
        image_free(&frame);
    }
    scene_free(&s);
}

/* Anywhere in the window, under the bars too, and with every guide. */
TEST(the_painted_pixels_are_the_reported_area) {
    rng r = seeded(44);
    scene s;
    START(&s, "--size", "640x480", "--pose-a", "0,0", IMAGE("rgba_soft.png"), IMAGE("32.tga"));
    int64_t total = 0;
    for (int round = 0; round < 120; round++) {
        pose_at_random(&s, &r, (hit_vec){random_int(&r, 100, 540), random_int(&r, 100, 380)},
                       round % 2);
        type(&s, (const char *[]){"m", "t", "b", "g", "n", "u", "z"}[round % 7]);
        move_to(&s, s.results.overlap.centroid);
        int density = 1 + round % 3 / 2;
        assert_int_equal(painted(&s, density, OVERLAP_CYAN),
                         s.results.overlap.area * density * density);
        total += s.results.overlap.area;
    }
    assert_true(total > 5000);
    scene_free(&s);
}

TEST(the_outline_is_red_only_under_the_pointer) {
    scene s;
    START(&s, "--");
    assert_int_equal(painted(&s, 1, HOVER_RED), 0);
    assert_true(painted(&s, 1, SQUARE_BLACK) > 500);
    move_to(&s, SQUARE_CENTRE);
    assert_true(painted(&s, 1, HOVER_RED) > 1500 && painted(&s, 1, PALE_RED) > 40000);
    assert_int_equal(painted(&s, 1, SQUARE_BLACK), 0);
    scene_free(&s);
}

TEST(art_in_the_reserved_colours_is_not_counted) {
    scene s;
    START(&s, IMAGE("24.bmp"), "--pose-a", "600,100");
    for (int i = 0; i < 37 * 29; i++)
        s.sprites[SPRITE_A].sheet.pixels[i] = i % 2 ? OVERLAP_CYAN : HOVER_RED;
    assert_int_equal(painted(&s, 1, OVERLAP_CYAN) + painted(&s, 1, HOVER_RED), 0);
    scene_free(&s);
}

TEST(the_loupe_shows_both_texels_under_a_single_pixel) {
    scene s;
    START(&s, IMAGE("24.bmp"), IMAGE("24.bmp"), "--pose-a", "700.5,300.5", "--pose-b",
          "736.5,328.5");
    assert_int_equal(s.results.overlap.area, 1);
    assert_int_equal(painted(&s, 1, OVERLAP_CYAN), 1);
    assert_int_equal(painted(&s, 1, NEAR_CYAN), 0);

    /* Each of its two glasses shows one sprite's texel there, 16 points wide less the grid. */
    const colour marks[SPRITES] = {0xFF123456, 0xFF654321};
    s.sprites[SPRITE_A].sheet.pixels[37 * 29 - 1] = marks[SPRITE_A];
    s.sprites[SPRITE_B].sheet.pixels[0] = marks[SPRITE_B];
    move_to(&s, s.results.overlap.centroid);
    for (int i = 0; i < SPRITES; i++) assert_int_equal(painted(&s, 1, marks[i]), 15 * 15);
    assert_int_equal(painted(&s, 1, NEAR_CYAN), SPRITES * 4 * 16 * 2); /* an outline 2 thick */
    scene_free(&s);
}

TEST(the_mask_view_sets_solid_pixels_apart) {
    scene s;
    START(&s, "--no-guides", "--pose-b", "9000,0");
    type(&s, "m");
    assert_int_equal(painted(&s, 1, SPRITE_A_COLOUR), s.sprites[SPRITE_A].footprint.area);
    assert_true(painted(&s, 1, AMBER) > 2000);
    scene_set_tolerance(&s, 255);
    settle(&s);
    assert_int_equal(painted(&s, 1, AMBER), 0);
    scene_free(&s);
}

TEST(labels_fit_the_smallest_window) {
    scene s;
    START(&s, "--size", "640x480", IMAGE("rgba_hard.png"), "--frame-a", "0,0,4,4");
    tap(&s, WITH_CTRL + 'g', STEP_NORMAL);
    const box track = slider_track(&s);
    assert_true(track.x + track.w + 14 + text_width("255", STRONG(INK)) < bar_buttons_left(&s));
    widget_list lists[2];
    list_widgets(&s, &lists[0]);
    list_menu(&s, &lists[1]);
    for (const widget_list *list = lists; list < lists + 2; list++) {
        for (const widget *w = list->items; w < list->items + list->count; w++) {
            const char *shortcut =
                w->kind == WIDGET_MENU_ITEM ? controls[w->control].shortcut : NULL;
            assert_true(box_contains(window_box(&s), w->area));
            assert_true(text_width(w->label, BODY(INK)) +
                            (shortcut ? 40 + text_width(shortcut, SMALL(INK)) : 0) <
                        w->area.w);
            for (const widget *other = list->items; other < w; other++)
                assert_true(other->kind == WIDGET_FIELD || !boxes_meet(other->area, w->area));
        }
    }
    for (int i = 0; i < CONTROLS && controls[i].help; i++) {
        assert_true(text_width(controls[i].shortcut, STRONG(INK)) + 6 < HELP_SHORTCUT_WIDTH);
        assert_true(text_width(controls[i].help, BODY(INK)) + 12 <
                    HELP_COLUMN_WIDTH - HELP_SHORTCUT_WIDTH);
    }
    scene_free(&s);
}

static int64_t painted_in(const scene *s, box area, colour wanted) {
    image frame = render(s, 1);
    int64_t count = 0;
    for (int y = (int)area.y; y < area.y + area.h; y++)
        for (int x = (int)area.x; x < area.x + area.w; x++)
            count += image_row(&frame, y)[x] == wanted;
    image_free(&frame);
    return count;
}

TEST(steps_shows_the_and_of_the_masks_and_stops_when_the_boxes_miss) {
    scene s;
    /* Solid blocks that share 30 x 25 pixels, which the panel shows five times enlarged. */
    START(&s, IMAGE("24.bmp"), IMAGE("24.bmp"), "--pose-a", "700.5,300.5", "--pose-b",
          "707.5,304.5");
    click_label(&s, "Steps");
    const box panel = explanation_panel(&s);
    assert_int_equal(painted_in(&s, panel, NEAR_CYAN), 2 * 30 * 25 * 5 * 5);
    assert_true(painted_in(&s, panel, SPRITE_B_COLOUR) >= 30L * 25 * 5 * 5);
    for (int i = 0; i < 3; i++) tap(&s, KEY_RIGHT, STEP_SNAPPED);
    assert_false(s.results.boxes_overlap);
    assert_int_equal(painted_in(&s, panel, NEAR_CYAN) + painted_in(&s, panel, NIGHT), 0);
    scene_free(&s);
}

TEST(triangles_shows_no_areas_without_a_pointer) {
    scene s;
    START(&s, "--");
    type(&s, "t");
    const box panel = explanation_panel(&s);
    const colour positive = blend(PAPER, faded(POSITIVE, 0.13));
    const colour negative = blend(PAPER, faded(NEGATIVE, 0.13));
    move_to(&s, to_window(&s.view, SQUARE_CENTRE));
    assert_true(painted_in(&s, panel, positive) > 8000 && painted_in(&s, panel, negative) < 100);
    move_to(&s, to_window(&s.view, (hit_vec){560, 312}));
    assert_true(painted_in(&s, panel, negative) > 2000);
    replay(&s, (input){.kind = INPUT_LEAVE});
    assert_true(painted_in(&s, panel, positive) + painted_in(&s, panel, negative) < 100);
    scene_free(&s);
}

TEST(the_backdrop_is_light_dark_or_checkered) {
    scene s;
    START(&s, "--");
    assert_true(painted(&s, 1, STAGE_GREY) > 400000);
    click_label(&s, "Dark");
    assert_true(painted(&s, 1, NIGHT) > 400000 && painted(&s, 1, SQUARE_BLACK) == 0);
    click_label(&s, "Checkered");
    assert_true(painted(&s, 1, CHECKER_LIGHT) > 200000 && painted(&s, 1, CHECKER_DARK) > 200000);
    scene_free(&s);
}

TEST(any_bytes_are_text) {
    const double box_width = text_width("□", BODY(INK));
    assert_near(text_width("\xFF\xE2\x82", BODY(INK)), 2 * box_width, 1e-9);
    assert_near(text_width("猫\x1B", BODY(INK)), 2 * box_width, 1e-9);
    assert_near(draw_wrapped(NULL, (hit_vec){0, 0}, 0, "%n%s\n\nWWW", BODY(INK)).y, 6 * LINE_HEIGHT,
                LINE_HEIGHT);
}

RUN_TESTS(cmocka_unit_test(every_device_pixel_shows_the_texel_that_the_module_names),
          cmocka_unit_test(the_painted_pixels_are_the_reported_area),
          cmocka_unit_test(the_outline_is_red_only_under_the_pointer),
          cmocka_unit_test(art_in_the_reserved_colours_is_not_counted),
          cmocka_unit_test(the_loupe_shows_both_texels_under_a_single_pixel),
          cmocka_unit_test(the_mask_view_sets_solid_pixels_apart),
          cmocka_unit_test(labels_fit_the_smallest_window),
          cmocka_unit_test(steps_shows_the_and_of_the_masks_and_stops_when_the_boxes_miss),
          cmocka_unit_test(triangles_shows_no_areas_without_a_pointer),
          cmocka_unit_test(the_backdrop_is_light_dark_or_checkered),
          cmocka_unit_test(any_bytes_are_text))
