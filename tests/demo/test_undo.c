/* Undo, redo, and Escape during a drag. */
#include "random.h"
#include "stage.h"
#include "test.h"

static const hit_vec on_rocket = {850.5, 330.5};

static void press_undo(app *d) { tap(d, WITH_CTRL + 'z', STEP_FINE); }
static void press_redo(app *d) { tap(d, WITH_CTRL + 'Z', STEP_SNAPPED); }

static void assert_state(const app *d, snapshot expected) {
    assert_int_equal(d->scene.square.seed, expected.seed);
    for (int i = 0; i < SPRITES; i++) {
        const pose p = d->scene.sprites[i].set.pose;
        assert_vec(p.position, expected.sprites[i].pose.position.x,
                   expected.sprites[i].pose.position.y);
        assert_vec(p.scale, expected.sprites[i].pose.scale.x, expected.sprites[i].pose.scale.y);
        assert_near(p.degrees, expected.sprites[i].pose.degrees, 0);
    }
}

/* A key held for a while, or a drag of several moves. Each changes something. */
static void random_gesture(app *d, rng *r) {
    static const int keys[] = {KEY_LEFT, KEY_UP, 'q', 'e', 'w', 'x', 'n'};
    const int repeats = random_int(r, 0, 4);
    if (random_int(r, 0, 3) == 0) type(d, "\t");
    if (random_int(r, 0, 2) > 0) {
        const int key = RANDOM_ITEM(r, keys);
        for (int i = 0; i <= repeats; i++)
            replay(d, (input){INPUT_KEY, .key = key, .repeated = i > 0});
        return;
    }
    type(d, "f");
    const hit_vec grip = to_window(&d->camera.view, d->scene.sprites[SPRITE_B].set.pose.position);
    press_at(d, grip);
    for (int i = 0; i <= repeats; i++) move_to(d, plus(grip, (hit_vec){9 * (i + 1), 0}));
    release(d);
}

TEST(undo_and_redo_go_one_gesture_at_a_time) {
    enum { GESTURES = 40 };
    rng r = seeded(47);
    app d;
    snapshot states[GESTURES + 1];
    START(&d, "--");
    for (int i = 0; i <= GESTURES; i++) {
        if (i > 0) random_gesture(&d, &r);
        states[i] = scene_snapshot(&d.scene);
    }
    for (int i = GESTURES; i >= 0; i--) {
        press_undo(&d);
        assert_state(&d, states[i > 0 ? i - 1 : 0]);
    }
    assert_int_equal(d.scene.results.overlap.area, 235);
    for (int i = 0; i <= GESTURES; i++) {
        press_redo(&d);
        assert_state(&d, states[i < GESTURES ? i + 1 : GESTURES]);
    }
    finish(&d);
}

TEST(a_new_change_ends_redo_and_old_ones_drop_off) {
    app d;
    START(&d, "--seed", "0");
    for (int i = 0; i < 300; i++) type(&d, "n");
    for (int i = 0; i < 300; i++) press_undo(&d);
    assert_int_equal(d.scene.square.seed, 300 - (HISTORY_LENGTH - 1));
    type(&d, "e");
    press_redo(&d);
    assert_int_equal(d.scene.square.seed, 300 - (HISTORY_LENGTH - 1));
    assert_near(d.scene.sprites[SPRITE_B].set.pose.degrees, 1, 0);
    finish(&d);
}

TEST(undo_does_not_reach_into_loading) {
    app d;
    START(&d, "--");
    type(&d, "e\te"); /* B, then A */
    type(&d, "\tww");
    drop_files(&d, (const char *[]){IMAGE("32.tga")}, 1, on_rocket);
    snapshot expected = scene_snapshot(&d.scene);
    expected.sprites[SPRITE_A].pose.degrees = 0;
    for (int i = 0; i < 3; i++) {
        press_undo(&d);
        assert_state(&d, expected);
    }
    finish(&d);
}

TEST(escape_cancels_any_drag) {
    app d;
    START(&d, "--");
    type(&d, "ee");
    press_undo(&d);
    const snapshot before = scene_snapshot(&d.scene);
    const hit_vec grips[] = {on_rocket,
                             box_centre(find_handle(&d, "Drag to scale")),
                             box_centre(slider_track(&d)),
                             {20, 80}};
    for (int i = 0; i < COUNT(grips); i++) {
        press_at(&d, grips[i]);
        move_to(&d, plus(grips[i], (hit_vec){30, 10}));
        assert_true(scene_can_step(&d.scene, UNDO) || d.camera.view.origin.x != 0);
        tap(&d, KEY_ESCAPE, STEP_NORMAL);
        move_to(&d, plus(grips[i], (hit_vec){40, 10}));
        release(&d);
        assert_state(&d, before);
        assert_int_equal(d.scene.alpha_above, DEFAULT_ALPHA_ABOVE);
        assert_vec(d.camera.view.origin, 0, 0);
    }
    press_redo(&d);
    assert_near(d.scene.sprites[SPRITE_B].set.pose.degrees, 2, 0);
    finish(&d);
}

TEST(a_turn_of_the_wheel_is_a_gesture_of_its_own) {
    app d;
    START(&d, BUILT_IN_NAME, IMAGE("rgba_hard.png"), "--frame-b", "0,0,12,13", "--pose-b",
          "900,300");
    const sprite *b = &d.scene.sprites[SPRITE_B];
    tap(&d, KEY_LEFT, STEP_NORMAL);
    const hit_vec on_filmstrip = box_centre(find_words(&d, "miss")->area);
    for (int i = 0; i < 3; i++) replay(&d, (input){INPUT_WHEEL, on_filmstrip, .notches = -1});
    assert_int_equal(sprite_frame_index(b), 3);
    press_undo(&d);
    assert_true(sprite_frame_index(b) == 0 && b->set.pose.position.x == 899);
    finish(&d);
}

TEST(a_drag_can_be_undone_after_its_file_has_changed_size) {
    write_block("test_undo.scratch", 60, 60, OPAQUE);
    app d;
    START(&d, "test_undo.scratch", "--pose-a", "600,300");
    drag_between(&d, (hit_vec){600, 300}, (hit_vec){620, 310}, STEP_NORMAL);
    write_block("test_undo.scratch", 40, 80, OPAQUE);
    reload_sprite(&d, SPRITE_A);
    press_undo(&d);
    assert_vec(d.scene.sprites[SPRITE_A].set.pose.position, 600, 300);
    assert_int_equal(d.scene.sprites[SPRITE_A].footprint.area, 40 * 80);
    finish(&d);
}

TEST(triangles_shows_all_of_a_square_that_undo_brings_back) {
    app d;
    START(&d, "--show", "triangles");
    for (int i = 0; i < 40; i++) type(&d, "n");
    for (int i = 0; i < 40; i++) {
        press_undo(&d);
        for (int k = 0; k < CORNERS; k++)
            assert_true(box_holds(stage_box(&d), square_shown(&d).corners[k]));
    }
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(undo_and_redo_go_one_gesture_at_a_time),
          cmocka_unit_test(a_new_change_ends_redo_and_old_ones_drop_off),
          cmocka_unit_test(undo_does_not_reach_into_loading),
          cmocka_unit_test(escape_cancels_any_drag),
          cmocka_unit_test(a_turn_of_the_wheel_is_a_gesture_of_its_own),
          cmocka_unit_test(a_drag_can_be_undone_after_its_file_has_changed_size),
          cmocka_unit_test(triangles_shows_all_of_a_square_that_undo_brings_back))
