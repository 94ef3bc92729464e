/* One-way floors and moving platforms, against their contracts; and moves in a large level. */
#include "terrain.h"
#include "test.h"
#include "walk_oracle.h"

#include <limits.h>

enum { PIECES = CROWD + 3 };

/* A crowd of any shapes, with planks among them so that bodies often stand and are pinched. */
typedef struct scene {
    crowd crowd;
    art plank, image;
    hit_vec corners[4];
    hit_shape body, shapes[PIECES];
    bool one_way[PIECES];
} scene;

static void scene_make(scene *s, rng *r) {
    crowd_make(&s->crowd, r);
    s->plank = art_block(random_int(r, 0, 3) ? 60 : 150, random_int(r, 1, 6));
    for (int i = 0; i < PIECES; i++) {
        const hit_vec at = {random_int(r, -40, 40), random_int(r, -40, 40)};
        const double degrees = random_int(r, 0, 1) ? 0 : 15 * random_int(r, -6, 6);
        s->shapes[i] = i % 2
                           ? art_place(&s->plank, centred(&s->plank, at, degrees, (hit_vec){1, 1}))
                           : s->crowd.shapes[i / 2];
        s->one_way[i] = random_int(r, 0, 1);
        hit_shape_set_one_way(&s->shapes[i], s->one_way[i]);
    }
    s->image = random_int(r, 0, 9) ? art_random(r, 14) : art_make(r, ART_NOISE, 90, 3);
    s->body = art_place(&s->image, random_pose(r, &s->image, 50));
    for (int i = 0; i < COUNT(s->corners); i++)
        s->corners[i] = (hit_vec){random_int(r, -60, -30) / 2.0, random_int(r, -15, 15) / 2.0};
    if (random_int(r, 0, 4) == 0) hit_shape_from_polygon(&s->body, s->corners, COUNT(s->corners));
    hit_shape_set_one_way(&s->body, random_int(r, 0, 1)); /* which must change nothing */
}

static void scene_free(scene *s) {
    crowd_free(&s->crowd);
    art_free(&s->plank);
    art_free(&s->image);
}

static level level_of(const scene *s, rng *r) {
    static const int step_heights[] = {-5, 0, 1, 2, 3, 3, 3, 8, 1000};
    return (level){s->shapes, s->one_way, PIECES, RANDOM_ITEM(r, step_heights)};
}

/* Any way, but back to the middle from far off. */
static hit_vec wander(rng *r, const hit_shape *body) {
    static const double sizes[] = {0, 0, 0.4, 1, 1, 2.5, 7, 30};
    const hit_rect box = hit_shape_bounds(body);
    if (abs(box.x) + abs(box.y) > 80) return (hit_vec){-box.x, -box.y - 20};
    const double x = RANDOM_ITEM(r, sizes) * (random_int(r, 0, 1) ? 1 : -1);
    return (hit_vec){x, RANDOM_ITEM(r, sizes) * (random_int(r, 0, 3) ? 1 : -1)};
}

TEST(walks_over_one_way_floors_follow_the_contract) {
    rng r = seeded(190);
    int one_way_floors = 0;
    for (int round = 0; round < 500; round++) {
        scene s;
        scene_make(&s, &r);
        for (int i = 0; i < 24; i++) {
            const level l = level_of(&s, &r);
            const hit_vec motion = wander(&r, &s.body);
            assert_no_fault(check_walk(&s.body, motion, l), round);
            const hit_step step = hit_walk(&s.body, motion, l.step_height, l.shapes, l.count);
            hit_shape_translate(&s.body, step.moved);
            one_way_floors += step.on_floor && s.one_way[step.floor];
        }
        scene_free(&s);
    }
    assert_true(one_way_floors > 500);
}

TEST(rides_follow_the_contract) {
    static const int sizes[] = {0, 0, 0, 1, -1, 2, -3, 9, -9, 40, -40};
    rng r = seeded(191);
    int carried = 0, crushed = 0;
    for (int round = 0; round < 700; round++) {
        scene s;
        scene_make(&s, &r);
        for (int i = 0; i < 16; i++) {
            const level l = level_of(&s, &r);
            const hit_step step = hit_walk(&s.body, wander(&r, &s.body), 3, l.shapes, l.count);
            hit_shape_translate(&s.body, step.moved);
            const size_t platform =
                step.on_floor && i % 2 ? step.floor : (size_t)random_int(&r, 0, PIECES);
            hit_ivec by = {RANDOM_ITEM(&r, sizes), 0};
            by.y = RANDOM_ITEM(&r, sizes);
            assert_no_fault(check_ride(&s.body, platform, by, l), round);
            const hit_push push = hit_ride(&s.body, platform, by, l.step_height, l.shapes, l.count);
            carried += push.moved.x || push.moved.y;
            crushed += push.crushed && !step.stuck;
            if (push.crushed || platform == PIECES) continue;
            hit_shape_translate(&s.shapes[platform], by);
            hit_shape_translate(&s.body, push.moved);
            assert_false(hit_walk(&s.body, (hit_vec){0, 0}, 0, l.shapes, l.count).stuck);
        }
        scene_free(&s);
    }
    assert_true(carried > 500 && crushed > 30);
}

TEST(feet_are_found_above_any_clear_margin) {
    rng r = seeded(193);
    hit_shape floor = hit_shape_rect((hit_rect){-500, 400, 1000, 1});
    hit_shape_set_one_way(&floor, true);
    for (int round = 0; round < 200; round++) {
        art image = art_blank(40, 70);
        for (int i = 0; i < round % 4; i++) image.solid[random_int(&r, 0, 40 * 70 - 1)] = 1;
        art_finish(&image, round % back_end_count());
        const hit_shape body = art_place(&image, random_pose(&r, &image, 20));
        const level l = {&floor, (const bool[]){true}, 1, 0};
        assert_no_fault(check_walk(&body, (hit_vec){1, 800}, l), round);
        art_free(&image);
    }
}

static hit_shape box_at(const art *texel, int x, int y, int w, int h, bool one_way) {
    hit_shape shape = art_place(texel, (hit_transform){{w, 0}, {0, h}, {x, y}});
    hit_shape_set_one_way(&shape, one_way);
    return shape;
}

/* Scenes that chance seldom makes. */
TEST(tight_spots) {
    art texel = art_block(1, 1);
    const hit_shape body = box_at(&texel, 0, -28, 16, 28, false);
    /* With its back to a wall, it is lifted by a low block that slides in under it, by just the
     * block's height, although that puts its feet in a one-way ledge. */
    const hit_shape pinch[] = {box_at(&texel, -40, -2, 40, 2, false),
                               box_at(&texel, 16, -99, 9, 99, false),
                               box_at(&texel, 0, -3, 9, 1, true)};
    const hit_push push = hit_ride(&body, 0, (hit_ivec){1, 0}, 3, pinch, 3);
    assert_false(push.crushed);
    assert_vec(push.moved, 0, -2);
    assert_true(hit_ride(&body, 0, (hit_ivec){1, 0}, 1, pinch, 3).crushed);

    /* A ceiling that leaves no room to step up makes a step a wall, even at less than a pixel. */
    const hit_shape tunnel[] = {box_at(&texel, 16, -3, 9, 3, false),
                                box_at(&texel, 0, -31, 16, 1, false)};
    assert_false(hit_walk(&body, (hit_vec){0.4, 0}, 3, tunnel, 1).on_wall);
    assert_true(hit_walk(&body, (hit_vec){0.4, 0}, 3, tunnel, 2).on_wall);

    /* Long feet, whose far end alone meets the ledge. */
    const hit_shape plank = box_at(&texel, 0, -4, 200, 4, false);
    hit_shape ramp;
    hit_shape_from_polygon(&ramp, (hit_vec[]){{0, 109.5}, {200, 9.5}, {200, 120}}, 3);
    hit_shape_set_one_way(&ramp, true);
    assert_vec(hit_walk(&plank, (hit_vec){0, 99}, 3, &ramp, 1).moved, 0, 10);
    art_free(&texel);
}

TEST(a_long_way_is_a_teleport) {
    art block = art_block(16, 16);
    const hit_shape body = hit_shape_at(block.mask, 0, 0);
    hit_shape platform = hit_shape_at(block.mask, 0, 16);
    assert_vec(hit_ride(&body, 0, (hit_ivec){4096, -4096}, 3, &platform, 1).moved, 4096, -4096);
    assert_vec(hit_ride(&body, 0, (hit_ivec){4097, 0}, 3, &platform, 1).moved, 0, 0);
    assert_vec(hit_ride(&body, 0, (hit_ivec){1, -4097}, 3, &platform, 1).moved, 0, 0);
    assert_false(hit_ride(&body, 0, (hit_ivec){INT_MIN, INT_MAX}, 64, &platform, 1).crushed);
    platform = hit_shape_at(block.mask, 5000, 0);
    assert_true(hit_ride(&body, 0, (hit_ivec){-4985, 0}, 3, &platform, 1).crushed);
    assert_false(hit_ride(&body, 0, (hit_ivec){-4984, 0}, 3, &platform, 1).crushed);
    hit_shape_set_one_way(&platform, true);
    assert_false(hit_ride(&body, 0, (hit_ivec){-5000, 0}, 3, &platform, 1).crushed);
    assert_false(hit_ride(&body, 1, (hit_ivec){1, 0}, 3, &body, 1).crushed);
    assert_false(hit_ride(&body, 0, (hit_ivec){1, 0}, 3, NULL, 0).crushed);
    art_free(&block);
}

static bool is_solid(const hit_shape *shape) {
    return hit_walk(shape, (hit_vec){0, 0}, 0, shape, 1).stuck;
}

TEST(the_mark_survives_a_copy_but_not_a_new_placing) {
    static const hit_vec corners[] = {{0, 0}, {9, 0}, {0, 9}};
    static const hit_vec scales[] = {{1, 1}, {-1, 1}, {2, 3}, {1, 1e-7}};
    art block = art_block(16, 16);
    hit_shape shape = hit_shape_at(block.mask, 0, 0);
    for (int i = 0; i <= COUNT(scales); i++) {
        hit_shape_set_one_way(&shape, true);
        hit_shape copy = shape;
        hit_shape_translate(&copy, (hit_ivec){7, -3});
        assert_false(is_solid(&copy));
        assert_true(hit_sweep(&shape, (hit_vec){0, 0}, &shape, 1).hit);
        hit_shape_set_one_way(&copy, false);
        assert_true(is_solid(&copy));
        if (i < COUNT(scales))
            hit_shape_from_mask(&shape, block.mask,
                                centred(&block, pixel_centre(0, 0), 0, scales[i]));
        else
            hit_shape_from_polygon(&shape, corners, COUNT(corners));
        assert_true(is_solid(&shape));
    }
    hit_shape_set_one_way(NULL, true);
    art_free(&block);
}

static void assert_same_move(hit_move a, hit_move b) {
    assert_true(a.hit == b.hit && a.obstacle == b.obstacle);
    assert_vec(a.moved, b.moved.x, b.moved.y);
    assert_vec(a.carry, b.carry.x, b.carry.y);
    assert_vec(a.normal, b.normal.x, b.normal.y);
}

/* Moves keep a shortlist of nearby obstacles, which has room for only so many. Clear masks that lie
 * on the body overfill it, and must change nothing. */
TEST(the_shortlist_changes_no_answer) {
    enum { PADDING = 300 };
    static hit_shape shapes[MOST_TILES + PADDING];
    rng r = seeded(192);
    art box = art_block(12, 20), clear = art_blank(1, 1);
    art_finish(&clear, 0);
    for (int round = 0; round < 60; round++) {
        tile_map map;
        tile_map_make(&map, &r, (map_style)(round % MAP_STYLES));
        for (size_t i = 0; i < map.count; i++) shapes[i] = map.tiles[i];
        /* The larger its texels, the further a normal looks. */
        for (size_t i = 0; round % (2 * MAP_STYLES) == MAP_TRANSLATED && i < map.count; i++) {
            const hit_rect tile = hit_shape_bounds(&map.tiles[i]);
            shapes[i] = art_place(&map.images[i],
                                  (hit_transform){{8, 0}, {0, 8}, {8 * tile.x, 8 * tile.y}});
        }
        const hit_vec start = wall_point(&map.whole, random_real(&r, -40, 40), 22);
        hit_shape body = art_place(&box, centred(&box, start, 0, (hit_vec){1, 1}));
        for (int frame = 0; frame < 12; frame++) {
            const hit_rect at = hit_shape_bounds(&body);
            for (size_t i = 0; i < PADDING; i++)
                shapes[map.count + i] = hit_shape_at(clear.mask, at.x, at.y);
            const hit_vec motion = wall_point(&map.whole, random_real(&r, -5, 5), -4);
            const hit_move slide = hit_slide(&body, motion, shapes, map.count);
            assert_same_move(slide, hit_slide(&body, motion, shapes, map.count + PADDING));
            assert_same_move(hit_sweep(&body, motion, shapes, map.count),
                             hit_sweep(&body, motion, shapes, map.count + PADDING));
            const level l = {shapes, NULL, map.count + (size_t)(frame % 2 * PADDING), frame};
            assert_no_fault(check_walk(&body, motion, l), round);
            hit_shape_translate(&body, slide.moved);
        }
        tile_map_free(&map);
    }
    art_free(&box);
    art_free(&clear);
}

RUN_TESTS(cmocka_unit_test(walks_over_one_way_floors_follow_the_contract),
          cmocka_unit_test(rides_follow_the_contract),
          cmocka_unit_test(feet_are_found_above_any_clear_margin), cmocka_unit_test(tight_spots),
          cmocka_unit_test(a_long_way_is_a_teleport),
          cmocka_unit_test(the_mark_survives_a_copy_but_not_a_new_placing),
          cmocka_unit_test(the_shortlist_changes_no_answer))
