/* What is drawn is what collides. */
#include "draw/guides.h"
#include "random.h"
#include "stage.h"
#include "test.h"

static int64_t painted(const scene *s, double density, colour wanted) {
    image frame = render(s, density);
    int64_t count = count_colour(&frame, wanted);
    image_free(&frame);
    return count;
}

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
    scene_update(s);
}

TEST(every_device_pixel_shows_the_texel_that_the_module_names) {
    static const double zooms[] = {1, 1, 0.125, 0.7, 3, 32};
    rng r = {43};
    scene s;
    START(&s, "--no-guides", "--size", "300x140", IMAGE("rgba_soft.png"), IMAGE("24.bmp"));
    for (int round = 0; round < 200; round++) {
        const hit_vec far = {round % 5 ? 9000 : 4e8, 0};
        const double density = round % 3 ? 1 : 2;
        pose_at_random(&s, &r, far, round % 2);
        s.view.zoom = RANDOM_ITEM(&r, zooms);
        s.view.origin = minus(far, times(s.view.size, 0.5 / s.view.zoom));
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
    rng r = {44};
    scene s;
    START(&s, "--size", "640x480", "--pose-a", "0,0", IMAGE("rgba_soft.png"), IMAGE("32.tga"));
    int64_t total = 0;
    for (int round = 0; round < 120; round++) {
        pose_at_random(&s, &r, (hit_vec){random_int(&r, 100, 540), random_int(&r, 100, 380)},
                       round % 2);
        type(&s, (const char *[]){"m", "t", "b", "g", "n"}[round % 5]);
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
    assert_true(painted(&s, 1, HOVER_RED) > 1500 && painted(&s, 1, HOVER_FILL) > 40000);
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

TEST(the_loupe_shows_a_single_pixel) {
    scene s;
    START(&s, IMAGE("24.bmp"), IMAGE("24.bmp"), "--pose-a", "700.5,300.5", "--pose-b",
          "736.5,328.5");
    assert_int_equal(s.results.overlap.area, 1);
    assert_int_equal(painted(&s, 1, OVERLAP_CYAN), 1);
    assert_int_equal(painted(&s, 1, LOUPE_CYAN), 15 * 15); /* 16 a side, less the grid */
    scene_free(&s);
}

TEST(the_mask_view_sets_solid_pixels_apart) {
    scene s;
    START(&s, "--no-guides", "--pose-b", "9000,0");
    type(&s, "m");
    assert_int_equal(painted(&s, 1, SPRITE_A_COLOUR), s.sprites[SPRITE_A].footprint.area);
    assert_true(painted(&s, 1, AMBER) > 2000);
    scene_set_tolerance(&s, 255);
    assert_int_equal(painted(&s, 1, AMBER), 0);
    scene_free(&s);
}

TEST(labels_fit_the_smallest_window) {
    const view smallest = {.size = {MIN_WIDTH, MIN_HEIGHT}, .zoom = 1};
    const box track = slider_track(&smallest);
    assert_true(track.x + track.w + 14 + text_width("255", STRONG(INK)) <
                button_box(&smallest, 0).x);
    for (int i = 0; i < BUTTONS; i++)
        assert_true(text_width(buttons[i].label, BODY(INK)) + 30 < buttons[i].width);
    for (int i = 0; i < control_count; i++) {
        assert_true(text_width(controls[i].name, STRONG(INK)) + 6 < HELP_NAME_WIDTH);
        assert_true(text_width(controls[i].help, BODY(INK)) + 12 <
                    HELP_COLUMN_WIDTH - HELP_NAME_WIDTH);
    }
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
          cmocka_unit_test(the_loupe_shows_a_single_pixel),
          cmocka_unit_test(the_mask_view_sets_solid_pixels_apart),
          cmocka_unit_test(labels_fit_the_smallest_window), cmocka_unit_test(any_bytes_are_text))
