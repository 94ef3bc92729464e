/* The manual's recipes for bullets, for turning near walls, and for atlases and Tiled maps. */
#include "../../docs/examples/recipes.h"
#include "art.h"
#include "test.h"
#include "vectors.h"

/* When is a point, at `from` + t * `speed`, within 0 to `size`? Narrows the range of t to that. */
static void clip_to_slab(double from, double speed, double size, double t[2]) {
    const double a = -from / speed, b = (size - from) / speed;
    t[0] = fmax(t[0], fmin(a, b));
    t[1] = fmin(t[1], fmax(a, b));
}

TEST(a_bullet_hits_a_moving_target_when_and_where_they_meet) {
    const hit_shape crossing = hit_shape_rect((hit_rect){24, 0, 8, 16});
    const hit_ray hit =
        cast_at_moving((hit_vec){14, 8}, (hit_vec){22, 8}, &crossing, (hit_vec){-12, 0});
    assert_true(hit.hit && hit.fraction == 0.5);
    assert_vec(hit.point, 18, 8);

    rng r = seeded(198);
    const hit_shape target = hit_shape_rect((hit_rect){0, 0, 8, 16});
    for (int round = 0; round < 3000; round++) {
        hit_vec v[3]; /* from, to, and the target's motion */
        for (int i = 0; i < 3; i++)
            v[i] = (hit_vec){random_real(&r, -20, 25), random_real(&r, -20, 30)};
        double t[2] = {0, 1};
        clip_to_slab(v[0].x, v[1].x - v[0].x - v[2].x, 8, t);
        clip_to_slab(v[0].y, v[1].y - v[0].y - v[2].y, 16, t);
        if (fabs(t[0] - t[1]) < 1e-6) continue;
        const hit_ray ray = cast_at_moving(v[0], v[1], &target, v[2]);
        const hit_vec bullet = plus(v[0], times(minus(v[1], v[0]), t[0]));
        assert_int_equal(ray.hit, t[0] < t[1]);
        assert_near(length(minus(ray.point, ray.hit ? bullet : (hit_vec){0, 0})), 0, 1e-6);
    }
}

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

TEST(a_trimmed_and_turned_frame_collides_as_the_artists_image_does) {
    rng r = seeded(199);
    for (int round = 0; round < 300; round++) {
        const hit_rect kept = {random_int(&r, 0, 9), random_int(&r, 0, 9), random_int(&r, 1, 20),
                               random_int(&r, 1, 20)};
        art frame = art_make(&r, ART_NOISE, kept.w, kept.h), image = art_blank(33, 30);
        for (int i = 0; i < kept.w * kept.h; i++)
            image.solid[(kept.y + i / kept.w) * image.width + kept.x + i % kept.w] = frame.solid[i];
        const int degrees = round % 3 * 90 - 90;
        for (int i = 0; i < (degrees + 360) % 360; i += 90) frame = quarter_turned(frame);
        art_finish(&frame, 0);
        art_finish(&image, 0);

        const hit_vec scale = {random_int(&r, 0, 1) ? -1 : 3, random_int(&r, 0, 1) ? -2 : 1};
        const hit_transform pose = hit_transform_make((hit_vec){70, -40}, (hit_vec){8, 28},
                                                      90 * random_int(&r, 0, 3), scale);
        assert_same_pixels(
            art_place(&frame, hit_transform_combine(pose, atlas_frame(kept, degrees))),
            art_place(&image, pose));
        art_free(&frame);
        art_free(&image);
    }
}

/* The eight ways that Tiled's rotate and flip buttons can leave a tile, and the flags of each. */
TEST(a_tile_collides_as_tiled_shows_it) {
    static const uint32_t turned_right[] = {0, 0xA0000000, 0xC0000000, 0x60000000};
    rng r = seeded(200);
    for (int i = 0; i < 8; i++) {
        rng same = r;
        art tile = art_make(&r, ART_NOISE, 15, 15), shown = art_make(&same, ART_NOISE, 15, 15);
        for (int turn = 0; turn < i % 4; turn++) shown = quarter_turned(shown);
        art_finish(&shown, 0);
        const bool mirrored = i >= 4;
        const uint32_t cell = (turned_right[i % 4] ^ (uint32_t)mirrored << 31) | 0x10000000 | 77;
        assert_int_equal(tiled_id(cell), 77);
        const hit_vec middle = {3.5 * 15, -1.5 * 15}, scale = {mirrored ? -1 : 1, 1};
        assert_same_pixels(art_place(&tile, tiled_tile(cell, 3, -2, 15)),
                           art_place(&shown, centred(&shown, middle, 0, scale)));
        art_free(&tile);
        art_free(&shown);
    }
}

RUN_TESTS(cmocka_unit_test(a_bullet_hits_a_moving_target_when_and_where_they_meet),
          cmocka_unit_test(a_turn_is_refused_only_where_there_is_no_room),
          cmocka_unit_test(a_trimmed_and_turned_frame_collides_as_the_artists_image_does),
          cmocka_unit_test(a_tile_collides_as_tiled_shows_it))
