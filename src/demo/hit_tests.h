/* The two hit tests that this program exists to show. */
#ifndef HIT_TESTS_H
#define HIT_TESTS_H

#include "hit.h"

bool point_hits_square(const hit_vec corners[4], hit_vec point);

/* The pixels that two sprites share: all zero if there are none. */
hit_overlap sprites_overlap(const hit_shape *a, const hit_shape *b);

#endif
