/* The keyboard, replayed. */
#include "stage.h"
#include "test.h"

#include <string.h>

TEST(keys_pose_either_sprite_in_three_step_sizes) {
    app d;
    START(&d, "--pose-a", "100,100", "--pose-b", "500,500");
    for (int i = SPRITES - 1; i >= 0; i--) {
        const pose *p = &d.scene.sprites[i].set.pose;
        const hit_vec home = p->position;
        tap(&d, KEY_RIGHT, STEP_NORMAL);
        tap(&d, KEY_UP, STEP_SNAPPED);
        tap(&d, KEY_LEFT, STEP_FINE);
        assert_vec(minus(p->position, home), 0.75, -10);
        type(&d, "eee");
        tap(&d, 'q', STEP_FINE);
        assert_near(p->degrees, 2.9, 0);
        tap(&d, 'e', STEP_SNAPPED);
        assert_near(p->degrees, 15, 0);
        type(&d, "wwxs");
        assert_vec(p->scale, -1.05, 1.05);
        tap(&d, 'w', STEP_SNAPPED);
        type(&d, "y");
        assert_vec(p->scale, -1.25, -1.25);
        type(&d, "\b\t");
        assert_true(same_pose(*p, (pose){plus(home, (hit_vec){0.75, -10}), 0, {1, 1}}));
    }
    finish(&d);
}

TEST(a_pose_that_is_too_large_is_refused) {
    app d;
    START(&d, "--pose-b", "0,0,0,273");
    tap(&d, 'w', STEP_SNAPPED);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.scale, 273, 273);
    assert_non_null(strstr(d.notice, "too large"));
    finish(&d);
}

TEST(keys_step_through_a_sheet) {
    app d;
    START(&d, BUILT_IN_NAME, IMAGE("rgba_hard.png"), "--frame-b", "0,0,12,13");
    const sprite *b = &d.scene.sprites[SPRITE_B];
    int64_t total = 0;
    for (int i = 1; i <= 6; i++) {
        tap(&d, KEY_PAGE_DOWN, STEP_NORMAL);
        assert_vec(b->set.frame, i % 3 * 12, i / 3 % 2 * 13);
        total += b->footprint.area;
    }
    tap(&d, KEY_PAGE_UP, STEP_NORMAL);
    assert_vec(b->set.frame, 24, 13);
    for (int i = 0; i < 36 * 26; i++) total -= alpha_of(image_row(&b->sheet, i / 36)[i % 36]) > 0;
    assert_int_equal(total, 0);
    finish(&d);
}

TEST(keys_change_the_view_and_the_threshold) {
    app d;
    START(&d, "--size", "640x480");
    type(&d, "f");
    box shown = box_to_window(&d.camera.view, scene_sprites_box(&d.scene));
    assert_near(box_area(box_intersection(shown, stage_box(&d))), box_area(shown), 1e-6);
    type(&d, "++++++++");
    assert_near(d.camera.view.zoom, MAX_ZOOM, 0);
    type(&d, "------------");
    assert_near(d.camera.view.zoom, MIN_ZOOM, 0);
    type(&d, "0llk");
    assert_vec(d.camera.view.origin, 80, 40);
    type(&d, "dd");
    tap(&d, 'a', STEP_FINE);
    assert_int_equal(d.scene.alpha_above, 134 + 5 + 5 - 1);
    assert_int_equal(tap(&d, 'r', STEP_NORMAL), RELOAD);
    assert_int_equal(replay(&d, (input){INPUT_KEY, .key = 'p', .repeated = true}), NO_SERVICE);
    finish(&d);
}

TEST(ctrl_with_a_letter_changes_no_pose_and_no_threshold) {
    app d;
    START(&d, "--");
    for (int letter = 'a'; letter <= 'z'; letter++) {
        tap(&d, WITH_CTRL + letter, STEP_FINE);
        tap(&d, WITH_CTRL + letter - 'a' + 'A', STEP_SNAPPED);
        assert_false(scene_can_step(&d.scene, UNDO));
        assert_int_equal(d.scene.alpha_above, DEFAULT_ALPHA_ABOVE);
    }
    finish(&d);
}

static int translated(SDL_Keycode symbol, SDL_Scancode place, Uint16 modifiers) {
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN,
                .keysym = {.scancode = place, .sym = symbol, .mod = modifiers}}};
    input in;
    assert_true(translate_event(&(app){.panels = all_panels}, &event, &in));
    return in.key;
}

TEST(keys_go_by_symbol_and_then_by_place) {
    assert_int_equal(translated('a', SDL_SCANCODE_Q, 0), 'a');      /* French */
    assert_int_equal(translated(')', SDL_SCANCODE_MINUS, 0), '-');  /* French */
    assert_int_equal(translated(';', SDL_SCANCODE_Q, 0), 'q');      /* Greek */
    assert_int_equal(translated('\'', SDL_SCANCODE_W, 0), 'w');     /* Hebrew */
    assert_int_equal(translated('^', SDL_SCANCODE_EQUALS, 0), '+'); /* Swiss, Japanese */
    assert_int_equal(translated(0x44F, SDL_SCANCODE_Z, KMOD_LCTRL), WITH_CTRL + 'z'); /* Russian */
    assert_int_equal(translated('y', SDL_SCANCODE_Z, KMOD_LCTRL), WITH_CTRL + 'y');   /* German */
    assert_int_equal(translated('z', SDL_SCANCODE_Z, KMOD_LGUI | KMOD_LSHIFT), WITH_CTRL + 'Z');
    assert_int_equal(translated(SDLK_KP_ENTER, SDL_SCANCODE_KP_ENTER, 0), KEY_ENTER);
    assert_int_equal(translated('1', SDL_SCANCODE_1, 0), '1'); /* no command has it */
    assert_int_equal(translated('s', SDL_SCANCODE_S, KMOD_LALT), 's');
    assert_int_equal(translated(SDLK_LEFT, SDL_SCANCODE_LEFT, KMOD_LCTRL), KEY_LEFT);
}

TEST(no_key_has_two_meanings) {
    app d;
    START(&d, "--");
    const command_list list = list_commands(&d);
    int uses[2 * WITH_CTRL] = {0};
    for (int i = 0; i < list.count; i++) {
        const command *c = list.all[i];
        assert_true(c->menu || (c->help && c->shortcut));
        for (int k = 0; k < KEYS_PER_COMMAND; k++)
            assert_true(!c->keys[k] || uses[c->keys[k]]++ == 0);
    }
    finish(&d);
}

TEST(what_the_host_cannot_do_is_not_offered) {
    app d;
    START(&d, "--");
    d.host.services[RELOAD] = d.host.services[COPY_CODE] = NULL;
    assert_null(command_for_key(&d, 'r', &(int){0}));
    assert_false(says(&d, "Copy code"));
    click_label(&d, "Menu");
    assert_true(says(&d, "Save screenshot") && !says(&d, "Reload"));
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(keys_pose_either_sprite_in_three_step_sizes),
          cmocka_unit_test(a_pose_that_is_too_large_is_refused),
          cmocka_unit_test(keys_step_through_a_sheet),
          cmocka_unit_test(keys_change_the_view_and_the_threshold),
          cmocka_unit_test(ctrl_with_a_letter_changes_no_pose_and_no_threshold),
          cmocka_unit_test(keys_go_by_symbol_and_then_by_place),
          cmocka_unit_test(no_key_has_two_meanings),
          cmocka_unit_test(what_the_host_cannot_do_is_not_offered))
