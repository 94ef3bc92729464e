/* The fast search along a ray. Through open space it leaps as far as the distance field allows, as
 * in sphere tracing. Near an outline it draws the ray into a tile of 8 x 8 pixels, which is one
 * word, and ANDs that with the shape's tile.
 *
 * Heights are in fixed point, and over the widest shape they err by less than SLACK. So a height
 * that is not within SLACK of a whole number says for certain which pixel the ray is in. Only such
 * ties, and the ray's two ends, are left to the exact search in cast_ray_search.c. */
#include "internal/cast.h"

enum {
    HEIGHT_BITS = 32, /* after the point */
    HEIGHT_SLACK = 1 << (HEIGHT_BITS - SLACK_BITS),
    TILE_COLUMNS = TILE_SIDE - 1, /* searched; the eighth shows where the ray leaves them */
    START_COLUMNS = 2, /* a ray that starts on the line between two columns starts in both */
};

#define HEIGHT_ONE ((int64_t)1 << HEIGHT_BITS)

/* ---- The ray as a fixed-point DDA (digital differential analyser) */

/* The ray, measured from the corner of the shape's bounds. As in internal/cast.h, x is its longer
 * axis. Columns are numbered along the ray, from 0 to `count` - 1. */
typedef struct track {
    const placement *shape;
    bool swapped;
    hit_ivec corner, way;
    int first_x, count;
    int64_t first_height, rise; /* where it enters column 0, and how much that grows a column */
} track;

ALWAYS_INLINE track make_track(const ray_search *s, bool swapped) {
    const hit_ivec corner = swap_ivec(swapped, (hit_ivec){s->shape->bounds.x, s->shape->bounds.y});
    const hit_ivec way = s->ray->way;
    const double height = height_at(s, s->first + (way.x < 0)) - corner.y;
    return (track){.shape = s->shape,
                   .swapped = swapped,
                   .corner = corner,
                   .way = way,
                   .first_x = s->first - corner.x,
                   .count = s->count,
                   .first_height = (int64_t)mul_no_fma(height, HEIGHT_ONE),
                   .rise = (int64_t)mul_no_fma(s->ray->slope, HEIGHT_ONE) * way.x};
}

/* The height at which the ray enters column n. */
ALWAYS_INLINE int64_t height_in(const track *t, int n) { return t->first_height + n * t->rise; }

/* The pixel at a height in column n. */
ALWAYS_INLINE hit_ivec pixel_in(const track *t, int n, int64_t height) {
    return (hit_ivec){t->first_x + n * t->way.x, (int)(height >> HEIGHT_BITS)};
}

/* To or from the world's x and y. */
ALWAYS_INLINE hit_ivec unswapped(const track *t, hit_ivec v) { return swap_ivec(t->swapped, v); }

/* ---- Leaps. Each goes from column n to the first that may be near an outline. */

/* If nothing is within k + 1 pixels of the ray, then the next k columns are clear. */
ALWAYS_INLINE int leap_by_clearance(const track *t, int n) {
    for (int clear = TILE_COLUMNS; n < t->count && clear >= TILE_COLUMNS; n += clear) {
        const hit_ivec middle = pixel_in(t, n, height_in(t, n) + t->rise / 2);
        const hit_ivec pixel = unswapped(t, add_ivec(t->corner, middle));
        clear = max_int(hit__clearance(t->shape, pixel.x, pixel.y) - 1, 0);
    }
    return n;
}

/* The same for a mask that is only translated, such as terrain, whose field can be read directly.
 *
 * If the nearest node has distance d, all is clear for 2d - 1.5 texels from the ray. No ray rises
 * faster than it runs, so that covers the next 2d - 2 columns, which is d - 1 nodes.
 *
 * In wide open space, only every eighth row of nodes is read, and the way up to that row is taken
 * off the distance. That shortens a leap little, and far fewer cache lines are read. */
ALWAYS_INLINE int leap_by_field(const track *t, int n) {
    enum {
        NODE_BITS = HEIGHT_BITS + FIELD_SHIFT,
        SHORTEST_LEAP = 2, /* in nodes; for less, a tile is quicker */
        WIDE_OPEN = 32,
    };
    const hit_mask *mask = t->shape->mask;
    const uint64_t last_row = (uint64_t)unswapped(t, mask->field_last).y;
    int64_t column = (pixel_in(t, n, 0).x + 1) >> FIELD_SHIFT;
    int64_t height = height_in(t, n) + HEIGHT_ONE / 2;
    bool is_wide_open = n == 0; /* most rays start in the open */
    while (n < t->count && (uint64_t)(height >> NODE_BITS) <= last_row) {
        const int64_t i = t->swapped ? height >> NODE_BITS : column;
        const int64_t j = t->swapped ? column : height >> NODE_BITS;
        const int64_t rows_up = j & 7 & (int64_t)all_bits_if(is_wide_open);
        const int64_t node = mask->field[(j - rows_up) * mask->field_stride + i];
        const int64_t nodes = node - rows_up - 1;
        if (nodes < SHORTEST_LEAP || node >= FIELD_SOLID) break;
        is_wide_open = node > WIDE_OPEN;
        column += nodes * t->way.x;
        height += nodes * (FIELD_STEP * t->rise);
        n += (int)nodes * FIELD_STEP;
    }
    return n;
}

/* For how many columns from n the ray stays above or below the bounds; may be negative. */
ALWAYS_INLINE int columns_outside(const track *t, int n) {
    const int rows = unswapped(t, (hit_ivec){t->shape->bounds.w, t->shape->bounds.h}).y;
    const int row = pixel_in(t, n, height_in(t, n)).y;
    return max_int(-row, row - (rows - 1)) - 2;
}

/* ---- Tiles. Each is mirrored so that the ray starts in bit 0, and heads for higher bits. So
 * whichever way the ray goes, its first hit is the lowest bit. */

ALWAYS_INLINE uint64_t mirrored(uint64_t tile, bool across, bool down) {
    tile ^= (tile ^ reverse_each_byte(tile)) & all_bits_if(across);
    return tile ^ ((tile ^ reverse_bytes(tile)) & all_bits_if(down));
}

/* The shape's tile that extends from a pixel in the ray's direction. */
ALWAYS_INLINE uint64_t shape_tile(const track *t, hit_ivec start) {
    const placement *shape = t->shape;
    const hit_ivec from = unswapped(t, start), way = unswapped(t, t->way);
    const hit_ivec at = {from.x - (way.x < 0) * (TILE_SIDE - 1),
                         from.y - (way.y < 0) * (TILE_SIDE - 1)};
    uint64_t tile = 0;
    if (is_translated(shape))
        tile = mask_tile(shape->mask, at.x, at.y);
    else
        hit__tile_row(shape, (hit_ivec){shape->bounds.x + at.x, shape->bounds.y + at.y}, 1, &tile);
    return mirrored(tile, way.x < 0, way.y < 0);
}

/* A pixel's bit in a tile. Columns count along the ray, and rows across it. */
ALWAYS_INLINE int bit_of(const track *t, int column, int row) {
    const hit_ivec cell = unswapped(t, (hit_ivec){column, row});
    return (cell.y * TILE_SIDE + cell.x) & 63;
}

/* The ray's tile, from column n: a bit for the pixel by which it enters each column. Zero if it
 * comes too near to a pixel's corner to tell. */
ALWAYS_INLINE uint64_t ray_tile(const track *t, int n) {
    /* Only the height's fraction counts. Inverting its bits mirrors it within the pixel. */
    const uint32_t fraction = (uint32_t)height_in(t, n) ^ (uint32_t)all_bits_if(t->way.y < 0);
    int64_t height = (int64_t)fraction + HEIGHT_SLACK;
    uint64_t tile = 0;
    uint32_t least_fraction = UINT32_MAX;
    UNROLLED for (int i = 0; i < TILE_SIDE; i++, height += abs_int64(t->rise)) {
        tile |= (uint64_t)1 << bit_of(t, i, (int)(height >> HEIGHT_BITS));
        least_fraction = min_unsigned(least_fraction, (uint32_t)height);
    }
    return least_fraction < 2 * HEIGHT_SLACK ? 0 : tile;
}

/* Searches TILE_COLUMNS columns from number n, all at once. */
ALWAYS_INLINE bool search_tile(const ray_search *s, const track *t, int n, face *found) {
    const int end = min_int(n + TILE_COLUMNS, t->count);
    const hit_ivec start = pixel_in(t, n, height_in(t, n));
    const uint64_t solid = shape_tile(t, start);
    const uint64_t entered = ray_tile(t, n);
    if (!entered) return hit__search_columns(s, n, end, found);

    /* The ray leaves each column by the pixel that is level with its way into the next. */
    const uint64_t left_by = entered >> bit_of(t, 1, 0);
    const uint64_t hits = solid & (entered | left_by);
    if (!hits) return false;
    const int bit = lowest_bit(hits);
    const hit_ivec cell = unswapped(t, (hit_ivec){bit % TILE_SIDE, bit / TILE_SIDE});
    n += cell.x;
    if (n < START_COLUMNS || n >= t->count - 1) return hit__search_columns(s, n, end, found);

    const int by_side = (int)(entered >> bit & 1); /* or else from above or below */
    const hit_ivec pixel = {start.x + cell.x * t->way.x, start.y + cell.y * t->way.y};
    *found = (face){add_ivec(t->corner, pixel), {-t->way.x * by_side, -t->way.y * !by_side}};
    return true;
}

/* ---- The search */

ALWAYS_INLINE bool search_tiles(const ray_search *s, bool swapped, face *found) {
    const track t = make_track(s, swapped);
    for (int n = 0;;) {
        n = is_translated(t.shape) ? leap_by_field(&t, n) : leap_by_clearance(&t, n);
        if (n >= t.count) return false;
        const int outside = columns_outside(&t, n);
        if (outside < 1 && search_tile(s, &t, n, found)) return true;
        n += outside < 1 ? TILE_COLUMNS : outside;
    }
}

/* Inlined once for steep rays and once for the rest, so that swapping costs nothing. */
bool hit__search_tiles(const ray_search *s, face *found) {
    return s->ray->swapped ? search_tiles(s, true, found) : search_tiles(s, false, found);
}
