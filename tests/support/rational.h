/* Oracles in exact rational arithmetic, by GMP. */
#ifndef TEST_RATIONAL_H
#define TEST_RATIONAL_H

#include "art.h"

/* -1, 0 or 1. */
int exact_side(hit_vec a, hit_vec b, hit_vec c);

/* Checks hit_shape_texel and hit_shape_covers at one pixel against the pixel rule as it is worded.
 * Returns NULL, or what is wrong. */
const char *check_pixel_rule(const art *a, hit_transform t, const hit_shape *shape, int x, int y);

#endif
