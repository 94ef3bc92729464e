/* Outlines: every promise, on the art that breaks other tools' outlines; and how few corners. */
#include "art.h"
#include "outline_oracle.h"
#include "test.h"
#include "vectors.h"

#include <float.h>
#include <string.h>

static const int sixteenths[] = {1, 4, 8, 11, 12, 16, 16, 24, 24, 32, 50, 160, 2000};

static void check_and_free(art a, int tolerance, int round) {
    art_finish(&a, 0);
    const hit_shape shape = hit_shape_at(a.mask, -3, 5);
    assert_no_fault(check_outline(&shape, tolerance), round);
    art_free(&a);
}

static hit_outline *outline_of(const art *a, double tolerance) {
    const hit_shape shape = hit_shape_at(a->mask, 0, 0);
    hit_outline *outline = NULL;
    assert_int_equal(hit_outline_create(&outline, &shape, tolerance), HIT_OK);
    return outline;
}

TEST(every_small_image) {
    for (int bits = 0; bits < 1 << 12; bits++) {
        art a = art_blank(4, 3);
        for (int i = 0; i < 12; i++) a.solid[i] = bits >> i & 1;
        check_and_free(a, sixteenths[bits % COUNT(sixteenths)], bits);
    }
}

/* Where pixels meet at a corner, a loop's corners lie a quarter off the grid. In each of these, one
 * such corner is all that stands in the way of a shortcut. */
TEST(a_corner_off_the_grid_blocks_a_shortcut) {
    static const char *const pictures[][4] = {
        {"#.###.", ".#..#.", "#.##.#"},
        {"#####.", "#.#.#.", "##.#.."},
        {".####", "#..#.", "##.#.", "#.###"},
        {"#..##", "#.#.#", "#.#.#", "##.#."},
        {".#..#.##....", ".#...#.#..#.", "...##.###.#.", "###.##...#.#"},
    };
    for (int n = 0; n < COUNT(pictures) * COUNT(sixteenths); n++) {
        const char *const *rows = pictures[n / COUNT(sixteenths)];
        art a = art_blank((int)strlen(rows[0]), rows[3] ? 4 : 3);
        for (int i = 0; i < a.width * a.height; i++)
            a.solid[i] = rows[i / a.width][i % a.width] == '#';
        check_and_free(a, sixteenths[n % COUNT(sixteenths)], n);
    }
}

typedef enum pattern { NOISE, CHECKERBOARD, LINES, NESTED_SQUARES, SPIRAL, PATTERNS } pattern;

static bool pattern_has(rng *r, pattern kind, int n, int x, int y) {
    switch (kind) {
    case NOISE: return random_int(r, 0, 9) <= n;
    case CHECKERBOARD: return ((x + 20) / (1 + n % 3) + (y + 20) / (1 + n / 3)) % 2;
    case LINES: return (60 + x + y * (n - 4) / 3) % (2 + n % 3) == 0;
    case NESTED_SQUARES: return (n % 2 ? abs(x) + abs(y) : most(abs(x), abs(y))) % (2 + n / 3) == 0;
    default: return (int)(hypot(x, y) / (1 + n / 4.0) + atan2(y, x) / PI + 1) % 2;
    }
}

TEST(noise_checkerboards_thin_lines_and_nests) {
    rng r = seeded(84);
    for (int round = 0; round < 300; round++) {
        const int width = random_int(&r, 1, 28), n = random_int(&r, 0, 8);
        art a = art_blank(width, random_int(&r, 1, 28));
        for (int i = 0; i < width * a.height; i++)
            a.solid[i] = pattern_has(&r, (pattern)(round % PATTERNS), n, i % width - width / 2,
                                     i / width - a.height / 2);
        check_and_free(a, RANDOM_ITEM(&r, sixteenths), round);
    }
}

TEST(any_kind_of_shape_anywhere) {
    rng r = seeded(85);
    for (int round = 0; round < 300; round++) {
        art a = round % 10 ? art_random(&r, 20) : art_make(&r, (art_kind)(round % 3), 70, 50);
        hit_transform pose = random_pose(&r, &a, 20);
        if (round % 10 == 1) pose.y_axis = plus(pose.x_axis, (hit_vec){0, 1e-7});
        hit_shape shape = art_place(&a, pose);
        hit_vec corners[7];
        for (int i = 0; i < COUNT(corners); i++) {
            corners[i].x = random_int(&r, -90, 90) / 2.0;
            corners[i].y = random_int(&r, -90, 90) / 2.0;
        }
        if (round % 10 == 2) hit_shape_from_polygon(&shape, corners, COUNT(corners));
        if (round % 3 == 0)
            hit_shape_translate(&shape, (hit_ivec){(1 << 29) - 999, 999 - (1 << 29)});
        assert_no_fault(check_outline(&shape, RANDOM_ITEM(&r, sixteenths)), round);
        art_free(&a);
    }
}

/* How many corners plain Douglas-Peucker keeps, after corner `from` and up to corner `to`. */
static size_t douglas_peucker(const hit_loop *loop, size_t from, size_t to, double tolerance) {
    const hit_vec a = loop->corners[from], edge = minus(loop->corners[to % loop->count], a);
    size_t furthest = from;
    double worst = tolerance;
    for (size_t i = from + 1; i < to; i++) {
        const hit_vec p = minus(loop->corners[i], a);
        const double t = length(edge) > 0 ? fmin(fmax(dot(p, edge) / dot(edge, edge), 0), 1) : 0;
        if (length(minus(p, times(edge, t))) <= worst) continue;
        worst = length(minus(p, times(edge, t)));
        furthest = i;
    }
    if (furthest == from) return 1;
    return douglas_peucker(loop, from, furthest, tolerance) +
           douglas_peucker(loop, furthest, to, tolerance);
}

TEST(about_as_few_corners_as_douglas_peucker) {
    rng r = seeded(86);
    for (int round = 0; round < 6; round++) {
        const art_kind kind = (art_kind)(round % 3);
        const double tolerance = round < 3 ? 1.5 : 0.75;
        size_t ours = 0, theirs = 0;
        for (int side = 32; side < 256; side += 8) {
            art a = art_make(&r, kind, side, random_int(&r, side / 2, side));
            hit_outline *exact = outline_of(&a, 0), *simple = outline_of(&a, tolerance);
            for (size_t i = 0; i < exact->count; i++) {
                const size_t kept =
                    douglas_peucker(&exact->loops[i], 0, exact->loops[i].count, tolerance);
                theirs += kept < 3 ? 3 : kept;
                ours += simple->loops[i].count;
            }
            hit_outline_destroy(exact);
            hit_outline_destroy(simple);
            art_free(&a);
        }
        assert_in_range(ours, theirs / 2, theirs * 115 / 100);
    }
}

TEST(the_longest_staircase_becomes_a_few_edges) {
    const hit_vec band[] = {{0, 0}, {9, 0}, {65536, 65527}, {65536, 65536}, {65527, 65536}, {0, 9}};
    hit_shape shape;
    assert_int_equal(hit_shape_from_polygon(&shape, band, COUNT(band)), HIT_OK);
    hit_outline *outline = NULL;
    assert_int_equal(hit_outline_create(&outline, &shape, 1.5), HIT_OK);
    assert_int_equal(outline->count, 1);
    assert_int_equal(outline->loops[0].area, 65536 * 19 - 90);
    assert_in_range(outline->loops[0].count, 4, 8);
    hit_outline_destroy(outline);
}

TEST(the_largest_tolerance_leaves_a_triangle) {
    art disc = art_disc(99);
    hit_outline *outline = outline_of(&disc, DBL_MAX);
    assert_int_equal(outline->loops[0].count, 3);
    hit_outline_destroy(outline);
    art_free(&disc);
}

TEST(every_machine_keeps_the_same_corners) {
    rng r = {2026};
    art noise = art_make(&r, ART_NOISE, 90, 90);
    hit_outline *outline = outline_of(&noise, 2.3);
    art_free(&noise); /* the outline borrows nothing */
    uint64_t hash = 0;
    for (const hit_loop *l = outline->loops; l < outline->loops + outline->count; l++)
        for (const hit_vec *c = l->corners; c < l->corners + l->count; c++)
            hash = random_bits(&(rng){hash ^ (uint64_t)(c->x * 4 + c->y * 4096)});
    hit_outline_destroy(outline);
    assert_int_equal(hash >> 32, 0x1b0e05a4);
}

TEST(the_limit_is_on_corners_before_simplifying) {
    art dots = art_blank(2049, 2048);
    for (int i = 0; i < 1 << 20; i++) dots.solid[i / 1024 * 2 * dots.width + i % 1024 * 2] = 1;
    art_finish(&dots, 0);
    hit_outline *outline = outline_of(&dots, 0);
    assert_int_equal(outline->count, 1 << 20);
    hit_outline_destroy(outline);

    dots.solid[2048] = 1;
    art_finish(&dots, 0);
    const hit_shape shape = hit_shape_at(dots.mask, 0, 0);
    assert_int_equal(hit_outline_create(&outline, &shape, 9), HIT_TOO_LARGE);
    assert_null(outline);
    art_free(&dots);
}

TEST(bad_arguments_are_refused_and_an_empty_shape_has_no_loops) {
    const double bad[] = {-1, -DBL_MIN, NAN, INFINITY, -INFINITY};
    const hit_shape empty = {0};
    for (int i = 0; i <= COUNT(bad); i++) {
        hit_outline *outline = (hit_outline *)&outline;
        assert_int_equal(i < COUNT(bad) ? hit_outline_create(&outline, &empty, bad[i])
                                        : hit_outline_create(&outline, NULL, 1),
                         HIT_INVALID);
        assert_null(outline);
    }
    assert_int_equal(hit_outline_create(NULL, &empty, 1), HIT_INVALID);
    assert_no_fault(check_outline(&empty, 16), 0);
    hit_outline_destroy(NULL);
}

RUN_TESTS(cmocka_unit_test(every_small_image),
          cmocka_unit_test(a_corner_off_the_grid_blocks_a_shortcut),
          cmocka_unit_test(noise_checkerboards_thin_lines_and_nests),
          cmocka_unit_test(any_kind_of_shape_anywhere),
          cmocka_unit_test(about_as_few_corners_as_douglas_peucker),
          cmocka_unit_test(the_longest_staircase_becomes_a_few_edges),
          cmocka_unit_test(the_largest_tolerance_leaves_a_triangle),
          cmocka_unit_test(every_machine_keeps_the_same_corners),
          cmocka_unit_test(the_limit_is_on_corners_before_simplifying),
          cmocka_unit_test(bad_arguments_are_refused_and_an_empty_shape_has_no_loops))
