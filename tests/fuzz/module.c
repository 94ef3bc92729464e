/* The module's whole API against the oracles: odd descriptors, extreme and nearly flat transforms,
 * and every limit. Shapes too large for a plain loop are checked through a small window. */
#include "contact_oracle.h"
#include "nearest_oracle.h"
#include "oracle.h"
#include "outline_oracle.h"
#include "rational.h"
#include "walk_oracle.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct source {
    const uint8_t *data;
    size_t left;
} source;

static int byte(source *in) {
    if (in->left == 0) return 0;
    in->left--;
    return *in->data++;
}

static double number(source *in) {
    static const double special[] = {
        0, 1,   -1,   0.5,    3,      1.0 / 3, 0x1p29,  -0x1p29,       0x1p29 - 64, 65536,   16384,
        4, 1e9, 1e-9, 1e-200, 5e-324, 1e300,   0x1p-18, 0.5 + 0x1p-18, NAN,         INFINITY};
    int style = byte(in);
    double value = byte(in) - 128;
    switch (style % 8) {
    case 0: return special[(int)(value + 128) % COUNT(special)];
    case 1: return ldexp(value, byte(in) - 200);
    case 2: return value / 32 + ldexp(1, -byte(in) % 60);
    case 3: return value / 2;
    default: return value / 64 + byte(in) / 16384.0;
    }
}

static hit_vec point(source *in) {
    double x = number(in);
    return (hit_vec){x, number(in)};
}

static void require(const char *fault) {
    if (!fault) return;
    fprintf(stderr, "%s\n", fault);
    abort();
}

/* The buffer has just the size that the descriptor claims. False if that is refused. */
static bool make_art(source *in, art *a) {
    static const int long_sides[] = {16384, 16385, 0, -1, 1025, 4096};
    hit_mask_desc d = {.width = byte(in)};
    d.height = byte(in) % 70 + 1;
    if (d.width > 130)
        d = (hit_mask_desc){.width = long_sides[d.width % COUNT(long_sides)],
                            .height = d.height % 2 + 1};
    if (byte(in) & 1) d = (hit_mask_desc){.width = d.height, .height = d.width};
    int layout = byte(in);
    d.pixel_bytes = (size_t)(layout % 5);
    d.alpha_offset = layout & 0x80 ? (size_t)byte(in) % 5 : 0;
    size_t step = d.pixel_bytes ? d.pixel_bytes : 1;
    size_t tight = step * (size_t)most(d.width, 0);
    d.row_bytes = layout & 0x40 ? tight + (size_t)(byte(in) % 4) - 1 : 0;
    size_t row = d.row_bytes ? d.row_bytes : tight;
    d.size = (row > tight + 2 ? 9 : row * (size_t)most(d.height - 1, 0) + tight) -
             (layout == 7 && tight > 0);
    d.alpha_above = (uint8_t)byte(in);

    uint8_t *bytes = malloc(d.size + (d.size == 0));
    rng r = {(uint64_t)byte(in)};
    size_t run = 1 + (size_t)byte(in) * (size_t)(layout & 0x20 ? 64 : 1);
    for (size_t i = 0; i < d.size; i += run)
        memset(bytes + i, (uint8_t)random_bits(&r), i + run < d.size ? run : d.size - i);
    d.pixels = bytes;
    const int back_end = byte(in) % back_end_count();
    hit_mask *mask = NULL;
    if (mask_create_on(back_end, &mask, &d) == HIT_OK) {
        *a = art_blank(d.width, d.height);
        a->mask = mask;
        for (int i = 0; i < d.width * d.height; i++)
            a->solid[i] =
                bytes[(size_t)(i / d.width) * row + (size_t)(i % d.width) * step + d.alpha_offset] >
                d.alpha_above;
    }
    free(bytes);
    return mask != NULL;
}

static hit_transform make_transform(source *in, const art *a) {
    int style = byte(in) % 4;
    hit_transform t = translation(0, 0);
    t.origin = point(in);
    if (style == 0) return t;
    t.x_axis = point(in);
    if (style == 1) return centred(a, t.origin, byte(in) * 7.5, t.x_axis);
    t.y_axis = style == 2 ? point(in) : plus(t.x_axis, times(point(in), 0x1p-20));
    return t;
}

static hit_shape make_rect(source *in) {
    static const int scales[] = {1, 1, 1, 1, 1, 512, 1 << 22, 1 << 24};
    int numbers[4];
    for (int i = 0; i < COUNT(numbers); i++) {
        numbers[i] = byte(in) - 128;
        numbers[i] *= scales[byte(in) % COUNT(scales)];
    }
    return hit_shape_rect((hit_rect){numbers[0], numbers[1], numbers[2], numbers[3]});
}

static bool is_small(const hit_shape *shape, int side) {
    hit_rect box = hit_shape_bounds(shape);
    return box.w <= side && box.h <= side && abs(box.x) < 10000 && abs(box.y) < 10000;
}

static void check_window(source *in, const art *a, hit_transform t, const hit_shape *shape) {
    hit_vec texel = {byte(in) / 255.0 * a->width, 0};
    texel.y = byte(in) / 255.0 * a->height;
    hit_vec at = hit_transform_apply(t, texel);
    if (!(fabs(at.x) <= 0x1p29 - 40 && fabs(at.y) <= 0x1p29 - 40)) return;
    for (int i = 0; i < 9; i++)
        require(check_pixel_rule(a, t, shape, (int)at.x - 1 + i % 3, (int)at.y - 1 + i / 3));
    art window = art_block(40, 20);
    hit_shape through = art_place(&window, translation(floor(at.x) - 20, floor(at.y) - 10));
    require(check_overlap(shape, &through));
    art_free(&window);
}

/* A walk among obstacles of which some are one-way, and then a ride from where it ends. */
static void check_platforms(source *in, const hit_shape *body, hit_vec motion,
                            const hit_shape *obstacles, size_t count) {
    hit_shape shapes[3], rider = *body;
    bool one_way[3];
    for (size_t i = 0; i < count; i++) {
        shapes[i] = obstacles[i];
        one_way[i] = byte(in) & 1;
        hit_shape_set_one_way(&shapes[i], one_way[i]);
    }
    const level l = {shapes, one_way, count, byte(in) - 9};
    require(check_walk(body, motion, l));
    hit_shape_translate(&rider, hit_walk(body, motion, l.step_height, shapes, count).moved);

    static const int scales[] = {0, 1, 1, 1, 1, 1, 40, 1 << 24};
    hit_ivec by = {byte(in) - 128, 0};
    by.y = byte(in) - 128;
    by.x *= scales[byte(in) % COUNT(scales)];
    require(check_ride(&rider, (size_t)byte(in) % (count + 1), by, l));
}

/* Where an oracle would be too slow, there must at least be no crash and no NaN. */
static void check_contact(source *in, const hit_shape *obstacles, size_t count, double texel) {
    hit_vec from = point(in);
    hit_vec to = point(in);
    hit_ray ray = hit_cast_ray(from, to, obstacles, count);
    if (ray.hit &&
        !(fabs(dot(ray.normal, ray.normal) - 1) < 1e-9 && ray.fraction >= 0 && ray.fraction <= 1))
        require("a bad ray");
    for (size_t i = 0; i < count; i++)
        if (!is_small(&obstacles[i], 150)) return;

    art block = art_block(1 + byte(in) % 9, 3);
    hit_vec start = {byte(in) - 128, 0};
    start.y = byte(in) - 128;
    mover m = mover_make(block, translation(start.x, start.y));
    hit_shape shape = mover_at(&m, (hit_ivec){0, 0});
    hit_move move = hit_slide(&shape, to, obstacles, count);
    if (!(fabs(move.carry.x) < 1 && fabs(move.carry.y) < 1 && isfinite(length(move.normal))))
        require("a bad slide");
    if (fabs(to.x) < 200 && fabs(to.y) < 200) {
        to = (hit_vec){round(to.x * 4) / 4, round(to.y * 4) / 4};
        require(check_ray(start, to, obstacles, count));
        require(check_sweep(&m, minus(to, start), obstacles, count));
        require(check_slide(&m, minus(to, start), obstacles, count, texel));
        check_platforms(in, &shape, minus(to, start), obstacles, count);
    }
    require(check_separate(&m, byte(in) % 8, obstacles, count));
    art_free(&block);
}

/* Paints the first image with the other shapes. Then it must answer as a new mask does, through the
 * shape that was placed before. */
static void check_painting(source *in, art *a, hit_transform t, const hit_shape shapes[3]) {
    if (!a->mask || a->width * a->height > 10000) return;
    for (int i = byte(in) % 4; i > 0; i--) {
        hit_shape brush = shapes[1 + i % 2];
        const int x = byte(in) - 64;
        hit_shape_translate(&brush, (hit_ivec){x, byte(in) - 64});
        if (art_paint(a, &brush, byte(in) & 1) != HIT_OK) require("a brush was refused");
    }
    art fresh = *a;
    fresh.mask = NULL;
    art_finish(&fresh, 0);
    const hit_shape painted = hit_shape_at(a->mask, 0, 0),
                    expected = hit_shape_at(fresh.mask, 0, 0);
    if (!same_overlap(hit_overlap_measure(&painted, &painted),
                      overlap_by_loop(&expected, &expected)))
        require("a painted mask is wrong");
    if (hit_shape_bounds(&shapes[0]).w > 0) check_window(in, a, t, &shapes[0]);
    hit_mask_destroy(fresh.mask);
}

static void check_index(source *in, const hit_shape shapes[3]) {
    hit_shape many[24] = {0};
    const size_t count = (size_t)byte(in) % 25;
    for (size_t i = 0; i < count; i++) {
        if (is_small(&shapes[i % 3], 100)) many[i] = shapes[i % 3];
        const int spread = 1 << byte(in) % 24;
        const int x = (byte(in) - 128) * spread;
        hit_shape_translate(&many[i], (hit_ivec){x, (byte(in) - 128) * spread});
    }
    require(check_index_pairs(many, count, many, count));
    require(check_index_pairs(many, count / 2, many + 12, 12));
    require(
        check_index_query(many, count, (hit_rect){-99, -99, (byte(in) - 9) * 8000000, byte(in)}));
}

/* Where the oracles would be too slow, the nearest pixels must at least be covered. */
static void check_gap_and_outline(source *in, const hit_shape *a, const hit_shape *b) {
    if (is_small(a, 40)) require(check_outline(a, byte(in)));
    if (is_small(a, 40) && is_small(b, 100)) require(check_nearest(a, b));
    if (is_small(a, 100)) require(check_overlap_normal(a, b));
    if (!is_small(a, 1000)) return;
    const hit_gap gap = hit_nearest(a, b, INT32_MAX >> byte(in) % 32);
    if (gap.found &&
        !(hit_shape_covers(a, gap.a.x, gap.a.y) && hit_shape_covers(b, gap.b.x, gap.b.y)))
        require("a nearest pixel is not covered");
    hit_outline *outline = NULL;
    if (is_small(a, 150) &&
        (hit_outline_create(&outline, a, number(in)) == HIT_OK) != (outline != NULL))
        require("an outline disagrees with its status");
    hit_outline_destroy(outline);
}

static void check_inverse(hit_transform t) {
    hit_transform back;
    if (hit_transform_invert(t, &back) && !(isfinite(back.x_axis.x) && isfinite(back.origin.y)))
        require("an inverse is not finite");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    source in = {data, size};
    art images[2] = {{0}, {0}};
    hit_shape shapes[3] = {0};
    hit_transform poses[2] = {0};
    double texel = 1;
    for (int i = 0; i < 2; i++) {
        if (!make_art(&in, &images[i])) continue;
        const hit_transform t = poses[i] = make_transform(&in, &images[i]);
        check_inverse(t);
        texel = fmax(texel, texel_size(t));
        if (hit_shape_from_mask(&shapes[i], images[i].mask, t) == HIT_OK)
            check_window(&in, &images[i], t, &shapes[i]);
    }
    hit_vec corners[6] = {{0, 0}};
    size_t count = (size_t)byte(&in) % 7;
    for (size_t i = 0; i < count; i++) corners[i] = point(&in);
    hit_shape_from_polygon(&shapes[2], corners, count);
    if (count == 1) shapes[2] = make_rect(&in); /* in place of a polygon that would be empty */
    if (count == 3 && hit_convex_contains(corners, 3, (hit_vec){0.5, 0.5}) !=
                          hit_polygon_contains(corners, 3, (hit_vec){0.5, 0.5}))
        require("the two polygon tests disagree");

    for (int i = 0; i < 3; i++)
        if (is_small(&shapes[i], 100)) require(check_overlap(&shapes[i], &shapes[(i + 1) % 3]));
    check_painting(&in, &images[0], poses[0], shapes);
    check_contact(&in, shapes, 3, texel);
    check_index(&in, shapes);
    for (int i = 0; i < 3; i++) check_gap_and_outline(&in, &shapes[i], &shapes[(i + 1) % 3]);
    for (int i = 0; i < 2; i++) art_free(&images[i]);
    return 0;
}
