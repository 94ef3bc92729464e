/* After any run of edits, a mask answers as a new mask of the same texels does. */
#include "oracle.h"
#include "terrain.h"
#include "test.h"

typedef struct brush {
    art image;
    hit_vec corners[5];
    hit_shape shape;
} brush;

/* A sprite in any pose, a polygon, a sliver, or a disc scaled far past the mask; on or near it. */
static void brush_make(brush *b, rng *r, const art *target) {
    const hit_vec at = {random_int(r, -9, target->width + 9),
                        random_int(r, -9, target->height + 9)};
    const int style = random_int(r, 0, 11);
    b->image = style < 3 ? art_disc(32) : style == 3 ? art_block(1, 1) : art_random(r, 70);
    hit_transform pose = random_pose(r, &b->image, 1);
    if (style == 0)
        pose =
            centred(&b->image, times(direction(random_real(r, 0, 360)), 960), 0, (hit_vec){60, 60});
    if (style == 3) pose = translation(0, 0);
    if (style == 4) pose = (hit_transform){{1e-12, 0}, {0, 1}, {0.5, 0}};
    b->shape = art_place(&b->image, hit_transform_combine(translation(at.x, at.y), pose));
    for (int i = 0; i < COUNT(b->corners); i++)
        b->corners[i] =
            plus(at, (hit_vec){random_int(r, -90, 90) / 2.0, random_int(r, -90, 90) / 2.0});
    if (style >= 10) hit_shape_from_polygon(&b->shape, b->corners, COUNT(b->corners));
}

static void paint_at_random(art *a, rng *r) {
    brush b;
    brush_make(&b, r, a);
    assert_int_equal(art_paint(a, &b.shape, random_int(r, 0, 1)), HIT_OK);
    art_free(&b.image);
}

/* Shapes of two painted masks, some placed before the edits; and the same for new masks. */
enum { SHAPES = 4 };
typedef struct twins {
    hit_shape painted[SHAPES], fresh[SHAPES];
} twins;

static void assert_same_move(hit_move a, hit_move b) {
    assert_true(a.hit == b.hit && a.obstacle == b.obstacle && same_ivec(a.moved, b.moved));
    assert_vec(a.carry, b.carry.x, b.carry.y);
    assert_vec(a.normal, b.normal.x, b.normal.y);
}

static void assert_same_contacts(const twins *t, const hit_shape *probe, hit_vec from,
                                 hit_vec motion) {
    const hit_ray ray = hit_cast_ray(from, plus(from, motion), t->painted, SHAPES);
    const hit_ray expected = hit_cast_ray(from, plus(from, motion), t->fresh, SHAPES);
    assert_true(ray.hit == expected.hit && ray.obstacle == expected.obstacle &&
                ray.fraction == expected.fraction);
    assert_vec(ray.normal, expected.normal.x, expected.normal.y);
    assert_same_move(hit_sweep(probe, motion, t->painted, SHAPES),
                     hit_sweep(probe, motion, t->fresh, SHAPES));
    assert_same_move(hit_slide(probe, motion, t->painted, SHAPES),
                     hit_slide(probe, motion, t->fresh, SHAPES));
    assert_true(same_ivec(hit_walk(probe, motion, 3, t->painted, SHAPES).moved,
                          hit_walk(probe, motion, 3, t->fresh, SHAPES).moved));
    hit_ivec out[2];
    assert_int_equal(hit_separate(probe, t->painted, SHAPES, 20, &out[0]),
                     hit_separate(probe, t->fresh, SHAPES, 20, &out[1]));
    assert_true(same_ivec(out[0], out[1]));
}

static void assert_same_answers(const twins *t, rng *r, int back_end, int spread) {
    for (int i = 0; i < SHAPES; i++) {
        for (int k = i; k < SHAPES; k++) {
            const hit_overlap expected = hit_overlap_measure(&t->fresh[i], &t->fresh[k]);
            assert_true(
                same_overlap(hit_overlap_measure(&t->painted[i], &t->painted[k]), expected));
            assert_int_equal(hit_overlaps(&t->painted[k], &t->painted[i]), expected.area > 0);
        }
        assert_same_move(
            hit_sweep(&t->painted[i], (hit_vec){9, 30}, &t->painted[(i + 1) % SHAPES], 1),
            hit_sweep(&t->fresh[i], (hit_vec){9, 30}, &t->fresh[(i + 1) % SHAPES], 1));
    }
    art image = art_random(r, 40);
    art_finish(&image, back_end);
    for (int i = 0; i < 24; i++) {
        const hit_transform pose = random_pose(r, &image, spread);
        const hit_shape probe = art_place(&image, pose);
        assert_no_fault(check_overlap(&probe, &t->painted[i % SHAPES]), i);
        assert_same_contacts(t, &probe, pose.origin, times(pose.origin, -random_real(r, 0, 2)));
    }
    art_free(&image);
}

static void check_edits(rng *r, art painted[2], int back_end, int edits) {
    const int spread = most(painted[0].width, painted[0].height) / 2 + 30;
    hit_transform poses[SHAPES];
    twins t;
    for (int i = 0; i < SHAPES; i++) {
        const hit_vec at = {random_int(r, -spread, spread) / 2.0,
                            random_int(r, -spread, spread) / 2.0};
        poses[i] = i < 2 ? centred(&painted[i], at, 0, (hit_vec){random_int(r, 0, 1) ? 1 : -1, 1})
                         : random_pose(r, &painted[i % 2], spread);
        t.painted[i] = art_place(&painted[i % 2], poses[i]);
    }
    for (int i = 0; i < edits; i++) paint_at_random(&painted[i % 3 == 2], r);
    t.painted[edits % SHAPES] = art_place(&painted[edits % 2], poses[edits % SHAPES]);

    art fresh[] = {painted[0], painted[1]};
    for (int i = 0; i < 2; i++) {
        fresh[i].mask = NULL;
        art_finish(&fresh[i], back_end);
        const hit_shape shape = hit_shape_at(painted[i].mask, 0, 0);
        for (int k = 0; k < fresh[i].width * fresh[i].height; k++)
            if (hit_shape_covers(&shape, k % fresh[i].width, k / fresh[i].width) !=
                fresh[i].solid[k])
                fail_msg("texel %d is wrong", k);
    }
    for (int i = 0; i < SHAPES; i++) t.fresh[i] = art_place(&fresh[i % 2], poses[i]);
    assert_same_answers(&t, r, back_end, spread);
    for (int i = 0; i < 2; i++) hit_mask_destroy(fresh[i].mask);
}

TEST(painted_masks_answer_as_new_ones) {
    static const int longest[] = {1, 32, 64, 200, 700};
    rng r = seeded(45);
    for (int round = 0; round < 120; round++) {
        const int back_end = round % back_end_count();
        const int side = RANDOM_ITEM(&r, longest);
        /* The tall one has two pages of block maps. */
        art painted[] = {round % 10 ? art_random(&r, side) : art_make(&r, ART_TERRAIN, 70, 2060),
                         art_random(&r, 70)};
        for (int i = 0; i < 2; i++) art_finish(&painted[i], back_end);
        for (int i = 0; i < 2; i++) check_edits(&r, painted, back_end, random_int(&r, 1, 12));
        for (int i = 0; i < 2; i++) art_free(&painted[i]);
    }
}

/* Far from any outline, the field says to leap. A speck painted there must stop every leap. */
TEST(specks_in_open_space_are_seen_from_afar) {
    rng r = seeded(46);
    art speck = art_block(1, 1);
    for (int round = 0; round < 40; round++) {
        hit_mask *mask = NULL;
        assert_int_equal(hit_mask_create_blank(&mask, 900, 800), HIT_OK);
        const hit_shape sky = hit_shape_at(mask, 0, 0);
        for (int i = 0; i < 30; i++) {
            const hit_shape dab =
                hit_shape_at(speck.mask, random_int(&r, 0, 899), random_int(&r, 0, 799));
            const hit_vec at = pixel_centre(hit_shape_bounds(&dab).x, hit_shape_bounds(&dab).y);
            hit_mask_paint(mask, &dab, true);
            for (int k = 0; k < 40; k++) {
                const hit_vec way = times(direction(9 * k), random_real(&r, 5, 400));
                assert_true(hit_cast_ray(minus(at, way), plus(at, way), &sky, 1).hit);
            }
            hit_mask_paint(mask, &dab, false);
        }
        assert_int_equal(hit_overlap_measure(&sky, &sky).area, 0);
        hit_mask_destroy(mask);
    }
    art_free(&speck);
}

/* A long, thin brush brings the mask up to date piece by piece, while it is still being painted. */
TEST(beams_are_seen_along_their_whole_length) {
    rng r = seeded(62);
    art a = art_make(&r, ART_TERRAIN, 1100, 1000), probe = art_disc(9);
    for (int round = 0; round < 12; round++) {
        const hit_vec middle = {random_int(&r, 400, 700), random_int(&r, 400, 600)};
        const hit_vec along = times(direction(45 + 90 * round + random_real(&r, -20, 20)), 800);
        const hit_vec width = {random_int(&r, 2, 30), 0};
        const hit_vec from = minus(middle, along), to = plus(middle, along);
        const hit_vec corners[] = {from, plus(from, width), plus(to, width), to};
        hit_shape beam;
        hit_shape_from_polygon(&beam, corners, COUNT(corners));
        assert_int_equal(art_paint(&a, &beam, round % 3), HIT_OK);

        art fresh = a;
        fresh.mask = NULL;
        art_finish(&fresh, 0);
        twins t = {0};
        const hit_transform pose = {{round % 4 ? 1 : -1, 0}, {0, 1}, {round % 4 ? 0 : 1100, 0}};
        t.painted[0] = art_place(&a, pose);
        t.fresh[0] = art_place(&fresh, pose);
        const hit_overlap whole = hit_overlap_measure(&t.fresh[0], &t.fresh[0]);
        assert_true(same_overlap(hit_overlap_measure(&t.painted[0], &t.painted[0]), whole));
        assert_true(same_overlap(hit_overlap_measure(&t.painted[0], &t.fresh[0]), whole));
        for (int i = 0; i < 200; i++) {
            const hit_vec on_beam =
                hit_transform_apply(pose, plus(middle, times(along, i / 100.0 - 1)));
            const hit_vec way = times(direction(random_real(&r, 0, 360)), 150);
            const hit_shape shot =
                art_place(&probe, centred(&probe, minus(on_beam, way), i, (hit_vec){1, 1}));
            assert_same_contacts(&t, &shot, minus(on_beam, way), times(way, 2));
        }
        hit_mask_destroy(fresh.mask);
    }
    art_free(&a);
    art_free(&probe);
}

TEST(a_rotated_sprite_can_be_baked) {
    rng r = seeded(47);
    art a = art_make(&r, ART_STAR, 50, 40);
    hit_shape rotated = art_place(&a, random_pose(&r, &a, 9));
    const hit_rect box = hit_shape_bounds(&rotated);
    hit_mask *baked = NULL;
    assert_int_equal(hit_mask_create_blank(&baked, box.w, box.h), HIT_OK);
    hit_shape_translate(&rotated, (hit_ivec){-box.x, -box.y});
    assert_int_equal(hit_mask_paint(baked, &rotated, true), HIT_OK);
    const hit_shape copy = hit_shape_at(baked, 0, 0);
    assert_true(
        same_overlap(hit_overlap_measure(&copy, &copy), overlap_by_loop(&rotated, &rotated)));
    hit_mask_destroy(baked);
    art_free(&a);
}

TEST(bad_arguments_change_nothing) {
    art a = art_block(9, 9);
    const hit_shape self = hit_shape_at(a.mask, 2, 2);
    assert_int_equal(hit_mask_paint(a.mask, &self, false), HIT_INVALID);
    assert_int_equal(hit_mask_paint(a.mask, NULL, false), HIT_INVALID);
    assert_int_equal(hit_mask_paint(NULL, &self, false), HIT_INVALID);
    assert_int_equal(hit_mask_paint(a.mask, &(hit_shape){0}, false), HIT_OK);
    assert_int_equal(hit_overlap_measure(&self, &self).area, 81);
    hit_mask *mask = a.mask;
    assert_int_equal(hit_mask_create_blank(&mask, 0, 5), HIT_INVALID);
    assert_null(mask);
    assert_int_equal(hit_mask_create_blank(&mask, 5, 16385), HIT_TOO_LARGE);
    assert_int_equal(hit_mask_create_blank(NULL, 5, 5), HIT_INVALID);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(painted_masks_answer_as_new_ones),
          cmocka_unit_test(specks_in_open_space_are_seen_from_afar),
          cmocka_unit_test(beams_are_seen_along_their_whole_length),
          cmocka_unit_test(a_rotated_sprite_can_be_baked),
          cmocka_unit_test(bad_arguments_change_nothing))
