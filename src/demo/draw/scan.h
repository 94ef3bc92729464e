/* Which colour a sprite shows at each device pixel, by inverse mapping: from the window to a world
 * pixel, and from that to a texel. So the cost depends on the window, not on the art or the zoom.
 */
#ifndef SCAN_H
#define SCAN_H

#include "scene/sprite.h"
#include "scene/view.h"

/* The window is scanned in vertical bands this wide, so that a rotated sprite's texels stay in the
 * cache from row to row. */
enum { BAND_WIDTH = 128 };

typedef struct scan {
    const sprite *sprite;
    const view *through;
    double density;
    int count;
    hit_rect bounds;
    int xs[BAND_WIDTH]; /* the world column of each device pixel */
    int begin, end;     /* those that lie within the bounds */

    /* Texel coordinates, in 16.16 fixed point: a term for the row plus a term for the column. */
    bool estimates; /* false if they would not fit */
    hit_vec at_corner, per_y;
    uint32_t column_u[BAND_WIDTH], column_v[BAND_WIDTH];
    intptr_t ahead; /* the prefetch distance, in texels */
} scan;

/* For `count` device pixels from column `left`. */
void begin_scan(scan *s, const sprite *sp, const view *through, double density, int left,
                int count);

/* False, with the colours untouched, if the sprite is nowhere in that row of the band. */
bool scan_row(const scan *s, int y, colour colours[BAND_WIDTH]);

#endif
