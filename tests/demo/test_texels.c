/* What the window tells someone who is hunting a wrong hit: which texel, how near, where the sprite
 * is, and which specks are in the art. */
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_texels.scratch"

/* A clear image with a block of 40 x 40 at 10, 10, which has a hole of one texel at 20, 30; and one
 * stray texel. */
static void write_art(int side, hit_ivec stray) {
    image art = plain_image(side, side, 0);
    paint_rect(&art, (hit_rect){10, 10, 40, 40}, 0xFF808080);
    image_row(&art, 30)[20] = 0;
    image_row(&art, stray.y)[stray.x] = 0xFF808080;
    assert_null(save_png(&art, SCRATCH));
    image_free(&art);
}

/* Is there a ring round this pixel? One of its sides may lie under a tag or a line. */
static bool is_ringed(const app *d, hit_ivec pixel, colour paint) {
    const hit_vec at = point_shown(d, pixel_centre(pixel));
    int sides = 0;
    for (int i = 0; i < 4; i++) {
        const hit_vec way = {cos(i * PI / 2), sin(i * PI / 2)};
        sides += painted_in(d, box_around(plus(at, times(way, 11)), 4, 4), paint) > 0;
    }
    return sides >= 3;
}

/* A's frame starts at 64, 0 of its file and is flipped, so texel 90, 5 lies on pixel 737, 305. */
TEST(the_pointer_and_the_magnifier_give_each_texel_in_its_file) {
    write_art(128, (hit_ivec){90, 5});
    app d;
    START(&d, SCRATCH, SCRATCH, "--frame-a", "64,0,64,64", "--pose-a", "732,332,0,-1,1",
          "--pivot-b", "0,0", "--pose-b", "725,290");
    assert_says(&d, "Hit: 1 px");
    move_to(&d, point_shown(&d, (hit_vec){737.5, 305.5}));
    assert_int_equal(find_words(&d, "texel 90, 5: alpha 255, solid")->paint, SPRITE_A_COLOUR);
    assert_int_equal(find_words(&d, "texel 12, 15: alpha 255, solid")->paint, SPRITE_B_COLOUR);
    click_label(&d, "Magnifier");
    const box first = find_words(&d, "texel 90, 5")->area;
    assert_true(box_contains(docked_box(&d, &magnifier_panel), first) &&
                first.x < find_words(&d, "texel 12, 15")->area.x);
    finish(&d);
}

TEST(the_magnifier_names_the_first_pixel_unless_another_is_pointed_at) {
    app d;
    START(&d, "--");
    click_label(&d, "Hit: 235 px, spanning 31 × 13");
    find_words(&d, "texel 210, 174"); /* pixel 790, 342, and the station's corner is at 580, 168 */
    move_to(&d, point_shown(&d, (hit_vec){810.5, 347.5}));
    /* The ring is round that pixel: 5 right of the overlap's middle and 1 up, at a zoom of 5. */
    const box name = find_words(&d, "texel 230, 179")[-1].area;
    const box ring = box_around((hit_vec){name.x + 100 + 25, name.y - 54 - 5}, 26, 26);
    const int64_t ringed = painted_in(&d, ring, INK);
    move_to(&d, point_shown(&d, (hit_vec){795.5, 342.5}));
    assert_true(ringed > painted_in(&d, ring, INK));
    finish(&d);
}

TEST(a_hit_too_small_to_see_is_ringed_and_the_verdict_leads_to_it) {
    write_art(2000, (hit_ivec){1900, 1500});
    app d;
    START(&d, SCRATCH, SCRATCH, "--pose-a", "1000,1000", "--pose-b", "2875,2475", "--view",
          "1500,1200,0.23");
    const hit_ivec pixel = {1900, 1500};
    assert_true(is_ringed(&d, pixel, TEAL));
    click_label(&d, "Hit: 1 px, spanning 1 × 1");
    assert_int_equal(painted(&d, 1, OVERLAP_CYAN), 16 * 16);
    assert_near(length(minus(point_shown(&d, pixel_centre(pixel)), box_centre(stage_box(&d)))), 0,
                1);
    assert_false(is_ringed(&d, pixel, TEAL));
    find_words(&d, "texel 1900, 1500");
    finish(&d);

    START(&d, "--");
    assert_false(is_ringed(&d, (hit_ivec){790, 342}, TEAL));
    finish(&d);
}

TEST(a_miss_says_by_how_much_and_joins_the_nearest_pixels) {
    write_block(SCRATCH, 60, 60, 0xFF808080);
    app d;
    /* A ends at pixel 729, 329, and B begins 30 further right and 40 further down. */
    START(&d, SCRATCH, SCRATCH, "--pose-a", "700,300", "--pose-b", "789,399");
    settle(&d);
    assert_true(painted_in(&d, box_around((hit_vec){744.5, 349.5}, 4, 4), TEAL) > 0);
    click_label(&d, "Miss by 50 px");
    assert_true(d.camera.view.zoom > 2);
    assert_true(painted_in(&d, box_around(box_centre(stage_box(&d)), 4, 4), TEAL) > 0);
    tap(&d, KEY_LEFT, STEP_NORMAL);
    find_words(&d, "Miss by 49.4 px");
    for (int i = 0; i < 5; i++) tap(&d, KEY_UP, STEP_SNAPPED);
    for (int i = 0; i < 4; i++) tap(&d, KEY_LEFT, STEP_SNAPPED);
    assert_true(d.scene.results.overlap.area > 0 && !d.scene.searches.gap.found);
    finish(&d);

    START(&d, "--pose-a", "700,300,0,0");
    settle(&d);
    assert_false(says(&d, "Miss by"));
    finish(&d);
}

TEST(the_selected_sprite_s_pose_can_be_read) {
    app d;
    START(&d, "--");
    assert_false(says(&d, "868"));
    drag_between(&d, (hit_vec){900, 337}, (hit_vec){910, 330}, STEP_NORMAL);
    find_words(&d, "rocket.png: position 878, 330; angle 0°; scale 1.");
    tap(&d, KEY_LEFT, STEP_FINE);
    type(&d, "ewm"); /* with Masks, which has words of its own */
    find_words(&d, "rocket.png: position 877.75, 330; angle 1°; scale 1.05.");
    finish(&d);
}

TEST(a_sprite_turns_about_its_pivot_and_keeps_it) {
    write_block(SCRATCH, 20, 40, 0xFF808080);
    app d;
    START(&d, BUILT_IN_NAME, SCRATCH, "--pivot-b", "10,40", "--pose-b", "1000,200");
    const sprite *b = &d.scene.sprites[SPRITE_B];
    assert_vec(b->footprint.bounds, 990, 160);
    assert_true(painted_in(&d, box_around((hit_vec){1000, 200}, 8, 8), SPRITE_B_COLOUR) > 10);
    for (int i = 0; i < 6; i++) tap(&d, 'e', STEP_SNAPPED);
    assert_vec(b->footprint.bounds, 1000, 190);
    reload_sprite(&d, SPRITE_B);
    type(&d, "y");
    assert_vec(b->footprint.bounds, 960, 190);
    char *text = reproducing_command(&d);
    assert_non_null(strstr(text, "--pivot-b 10,40 --pose-b 1000,200,90,1,-1 "));
    free(text);
    finish(&d);
}

TEST(outlines_counts_draws_and_rings_wherever_the_sprite_is) {
    write_art(128, (hit_ivec){60, 5});
    app d;
    START(&d, BUILT_IN_NAME, SCRATCH, "--frame-b", "4,2,64,64", "--pivot-b", "0,0", "--pose-b",
          "1000,100,90,2", "--outline", "0");
    /* Texel u, v of the file is round the world's point 1000 - 2 (v - 2), 100 + 2 (u - 4). */
    assert_says(&d, "2 parts, 1 hole, 12 corners");
    assert_true(is_ringed(&d, (hit_ivec){993, 213}, NEGATIVE));
    assert_true(is_ringed(&d, (hit_ivec){943, 133}, NEGATIVE));
    assert_false(is_ringed(&d, (hit_ivec){944, 152}, NEGATIVE));
    assert_true(painted_in(&d, box_around((hit_vec){904, 192}, 3, 3), POSITIVE) > 0);
    char *text = reproducing_command(&d);
    assert_non_null(strstr(text, " --outline 0 "));
    free(text);
    click_label(&d, "Outlines");
    assert_int_equal(painted(&d, 1, POSITIVE) + painted(&d, 1, NEGATIVE), 0);
    finish(&d);
}

TEST(outlines_follow_the_frame_the_threshold_the_colour_key_and_the_file) {
    write_art(128, (hit_ivec){90, 5});
    app d;
    START(&d, BUILT_IN_NAME, SCRATCH, "--frame-b", "0,0,64,64");
    click_label(&d, "Outlines");
    resize(&d, 1400, 800);
    assert_true(says(&d, "1 part, 1 hole,") && says(&d, "1 part, 3 holes, 144 corners"));
    tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
    assert_says(&d, "1 part, 0 holes,");
    write_art(128, (hit_ivec){5, 5});
    reload_sprite(&d, SPRITE_B);
    tap(&d, KEY_ESCAPE, STEP_NORMAL);
    assert_says(&d, "0 parts");
    tap(&d, KEY_PAGE_UP, STEP_NORMAL);
    assert_says(&d, "2 parts");
    set_colour_key(&d, 0x808080);
    settle(&d);
    assert_true(says(&d, "0 parts") && says(&d, "#808080 is transparent"));
    for (int i = 0; i < 9; i++) tap(&d, 'a', STEP_SNAPPED);
    assert_false(says(&d, "144 corners"));
    finish(&d);
}

TEST(masks_rings_a_stray_pixel_at_any_zoom_and_a_larger_part_until_it_can_be_seen) {
    write_art(2000, (hit_ivec){1900, 1500});
    app d;
    START(&d, SCRATCH, "--pose-a", "1000,1000", "--view", "1500,1200,0.23");
    assert_false(is_ringed(&d, (hit_ivec){1900, 1500}, NEGATIVE));
    type(&d, "m");
    assert_true(is_ringed(&d, (hit_ivec){1900, 1500}, NEGATIVE));
    camera_show(&d, (hit_vec){1900, 1500}, (hit_vec){500, 300}, 10);
    assert_true(is_ringed(&d, (hit_ivec){1900, 1500}, NEGATIVE));
    finish(&d);

    for (int scaled = 0; scaled < 2; scaled++) {
        START(&d, SCRATCH, "--pivot-a", "30,30", "--pose-a", scaled ? "600,300,0,0.1" : "600,300");
        type(&d, "m");
        assert_int_equal(is_ringed(&d, (hit_ivec){600, 300}, NEGATIVE), scaled);
        finish(&d);
    }
}

TEST(the_window_says_when_there_is_too_much_to_trace_or_to_draw) {
    static const struct {
        int side;
        const char *words;
    } cases[] = {{100, "2500 parts, 0 holes: too many to draw"}, {400, "too many corners to draw"}};
    for (int i = 0; i < COUNT(cases); i++) {
        image dots = {0};
        const int side = cases[i].side;
        assert_true(image_resize(&dots, side, side));
        for (int k = 0; k < side * side; k++) dots.pixels[k] = k % 2 && k / side % 2 ? OPAQUE : 0;
        assert_null(save_png(&dots, SCRATCH));
        image_free(&dots);
        app d;
        START(&d, SCRATCH);
        type(&d, "m");
        assert_says(&d, "too many specks to ring");
        click_label(&d, "Outlines");
        assert_says(&d, cases[i].words);
        finish(&d);
    }
}

TEST(the_grid_editor_shows_the_whole_sheet_with_its_lines) {
    write_block(SCRATCH, 120, 30, 0xFF123456);
    app d;
    START(&d, SCRATCH, "--frame-a", "0,0,30,30", "--pose-a", "900,300");
    click_label(&d, "Sheet grid");
    const box dock = docked_box(&d, &grid_editor_panel);
    assert_true(painted_in(&d, dock, 0xFF123456) > 40000);
    const box across = {0, box_centre(dock).y, dock.w, 1};
    const int64_t of_four = painted_in(&d, across, NEGATIVE);
    click_label(&d, "+");
    assert_true(of_four > 0 && painted_in(&d, across, NEGATIVE) > of_four);
    finish(&d);
}

TEST(the_grid_editor_is_for_the_sheet_and_takes_the_arrow_keys) {
    write_block(SCRATCH, 120, 30, 0xFF123456);
    app d;
    START(&d, SCRATCH, SCRATCH, "--frame-a", "0,0,30,30", "--pose-a", "900,300");
    click_label(&d, "Sheet grid");
    assert_int_equal(d.selected, SPRITE_A);
    click_label(&d, "+");
    assert_int_equal(selected_sprite(&d)->set.frame.w, 24);
    click_at(&d, box_centre(find_words(&d, "Width")[3].area));
    assert_int_equal(selected_sprite(&d)->set.frame.w, 25);
    tap(&d, KEY_DOWN, STEP_NORMAL);
    tap(&d, KEY_LEFT, STEP_SNAPPED);
    assert_int_equal(selected_sprite(&d)->set.frame.w, 17);
    type(&d, "\b");
    assert_false(sprite_is_sheet(selected_sprite(&d)));
    assert_vec(selected_sprite(&d)->set.pose.position, 900, 300);
    finish(&d);
}

TEST(a_frame_from_a_packed_atlas_has_no_filmstrip_and_a_blank_one_is_named) {
    write_art(128, (hit_ivec){5, 5});
    app d;
    START(&d, SCRATCH, "--frame-a", "7,9,40,30");
    assert_false(says(&d, "Edit grid"));
    click_label(&d, "Sheet grid");
    click_label(&d, "+");
    click_label(&d, "Done");
    assert_says(&d, "Edit grid");
    finish(&d);
    START(&d, SCRATCH, "--frame-a", "80,90,40,30");
    assert_says(&d, "Edit grid");
    assert_says(&d, SCRATCH " is wholly transparent in this frame");
    finish(&d);
}

TEST(a_faint_hit_is_named_and_the_verdict_leads_to_its_texel) {
    image art = plain_image(64, 64, 0);
    paint_rect(&art, (hit_rect){10, 10, 20, 40}, 0xFF808080);
    image_row(&art, 30)[40] = 0x0C808080;
    assert_null(save_png(&art, SCRATCH));
    image_free(&art);
    app d;
    START(&d, SCRATCH, IMAGE("24.bmp"), "--pose-a", "732,332", "--pose-b", "752.5,330.5");
    type(&d, "\33");
    assert_true(is_ringed(&d, (hit_ivec){740, 330}, AMBER));
    click_label(&d, "Faint hit, alpha 12");
    assert_string_equal(find_words(&d, "texel 40, 30")[1].text, "alpha 12, faint");
    assert_near(length(minus(point_shown(&d, (hit_vec){740.5, 330.5}), box_centre(stage_box(&d)))),
                0, 1);
    scene_set_alpha_above(&d.scene, 12);
    settle(&d);
    assert_says(&d, "Faint hit");
    tap(&d, 'a', STEP_FINE);
    assert_says(&d, "Hit: 1 px");
    finish(&d);
}

RUN_TESTS(
    cmocka_unit_test(the_pointer_and_the_magnifier_give_each_texel_in_its_file),
    cmocka_unit_test(the_magnifier_names_the_first_pixel_unless_another_is_pointed_at),
    cmocka_unit_test(a_hit_too_small_to_see_is_ringed_and_the_verdict_leads_to_it),
    cmocka_unit_test(a_miss_says_by_how_much_and_joins_the_nearest_pixels),
    cmocka_unit_test(the_selected_sprite_s_pose_can_be_read),
    cmocka_unit_test(a_sprite_turns_about_its_pivot_and_keeps_it),
    cmocka_unit_test(outlines_counts_draws_and_rings_wherever_the_sprite_is),
    cmocka_unit_test(outlines_follow_the_frame_the_threshold_the_colour_key_and_the_file),
    cmocka_unit_test(masks_rings_a_stray_pixel_at_any_zoom_and_a_larger_part_until_it_can_be_seen),
    cmocka_unit_test(the_window_says_when_there_is_too_much_to_trace_or_to_draw),
    cmocka_unit_test(the_grid_editor_shows_the_whole_sheet_with_its_lines),
    cmocka_unit_test(the_grid_editor_is_for_the_sheet_and_takes_the_arrow_keys),
    cmocka_unit_test(a_frame_from_a_packed_atlas_has_no_filmstrip_and_a_blank_one_is_named),
    cmocka_unit_test(a_faint_hit_is_named_and_the_verdict_leads_to_its_texel))
