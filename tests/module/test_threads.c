/* Threads share masks and shapes. ThreadSanitizer sees any write; without it, the answers must
 * still match those that one thread gets afterwards. */
#include "terrain.h"
#include "test.h"

#include <pthread.h>

enum { THREADS = 4 };

typedef struct work {
    const crowd *shared;
    double sum;
} work;

static bool add_span(int y, int begin, int end, void *sum) {
    *(double *)sum += y + end - begin;
    return true;
}

static void *query_everything(void *data) {
    work *w = data;
    const hit_shape *shapes = w->shared->shapes;
    rng r = seeded(31);
    for (int i = 0; i < 400; i++) {
        const art *image = &w->shared->images[i % (CROWD - 1)];
        hit_transform pose = random_pose(&r, image, 60);
        hit_shape own = art_place(image, pose);
        hit_ivec out;
        w->sum += hit_overlaps(&own, &shapes[i % CROWD]) +
                  (double)hit_overlap_measure(&own, &shapes[i % CROWD]).area;
        hit_overlap_spans(&shapes[i % CROWD], &own, add_span, &w->sum);
        w->sum += hit_cast_ray(pose.origin, (hit_vec){0, 0}, shapes, CROWD).normal.x;
        w->sum += hit_slide(&own, (hit_vec){-pose.origin.x, -pose.origin.y}, shapes, CROWD).moved.x;
        w->sum += hit_separate(&own, shapes, CROWD, 12, &out);
    }
    return NULL;
}

TEST(threads_share_masks) {
    crowd c;
    rng r = seeded(32);
    crowd_make(&c, &r);
    pthread_t threads[THREADS];
    work results[THREADS + 1];
    for (int i = 0; i <= THREADS; i++) results[i] = (work){&c, 0};
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, query_everything, &results[i]), 0);
    for (int i = 0; i < THREADS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
    query_everything(&results[THREADS]);
    assert_true(results[THREADS].sum != 0);
    for (int i = 0; i < THREADS; i++) assert_near(results[i].sum, results[THREADS].sum, 0);
    crowd_free(&c);
}

RUN_TESTS(cmocka_unit_test(threads_share_masks))
