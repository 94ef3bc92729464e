/* Where slope tiles and rectangles meet: which faces are stairs of a slope, and which are walls. */
#include "room.h"
#include "test.h"

enum { RAMP_TILES = 10, RAMP_SHAPES = 2 * RAMP_TILES };

static art wedge_tile(void) {
    art wedge = art_blank(TILE, TILE);
    for (int i = 0; i < TILE * TILE; i++) wedge.solid[i] = i % TILE + i / TILE >= TILE;
    art_finish(&wedge, 0);
    return wedge;
}

/* Climbs to the right from (0, 0). Each copy of `wedge` stands on a rectangle. */
static void make_ramp(hit_shape ramp[RAMP_SHAPES], hit_shape wedge) {
    for (int i = 0; i < RAMP_TILES; i++) {
        ramp[i] = wedge;
        hit_shape_translate(&ramp[i], (hit_ivec){i * TILE, -(i + 1) * TILE});
        ramp[RAMP_TILES + i] = hit_shape_rect((hit_rect){i * TILE, -i * TILE, TILE, TILE});
    }
}

/* The wedges are a mask, a mask that is flipped and turned onto itself, or a polygon. */
TEST(a_ramp_over_rectangles_is_one_slope) {
    art wedge = wedge_tile();
    const hit_vec corners[] = {{0.5, TILE}, {TILE, 0.5}, {TILE, TILE}};
    hit_shape wedges[3] = {hit_shape_at(wedge.mask, 0, 0), art_place(&wedge, symmetry(4))};
    assert_int_equal(hit_shape_from_polygon(&wedges[2], corners, COUNT(corners)), HIT_OK);
    for (int i = 0; i < COUNT(wedges); i++) {
        hit_shape ramp[RAMP_SHAPES];
        make_ramp(ramp, wedges[i]);
        const hit_shape box = hit_shape_rect((hit_rect){-12, -12, 12, 12});
        assert_near(push_for(60, (hit_vec){3, 0}, box, ramp, RAMP_SHAPES).x, 89, 1);

        const hit_vec joint = {3 * TILE + 0.5, -3 * TILE}, above = {joint.x, joint.y - 30};
        const hit_ray ray = hit_cast_ray(above, joint, ramp, RAMP_SHAPES);
        const hit_shape falling = hit_shape_rect((hit_rect){3 * TILE - 11, -99, 12, 12});
        const hit_move sweep = hit_sweep(&falling, (hit_vec){0, 99}, ramp, RAMP_SHAPES);
        assert_true(ray.obstacle >= RAMP_TILES && sweep.obstacle >= RAMP_TILES);
        assert_near(degrees_between(ray.normal, direction(225)), 0, 1e-9);
        assert_near(degrees_between(sweep.normal, direction(225)), 0, 1e-9);
    }
    art_free(&wedge);
}

/* At some places, it touches two tiles at once. */
TEST(a_disc_goes_over_a_crest_of_tiles_as_over_one_mask) {
    const room_plan plan = {.tile = TILE, .foot = {80, 240}, .crest = {176, 144}};
    static room m;
    room_make(&m, &plan, symmetry(0), 1);
    art disc = art_disc(30);
    for (int x = plan.crest.x - 70; x < plan.crest.x; x++) {
        hit_shape body = hit_shape_at(disc.mask, x, 70);
        hit_shape_translate(&body,
                            hit_sweep(&body, (hit_vec){0, 200}, m.shapes[ONE_MASK], 1).moved);
        const hit_ivec whole = hit_slide(&body, (hit_vec){16, 12}, m.shapes[ONE_MASK], 1).moved;
        const hit_move cut =
            hit_slide(&body, (hit_vec){16, 12}, m.shapes[MASK_TILES], m.counts[MASK_TILES]);
        assert_vec(cut.moved, whole.x, whole.y);
        if (x == plan.crest.x - 28) assert_vec(cut.moved, 15, -7);
    }
    art_free(&disc);
    room_free(&m);
}

/* Slope tiles stand on the floor and on the ledge, a few pixels away. */
TEST(a_low_ledge_of_rectangles_stops_a_box) {
    art wedge = wedge_tile();
    for (int height = 1; height <= 3; height++) {
        const hit_shape level[] = {hit_shape_rect((hit_rect){-64, 0, 64, TILE}),
                                   hit_shape_rect((hit_rect){0, -height, 64, TILE}),
                                   hit_shape_at(wedge.mask, -32, -TILE),
                                   hit_shape_at(wedge.mask, 4, -height - TILE)};
        const hit_shape box = hit_shape_rect((hit_rect){-14, -8, 8, 8});
        assert_vec(push_for(20, (hit_vec){2, 0.5}, box, level, COUNT(level)), 6, 0);
    }
    art_free(&wedge);
}

/* A kerb is too thin to be a tile, and so is a crate among texels as large as these. */
TEST(a_small_rectangle_on_a_mask_keeps_its_sides) {
    art ground = art_block(60, 4);
    for (int scale = 1; scale <= 8; scale++) {
        for (int height = 1; height < 4 * scale; height++) {
            const hit_shape level[] = {
                art_place(&ground, (hit_transform){{scale, 0}, {0, scale}, {-30 * scale, 0}}),
                hit_shape_rect((hit_rect){0, -height, 16 * scale, height})};
            const hit_shape box = hit_shape_rect((hit_rect){-20, -12, 12, 12});
            assert_vec(push_for(20, (hit_vec){2, 0.5}, box, level, COUNT(level)), 8, 0);
        }
    }
    art_free(&ground);
}

/* Near the crest, the slope is no longer straight; and the side of the box, which is, meets stairs
 * that are 6 px high. */
TEST(a_box_climbs_over_the_crest_of_a_magnified_slope) {
    const room_plan plan = {.tile = 12, .foot = {48, 180}, .crest = {96, 108}};
    static room m;
    for (int which = 0; which < SYMMETRIES; which++) {
        room_make(&m, &plan, symmetry(which), 3);
        const hit_vec gone =
            push_for(70, times(m.view.x_axis, 9), room_rect(&m, (hit_rect){30, 161, 13, 19}),
                     m.shapes[RECT_TILES], m.counts[RECT_TILES]);
        assert_true(dot(gone, m.view.x_axis) > 3 * (plan.crest.x - 30));
        room_free(&m);
    }
}

TEST(a_magnified_disc_rolls_round_a_rectangle_as_round_a_mask) {
    enum { SCALE = 3 };
    art disc = art_disc(28), block = art_block(TILE, TILE);
    const hit_shape mask = art_place(&block, (hit_transform){{SCALE, 0}, {0, SCALE}, {0, 0}});
    const hit_shape rect = hit_shape_rect((hit_rect){0, 0, SCALE * TILE, SCALE * TILE});
    for (int y = -28 * SCALE; y < 0; y++) {
        const hit_shape body = art_place(&disc, (hit_transform){{SCALE, 0}, {0, SCALE}, {-90, y}});
        const hit_ivec expected = hit_slide(&body, (hit_vec){60, 10}, &mask, 1).moved;
        assert_vec(hit_slide(&body, (hit_vec){60, 10}, &rect, 1).moved, expected.x, expected.y);
    }
    art_free(&disc);
    art_free(&block);
}

/* The two contacts are far apart, with nothing near their middle. */
TEST(a_plank_lands_on_two_tiles_as_on_one_mask) {
    art wedge = wedge_tile(), whole = art_blank(216, TILE);
    art_finish(&whole, 0);
    const hit_shape tiles[] = {hit_shape_at(wedge.mask, 200, 0),
                               art_place(&wedge, (hit_transform){{-1, 0}, {0, 1}, {TILE, 0}})};
    for (int i = 0; i < COUNT(tiles); i++) art_paint(&whole, &tiles[i], true);
    const hit_shape mask = hit_shape_at(whole.mask, 0, 0);
    const hit_shape plank = hit_shape_rect((hit_rect){8, -20, 200, 4});
    const hit_vec normal = hit_sweep(&plank, (hit_vec){0, 40}, &mask, 1).normal;
    assert_true(normal.x != 0 && normal.y < 0);
    assert_vec(hit_sweep(&plank, (hit_vec){0, 40}, tiles, 2).normal, normal.x, normal.y);
    art_free(&wedge);
    art_free(&whole);
}

/* The mask's texels need not line up with the rectangle, nor with the pixels. */
TEST(a_rectangle_on_a_mask_of_any_scale_has_exact_sides) {
    rng r = seeded(345);
    art ground = art_block(80, 4);
    for (int round = 0; round < 2000; round++) {
        const double scale = random_int(&r, 4, 16) / 4.0, x = random_real(&r, -30, -20);
        const int height = random_int(&r, 20, 40), width = random_int(&r, 8, 40);
        const hit_shape level[] = {
            art_place(&ground, (hit_transform){{scale, 0}, {0, scale}, {x, 0}}),
            hit_shape_rect((hit_rect){0, -height, width, height})};
        for (int way = -1; way <= 1; way += 2) {
            const hit_vec from = {way * 60, -height / 2.0}, to = {width / 2.0, from.y};
            assert_vec(hit_cast_ray(from, to, level, COUNT(level)).normal, way, 0);
        }
    }
    art_free(&ground);
}

RUN_TESTS(cmocka_unit_test(a_plank_lands_on_two_tiles_as_on_one_mask),
          cmocka_unit_test(a_rectangle_on_a_mask_of_any_scale_has_exact_sides),
          cmocka_unit_test(a_magnified_disc_rolls_round_a_rectangle_as_round_a_mask),
          cmocka_unit_test(a_ramp_over_rectangles_is_one_slope),
          cmocka_unit_test(a_disc_goes_over_a_crest_of_tiles_as_over_one_mask),
          cmocka_unit_test(a_low_ledge_of_rectangles_stops_a_box),
          cmocka_unit_test(a_small_rectangle_on_a_mask_keeps_its_sides),
          cmocka_unit_test(a_box_climbs_over_the_crest_of_a_magnified_slope))
