/* Making a mask, and painting one. */
#include "gallery.h"
#include "race.h"
#include "sections.h"

enum { WIDTH = 4096, HEIGHT = 2048, EDITS = 20 };

typedef struct creation {
    hit_mask_desc image;
    int repeats;
} creation;

static int64_t run_create(const void *data) {
    const creation *c = data;
    for (int i = 0; i < c->repeats; i++) {
        hit_mask *mask = NULL;
        if (mask_create_on(bench_back_end, &mask, &c->image) != HIT_OK) abort();
        hit_mask_destroy(mask);
    }
    return 0;
}

static void time_creating(const char *name, art image, int repeats) {
    const int texels = image.width * image.height;
    uint8_t(*rgba)[4] = allocate(texels, sizeof *rgba);
    for (int i = 0; i < texels; i++) rgba[i][3] = image.solid[i] ? 255 : 0;
    const creation c = {{rgba, sizeof *rgba * (size_t)texels, image.width, image.height,
                         .pixel_bytes = 4, .alpha_offset = 3, .alpha_above = 127},
                        repeats};
    print_row(name, race(run_create, NULL, &c, repeats));
    free(rgba);
    art_free(&image);
}

typedef struct painting {
    hit_mask *ground;
    hit_shape brush;
} painting;

/* Each place is cleared and then filled, so that every edit changes the mask. */
static int64_t run_paint(const void *data) {
    const painting *p = data;
    hit_shape brush = p->brush;
    for (int i = 0; i < EDITS / 2; i++) {
        hit_mask_paint(p->ground, &brush, false);
        hit_mask_paint(p->ground, &brush, true);
        hit_shape_translate(&brush, (hit_ivec){203, 0});
    }
    return 0;
}

void bench_masks(void) {
    rng r = {1};
    print_heading("Masks", "");
    time_creating("`hit_mask_create`, from 64 x 64 RGBA pixels", art_make(&r, ART_BLOB, 64, 64),
                  256);
    time_creating("The same, for a tile of 16 x 16", art_disc(16), 1024);
    time_creating("The same, for a frame of 32 x 32", art_disc(32), 512);
    time_creating("The same, for terrain of 4096 x 2048", art_make(&r, ART_TERRAIN, WIDTH, HEIGHT),
                  1);

    art ground = bench_art(&r, ART_TERRAIN, WIDTH, HEIGHT), disc = art_disc(32);
    painting p = {ground.mask, hit_shape_at(disc.mask, 100, HEIGHT * 3 / 4)};
    print_row("Painting a 32 px crater in that terrain", race(run_paint, NULL, &p, EDITS));
    const hit_vec beam[] = {{100, 200}, {103, 200}, {1703, 1800}, {1700, 1800}};
    hit_shape_from_polygon(&p.brush, beam, COUNT(beam));
    print_row("Painting a diagonal beam, 2 px wide and 1,600 px across",
              race(run_paint, NULL, &p, EDITS));
    art_free(&ground);
    art_free(&disc);
}
