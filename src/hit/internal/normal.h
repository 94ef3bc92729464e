/* Surface normals. A polygon's comes from its edge. Any other is read from the outline: the
 * obstacles near the hit are drawn into one grid of cells, and the contour is traced there. */
#ifndef HIT_NORMAL_H
#define HIT_NORMAL_H

#include "obstacles.h"

BEGIN_PRIVATE

/* A piece of outline: one side of a solid pixel or cell, with a clear one beyond it. */
typedef struct face {
    hit_ivec solid;
    hit_ivec out; /* one step across or down */
} face;

typedef struct surface {
    hit_vec normal;
    double straightness; /* 1 on a straight stretch, less at a bend, and 0 at a corner */
    double texel;        /* the size of its stairs, in pixels: from 1 to LARGEST_STAIR */
} surface;

/* A surface is flat above the first straightness, a corner below the second, or else a curve. */
#define STRAIGHT 0.97
#define ROUND 0.5

/* ---- normal_cells.c */

enum {
    /* How many faces to trace each way. They give normals within about 1.5 and 3 degrees. */
    LONG_TRACE = 30,
    SHORT_TRACE = 11,
    SHORTEST_WALL = 4, /* faces; a shorter flat run is taken for one stair of a slope */
    MIDDLE = 32,       /* the row and the bit of the middle cell */
};

#define LARGEST_STAIR 8 /* pixels; the sides of a larger texel are walls, not stairs of a slope */

/* The cells round a hit. They are the texels of the mask that was hit, so that a scaled or rotated
 * slope is still the one that the artist drew; or pixels, for a shape without usable texels. */
typedef struct neighbourhood {
    uint64_t rows[2 * MIDDLE]; /* the obstacles whose texels line up with the cells, as bits */
    bool has_others;           /* any others are sampled, a cell at a time */
    obstacle_list near;
    const placement *grid; /* whose texels the cells are */
    int trace_length;      /* only the rows that a trace this long can reach are filled in */
    hit_vec middle;        /* the centre of the middle cell, in the world */
    hit_vec across, down;  /* from one cell to the next, in the world */
} neighbourhood;

/* Given `near`, `grid` and `trace_length`, fills in the rest, with this texel of the grid as the
 * middle cell. `pixel` is any pixel close to it. */
void hit__gather_cells(neighbourhood *n, hit_ivec pixel, hit_ivec middle);

/* Does an obstacle that is not in `rows` cover this cell? */
bool hit__sample_cell(const neighbourhood *n, int bit, int row);

static inline uint64_t cell_is_solid(const neighbourhood *n, int bit, int row) {
    return (n->rows[row] >> bit & 1) || (n->has_others && hit__sample_cell(n, bit, row));
}

/* ---- normal_contour.c */

/* The surface at one face of the middle cell. The normal is in cells, and of any length. */
surface hit__trace_contour(const neighbourhood *n, hit_ivec out);

/* ---- normal_rect.c */

/* Is a rectangle's face joined to a slope tile, so that it may be one stair of the slope? Then
 * *grid is the grid of texels on which to trace the two. */
bool hit__joins_slope(obstacle_list all, const placement *rect, face at, placement *grid);

/* ---- normal.c */

/* How many pixels from a face of one obstacle another can be, and still shape its normal. */
int hit__sight(obstacle_list all);

/* The obstacles that could be touched in a region from swept_box, and those near enough to them to
 * shape a normal. */
obstacle_list hit__in_sight(obstacle_list all, hit_rect region, shortlist *room);

/* Does a level or upright side go on for `reach` pixels each way from a face, whether in this shape
 * or in the next tile of a floor? If not, the face is at an outer corner. */
bool hit__side_goes_on(obstacle_list all, const placement *shape, face at, int reach);

/* The surface at a face of `shape`, which is one of `all`. The normal is a unit vector. */
surface hit__surface(obstacle_list all, const placement *shape, face at, int trace_length);

/* A normal for a pixel that may be deep inside the obstacles. `travel` may be zero. */
hit_vec hit__buried_normal(obstacle_list all, hit_ivec pixel, hit_vec travel);

/* The normal, rotated as little as will make it oppose `travel`, which is not zero. */
hit_vec hit__facing(hit_vec normal, hit_vec travel);

/* ---- normal_contact.c, for a mover that was free until it took a step. `near` has every obstacle
 * that it now overlaps. */

/* The middle one of all the pixels that it shares with them. False if there are none. */
bool hit__contact_pixel(const placement *stepped, obstacle_list near, hit_ivec *pixel);

/* The surface at that pixel, whatever the order of the obstacles. */
surface hit__contact_surface(const placement *stepped, hit_ivec step, obstacle_list near,
                             obstacle_list in_sight, hit_ivec pixel);

END_PRIVATE

#endif
