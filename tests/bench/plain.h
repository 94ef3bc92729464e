/* What a programmer would write without the module. These sit in a file of their own so that, like
 * the module, they are called and not inlined. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include "workload.h"

/* Maps each pixel of the shared box into both images. Unless `counting`, stops at the first hit. */
int64_t plain_overlap(const pair *p, bool counting);

/* Triangle areas in doubles, with no care for rounding. */
bool plain_convex_contains(const hit_vec *corners, size_t count, hit_vec point);

#endif
