/* Signs and the pixel rule, against rational arithmetic. */
#include "oracle.h"
#include "rational.h"
#include "test.h"

static void expect_exact_sign(hit_vec a, hit_vec b, hit_vec c) {
    double area = hit_triangle_area(a, b, c);
    assert_int_equal((area > 0) - (area < 0), exact_side(a, b, c));
}

TEST(rounding_does_not_flip_a_sign) {
    hit_vec a = {194.4, 109.7}, b = {240.4, 193.7}, c = {217.4, 151.7};
    assert_true(hit_triangle_area(a, b, c) != 0);
    expect_exact_sign(a, b, c);
}

TEST(points_on_and_beside_a_line_at_every_size) {
    rng r = seeded(4);
    for (int i = 0; i < 30000; i++) {
        double size = i % 2 ? 1000 : ldexp(1, random_int(&r, -1070, 1020));
        double other = i % 5 ? size : ldexp(1, random_int(&r, -1070, 1020));
        hit_vec a = {random_real(&r, -1, 1) * size, random_real(&r, -1, 1) * other};
        hit_vec b = {random_real(&r, -1, 1) * other, random_real(&r, -1, 1) * size};
        double t = i % 3 ? random_real(&r, 0, 1) : random_int(&r, 0, 2) / 2.0;
        hit_vec p = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
        expect_exact_sign(a, b, p);
        expect_exact_sign(p, a, b);

        hit_vec c = {a.x + a.y - b.y, a.y + b.x - a.x};
        int sides[] = {exact_side(a, b, p), exact_side(b, c, p), exact_side(c, a, p)};
        if (exact_side(a, b, c) <= 0) continue;
        bool inside = sides[0] >= 0 && sides[1] >= 0 && sides[2] >= 0;
        assert_int_equal(hit_convex_contains((hit_vec[]){a, b, c}, 3, p), inside);
        assert_int_equal(hit_polygon_contains((hit_vec[]){a, b, c}, 3, p), inside);
    }
}

static void expect_rule(const art *a, hit_transform t, hit_rect box, int round) {
    hit_shape shape = art_place(a, t);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            assert_no_fault(check_pixel_rule(a, t, &shape, x, y), round);
}

TEST(every_pixel_follows_the_rule) {
    rng r = seeded(5);
    for (int round = 0; round < 300; round++) {
        art a = art_random(&r, 12);
        hit_transform t = random_pose(&r, &a, round % 4 ? 50 : 5e8);
        hit_shape shape = art_place(&a, t);
        hit_rect box = hit_shape_bounds(&shape);
        expect_rule(&a, t, (hit_rect){box.x - 2, box.y - 2, box.w + 4, box.h + 4}, round);
        art_free(&a);
    }
}

TEST(the_largest_shapes_do_not_drift) {
    rng r = seeded(6);
    art a = art_make(&r, ART_NOISE, 16384, 3);
    for (int round = 0; round < 400; round++) {
        double scale = round % 2 ? 3 : random_real(&r, 1, 3.9);
        double degrees = round % 2 ? 15 * random_int(&r, 0, 23) : random_real(&r, 0, 360);
        hit_transform t = centred(&a, (hit_vec){0.5, 0}, degrees, (hit_vec){scale, 1.5});
        hit_vec end = hit_transform_apply(t, (hit_vec){16383, 1.5});
        expect_rule(&a, t, (hit_rect){(int)end.x - 4, (int)end.y - 4, 8, 8}, round);
    }
    art_free(&a);
}

/* Each passes through pixel centres, so that it covers something however thin it is. */
TEST(nearly_flat_transforms_follow_the_rule) {
    rng r = seeded(7);
    int64_t covered = 0;
    for (int round = 0; round < 300; round++) {
        art a = art_random(&r, 9);
        double thin = ldexp(random_real(&r, -1, 1), -random_int(&r, 0, round % 3 ? 60 : 1070));
        hit_vec axis = {random_int(&r, -2, 2), random_int(&r, 1, 2)};
        hit_transform t = {axis, {thin, 0}, {0.5, 0.5}};
        if (round % 4 == 1) t.y_axis = (hit_vec){axis.x + thin, axis.y};
        if (round % 4 == 2)
            t = centred(&a, t.origin, 45 * random_int(&r, 0, 7), (hit_vec){thin, 2});
        if (round % 4 == 3)
            t = centred(&a, t.origin, random_real(&r, 0, 360), (hit_vec){thin, thin});
        hit_shape shape = art_place(&a, t);
        hit_rect box = hit_shape_bounds(&shape);
        expect_rule(&a, t, (hit_rect){box.x - 1, box.y - 1, box.w + 2, box.h + 2}, round);
        assert_no_fault(check_overlap(&shape, &shape), round);
        covered += hit_overlap_measure(&shape, &shape).area;
        art_free(&a);
    }
    assert_true(covered > 300);
}

RUN_TESTS(cmocka_unit_test(rounding_does_not_flip_a_sign),
          cmocka_unit_test(points_on_and_beside_a_line_at_every_size),
          cmocka_unit_test(every_pixel_follows_the_rule),
          cmocka_unit_test(the_largest_shapes_do_not_drift),
          cmocka_unit_test(nearly_flat_transforms_follow_the_rule))
