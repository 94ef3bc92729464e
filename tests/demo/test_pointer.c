/* The mouse, replayed. */
#include "random.h"
#include "stage.h"
#include "test.h"
#include "ui/cards.h"

static const hit_vec on_rocket = {850.5, 330.5};
static const hit_vec on_station = {660.5, 335.5};
static const hit_vec on_nothing = {560.5, 100.5};

TEST(squares_are_square_and_fit_the_stage) {
    scene s;
    START(&s, "--");
    int quadrants[4] = {0};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        square q = square_from_seed(seed);
        hit_vec first = minus(q.corners[0], SQUARE_CENTRE);
        quadrants[(first.x < 0) + 2 * (first.y < 0)]++;
        assert_near(length(first), 200, 50);
        for (int i = 0; i < CORNERS; i++) {
            assert_near(length(minus(q.corners[i], q.corners[(i + 1) % CORNERS])),
                        length(first) * sqrt(2), 1e-9);
            assert_true(box_holds(stage_box(&s), q.corners[i]));
        }
    }
    for (int i = 0; i < 4; i++) assert_in_range(quadrants[i], 430, 570);
    scene_free(&s);
}

TEST(hover_follows_the_pointer_and_ends_when_it_leaves) {
    scene s;
    START(&s, "--");
    assert_false(s.results.in_square);
    move_to(&s, s.square.corners[2]);
    assert_true(s.results.in_square);
    replay(&s, (input){.kind = INPUT_LEAVE});
    assert_false(s.results.in_square);
    move_to(&s, on_nothing);
    assert_false(s.results.in_square);
    scene_free(&s);
}

TEST(only_a_click_on_the_background_makes_a_new_square) {
    scene s;
    START(&s, "--seed", "5");
    click_at(&s, on_rocket);
    drag_between(&s, on_rocket, on_nothing, STEP_NORMAL);
    click_at(&s, (hit_vec){300, 20});
    drag_between(&s, (hit_vec){100, 100}, (hit_vec){110, 100}, STEP_NORMAL);
    assert_int_equal(s.square.seed, 5);
    assert_vec(s.view.origin, -10, 0);
    click_at(&s, SQUARE_CENTRE);
    click_at(&s, to_window(&s.view, (hit_vec){736, 300})); /* the station's hollow */
    assert_int_equal(s.square.seed, 7);
    scene_free(&s);
}

TEST(a_drag_takes_the_topmost_sprite_without_a_jump) {
    scene s;
    START(&s, "--pose-a", "720.25,318", "--pose-b", "868,337");
    hit_vec both = s.results.overlap.centroid;
    press_at(&s, both);
    assert_vec(s.sprites[SPRITE_B].pose.centre, 868, 337);
    move_to(&s, plus(both, (hit_vec){-2000, 9}));
    release(&s);
    assert_vec(s.sprites[SPRITE_B].pose.centre, -1132, 346);
    assert_int_equal(s.results.overlap.area, 0);
    drag_between(&s, on_station, plus(on_station, (hit_vec){3, -4}), STEP_NORMAL);
    move_to(&s, on_nothing);
    assert_vec(s.sprites[SPRITE_A].pose.centre, 723.25, 314);
    scene_free(&s);
}

TEST(picking_is_right_at_any_zoom_pan_and_size) {
    rng r = seeded(40);
    for (int round = 0; round < 100; round++) {
        scene s;
        START(&s, "--no-guides", "--pose-a", "720,318");
        int64_t area = s.results.overlap.area;
        replay(&s,
               (input){INPUT_RESIZE, .at = {random_int(&r, 640, 2000), random_int(&r, 480, 1200)}});
        assert_vec(to_world(&s.view, times(s.window_size, 0.5)), DEFAULT_WIDTH / 2.0,
                   DEFAULT_HEIGHT / 2.0);

        hit_vec about = {random_int(&r, 0, 639), random_int(&r, 0, 479)};
        hit_vec before = to_world(&s.view, about);
        replay(&s, (input){INPUT_WHEEL, about, .notches = random_real(&r, -16, 24)});
        assert_true(s.view.zoom >= MIN_ZOOM && s.view.zoom <= MAX_ZOOM);
        assert_near(length(minus(to_world(&s.view, about), before)), 0, 1e-9);
        assert_int_equal(s.results.overlap.area, area);

        replay(&s, (input){INPUT_PRESS, to_window(&s.view, on_rocket), .secondary = true});
        move_to(&s, plus(about, (hit_vec){99, 99}));
        move_to(&s, about);
        replay(&s, (input){INPUT_RELEASE, about, .secondary = true});
        drag_between(&s, about, plus(about, times((hit_vec){5, -3}, s.view.zoom)), STEP_NORMAL);
        assert_vec(minus(s.sprites[SPRITE_B].pose.centre, s.sprites[SPRITE_B].home.centre), 5, -3);
        scene_free(&s);
    }
}

static hit_vec where(const scene *s, handle which) {
    const handle_layout handles = lay_out_handles(s);
    assert_true(handles.shown[which]);
    return handles.at[which];
}

TEST(handles_rotate_scale_and_flip) {
    scene s;
    START(&s, "--pose-a", "200,300", "--pose-b", "800,300");
    const pose *p = &s.sprites[SPRITE_B].pose;
    click_at(&s, p->centre);
    drag_between(&s, where(&s, HANDLE_ROTATE), (hit_vec){900, 296}, STEP_NORMAL);
    assert_near(p->degrees, 88, 0);
    drag_between(&s, where(&s, HANDLE_ROTATE), (hit_vec){805, 200}, STEP_SNAPPED);
    assert_near(p->degrees, 0, 0);
    drag_between(&s, where(&s, HANDLE_SCALE), midway(where(&s, HANDLE_SCALE), p->centre),
                 STEP_NORMAL);
    click_at(&s, where(&s, HANDLE_FLIP_X));
    assert_vec(p->scale, -0.5, 0.5);
    click_at(&s, where(&s, HANDLE_FLIP_Y));
    assert_vec(p->scale, -0.5, -0.5);
    assert_vec(p->centre, 800, 300);
    scene_free(&s);
}

TEST(handles_show_on_hover_or_after_a_click) {
    scene s;
    START(&s, "--");
    assert_int_equal(lay_out_handles(&s).owner, NO_SPRITE);
    move_to(&s, on_station);
    assert_int_equal(lay_out_handles(&s).owner, SPRITE_A);
    /* They stay while the pointer travels to one. */
    const hit_vec goal = where(&s, HANDLE_ROTATE);
    for (int i = 1; i <= 50; i++)
        move_to(&s, plus(on_station, times(minus(goal, on_station), i / 50.0)));
    drag_between(&s, goal, plus(goal, (hit_vec){40, 0}), STEP_NORMAL);
    assert_true(s.sprites[SPRITE_A].pose.degrees > 0);
    move_to(&s, (hit_vec){20, 100});
    assert_int_equal(lay_out_handles(&s).owner, SPRITE_A);
    click_at(&s, (hit_vec){20, 100});
    assert_int_equal(lay_out_handles(&s).owner, NO_SPRITE);
    scene_free(&s);
}

TEST(handles_keep_off_the_other_sprite) {
    rng r = seeded(45);
    scene s;
    START(&s, "--pose-a", "560,310");
    for (int round = 0; round < 300; round++) {
        s.selected = SPRITE_B;
        scene_pose_sprite(&s, (pose){{random_int(&r, 380, 740), random_int(&r, 200, 420)},
                                     random_int(&r, 0, 359),
                                     {1, 1}});
        type(&s, round % 2 ? "\t" : "\t\t");
        for (int i = 0; i < HANDLE_RAY * 64; i++) {
            const hit_vec offset =
                times((hit_vec){cos(i), sin(i)}, random_real(&r, 0, HANDLE_RADIUS - 1));
            const hit_ivec pixel = pixel_at(plus(where(&s, (handle)(i / 64)), offset));
            assert_false(hit_shape_covers(&s.sprites[!s.selected].shape, pixel.x, pixel.y));
        }
    }
    scene_free(&s);
}

TEST(a_click_on_a_card_makes_no_new_square) {
    scene s;
    START(&s, "--seed", "5");
    click_at(&s, on_rocket);
    type(&s, "m");
    scene_notify(&s, "A notice.");
    const box cards[] = {notice_card(&s), legend_card(&s), loupe_card(&s), tag_box(&s, SPRITE_A)};
    for (int i = 0; i < COUNT(cards); i++) {
        assert_true(box_area(cards[i]) > 0);
        click_at(&s, box_centre(cards[i]));
    }
    assert_int_equal(s.square.seed, 5);
    assert_int_equal(s.selected, SPRITE_A);
    scene_free(&s);
}

TEST(a_right_click_opens_the_menu_even_without_guides) {
    scene s;
    START(&s, "--no-guides");
    replay(&s, (input){INPUT_PRESS, on_nothing, .secondary = true});
    replay(&s, (input){INPUT_RELEASE, on_nothing, .secondary = true});
    click_label(&s, "Guides");
    assert_true(s.on[SHOW_GUIDES] && !s.on[SHOW_MENU]);
    scene_free(&s);
}

TEST(the_slider_and_the_buttons_work) {
    scene s;
    START(&s, "--");
    const box track = slider_track(&s);
    int64_t without_shadow = s.sprites[SPRITE_A].footprint.area;
    drag_between(&s, box_centre(track), (hit_vec){5000, 0}, STEP_NORMAL);
    assert_int_equal(s.tolerance, 255);
    assert_true(s.sprites[SPRITE_A].footprint.area > without_shadow + 5000);
    click_at(&s, (hit_vec){track.x + 17.5, track.y});
    assert_int_equal(s.tolerance, 17);
    static const struct {
        const char *label;
        toggle shows;
    } switches[] = {{"Triangles", SHOW_TRIANGLES},
                    {"Steps", SHOW_STEPS},
                    {"Masks", SHOW_MASK},
                    {"The way out", SHOW_WAY_OUT},
                    {"A ray", RAY_TOOL},
                    {"Slide, never overlap", SLIDE_MODE},
                    {"Sheet grid", EDIT_GRID},
                    {"Pick transparent colour", PICK_COLOUR},
                    {"Help", SHOW_HELP}};
    assert_int_equal(click_label(&s, "Copy code"), REQUEST_COPY_CODE);
    assert_int_equal(click_label(&s, "Save screenshot"), REQUEST_SCREENSHOT);
    for (int i = 0; i < COUNT(switches); i++) {
        assert_false(s.on[switches[i].shows]);
        click_label(&s, switches[i].label);
        assert_true(s.on[switches[i].shows]);
    }
    scene_free(&s);
}

TEST(in_slide_mode_no_jerk_of_the_mouse_gets_through) {
    scene s;
    START(&s, "--");
    assert_true(s.results.overlap.area > 0);
    type(&s, "o");
    assert_int_equal(s.results.overlap.area, 0);
    const sprite *rocket = &s.sprites[SPRITE_B];
    press_at(&s, on_rocket);
    move_to(&s, plus(on_rocket, (hit_vec){-5000, 0}));
    assert_in_range(rocket->pose.centre.x, 780, 880);

    hit_shape outline;
    hit_shape_from_polygon(&outline, s.square.corners, CORNERS);
    rng r = seeded(41);
    int near_square = 0;
    for (int i = 0; i < 1000; i++) {
        move_to(&s, (hit_vec){random_int(&r, -200, 1300), random_int(&r, -200, 800)});
        assert_int_equal(s.results.overlap.area, 0);
        assert_false(hit_overlaps(&rocket->shape, &outline));
        near_square +=
            boxes_meet(box_of(rocket->footprint.bounds), box_of(hit_shape_bounds(&outline)));
    }
    assert_true(near_square > 50);
    scene_free(&s);
}

TEST(the_ray_runs_from_its_handle_to_the_pointer) {
    scene s;
    START(&s, IMAGE("24.bmp"), "--pose-a", "700.5,200.5");
    type(&s, "b");
    drag_between(&s, where(&s, HANDLE_RAY), (hit_vec){700, 100}, STEP_NORMAL);
    assert_false(s.results.ray.hit);
    move_to(&s, (hit_vec){700, 400});
    assert_vec(s.results.ray.point, 700, 186);
    assert_vec(s.results.ray.normal, 0, -1);
    move_to(&s, SQUARE_CENTRE);
    assert_int_equal(s.results.ray.obstacle, 2);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(squares_are_square_and_fit_the_stage),
          cmocka_unit_test(hover_follows_the_pointer_and_ends_when_it_leaves),
          cmocka_unit_test(only_a_click_on_the_background_makes_a_new_square),
          cmocka_unit_test(a_drag_takes_the_topmost_sprite_without_a_jump),
          cmocka_unit_test(picking_is_right_at_any_zoom_pan_and_size),
          cmocka_unit_test(handles_rotate_scale_and_flip),
          cmocka_unit_test(handles_show_on_hover_or_after_a_click),
          cmocka_unit_test(handles_keep_off_the_other_sprite),
          cmocka_unit_test(a_click_on_a_card_makes_no_new_square),
          cmocka_unit_test(a_right_click_opens_the_menu_even_without_guides),
          cmocka_unit_test(the_slider_and_the_buttons_work),
          cmocka_unit_test(in_slide_mode_no_jerk_of_the_mouse_gets_through),
          cmocka_unit_test(the_ray_runs_from_its_handle_to_the_pointer))
