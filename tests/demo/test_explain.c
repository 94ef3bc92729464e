/* The two panels that explain the tests, Triangles and Steps: their words, numbers and pictures. */
#include "random.h"
#include "stage.h"
#include "test.h"

static void point_at(app *d, hit_vec world) { move_to(d, point_shown(d, world)); }

/* From the square's centre, this many times as far as the middle of an edge. */
static hit_vec towards_edge(const app *d, int edge, double share) {
    const hit_vec *corners = d->scene.square.corners;
    const hit_vec middle = midway(corners[edge], corners[(edge + 1) % CORNERS]);
    return plus(SQUARE_CENTRE, times(minus(middle, SQUARE_CENTRE), share));
}

static int64_t painted_at(const app *d, hit_vec world, colour wanted) {
    return painted_in(d, box_around(point_shown(d, world), 4, 4), wanted);
}

TEST(triangles_opens_with_p_inside_and_keeps_it_when_the_pointer_leaves) {
    app d;
    START(&d, "--");
    type(&d, "\t");
    click_label(&d, "Triangles");
    assert_true(find_handle(&d, "Drag to rotate").w == 0);
    assert_int_equal(find_words(&d, "No two signs differ, so P is inside.")->paint, POSITIVE);
    assert_true(painted_in(&d, stage_box(&d), blend(STAGE_GREY, faded(POSITIVE, 0.1))) > 8000);
    assert_false(says(&d, "rocket.png"));
    assert_string_equal(find_words(&d, "Point in square")[1].text, "Hit");
    assert_true(painted(&d, 1, HOVER_RED) > 1000 && painted(&d, 1, NEGATIVE) == 0);

    point_at(&d, towards_edge(&d, 2, 1.2));
    replay(&d, (input){.kind = INPUT_LEAVE});
    assert_int_equal(find_words(&d, "The signs differ, so P is outside.")->paint, NEGATIVE);
    point_at(&d, SQUARE_CENTRE);
    assert_true(painted(&d, 1, HOVER_RED) > 1000);
    assert_int_equal(painted_in(&d, docked_box(&d, &triangles_panel), DEEP_RED), 0);
    finish(&d);
}

TEST(triangles_gives_the_areas_and_names_the_edge_that_decides) {
    app d;
    START(&d, "--");
    type(&d, "t");
    const hit_vec *corners = d.scene.square.corners;
    const hit_vec edge = minus(corners[1], corners[0]);
    const double quarter = (edge.x * edge.x + edge.y * edge.y) / 4;
    point_at(&d, towards_edge(&d, 3, 0.9));
    assert_says(&d, "D → A → P turns clockwise: P is on the inner side of DA.");
    assert_says(&d, formatted("CDP = +%.0f", quarter).text);
    assert_true(says(&d, "P is inside") && !says(&d, "P is outside"));

    point_at(&d, towards_edge(&d, 0, 1.1));
    assert_says(&d, "A → B → P turns anticlockwise: P is on the outer side of AB.");
    assert_says(&d, "ABP = −");
    assert_says(&d, formatted("CDP = +%.0f", quarter * 2.1).text);
    assert_true(says(&d, "P is outside") && !says(&d, "P is inside"));
    for (int i = 0; i < CORNERS; i++) {
        const box name = find_words(&d, (char[]){(char)('A' + i), '\0'})->area;
        assert_near(length(minus(box_centre(name), point_shown(&d, corners[i]))), 0, 20);
    }

    set_p(&d, corners[1], P_PLACED);
    settle(&d);
    assert_true(says(&d, "does not turn: P is on the line") && says(&d, "P is inside"));
    finish(&d);
}

TEST(only_the_outer_side_of_a_crossed_edge_is_shaded) {
    const colour shade = blend(STAGE_GREY, faded(NEGATIVE, 0.08));
    for (int edge = 0; edge < CORNERS; edge++) {
        app d;
        START(&d, "--pose-a", "5000,0", "--pose-b", "5000,0");
        type(&d, "t");
        camera_show(&d, SQUARE_CENTRE, box_centre(stage_box(&d)), 0.5);
        point_at(&d, towards_edge(&d, edge, 1.1));
        for (int side = 0; side < CORNERS; side++)
            assert_int_equal(painted_at(&d, towards_edge(&d, side, 1.8), shade) > 0, side == edge);
        finish(&d);
    }
}

/* An arrow that turns clockwise starts at three o'clock, and leaves its gap just above that. */
TEST(each_triangle_s_arrow_turns_the_way_that_its_sign_says) {
    for (int outside = 0; outside < 2; outside++) {
        app d;
        START(&d, "--pose-a", "5000,0", "--pose-b", "5000,0");
        type(&d, "t");
        camera_show(&d, SQUARE_CENTRE, box_centre(stage_box(&d)), 0.7);
        point_at(&d, towards_edge(&d, 0, outside ? 1.9 : 0.1));
        const hit_vec *corners = d.scene.square.corners;
        const hit_vec foot = midway(corners[0], corners[1]);
        const double base = length(minus(corners[0], corners[1]));
        const double inradius =
            base * length(minus(d.p, foot)) / (base + 2 * length(minus(d.p, corners[0])));
        const hit_vec centre = point_shown(&d, plus(foot, with_length(minus(d.p, foot), inradius)));
        const colour paint = outside ? NEGATIVE : POSITIVE;
        const int64_t right = painted_in(&d, (box){centre.x + 10, centre.y - 5, 6, 3}, paint);
        const int64_t left = painted_in(&d, (box){centre.x - 15, centre.y - 5, 6, 3}, paint);
        assert_true(outside ? right > 0 && left == 0 : left > 0 && right == 0);
        finish(&d);
    }
}

TEST(the_worked_triangle_s_edge_has_an_arrow_from_its_first_corner) {
    app d;
    START(&d, "--pose-a", "5000,0", "--pose-b", "5000,0");
    type(&d, "t");
    camera_show(&d, SQUARE_CENTRE, box_centre(stage_box(&d)), 0.7);
    point_at(&d, towards_edge(&d, 0, 0.1));
    /* The tip is just past the middle, and the barbs trail back from it. */
    const hit_vec a = point_shown(&d, d.scene.square.corners[0]);
    const hit_vec side = minus(point_shown(&d, d.scene.square.corners[1]), a);
    const hit_vec out = with_length((hit_vec){side.y, -side.x}, 4.5);
    const hit_vec barb = plus(plus(a, out), with_length(side, 0.55 * length(side) - 6));
    assert_true(painted_in(&d, box_around(barb, 3, 3), POSITIVE) > 0);
    finish(&d);
}

TEST(each_new_square_fills_the_stage_under_triangles) {
    app d;
    START(&d, "--size", "640x480");
    type(&d, "t");
    for (int i = 0; i < 20; i++) {
        type(&d, "n");
        const hit_shape shape = scene_square_shape(&d.scene);
        const box shown = box_shown(&d, box_of(hit_shape_bounds(&shape)));
        assert_true(box_contains(box_grown(stage_box(&d), -20), shown) && shown.h > 150);
    }
    finish(&d);
}

TEST(triangles_shows_the_whole_square_and_then_gives_the_view_back) {
    app d;
    START(&d, "--pose-a", "2300,900", "--pose-b", "2400,900");
    const view before = d.camera.view;
    type(&d, "t");
    for (int i = 0; i < CORNERS; i++)
        assert_true(box_holds(stage_box(&d), square_shown(&d).corners[i]));
    type(&d, "t");
    assert_memory_equal(&d.camera.view, &before, sizeof before);
    finish(&d);
}

TEST(steps_gives_its_figures_and_takes_the_place_of_triangles) {
    app d;
    START(&d, "--");
    type(&d, "tv");
    assert_false(says(&d, "ABP"));
    assert_says(&d, "A mask has one bit for each pixel");
    assert_says(&d, "70 × 98 shared");
    assert_says(&d, "235 px: a hit");
    finish(&d);
    START(&d, "--pose-b", "830,317");
    type(&d, "v");
    assert_says(&d, "a miss");
    finish(&d);
}

/* The module's own boxes are the whole images, which do meet here, so it does read pixels. */
TEST(steps_claims_only_that_the_tight_boxes_miss) {
    app d;
    START(&d, "--size", "640x480", "--pose-b", "950,337");
    assert_true(boxes_meet(sprite_box(&d.scene.sprites[0]), sprite_box(&d.scene.sprites[1])));
    type(&d, "v");
    assert_says(&d, "These boxes hold every solid pixel");
    assert_false(says(&d, "without reading") || says(&d, "bit by bit"));
    finish(&d);
}

TEST(steps_draws_the_and_of_the_masks_until_the_boxes_miss) {
    app d;
    /* Solid blocks that share 30 x 25 pixels, which the panel shows four times enlarged. */
    START(&d, IMAGE("24.bmp"), IMAGE("24.bmp"), "--pose-a", "700.5,300.5", "--pose-b",
          "707.5,304.5");
    click_label(&d, "Steps");
    box area = docked_box(&d, &steps_panel);
    area.w = find_words(&d, "The marked row, bit by bit")->area.x;
    assert_near((double)painted_in(&d, area, NEAR_CYAN), 30 * 25 * 4 * 4 - 100,
                100); /* less the mark */
    assert_true(painted_in(&d, area, SPRITE_B_COLOUR) >= 30L * 24 * 4 * 4);
    for (int i = 0; i < 3; i++) tap(&d, KEY_RIGHT, STEP_SNAPPED);
    assert_false(d.scene.results.boxes_overlap);
    area.w = DEFAULT_WIDTH;
    assert_int_equal(painted_in(&d, area, NEAR_CYAN) + painted_in(&d, area, NIGHT), 0);
    finish(&d);
}

/* The three rows of digits are the masks' bits from 11 pixels left of this one, and their AND. */
static void assert_bits_around(const app *d, hit_ivec pixel) {
    enum { BITS = 22 };
    const words *both = find_words(d, "AND") + 1;
    const words *b = both - (BITS + 1), *a = b - (BITS + 1);
    assert_string_equal(a[-1].text, "station.png");
    for (int i = 0; i < BITS; i++) {
        const int x = pixel.x - BITS / 2 + i;
        const bool in_a = hit_shape_covers(&d->scene.sprites[SPRITE_A].shape, x, pixel.y);
        const bool in_b = hit_shape_covers(&d->scene.sprites[SPRITE_B].shape, x, pixel.y);
        assert_string_equal(a[i].text, in_a ? "1" : "0");
        assert_string_equal(b[i].text, in_b ? "1" : "0");
        assert_string_equal(both[i].text, in_a && in_b ? "1" : "0");
    }
}

TEST(steps_ands_real_bits_at_the_hit_or_at_the_pointer) {
    app d;
    START(&d, "--");
    type(&d, "v");
    assert_says(&d, "Point where the boxes meet to choose a row");
    assert_bits_around(&d, (hit_ivec){790, 342});
    for (int y = 290; y < 380; y += 7) {
        point_at(&d, (hit_vec){800.5, y + 0.5});
        assert_bits_around(&d, (hit_ivec){800, y});
    }
    finish(&d);
}

TEST(steps_keeps_a_row_when_the_pointer_leaves_and_holds_one_that_is_clicked) {
    app d;
    START(&d, "--seed", "5");
    type(&d, "v");
    point_at(&d, (hit_vec){800.5, 300.5});
    move_to(&d, box_centre(find_words(&d, "AND")->area));
    assert_bits_around(&d, (hit_ivec){800, 300});

    click_at(&d, point_shown(&d, (hit_vec){780.5, 310.5})); /* on neither sprite */
    point_at(&d, (hit_vec){800.5, 370.5});
    assert_bits_around(&d, (hit_ivec){780, 310});
    tap(&d, KEY_PAGE_DOWN, STEP_SNAPPED);
    assert_bits_around(&d, (hit_ivec){780, 320});

    /* The middle of a picture is the middle of the shared box, which is 70 x 98 from 751, 283. */
    const box caption = find_words(&d, "235 px: a hit")->area;
    const box picture = control_at(&d, (hit_vec){caption.x + 9, caption.y - 30}).area;
    click_at(&d, plus(box_centre(picture), (hit_vec){0.25, 0.25}));
    assert_bits_around(&d, (hit_ivec){786, 332});
    assert_false(scene_can_step(&d.scene, UNDO));
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(triangles_opens_with_p_inside_and_keeps_it_when_the_pointer_leaves),
          cmocka_unit_test(triangles_gives_the_areas_and_names_the_edge_that_decides),
          cmocka_unit_test(only_the_outer_side_of_a_crossed_edge_is_shaded),
          cmocka_unit_test(each_triangle_s_arrow_turns_the_way_that_its_sign_says),
          cmocka_unit_test(the_worked_triangle_s_edge_has_an_arrow_from_its_first_corner),
          cmocka_unit_test(each_new_square_fills_the_stage_under_triangles),
          cmocka_unit_test(triangles_shows_the_whole_square_and_then_gives_the_view_back),
          cmocka_unit_test(steps_gives_its_figures_and_takes_the_place_of_triangles),
          cmocka_unit_test(steps_claims_only_that_the_tight_boxes_miss),
          cmocka_unit_test(steps_draws_the_and_of_the_masks_until_the_boxes_miss),
          cmocka_unit_test(steps_ands_real_bits_at_the_hit_or_at_the_pointer),
          cmocka_unit_test(steps_keeps_a_row_when_the_pointer_leaves_and_holds_one_that_is_clicked))
