/* pygame's C bitmask, loaded at run time from an installed copy. Python is never started. */
#ifndef BENCH_PYGAME_H
#define BENCH_PYGAME_H

#include "art.h"

typedef struct bitmask bitmask;

/* (dx, dy) is b's position minus a's. */
typedef int bitmask_query(const bitmask *a, const bitmask *b, int dx, int dy);

typedef struct pygame {
    bitmask *(*create)(int width, int height);
    void (*destroy)(bitmask *mask);
    bitmask_query *overlap, *overlap_area;
} pygame;

/* All NULL if there is no pygame to be found. */
pygame pygame_load(void);
bitmask *pygame_mask(const pygame *library, const art *a);

#endif
