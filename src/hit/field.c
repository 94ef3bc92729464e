/* The distance field of a mask, which makes a query's cost follow outlines and not areas.
 *
 * Node (i, j) stands for the 5 x 5 texels from (4i, 4j), so neighbouring nodes share a row or a
 * column. A node whose texels differ is on the outline, and holds 0. Any other holds the number of
 * king's moves to the nearest such node, up to FIELD_FAR, plus FIELD_SOLID if its texels are solid.
 *
 * Thanks to the shared texels, a solid node never touches a clear one. So a distance of d promises
 * that all the texels of all the nodes within d - 1 moves are alike. */
#include "internal/mask.h"

#include <string.h>

/* Over rows v to v + 4 of the strip that holds texel u: which columns have a solid texel, and which
 * have nothing else. */
typedef struct band {
    uint64_t any, all;
} band;

static band read_band(const hit_mask *mask, int u, int v) {
    const uint64_t *rows = strip_row(mask, u, v);
    band result = {0, UINT64_MAX};
    UNROLLED for (int i = 0; i <= FIELD_STEP; i++) {
        result.any |= rows[i];
        result.all &= rows[i];
    }
    return result;
}

/* Starts each node of a row at 0, or as far from the outline as can be. */
static void mark_outline(hit_mask *mask, int j) {
    uint8_t *nodes = mask->field + j * mask->field_stride;
    band next = read_band(mask, 0, j * FIELD_STEP);
    nodes[-1] = next.any & 1 ? 0 : FIELD_FAR;
    for (int u = 0; u < mask->width; u += STRIP_WIDTH) {
        band here = next;
        next = read_band(mask, u + STRIP_WIDTH, j * FIELD_STEP);
        uint64_t any = here.any;
        uint64_t all = here.all;
        UNROLLED for (int i = 1; i <= FIELD_STEP; i++) {
            any |= funnel(here.any, next.any, i);
            all &= funnel(here.all, next.all, i);
        }
        int end = min_int((u + STRIP_WIDTH) / FIELD_STEP, mask->field_last.x + 1);
        for (int i = u / FIELD_STEP; i < end; i++, any >>= FIELD_STEP, all >>= FIELD_STEP)
            nodes[i] = (uint8_t)((~any & 1) * FIELD_FAR + (all & 1) * (FIELD_SOLID + FIELD_FAR));
    }
}

/* Lowers each node of a row to one more than the least of the four neighbours already visited. */
ALWAYS_INLINE void spread(uint8_t *node, int count, ptrdiff_t step, ptrdiff_t row_step) {
    int before = FIELD_FAR;
    for (int i = 0; i < count; i++, node += step) {
        const uint8_t *row_before = node - row_step;
        int solid = *node & FIELD_SOLID;
        int nearest = min_int(min_int(row_before[-1], row_before[0]), row_before[1]);
        before = min_int(min_int(*node, (nearest | solid) + 1), (before | solid) + 1);
        *node = (uint8_t)before;
    }
}

/* One sweep down and one back up find every distance. */
void hit__build_field(hit_mask *mask) {
    const ptrdiff_t stride = mask->field_stride;
    const hit_ivec last = mask->field_last;
    memset(mask->field - 2 * stride - 2, FIELD_FAR, (size_t)((last.y + 4) * stride + 1));
    for (int j = -1; j <= last.y; j++) mark_outline(mask, j);
    for (int j = -1; j <= last.y; j++) spread(mask->field + j * stride - 1, last.x + 2, 1, stride);
    for (int j = last.y; j >= -1; j--)
        spread(mask->field + j * stride + last.x, last.x + 2, -1, -stride);
}
