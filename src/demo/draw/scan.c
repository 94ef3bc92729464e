/* hit_shape_texel is the authority, but calling it for millions of device pixels is too slow. So
 * texel coordinates are estimated in loops that compilers vectorize, and the module is asked only
 * about pixel centres so near a texel's edge that the estimate could be wrong. */
#include "scan.h"

#include <string.h>

enum {
    UNIT_BITS = 16,
    UNIT = 1 << UNIT_BITS,
    DOUBT = 4, /* units either side of an edge: the pixel rule allows one, and rounding two more */
    RANGE = 32000, /* texels */
    ROWS_AHEAD = 4,
};

static uint32_t to_units(double texels) { return (uint32_t)(int64_t)(texels * UNIT); }

static hit_ivec pixel_under(const scan *s, int x, int y) {
    return pixel_at(
        to_world(s->through, (hit_vec){(x + 0.5) / s->density, (y + 0.5) / s->density}));
}

void begin_scan(scan *s, const sprite *sp, const view *through, double density, int left,
                int count) {
    const hit_rect bounds = hit_shape_bounds(&sp->shape);
    *s = (scan){sp, through, density, count, bounds, .begin = 0};
    for (int i = 0; i < count; i++) {
        s->xs[i] = pixel_under(s, left + i, 0).x;
        s->begin += s->xs[i] < bounds.x;
        s->end += s->xs[i] < bounds.x + bounds.w;
    }

    hit_transform inverse;
    if (!hit_transform_invert(sprite_transform(sp), &inverse)) return;
    const hit_vec per_x = inverse.x_axis;
    s->per_y = inverse.y_axis;
    /* Measured from the sprite's origin, so that a far-off sprite loses no precision. */
    inverse.origin = (hit_vec){0, 0};
    s->at_corner = hit_transform_apply(
        inverse, minus((hit_vec){bounds.x + 0.5, bounds.y + 0.5}, sprite_transform(sp).origin));
    s->estimates = true;
    for (int i = 0; i < 4; i++) {
        hit_vec far = plus(s->at_corner, plus(times(per_x, i & 1 ? bounds.w : 0),
                                              times(s->per_y, i & 2 ? bounds.h : 0)));
        s->estimates = s->estimates && fabs(far.x) < RANGE && fabs(far.y) < RANGE;
    }
    if (!s->estimates || bounds.h == 0) return;
    const hit_ivec ahead = pixel_at(times(s->per_y, ROWS_AHEAD / (through->zoom * density)));
    s->ahead = (intptr_t)((int64_t)ahead.y * sp->sheet.width + ahead.x);
    for (int i = s->begin; i < s->end; i++) {
        s->column_u[i] = to_units(per_x.x * (s->xs[i] - bounds.x));
        s->column_v[i] = to_units(per_x.y * (s->xs[i] - bounds.x));
    }
}

/* Zoomed out, nearly every device pixel misses the cache. Prefetching nearly halves the time. */
static inline void prefetch(const colour *texel, intptr_t ahead) {
#ifdef __GNUC__
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie outside the image, as no pointer may */
    __builtin_prefetch((const void *)((uintptr_t)texel + (uintptr_t)ahead * sizeof *texel));
#else
    (void)texel, (void)ahead;
#endif
}

static inline bool in_doubt(uint32_t u, uint32_t v) {
    return ((u & (UNIT - 2 * DOUBT)) == 0) | ((v & (UNIT - 2 * DOUBT)) == 0);
}

bool scan_row(const scan *s, int y, colour colours[BAND_WIDTH]) {
    const int world_y = pixel_under(s, 0, y).y;
    const int begin = s->begin;
    const int end = s->end;
    if (begin >= end || world_y < s->bounds.y || world_y >= s->bounds.y + s->bounds.h) return false;
    memset(colours, 0, (size_t)begin * sizeof *colours);
    memset(colours + end, 0, (size_t)(s->count - end) * sizeof *colours);

    /* Without estimates, every coordinate is 0, which is in doubt. */
    const hit_vec row = plus(s->at_corner, times(s->per_y, world_y - s->bounds.y));
    const uint32_t row_u = s->estimates ? to_units(row.x) + DOUBT : 0;
    const uint32_t row_v = s->estimates ? to_units(row.y) + DOUBT : 0;
    const hit_rect frame = s->sprite->frame;
    const int stride = s->sprite->sheet.width;
    int offsets[BAND_WIDTH];
    int doubts = 0;
    for (int i = begin; i < end; i++) {
        const uint32_t u = row_u + s->column_u[i];
        const uint32_t v = row_v + s->column_v[i];
        const int inside = -(((int)(u >> UNIT_BITS) < frame.w) & ((int)(v >> UNIT_BITS) < frame.h));
        doubts |= in_doubt(u, v);
        offsets[i] = ((int)(v >> UNIT_BITS) * stride + (int)(u >> UNIT_BITS)) & inside;
        colours[i] = (colour)inside;
    }

    const colour *texels = image_row(&s->sprite->sheet, frame.y) + frame.x;
    for (int i = begin; i < end; i++) {
        prefetch(texels + offsets[i], s->ahead);
        colours[i] &= texels[offsets[i]];
    }
    for (int i = begin; doubts && i < end; i++)
        if (in_doubt(row_u + s->column_u[i], row_v + s->column_v[i]))
            colours[i] = sprite_colour_at(s->sprite, (hit_ivec){s->xs[i], world_y});
    return true;
}
