/* hit_convex_contains, beside the same formula without the exactness. */
#include "plain.h"
#include "race.h"
#include "sections.h"

#include <stdlib.h>

enum { SQUARES = 64, POINTS = 16384 };

typedef struct job {
    hit_vec squares[SQUARES][4];
    hit_vec points[POINTS];
} job;

static int64_t run(const job *j, bool (*contains)(const hit_vec *, size_t, hit_vec)) {
    int64_t answers = 0;
    for (int i = 0; i < POINTS; i++)
        answers = digest(answers, contains(j->squares[i % SQUARES], 4, j->points[i]));
    return answers;
}

static int64_t run_ours(const void *data) { return run(data, hit_convex_contains); }
static int64_t run_plain(const void *data) { return run(data, plain_convex_contains); }

void bench_points(void) {
    static const hit_vec corners[] = {{-140, -140}, {140, -140}, {140, 140}, {-140, 140}};
    rng r = {1};
    job *j = allocate(1, sizeof *j);
    for (int i = 0; i < SQUARES; i++) {
        hit_transform t = hit_transform_make((hit_vec){0, 0}, (hit_vec){0, 0},
                                             random_real(&r, 0, 360), (hit_vec){1, 1});
        for (int k = 0; k < 4; k++) j->squares[i][k] = hit_transform_apply(t, corners[k]);
    }
    for (int i = 0; i < POINTS; i++)
        j->points[i] = (hit_vec){random_real(&r, -200, 200), random_real(&r, -200, 200)};
    print_heading("A point in a rotated square", "the same formula, inexact");
    print_row("`hit_convex_contains`", race(run_ours, run_plain, j, POINTS));
    free(j);
}
