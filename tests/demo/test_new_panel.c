/* A panel with state is one file and one line: the one in docs/development.md joins the app. */
#include "stage.h"
#include "test.h"

DECLARE_PANEL(clicks_panel)
#include "clicks.inl"

TEST(the_manual_s_panel_opens_keeps_its_count_and_closes) {
#define ADDRESS_OF(name) &(name),
    static const panel *const with_clicks[] = {&clicks_panel, EACH_PANEL(ADDRESS_OF) NULL};
    app d;
    app_init(&d, desktop_host(), with_clicks, (hit_vec){DEFAULT_WIDTH, DEFAULT_HEIGHT});
    assert_int_equal(load_sprites(&d, (sprite_source[SPRITES]){{0}}), STATUS_DONE);
    scene_checkpoint(&d.scene);
    move_to(&d, SQUARE_CENTRE);
    click_label(&d, "Clicks");
    click_label(&d, "0 clicks");
    click_label(&d, "1 clicks");
    tap(&d, KEY_ESCAPE, STEP_NORMAL);
    assert_false(says(&d, "clicks"));
    type(&d, "1");
    assert_says(&d, "2 clicks");
    finish(&d);
}

RUN_TESTS(cmocka_unit_test(the_manual_s_panel_opens_keeps_its_count_and_closes))
