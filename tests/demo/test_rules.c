/* Rules that hold for the whole window, each tried on many scenes: sums add up, and looking changes
 * nothing. test_always.c, test_room.c and test_reach.c have the others. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static hit_vec random_point(rng *r, box area) {
    return (hit_vec){floor(random_real(r, area.x, area.x + area.w)) + 0.5,
                     floor(random_real(r, area.y, area.y + area.h)) + 0.5};
}

/* As a reader would take it, in units of its last digit: "(−24.3)" is -243, with one decimal. */
static int64_t digits_in(const char *text, int *decimals) {
    int64_t size = 0;
    for (const char *c = text; *c; c++)
        if (*c >= '0' && *c <= '9') size = 10 * size + (*c - '0');
    *decimals = (int)strspn(strchr(text, '.') + 1, "0123456789");
    return strstr(text, "−") ? -size : size;
}

static double number_in(const char *text) {
    const double size = strtod(text + strcspn(text, "0123456789"), NULL);
    return strstr(text, "−") ? -size : size;
}

static hit_vec point_named(const app *d, char name) {
    return name == 'P' ? d->p : d->scene.square.corners[name - 'A'];
}

/* Returns how many decimals it took. */
static int assert_sum_adds_up(const app *d) {
    const words *w = find_words(d, " = (");
    int64_t terms[4];
    int decimals = 0;
    for (int i = 0; i < 4; i++) {
        const char *term = w[2 + 4 * i].text; /* such as "(B.x − A.x)" */
        const hit_vec difference =
            minus(point_named(d, term[1]), point_named(d, term[strlen("(B.x − ")]));
        terms[i] = digits_in(w[3 + 4 * i].text, &decimals);
        assert_near((double)terms[i],
                    (term[3] == 'x' ? difference.x : difference.y) * pow(10, decimals), 0.501);
    }
    /* Each product may wrap round, but their difference is small. */
    const int64_t twice = (int64_t)((uint64_t)terms[0] * (uint64_t)terms[1] -
                                    (uint64_t)terms[2] * (uint64_t)terms[3]);
    const double sum = (double)twice / 2 / pow(100, decimals), printed = number_in(w[-1].text);
    assert_near(printed, sum, fmin(0.501, fabs(sum) * 0.00501));

    const char from = w[-2].text[strlen("area(")], to = w[-2].text[strlen("area(A, ")];
    const line chip = formatted("%c%cP = %s", from, to, w[-1].text);
    const double truth = hit_triangle_area(point_named(d, from), point_named(d, to), d->p);
    assert_true((printed > 0) == (truth > 0) && (printed < 0) == (truth < 0));
    assert_says(d, chip.text);
    return decimals;
}

TEST(the_printed_sum_comes_from_its_printed_factors_and_has_the_true_sign) {
    rng r = seeded(71);
    app d;
    START(&d, "--seed", "2", "--show", "triangles");
    int most_decimals = 0;
    for (int round = 0; round < (most_decimals < 5 ? 4000 : 400); round++) {
        if (round % 10 == 9) type(&d, "n");
        const hit_vec *corners = d.scene.square.corners;
        const hit_vec edge = minus(corners[(round + 1) % CORNERS], corners[round % CORNERS]);
        const hit_vec on_edge = plus(corners[round % CORNERS], times(edge, random_real(&r, 0, 1)));
        const double off = random_real(&r, 1, 10) * pow(10, -random_int(&r, 0, 6)) *
                           (random_int(&r, 0, 1) ? 1 : -1);
        move_to(&d, random_point(&r, stage_box(&d)));
        if (round % 3 > 0)
            set_p(&d, plus(on_edge, with_length((hit_vec){edge.y, -edge.x}, off)), P_PLACED);
        if (round % 50 == 0) set_p(&d, corners[round % CORNERS], P_PLACED);
        settle(&d);
        most_decimals = (int)fmax(most_decimals, assert_sum_adds_up(&d));
    }
    assert_true(most_decimals >= 5);
    finish(&d);
}

TEST(a_tap_on_the_stage_places_p_and_changes_nothing) {
    static const char *const sizes[] = {"390x844", "844x340", "1120x640"};
    rng r = seeded(81);
    for (int round = 0; round < 30; round++) {
        app d;
        START(&d, "--size", sizes[round % 3], "--show", round % 2 ? "steps" : "masks");
        for (int i = 0; i < 60; i++) {
            const box near_sprites = box_grown(box_shown(&d, scene_sprites_box(&d.scene)), 20);
            const box inner = box_grown(stage_box(&d), -30);
            const hit_vec at =
                random_point(&r, i % 4 ? box_intersection(near_sprites, inner) : inner);
            const hit_vec end = plus(at, (hit_vec){random_int(&r, -7, 7), random_int(&r, -7, 7)});
            touch(&d, at, end);
            assert_false(scene_can_step(&d.scene, UNDO));
            assert_true(has_p(&d) && length(minus(point_shown(&d, d.p), end)) < 1e-6);
        }
        const hit_vec button =
            box_centre(find_start(&d, square_in_view(&d) ? "New" : "Show it")->area);
        touch(&d, button, button);
        assert_true(square_in_view(&d) && (d.scene.square.seed == 1 || says(&d, "New")));
        finish(&d);
    }
}

TEST(opening_and_closing_panels_changes_nothing) {
    rng r = seeded(82);
    app d;
    START(&d, IMAGE("rgba_hard.png"), "--frame-a", "0,0,12,13", "--pose-a", "700,300,20");
    type(&d, "\t");
    const int count = place_in_list(&d, NULL);
    assert_true(count > 0);
    for (int round = 0; round < 400; round++) {
        const panel *p = all_panels[random_int(&r, 0, count - 1)];
        if (can_close(p)) run_command(&d, &p->command, (action){0});
        move_to(&d, random_point(&r, window_box(&d)));
        assert_false(scene_can_step(&d.scene, UNDO));
    }
    finish(&d);
}

TEST(show_opens_panels_and_the_last_of_two_rivals_wins) {
    app d;
    START(&d, "--show", "triangles,masks,steps");
    assert_true(is_shown(&d, &steps_panel) && is_shown(&d, &masks_panel) &&
                !is_open(&d, &triangles_panel));
    finish(&d);
    START(&d, "--show", "steps,triangles", "--pose-a", "700,300", "--pointer", "100.25,90");
    assert_true(says(&d, "P is outside") && !is_open(&d, &steps_panel));
    char *text = link_flags(&d);
    assert_true(strstr(text, " --show triangles --pointer 100.25,90") && !strstr(text, "--view"));
    free(text);
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_printed_sum_comes_from_its_printed_factors_and_has_the_true_sign),
          cmocka_unit_test(a_tap_on_the_stage_places_p_and_changes_nothing),
          cmocka_unit_test(opening_and_closing_panels_changes_nothing),
          cmocka_unit_test(show_opens_panels_and_the_last_of_two_rivals_wins))
