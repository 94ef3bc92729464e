/* The mouse, replayed. */
#include "random.h"
#include "stage.h"
#include "test.h"

static const hit_vec on_rocket = {850.5, 330.5};
static const hit_vec on_station = {660.5, 335.5};
static const hit_vec on_nothing = {560.5, 100.5};

TEST(squares_are_square_and_fit_the_stage) {
    app d;
    START(&d, "--");
    int quadrants[4] = {0};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        square q = square_from_seed(seed);
        hit_vec first = minus(q.corners[0], SQUARE_CENTRE);
        quadrants[(first.x < 0) + 2 * (first.y < 0)]++;
        assert_near(length(first), 200, 50);
        for (int i = 0; i < CORNERS; i++) {
            assert_near(length(minus(q.corners[i], q.corners[(i + 1) % CORNERS])),
                        length(first) * sqrt(2), 1e-9);
            assert_true(box_holds(stage_box(&d), q.corners[i]));
        }
    }
    for (int i = 0; i < 4; i++) assert_in_range(quadrants[i], 430, 570);
    finish(&d);
}

TEST(only_a_click_on_the_background_makes_a_new_square) {
    app d;
    START(&d, "--seed", "5");
    click_at(&d, on_rocket);
    drag_between(&d, on_rocket, on_nothing, STEP_NORMAL);
    click_at(&d, (hit_vec){300, 20});
    drag_between(&d, (hit_vec){100, 100}, (hit_vec){110, 100}, STEP_NORMAL);
    assert_int_equal(d.scene.square.seed, 5);
    assert_vec(d.camera.view.origin, -10, 0);
    click_at(&d, SQUARE_CENTRE);
    click_at(&d, to_window(&d.camera.view, (hit_vec){736, 300})); /* the station's hollow */
    assert_int_equal(d.scene.square.seed, 7);
    finish(&d);
}

TEST(a_drag_takes_the_topmost_sprite_without_a_jump) {
    app d;
    START(&d, "--pose-a", "720.25,318", "--pose-b", "868,337");
    hit_vec both = d.scene.results.overlap.centroid;
    press_at(&d, both);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868, 337);
    move_to(&d, plus(both, (hit_vec){-2000, 9}));
    release(&d);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, -1132, 346);
    assert_int_equal(d.scene.results.overlap.area, 0);
    drag_between(&d, on_station, plus(on_station, (hit_vec){3, -4}), STEP_NORMAL);
    move_to(&d, on_nothing);
    assert_vec(d.scene.sprites[SPRITE_A].set.pose.position, 723.25, 314);
    finish(&d);
}

TEST(picking_is_right_at_any_zoom_pan_and_size) {
    rng r = seeded(40);
    for (int round = 0; round < 100; round++) {
        app d;
        START(&d, "--no-guides", "--pose-a", "720,318");
        int64_t area = d.scene.results.overlap.area;
        replay(&d,
               (input){INPUT_RESIZE, .at = {random_int(&r, 640, 2000), random_int(&r, 480, 1200)}});
        assert_vec(to_world(&d.camera.view, times(d.window_size, 0.5)), DEFAULT_WIDTH / 2.0,
                   DEFAULT_HEIGHT / 2.0);

        hit_vec about = {random_int(&r, 0, 639), random_int(&r, 0, 479)};
        hit_vec before = to_world(&d.camera.view, about);
        replay(&d, (input){INPUT_WHEEL, about, .notches = random_real(&r, -16, 24)});
        assert_true(d.camera.view.zoom >= MIN_ZOOM && d.camera.view.zoom <= MAX_ZOOM);
        assert_near(length(minus(to_world(&d.camera.view, about), before)), 0, 1e-9);
        assert_int_equal(d.scene.results.overlap.area, area);

        replay(&d, (input){INPUT_PRESS, to_window(&d.camera.view, on_rocket), .secondary = true});
        move_to(&d, plus(about, (hit_vec){99, 99}));
        move_to(&d, about);
        replay(&d, (input){INPUT_RELEASE, about, .secondary = true});
        drag_between(&d, about, plus(about, times((hit_vec){5, -3}, d.camera.view.zoom)),
                     STEP_NORMAL);
        assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868 + 5, 337 - 3);
        finish(&d);
    }
}

#define ROTATE "Drag to rotate"
#define SCALE "Drag to scale"

static hit_vec where(const app *d, const char *hint) {
    const box area = find_handle(d, hint);
    assert_true(area.w > 0);
    return box_centre(area);
}

TEST(handles_rotate_and_scale_and_the_menu_flips) {
    app d;
    START(&d, "--pose-a", "200,300", "--pose-b", "800,300");
    const pose *p = &d.scene.sprites[SPRITE_B].set.pose;
    click_at(&d, p->position);
    drag_between(&d, where(&d, ROTATE), (hit_vec){900, 296}, STEP_NORMAL);
    assert_near(p->degrees, 88, 0);
    drag_between(&d, where(&d, ROTATE), (hit_vec){700, 290}, STEP_SNAPPED);
    assert_near(p->degrees, 0, 0);
    drag_between(&d, where(&d, SCALE), midway(where(&d, SCALE), p->position), STEP_NORMAL);
    click_label(&d, "Flip left to right");
    assert_vec(p->scale, -0.5, 0.5);
    click_label(&d, "Flip top to bottom");
    assert_vec(p->scale, -0.5, -0.5);
    assert_vec(p->position, 800, 300);
    finish(&d);
}

TEST(handles_show_on_hover_or_after_a_click) {
    app d;
    START(&d, "--");
    assert_true(find_handle(&d, ROTATE).w == 0);
    move_to(&d, on_station);
    assert_near(where(&d, ROTATE).x, 720, 1); /* over the station */
    /* They stay while the pointer travels to one. */
    const hit_vec goal = where(&d, ROTATE);
    for (int i = 1; i <= 50; i++)
        move_to(&d, plus(on_station, times(minus(goal, on_station), i / 50.0)));
    drag_between(&d, goal, plus(goal, (hit_vec){40, 0}), STEP_NORMAL);
    assert_true(d.scene.sprites[SPRITE_A].set.pose.degrees > 0);
    move_to(&d, (hit_vec){20, 100});
    assert_near(where(&d, ROTATE).x, 720, 1); /* over the station */
    click_at(&d, (hit_vec){20, 100});
    assert_true(find_handle(&d, ROTATE).w == 0);
    finish(&d);
}

TEST(handles_stay_on_the_stage_at_any_zoom) {
    static const char *const hints[] = {ROTATE, SCALE};
    rng r = seeded(45);
    for (int round = 0; round < 16; round++) {
        app d;
        START(&d, "--size", round % 2 ? "640x480" : "1120x640");
        type(&d, round % 4 < 2 ? "\t" : "\t\t");
        const hit_vec overlap = to_window(&d.camera.view, d.scene.results.overlap.centroid);
        replay(&d, (input){INPUT_WHEEL, overlap, .notches = random_real(&r, -12, 12)});
        replay(&d, (input){.kind = INPUT_LEAVE});
        for (int i = 0; i < COUNT(hints); i++) {
            const box disc = find_handle(&d, hints[i]);
            assert_true(disc.w > 0 && box_contains(stage_box(&d), disc));
        }
        finish(&d);
    }
}

TEST(a_key_moves_a_sprite_in_mid_drag_and_tab_ends_the_drag) {
    app d;
    START(&d, "--");
    press_at(&d, on_rocket);
    tap(&d, KEY_UP, STEP_SNAPPED);
    move_to(&d, plus(on_rocket, (hit_vec){5, 0}));
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 873, 327);
    type(&d, "\t");
    move_to(&d, plus(on_rocket, (hit_vec){50, 50}));
    assert_vec(d.scene.sprites[SPRITE_A].set.pose.position, 720, 318);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 873, 327);
    finish(&d);
}

TEST(a_click_on_a_card_makes_no_new_square) {
    app d;
    START(&d, "--seed", "5");
    click_at(&d, on_rocket);
    click_label(&d, "Magnifier");
    type(&d, "f");
    notify(&d, "A notice.");
    const box cards[] = {find_words(&d, "A notice.")->area, docked_box(&d, &magnifier_panel),
                         find_words(&d, "station.png")->area};
    for (int i = 0; i < COUNT(cards); i++) {
        assert_true(box_area(cards[i]) > 0);
        click_at(&d, box_centre(cards[i]));
    }
    assert_int_equal(d.scene.square.seed, 5);
    assert_int_equal(d.selected, SPRITE_A);
    finish(&d);
}

TEST(a_right_click_opens_the_menu_even_without_guides) {
    app d;
    START(&d, "--no-guides");
    right_click_at(&d, on_nothing);
    click_label(&d, "Guides");
    assert_true(says(&d, "Point in square") && !says(&d, "Guides"));
    finish(&d);
}

TEST(the_slider_and_the_buttons_work) {
    app d;
    START(&d, "--");
    const box track = slider_track(&d);
    int64_t without_shadow = d.scene.sprites[SPRITE_A].footprint.area;
    drag_between(&d, box_centre(track), (hit_vec){-5000, 0}, STEP_NORMAL);
    assert_int_equal(d.scene.alpha_above, 0);
    assert_true(d.scene.sprites[SPRITE_A].footprint.area > without_shadow + 5000);
    click_at(&d, (hit_vec){track.x + 217.5, track.y});
    assert_int_equal(d.scene.alpha_above, 217);
    assert_int_equal(painted_in(&d, (box){track.x, track.y, 208, track.h}, INK),
                     0); /* the knob has moved right */
    static const struct {
        const char *label;
        const panel *shows;
    } switches[] = {{"Triangles", &triangles_panel},
                    {"Steps", &steps_panel},
                    {"Masks", &masks_panel},
                    {"A ray", &ray_panel},
                    {"Magnifier", &magnifier_panel},
                    {"Sheet grid", &grid_editor_panel},
                    {"Pick transparent colour", &colour_picker_panel},
                    {"Help", &help_panel}};
    assert_int_equal(click_label(&d, "Copy code"), COPY_CODE);
    assert_int_equal(click_label(&d, "Save screenshot"), SAVE_SCREENSHOT);
    for (int i = 0; i < COUNT(switches); i++) {
        assert_false(is_open(&d, switches[i].shows));
        click_label(&d, switches[i].label);
        assert_true(is_open(&d, switches[i].shows));
    }
    finish(&d);
}

TEST(the_ray_runs_from_b_to_p) {
    app d;
    START(&d, IMAGE("24.bmp"), "--pose-a", "700.5,200.5", "--pose-b", "700,100,0,0.1");
    type(&d, "b");
    assert_says(&d, "The ray hits 24.bmp"); /* it begins aimed at A */
    move_to(&d, (hit_vec){700, 150});
    assert_says(&d, "Aim through 24.bmp or the square");
    assert_int_equal(painted(&d, 1, NEGATIVE), 0);
    move_to(&d, (hit_vec){700, 400});
    assert_says(&d, "The ray hits 24.bmp at 700.0, 186.0; the normal is 0.00, -1.00.");
    assert_true(painted_in(&d, (box){690, 140, 20, 40}, NEGATIVE) > 40); /* the normal points up */
    move_to(&d, SQUARE_CENTRE);
    assert_says(&d, "The ray hits the square at");
    finish(&d);
}

TEST(the_other_button_does_not_disturb_a_drag) {
    app d;
    START(&d, "--");
    press_at(&d, on_rocket);
    right_click_at(&d, on_rocket);
    move_to(&d, plus(on_rocket, (hit_vec){5, 0}));
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 873, 337);
    finish(&d);
}

TEST(a_click_anywhere_closes_the_help) {
    app d;
    START(&d, "--");
    type(&d, "h");
    click_label(&d, "Rotate");
    assert_false(says(&d, "Nudge"));
    finish(&d);
}

TEST(a_resize_in_mid_drag_throws_no_sprite) {
    app d;
    START(&d, "--");
    press_at(&d, on_rocket);
    resize(&d, 700, 500);
    move_to(&d, plus(on_rocket, (hit_vec){1, 0}));
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868, 337);
    finish(&d);
}

TEST(enter_runs_the_item_that_is_pointed_at) {
    app d;
    START(&d, "--");
    right_click_at(&d, on_nothing);
    move_to(&d, box_centre(find_words(&d, "New square")->area));
    type(&d, "\r");
    assert_true(d.scene.square.seed == 1 && d.selected == SPRITE_B);
    finish(&d);
}

TEST(a_bar_s_button_works_while_the_help_or_the_menu_is_open) {
    for (const char *opener = "h\r"; *opener; opener++) {
        app d;
        START(&d, "--");
        tap(&d, *opener, STEP_NORMAL);
        click_label(&d, "Steps");
        assert_true(is_shown(&d, &steps_panel) && !modal_is_open(&d));
        tap(&d, *opener, STEP_NORMAL);
        click_label(&d, "Hit: 235 px, spanning 31 × 13");
        assert_true(is_shown(&d, &magnifier_panel) && !modal_is_open(&d));
        finish(&d);
    }
}

TEST(a_pinch_selects_nothing_and_a_second_finger_ends_a_drag_where_it_is) {
    app d;
    START(&d, "--");
    touch(&d, on_rocket, on_rocket);
    put_fingers(&d, 1, on_station, on_station);
    put_fingers(&d, 2, on_station, on_nothing);
    put_fingers(&d, 0, on_station, on_station);
    assert_int_equal(d.selected, SPRITE_B);

    const hit_vec far = plus(on_rocket, (hit_vec){100, 90});
    put_fingers(&d, 1, on_rocket, on_rocket);
    put_fingers(&d, 1, far, far);
    put_fingers(&d, 2, far, on_nothing);
    put_fingers(&d, 2, minus(times(far, 2), on_nothing), on_nothing);
    put_fingers(&d, 0, far, far);
    assert_near(d.camera.view.zoom, 2, 0);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 968, 427);
    tap(&d, WITH_CTRL + 'z', STEP_FINE);
    assert_vec(d.scene.sprites[SPRITE_B].set.pose.position, 868, 337);
    finish(&d);
}

TEST(the_wheel_over_the_filmstrip_does_not_hand_a_drag_to_the_sheet) {
    app d;
    START(&d, IMAGE("rgba_hard.png"), "--frame-a", "0,0,12,13", "--pose-a", "600,300");
    settle(&d);
    const hit_vec on_filmstrip = box_centre(find_words(&d, "miss")->area);
    press_at(&d, point_shown(&d, sprite_centre(&d.scene.sprites[SPRITE_B])));
    move_to(&d, on_filmstrip);
    replay(&d, (input){INPUT_WHEEL, on_filmstrip, .notches = -1});
    move_to(&d, (hit_vec){300, 300});
    assert_int_equal(d.selected, SPRITE_B);
    assert_vec(d.scene.sprites[SPRITE_A].set.pose.position, 600, 300);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(squares_are_square_and_fit_the_stage),
          cmocka_unit_test(only_a_click_on_the_background_makes_a_new_square),
          cmocka_unit_test(a_drag_takes_the_topmost_sprite_without_a_jump),
          cmocka_unit_test(picking_is_right_at_any_zoom_pan_and_size),
          cmocka_unit_test(handles_rotate_and_scale_and_the_menu_flips),
          cmocka_unit_test(handles_show_on_hover_or_after_a_click),
          cmocka_unit_test(handles_stay_on_the_stage_at_any_zoom),
          cmocka_unit_test(a_key_moves_a_sprite_in_mid_drag_and_tab_ends_the_drag),
          cmocka_unit_test(a_click_on_a_card_makes_no_new_square),
          cmocka_unit_test(a_right_click_opens_the_menu_even_without_guides),
          cmocka_unit_test(the_slider_and_the_buttons_work),
          cmocka_unit_test(the_ray_runs_from_b_to_p),
          cmocka_unit_test(the_other_button_does_not_disturb_a_drag),
          cmocka_unit_test(a_click_anywhere_closes_the_help),
          cmocka_unit_test(a_resize_in_mid_drag_throws_no_sprite),
          cmocka_unit_test(enter_runs_the_item_that_is_pointed_at),
          cmocka_unit_test(a_bar_s_button_works_while_the_help_or_the_menu_is_open),
          cmocka_unit_test(a_pinch_selects_nothing_and_a_second_finger_ends_a_drag_where_it_is),
          cmocka_unit_test(the_wheel_over_the_filmstrip_does_not_hand_a_drag_to_the_sheet))
