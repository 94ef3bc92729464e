/* The figures that take many hit tests, and the bounds on a frame's work. The clocks are fake. */
#include "random.h"
#include "stage.h"
#include "test.h"

/* From the alphas: the fainter of the two at each pixel decides, and the strongest such pixel wins.
 */
static int touching_tolerance(const scene *s) {
    const hit_rect r = hit_shape_bounds(&s->sprites[SPRITE_B].shape);
    double strongest = 0;
    for (int i = 0; i < r.w * r.h; i++) {
        const hit_ivec pixel = {r.x + i % r.w, r.y + i / r.w};
        strongest = fmax(strongest, fmin(alpha_of(sprite_colour_at(&s->sprites[SPRITE_A], pixel)),
                                         alpha_of(sprite_colour_at(&s->sprites[SPRITE_B], pixel))));
    }
    return strongest > 0 ? 255 - (int)strongest : NEVER_TOUCH;
}

TEST(the_tolerance_at_which_they_touch_is_exact) {
    rng r = seeded(51);
    scene s;
    START(&s, "--");
    int in_between = 0;
    for (int round = 0; round < 200; round++) {
        scene_pose_sprite(&s, (pose){{random_int(&r, 500, 940), random_int(&r, 480, 540)},
                                     random_int(&r, -20, 20),
                                     {1, 1}});
        scene_set_tolerance(&s, random_int(&r, 0, 255));
        settle(&s);
        const int found = s.searches.touch.low;
        assert_int_equal(found, touching_tolerance(&s));
        assert_int_equal(s.results.overlap.area > 0, s.tolerance >= found);
        in_between += found > 0 && found < NEVER_TOUCH;
    }
    assert_true(in_between > 10);
    scene_free(&s);
}

TEST(the_way_out_is_sought_only_when_it_is_shown) {
    scene s;
    START(&s, "--");
    settle(&s);
    assert_int_equal(s.searches.way_out.reach, 0);
    type(&s, "u");
    assert_vec(scene_way_out(&s), 3, -11);
    type(&s, "\t");
    assert_vec(scene_way_out(&s), -3, 11);
    scene_free(&s);
}

static double elapsed_ms, ms_per_reading;
static double fake_clock(void) { return elapsed_ms += ms_per_reading; }

TEST(slow_searches_wait_for_a_pause_and_then_finish) {
    scene s;
    START(&s, "--pose-b", "740,495");
    s.clock = fake_clock;
    ms_per_reading = 10;
    scene_search(&s, false);
    assert_true(scene_is_searching(&s));

    const double before = elapsed_ms;
    for (int i = 0; i < 10; i++) {
        apply_input(&s, (input){INPUT_KEY, .key = KEY_LEFT});
        scene_update(&s);
        scene_search(&s, false);
    }
    assert_near(elapsed_ms, before, 0);

    int frames = 0;
    for (; scene_is_searching(&s); frames++) scene_search(&s, true);
    assert_in_range(frames, 8, 9);
    assert_int_equal(s.searches.touch.low, touching_tolerance(&s));
    scene_free(&s);
}

TEST(a_slow_way_out_is_given_up) {
    scene s;
    START(&s, "--");
    s.clock = fake_clock;
    ms_per_reading = 100;
    type(&s, "u");
    assert_true(s.searches.way_out.done && !s.searches.way_out.found);
    assert_in_range(s.searches.way_out.reach, 1, 10);

    /* Slide mode tries once in a frame, however many inputs come. */
    type(&s, "o");
    apply_input(&s, (input){INPUT_KEY, .key = KEY_LEFT});
    const double before = elapsed_ms;
    for (int i = 0; i < 10; i++) apply_input(&s, (input){INPUT_KEY, .key = KEY_LEFT});
    assert_near(elapsed_ms, before, 0);
    assert_vec(s.sprites[SPRITE_B].pose.centre, 868 - 11, 337);
    scene_free(&s);
}

TEST(input_alone_makes_no_mask) {
    scene s;
    START(&s, "--");
    for (int i = 0; i < 10; i++) apply_input(&s, (input){INPUT_KEY, .key = 'd'});
    assert_int_equal(s.sprites[SPRITE_A].alpha_above, 254 - 120);
    scene_update(&s);
    assert_int_equal(s.sprites[SPRITE_A].alpha_above, 254 - 170);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(the_tolerance_at_which_they_touch_is_exact),
          cmocka_unit_test(the_way_out_is_sought_only_when_it_is_shown),
          cmocka_unit_test(slow_searches_wait_for_a_pause_and_then_finish),
          cmocka_unit_test(a_slow_way_out_is_given_up), cmocka_unit_test(input_alone_makes_no_mask))
