/* The fast search along a ray. Through open space it leaps as far as the distance field allows, as
 * in sphere tracing. Near an outline it is a fixed-point DDA, which tests a tile of 8 x 8 pixels as
 * one word.
 *
 * Over the widest shape, a fixed-point height errs by less than SLACK. So a height that is not
 * within SLACK of a whole number says for certain which pixel the ray is in. Only such ties, and
 * the ray's two ends, are left to the exact search in cast_ray_search.c. */
#include "internal/cast.h"

enum {
    HEIGHT_BITS = 32,
    HEIGHT_SLACK = 1 << (HEIGHT_BITS - SLACK_BITS),
    SHORTEST_LEAP = 2, /* in nodes of the field; for less, a tile is quicker */
    LONG_LEAP = 32,
    TILE_COLUMNS = TILE_SIDE - 1,
    START_COLUMNS = 2, /* a ray that starts on the line between two columns starts in both */
};

/* The ray, measured from the corner of the shape's bounds. In column n of the search, it is at
 * `x` + n * way.x, and enters at a height of `height` + n * `rise`. */
typedef struct track {
    const placement *shape;
    hit_ivec corner, way;
    int x;
    int64_t height, rise;
    bool swapped;
} track;

/* From column n to the first that may be near an outline. If nothing is within k + 1 pixels of the
 * ray, then the next k columns are clear. */
ALWAYS_INLINE int leap(const track *t, int n, int count) {
    for (int clear = TILE_COLUMNS; n < count && clear >= TILE_COLUMNS; n += clear) {
        const int row = (int)((t->height + n * t->rise + t->rise / 2) >> HEIGHT_BITS);
        const hit_ivec pixel =
            swap_ivec(t->swapped, add_ivec(t->corner, (hit_ivec){t->x + n * t->way.x, row}));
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
ALWAYS_INLINE int leap_by_field(const track *t, int n, int count) {
    enum { NODE_BITS = HEIGHT_BITS + FIELD_SHIFT };
    const hit_mask *mask = t->shape->mask;
    const uint64_t last = (uint64_t)swap_ivec(t->swapped, mask->field_last).y;
    int64_t column = (t->x + n * t->way.x + 1) >> FIELD_SHIFT;
    int64_t height = t->height + n * t->rise + ((int64_t)1 << (HEIGHT_BITS - 1));
    int64_t skips_rows = n == 0 ? -1 : 0; /* all bits, or none; most rays start in the open */
    while (n < count && (uint64_t)(height >> NODE_BITS) <= last) {
        const int64_t i = t->swapped ? height >> NODE_BITS : column;
        const int64_t j = t->swapped ? column : height >> NODE_BITS;
        const int64_t aside = j & 7 & skips_rows;
        const int64_t node = mask->field[(j - aside) * mask->field_stride + i];
        const int64_t nodes = node - aside - 1;
        if (nodes < SHORTEST_LEAP || node >= FIELD_SOLID) break;
        skips_rows = (LONG_LEAP - node) >> 63;
        column += nodes * t->way.x;
        height += nodes * (FIELD_STEP * t->rise);
        n += (int)nodes * FIELD_STEP;
    }
    return n;
}

/* The ray drawn into a tile: a bit for the pixel by which it enters each column. It starts in bit 0
 * and heads for higher bits. Zero if it comes too near to a pixel's corner to tell. */
ALWAYS_INLINE uint64_t cells_entered(uint32_t first_height, int64_t rise, hit_ivec bit_strides) {
    uint64_t cells = 0;
    uint32_t nearest = UINT32_MAX;
    int64_t height = (int64_t)first_height + HEIGHT_SLACK;
    UNROLLED for (int i = 0; i < TILE_SIDE; i++, height += rise) {
        cells |=
            (uint64_t)1 << ((i * bit_strides.x + (int)(height >> HEIGHT_BITS) * bit_strides.y) &
                            63);
        nearest = min_unsigned(nearest, (uint32_t)height);
    }
    return nearest < 2 * HEIGHT_SLACK ? 0 : cells;
}

/* The tile that extends from a pixel by `way`, which is 1 or -1 on each axis. It is mirrored so
 * that the ray heads for higher bits: pixel (x + i * way.x, y + j * way.y) is bit 8j + i. */
ALWAYS_INLINE uint64_t tile_toward(const placement *shape, hit_ivec from, hit_ivec way) {
    const hit_ivec back = {way.x >> 1, way.y >> 1}; /* all bits set, or none */
    const hit_ivec at = {from.x - (back.x & 7), from.y - (back.y & 7)};
    uint64_t tile = 0;
    if (is_translated(shape))
        tile = mask_tile(shape->mask, at.x, at.y);
    else
        hit__tile_row(shape, (hit_ivec){shape->bounds.x + at.x, shape->bounds.y + at.y}, 1, &tile);
    tile ^= (tile ^ reverse_each_byte(tile)) & (uint64_t)back.x;
    return tile ^ ((tile ^ reverse_bytes(tile)) & (uint64_t)back.y);
}

/* Searches TILE_COLUMNS columns from number n, all at once. */
ALWAYS_INLINE bool search_tile(const ray_search *s, const track *t, int n, face *found) {
    const int64_t height = t->height + n * t->rise;
    const hit_ivec way = t->way;
    const hit_ivec start = {t->x + n * way.x, (int)(height >> HEIGHT_BITS)};
    const uint64_t tile =
        tile_toward(t->shape, swap_ivec(t->swapped, start), swap_ivec(t->swapped, way));
    const hit_ivec bit_strides =
        swap_ivec(t->swapped, (hit_ivec){1, TILE_SIDE}); /* to the next cell */
    const uint64_t entered =
        cells_entered((uint32_t)height ^ (uint32_t)(way.y >> 1), abs_int64(t->rise), bit_strides);

    const int end = min_int(n + TILE_COLUMNS, s->count);
    if (entered) {
        /* In each column the ray touches the pixel that it enters by, and the one that it leaves
         * by, which is level with its way into the next column. */
        const uint64_t hits = tile & (entered | entered >> bit_strides.x);
        if (!hits) return false;
        const int bit = lowest_bit(hits);
        const hit_ivec cell = swap_ivec(t->swapped, (hit_ivec){bit % TILE_SIDE, bit / TILE_SIDE});
        n += cell.x;
        if (n >= START_COLUMNS && n < s->count - 1) {
            const int by_side = (int)(entered >> bit & 1);
            const hit_ivec pixel = {start.x + cell.x * way.x, start.y + cell.y * way.y};
            *found = (face){add_ivec(t->corner, pixel), {-way.x * by_side, way.y * (by_side - 1)}};
            return true;
        }
    }
    return hit__search_columns(s, n, end, found);
}

ALWAYS_INLINE bool search_tiles(const ray_search *s, bool swapped, face *found) {
    const hit_rect box = s->shape->bounds;
    const hit_ivec corner = swap_ivec(swapped, (hit_ivec){box.x, box.y});
    const hit_ivec way = s->ray->way;
    const track t = {s->shape,
                     corner,
                     way,
                     s->first - corner.x,
                     (int64_t)mul_no_fma(height_at(s, s->first + (way.x < 0)) - corner.y, 0x1p32),
                     (int64_t)mul_no_fma(s->ray->slope, 0x1p32) * way.x,
                     swapped};
    const int last_row = (swapped ? box.w : box.h) - 1;
    for (int n = 0;;) {
        n = is_translated(s->shape) ? leap_by_field(&t, n, s->count) : leap(&t, n, s->count);
        if (n >= s->count) return false;
        const int row = (int)((t.height + n * t.rise) >> HEIGHT_BITS);
        const int clear_columns = max_int(-row, row - last_row) - 2; /* above or below the bounds */
        if (clear_columns < 1 && search_tile(s, &t, n, found)) return true;
        n += clear_columns < 1 ? TILE_COLUMNS : clear_columns;
    }
}

/* Inlined once for steep rays and once for the rest, so that swapping costs nothing. */
bool hit__search_tiles(const ray_search *s, face *found) {
    return s->ray->swapped ? search_tiles(s, true, found) : search_tiles(s, false, found);
}
