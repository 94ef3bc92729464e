/* The keyboard, replayed; and both at random. */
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
    assert_int_equal(scene_apply(&s, (input){INPUT_KEY, .key = 'p', .repeated = true}),
                     REQUEST_NONE);
    scene_free(&s);
}

TEST(no_key_has_two_meanings) {
    int uses[256] = {0};
    for (int i = 0; i < control_count; i++)
        for (int k = 0; k < COUNT(controls[i].keys); k++)
            assert_true(!controls[i].keys[k] || uses[controls[i].keys[k]]++ == 0);
}

static input random_input(rng *r, const scene *s) {
    static const input_kind kinds[] = {
        INPUT_MOVE,  INPUT_MOVE,  INPUT_MOVE,   INPUT_MOVE, INPUT_PRESS, INPUT_PRESS, INPUT_RELEASE,
        INPUT_WHEEL, INPUT_LEAVE, INPUT_CANCEL, INPUT_KEY,  INPUT_KEY,   INPUT_KEY,   INPUT_RESIZE};
    input in = {
        RANDOM_ITEM(r, kinds),
        {random_real(r, -50, s->view.size.x + 50), random_real(r, -50, s->view.size.y + 50)},
        random_int(r, 0, 4) == 0,
        random_real(r, -3, 3),
        0,
        random_int(r, 0, 9) == 0,
        (step_size)random_int(r, 0, 2)};
    in.key = controls[random_int(r, 0, control_count - 1)].keys[random_int(r, 0, 9) % 4];
    if (in.kind == INPUT_RESIZE) in.at = (hit_vec){random_int(r, 1, 800), random_int(r, 1, 600)};
    /* Chance alone would rarely find a sprite or a handle. */
    if (in.kind == INPUT_PRESS &&
        !handle_position(s, (handle)random_int(r, 0, HANDLES - 1), &in.at))
        in.at = to_window(&s->view, s->sprites[random_int(r, 0, 1)].footprint.centroid);
    if (in.kind == INPUT_PRESS && random_int(r, 0, 2) == 0)
        in.at = to_window(&s->view, s->sprites[random_int(r, 0, 1)].footprint.centroid);
    if (in.kind == INPUT_PRESS && random_int(r, 0, 5) == 0)
        in.at = box_centre(random_int(r, 0, 1) ? slider_track(&s->view) : stage_box(s));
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
    rng r = {42};
    scene s;
    START(&s, IMAGE("rgba_soft.png"), IMAGE("pal8_half.png"), "--frame-b", "0,0,18,14");
    bool held[2] = {false, false};
    int drags[DRAG_RAY + 1] = {0};
    for (int i = 0; i < 100000; i++) {
        input in = random_input(&r, &s);
        if (in.kind == INPUT_PRESS || in.kind == INPUT_RELEASE)
            held[in.secondary] = in.kind == INPUT_PRESS;
        if (in.kind == INPUT_CANCEL) held[0] = held[1] = false;
        if (scene_apply(&s, in) == REQUEST_RELOAD) reload_files(&s);
        assert_true(s.drag.kind == DRAG_NONE || held[s.drag.secondary]);
        drags[s.drag.kind]++;
        if (i % 20 == 0) expect_fresh_results(&s);
        if (i % 200 == 0) type(&s, "\b\t\bf");
        if (i % 3001 == 0)
            drop_files(&s, (const char *[]){IMAGE("32.tga"), IMAGE("lossless.webp")}, 1 + i % 2,
                       in.at);
        if (i % 499 != 0) continue;
        image frame = render(&s, i % 2 ? 1 : 1.5);
        image_free(&frame);
    }
    for (int kind = 0; kind < COUNT(drags); kind++) assert_true(drags[kind] > 100);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(keys_pose_either_sprite_in_three_step_sizes),
          cmocka_unit_test(a_pose_that_is_too_large_is_refused),
          cmocka_unit_test(keys_step_through_a_sheet),
          cmocka_unit_test(keys_change_the_view_and_the_tolerance),
          cmocka_unit_test(no_key_has_two_meanings),
          cmocka_unit_test(random_input_never_leaves_a_drag_stuck))
