/* Which colour a sprite shows at each dot of the window. A dot lies in a world pixel, and that
 * shows a texel; so the cost follows the window, and not the art or the zoom. */
#ifndef SCAN_H
#define SCAN_H

#include "scene/sprite.h"
#include "scene/view.h"

/* The window is scanned in upright bands this wide, so that a turned sprite's texels stay in the
 * cache from row to row. */
enum { PIECE = 128 };

typedef struct scan {
    const sprite *sprite;
    const view *through;
    double density;
    int count;
    hit_rect bounds;
    int xs[PIECE];  /* the world column of each dot */
    int begin, end; /* the dots that lie within the bounds */

    /* Texel coordinates, in 1/65536ths: a part for the row plus a part for the column. */
    bool estimates; /* false if they would not fit */
    hit_vec at_corner, per_y;
    uint32_t column_u[PIECE], column_v[PIECE];
    intptr_t ahead; /* from a texel to about the one a few rows of dots further down */
} scan;

/* For `count` dots from column `left`. */
void begin_scan(scan *s, const sprite *sp, const view *through, double density, int left,
                int count);

/* False, with the colours untouched, if the sprite is nowhere in that row of the band. */
bool scan_row(const scan *s, int y, colour colours[PIECE]);

#endif
