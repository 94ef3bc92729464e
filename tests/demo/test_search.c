/* The figures that take many hit tests, and the bounds on a frame's work. The clocks are fake. */
#include "random.h"
#include "stage.h"
#include "test.h"

/* From the alphas: the fainter of the two at each pixel decides, and the strongest pixel wins. */
static int shared_alpha_of(const app *d) {
    const hit_rect r = hit_shape_bounds(&d->scene.sprites[SPRITE_B].shape);
    double strongest = 0;
    for (int i = 0; i < r.w * r.h; i++) {
        const hit_ivec pixel = {r.x + i % r.w, r.y + i / r.w};
        strongest =
            fmax(strongest, fmin(alpha_of(sprite_colour_at(&d->scene.sprites[SPRITE_A], pixel)),
                                 alpha_of(sprite_colour_at(&d->scene.sprites[SPRITE_B], pixel))));
    }
    return (int)strongest;
}

TEST(the_shared_alpha_is_exact) {
    rng r = seeded(51);
    app d;
    START(&d, "--");
    int in_between = 0;
    for (int round = 0; round < 200; round++) {
        pose_selected(&d, (pose){{random_int(&r, 500, 940), random_int(&r, 480, 540)},
                                 random_int(&r, -20, 20),
                                 {1, 1}});
        scene_set_alpha_above(&d.scene, random_int(&r, 0, 254));
        settle(&d);
        const int found = d.scene.searches.shared_alpha.low;
        assert_int_equal(found, shared_alpha_of(&d));
        assert_int_equal(d.scene.results.overlap.area > 0, found > d.scene.alpha_above);
        in_between += found > 0 && found < 255;
    }
    assert_true(in_between > 10);
    finish(&d);
}

static double elapsed_ms, ms_per_reading;
static double fake_clock(void) { return elapsed_ms += ms_per_reading; }

TEST(slow_searches_wait_for_a_pause_and_then_finish) {
    app d;
    START(&d, "--pose-b", "740,495");
    d.scene.clock = fake_clock;
    ms_per_reading = 40;
    app_search(&d, false);
    assert_true(!searches_finished(&d.scene.searches));

    const double before = elapsed_ms;
    for (int i = 0; i < 10; i++) {
        apply_input(&d, (input){INPUT_KEY, .key = KEY_LEFT});
        app_update(&d);
        app_search(&d, false);
    }
    assert_near(elapsed_ms, before, 0);

    int frames = 0;
    for (; !searches_finished(&d.scene.searches); frames++) app_search(&d, true);
    assert_in_range(frames, 9, 10);
    assert_int_equal(d.scene.searches.shared_alpha.low, shared_alpha_of(&d));
    finish(&d);
}

TEST(a_slow_push_out_is_given_up) {
    app d;
    START(&d, "--");
    d.scene.clock = fake_clock;
    ms_per_reading = 100;

    /* Slide mode tries once in a frame, however many inputs come. */
    type(&d, "o");
    apply_input(&d, (input){INPUT_KEY, .key = KEY_LEFT});
    const double before = elapsed_ms;
    for (int i = 0; i < 10; i++) apply_input(&d, (input){INPUT_KEY, .key = KEY_LEFT});
    assert_near(elapsed_ms, before, 0);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868 - 11, 337);
    finish(&d);
}

TEST(input_alone_makes_no_mask) {
    app d;
    START(&d, "--");
    for (int i = 0; i < 10; i++) apply_input(&d, (input){INPUT_KEY, .key = 'd'});
    assert_int_equal(d.scene.sprites[SPRITE_A].alpha_above, 134);
    app_update(&d);
    assert_int_equal(d.scene.sprites[SPRITE_A].alpha_above, 184);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_shared_alpha_is_exact),
          cmocka_unit_test(slow_searches_wait_for_a_pause_and_then_finish),
          cmocka_unit_test(a_slow_push_out_is_given_up),
          cmocka_unit_test(input_alone_makes_no_mask))
