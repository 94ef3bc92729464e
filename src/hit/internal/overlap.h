/* The overlap queries, for the families that build on them. */
#ifndef HIT_OVERLAP_H
#define HIT_OVERLAP_H

#include "shape.h"

/* hit_overlaps. */
bool hit__overlaps(const placement *a, const placement *b);

/* The same, and names a pixel that both cover. With `deep`, it prefers one far from both outlines;
 * otherwise it takes the quickest to find. */
bool hit__find_shared(const placement *a, const placement *b, bool deep, hit_ivec *shared);

#endif
