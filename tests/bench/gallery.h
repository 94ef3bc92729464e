/* Sets of sprites to draw pairs from: made up, or a real game's. */
#ifndef BENCH_GALLERY_H
#define BENCH_GALLERY_H

#include "pygame.h"

enum { MOST_SPRITES = 48 };

typedef struct bench_sprite {
    art image;
    bitmask *for_pygame[2]; /* as it is, and flipped; NULL without pygame */
} bench_sprite;

typedef struct gallery {
    bench_sprite sprites[MOST_SPRITES];
    int count;
} gallery;

/* Frames are up to 32 px, objects 33 to 128, and ground 129 to 400. Objects and ground have 10% to
 * 85% of their texels solid. */
typedef enum art_set { FRAMES, OBJECTS, GROUND, ART_SETS } art_set;

/* One of the sets, taken evenly through the PNG files in and below `art_folder`. It is made up if
 * there are none of its size. */
const gallery *game_art(art_set set);
extern const char *art_folder;

/* Blobs, stars, rings and combs. */
void gallery_make(gallery *g, int side);
void gallery_free(gallery *g);

/* The SIMD back end that every mask is made for. */
extern int bench_back_end;
art bench_art(rng *r, art_kind kind, int width, int height);

#endif
