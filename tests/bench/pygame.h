/* pygame's C bitmask, loaded at run time from an installed copy. Python is never started. */
#ifndef BENCH_PYGAME_H
#define BENCH_PYGAME_H

#include "art.h"

typedef struct bitmask bitmask;

/* (dx, dy) is b's position minus a's. */
typedef int bitmask_query(const bitmask *a, const bitmask *b, int dx, int dy);

/* False if there is no pygame to be found. Then the others return NULL. */
bool pygame_load(void);
bitmask_query *pygame_query(bool counting);
bitmask *pygame_mask(const art *a, bool flipped);
void pygame_free(bitmask *mask);

#endif
