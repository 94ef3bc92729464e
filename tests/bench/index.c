/* All the colliding pairs among many rotated sprites of 8 to 32 px, making the index included.
 * The peers are the double loop, and a uniform grid whose cells suit the scene. */
#include "gallery.h"
#include "race.h"
#include "sections.h"
#include "vectors.h"

#include <stdio.h>

enum { IMAGES = 25, SHAPES = 10000, MARGIN = 32 };

typedef struct job {
    hit_shape *shapes;
    int count;
    hit_ivec world;
    int cell; /* the grid's */
} job;

/* The order of the pairs leaves no trace. */
static bool add_pair(size_t a, size_t b, void *sum) {
    *(int64_t *)sum += (int64_t)(a * 31 + (a ^ b));
    return true;
}

static int64_t run_index(const void *data) {
    const job *j = data;
    int64_t sum = 0;
    hit_index *index = NULL;
    if (hit_index_create(&index, j->shapes, (size_t)j->count) != HIT_OK) abort();
    hit_index_pairs(index, index, add_pair, &sum);
    hit_index_destroy(index);
    return sum;
}

static int64_t run_double_loop(const void *data) {
    const job *j = data;
    int64_t sum = 0;
    for (size_t a = 0; a < (size_t)j->count; a++)
        for (size_t b = a + 1; b < (size_t)j->count; b++)
            if (hit_overlaps(&j->shapes[a], &j->shapes[b])) add_pair(a, b, &sum);
    return sum;
}

/* Each shape is listed in the cell of its box's corner. No box is larger than a cell, so a shape
 * need only be tested against its own cell and four neighbours. */
static int64_t run_grid(const void *data) {
    const job *j = data;
    const int columns = (j->world.x + 2 * MARGIN) / j->cell + 3;
    const int cells = columns * ((j->world.y + 2 * MARGIN) / j->cell + 2);
    int *heads = allocate(cells, sizeof *heads); /* of linked lists; a position plus 1 */
    int *next = allocate(j->count, sizeof *next);
    for (int i = 0; i < j->count; i++) {
        const hit_rect box = hit_shape_bounds(&j->shapes[i]);
        int *head = &heads[(box.y + MARGIN) / j->cell * columns + (box.x + MARGIN) / j->cell + 1];
        next[i] = *head;
        *head = i + 1;
    }
    int64_t sum = 0;
    const int neighbours[] = {0, 1, columns - 1, columns, columns + 1};
    for (int cell = 0; cell < cells - columns - 1; cell++)
        for (int a = heads[cell] - 1; a >= 0; a = next[a] - 1)
            for (int k = 0; k < COUNT(neighbours); k++)
                for (int b = (k ? heads[cell + neighbours[k]] : next[a]) - 1; b >= 0;
                     b = next[b] - 1)
                    if (hit_overlaps(&j->shapes[a], &j->shapes[b]))
                        add_pair((size_t)least(a, b), (size_t)most(a, b), &sum);
    free(heads);
    free(next);
    return sum;
}

typedef enum layout { SPREAD, ONE_HUGE, CLUSTERS, ROW, COLUMN, FAR_APART, LAYOUTS } layout;

/* Every layout has about the same density. */
static hit_vec place_in(layout how, hit_vec at, int i) {
    switch (how) {
    case CLUSTERS: return (hit_vec){at.x / 10 + i % 10 * 50000, at.y / 10 + i / 10 % 10 * 50000};
    case ROW: return (hit_vec){at.x * 42, 0};
    case COLUMN: return (hit_vec){0, at.x * 42};
    case FAR_APART:
        return (hit_vec){at.x / 2 + (i & 1 ? 5e8 : -5e8), at.y / 2 + (i & 2 ? 5e8 : -5e8)};
    default: return at;
    }
}

static job scatter(const art images[IMAGES], layout how, int count) {
    const double growth = sqrt((double)count / SHAPES);
    job j = {
        allocate(count, sizeof(hit_shape)), count, {(int)(3840 * growth), (int)(2160 * growth)}, 0};
    rng r = {2};
    for (int i = 0; i < count; i++) {
        const art *image = &images[i % IMAGES];
        const hit_vec at = {random_real(&r, 0, j.world.x), random_real(&r, 0, j.world.y)};
        j.shapes[i] = art_place(
            image, centred(image, place_in(how, at, i), random_real(&r, 0, 360), (hit_vec){1, 1}));
        j.cell =
            most(j.cell, most(hit_shape_bounds(&j.shapes[i]).w, hit_shape_bounds(&j.shapes[i]).h));
    }
    if (how == ONE_HUGE)
        j.shapes[0] = art_place(&images[IMAGES - 2], (hit_transform){{124, 0}, {0, 70}, {0, 0}});
    return j;
}

void bench_index(bool detail) {
    (void)detail;
    static const char *const layouts[] = {"",
                                          "with one as large as the world",
                                          "in 100 tight clusters",
                                          "in a row",
                                          "in a column",
                                          "in 4 groups, 10^9 apart"};
    rng r = {1};
    art images[IMAGES];
    for (int i = 0; i < IMAGES; i++) images[i] = bench_art(&r, (art_kind)(i % 3), 8 + i, 8 + i);

    print_heading("All pairs among 10,000 rotated sprites", "peer, ns");
    job j = scatter(images, SPREAD, SHAPES);
    print_row("on 3840 x 2160, beside the double loop", race(run_index, run_double_loop, &j, 1));
    print_row("the same, beside a tuned grid", race(run_index, run_grid, &j, 1));
    free(j.shapes);
    j = scatter(images, SPREAD, 10 * SHAPES);
    print_row("ten times as many, beside a tuned grid", race(run_index, run_grid, &j, 1));
    free(j.shapes);
    for (layout how = ONE_HUGE; how < LAYOUTS; how++) {
        j = scatter(images, how, SHAPES);
        print_row(layouts[how], race(run_index, run_double_loop, &j, 1));
        free(j.shapes);
    }
    for (int i = 0; i < IMAGES; i++) art_free(&images[i]);
}
