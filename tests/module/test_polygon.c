#include "oracle.h"
#include "test.h"

/* Both tests, in both windings. */
static void expect(const hit_vec corners[4], double x, double y, bool inside) {
    const hit_vec reversed[] = {corners[3], corners[2], corners[1], corners[0]};
    hit_vec point = {x, y};
    assert_int_equal(hit_convex_contains(corners, 4, point), inside);
    assert_int_equal(hit_convex_contains(reversed, 4, point), inside);
    assert_int_equal(hit_polygon_contains(corners, 4, point), inside);
    assert_int_equal(hit_polygon_contains(reversed, 4, point), inside);
}

TEST(clockwise_area_is_positive) {
    assert_near(hit_triangle_area((hit_vec){0, 0}, (hit_vec){4, 0}, (hit_vec){0, 3}), 6, 0);
    assert_near(hit_triangle_area((hit_vec){0, 0}, (hit_vec){0, 3}, (hit_vec){4, 0}), -6, 0);
    assert_near(hit_triangle_area((hit_vec){0, 0}, (hit_vec){1, 1}, (hit_vec){7, 7}), 0, 0);
}

TEST(edges_and_corners_are_inside) {
    const hit_vec diamond[] = {{0, -4}, {4, 0}, {0, 4}, {-4, 0}};
    for (int y = -5; y <= 5; y++)
        for (int x = -5; x <= 5; x++) expect(diamond, x, y, fabs((double)x) + fabs((double)y) <= 4);
    expect(diamond, nextafter(2, 3), 2, false);
    expect(diamond, 4, 1e-300, false);
}

TEST(a_rotated_rectangle) {
    hit_transform t =
        hit_transform_make((hit_vec){200, 100}, (hit_vec){50, 10}, 45, (hit_vec){1, 1});
    hit_vec corners[] = {{0, 0}, {100, 0}, {100, 20}, {0, 20}};
    for (int i = 0; i < 4; i++) corners[i] = hit_transform_apply(t, corners[i]);
    expect(corners, 200, 100, true);
    expect(corners, 230, 130, true);
    expect(corners, 230, 70, false);
}

TEST(collapsed_polygons_hold_only_their_own_points) {
    const hit_vec point[] = {{5, 5}, {5, 5}, {5, 5}, {5, 5}};
    expect(point, 5, 5, true);
    expect(point, 9, 9, false);
    const hit_vec line[] = {{0, 0}, {2, 2}, {6, 6}, {2, 2}};
    expect(line, 3, 3, true);
    expect(line, 7, 7, false);
    expect(line, -1, -1, false);
    expect(line, 3, 4, false);
}

TEST(far_from_the_origin) {
    const hit_vec unit[] = {{1e9, 1e9}, {1e9 + 1, 1e9}, {1e9 + 1, 1e9 + 1}, {1e9, 1e9 + 1}};
    expect(unit, 1e9 + 5, 1e9 + 0.5, false);
    expect(unit, 1e9 + 0.5, 1e9 + 0.5, true);
    const hit_vec vast[] = {{-1e308, -1e308}, {1e308, -1e308}, {1e308, 1e308}, {-1e308, 1e308}};
    expect(vast, 3, 4, true);
    expect(vast, 1.1e308, 4, false);
}

TEST(bad_input_is_outside) {
    const double bad[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3 * 8; i++) {
        hit_vec square[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}};
        expect(square, bad[i % 3], 1, false);
        expect(square, 1, bad[i % 3], false);
        assert_false(hit_convex_contains(square, 2, square[0]));
        assert_false(hit_polygon_contains(square, 2, square[0]));
        *(i % 2 ? &square[i / 6].x : &square[i / 6].y) = bad[i % 3];
        expect(square, 1, 1, false);
        expect(square, 0, 0, false);
    }
    assert_false(hit_convex_contains(NULL, 0, (hit_vec){0, 0}));
}

/* In integers, and with a slanted ray that can meet no corner. */
static bool contains_on_a_grid(const hit_ivec *corners, int count, int x, int y) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        int64_t ax = corners[i].x - x, ay = corners[i].y - y;
        int64_t bx = corners[(i + 1) % count].x - x, by = corners[(i + 1) % count].y - y;
        int64_t angle = ax * by - ay * bx;
        if (angle == 0 && ax * bx + ay * by <= 0) return true;
        bool a_left = ay * 100003 > ax;
        if (a_left != (by * 100003 > bx) && (angle < 0) == a_left) inside = !inside;
    }
    return inside;
}

/* Corners on half pixels, so that edges often pass through centres. */
TEST(polygons_and_their_shapes_match_integer_arithmetic) {
    rng r = seeded(3);
    for (int round = 0; round < 200; round++) {
        hit_ivec doubled[9];
        hit_vec corners[9];
        int count = random_int(&r, 3, 9);
        int size = round % 2 ? 8 : 90;
        for (int i = 0; i < count; i++) {
            doubled[i] = (hit_ivec){random_int(&r, -size, size), random_int(&r, -size, size)};
            corners[i] = (hit_vec){doubled[i].x / 2.0, doubled[i].y / 2.0};
        }
        hit_shape shape;
        assert_int_equal(hit_shape_from_polygon(&shape, corners, (size_t)count), HIT_OK);
        for (int y = -size / 2 - 2; y < size / 2 + 2; y++) {
            for (int x = -size / 2 - 2; x < size / 2 + 2; x++) {
                bool expected = contains_on_a_grid(doubled, count, 2 * x + 1, 2 * y + 1);
                hit_vec centre = {x + 0.5, y + 0.5};
                assert_int_equal(hit_polygon_contains(corners, (size_t)count, centre), expected);
                assert_int_equal(hit_shape_covers(&shape, x, y), expected);
                assert_false(hit_shape_texel(&shape, x, y, &(hit_ivec){0, 0}));
                if (count == 3) assert_int_equal(hit_convex_contains(corners, 3, centre), expected);
            }
        }
        assert_no_fault(check_overlap(&shape, &shape), round);
    }
}

TEST(polygon_shapes_have_limits) {
    hit_shape shape;
    hit_vec corners[] = {{0, 0}, {65536, 0}, {65536, 65536}, {0, 65536}};
    assert_int_equal(hit_shape_from_polygon(&shape, corners, 4), HIT_OK);
    assert_true(hit_overlap_measure(&shape, &shape).area == (int64_t)1 << 32);
    assert_int_equal(hit_shape_from_polygon(&shape, corners, 2), HIT_OK);
    assert_false(hit_overlaps(&shape, &shape));
    corners[1].x = 65537;
    assert_int_equal(hit_shape_from_polygon(&shape, corners, 4), HIT_TOO_LARGE);
    corners[1].x = 65536;
    corners[2].y = 65537;
    assert_int_equal(hit_shape_from_polygon(&shape, corners, 4), HIT_TOO_LARGE);
    corners[1].x = NAN;
    assert_int_equal(hit_shape_from_polygon(&shape, corners, 4), HIT_INVALID);
    assert_int_equal(hit_shape_from_polygon(&shape, NULL, 4), HIT_INVALID);
    assert_int_equal(hit_shape_bounds(&shape).w, 0);
}

RUN_TESTS(cmocka_unit_test(clockwise_area_is_positive),
          cmocka_unit_test(edges_and_corners_are_inside), cmocka_unit_test(a_rotated_rectangle),
          cmocka_unit_test(collapsed_polygons_hold_only_their_own_points),
          cmocka_unit_test(far_from_the_origin), cmocka_unit_test(bad_input_is_outside),
          cmocka_unit_test(polygons_and_their_shapes_match_integer_arithmetic),
          cmocka_unit_test(polygon_shapes_have_limits))
