/* One frame of a character that is pressed against the ground, at 1, 2 and 4 px a frame. */
#include "gallery.h"
#include "race.h"
#include "sections.h"
#include "terrain.h"

#include <stdio.h>

enum { RUNS = 120, TICKS = 30, FLOOR_TILES = 40 };

typedef struct job {
    hit_shape starts[RUNS];
    const hit_shape *ground;
    size_t count;
    bool walking;
} job;

static int64_t run(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < RUNS; i++) {
        hit_shape body = j->starts[i];
        hit_vec carry = {0, 0};
        for (int tick = 0; tick < TICKS; tick++) {
            const hit_vec motion = plus(times((hit_vec){1, 1}, 1 << i % 3), carry);
            if (j->walking) {
                hit_shape_translate(&body, hit_walk(&body, motion, 3, j->ground, j->count).moved);
            } else {
                const hit_move move = hit_slide(&body, motion, j->ground, j->count);
                hit_shape_translate(&body, move.moved);
                carry = move.carry;
            }
        }
        answers = digest(answers, hit_shape_bounds(&body).x);
    }
    return answers;
}

static void race_on(const char *title, const hit_shape *ground, size_t count, double degrees) {
    rng r = {1};
    art bodies[] = {bench_art(&r, ART_BLOCK, 16, 24), bench_art(&r, ART_BLOB, 24, 24)};
    job j = {.ground = ground, .count = count};
    for (int i = 0; i < RUNS; i++) {
        const art *body = &bodies[i % 2];
        j.starts[i] = art_place(
            body, centred(body, (hit_vec){random_int(&r, 30, 480), 0}, degrees, (hit_vec){1, 1}));
        hit_shape_translate(&j.starts[i],
                            hit_sweep(&j.starts[i], (hit_vec){0, 900}, ground, count).moved);
    }
    for (int walking = 0; walking < 2; walking++) {
        char name[64];
        snprintf(name, sizeof name, "%s, %s", walking ? "hit_walk" : "hit_slide", title);
        j.walking = walking;
        print_row(name, race(run, NULL, &j, RUNS * TICKS));
    }
    for (int i = 0; i < COUNT(bodies); i++) art_free(&bodies[i]);
}

void bench_moves(bool detail) {
    (void)detail;
    rng r = {1};
    art terrain = bench_art(&r, ART_TERRAIN, 1024, 1024), tile = bench_art(&r, ART_BLOCK, 16, 16);
    const hit_shape hills = hit_shape_at(terrain.mask, 0, 0);
    hit_shape tiles[FLOOR_TILES];
    for (int i = 0; i < FLOOR_TILES; i++) tiles[i] = hit_shape_at(tile.mask, 16 * i, 500);
    print_heading("A frame of a moving character", "");
    race_on("on hills", &hills, 1, 0);
    race_on("rotated, on hills", &hills, 1, 30);
    race_on("on a floor of 40 tiles", tiles, FLOOR_TILES, 0);
    art_free(&terrain);
    art_free(&tile);
}
