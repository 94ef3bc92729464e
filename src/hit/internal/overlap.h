/* The overlap queries, for the families that build on them. */
#ifndef HIT_OVERLAP_H
#define HIT_OVERLAP_H

#include "shape.h"

/* hit_overlaps. */
bool hit__overlaps(const placement *a, const placement *b);

/* The same, and names a pixel that both cover. With `deep`, it prefers one far from both outlines;
 * otherwise it takes the quickest to find. */
bool hit__find_shared(const placement *a, const placement *b, bool deep, hit_ivec *shared);

/* hit__tile for `count` tiles side by side, with SIMD. The shape must not be empty. */
void hit__tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles);

/* ---- overlap_obstacles.c */

/* A caller's array of obstacles, or some of them, in their order. */
typedef struct obstacle_list {
    const hit_shape *shapes;
    size_t count;
    const size_t *indices; /* which of the shapes; NULL for all */
} obstacle_list;

/* Where item i of the list is in the caller's array. */
static inline size_t obstacle_index(obstacle_list list, size_t i) {
    return list.indices ? list.indices[i] : i;
}

static inline const placement *obstacle_at(obstacle_list list, size_t i) {
    return &list.shapes[obstacle_index(list, i)].private_;
}

/* The Chebyshev distance that box `a`, shifted by `offset`, must move to share a pixel with `b`. */
int64_t hit__gap_between_boxes(hit_rect a, hit_ivec offset, hit_rect b);

/* Room on the stack for a list, since queries never allocate. */
enum { SHORTLIST_LENGTH = 128 };
typedef struct shortlist {
    size_t indices[SHORTLIST_LENGTH];
} shortlist;

/* The obstacles with such a gap of at most `reach`; or all, if those do not fit in the room. */
obstacle_list hit__near(obstacle_list all, hit_rect box, hit_ivec offset, int64_t reach,
                        shortlist *room);

#endif
