/* How cost grows with the input. Each case is timed at a usual size, and at ten times that. */
#include "gallery.h"
#include "race.h"
#include "sections.h"

#include <limits.h>
#include <stdio.h>

enum { TILE_SIDE = 8, COLUMNS = 500, ROWS = 40, TILES = COLUMNS * ROWS, STEP_HEIGHT = 8 };

typedef struct job {
    hit_shape mover;
    const hit_shape *obstacles;
    size_t count;
    int length;
} job;

/* ---- Long moves on a level that is passed whole. */

static int64_t run_walk(const void *data) {
    const job *j = data;
    return hit_walk(&j->mover, (hit_vec){j->length, 1}, STEP_HEIGHT, j->obstacles, j->count)
        .moved.x;
}

static int64_t run_slide(const void *data) {
    const job *j = data;
    return hit_slide(&j->mover, (hit_vec){j->length, 1}, j->obstacles, j->count).moved.x;
}

static int64_t run_ride(const void *data) {
    const job *j = data;
    return hit_ride(&j->mover, 0, (hit_ivec){j->length, 0}, STEP_HEIGHT, j->obstacles, j->count)
        .moved.x;
}

static int64_t run_sweep(const void *data) {
    const job *j = data;
    return hit_sweep(&j->mover, (hit_vec){j->length, j->length}, j->obstacles, j->count).hit;
}

static int64_t run_ray(const void *data) {
    const job *j = data;
    const hit_vec from = {1000.3, -4}, to = {from.x - j->length, from.y + j->length};
    return (int64_t)hit_cast_ray(from, to, j->obstacles, j->count).obstacle;
}

static int64_t run_separate(const void *data) {
    const job *j = data;
    hit_shape buried = j->mover;
    hit_ivec move = {0, 0};
    hit_shape_translate(&buried, (hit_ivec){0, j->length / 4});
    hit_separate(&buried, j->obstacles, j->count, j->length, &move);
    return move.y;
}

static void time_lengths(const char *what, runner *run, job j) {
    static const int lengths[] = {4, 32, 320};
    for (int i = 0; i < COUNT(lengths); i++) {
        j.length = lengths[i];
        char name[80];
        snprintf(name, sizeof name, "%s %d px", what, j.length);
        print_row(name, race(run, NULL, &j, 1));
    }
}

static void time_long_moves(void) {
    rng r = {1};
    art tile = bench_art(&r, ART_BLOCK, TILE_SIDE, TILE_SIDE);
    art body = bench_art(&r, ART_BLOCK, 16, 24);
    hit_shape *level = allocate(1 + TILES, sizeof *level);
    level[0] = hit_shape_at(tile.mask, 1004, 0); /* a lift, sunk in the floor under the body */
    for (int i = 0; i < TILES; i++)
        level[1 + i] = hit_shape_at(tile.mask, i % COLUMNS * TILE_SIDE, i / COLUMNS * TILE_SIDE);
    const job j = {hit_shape_at(body.mask, 1000, -24), level, 1 + TILES, 0};

    print_heading("Given 20,000 tiles of 8 px", "");
    time_lengths("A walk of", run_walk, j);
    time_lengths("A slide of", run_slide, j);
    job far = j;
    far.mover = hit_shape_at(body.mask, 100, -24);
    far.length = 3200;
    print_row("A slide of 3200 px", race(run_slide, NULL, &far, 1));
    time_lengths("A ride of", run_ride, j);
    time_lengths("A sweep into the ground, of", run_sweep, j);
    time_lengths("A ray into the ground, of", run_ray, j);
    time_lengths("`hit_separate` from a quarter of its reach of", run_separate, j);
    free(level);
    art_free(&tile);
    art_free(&body);
}

/* ---- The distance to a beam that is thinner than a pixel, and so covers few pixels or none. */

static int64_t run_nearest(const void *data) {
    const job *j = data;
    return hit_nearest(&j->mover, j->obstacles, INT_MAX).found;
}

static int64_t run_measure(const void *data) {
    const job *j = data;
    return hit_overlap_measure(j->obstacles, j->obstacles).area > 0;
}

static void race_beams(void) {
    rng r = {1};
    art ground = bench_art(&r, ART_BLOCK, 4096, 2048), beam = bench_art(&r, ART_BLOCK, 2048, 8);
    print_heading("`hit_nearest`, from a 4096 x 2048 block", "measuring the beam");
    for (int i = 0; i < 4; i++) {
        /* At 45 degrees it lies between two diagonals of pixels. A little off, it meets one. */
        const int stretch = i % 2 ? 10 : 1;
        const double degrees = i < 2 ? -45 : -45 - 0.004 / stretch;
        const hit_shape shape =
            art_place(&beam, hit_transform_make((hit_vec){0.2, -100}, (hit_vec){0, 0}, degrees,
                                                (hit_vec){stretch, 0.05}));
        const job j = {hit_shape_at(ground.mask, 0, 0), &shape, 1, 0};
        char name[80];
        snprintf(name, sizeof name, "To a beam %d px long, %s", 2048 * stretch,
                 run_measure(&j) ? "with a long gap" : "that covers no pixel");
        print_row(name, race(run_nearest, run_measure, &j, 1));
    }
    art_free(&ground);
    art_free(&beam);
}

/* ---- A large body on a one-way floor, which meets only its feet. */

static void time_feet(void) {
    rng r = {1};
    art giant = bench_art(&r, ART_BLOB, 325, 408), plank = bench_art(&r, ART_BLOCK, 16000, 8);
    print_heading("A 325 x 408 sprite walks 4 px", "");
    for (int i = 0; i < 4; i++) {
        const int scale = i < 2 ? 4 : 40;
        hit_shape floor = hit_shape_at(plank.mask, -8000, 20000);
        job j = {art_place(&giant, centred(&giant, (hit_vec){0, 0}, 0, (hit_vec){scale, scale})),
                 &floor, 1, 4};
        hit_shape_translate(&j.mover, hit_sweep(&j.mover, (hit_vec){0, 20000}, &floor, 1).moved);
        hit_shape_set_one_way(&floor, i % 2);
        char name[80];
        snprintf(name, sizeof name, "At scale %d, on a %s floor", scale,
                 i % 2 ? "one-way" : "solid");
        print_row(name, race(run_walk, NULL, &j, 1));
    }
    art_free(&giant);
    art_free(&plank);
}

void bench_growth(void) {
    time_long_moves();
    race_beams();
    time_feet();
}
