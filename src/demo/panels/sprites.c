/* The sprites and their overlap, drawn by the pixel rule, so that what is seen is what collides.
 *
 * The method is inverse mapping: from a device pixel to a world pixel, and from that to a texel. So
 * the cost depends on the window, not on the art or the zoom.
 *
 * hit_shape_texel is the authority, but calling it for millions of device pixels is too slow. So
 * texel coordinates are estimated in loops that compilers vectorize, and the module is asked only
 * about pixel centres so near a texel's edge that the estimate could be wrong. */
#include "panels.h"

#include <string.h>

/* ---- Which colour a sprite shows at each device pixel of a row */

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

enum {
    UNIT_BITS = 16,
    UNIT = 1 << UNIT_BITS,
    DOUBT = 4, /* units either side of an edge: the pixel rule allows one, and rounding two more */
};

static const double RANGE = 32000; /* texels, which fit in 16 bits */
static const double ROWS_AHEAD = 4;

static uint32_t to_units(double texels) { return (uint32_t)(int64_t)(texels * (double)UNIT); }

static hit_ivec pixel_under(const scan *s, int x, int y) {
    return pixel_at(
        to_world(s->through, (hit_vec){(x + 0.5) / s->density, (y + 0.5) / s->density}));
}

/* For `count` device pixels from column `left`. */
static void begin_scan(scan *s, const sprite *sp, const view *through, double density, int left,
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

/* False, with the colours untouched, if the sprite is nowhere in that row of the band. */
static bool scan_row(const scan *s, int y, colour colours[BAND_WIDTH]) {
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
    const hit_rect frame = s->sprite->set.frame;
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

/* ---- Painting them */

/* Most texels are opaque or clear, and need no blending. */
static void lay_over(colour *restrict row, const colour *restrict colours, int count) {
    int partial = 0;
    for (int i = 0; i < count; i++) {
        row[i] = colours[i] >= OPAQUE ? unreserved(colours[i]) : row[i];
        partial |= (alpha_of(colours[i]) + 1) & 0xFE;
    }
    for (int i = 0; partial && i < count; i++)
        if ((alpha_of(colours[i]) + 1) & 0xFE) row[i] = unreserved(blend(row[i], colours[i]));
}

/* How the mask view marks pixels that show but do not collide. */
static colour hatching(int x, int y, double density) {
    return (int)((x + y) / density) % 6 < 2 ? AMBER : faded(AMBER, 0.3);
}

/* One sprite's hatching must not hide the other's solid pixels. */
static void lay_over_as_mask(const canvas *c, hit_ivec first, const colour *colours, int count,
                             const sprite *s, colour solid) {
    colour *row = image_row(c->target, first.y) + first.x;
    for (int i = 0; i < count; i++) {
        if (alpha_of(colours[i]) > s->alpha_above)
            row[i] = solid;
        else if (alpha_of(colours[i]) > 0 && row[i] != sprite_colour(SPRITE_A))
            row[i] = blend(row[i], hatching(first.x + i, first.y, c->density));
    }
}

/* A game would paint the spans from hit_overlap_spans. Those cover the whole overlap, which can be
 * far larger than the window, so this applies the same rule to the texels that show. */
static void mark_overlap(uint8_t *restrict stencil, const colour *a, const colour *b, int count,
                         int alpha_above) {
    const colour least = (colour)(alpha_above + 1) << 24;
    for (int i = 0; i < count; i++) stencil[i] = (uint8_t)((a[i] >= least) & (b[i] >= least));
}

static void paint_row(const gui *g, const app *a, const scan scans[SPRITES], hit_ivec first) {
    const canvas *c = &g->canvas;
    const int count = scans[SPRITE_A].count;
    colour colours[SPRITES][BAND_WIDTH];
    int found = 0;
    for (int i = 0; i < SPRITES; i++) {
        if (!scan_row(&scans[i], first.y, colours[i])) continue;
        found++;
        if (is_open(a, &masks_panel))
            lay_over_as_mask(c, first, colours[i], count, scans[i].sprite, sprite_colour(i));
        else
            lay_over(image_row(c->target, first.y) + first.x, colours[i], count);
    }
    if (found == SPRITES)
        mark_overlap(stencil_row(g, first.y) + first.x, colours[SPRITE_A], colours[SPRITE_B], count,
                     scans[SPRITE_A].sprite->alpha_above);
}

void draw_sprites(const gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const pixel_range all = pixels_under(c, box_shown(a, scene_sprites_box(&a->scene)));
    for (int left = all.left; left < all.right; left += BAND_WIDTH) {
        const int count = all.right - left < BAND_WIDTH ? all.right - left : BAND_WIDTH;
        scan scans[SPRITES];
        for (int i = 0; i < SPRITES; i++)
            begin_scan(&scans[i], &a->scene.sprites[i], &a->camera.view, c->density, left, count);
        for (int y = all.top; y < all.bottom; y++) paint_row(g, a, scans, (hit_ivec){left, y});
    }
}

/* Guides lie between the art and the overlap, so the stencil saves scanning the texels again. */
static void show_overlap(gui *g, const app *a) {
    const box bounds = box_shown(a, box_of(a->scene.results.overlap.bounds));
    const pixel_range all = pixels_under(&g->canvas, bounds);
    for (int y = all.top; y < all.bottom; y++) {
        colour *restrict row = image_row(g->canvas.target, y);
        const uint8_t *stencil = stencil_row(g, y);
        for (int x = all.left; x < all.right; x++) row[x] = stencil[x] ? OVERLAP_CYAN : row[x];
    }
}

const panel overlap_panel = {.on_stage = show_overlap, .without_guides = true};
