/* How a sprite sheet is cut into frames, which are numbered from 0 in reading order. */
#ifndef GRID_H
#define GRID_H

#include "gfx/image.h"
#include "hit.h"

typedef struct grid {
    hit_ivec sheet;  /* the image's size */
    hit_ivec frame;  /* each frame's size */
    hit_ivec count;  /* columns and rows */
    hit_ivec margin; /* before the first column and row */
    hit_ivec sized;  /* not 0 where the user last set the frame's size, and not the count */
    int gap;         /* between frames */
    int packed;      /* not 0 if only one frame is known to be right, as in a packed atlas */
} grid;

/* One frame, which is the whole image. */
grid grid_of_one(const image *sheet);
/* As many frames of this size as the image has room for, which may be none. */
grid grid_filling(const image *sheet, hit_ivec frame, hit_ivec margin, int gap);
/* The grid without gaps that `frame` lies on. It counts as packed if that needs a margin. */
grid grid_through(const image *sheet, hit_rect frame);

static inline int grid_frames(grid g) { return g.count.x * g.count.y; }
hit_rect grid_frame(grid g, int index);
/* The number of a frame that lies on the grid, or -1 if it reaches outside the sheet. */
int grid_index_of(grid g, hit_rect frame);

/* The same cut, on a new version of its image. It has no frames if it no longer fits: that is, if
 * it would leave more of the image over than it did. */
grid grid_refitted(grid g, const image *sheet);

/* What the user can edit. */
typedef enum grid_field {
    GRID_COLUMNS,
    GRID_WIDTH,
    GRID_LEFT,
    GRID_ROWS,
    GRID_HEIGHT,
    GRID_TOP,
    GRID_GAP,
    GRID_FIELDS
} grid_field;

int grid_value(grid g, grid_field field);
/* One step up (+1) or down (-1). Of the count and the frame's size, the one that the user set last
 * stays, and the other follows. Unchanged if that would leave no frame. */
grid grid_adjusted(grid g, grid_field field, int direction);

#endif
