/* Sheets, and the transparent colour. */
#include "random.h"
#include "scene/guess.h"
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_art.scratch"
#define RED 0xFFCC2200U
#define MAGENTA 0xFFFF00FFU

TEST(the_built_in_sprites_are_not_taken_for_sheets) {
    app d;
    START(&d, "--");
    for (int i = 0; i < SPRITES; i++)
        assert_int_equal(grid_frames(guess_grid(&d.scene.sprites[i].sheet)), 1);
    finish(&d);
}

TEST(every_edit_leaves_a_grid_that_fits) {
    rng r = seeded(49);
    grid g = grid_of_one(&(image){.width = 37, .height = 10});
    for (int i = 0; i < 20000; i++) {
        const grid_field field = (grid_field)random_int(&r, 0, GRID_FIELDS - 1);
        const int direction = random_int(&r, 0, 1) ? 1 : -1;
        const int before = grid_value(g, field);
        g = grid_adjusted(g, field, direction);
        assert_true((grid_value(g, field) - before) * direction >= 0);
        const hit_rect last = grid_frame(g, grid_frames(g) - 1);
        assert_true(last.x >= 0 && last.w > 0 && last.x + last.w <= 37 && last.y >= 0 &&
                    last.h > 0 && last.y + last.h <= 10);
        assert_int_equal(grid_index_of(g, last), grid_frames(g) - 1);
    }
}

/* Sixteen frames of 32 x 32. The bar in frame i is 10 + i texels long. */
static void write_sheet_of_bars(void) {
    image sheet = plain_image(128, 128, 0);
    for (int i = 0; i < 16; i++)
        paint_rect(&sheet, (hit_rect){i % 4 * 32 + 1, i / 4 * 32 + 8, 10 + i, 16}, RED);
    assert_null(save_png(&sheet, SCRATCH));
    image_free(&sheet);
}

/* The words under the filmstrip's frames, as one letter each: h for hit, and m for miss. */
static line verdicts(const app *d) {
    const page *shown = read_window(d);
    line letters = {""};
    int count = 0;
    for (const words *w = shown->all; w < shown->all + shown->count; w++)
        if (strcmp(w->text, "hit") == 0 || strcmp(w->text, "miss") == 0)
            letters.text[count++] = w->text[0];
    return letters;
}

static hit_vec frame_cell(const app *d, int place) {
    const page *shown = read_window(d);
    for (const words *w = shown->all; w < shown->all + shown->count; w++)
        if ((strcmp(w->text, "hit") == 0 || strcmp(w->text, "miss") == 0) && place-- == 0)
            return box_centre(w->area);
    abort();
}

TEST(the_filmstrip_marks_the_frames_that_hit) {
    write_sheet_of_bars();
    app d;
    /* A frame's left edge is at 684, and the block's at 705: bars of 21 and more reach it. */
    START(&d, SCRATCH, IMAGE("24.bmp"), "--pose-a", "700,300", "--pose-b", "723.5,300.5");
    const sprite *a = &d.scene.sprites[SPRITE_A];
    assert_int_equal(a->set.frame.w, 128);
    click_label(&d, "Use this grid");
    for (int i = 0; i < 16; i++) {
        assert_string_equal(verdicts(&d).text, "mmmmmmmmmmmhhhhh");
        click_at(&d, frame_cell(&d, i));
        assert_true(painted_in(&d, box_grown(control_at(&d, frame_cell(&d, i)).area, 2), INK) >
                    300); /* its outline */
        assert_int_equal(a->footprint.area, (10 + i) * 16);
        assert_int_equal(d.scene.results.overlap.area, i > 10 ? (i - 10) * 16 : 0);
    }
    tap(&d, KEY_RIGHT, STEP_NORMAL);
    assert_says(&d, "6 frames hit");
    assert_says(&d, "16 of 16");
    replay(&d, (input){INPUT_WHEEL, frame_cell(&d, 3), .notches = 1});
    assert_says(&d, "15 of 16");
    finish(&d);
}

TEST(an_offered_grid_can_be_changed_or_ignored) {
    write_sheet_of_bars();
    app d;
    START(&d, SCRATCH);
    const sprite *a = &d.scene.sprites[SPRITE_A];
    assert_says(&d, "looks like a sheet of 16 frames, each 32 × 32.");
    click_label(&d, "Ignore");
    assert_false(says(&d, "Ignore"));
    assert_false(sprite_is_sheet(a));
    click_label(&d, "Sheet grid");
    assert_int_equal(grid_frames(a->set.grid), 16);
    finish(&d);

    START(&d, SCRATCH);
    click_label(&d, "Use this grid");
    click_label(&d, "Edit grid");
    for (int i = 0; i < 2; i++) click_label(&d, "−"); /* the first is for the columns */
    assert_vec(a->set.grid.frame, 64, 32);
    replay(&d, (input){INPUT_WHEEL, box_centre(find_words(&d, "64")->area), .notches = -1});
    assert_vec(a->set.grid.frame, 63, 32);
    click_label(&d, "No grid");
    assert_int_equal(filmstrip_sprite(&d), NO_SPRITE);
    finish(&d);
}

TEST(pages_reach_every_frame_of_a_long_sheet) {
    write_sheet_of_bars();
    app d;
    START(&d, "--size", "640x480", SCRATCH, "--frame-a", "0,0,16,16");
    settle(&d);
    int seen = 0;
    do {
        for (int i = 0; verdicts(&d).text[i]; i++)
            assert_int_equal(control_at(&d, frame_cell(&d, i)).which, seen++);
        click_label(&d, "→");
    } while (sprite_frame_index(&d.scene.sprites[SPRITE_A]) > 0);
    assert_int_equal(seen, 64);
    finish(&d);
}

TEST(the_transparent_colour_is_picked_changed_and_cleared) {
    image art = plain_image(60, 50, MAGENTA);
    paint_rect(&art, (hit_rect){20, 20, 20, 10}, RED);
    assert_null(save_png(&art, SCRATCH));
    image_free(&art);
    app d;
    START(&d, SCRATCH, "--pose-a", "300,200");
    const sprite *a = &d.scene.sprites[SPRITE_A];
    click_label(&d, "Make it transparent");
    assert_true(a->set.colour_key == 0xFF00FF && a->footprint.area == 200);
    reload_sprite(&d, SPRITE_A);
    settle(&d);
    assert_int_equal(a->footprint.area, 200);
    click_label(&d, "Pick transparent colour");
    click_at(&d, point_shown(&d, (hit_vec){300, 200}));
    assert_int_equal(a->footprint.area, 3000 - 200);
    click_label(&d, "No transparent colour");
    assert_true(a->set.colour_key == NO_COLOUR_KEY && a->footprint.area == 3000);
    assert_false(says(&d, "Ignore"));
    finish(&d);
}

TEST(a_right_click_makes_the_menu_about_that_sprite) {
    write_sheet_of_bars();
    app d;
    START(&d, "built-in", SCRATCH, "--pose-a", "720,318", "--pose-b", "1000,300");
    right_click_at(&d, (hit_vec){660, 335});
    click_label(&d, "Sheet grid");
    assert_says(&d, "Cutting station.png into frames.");
    finish(&d);
}

TEST(undo_covers_grids_frames_the_threshold_and_the_colour_key) {
    write_sheet_of_bars();
    app d;
    START(&d, SCRATCH);
    const sprite *a = &d.scene.sprites[SPRITE_A];
    const int64_t whole = a->footprint.area;
    click_label(&d, "Use this grid");
    tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
    type(&d, "d");
    click_label(&d, "Pick transparent colour");
    click_at(&d, to_window(&d.camera.view, plus(a->set.pose.position, (hit_vec){-12, 0})));
    const int64_t areas[] = {0, 11L * 16, 11L * 16, 10L * 16, whole};
    for (int i = 0; i < COUNT(areas); i++) {
        assert_int_equal(a->footprint.area, areas[i]);
        assert_int_equal(d.scene.alpha_above, i < 2 ? 139 : 134);
        tap(&d, WITH_CTRL + 'z', STEP_FINE);
    }
    finish(&d);
}

static void write_block_on(const char *path, colour background, colour paint) {
    image art = plain_image(60, 50, background);
    paint_rect(&art, (hit_rect){20, 20, 20, 10}, paint);
    assert_null(save_png(&art, path));
    image_free(&art);
}

TEST(a_transparent_colour_belongs_to_one_image_and_leaves_with_it) {
    write_block_on(SCRATCH, MAGENTA, 0xFFFFFFFF);
    write_block_on("test_art.white", 0xFFFFFFFF, MAGENTA);
    write_block("test_art.plain", 9, 9, MAGENTA);
    app d;
    START(&d, SCRATCH, "test_art.white", "--pose-a", "700,300", "--pose-b", "725,300");
    const sprite *pair = d.scene.sprites;
    for (int i = 0; i < SPRITES; i++) click_label(&d, "Make it transparent");
    assert_true(pair[SPRITE_A].footprint.area == 200 && pair[SPRITE_B].footprint.area == 200);
    assert_int_equal(d.scene.results.overlap.area, 0);
    char *text = reproducing_command(&d);
    assert_true(strstr(text, "--key-a FF00FF") && strstr(text, "--key-b FFFFFF"));
    free(text);

    open_files(&d, (const char *[]){"test_art.plain"}, 1, SPRITE_A);
    tap(&d, WITH_CTRL + 'z', STEP_FINE);
    assert_int_equal(pair[SPRITE_A].footprint.area, 81);
    finish(&d);
}

TEST(a_background_that_is_only_nearly_one_colour_gets_a_word_and_no_offer) {
    rng r = seeded(53);
    image art = plain_image(60, 50, 0);
    for (int i = 0; i < 60 * 50; i++)
        art.pixels[i] = 0xFFF0F0F0 + 0x010101U * (colour)random_int(&r, 0, 5);
    paint_rect(&art, (hit_rect){20, 20, 20, 10}, RED);
    assert_null(save_png(&art, SCRATCH));
    image_free(&art);
    app d;
    START(&d, SCRATCH);
    assert_true(strstr(d.notice, "has no transparency") && !says(&d, "Make it transparent"));
    finish(&d);
}

TEST(a_grid_can_start_below_a_strip_and_keeps_its_count_as_the_gap_grows) {
    grid g =
        grid_filling(&(image){.width = 256, .height = 76}, (hit_ivec){32, 38}, (hit_ivec){0, 0}, 0);
    for (int i = 0; i < 12; i++) g = grid_adjusted(g, GRID_TOP, 1);
    const hit_rect last = grid_frame(g, 15);
    assert_memory_equal(&last, (&(hit_rect){224, 44, 32, 32}), sizeof last);
    for (int i = 0; i < 5; i++) g = grid_adjusted(g, GRID_GAP, 1);
    assert_true(g.gap == 5 && g.count.x == 8 && g.count.y == 2);
}

TEST(taking_a_grid_starts_at_the_first_frame_with_art_and_moves_no_posed_sprite) {
    image sheet = plain_image(6 * 32, 32, 0);
    for (int i = 1; i < 6; i++) paint_rect(&sheet, (hit_rect){32 * i + 4, 4, 20, 24}, RED);
    assert_null(save_png(&sheet, SCRATCH));
    image_free(&sheet);
    app d;
    START(&d, SCRATCH);
    type(&d, "eet");
    const snapshot before = scene_snapshot(&d.scene);
    click_label(&d, "Use this grid");
    assert_int_equal(sprite_frame_index(&d.scene.sprites[SPRITE_A]), 1);
    for (int i = 0; i < SPRITES; i++)
        assert_true(same_pose(d.scene.sprites[i].set.pose, before.sprites[i].pose));
    finish(&d);
}

TEST(a_frame_size_that_the_user_set_stays_as_the_margins_and_the_gap_grow) {
    grid g = grid_of_one(&(image){.width = 256, .height = 128});
    while (g.frame.x > 16) g = grid_adjusted(g, GRID_WIDTH, -1);
    while (g.frame.y > 16) g = grid_adjusted(g, GRID_HEIGHT, -1);
    static const grid_field steps[] = {GRID_LEFT, GRID_LEFT, GRID_TOP, GRID_TOP, GRID_GAP};
    for (int i = 0; i < COUNT(steps); i++) g = grid_adjusted(g, steps[i], 1);
    assert_vec(g.frame, 16, 16);
    assert_vec(g.count, 15, 7);
}

/* The frames differ so much that the picture's likeness to itself would mislead. */
TEST(clear_gutters_give_the_offered_grid_and_its_lines_show_on_the_sprite) {
    app d;
    START(&d, IMAGE("sheet_of_six.png"), "--pose-a", "300,100", "--pose-b", "900,300");
    assert_says(&d, "6 frames, each 25 × 25");
    for (int x = 230; x < 370; x += 5)
        assert_int_equal(painted_in(&d, (box){x, 100, 1, 1}, NEGATIVE), x % 25 == 0);
    click_label(&d, "Ignore");
    assert_int_equal(painted(&d, 1, NEGATIVE), 0);
    finish(&d);
}

TEST(an_offer_outlasts_a_reload_until_it_is_answered) {
    write_block_on(SCRATCH, MAGENTA, RED);
    app d;
    START(&d, SCRATCH);
    write_block_on(SCRATCH, 0xFF00FF00, RED);
    reload_sprite(&d, SPRITE_A);
    assert_says(&d, "#00FF00, collides too");
    click_label(&d, "Ignore");
    reload_sprite(&d, SPRITE_A);
    assert_false(says(&d, "Ignore"));
    finish(&d);
}

RUN_TESTS(
    cmocka_unit_test(the_built_in_sprites_are_not_taken_for_sheets),
    cmocka_unit_test(every_edit_leaves_a_grid_that_fits),
    cmocka_unit_test(the_filmstrip_marks_the_frames_that_hit),
    cmocka_unit_test(an_offered_grid_can_be_changed_or_ignored),
    cmocka_unit_test(pages_reach_every_frame_of_a_long_sheet),
    cmocka_unit_test(the_transparent_colour_is_picked_changed_and_cleared),
    cmocka_unit_test(a_right_click_makes_the_menu_about_that_sprite),
    cmocka_unit_test(undo_covers_grids_frames_the_threshold_and_the_colour_key),
    cmocka_unit_test(a_transparent_colour_belongs_to_one_image_and_leaves_with_it),
    cmocka_unit_test(a_background_that_is_only_nearly_one_colour_gets_a_word_and_no_offer),
    cmocka_unit_test(a_grid_can_start_below_a_strip_and_keeps_its_count_as_the_gap_grows),
    cmocka_unit_test(taking_a_grid_starts_at_the_first_frame_with_art_and_moves_no_posed_sprite),
    cmocka_unit_test(a_frame_size_that_the_user_set_stays_as_the_margins_and_the_gap_grow),
    cmocka_unit_test(clear_gutters_give_the_offered_grid_and_its_lines_show_on_the_sprite),
    cmocka_unit_test(an_offer_outlasts_a_reload_until_it_is_answered))
