/* An outline in the making: outline_trace.c finds the corners and links them, outline_simplify.c
 * drops some, and outline.c hands over the rest.
 *
 * Corners lie on the grid lines between pixels, or a quarter of a pixel off. So they are counted in
 * quarters, from the top left of the shape's bounds, and all the geometry is exact in integers. */
#ifndef HIT_OUTLINE_H
#define HIT_OUTLINE_H

#include "numbers.h"

BEGIN_PRIVATE

#define QUARTERS 4 /* in a pixel */

enum {
    MOST_CORNERS = 1 << 22,
    NO_CORNER = -1,
};

typedef struct loop_corner {
    hit_ivec at;
    int next;      /* round its loop as traced, with the covered pixels on the right */
    int next_kept; /* the same, past any that were dropped; NO_CORNER if this one was */
} loop_corner;

typedef struct tracing {
    loop_corner *corners; /* by grid line, from the top; and along each, from the left */
    int count;
    int *line_starts; /* the first corner of each grid line, and then `count` */
} tracing;

/* A loop as a circular linked list. */
typedef struct ring {
    int start, count; /* one of its kept corners, and how many they are */
    int64_t area;
    hit_rect bounds;
} ring;

/* The grid line, across or down, that a coordinate is on or beside. */
static inline int grid_line(int quarters) { return (quarters + 1) / QUARTERS; }

/* Fills in all but `next_kept`, which is left as NO_CORNER. The caller frees both arrays, unless
 * they are NULL, even after a failure. */
hit_status hit__trace(tracing *out, const hit_shape *shape);

void hit__simplify(tracing *traced, ring *rings, int ring_count, double tolerance);

END_PRIVATE

#endif
