/* What the window says, read from the text that it draws. */
#include "stage.h"
#include "test.h"

#include <string.h>

/* In the top bar, each verdict is drawn straight after its title. */
static const char *verdict_after(const app *d, const char *title) {
    return find_words(d, title)[1].text;
}

TEST(the_top_bar_gives_the_square_s_verdict) {
    app d;
    START(&d, "--");
    assert_string_equal(verdict_after(&d, "Point in square"), "Miss");
    move_to(&d, SQUARE_CENTRE);
    assert_string_equal(verdict_after(&d, "Point in square"), "Hit");
    move_to(&d, (hit_vec){560, 100});
    assert_string_equal(verdict_after(&d, "Point in square"), "Miss");
    finish(&d);
}

TEST(the_top_bar_gives_the_sprites_verdict) {
    static const char *const cases[][2] = {{"868,337", "Hit: 235 px, spanning 31 × 13"},
                                           {"830,317", "Miss by 5 px, though the boxes meet"},
                                           {"1000,100", "Miss by 116 px"}};
    for (int i = 0; i < COUNT(cases); i++) {
        app d;
        START(&d, "--pose-b", cases[i][0]);
        settle(&d);
        assert_string_equal(verdict_after(&d, "Sprite overlap"), cases[i][1]);
        finish(&d);
    }
}

TEST(the_first_screen_says_what_is_solid_in_plain_words) {
    static const char *const cases[][2] = {{"120", "Pixels at least 53% opaque are solid."},
                                           {"0", "Only fully opaque pixels are solid."},
                                           {"1", "Pixels at least 99% opaque are solid."},
                                           {"253", "Pixels at least 1% opaque are solid."},
                                           {"254", "Every visible pixel is solid."}};
    for (int i = 0; i < 2 * COUNT(cases); i++) {
        app d;
        START(&d, "--tolerance", cases[i / 2][0], "--size", i % 2 ? "640x480" : "1120x640");
        assert_says(&d, cases[i / 2][1]);
        assert_false(says(&d, "alpha") || says(&d, "texel") || (i < 2 && says(&d, "touch")));
        finish(&d);
    }
}

TEST(the_bottom_bar_reads_out_the_tolerance_the_texel_and_the_zoom) {
    app d;
    START(&d, "--pose-b", "1000,100");
    move_to(&d, box_centre(slider_track(&d)));
    assert_says(&d, "They never touch, whatever the tolerance.");
    finish(&d);
    write_block("test_words.scratch", 60, 60, 0x64000000);
    START(&d, "test_words.scratch", "test_words.scratch");
    type(&d, "0\t");
    move_to(&d, d.scene.sprites[SPRITE_A].pose.position);
    assert_says(&d, "They touch from tolerance 155.");
    assert_says(&d, "alpha 100, too faint");
    type(&d, "ddddddd+");
    assert_says(&d, "alpha 100, solid");
    assert_says(&d, "200%");
    move_to(&d, box_centre(find_words(&d, "Steps")->area));
    assert_says(&d, "Explain the sprite test (V).");
    finish(&d);
}

TEST(a_phone_is_told_what_to_do_until_it_begins) {
    app d;
    START(&d, "--size", "390x844");
    assert_says(&d, "Touch the square.");
    type(&d, "+");
    assert_false(says(&d, "Touch the square."));
    finish(&d);
}

TEST(a_tag_gives_the_pose_and_is_filled_when_selected) {
    app d;
    START(&d, "--pose-a", "720,318,0,-1,2", "--pose-b", "868,337,30,1.5");
    assert_int_equal(find_words(&d, "rocket.png  30°  ×1.5")->paint, PAPER);
    assert_int_equal(find_words(&d, "station.png  ×-1, 2")->paint, SPRITE_A_COLOUR);
    finish(&d);
}

static bool is_ticked(const app *d, const char *label) {
    const box area = find_words(d, label)->area;
    return painted_in(d, (box){area.x - 20, area.y, 16, area.h}, INK) > 0;
}

TEST(the_menu_ticks_what_is_on_and_greys_what_would_do_nothing) {
    app d;
    START(&d, "--");
    assert_false(says(&d, "Undo"));
    click_label(&d, "Menu");
    assert_int_equal(find_words(&d, "Undo")->paint, FAINT);
    assert_true(is_ticked(&d, "Light backdrop") && !is_ticked(&d, "Dark backdrop") &&
                !is_ticked(&d, "Masks"));
    type(&d, "me");
    assert_false(says(&d, "Undo"));
    click_label(&d, "Menu");
    assert_true(is_ticked(&d, "Masks"));
    assert_int_equal(find_words(&d, "Undo")->paint, INK);
    assert_int_equal(find_words(&d, "Redo")->paint, FAINT);
    click_at(&d, (hit_vec){20, 100});
    assert_true(!says(&d, "Undo") && d.scene.square.seed == 0);
    finish(&d);
}

TEST(escape_closes_the_topmost_mode_and_a_key_clears_the_notice) {
    app d;
    START(&d, "--");
    tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
    assert_says(&d, "Neither image is cut into frames.");
    tap(&d, WITH_CTRL + 'k', STEP_FINE);
    assert_false(says(&d, "Neither image"));
    click_label(&d, "Menu");
    tap(&d, KEY_ESCAPE, STEP_NORMAL);
    move_to(&d, SQUARE_CENTRE);
    assert_true(!says(&d, "Undo") && says(&d, "Click the colour"));
    tap(&d, KEY_ESCAPE, STEP_NORMAL);
    assert_false(says(&d, "Click the colour"));
    finish(&d);
}

/* Of the text from `first` on, none is cut off by the window, or printed over other text. A card
 * may lie over a tag. */
static void assert_legible(const app *d, const char *first) {
    const words *from = find_words(d, first);
    const page *shown = read_window(d);
    for (const words *w = from; w < shown->all + shown->count; w++) {
        if (!box_contains(window_box(d), w->area)) fail_msg("'%s' is cut off", w->text);
        for (const words *other = from; other < w; other++)
            if (box_area(box_intersection(w->area, other->area)) > 1 &&
                !strstr(other->text, ".png"))
                fail_msg("'%s' is over '%s'", w->text, other->text);
    }
}

TEST(every_panel_is_legible_in_the_smallest_windows_and_on_a_phone) {
    static const char *const sizes[] = {"640x480", "1080x480", "390x844"};
    for (int i = 0; panels[i]; i++) {
        for (int k = 0; k < 2 * COUNT(sizes); k++) {
            const panel *p = panels[i];
            app d;
            if (k % 2)
                START(&d, "--size", sizes[k / 2], IMAGE("rgba_hard.png"), "--frame-a", "0,0,4,4");
            else
                START(&d, "--size", sizes[k / 2]);
            if (can_close(p)) run_command(&d, &p->command, (action){0});
            replay(&d, (input){.kind = INPUT_LEAVE});
            assert_legible(&d, p->modal ? "Sprites" : read_window(&d)->all[0].text);
            finish(&d);
        }
    }
}

TEST(the_menu_and_the_help_list_every_command) {
    app d;
    START(&d, "--size", "640x480");
    const command_list all = list_commands(&d, LIST_ALL);
    click_label(&d, "Menu");
    for (int i = 0; i < all.count; i++)
        if (all.rows[i].command->menu) assert_says(&d, all.rows[i].command->menu);
    type(&d, "h");
    for (int i = 0; i < all.count; i++)
        if (all.rows[i].command->help) assert_says(&d, all.rows[i].command->help);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_top_bar_gives_the_square_s_verdict),
          cmocka_unit_test(the_top_bar_gives_the_sprites_verdict),
          cmocka_unit_test(the_first_screen_says_what_is_solid_in_plain_words),
          cmocka_unit_test(the_bottom_bar_reads_out_the_tolerance_the_texel_and_the_zoom),
          cmocka_unit_test(a_phone_is_told_what_to_do_until_it_begins),
          cmocka_unit_test(a_tag_gives_the_pose_and_is_filled_when_selected),
          cmocka_unit_test(the_menu_ticks_what_is_on_and_greys_what_would_do_nothing),
          cmocka_unit_test(escape_closes_the_topmost_mode_and_a_key_clears_the_notice),
          cmocka_unit_test(every_panel_is_legible_in_the_smallest_windows_and_on_a_phone),
          cmocka_unit_test(the_menu_and_the_help_list_every_command))
