/* hit_mask_create, beside a loop that only sets bits. */
#include "plain.h"
#include "race.h"
#include "sections.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { KINDS = 4, TEXELS_A_RUN = 1 << 20 };

typedef struct job {
    uint8_t *rgba;
    int side, repeats;
} job;

static hit_mask *create(const job *j) {
    hit_mask *mask = NULL;
    hit_mask_desc desc = {j->rgba, 4 * (size_t)j->side * (size_t)j->side, j->side, j->side, 4, 0, 3,
                          127};
    if (mask_create_on(bench_back_end, &mask, &desc) != HIT_OK) abort();
    return mask;
}

/* Both answer with the first texel of the middle row. */

static int64_t run_ours(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < j->repeats; i++) {
        hit_mask *mask = create(j);
        hit_shape shape;
        hit_shape_from_mask(&shape, mask, translation(0, 0));
        answers = digest(answers, hit_shape_covers(&shape, 0, j->side / 2));
        hit_mask_destroy(mask);
    }
    return answers;
}

static int64_t run_plain(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < j->repeats; i++) {
        uint64_t *words = plain_mask(j->rgba, j->side);
        answers =
            digest(answers, (int64_t)words[(ptrdiff_t)((j->side + 63) / 64) * (j->side / 2)] & 1);
        free(words);
    }
    return answers;
}

static void print_memory(const job *j) {
#ifdef __GLIBC__
    hit_mask *mask = create(j);
    printf("    %.2f bytes a texel\n", (double)malloc_usable_size(mask) / j->side / j->side);
    hit_mask_destroy(mask);
#else
    (void)j;
#endif
}

void bench_create(bool detail) {
    static const int sizes[] = {32, 64, 256, 1024};
    print_heading("hit_mask_create from RGBA", "plain loop, ns");
    rng r = {1};
    for (int i = 0; i < COUNT(sizes); i++) {
        size_t texels = (size_t)sizes[i] * (size_t)sizes[i];
        job j = {calloc(texels, 4), sizes[i], (int)(TEXELS_A_RUN / texels)};
        if (!j.rgba) abort();
        mean all = {0};
        for (int kind = 0; kind < KINDS; kind++) {
            art a = art_make(&r, (art_kind)kind, j.side, j.side);
            for (size_t k = 0; k < texels; k++) j.rgba[4 * k + 3] = a.solid[k] ? 255 : 0;
            timing t = race(run_ours, run_plain, &j, j.repeats);
            if (detail) print_row("    one kind", t);
            mean_add(&all, t);
            art_free(&a);
        }
        char name[32];
        snprintf(name, sizeof name, "%d px", j.side);
        print_row(name, mean_of(&all));
        print_memory(&j);
        free(j.rgba);
    }
}
