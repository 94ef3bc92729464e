/* hit_nearest beside trying every pair of spans, and how the cost of an outline grows. */
#include "art.h"
#include "race.h"
#include "sections.h"
#include "vectors.h"

#include <limits.h>

enum { PAIRS = 64, MOST_SPANS = 4096 };

typedef struct misses {
    hit_shape a[PAIRS], b;
    int count;
} misses;

static int64_t nearest(const void *job) {
    const misses *m = job;
    int64_t answers = 0;
    for (int i = 0; i < m->count; i++)
        answers = digest(answers, (int64_t)(hit_nearest(&m->a[i], &m->b, INT_MAX).distance * 1024));
    return answers;
}

typedef struct spans {
    hit_rect at[MOST_SPANS];
    int count;
} spans;

static bool gather(int y, int x_begin, int x_end, void *user) {
    spans *s = user;
    s->at[s->count++] = (hit_rect){x_begin, y, x_end - x_begin - 1, 0};
    return s->count < MOST_SPANS;
}

static int64_t every_pair_of_spans(const void *job) {
    static spans a, b;
    const misses *m = job;
    int64_t answers = 0;
    for (int i = 0; i < m->count; i++) {
        a.count = b.count = 0;
        hit_overlap_spans(&m->a[i], &m->a[i], gather, &a);
        hit_overlap_spans(&m->b, &m->b, gather, &b);
        int64_t best = INT64_MAX;
        for (const hit_rect *p = a.at; p < a.at + a.count; p++) {
            for (const hit_rect *q = b.at; q < b.at + b.count; q++) {
                const int64_t dx = most(most(p->x - q->x - q->w, q->x - p->x - p->w), 0);
                const int64_t dy = p->y - q->y;
                if (dx * dx + dy * dy < best) best = dx * dx + dy * dy;
            }
        }
        answers = digest(answers, (int64_t)(sqrt((double)best) * 1024));
    }
    return answers;
}

/* Scatters `mover` round `still`, wherever it misses by at most `reach`. */
static void race_misses(const char *name, art mover, art still, int reach, int count) {
    misses m = {.b = hit_shape_at(still.mask, 0, 0)};
    for (rng r = {1}; m.count < count;) {
        const int x = random_int(&r, -mover.width - reach, still.width + reach);
        const int y = random_int(&r, -mover.height - reach, still.height + reach);
        m.a[m.count] = hit_shape_at(mover.mask, x, y);
        m.count += hit_nearest(&m.a[m.count], &m.b, reach).distance > 0;
    }
    print_row(name, race(nearest, every_pair_of_spans, &m, count));
    art_free(&mover);
    art_free(&still);
}

/* The worst case: every pixel of each face is as near as the nearest. */
static void race_parallel_faces(const char *name, int side, int apart) {
    art block = art_block(side, side);
    misses m = {.b = art_place(&block, centred(&block, (hit_vec){0, 0}, 45, (hit_vec){1, 1}))};
    m.a[m.count++] = m.b;
    hit_shape_translate(m.a, (hit_ivec){apart, apart});
    print_row(name, race(nearest, every_pair_of_spans, &m, 1));
    art_free(&block);
}

static art star_field(rng *r) {
    art a = art_blank(1920, 1080);
    for (int i = 0; i < 1000; i++) a.solid[random_int(r, 0, a.width * a.height - 1)] = 1;
    art_finish(&a, 0);
    return a;
}

/* Its bounding box grows with the square of its length, and its outline only with the length. */
static art diagonal_band(int side) {
    art a = art_blank(side, side);
    for (int y = 0; y < side; y++)
        for (int x = y; x < y + 8 && x < side; x++) a.solid[y * side + x] = 1;
    art_finish(&a, 0);
    return a;
}

static int64_t trace(const void *shape) {
    hit_outline *outline = NULL;
    if (hit_outline_create(&outline, shape, 1.5) != HIT_OK) abort();
    hit_outline_destroy(outline);
    return 0;
}

static void time_outline(const char *name, art a) {
    const hit_shape shape = hit_shape_at(a.mask, 0, 0);
    hit_outline *exact = NULL;
    if (hit_outline_create(&exact, &shape, 0) != HIT_OK) abort();
    size_t corners = 0;
    for (size_t i = 0; i < exact->count; i++) corners += exact->loops[i].count;
    print_row(name, race(trace, NULL, &shape, (int)corners));
    hit_outline_destroy(exact);
    art_free(&a);
}

void bench_outline(void) {
    rng r = {20};
    print_heading("`hit_nearest`, with no limit on its reach", "trying every pair of spans");
    race_misses("Two 32 px sprites", art_make(&r, ART_BLOB, 32, 32), art_disc(32), 32, PAIRS);
    race_misses("The same, up to 2^29 apart", art_make(&r, ART_BLOB, 32, 32), art_disc(32),
                (1 << 29) - 64, PAIRS);
    race_misses("A bullet within 32 px of 1,024 px terrain", art_disc(8),
                art_make(&r, ART_TERRAIN, 1024, 1024), 32, PAIRS);
    race_misses("Two 1920 x 1080 fields of 1,000 stars", star_field(&r), star_field(&r), 32, 8);
    race_parallel_faces("Two 2,048 px squares, face to face at 45 degrees, far apart", 2048,
                        1 << 28);

    print_heading("An outline at 1.5 px, for each corner traced", "");
    time_outline("A blob, 400 px", art_make(&(rng){1}, ART_BLOB, 400, 400));
    time_outline("A blob, 4,000 px", art_make(&(rng){1}, ART_BLOB, 4000, 4000));
    time_outline("Noise, 64 px", art_make(&r, ART_NOISE, 64, 64));
    time_outline("Noise, 640 px", art_make(&r, ART_NOISE, 640, 640));
    time_outline("A diagonal band, 400 px", diagonal_band(400));
    time_outline("A diagonal band, 4,000 px", diagonal_band(4000));
}
