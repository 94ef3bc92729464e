/* Inputs on which a careless method would stall a game. Each is timed as a single call. */
#include "gallery.h"
#include "race.h"
#include "sections.h"
#include "terrain.h"

enum { MANY = 10000 };

typedef struct job {
    hit_shape mover;
    const hit_shape *obstacles;
    size_t count;
    hit_vec motion;
    int reach;
} job;

static bool stop_at_once(int y, int begin, int end, void *sum) {
    *(int64_t *)sum += y + end - begin;
    return false;
}

static bool go_on(int y, int begin, int end, void *sum) {
    return !stop_at_once(y, begin, end, sum);
}

static int64_t spans(const job *j, hit_span_fn *visit) {
    int64_t sum = 0;
    hit_overlap_spans(&j->mover, j->obstacles, visit, &sum);
    return sum;
}

static int64_t run_first_span(const void *j) { return spans(j, stop_at_once); }
static int64_t run_all_spans(const void *j) { return spans(j, go_on); }

static int64_t run_slide(const void *data) {
    const job *j = data;
    return hit_slide(&j->mover, j->motion, j->obstacles, j->count).moved.x;
}

static int64_t run_separate(const void *data) {
    const job *j = data;
    return hit_separate(&j->mover, j->obstacles, j->count, j->reach, &(hit_ivec){0, 0});
}

static void time_once(const char *name, runner *run, job j) {
    print_row(name, race(run, NULL, &j, 1));
}

static hit_shape rotated(const art *a, double degrees, double width) {
    return art_place(a, centred(a, (hit_vec){0, 0}, degrees, (hit_vec){width, 1}));
}

static art star_field(rng *r) {
    art a = art_blank(1920, 1080);
    for (int i = 0; i < 8000; i++) a.solid[random_int(r, 0, 1920 * 1080 - 1)] = 1;
    art_finish(&a, bench_back_end);
    return a;
}

static void time_slides_and_spans(rng *r) {
    art block = bench_art(r, ART_BLOCK, 256, 256), noise = bench_art(r, ART_NOISE, 16384, 16384);
    const hit_shape card = rotated(&block, 20, cos(PI / 2)),
                    box = hit_shape_at(block.mask, -400, -100);
    time_once("a slide of a 256 px sprite in mid card-flip", run_slide,
              (job){card, &box, 1, {-400, 60}, 0});
    time_once("a slide against it", run_slide, (job){box, &card, 1, {400, 60}, 0});

    const hit_shape upright = rotated(&noise, 0, 1);
    const job buried = {rotated(&noise, 10, 1), &upright, 1, {5, 5}, 0};
    time_once("a slide that starts in 16,384 px of noise", run_slide, buried);
    time_once("the first span there", run_first_span, buried);

    static hit_vec corners[MANY];
    for (int i = 0; i < MANY; i++)
        corners[i] = times(direction(360.0 * i / MANY), 480 + 20 * direction(14400.0 * i / MANY).y);
    hit_shape polygon;
    hit_shape_from_polygon(&polygon, corners, MANY);
    time_once("the spans of a 1000 px polygon of 10,000 corners", run_all_spans,
              (job){polygon, &polygon, 1, {0, 0}, 0});
    art_free(&block);
    art_free(&noise);
}

void bench_extremes(bool detail) {
    (void)detail;
    rng r = {1};
    print_heading("Extremes", "");
    time_slides_and_spans(&r);

    art tile = bench_art(&r, ART_BLOCK, 16, 16), stars[] = {star_field(&r), star_field(&r)};
    static hit_shape tiles[MANY];
    for (int i = 0; i < MANY; i++) tiles[i] = hit_shape_at(tile.mask, i % 100 * 16, i / 100 * 16);
    time_once("hit_separate among 10,000 tiles, reach 64", run_separate,
              (job){hit_shape_at(tile.mask, 800, 1400), tiles, MANY, {0, 0}, 64});
    const hit_shape sky = rotated(&stars[0], 0, 1);
    time_once("hit_separate of two star fields, reach 1,024", run_separate,
              (job){rotated(&stars[1], 10, 1), &sky, 1, {0, 0}, 1024});
    art_free(&tile);
    for (int i = 0; i < COUNT(stars); i++) art_free(&stars[i]);
}
