/* Sheets, and the transparent colour. */
#include "platform/save.h"
#include "random.h"
#include "scene/guess.h"
#include "stage.h"
#include "test.h"

#define SCRATCH "test_art.scratch"
#define RED 0xFFCC2200U
#define MAGENTA 0xFFFF00FFU

static image blank(int width, int height, colour paint) {
    image made = {0};
    assert_true(image_resize(&made, width, height));
    for (int i = 0; i < width * height; i++) made.pixels[i] = paint;
    return made;
}

static void paint(image *on, hit_rect r, colour with) {
    for (int i = 0; i < r.w * r.h; i++) image_row(on, r.y + i / r.w)[r.x + i % r.w] = with;
}

TEST(the_built_in_sprites_are_not_taken_for_sheets) {
    scene s;
    START(&s, "--");
    for (int i = 0; i < SPRITES; i++)
        assert_int_equal(grid_frames(guess_grid(&s.sprites[i].sheet)), 1);
    scene_free(&s);
}

TEST(every_edit_leaves_a_grid_that_fits) {
    rng r = seeded(49);
    grid g = grid_of_one(&(image){.width = 37, .height = 10});
    for (int i = 0; i < 20000; i++) {
        const grid_field field = (grid_field)random_int(&r, 0, GRID_FIELDS - 1);
        const int direction = random_int(&r, 0, 1) ? 1 : -1;
        const int before = grid_value(g, field);
        g = grid_adjusted(g, field, direction);
        assert_true((grid_value(g, field) - before) * direction >= 0);
        const hit_rect last = grid_frame(g, grid_frames(g) - 1);
        assert_true(last.x >= 0 && last.w > 0 && last.x + last.w <= 37 && last.y >= 0 &&
                    last.h > 0 && last.y + last.h <= 10);
        assert_int_equal(grid_index_of(g, last), grid_frames(g) - 1);
    }
}

/* Sixteen frames of 32 x 32. The bar in frame i is 10 + i texels long. */
static void write_sheet_of_bars(void) {
    image sheet = blank(128, 128, 0);
    for (int i = 0; i < 16; i++)
        paint(&sheet, (hit_rect){i % 4 * 32 + 1, i / 4 * 32 + 8, 10 + i, 16}, RED);
    assert_null(save_png(&sheet, SCRATCH));
    image_free(&sheet);
}

static hit_vec find_widget(const scene *s, control_id id, int which) {
    widget_list list;
    list_widgets(s, &list);
    for (const widget *w = list.items; w < list.items + list.count; w++)
        if (w->control == id && w->which == which) return box_centre(w->area);
    fail_msg("no widget for control %d, %d", (int)id, which);
    return (hit_vec){0, 0};
}

TEST(the_filmstrip_marks_the_frames_that_hit) {
    write_sheet_of_bars();
    scene s;
    /* A frame's left edge is at 684, and the block's at 705: bars of 21 and more reach it. */
    START(&s, SCRATCH, IMAGE("24.bmp"), "--pose-a", "700,300", "--pose-b", "723.5,300.5");
    const sprite *a = &s.sprites[SPRITE_A];
    assert_int_equal(a->frame.w, 128);
    click_label(&s, "Use this grid");
    for (int i = 0; i < 16; i++) {
        for (int k = 0; k < 16; k++)
            assert_int_equal(frame_verdict(&s.searches.frames, k),
                             10 + k >= 21 ? VERDICT_HIT : VERDICT_MISS);
        click_at(&s, find_widget(&s, CONTROL_SHOW_FRAME, i));
        assert_int_equal(a->footprint.area, (10 + i) * 16);
        assert_int_equal(s.results.overlap.area, i > 10 ? (i - 10) * 16 : 0);
    }
    tap(&s, KEY_RIGHT, STEP_NORMAL);
    assert_int_equal(s.searches.frames.hits, 6);
    scene_free(&s);
}

TEST(an_offered_grid_can_be_changed_or_ignored) {
    write_sheet_of_bars();
    scene s;
    START(&s, SCRATCH);
    const sprite *a = &s.sprites[SPRITE_A];
    click_label(&s, "Ignore");
    assert_int_equal(current_offer(&s, &(int){0}), NO_OFFER);
    assert_false(sprite_is_sheet(a));
    click_label(&s, "Sheet grid");
    assert_int_equal(grid_frames(a->grid), 16);
    scene_free(&s);

    START(&s, SCRATCH);
    click_label(&s, "Change");
    for (int i = 0; i < 2; i++)
        click_at(&s, find_widget(&s, CONTROL_ADJUST_GRID, 2 * GRID_COLUMNS));
    assert_vec(a->grid.frame, 64, 32);
    click_label(&s, "No grid");
    assert_int_equal(scene_filmstrip_sprite(&s), NO_SPRITE);
    scene_free(&s);
}

TEST(pages_reach_every_frame_of_a_long_sheet) {
    write_sheet_of_bars();
    scene s;
    START(&s, "--size", "640x480", SCRATCH, "--frame-a", "0,0,16,16");
    int seen = 0;
    do {
        widget_list list;
        list_widgets(&s, &list);
        for (int i = 0; i < list.count; i++)
            if (list.items[i].kind == WIDGET_FRAME) assert_int_equal(list.items[i].which, seen++);
        click_label(&s, "→");
    } while (s.sprites[SPRITE_A].frame_index > 0);
    assert_int_equal(seen, 64);
    scene_free(&s);
}

TEST(the_transparent_colour_is_picked_changed_and_cleared) {
    image art = blank(60, 50, MAGENTA);
    paint(&art, (hit_rect){20, 20, 20, 10}, RED);
    assert_null(save_png(&art, SCRATCH));
    image_free(&art);
    scene s;
    START(&s, SCRATCH, "--pose-a", "300,200");
    const sprite *a = &s.sprites[SPRITE_A];
    click_label(&s, "Pick its colour");
    click_at(&s, (hit_vec){275, 180});
    assert_true(s.has_key && s.key == 0xFF00FF && a->footprint.area == 200);
    reload_sprite(&s, SPRITE_A);
    settle(&s);
    assert_int_equal(a->footprint.area, 200);
    click_label(&s, "Pick transparent colour");
    click_at(&s, (hit_vec){300, 200});
    assert_int_equal(a->footprint.area, 3000 - 200);
    click_label(&s, "No transparent colour");
    assert_true(!s.has_key && a->footprint.area == 3000);
    assert_int_equal(current_offer(&s, &(int){0}), NO_OFFER);
    scene_free(&s);
}

RUN_TESTS(cmocka_unit_test(the_built_in_sprites_are_not_taken_for_sheets),
          cmocka_unit_test(every_edit_leaves_a_grid_that_fits),
          cmocka_unit_test(the_filmstrip_marks_the_frames_that_hit),
          cmocka_unit_test(an_offered_grid_can_be_changed_or_ignored),
          cmocka_unit_test(pages_reach_every_frame_of_a_long_sheet),
          cmocka_unit_test(the_transparent_colour_is_picked_changed_and_cleared))
