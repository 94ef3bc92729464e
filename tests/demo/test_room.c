/* Nothing hides what it explains, and nothing is cut off, in a window of any size. */
#include "random.h"
#include "stage.h"
#include "test.h"

#include <string.h>

#define SHEET "test_room_a_sheet_with_a_long_name.png"

static const hit_ivec known_sizes[] = {{1120, 640}, {640, 480}, {800, 520}, {390, 844},  {320, 568},
                                       {844, 390},  {844, 340}, {568, 320}, {2560, 1300}};

/* Those first, and then any from a small phone up. */
static line size_for(rng *r, int round) {
    hit_ivec size = {random_int(r, 320, 1400), 0};
    size.y = random_int(r, size.x < 568 ? 568 : 320, 900);
    if (round < COUNT(known_sizes)) size = known_sizes[round];
    return formatted("%dx%d", size.x, size.y);
}

static void write_sheet(void) {
    image sheet = plain_image(24 * 32, 32, 0xFFFF00FF);
    for (int i = 0; i < 24; i++)
        paint_rect(&sheet, (hit_rect){32 * i + 4, 4, 20 + i % 4, 24}, 0xFF225588);
    assert_null(save_png(&sheet, SHEET));
    image_free(&sheet);
}

/* What is written on the stage comes first, and a menu or the help last, over all the rest. */
static void assert_legible(const app *d) {
    app without_modal = *d;
    close_modals(&without_modal, (action){0});
    const int under_modal = modal_is_open(d) ? read_window(&without_modal)->count : 0;
    const page *shown = read_window(d);
    for (int i = under_modal; i < shown->count; i++) {
        const words *w = &shown->all[i];
        const line where = formatted("at %gx%g, '%s'", d->window_size.x, d->window_size.y, w->text);
        if (!box_contains(window_box(d), w->area)) fail_msg("%s is cut off", where.text);
        if (w->area.h < 8.5) fail_msg("%s is too small to read", where.text);
        for (const words *other = shown->all + under_modal; other < w; other++)
            if (box_area(box_intersection(w->area, other->area)) > 1)
                fail_msg("%s is over '%s'", where.text, other->text);
    }
}

TEST(each_panel_is_legible_and_leaves_a_stage) {
    rng r = seeded(83);
    write_sheet();
    for (int round = 0; round < 20; round++) {
        const line size = size_for(&r, round);
        for (const panel *const *p = all_panels; *p; p++) {
            for (int art = 0; art < 3 && (can_close(*p) || *p == &stage_panel); art++) {
                app d;
                if (art == 0) START(&d, "--size", size.text);
                if (art == 1) START(&d, "--size", size.text, SHEET);
                if (art == 2)
                    START(&d, "--size", size.text, SHEET, "--frame-a", "0,0,32,32", "--key-a",
                          "FF00FF");
                d.device = (device)random_int(&r, DEVICE_MOUSE, DEVICE_KEYBOARD);
                if (can_close(*p)) run_command(&d, &(*p)->command, (action){0});
                replay(&d, (input){.kind = INPUT_LEAVE});
                assert_true(is_shown(&d, *p) && stage_box(&d).w >= 200 && stage_box(&d).h >= 130);
                assert_legible(&d);
                finish(&d);
            }
        }
    }
}

static bool in_view(const app *d, box world) {
    return box_contains(stage_box(d), box_shown(d, world));
}

TEST(a_panel_leaves_its_subject_whole) {
    rng r = seeded(84);
    for (int round = 0; round < 100; round++) {
        app d;
        START(&d, "--size", size_for(&r, round).text, "--seed",
              formatted("%d", random_int(&r, 0, 9999)).text);
        const hit_shape shape = scene_square_shape(&d.scene);
        const box square_box = box_of(hit_shape_bounds(&shape));
        type(&d, "t");
        assert_true(in_view(&d, square_box));
        type(&d, "v");
        assert_true(in_view(&d, scene_sprites_box(&d.scene)));
        finish(&d);
    }
}

TEST(the_verdict_always_opens_the_magnifier_with_its_texel_in_view) {
    static const char *const before[] = {"", "v", "t", "vm++", "f+++lll", "b"};
    rng r = seeded(85);
    int kinds[CONTACT_GAP + 1] = {0};
    for (int round = 0; round < 100; round++) {
        const line pose_b = formatted("%d,%d,%d", random_int(&r, 600, 1000),
                                      random_int(&r, 150, 500), random_int(&r, 0, 359));
        app d;
        START(&d, "--size", size_for(&r, round).text, "--pose-b", pose_b.text, "--frame-a",
              round % 2 ? "0,0,280,300" : "0,0,280,150");
        settle(&d);
        type(&d, RANDOM_ITEM(&r, before));
        click_at(&d, box_centre(find_words(&d, "Sprite overlap")[1].area));
        const contact at = scene_contact(&d.scene);
        kinds[at.kind]++;
        for (int i = 0; i < SPRITES; i++) {
            const hit_ivec texel = sprite_texel_at(&d.scene.sprites[i], at.pixels[i]);
            const box named =
                find_words(&d, formatted("texel %d, %d", texel.x, texel.y).text)->area;
            assert_true(box_contains(docked_box(&d, &magnifier_panel), named));
            assert_true(box_holds(stage_box(&d), point_shown(&d, pixel_centre(at.pixels[i]))));
        }
        finish(&d);
    }
    assert_true(kinds[CONTACT_HIT] > 0 && kinds[CONTACT_GAP] > 0);
}

TEST(the_view_follows_the_magnifier_s_texel_as_keys_move_a_sprite) {
    app d;
    START(&d, "--");
    click_label(&d, "Magnifier");
    for (int i = 0; i < 30; i++) {
        tap(&d, KEY_DOWN, STEP_SNAPPED);
        const contact at = scene_contact(&d.scene);
        for (int k = 0; k < SPRITES; k++)
            assert_true(box_holds(stage_box(&d), point_shown(&d, pixel_centre(at.pixels[k]))));
    }
    finish(&d);
}

TEST(new_art_shows_with_its_offer_whatever_was_open) {
    rng r = seeded(88);
    write_sheet();
    for (int round = 0; round < 2 * COUNT(known_sizes); round++) {
        app d;
        START(&d, "--size", size_for(&r, round / 2).text, "--show",
              round % 2 ? "steps" : "triangles");
        open_files(&d, (const char *[]){SHEET}, 1, SPRITE_B);
        settle(&d);
        assert_true(says(&d, "Make it transparent") && sprite_in_view(&d, SPRITE_B));
        assert_false(is_open(&d, &triangles_panel));
        finish(&d);
    }
}

TEST(a_handle_covers_no_tag_and_actual_size_shows_a_sprite) {
    rng r = seeded(89);
    for (int round = 0; round < 40; round++) {
        app d;
        START(&d, "--size", size_for(&r, round).text);
        type(&d, "\t\t");
        assert_false(
            boxes_meet(find_handle(&d, "Drag to rotate"), find_words(&d, "rocket.png")->area));
        type(&d, "0");
        assert_true(sprite_in_view(&d, SPRITE_A) || sprite_in_view(&d, SPRITE_B));
        finish(&d);
    }
}

RUN_TESTS(cmocka_unit_test(each_panel_is_legible_and_leaves_a_stage),
          cmocka_unit_test(a_panel_leaves_its_subject_whole),
          cmocka_unit_test(the_verdict_always_opens_the_magnifier_with_its_texel_in_view),
          cmocka_unit_test(the_view_follows_the_magnifier_s_texel_as_keys_move_a_sprite),
          cmocka_unit_test(new_art_shows_with_its_offer_whatever_was_open),
          cmocka_unit_test(a_handle_covers_no_tag_and_actual_size_shows_a_sprite))
