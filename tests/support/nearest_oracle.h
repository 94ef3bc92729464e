/* The slow, obvious way to a distance and to an overlap's normal. Each check returns NULL, or what
 * is wrong. */
#ifndef TEST_NEAREST_ORACLE_H
#define TEST_NEAREST_ORACLE_H

#include "hit.h"

/* hit_nearest against the double loop: with no limit, just enough reach, and just too little. */
const char *check_nearest(const hit_shape *a, const hit_shape *b);

/* hit_overlap_normal, in both orders, against areas counted pixel by pixel. */
const char *check_overlap_normal(const hit_shape *a, const hit_shape *b);

#endif
