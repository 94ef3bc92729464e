/* Large tile maps: a move needs only the tiles round its path. */
#ifndef RECIPES_TILES_H
#define RECIPES_TILES_H

#include "hit.h"

#include <math.h>

static inline hit_rect grown_bounds(const hit_shape *shape, int x, int y) {
    const hit_rect box = hit_shape_bounds(shape);
    const hit_rect grown = {box.x - x, box.y - y, box.w + 2 * x, box.h + 2 * y};
    return grown;
}

/* The pixels that can matter to a hit_walk or a hit_ride, of at most `motion` in any direction. */
static inline hit_rect walk_reach(const hit_shape *shape, hit_vec motion, int step_height) {
    const int x = (int)fabs(motion.x) + 1, y = (int)fabs(motion.y) + 1;
    return grown_bounds(shape, x, y + x * step_height);
}

/* The same for a hit_slide, whose normals follow a surface for up to 40 texels. `scale` is the size
 * of the tiles' texels in pixels, and at least 1. */
static inline hit_rect slide_reach(const hit_shape *shape, hit_vec motion, double scale) {
    const int margin = (int)(hypot(motion.x, motion.y) + 40 * scale);
    return grown_bounds(shape, margin, margin);
}

/* The columns and rows that `box` touches, in a map of square tiles whose corner is at (0, 0). */
static inline hit_rect tiles_in(hit_rect box, double side, int columns, int rows) {
    const int left = (int)fmax(floor(box.x / side), 0);
    const int top = (int)fmax(floor(box.y / side), 0);
    const int right = (int)fmin(ceil((box.x + box.w) / side), columns);
    const int bottom = (int)fmin(ceil((box.y + box.h) / side), rows);
    const hit_rect none = {0, 0, 0, 0}, cells = {left, top, right - left, bottom - top};
    return cells.w > 0 && cells.h > 0 ? cells : none;
}

#endif
