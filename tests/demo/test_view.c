/* How the scene is fitted to the window, and kept in view. */
#include "cli/reproduce.h"
#include "draw/palette.h"
#include "random.h"
#include "stage.h"
#include "test.h"
#include "ui/cards.h"
#include "ui/framing.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH "test_view.scratch"

TEST(the_default_window_shows_the_world_from_its_origin) {
    scene s;
    START(&s, "--");
    assert_true(s.view.zoom == 1 && s.view.origin.x == 0 && s.view.origin.y == 0);
    scene_free(&s);
    START(&s, "--size", "640x480", "--pose-a", "1,2");
    assert_true(s.view.zoom == 1 && s.view.origin.x == 0 && s.view.origin.y == 0);
    scene_free(&s);
}

TEST(any_other_size_fits_and_centres_the_whole_scene) {
    rng r = seeded(46);
    scene s;
    START(&s, "--");
    for (int trial = 0; trial < 500; trial++) {
        resize(&s, random_int(&r, 640, 4000) | 1, random_int(&r, 480, 2400));
        type(&s, "n");
        const box stage = stage_box(&s);
        /* From the left of the largest square to the right of the rocket's image. */
        const box shown = box_to_window(&s.view, (box){40, 62, 948, 500});
        assert_true(box_contains(stage, shown));
        assert_near(length(minus(box_centre(shown), box_centre(stage))), 0, 1);
        assert_true(s.view.zoom < 1 || s.view.zoom == round(s.view.zoom));
        const double next = s.view.zoom < 1 ? 1.1 : (s.view.zoom + 1) / s.view.zoom;
        assert_true(shown.w * next > stage.w - MARGIN || shown.h * next > stage.h - MARGIN);
        for (int i = 0; i < CORNERS; i++)
            assert_true(box_holds(stage, to_window(&s.view, s.square.corners[i])));
    }
    scene_free(&s);
}

TEST(refitting_ends_when_the_user_zooms_pans_or_moves_a_sprite) {
    static const int keys[] = {'+', 'j', KEY_LEFT, 'e'};
    for (int i = 0; i < COUNT(keys); i++) {
        scene s;
        START(&s, "--size", "800x600");
        tap(&s, keys[i], STEP_NORMAL);
        const double zoom = s.view.zoom;
        const hit_vec middle = to_world(&s.view, box_centre(stage_box(&s)));
        resize(&s, 2400, 1400);
        assert_near(s.view.zoom, zoom, 0);
        assert_near(length(minus(to_world(&s.view, box_centre(stage_box(&s))), middle)), 0, 1e-9);
        scene_free(&s);
    }
}

TEST(the_copied_command_reproduces_the_view) {
    scene s;
    scene again;
    START(&s, "--");
    replay(&s, (input){INPUT_WHEEL, {801, 333}, .notches = 5.3});
    char *command = reproducing_command(&s);
    const char *words[32] = {NULL};
    int count = 0;
    for (char *word = strtok(command, " "); word; word = strtok(NULL, " ")) words[count++] = word;
    assert_int_equal(start_from(&again, words), STATUS_DONE);
    assert_near(again.view.zoom, s.view.zoom, 0);
    assert_near(length(minus(again.view.origin, s.view.origin)), 0, 1e-9);
    free(command);
    scene_free(&s);
    scene_free(&again);
}

TEST(keyboard_zoom_keeps_the_overlap_or_the_sprite_in_view) {
    scene s;
    START(&s, "--");
    move_to(&s, (hit_vec){20, 80});
    type(&s, "+++++");
    assert_near(s.view.zoom, MAX_ZOOM, 0);
    assert_true(painted(&s, 1, OVERLAP_CYAN) > 1024);
    scene_free(&s);

    START(&s, "--no-guides", "--pose-b", "9000,0");
    type(&s, "\tm+++++"); /* the station, which is hollow in the middle */
    assert_true(painted(&s, 1, SPRITE_A_COLOUR) > 1024);
    scene_free(&s);
}

TEST(a_marker_leads_back_to_a_sprite_that_is_out_of_view) {
    scene s;
    START(&s, "--pose-b", "2000,300");
    const box marker = tag_box(&s, SPRITE_B);
    assert_false(sprite_in_view(&s, SPRITE_B));
    assert_true(box_contains(stage_box(&s), marker) && marker.x > DEFAULT_WIDTH - 150);
    click_at(&s, box_centre(marker));
    assert_true(sprite_in_view(&s, SPRITE_A) && sprite_in_view(&s, SPRITE_B));
    scene_free(&s);
}

TEST(a_square_that_is_out_of_sight_is_not_replaced_by_a_click) {
    write_block(SCRATCH, 16, 16, OPAQUE);
    scene s;
    START(&s, "--seed", "5", SCRATCH, SCRATCH);
    click_at(&s, (hit_vec){10, 300});
    assert_int_equal(s.square.seed, 5);
    click_label(&s, "Show it");
    click_at(&s, (hit_vec){10, 300});
    assert_int_equal(s.square.seed, 6);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(the_default_window_shows_the_world_from_its_origin),
          cmocka_unit_test(any_other_size_fits_and_centres_the_whole_scene),
          cmocka_unit_test(refitting_ends_when_the_user_zooms_pans_or_moves_a_sprite),
          cmocka_unit_test(the_copied_command_reproduces_the_view),
          cmocka_unit_test(keyboard_zoom_keeps_the_overlap_or_the_sprite_in_view),
          cmocka_unit_test(a_marker_leads_back_to_a_sprite_that_is_out_of_view),
          cmocka_unit_test(a_square_that_is_out_of_sight_is_not_replaced_by_a_click))
