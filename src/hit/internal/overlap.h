/* The overlap queries, for the families that build on them. */
#ifndef HIT_OVERLAP_H
#define HIT_OVERLAP_H

#include "shape.h"

BEGIN_PRIVATE

/* hit_overlaps and hit_overlap_measure. */
bool hit__overlaps(const placement *a, const placement *b);
hit_overlap hit__measure(const placement *a, const placement *b);

/* Which pixel to name, of those that two shapes share. */
typedef enum preference {
    PREFER_QUICK,      /* whichever is the quickest to find */
    PREFER_DEEP,       /* one that is far from both outlines, if that is easy */
    PREFER_REPEATABLE, /* the same one on every back end, whatever the distance fields hold */
} preference;

/* hit_overlaps, and if so a pixel that both shapes cover. */
bool hit__find_shared(const placement *a, const placement *b, preference wanted, hit_ivec *shared);

/* ---- overlap_bounds.c */

/* Does the shape lie in a box of its own u and v (an oriented bounding box)? */
static inline bool has_oriented_box(const placement *shape) {
    return has_gradients(shape) || is_rect(shape);
}

/* For two such shapes, whose bounding boxes share `box`. The part of it that can hold a shared
 * pixel, which may be empty. */
hit_rect hit__narrowed_box(const placement *a, const placement *b, hit_rect box);

/* ---- overlap_raster.c */

/* A word for each row of `area`, with its left pixel lowest. The area lies within the shape's
 * bounds, and is at most 64 wide and MOST_ROWS high. */
void hit__rows(const placement *shape, hit_rect area, uint64_t *rows);

/* The same for the pixels that two shapes both cover. False if there are none. */
bool hit__shared_rows(const placement *a, const placement *b, hit_rect area, uint64_t *rows);

/* hit__tile for `count` tiles side by side, with SIMD. The shape must not be empty. */
void hit__tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles);

END_PRIVATE

#endif
