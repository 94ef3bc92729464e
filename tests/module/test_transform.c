#include "art.h"
#include "test.h"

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
    rng r = {1};
    for (int i = 0; i < 20000; i++) {
        double degrees = i < 720 ? i : random_real(&r, -1000, 1000);
        long double radians = remainderl(degrees, 360) * (3.14159265358979323846264338L / 180);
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
    rng r = {2};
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

TEST(a_bad_angle_spoils_the_transform) {
    assert_true(isnan(hit_transform_make(zero, zero, NAN, one).x_axis.x));
    assert_true(isnan(hit_transform_make(zero, zero, -INFINITY, one).x_axis.x));
    assert_true(isfinite(hit_transform_make(zero, zero, 1e308, one).x_axis.x));
}

RUN_TESTS(cmocka_unit_test(right_angles_are_exact), cmocka_unit_test(angles_match_libm),
          cmocka_unit_test(scales_then_rotates_about_the_pivot),
          cmocka_unit_test(combine_applies_the_child_first),
          cmocka_unit_test(a_bad_angle_spoils_the_transform))
