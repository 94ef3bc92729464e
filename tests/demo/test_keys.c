/* The keyboard, replayed; and both at random. */
#include "platform/events.h"
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

TEST(keys_pose_either_sprite_in_three_step_sizes) {
    scene s;
    START(&s, "--pose-a", "100,100", "--pose-b", "500,500");
    for (int i = SPRITES - 1; i >= 0; i--) {
        const pose *p = &s.sprites[i].pose;
        const hit_vec home = p->centre;
        tap(&s, KEY_RIGHT, STEP_NORMAL);
        tap(&s, KEY_UP, STEP_SNAPPED);
        tap(&s, KEY_LEFT, STEP_FINE);
        assert_vec(minus(p->centre, home), 0.75, -10);
        type(&s, "eee");
        tap(&s, 'q', STEP_FINE);
        assert_near(p->degrees, 2.9, 0);
        tap(&s, 'e', STEP_SNAPPED);
        assert_near(p->degrees, 15, 0);
        type(&s, "wwxs");
        assert_vec(p->scale, -1.05, 1.05);
        tap(&s, 'w', STEP_SNAPPED);
        type(&s, "y");
        assert_vec(p->scale, -1.25, -1.25);
        type(&s, "\b\t");
        assert_true(p->degrees == 0 && p->scale.x == 1 && p->centre.x == home.x);
    }
    scene_free(&s);
}

TEST(a_pose_that_is_too_large_is_refused) {
    scene s;
    START(&s, "--pose-b", "0,0,0,273");
    tap(&s, 'w', STEP_SNAPPED);
    assert_vec(s.sprites[SPRITE_B].pose.scale, 273, 273);
    assert_non_null(strstr(s.notice, "too large"));
    scene_free(&s);
}

TEST(keys_step_through_a_sheet) {
    scene s;
    START(&s, BUILT_IN_NAME, IMAGE("rgba_hard.png"), "--frame-b", "1,2,12,13");
    const sprite *b = &s.sprites[SPRITE_B];
    int64_t total = 0;
    for (int i = 1; i <= 6; i++) {
        tap(&s, KEY_PAGE_DOWN, STEP_NORMAL);
        assert_vec(b->frame, 1 + i % 3 * 12, 2 + i / 3 % 2 * 13);
        total += b->footprint.area;
    }
    tap(&s, KEY_PAGE_UP, STEP_NORMAL);
    assert_vec(b->frame, 25, 15);
    for (int i = 0; i < 36 * 26; i++)
        total -= alpha_of(image_row(&b->sheet, 2 + i / 36)[1 + i % 36]) > 0;
    assert_int_equal(total, 0);
    scene_free(&s);
}

TEST(keys_change_the_view_and_the_tolerance) {
    scene s;
    START(&s, "--size", "640x480");
    type(&s, "f");
    box shown = box_to_window(&s.view, scene_sprites_box(&s));
    assert_near(box_area(box_intersection(shown, stage_box(&s))), box_area(shown), 1e-6);
    type(&s, "++++++++");
    assert_near(s.view.zoom, MAX_ZOOM, 0);
    type(&s, "------------");
    assert_near(s.view.zoom, MIN_ZOOM, 0);
    type(&s, "0llk");
    assert_vec(s.view.origin, 80, 40);
    type(&s, "dd");
    tap(&s, 'a', STEP_FINE);
    assert_int_equal(s.tolerance, 129);
    assert_int_equal(tap(&s, 'r', STEP_NORMAL), REQUEST_RELOAD);
    assert_int_equal(replay(&s, (input){INPUT_KEY, .key = 'p', .repeated = true}), REQUEST_NONE);
    scene_free(&s);
}

TEST(ctrl_with_a_letter_changes_no_pose_and_no_tolerance) {
    scene s;
    START(&s, "--");
    for (int letter = 'a'; letter <= 'z'; letter++) {
        tap(&s, WITH_CTRL + letter, STEP_FINE);
        tap(&s, WITH_CTRL + letter - 'a' + 'A', STEP_SNAPPED);
        assert_false(history_can_step(&s.history, scene_snapshot(&s), UNDO));
        assert_int_equal(s.tolerance, DEFAULT_TOLERANCE);
    }
    scene_free(&s);
}

static int translated(SDL_Keycode symbol, SDL_Scancode place, Uint16 modifiers) {
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN,
                .keysym = {.scancode = place, .sym = symbol, .mod = modifiers}}};
    input in;
    assert_true(translate_event(&event, &in));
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
    assert_int_equal(translated('s', SDL_SCANCODE_S, KMOD_LALT), 's');
    assert_int_equal(translated(SDLK_LEFT, SDL_SCANCODE_LEFT, KMOD_LCTRL), KEY_LEFT);
}

TEST(no_key_has_two_meanings) {
    int uses[2 * WITH_CTRL] = {0};
    for (int i = 0; i < CONTROLS; i++)
        for (int k = 0; k < COUNT(controls[i].keys); k++)
            assert_true(!controls[i].keys[k] || uses[controls[i].keys[k]]++ == 0);
}

static hit_vec random_target(rng *r, const scene *s, hit_vec anywhere) {
    const handle_layout handles = lay_out_handles(s);
    const int which = random_int(r, 0, HANDLES - 1);
    widget_list list;
    if (s->on[SHOW_MENU])
        list_menu(s, &list);
    else
        list_widgets(s, &list);
    switch (random_int(r, 0, 6)) {
    case 0: return to_window(&s->view, s->sprites[random_int(r, 0, 1)].footprint.centroid);
    case 1: return box_centre(slider_track(s));
    case 2:
        return list.count > 0 ? box_centre(list.items[random_int(r, 0, list.count - 1)].area)
                              : anywhere;
    default: return handles.shown[which] ? handles.at[which] : anywhere;
    }
}

static input random_input(rng *r, const scene *s) {
    static const input_kind kinds[] = {INPUT_MOVE,  INPUT_MOVE,         INPUT_MOVE,    INPUT_MOVE,
                                       INPUT_PRESS, INPUT_PRESS,        INPUT_RELEASE, INPUT_WHEEL,
                                       INPUT_LEAVE, INPUT_LOST_RELEASE, INPUT_KEY,     INPUT_KEY,
                                       INPUT_KEY,   INPUT_RESIZE};
    input in = {
        RANDOM_ITEM(r, kinds),
        {random_real(r, -50, s->window_size.x + 50), random_real(r, -50, s->window_size.y + 50)},
        random_int(r, 0, 4) == 0,
        random_real(r, -3, 3),
        0,
        random_int(r, 0, 9) == 0,
        (step_size)random_int(r, 0, 2)};
    in.key = controls[random_int(r, 0, CONTROLS - 1)].keys[random_int(r, 0, 9) % 4];
    if (in.kind == INPUT_RESIZE) in.at = (hit_vec){random_int(r, 1, 1200), random_int(r, 1, 900)};
    /* Chance alone would rarely find anything to click. */
    if (in.kind == INPUT_PRESS || in.kind == INPUT_WHEEL) in.at = random_target(r, s, in.at);
    return in;
}

static void expect_fresh_results(const scene *s) {
    const sprite *a = &s->sprites[SPRITE_A];
    hit_overlap own = hit_overlap_measure(&a->shape, &a->shape);
    assert_int_equal(a->footprint.area, own.area);
    assert_memory_equal(&a->footprint.bounds, &own.bounds, sizeof own.bounds);
    assert_int_equal(s->results.overlap.area,
                     hit_overlap_measure(&a->shape, &s->sprites[SPRITE_B].shape).area);
    assert_true(isfinite(s->view.origin.x + s->view.origin.y) && s->view.zoom >= MIN_ZOOM &&
                s->view.zoom <= MAX_ZOOM);
}

/* A sanitizer's build looks for leaks. */
TEST(random_input_never_leaves_a_drag_stuck) {
    rng r = seeded(42);
    scene s;
    START(&s, IMAGE("rgba_soft.png"), IMAGE("pal8_half.png"), "--frame-b", "0,0,18,14");
    bool held[2] = {false, false};
    int drags[DRAG_RAY + 1] = {0};
    for (int i = 0; i < 60000; i++) {
        input in = random_input(&r, &s);
        if (in.kind == INPUT_PRESS || in.kind == INPUT_RELEASE)
            held[in.secondary] = in.kind == INPUT_PRESS;
        if (in.kind == INPUT_LOST_RELEASE) held[0] = held[1] = false;
        if (apply_input(&s, in) == REQUEST_RELOAD) reload_sprite(&s, i % 2);
        /* Often several inputs come to a frame. */
        if (i % 20 == 0 || random_int(&r, 0, 2) == 0) settle(&s);
        assert_true(s.drag.kind == DRAG_NONE || held[s.drag.secondary]);
        drags[s.drag.kind]++;
        if (i % 20 == 0) expect_fresh_results(&s);
        if (i % 200 == 0) type(&s, "\b\t\bf");
        if (i % 3001 == 0)
            drop_files(&s, (const char *[]){IMAGE("32.tga"), IMAGE("lossless.webp")}, 1 + i % 2,
                       in.at);
        if (i % 499 != 0) continue;
        settle(&s);
        image frame = render(&s, i % 2 ? 1 : 1.5);
        image_free(&frame);
    }
    for (int kind = 0; kind < COUNT(drags); kind++) assert_true(drags[kind] > 20);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(keys_pose_either_sprite_in_three_step_sizes),
          cmocka_unit_test(a_pose_that_is_too_large_is_refused),
          cmocka_unit_test(keys_step_through_a_sheet),
          cmocka_unit_test(keys_change_the_view_and_the_tolerance),
          cmocka_unit_test(ctrl_with_a_letter_changes_no_pose_and_no_tolerance),
          cmocka_unit_test(keys_go_by_symbol_and_then_by_place),
          cmocka_unit_test(no_key_has_two_meanings),
          cmocka_unit_test(random_input_never_leaves_a_drag_stuck))
