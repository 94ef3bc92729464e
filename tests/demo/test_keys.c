/* The keyboard, replayed; and both at random. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

TEST(keys_pose_either_sprite_in_three_step_sizes) {
    app d;
    START(&d, "--pose-a", "100,100", "--pose-b", "500,500");
    for (int i = SPRITES - 1; i >= 0; i--) {
        const pose *p = &d.scene.sprites[i].pose;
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
        assert_true(p->degrees == 0 && p->scale.x == 1 && p->position.x == home.x);
    }
    finish(&d);
}

TEST(a_pose_that_is_too_large_is_refused) {
    app d;
    START(&d, "--pose-b", "0,0,0,273");
    tap(&d, 'w', STEP_SNAPPED);
    assert_vec(d.scene.sprites[SPRITE_B].pose.scale, 273, 273);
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
        assert_vec(b->frame, i % 3 * 12, i / 3 % 2 * 13);
        total += b->footprint.area;
    }
    tap(&d, KEY_PAGE_UP, STEP_NORMAL);
    assert_vec(b->frame, 24, 13);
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

static hit_vec random_target(rng *r, const app *d) {
    const sprite *sp = &d->scene.sprites[random_int(r, 0, 1)];
    if (random_int(r, 0, 6) == 0) return to_window(&d->camera.view, sp->footprint.centroid);
    for (int tries = 0;; tries++) {
        const hit_vec at = {random_real(r, 0, d->window_size.x),
                            random_real(r, 0, d->window_size.y)};
        const control c = control_at(d, at);
        if (c.press || c.command || c.hint || tries == 12) return at;
    }
}

static input random_input(rng *r, const app *d) {
    static const input_kind kinds[] = {INPUT_MOVE,  INPUT_MOVE,         INPUT_MOVE,    INPUT_MOVE,
                                       INPUT_PRESS, INPUT_PRESS,        INPUT_RELEASE, INPUT_WHEEL,
                                       INPUT_LEAVE, INPUT_LOST_RELEASE, INPUT_KEY,     INPUT_KEY,
                                       INPUT_KEY,   INPUT_RESIZE};
    input in = {
        RANDOM_ITEM(r, kinds),
        {random_real(r, -50, d->window_size.x + 50), random_real(r, -50, d->window_size.y + 50)},
        random_int(r, 0, 4) == 0,
        random_real(r, -3, 3),
        0,
        random_int(r, 0, 9) == 0,
        (step_size)random_int(r, 0, 2),
        random_int(r, 0, 5) == 0};
    const command_list list = list_commands(d);
    in.key = list.all[random_int(r, 0, list.count - 1)]->keys[random_int(r, 0, 9) % 4];
    if (in.kind == INPUT_RESIZE) in.at = (hit_vec){random_int(r, 1, 1200), random_int(r, 1, 900)};
    /* Chance alone would rarely find anything to click. */
    if (in.kind == INPUT_PRESS || in.kind == INPUT_WHEEL) in.at = random_target(r, d);
    return in;
}

static void expect_fresh_results(const app *d) {
    const sprite *a = &d->scene.sprites[SPRITE_A];
    hit_overlap own = hit_overlap_measure(&a->shape, &a->shape);
    assert_int_equal(a->footprint.area, own.area);
    assert_memory_equal(&a->footprint.bounds, &own.bounds, sizeof own.bounds);
    assert_int_equal(d->scene.results.overlap.area,
                     hit_overlap_measure(&a->shape, &d->scene.sprites[SPRITE_B].shape).area);
    assert_true(isfinite(d->camera.view.origin.x + d->camera.view.origin.y) &&
                d->camera.view.zoom >= MIN_ZOOM && d->camera.view.zoom <= MAX_ZOOM);
}

/* A sanitizer's build looks for leaks. */
TEST(random_input_never_leaves_a_drag_stuck) {
    rng r = seeded(42);
    app d;
    START(&d, IMAGE("rgba_soft.png"), IMAGE("pal8_half.png"), "--frame-b", "0,0,18,14");
    bool held[2] = {false, false};
    action_fn *drags[16] = {NULL}; /* each kind that has been seen */
    int kinds = 0;
    for (int i = 0; i < 60000; i++) {
        input in = random_input(&r, &d);
        if (in.kind == INPUT_PRESS || in.kind == INPUT_RELEASE)
            held[in.secondary] = in.kind == INPUT_PRESS;
        if (in.kind == INPUT_LOST_RELEASE) held[0] = held[1] = false;
        apply_input(&d, in);
        if (in.kind == INPUT_KEY && in.key == 'r') reload_sprite(&d, i % 2);
        /* Often several inputs come to a frame. */
        if (i % 20 == 0 || random_int(&r, 0, 2) == 0) settle(&d);
        assert_true(!is_dragging(&d) || held[d.drag.secondary]);
        int kind = 0;
        while (drags[kind] && drags[kind] != d.drag.held.drag) kind++;
        if (!drags[kind] && is_dragging(&d)) drags[kinds++] = d.drag.held.drag;
        if (i % 20 == 0) expect_fresh_results(&d);
        if (i % 200 == 0) close_modals(&d, (action){0});
        if (i % 200 == 0) type(&d, "\b\t\bf");
        if (i % 3001 == 0)
            drop_files(&d, (const char *[]){IMAGE("32.tga"), IMAGE("lossless.webp")}, 1 + i % 2,
                       in.at);
        if (i % 499 != 0) continue;
        settle(&d);
        image frame = render(&d, i % 2 ? 1 : 1.5);
        image_free(&frame);
    }
    assert_true(kinds >= 6); /* pan, sprite, rotate, scale, slider and ray */
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(keys_pose_either_sprite_in_three_step_sizes),
          cmocka_unit_test(a_pose_that_is_too_large_is_refused),
          cmocka_unit_test(keys_step_through_a_sheet),
          cmocka_unit_test(keys_change_the_view_and_the_threshold),
          cmocka_unit_test(ctrl_with_a_letter_changes_no_pose_and_no_threshold),
          cmocka_unit_test(keys_go_by_symbol_and_then_by_place),
          cmocka_unit_test(no_key_has_two_meanings),
          cmocka_unit_test(what_the_host_cannot_do_is_not_offered),
          cmocka_unit_test(random_input_never_leaves_a_drag_stuck))
