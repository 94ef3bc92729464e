/* Digging craters in terrain, beside making the mask again; and what that does to later queries. */
#include "gallery.h"
#include "race.h"
#include "sections.h"
#include "terrain.h"

enum { WIDTH = 4096, HEIGHT = 2048, CRATER = 32, EDITS = 2000, PROBES = 8192 };

typedef struct job {
    art whole, dug, disc, probe;
    hit_mask *edited;
    hit_ivec craters[EDITS];
    hit_vec probes[PROBES];
    int64_t (*query)(const struct job *j, const hit_shape *ground, int i);
} job;

static hit_mask *mask_of(const art *a) {
    art copy = *a;
    copy.mask = NULL;
    art_finish(&copy, bench_back_end);
    return copy.mask;
}

static void restore(void *data) {
    job *j = data;
    hit_mask_destroy(j->edited);
    j->edited = mask_of(&j->whole);
}

/* Both answer with the area that is left. */
static int64_t area_of(const hit_mask *mask) {
    const hit_shape shape = hit_shape_at(mask, 0, 0);
    return hit_overlap_measure(&shape, &shape).area;
}

static int64_t run_paint(const void *data) {
    const job *j = data;
    for (int i = 0; i < EDITS; i++) {
        const hit_shape brush = hit_shape_at(j->disc.mask, j->craters[i].x, j->craters[i].y);
        hit_mask_paint(j->edited, &brush, false);
    }
    return area_of(j->edited);
}

static int64_t run_create(const void *data) {
    hit_mask *mask = mask_of(&((const job *)data)->dug);
    const int64_t area = area_of(mask);
    hit_mask_destroy(mask);
    return area;
}

static int64_t overlap(const job *j, const hit_shape *ground, int i) {
    const hit_shape probe =
        art_place(&j->probe, centred(&j->probe, j->probes[i], i, (hit_vec){1, 1}));
    return hit_overlaps(&probe, ground);
}

static int64_t ray(const job *j, const hit_shape *ground, int i) {
    const hit_vec way = times(direction(60 + i % 60), 300);
    return (int64_t)(1000 *
                     hit_cast_ray(minus(j->probes[i], way), plus(j->probes[i], way), ground, 1)
                         .fraction);
}

static int64_t sweep(const job *j, const hit_shape *ground, int i) {
    const hit_shape probe =
        hit_shape_at(j->probe.mask, (int)j->probes[i].x, (int)j->probes[i].y - 300);
    return hit_sweep(&probe, times(direction(60 + i % 60), 500), ground, 1).moved.y;
}

static int64_t run_queries(const job *j, const hit_mask *mask) {
    const hit_shape ground = hit_shape_at(mask, 0, 0);
    int64_t answers = 0;
    for (int i = 0; i < PROBES; i++) answers = digest(answers, j->query(j, &ground, i));
    return answers;
}

static int64_t query_edited(const void *j) { return run_queries(j, ((const job *)j)->edited); }
static int64_t query_new(const void *j) { return run_queries(j, ((const job *)j)->dug.mask); }

/* A point up to `spread` above or below the surface as it now is. */
static hit_ivec near_surface(rng *r, const art *ground, int spread) {
    hit_ivec at = {random_int(r, 0, WIDTH - 1), 0};
    while (at.y < HEIGHT - 1 && !ground->solid[at.y * WIDTH + at.x]) at.y++;
    return (hit_ivec){at.x, at.y + random_int(r, -spread, spread)};
}

void bench_paint(bool detail) {
    (void)detail;
    job *j = allocate(1, sizeof *j);
    j->whole = bench_art(&(rng){1}, ART_TERRAIN, WIDTH, HEIGHT);
    j->dug = bench_art(&(rng){1}, ART_TERRAIN, WIDTH, HEIGHT);
    j->disc = art_disc(CRATER);
    rng r = {2};
    j->probe = bench_art(&r, ART_STAR, 32, 32);
    for (int i = 0; i < EDITS; i++) {
        j->craters[i] =
            minus_ivec(near_surface(&r, &j->dug, CRATER / 2), (hit_ivec){CRATER / 2, CRATER / 2});
        const hit_shape brush = hit_shape_at(j->disc.mask, j->craters[i].x, j->craters[i].y);
        art_paint(&j->dug, &brush, false);
    }
    art_finish(&j->dug, bench_back_end);
    for (int i = 0; i < PROBES; i++) j->probes[i] = to_vec(near_surface(&r, &j->dug, 60));

    print_heading("Painting 4096 x 2048 terrain", "new mask, ns");
    print_row("a 32 px crater",
              run_contest((contest){run_paint, run_create, j, restore, EDITS, 1}));
    j->query = overlap;
    print_row("after 2,000 craters: a rotated sprite", race(query_edited, query_new, j, PROBES));
    j->query = ray;
    print_row("after 2,000 craters: a ray", race(query_edited, query_new, j, PROBES));
    j->query = sweep;
    print_row("after 2,000 craters: a sweep", race(query_edited, query_new, j, PROBES));

    art all[] = {j->whole, j->dug, j->disc, j->probe};
    for (int i = 0; i < COUNT(all); i++) art_free(&all[i]);
    hit_mask_destroy(j->edited);
    free(j);
}
