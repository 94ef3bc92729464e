#include "art.h"
#include "test.h"
#include "vectors.h"

static const hit_vec zero = {0, 0};
static const hit_vec one = {1, 1};

TEST(right_angles_are_exact) {
    static const hit_vec expected[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const double revolutions[] = {0, 1, -1, -7, 1e6, 1e13};
    for (int i = 0; i < COUNT(revolutions); i++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            hit_transform t =
                hit_transform_make(zero, zero, 360 * revolutions[i] + 90 * quarter, one);
            assert_vec(t.x_axis, expected[quarter].x, expected[quarter].y);
            assert_vec(t.y_axis, -expected[quarter].y, expected[quarter].x);
        }
    }
}

TEST(angles_match_libm) {
    rng r = seeded(1);
    for (int i = 0; i < 20000; i++) {
        double degrees = i < 720 ? i : random_real(&r, -1000, 1000);
        long double radians = remainder(degrees, 360) * (3.14159265358979323846264338L / 180);
        hit_transform t = hit_transform_make(zero, zero, degrees, one);
        double tolerance = sizeof(long double) > sizeof(double) ? 2.3e-16 : 1e-15;
        assert_near(t.x_axis.x, (double)cosl(radians), tolerance);
        assert_near(t.x_axis.y, (double)sinl(radians), tolerance);
    }
}

TEST(scales_then_rotates_about_the_pivot) {
    hit_transform t = hit_transform_make((hit_vec){100, 50}, (hit_vec){4, 2}, 90, (hit_vec){3, -2});
    assert_vec(hit_transform_apply(t, (hit_vec){4, 2}), 100, 50);
    assert_vec(hit_transform_apply(t, (hit_vec){5, 2}), 100, 53);
    assert_vec(hit_transform_apply(t, (hit_vec){4, 3}), 102, 50);
}

TEST(combine_applies_the_child_first) {
    rng r = seeded(2);
    art size = {20, 10, NULL, NULL};
    for (int i = 0; i < 1000; i++) {
        hit_transform parent = random_pose(&r, &size, 100);
        hit_transform child = random_pose(&r, &size, 100);
        hit_vec point = {random_real(&r, -9, 9), random_real(&r, -9, 9)};
        hit_vec expected = hit_transform_apply(parent, hit_transform_apply(child, point));
        hit_vec actual = hit_transform_apply(hit_transform_combine(parent, child), point);
        assert_near(actual.x, expected.x, 1e-11);
        assert_near(actual.y, expected.y, 1e-11);
    }
}

TEST(the_inverse_maps_back) {
    rng r = seeded(3);
    art size = {20, 10, NULL, NULL};
    for (int i = 0; i < 2000; i++) {
        hit_transform t = random_pose(&r, &size, 100), back;
        hit_vec point = {random_real(&r, -9, 9), random_real(&r, -9, 9)};
        assert_true(hit_transform_invert(t, &back));
        hit_vec again = hit_transform_apply(back, hit_transform_apply(t, point));
        double stretch = 1 + length(back.x_axis) + length(back.y_axis);
        assert_near(length(minus(again, point)), 0, 1e-12 * stretch);
    }
}

TEST(round_inverses_are_exact_at_any_size) {
    static const double scales[] = {1, 4, 0x1p-700, 0x1p700};
    for (int i = 0; i < COUNT(scales); i++) {
        const double k = scales[i];
        hit_transform back;
        assert_true(
            hit_transform_invert((hit_transform){{0, k}, {2 * k, 0}, {6 * k, 5 * k}}, &back));
        assert_vec(back.x_axis, 0, 0.5 / k);
        assert_vec(back.y_axis, 1 / k, 0);
        assert_vec(back.origin, -5, -3);
    }
    /* In plain doubles, this determinant would round to zero. */
    const hit_transform thin = {{0x1p27 + 1, 0x1p27}, {0x1p27, 0x1p27 - 1}, {0, 0}};
    hit_transform back;
    assert_true(hit_transform_invert(thin, &back));
    assert_vec(back.x_axis, 1 - 0x1p27, 0x1p27);
}

TEST(what_has_no_inverse_is_refused) {
    const hit_transform cases[] = {{{0, 0}, {0, 1}, {0, 0}},      {{0.1, 0.3}, {0.2, 0.6}, {0, 0}},
                                   {{1, 0}, {0, NAN}, {0, 0}},    {{1, 0}, {0, 1}, {INFINITY, 0}},
                                   {{5e-324, 0}, {0, 1}, {0, 0}}, {{0.5, 0}, {0, 1}, {1.7e308, 0}}};
    for (int i = 0; i < COUNT(cases); i++) {
        hit_transform out = translation(7, 8);
        assert_false(hit_transform_invert(cases[i], &out));
        assert_vec(out.x_axis, 1, 0);
        assert_vec(out.origin, 7, 8);
    }
    assert_false(hit_transform_invert(translation(0, 0), NULL));
}

TEST(a_bad_angle_spoils_the_transform) {
    assert_true(isnan(hit_transform_make(zero, zero, NAN, one).x_axis.x));
    assert_true(isnan(hit_transform_make(zero, zero, -INFINITY, one).x_axis.x));
    assert_true(isfinite(hit_transform_make(zero, zero, 1e308, one).x_axis.x));
}

RUN_TESTS(cmocka_unit_test(right_angles_are_exact), cmocka_unit_test(angles_match_libm),
          cmocka_unit_test(scales_then_rotates_about_the_pivot),
          cmocka_unit_test(combine_applies_the_child_first),
          cmocka_unit_test(the_inverse_maps_back),
          cmocka_unit_test(round_inverses_are_exact_at_any_size),
          cmocka_unit_test(what_has_no_inverse_is_refused),
          cmocka_unit_test(a_bad_angle_spoils_the_transform))
