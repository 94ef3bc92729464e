/* The recipes for turning near walls, for atlases and Tiled maps, and for large tile maps; and the
 * manual's surprises. */
#include "../../docs/examples/recipes/atlases.h"
#include "../../docs/examples/recipes/tiles.h"
#include "../../docs/examples/recipes/turning.h"
#include "terrain.h"
#include "test.h"

/* A 48 x 12 ship lies on the floor, and turns 3 degrees a frame. Returns its last angle. */
static int turn_in_corridor(int height, int way) {
    art ship = art_block(48, 12);
    const hit_shape walls[] = {hit_shape_rect((hit_rect){-99, 0, 200, 4}),
                               hit_shape_rect((hit_rect){-99, -height - 4, 200, 4})};
    hit_vec position = {0, -6};
    hit_shape body = art_place(&ship, centred(&ship, position, 0, (hit_vec){1, 1}));
    int degrees = 0;
    for (int frame = 0; frame < 60; frame++) {
        const hit_transform pose = centred(&ship, position, degrees + 3 * way, (hit_vec){1, 1});
        hit_ivec nudge;
        if (try_turn(&body, art_place(&ship, pose), walls, 2, &nudge)) degrees += 3 * way;
        position = plus(position, to_vec(nudge));
        const hit_overlap pixels = hit_overlap_measure(&body, &body);
        assert_true(pixels.bounds.y >= -height && pixels.bounds.y + pixels.bounds.h <= 0);
        assert_near(pixels.centroid.y, position.y, 0.5);
    }
    art_free(&ship);
    return degrees;
}

TEST(a_turn_is_refused_only_where_there_is_no_room) {
    assert_int_equal(turn_in_corridor(20, 1), 9); /* at 12 degrees it is 21.7 high */
    assert_int_equal(turn_in_corridor(20, -1), -9);
    assert_int_equal(turn_in_corridor(52, 1), 180);
}

/* A quarter turn clockwise, which leaves the top row down the right side. Frees the original. */
static art quarter_turned(art a) {
    art turned = art_blank(a.height, a.width);
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            turned.solid[x * turned.width + a.height - 1 - y] = a.solid[y * a.width + x];
    art_free(&a);
    return turned;
}

static void assert_same_pixels(hit_shape a, hit_shape b) {
    const int64_t shared = hit_overlap_measure(&a, &b).area;
    assert_int_equal(hit_overlap_measure(&a, &a).area, shared);
    assert_int_equal(hit_overlap_measure(&b, &b).area, shared);
}

/* Packed as TexturePacker does, which turns frames clockwise, or as libGDX does. */
TEST(a_trimmed_and_turned_frame_collides_as_the_artists_image_does) {
    rng r = seeded(199);
    for (int round = 0; round < 300; round++) {
        const hit_rect kept = {random_int(&r, 0, 9), random_int(&r, 0, 9), random_int(&r, 1, 20),
                               random_int(&r, 1, 20)};
        art frame = art_make(&r, ART_NOISE, kept.w, kept.h), image = art_blank(33, 30);
        for (int i = 0; i < kept.w * kept.h; i++)
            image.solid[(kept.y + i / kept.w) * image.width + kept.x + i % kept.w] = frame.solid[i];
        const bool is_libgdx = round % 2, is_turned = round / 2 % 2;
        for (int i = 0; is_turned && i < (is_libgdx ? 3 : 1); i++) frame = quarter_turned(frame);
        const hit_rect listed = {100, 50, kept.w, kept.h};
        const hit_rect offsets = {kept.x, 30 - kept.y - kept.h, 33, 30};
        const atlas_frame packed =
            is_libgdx ? libgdx_frame(listed, offsets, is_turned)
                      : texturepacker_frame(listed, (hit_ivec){kept.x, kept.y}, is_turned);
        assert_vec(packed.source, 100, 50);
        assert_true(packed.source.w == frame.width && packed.source.h == frame.height);
        art_finish(&frame, 0);
        art_finish(&image, 0);

        const hit_vec scale = {random_int(&r, 0, 1) ? -1 : 3, random_int(&r, 0, 1) ? -2 : 1};
        const hit_transform pose = hit_transform_make((hit_vec){70, -40}, (hit_vec){8, 28},
                                                      90 * random_int(&r, 0, 3), scale);
        assert_same_pixels(art_place(&frame, place_frame(packed, pose)), art_place(&image, pose));
        art_free(&frame);
        art_free(&image);
    }
}

/* The eight ways that Tiled's rotate and flip buttons can leave a tile, and the flags of each; for
 * a tile of the grid's size, and for a larger one, which stands on its cell's bottom left. */
TEST(a_tile_collides_as_tiled_shows_it) {
    static const uint32_t turned_right[] = {0, 0xA0000000, 0xC0000000, 0x60000000};
    const hit_ivec grid = {15, 12};
    rng r = seeded(200);
    for (int i = 0; i < 2 * 8; i++) {
        const hit_ivec size = i < 8 ? grid : (hit_ivec){21, 40};
        rng same = r;
        art tile = art_make(&r, ART_NOISE, size.x, size.y);
        art shown = art_make(&same, ART_NOISE, size.x, size.y);
        for (int turn = 0; turn < i % 4; turn++) shown = quarter_turned(shown);
        art_finish(&shown, 0);
        const bool mirrored = i % 8 >= 4;
        const uint32_t cell = (turned_right[i % 4] ^ (uint32_t)mirrored << 31) | 0x10000000 | 77;
        assert_true(tiled_id(cell, 1) == 76 && tiled_id(cell, 77) == 0 && tiled_id(cell, 78) < 0);
        const hit_vec middle = {3 * 15 + shown.width / 2.0, -12 - shown.height / 2.0};
        assert_same_pixels(
            art_place(&tile, tiled_tile(cell, 3, -2, grid, size)),
            art_place(&shown, centred(&shown, middle, 0, (hit_vec){mirrored ? -1 : 1, 1})));
        art_free(&tile);
        art_free(&shown);
    }
    assert_true(tiled_id(0, 1) < 0);
}

enum { STEP_HEIGHT = 3 };

TEST(the_tiles_in_a_box_are_those_that_it_shares_a_pixel_with) {
    rng r = seeded(197);
    for (int round = 0; round < 3000; round++) {
        const int side = random_int(&r, 1, 7);
        const hit_rect box = {random_int(&r, -20, 50), random_int(&r, -20, 50),
                              random_int(&r, 1, 30), random_int(&r, 1, 30)};
        const hit_rect cells = tiles_in(box, side, 6, 4);
        int count = 0;
        for (int i = 0; i < 6 * 4; i++) {
            const bool meets = boxes_meet(box, (hit_rect){i % 6 * side, i / 6 * side, side, side});
            assert_int_equal(boxes_meet(cells, (hit_rect){i % 6, i / 6, 1, 1}), meets);
            count += meets;
        }
        assert_int_equal(cells.w * cells.h, count);
    }
}

static size_t gather(const tile_map *map, hit_rect reach, hit_shape *near) {
    size_t count = 0;
    for (size_t i = 0; i < map->count; i++)
        if (boxes_meet(reach, hit_shape_bounds(&map->tiles[i]))) near[count++] = map->tiles[i];
    return count;
}

TEST(the_tiles_round_the_path_are_enough) {
    static hit_shape near[MOST_TILES];
    rng r = seeded(196);
    for (int round = 0; round < 100; round++) {
        tile_map map;
        tile_map_make(&map, &r, round % 2 ? MAP_TRANSLATED : MAP_ROTATED);
        const hit_vec start = wall_point(&map.whole, 0, 25);
        hit_shape body = hit_shape_rect((hit_rect){(int)start.x - 8, (int)start.y - 14, 16, 28});
        for (int frame = 0; frame < 10; frame++) {
            const hit_vec motion = wall_point(&map.whole, random_real(&r, -6, 6), -5);
            size_t count = gather(&map, walk_reach(&body, motion, STEP_HEIGHT), near);
            const hit_step a = hit_walk(&body, motion, STEP_HEIGHT, near, count);
            const hit_step b = hit_walk(&body, motion, STEP_HEIGHT, map.tiles, map.count);
            assert_true(same_ivec(a.moved, b.moved) && a.on_floor == b.on_floor &&
                        a.on_wall == b.on_wall);

            count = gather(&map, slide_reach(&body, motion, 1), near);
            const hit_move slide = hit_slide(&body, motion, map.tiles, map.count);
            assert_vec(hit_slide(&body, motion, near, count).carry, slide.carry.x, slide.carry.y);
            hit_shape_translate(&body, slide.moved);
        }
        tile_map_free(&map);
    }
}

/* Each stair is a tile, 1 px wide and a whole step high, so a walk goes far up or down. */
TEST(a_walks_reach_holds_the_steepest_stairs) {
    hit_shape stairs[61], near[61];
    for (int i = 0; i < COUNT(stairs); i++)
        stairs[i] = hit_shape_rect((hit_rect){i - 30, (30 - i) * STEP_HEIGHT, 1, STEP_HEIGHT});
    const hit_shape body = hit_shape_rect((hit_rect){-3, -4, 4, 4});
    for (int dx = -20; dx <= 20; dx++) {
        const hit_vec motion = {dx, 0.35};
        size_t count = 0;
        for (int i = 0; i < COUNT(stairs); i++)
            if (boxes_meet(walk_reach(&body, motion, STEP_HEIGHT), hit_shape_bounds(&stairs[i])))
                near[count++] = stairs[i];
        const hit_step step = hit_walk(&body, motion, STEP_HEIGHT, near, count);
        assert_vec(step.moved, dx, -dx * STEP_HEIGHT);
        assert_true(step.on_floor);
    }
}

/* The manual's table of surprises: each happens, and its cure works. */
TEST(flips_and_polygons_surprise_as_the_manual_says) {
    art odd = art_block(5, 4);
    for (int i = 0; i < 2; i++) {
        const hit_vec middle = {10 + i / 2.0, 10};
        const hit_shape a = art_place(&odd, centred(&odd, middle, 0, (hit_vec){1, 1}));
        const hit_shape b = art_place(&odd, centred(&odd, middle, 0, (hit_vec){-1, 1}));
        assert_int_equal(hit_overlap_measure(&a, &b).bounds.w, i == 0 ? 4 : 5);
    }
    art_free(&odd);

    const hit_vec corners[] = {{0.5, 0.5}, {10.5, 0.5}, {10.5, 10.5}, {0.5, 10.5}};
    hit_shape square;
    assert_int_equal(hit_shape_from_polygon(&square, corners, 4), HIT_OK);
    assert_int_equal(hit_overlap_measure(&square, &square).area, 121);
}

RUN_TESTS(cmocka_unit_test(flips_and_polygons_surprise_as_the_manual_says),
          cmocka_unit_test(a_turn_is_refused_only_where_there_is_no_room),
          cmocka_unit_test(a_trimmed_and_turned_frame_collides_as_the_artists_image_does),
          cmocka_unit_test(a_tile_collides_as_tiled_shows_it),
          cmocka_unit_test(the_tiles_in_a_box_are_those_that_it_shares_a_pixel_with),
          cmocka_unit_test(the_tiles_round_the_path_are_enough),
          cmocka_unit_test(a_walks_reach_holds_the_steepest_stairs))
