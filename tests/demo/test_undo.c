/* Undo, redo, and Escape during a drag. */
#include "random.h"
#include "stage.h"
#include "test.h"

static const hit_vec on_rocket = {850.5, 330.5};

static void press_undo(scene *s) { tap(s, WITH_CTRL + 'z', STEP_FINE); }
static void press_redo(scene *s) { tap(s, WITH_CTRL + 'Z', STEP_SNAPPED); }

static void assert_state(const scene *s, snapshot expected) {
    assert_int_equal(s->square.seed, expected.seed);
    for (int i = 0; i < SPRITES; i++) {
        const pose p = s->sprites[i].pose;
        assert_vec(p.centre, expected.poses[i].centre.x, expected.poses[i].centre.y);
        assert_vec(p.scale, expected.poses[i].scale.x, expected.poses[i].scale.y);
        assert_near(p.degrees, expected.poses[i].degrees, 0);
    }
}

/* A key held for a while, or a drag of several moves. Each changes something. */
static void random_gesture(scene *s, rng *r) {
    static const int keys[] = {KEY_LEFT, KEY_UP, 'q', 'e', 'w', 'x', 'n'};
    const int repeats = random_int(r, 0, 4);
    if (random_int(r, 0, 3) == 0) type(s, "\t");
    if (random_int(r, 0, 2) > 0) {
        const int key = RANDOM_ITEM(r, keys);
        for (int i = 0; i <= repeats; i++)
            replay(s, (input){INPUT_KEY, .key = key, .repeated = i > 0});
        return;
    }
    type(s, "f");
    const hit_vec grip = to_window(&s->view, s->sprites[SPRITE_B].pose.centre);
    press_at(s, grip);
    for (int i = 0; i <= repeats; i++) move_to(s, plus(grip, (hit_vec){9 * (i + 1), 0}));
    release(s);
}

TEST(undo_and_redo_go_one_gesture_at_a_time) {
    enum { GESTURES = 40 };
    rng r = seeded(47);
    scene s;
    snapshot states[GESTURES + 1];
    START(&s, "--");
    for (int i = 0; i <= GESTURES; i++) {
        if (i > 0) random_gesture(&s, &r);
        states[i] = scene_snapshot(&s);
    }
    for (int i = GESTURES; i >= 0; i--) {
        press_undo(&s);
        assert_state(&s, states[i > 0 ? i - 1 : 0]);
    }
    assert_int_equal(s.results.overlap.area, 235);
    for (int i = 0; i <= GESTURES; i++) {
        press_redo(&s);
        assert_state(&s, states[i < GESTURES ? i + 1 : GESTURES]);
    }
    scene_free(&s);
}

TEST(a_new_change_ends_redo_and_old_ones_drop_off) {
    scene s;
    START(&s, "--seed", "0");
    for (int i = 0; i < 300; i++) type(&s, "n");
    for (int i = 0; i < 300; i++) press_undo(&s);
    assert_int_equal(s.square.seed, 300 - (HISTORY_LENGTH - 1));
    type(&s, "e");
    press_redo(&s);
    assert_int_equal(s.square.seed, 300 - (HISTORY_LENGTH - 1));
    assert_near(s.sprites[SPRITE_B].pose.degrees, 1, 0);
    scene_free(&s);
}

TEST(undo_does_not_reach_into_loading) {
    scene s;
    START(&s, "--");
    type(&s, "e\te"); /* B, then A */
    type(&s, "\tww");
    drop_files(&s, (const char *[]){IMAGE("32.tga")}, 1, on_rocket);
    snapshot expected = scene_snapshot(&s);
    expected.poses[SPRITE_A].degrees = 0;
    for (int i = 0; i < 3; i++) {
        press_undo(&s);
        assert_state(&s, expected);
    }
    scene_free(&s);
}

TEST(escape_cancels_any_drag) {
    scene s;
    START(&s, "--");
    type(&s, "ee");
    press_undo(&s);
    const snapshot before = scene_snapshot(&s);
    const hit_vec grips[] = {
        on_rocket, lay_out_handles(&s).at[HANDLE_SCALE], box_centre(slider_track(&s)), {20, 80}};
    const drag_kind kinds[] = {DRAG_SPRITE, DRAG_SCALE, DRAG_SLIDER, DRAG_PAN};
    for (int i = 0; i < COUNT(grips); i++) {
        press_at(&s, grips[i]);
        move_to(&s, plus(grips[i], (hit_vec){30, 10}));
        assert_int_equal(s.drag.kind, kinds[i]);
        tap(&s, KEY_ESCAPE, STEP_NORMAL);
        move_to(&s, plus(grips[i], (hit_vec){40, 10}));
        release(&s);
        assert_state(&s, before);
        assert_int_equal(s.tolerance, DEFAULT_TOLERANCE);
        assert_vec(s.view.origin, 0, 0);
    }
    press_redo(&s);
    assert_near(s.sprites[SPRITE_B].pose.degrees, 2, 0);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(undo_and_redo_go_one_gesture_at_a_time),
          cmocka_unit_test(a_new_change_ends_redo_and_old_ones_drop_off),
          cmocka_unit_test(undo_does_not_reach_into_loading),
          cmocka_unit_test(escape_cancels_any_drag))
