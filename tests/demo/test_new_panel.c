/* A panel is one file and one line: the one in docs/development.md joins the app. */
#include "stage.h"
#include "test.h"

DECLARE_PANEL(seed_panel)
#include "seed_panel.inl"

#define ADDRESS_OF(name) &(name),

static void start_with(app *d, const panel *const *panels) {
    app usual;
    START(&usual, "--");
    app_init(d, usual.host, panels, usual.window_size);
    d->scene = usual.scene;
    move_to(d, SQUARE_CENTRE);
}

TEST(the_manual_s_panel_opens_works_and_closes) {
    static const panel *const panels[] = {&seed_panel, EACH_PANEL(ADDRESS_OF) NULL};
    app d;
    start_with(&d, panels);
    click_label(&d, "Seed");
    click_label(&d, "Seed 0");
    click_label(&d, "Seed 1");
    tap(&d, KEY_ESCAPE, STEP_NORMAL);
    assert_false(says(&d, "Seed"));
    type(&d, "1");
    assert_says(&d, "Seed 2");
    finish(&d);
}

static bool new_square_on_7(app *d, int key, step_size step) {
    if (key == '7') new_square(d, (action){.step = step});
    return key == '7';
}

TEST(a_panel_sees_a_key_that_no_command_has) {
    static const panel listener = {.key = new_square_on_7};
    static const panel *const panels[] = {&listener, EACH_PANEL(ADDRESS_OF) NULL};
    app d;
    start_with(&d, panels);
    assert_true(apply_input(&d, (input){INPUT_KEY, .key = '7'}) && d.scene.square.seed == 1);
    assert_false(apply_input(&d, (input){INPUT_KEY, .key = '8'}));
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_manual_s_panel_opens_works_and_closes),
          cmocka_unit_test(a_panel_sees_a_key_that_no_command_has))
