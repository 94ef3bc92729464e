/* All the colliding pairs among many rotated sprites of 8 to 32 px, making the index included.
 * The peer is a uniform grid whose cells suit the scene. */
#include "gallery.h"
#include "race.h"
#include "sections.h"
#include "vectors.h"

enum { IMAGES = 25, SHAPES = 10000, WIDTH = 3840, HEIGHT = 2160, MARGIN = 32 };

typedef struct job {
    hit_shape shapes[SHAPES];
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
    if (hit_index_create(&index, j->shapes, SHAPES) != HIT_OK) abort();
    hit_index_pairs(index, index, add_pair, &sum);
    hit_index_destroy(index);
    return sum;
}

/* Each shape is listed in the cell of its box's corner. No box is larger than a cell, so a shape
 * need only be tested against its own cell and four neighbours. */
static int64_t run_grid(const void *data) {
    const job *j = data;
    const int columns = (WIDTH + 2 * MARGIN) / j->cell + 3;
    const int cells = columns * ((HEIGHT + 2 * MARGIN) / j->cell + 2);
    int *heads = allocate(cells, sizeof *heads); /* of linked lists; a position plus 1 */
    int *next = allocate(SHAPES, sizeof *next);
    for (int i = 0; i < SHAPES; i++) {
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

void bench_index(void) {
    rng r = {1};
    art images[IMAGES];
    for (int i = 0; i < IMAGES; i++) images[i] = bench_art(&r, (art_kind)(i % 3), 8 + i, 8 + i);
    job *j = allocate(1, sizeof *j);
    for (int i = 0; i < SHAPES; i++) {
        const art *image = &images[i % IMAGES];
        const hit_vec at = {random_real(&r, 0, WIDTH), random_real(&r, 0, HEIGHT)};
        j->shapes[i] =
            art_place(image, centred(image, at, random_real(&r, 0, 360), (hit_vec){1, 1}));
        const hit_rect box = hit_shape_bounds(&j->shapes[i]);
        j->cell = most(j->cell, most(box.w, box.h));
    }
    print_heading("All pairs, making the index included", "a grid tuned to the scene");
    print_row("10,000 rotated sprites of 8 to 32 px, on 3840 x 2160",
              race(run_index, run_grid, j, 1));
    free(j);
    for (int i = 0; i < IMAGES; i++) art_free(&images[i]);
}
