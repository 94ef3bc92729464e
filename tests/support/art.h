/* Generated sprites and poses, for tests and benchmarks. */
#ifndef TEST_ART_H
#define TEST_ART_H

#include "back_end.h"
#include "random.h"

#define PI 3.14159265358979323846

/* The first four are the benchmark's. */
typedef enum art_kind {
    ART_BLOB,
    ART_STAR,
    ART_RING,
    ART_COMB,
    ART_NOISE,
    ART_SPECKS,
    ART_HOLES,
    ART_BLOCK,
    ART_TERRAIN,
    ART_KINDS
} art_kind;

typedef struct art {
    int width, height;
    uint8_t *solid; /* a byte a texel, 0 or 1 */
    hit_mask *mask;
} art;

art art_make(rng *r, art_kind kind, int width, int height);
/* Any kind, with sides near word and block boundaries, up to `longest`. */
art art_random(rng *r, int longest);
art art_block(int width, int height);
art art_disc(int side);
/* Small art of any kind, scattered over a large image, to give rays and sweeps room to leap. */
art art_scattered(rng *r, int longest);
/* Clear, and without a mask until art_finish. */
art art_blank(int width, int height);
/* (Re)builds the mask from `solid`, for the back end with this index: 0 is the usual one. */
void art_finish(art *a, int back_end);
/* Paints the mask; and `solid` too, by a plain loop. */
hit_status art_paint(art *a, const hit_shape *brush, bool solid);
void art_free(art *a);

/* Aborts if the module refuses. */
hit_shape art_place(const art *a, hit_transform transform);
hit_transform translation(double x, double y);
hit_transform centred(const art *a, hit_vec position, double degrees, hit_vec scale);

/* Translated, round (full of ties), rotated and scaled, or sheared; centred within `spread` of (0,
 * 0). */
hit_transform random_pose(rng *r, const art *a, double spread);

#endif
