#include "level.h"

#include "race.h"

enum { TILE_SIDE = 16, COLUMNS = 200, WIDTH = COLUMNS * TILE_SIDE, HEIGHT = 256, SKY = 48 };

/* The ground rises and falls by 2 px from each column of tiles to the next. */
level *level_create(void) {
    rng r = {1};
    level *l = allocate(1, sizeof *l);
    l->tile = bench_art(&r, ART_BLOCK, TILE_SIDE, TILE_SIDE);
    l->body = bench_art(&r, ART_BLOCK, 16, 24);
    l->painted = art_blank(WIDTH, HEIGHT);
    art_finish(&l->painted, bench_back_end);
    for (int i = 0; i < TILES; i++) {
        const int column = i % COLUMNS, top = SKY + 2 * abs(column % 20 - 10);
        l->tiles[i] = hit_shape_at(l->tile.mask, column * TILE_SIDE, top + i / COLUMNS * TILE_SIDE);
        art_paint(&l->painted, &l->tiles[i], true);
    }
    l->whole = hit_shape_at(l->painted.mask, 0, 0);
    level_scatter(l, &r);
    return l;
}

void level_destroy(level *l) {
    art_free(&l->tile);
    art_free(&l->body);
    art_free(&l->painted);
    free(l);
}

void level_scatter(level *l, rng *r) {
    for (hit_shape *body = l->bodies; body < l->bodies + BODIES; body++) {
        *body = hit_shape_at(l->body.mask, random_int(r, 50, WIDTH - 70), 0);
        hit_shape_translate(body, hit_sweep(body, (hit_vec){0, HEIGHT}, &l->whole, 1).moved);
    }
}
