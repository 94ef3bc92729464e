/* Everything can be reached by mouse, finger or keyboard, and there is always a way back. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

static const char *const handle_hints[] = {"Drag to rotate", "Drag to scale"};

static bool is_handle_of(const app *d, hit_vec at, int index, const char *hint) {
    const control c = control_at(d, at);
    return c.hint && strncmp(c.hint, hint, strlen(hint)) == 0 && c.which == index;
}

TEST(a_handle_stays_while_the_pointer_goes_to_it_over_the_other_sprite) {
    rng r = seeded(86);
    for (int round = 0; round < 60; round++) {
        const hit_vec place = {random_int(&r, 620, 860), random_int(&r, 250, 420)};
        const char *hint = handle_hints[round % 2];
        app d;
        START(&d, "--pose-b", formatted("%g,%g", place.x, place.y).text);
        move_to(&d, place);
        if (round % 4 < 2) click_at(&d, place);
        const hit_vec goal = box_centre(find_handle_of(&d, SPRITE_B, hint));
        for (int i = 1; i <= 30; i++) {
            move_to(&d, plus(place, times(minus(goal, place), i / 30.0)));
            assert_true(is_handle_of(&d, goal, SPRITE_B, hint));
        }
        assert_int_equal(cursor_of(&d), CURSOR_MOVE);
        drag_between(&d, goal, plus(goal, (hit_vec){30, 30}), STEP_NORMAL);
        const sprite *pair = d.scene.sprites;
        assert_true(same_pose(pair[SPRITE_A].set.pose, starting_pose(&d.scene, SPRITE_A)));
        assert_false(same_pose(pair[SPRITE_B].set.pose, (pose){place, 0, {1, 1}}));
        assert_vec(pair[SPRITE_B].set.pose.position, place.x, place.y);
        finish(&d);
    }
}

TEST(a_finger_that_lands_near_a_control_gets_it_and_a_tap_never_moves_the_slider) {
    app d;
    START(&d, "--size", "390x844");
    const hit_vec rocket = point_shown(&d, d.scene.sprites[SPRITE_B].set.pose.position);
    touch(&d, rocket, rocket);
    const hit_vec handle = box_centre(find_handle(&d, "Drag to scale"));
    assert_true(is_handle_of(&d, plus(handle, (hit_vec){-21, 21}), SPRITE_B, "Drag to scale"));

    const hit_vec button = box_centre(find_words(&d, "Triangles")->area);
    for (int up = 0; up < 50; up++) {
        const hit_vec at = {button.x + 25, button.y - up};
        touch(&d, at, at);
        assert_int_equal(d.scene.alpha_above, DEFAULT_ALPHA_ABOVE);
        if (up < 18) assert_int_equal(is_open(&d, &triangles_panel), up % 2 == 0);
    }
    const hit_vec knob = box_centre(slider_track(&d));
    touch(&d, knob, (hit_vec){0, knob.y});
    assert_int_equal(d.scene.alpha_above, 0);
    finish(&d);
}

static int open_panels(const app *d) {
    int count = 0;
    for (const panel *const *p = all_panels; *p; p++) count += can_close(*p) && is_open(d, *p);
    return count;
}

TEST(each_escape_closes_one_thing_until_the_first_screen_is_back) {
    static const char keys[] = "tvmbgh\r";
    rng r = seeded(87);
    for (int round = 0; round < 100; round++) {
        app d;
        START(&d, "--size", round % 2 ? "844x340" : "1120x640");
        const view first = d.camera.view;
        if (round % 3 == 0) click_label(&d, "Magnifier");
        for (int i = 0; i < 6 && !modal_is_open(&d); i++)
            tap(&d, keys[random_int(&r, 0, 6)], STEP_NORMAL);
        if (is_shown(&d, &triangles_panel) && !modal_is_open(&d)) type(&d, "++l");
        for (int left = open_panels(&d) + !d.guides; left > 0; left--) {
            tap(&d, KEY_ESCAPE, STEP_NORMAL);
            assert_int_equal(open_panels(&d) + !d.guides, left - 1);
        }
        assert_near(d.camera.view.zoom, first.zoom, 0);
        finish(&d);
    }
}

TEST(hidden_guides_stay_hidden_when_a_file_is_dropped) {
    app d;
    START(&d, "--no-guides");
    drop_files(&d, (const char *[]){IMAGE("24.bmp")}, 1, SQUARE_CENTRE); /* which earns an offer */
    assert_true(!d.guides && d.scene.sprites[SPRITE_A].path);
    finish(&d);
}

TEST(hiding_the_guides_says_how_to_get_them_back_and_any_tap_does_it) {
    app d;
    START(&d, "--size", "390x844");
    type(&d, "g");
    assert_says(&d, "Press Esc or G");
    type(&d, "g+++++");
    for (int y = 20; y < 844; y += 100) {
        static const char *const labels[] = {"Menu", "Guides"};
        for (int i = 0; i < COUNT(labels); i++) {
            const hit_vec at = box_centre(find_words(&d, labels[i])->area);
            touch(&d, at, at);
        }
        assert_true(!d.guides && says(&d, "Tap anywhere"));
        touch(&d, (hit_vec){195, y}, (hit_vec){197, y});
        assert_true(d.guides && !scene_can_step(&d.scene, UNDO));
    }
    finish(&d);
}

/* The one whose row is shaded. */
static const command *chosen_item(const app *d) {
    const command_list list = list_commands(d);
    const command *chosen = NULL;
    image frame = render(d, 1);
    const page *shown = read_window(d);
    for (const words *w = shown->all; w < shown->all + shown->count; w++) {
        if (image_row(&frame, (int)box_centre(w->area).y)[(int)w->area.x - 2] != WASH) continue;
        for (int i = 0; i < list.count; i++)
            if (list.all[i]->menu && strstr(w->text, list.all[i]->menu) == w->text)
                chosen = list.all[i];
    }
    image_free(&frame);
    return chosen;
}

TEST(the_arrows_reach_every_item_of_the_menu_and_enter_runs_it) {
    app d;
    START(&d, "--size", "640x480");
    const command_list list = list_commands(&d);
    type(&d, "\r");
    for (int i = 0; i < list.count; i++) {
        if (!list.all[i]->menu) continue;
        assert_ptr_equal(chosen_item(&d), list.all[i]);
        tap(&d, KEY_DOWN, STEP_NORMAL);
    }
    tap(&d, KEY_RIGHT, STEP_NORMAL);
    assert_int_equal(chosen_item(&d)->group, GROUP_ART);
    tap(&d, KEY_LEFT, STEP_NORMAL);
    type(&d, "\r");
    assert_true(d.selected == SPRITE_A && !modal_is_open(&d));
    finish(&d);
}

TEST(a_key_that_the_help_or_the_menu_lists_closes_it_and_does_its_job) {
    for (const char *opener = "h\r"; *opener; opener++) {
        app d;
        START(&d, "--");
        type(&d, (char[]){*opener, 'e', *opener, 't', *opener, '\0'});
        assert_int_equal(tap(&d, 'p', STEP_NORMAL), SAVE_SCREENSHOT);
        assert_true(is_shown(&d, &triangles_panel) && !modal_is_open(&d));
        assert_near(selected_sprite(&d)->set.pose.degrees, 1, 0);
        finish(&d);
    }
}

TEST(with_no_mouse_the_arrows_move_p_and_enter_picks_a_colour) {
    app d;
    START(&d, BUILT_IN_NAME, IMAGE("24.bmp"));
    type(&d, "t");
    const hit_vec start = d.p;
    tap(&d, KEY_LEFT, STEP_SNAPPED);
    tap(&d, KEY_DOWN, STEP_FINE);
    assert_vec(minus(d.p, start), -10, 0.25);
    for (int i = 0; i < 200; i++) tap(&d, KEY_UP, STEP_SNAPPED);
    assert_true(says(&d, "P is outside") && box_holds(stage_box(&d), point_shown(&d, d.p)));
    assert_false(scene_can_step(&d.scene, UNDO));
    type(&d, "t");
    tap(&d, WITH_CTRL + 'k', STEP_FINE);
    type(&d, "\r");
    assert_int_equal(d.scene.sprites[SPRITE_B].set.colour_key, 0xFFFFFF);
    finish(&d);
}

TEST(to_a_finger_the_window_speaks_of_touch_alone) {
    static const char *const unwanted[] = {"lick",  "Esc",  "Enter",   "Ctrl",     "Shift",
                                           "Wheel", " key", "pointer", "Point at", "rop "};
    for (const panel *const *p = all_panels; *p; p++) {
        for (int wide = 0; wide < 2; wide++) {
            app d;
            START(&d, "--size", wide ? "1120x640" : "390x844");
            touch(&d, (hit_vec){20, 80}, (hit_vec){20, 80});
            if (can_close(*p)) run_command(&d, &(*p)->command, (action){0});
            settle(&d);
            for (int i = 0; i < COUNT(unwanted); i++)
                if (says(&d, unwanted[i])) fail_msg("the window says '%s'", unwanted[i]);
            assert_true(*p != &help_panel ||
                        (says(&d, "Tap the verdict") && says(&d, "Flip, undo, Fit") &&
                         says(&d, "new square")));
            finish(&d);
        }
    }
}

TEST(the_help_is_short_and_the_cursor_says_what_the_pointer_can_do) {
    app d;
    START(&d, "--");
    const int first_screen = read_window(&d)->count;
    move_to(&d, d.scene.sprites[SPRITE_B].set.pose.position);
    assert_int_equal(cursor_of(&d), CURSOR_MOVE);
    move_to(&d, SQUARE_CENTRE);
    assert_int_equal(cursor_of(&d), CURSOR_ARROW);
    move_to(&d, box_centre(find_words(&d, "Help")->area));
    assert_int_equal(cursor_of(&d), CURSOR_HAND);
    type(&d, "h");
    assert_in_range(read_window(&d)->count - first_screen, 2 * 5, 2 * 16); /* two runs to a row */
    finish(&d);
}

RUN_TESTS(
    cmocka_unit_test(a_handle_stays_while_the_pointer_goes_to_it_over_the_other_sprite),
    cmocka_unit_test(a_finger_that_lands_near_a_control_gets_it_and_a_tap_never_moves_the_slider),
    cmocka_unit_test(each_escape_closes_one_thing_until_the_first_screen_is_back),
    cmocka_unit_test(hidden_guides_stay_hidden_when_a_file_is_dropped),
    cmocka_unit_test(hiding_the_guides_says_how_to_get_them_back_and_any_tap_does_it),
    cmocka_unit_test(the_arrows_reach_every_item_of_the_menu_and_enter_runs_it),
    cmocka_unit_test(a_key_that_the_help_or_the_menu_lists_closes_it_and_does_its_job),
    cmocka_unit_test(with_no_mouse_the_arrows_move_p_and_enter_picks_a_colour),
    cmocka_unit_test(to_a_finger_the_window_speaks_of_touch_alone),
    cmocka_unit_test(the_help_is_short_and_the_cursor_says_what_the_pointer_can_do))
