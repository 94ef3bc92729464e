/* What the window says, read from the text that it draws. */
#include "stage.h"
#include "test.h"

/* In the top bar, each verdict is drawn straight after its title. */
static const char *verdict_after(const app *d, const char *title) {
    return find_words(d, title)[1].text;
}

TEST(the_top_bar_gives_the_sprites_verdict) {
    static const char *const cases[][2] = {{"868,337", "Hit: 235 px, spanning 31 × 13"},
                                           {"830,317", "Miss by 5 px, though the boxes meet"},
                                           {"900,160", "Miss by 24.4 px, though the boxes meet"},
                                           {"1000,100", "Miss by 116 px"}};
    for (int i = 0; i < COUNT(cases); i++) {
        app d;
        START(&d, "--pose-b", cases[i][0]);
        settle(&d);
        assert_string_equal(verdict_after(&d, "Sprite overlap"), cases[i][1]);
        assert_int_equal(says(&d, "Faint hit, alpha 61"), i == 1);
        resize(&d, 320, 568);
        assert_int_equal(says(&d, "the boxes meet"), i == 1 || i == 2);
        assert_int_equal(says(&d, "Faint hit"), i == 1);
        finish(&d);
    }
}

TEST(the_window_shows_the_module_s_own_threshold) {
    static const char *const cases[][3] = {{"--tolerance", "120", "134"},
                                           {"--tolerance", "0", "254"},
                                           {"--tolerance", "255", "0"},
                                           {"--alpha-above", "17", "17"}};
    for (int i = 0; i < COUNT(cases); i++) {
        app d;
        START(&d, cases[i][0], cases[i][1]);
        assert_string_equal(find_words(&d, "Solid above alpha ")[1].text, cases[i][2]);
        assert_string_equal(formatted("%d", d.scene.sprites[SPRITE_A].alpha_above).text,
                            cases[i][2]);
        finish(&d);
    }
}

TEST(the_bottom_bar_reads_out_the_threshold_the_texel_and_the_zoom) {
    app d;
    START(&d, "--pose-b", "1000,100");
    move_to(&d, box_centre(slider_track(&d)));
    assert_says(&d, "They miss at every value.");
    finish(&d);
    write_block("test_words.scratch", 60, 60, 0x64000000);
    START(&d, "test_words.scratch", "test_words.scratch");
    type(&d, "0\t");
    move_to(&d, box_centre(slider_track(&d)));
    assert_says(&d, "They hit at any value below 100.");
    move_to(&d, d.scene.sprites[SPRITE_A].set.pose.position);
    assert_says(&d, "alpha 100, too faint");
    type(&d, "aaaaaaa+");
    assert_says(&d, "alpha 100, solid");
    assert_says(&d, "200%");
    move_to(&d, box_centre(find_words(&d, "Steps")->area));
    assert_says(&d, "Explain the sprite test (V).");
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
    assert_true(is_ticked(&d, "Guides") && !is_ticked(&d, "Masks"));
    type(&d, "\33me");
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

TEST(the_menu_and_the_help_list_every_command) {
    app d;
    START(&d, "--size", "640x480");
    const command_list list = list_commands(&d);
    click_label(&d, "Menu");
    for (int i = 0; i < list.count; i++)
        if (list.all[i]->menu) assert_says(&d, list.all[i]->menu);
    type(&d, "\33h");
    for (int i = 0; i < list.count; i++)
        if (list.all[i]->help && !list.all[i]->button) assert_says(&d, list.all[i]->help);
    finish(&d);
}

TEST(a_tag_that_is_short_of_room_keeps_the_end_of_the_name) {
    static const char *const names[] = {"test_words_hero_walk_cycle_left.png",
                                        "test_words_hero_walk_cycle_right.png"};
    for (int i = 0; i < SPRITES; i++) write_block(names[i], 60, 60, OPAQUE);
    app d;
    START(&d, "--size", "320x568", names[0], names[1]);
    assert_true(says(&d, "_left.png") && says(&d, "_right.png") && !says(&d, "hero_walk"));
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_top_bar_gives_the_sprites_verdict),
          cmocka_unit_test(the_window_shows_the_module_s_own_threshold),
          cmocka_unit_test(the_bottom_bar_reads_out_the_threshold_the_texel_and_the_zoom),
          cmocka_unit_test(a_tag_gives_the_pose_and_is_filled_when_selected),
          cmocka_unit_test(the_menu_ticks_what_is_on_and_greys_what_would_do_nothing),
          cmocka_unit_test(escape_closes_the_topmost_mode_and_a_key_clears_the_notice),
          cmocka_unit_test(the_menu_and_the_help_list_every_command),
          cmocka_unit_test(a_tag_that_is_short_of_room_keeps_the_end_of_the_name))
