/* Inputs on which a careless method would stall a game. Each is timed as a single call. */
#include "gallery.h"
#include "race.h"
#include "sections.h"

enum { STACKED = 1000 };

typedef struct job {
    hit_shape mover;
    const hit_shape *obstacles;
    size_t count;
} job;

static int64_t run_measure(const void *data) {
    const job *j = data;
    return hit_overlap_measure(&j->mover, j->obstacles).area;
}

static int64_t run_slide(const void *data) {
    const job *j = data;
    return hit_slide(&j->mover, (hit_vec){4, 1}, j->obstacles, j->count).moved.x;
}

static int64_t run_separate(const void *data) {
    const job *j = data;
    return hit_separate(&j->mover, j->obstacles, j->count, 64, &(hit_ivec){0, 0});
}

static void time_once(const char *name, runner *run, job j) {
    print_row(name, race(run, NULL, &j, 1));
}

static hit_shape posed_as(const art *a, double degrees, double width, double height) {
    return art_place(a, centred(a, (hit_vec){0, 0}, degrees, (hit_vec){width, height}));
}

void bench_extremes(void) {
    rng r = {1};
    art disc = art_disc(128), tile = bench_art(&r, ART_BLOCK, 16, 16);
    art noise = bench_art(&r, ART_NOISE, 1024, 1024);
    art_finish(&disc, bench_back_end);
    print_heading("Extremes", "");

    hit_shape other = posed_as(&disc, 33, 400, 0.1);
    time_once("Measuring a 128 px disc at 33 degrees, scaled 400 by 0.1", run_measure,
              (job){other, &other, 1});
    other = posed_as(&disc, 33, 400, 0.02);
    time_once("The same, scaled 400 by 0.02", run_measure, (job){other, &other, 1});

    other = posed_as(&noise, 0, 1, 1);
    const job buried = {posed_as(&noise, 10, 1, 1), &other, 1};
    time_once("Measuring 1,024 px of noise against rotated noise", run_measure, buried);
    time_once("`hit_separate` there, reach 64", run_separate, buried);

    static hit_shape stack[STACKED];
    for (int i = 0; i < STACKED; i++) stack[i] = hit_shape_at(tile.mask, 0, 16);
    time_once("A 4 px slide over 1,000 tiles stacked at one place", run_slide,
              (job){hit_shape_at(tile.mask, 0, 0), stack, STACKED});
    art_free(&disc);
    art_free(&tile);
    art_free(&noise);
}
