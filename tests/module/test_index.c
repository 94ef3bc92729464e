/* The broad phase, against the double loop. */
#include "oracle.h"
#include "test.h"

typedef enum layout {
    SPREAD,
    ONE_HUGE,
    CLUSTERS,
    ROW,
    COLUMN,
    ONE_SPOT,
    FAR_APART,
    DOUBLING,
    LAYOUTS
} layout;

static hit_vec random_place(rng *r, layout how, int i) {
    const hit_vec near = {random_int(r, -40, 40), random_int(r, -40, 40)};
    const double edge = (1 << 29) - 300;
    switch (how) {
    case CLUSTERS: return (hit_vec){near.x + i % 5 * 100000, near.y - i % 3 * 70000};
    case ROW: return (hit_vec){9 * i, 0};
    case COLUMN: return (hit_vec){0, -9 * i};
    case ONE_SPOT: return (hit_vec){0, 0};
    case FAR_APART:
        return (hit_vec){near.x + (i & 1 ? edge : -edge), near.y + (i & 2 ? edge : -edge)};
    case DOUBLING: return (hit_vec){near.x + ldexp(1, i % 29), near.y};
    default: return (hit_vec){random_int(r, -200, 200), random_int(r, -200, 200)};
    }
}

static void scatter(hit_shape *shapes, int count, rng *r, layout how, const art images[3]) {
    for (int i = 0; i < count; i++) {
        const hit_vec at = random_place(r, how, i);
        const art *image = &images[i % 3];
        shapes[i] = art_place(
            image, hit_transform_combine(translation(at.x, at.y), random_pose(r, image, 0)));
        if (random_int(r, 0, 19) == 0) shapes[i] = (hit_shape){0};
    }
    if (how == ONE_HUGE && count > 0)
        shapes[count / 2] =
            art_place(&images[0], centred(&images[0], (hit_vec){0, 0}, 10, (hit_vec){900, 900}));
}

TEST(pairs_and_boxes_match_the_double_loop) {
    static const int counts[] = {0, 1, 2, 8, 9, 17, 100, 300};
    static hit_shape a[300], b[300];
    rng r = seeded(48);
    for (int round = 0; round < 160; round++) {
        art images[] = {art_random(&r, 24), art_random(&r, 24), art_random(&r, 9)};
        const int a_count = RANDOM_ITEM(&r, counts), b_count = RANDOM_ITEM(&r, counts);
        scatter(a, a_count, &r, (layout)(round % LAYOUTS), images);
        scatter(b, b_count, &r, (layout)(round % 3 ? round % LAYOUTS : SPREAD), images);
        assert_no_fault(check_index_pairs(a, (size_t)a_count, a, (size_t)a_count), round);
        assert_no_fault(check_index_pairs(a, (size_t)a_count, b, (size_t)b_count), round);
        for (int i = 0; i < 10; i++) {
            const hit_vec at = random_place(&r, (layout)(round % LAYOUTS), i);
            hit_rect box = {(int)at.x, (int)at.y, random_int(&r, -2, 60), random_int(&r, -2, 60)};
            if (i == 0) box.w = box.h = INT32_MAX;
            if (i == 1) box = (hit_rect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
            assert_no_fault(check_index_query(a, (size_t)a_count, box), round);
        }
        for (int i = 0; i < COUNT(images); i++) art_free(&images[i]);
    }
}

static bool stop_at_the_third(size_t a, size_t b, void *calls) {
    assert_true(a < b);
    return ++*(int *)calls < 3;
}

TEST(a_visitor_can_stop_and_a_query_can_overflow) {
    art a = art_block(4, 4);
    hit_shape shapes[40];
    for (int i = 0; i < COUNT(shapes); i++) shapes[i] = hit_shape_at(a.mask, i, 0);
    hit_index *index = NULL;
    assert_int_equal(hit_index_create(&index, shapes, COUNT(shapes)), HIT_OK);
    int calls = 0;
    assert_false(hit_index_pairs(index, index, stop_at_the_third, &calls));
    assert_int_equal(calls, 3);

    size_t found[] = {99, 99, 99};
    assert_int_equal(hit_index_query(index, (hit_rect){10, 3, 1, 1}, found, 2), 4);
    assert_true(found[0] <= 10 && found[1] <= 10 && found[2] == 99);
    assert_int_equal(hit_index_query(index, (hit_rect){10, 3, 1, 1}, NULL, 0), 4);
    assert_int_equal(hit_index_query(index, (hit_rect){10, 4, 1, 1}, NULL, 0), 0);
    hit_index_destroy(index);
    art_free(&a);
}

TEST(bad_arguments_are_refused) {
    const hit_shape shape = {0};
    hit_index *index = (hit_index *)&index;
    assert_int_equal(hit_index_create(&index, &shape, ((size_t)1 << 24) + 1), HIT_TOO_LARGE);
    assert_null(index);
    assert_int_equal(hit_index_create(&index, &shape, SIZE_MAX), HIT_TOO_LARGE);
    assert_int_equal(hit_index_create(&index, NULL, 1), HIT_INVALID);
    assert_int_equal(hit_index_create(NULL, &shape, 1), HIT_INVALID);
    assert_int_equal(hit_index_create(&index, NULL, 0), HIT_OK);
    hit_index_destroy(index);
    hit_index_destroy(NULL);
}

RUN_TESTS(cmocka_unit_test(pairs_and_boxes_match_the_double_loop),
          cmocka_unit_test(a_visitor_can_stop_and_a_query_can_overflow),
          cmocka_unit_test(bad_arguments_are_refused))
