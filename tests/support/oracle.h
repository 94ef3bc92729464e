/* The slow, obvious way to each answer. Each check returns NULL, or what is wrong. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include "art.h"

/* Every overlap query, in both orders, against a loop over hit_shape_covers. */
const char *check_overlap(const hit_shape *a, const hit_shape *b);
hit_overlap overlap_by_loop(const hit_shape *a, const hit_shape *b);
bool same_overlap(hit_overlap a, hit_overlap b);

/* Against the double loop. The same array twice means the pairs within it. */
const char *check_index_pairs(const hit_shape *a, size_t a_count, const hit_shape *b,
                              size_t b_count);
const char *check_index_query(const hit_shape *shapes, size_t count, hit_rect box);

#endif
