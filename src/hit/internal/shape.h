/* What is inside a shape, and the pixel rule in the form that every query shares.
 *
 * Placing a mask inverts its transform into two texel gradients, as in affine texture mapping: the
 * texel coordinates u and v as fixed-point linear functions of the pixel. From there on all is
 * integers, so no two kernels can round differently. Pixels are counted from the anchor, a whole
 * pixel at the image's corner, so translating by whole pixels changes only anchor and bounds. */
#ifndef HIT_SHAPE_H
#define HIT_SHAPE_H

#include "mask.h"

BEGIN_PRIVATE

typedef struct hit_placement placement;
typedef struct hit_gradient gradient;

/* To add a kind of shape:
 *
 * 1. Name it here, and give it a member of the union in hit_shape.
 * 2. Write a function that places it, as hit_shape_from_polygon does. That fills in `kind`, `simd`,
 *    its member of the union, and `bounds`, which must not be empty. Measure from `anchor`, as
 *    local_centre does, so that hit_shape_translate can move it.
 * 3. Compile. Each switch that lacks a case for it is an error. Only hit__covers needs real work;
 *    the others say what will do for a start.
 *
 * Every query can then use it. Its normals are traced from its pixels. */
typedef enum shape_kind {
    KIND_EMPTY,
    KIND_RECT,
    KIND_POLYGON,
    KIND_SLIVER,  /* a mask squashed too flat for gradients: see shape_sliver.c */
    KIND_AFFINE,  /* a mask that is rotated, scaled or sheared */
    KIND_ALIGNED, /* a mask that is only translated, and perhaps flipped from side to side */
} shape_kind;

#define MAX_SHAPE_SIDE 65536
#define MAX_COORDINATE (1 << 29)

enum {
    FIXED_BITS = 40, /* after the point, in a texel coordinate */
    TILE_SIDE = 8,
    MOST_ROWS = 64, /* that are rasterised at a time */
};

#define FIXED_ONE ((int64_t)1 << FIXED_BITS)

/* The gradients of an image whose texels are the pixels, with texel (0, 0) at the anchor. */
/* clang-format off */
#define PIXEL_GRADIENTS {{FIXED_ONE / 2, FIXED_ONE, 0}, {FIXED_ONE / 2, 0, FIXED_ONE}}
/* clang-format on */

/* Added to every texel coordinate, so that ties go up. Over the largest shape, a gradient drifts by
 * less than 2^-23 texel; this is well above that, and well below the 2^-16 that hit.h allows. */
#define TIE_BIAS 0x1p-18

/* Switch on this, and have no default, so that the compiler checks the cases. */
static inline shape_kind kind_of(const placement *shape) { return (shape_kind)shape->kind; }

static inline bool is_rect(const placement *shape) { return shape->kind == KIND_RECT; }

static inline bool is_aligned(const placement *shape) { return shape->kind == KIND_ALIGNED; }

static inline bool has_gradients(const placement *shape) {
    return shape->kind == KIND_AFFINE || shape->kind == KIND_ALIGNED;
}

/* Aligned and not flipped, so that texel (0, 0) shows at the anchor. */
static inline bool is_translated(const placement *shape) {
    return is_aligned(shape) && !shape->flipped;
}

/* An aligned shape's bits: one for each pixel of its bounds. */
static inline const bitmask *bitmask_of(const placement *shape) {
    return &shape->mask->bits[shape->flipped];
}

/* The fixed-point texel coordinate at a pixel in or near the bounds. Axis 0 is u, and 1 is v. */
static inline int64_t fixed_texel(const placement *shape, int axis, int x, int y) {
    const gradient *r = &shape->as.gradients[axis];
    return r->at_anchor + (x - shape->anchor.x) * r->per_x + (y - shape->anchor.y) * r->per_y;
}

/* The most that u (or v) changes from a pixel to any of its eight neighbours. */
static inline int64_t gradient_step(const placement *shape, int axis) {
    return abs_int64(shape->as.gradients[axis].per_x) + abs_int64(shape->as.gradients[axis].per_y);
}

static inline int64_t largest_step(const placement *shape) {
    return max_int64(gradient_step(shape, 0), gradient_step(shape, 1));
}

static inline hit_ivec texel_at(const placement *shape, int x, int y) {
    return (hit_ivec){(int)(fixed_texel(shape, 0, x, y) >> FIXED_BITS),
                      (int)(fixed_texel(shape, 1, x, y) >> FIXED_BITS)};
}

/* How much u (or v) grows, in texels, for each pixel across and down. */
static inline hit_vec gradient_vector(const placement *shape, int axis) {
    const gradient *r = &shape->as.gradients[axis];
    return (hit_vec){(double)r->per_x / (double)FIXED_ONE, (double)r->per_y / (double)FIXED_ONE};
}

static inline hit_rect shared_box(const placement *a, const placement *b) {
    return rect_intersection(a->bounds, b->bounds);
}

/* In place, because gcc copies a returned placement twice, and the second copy stalls the CPU. */
static inline void shift(placement *shape, hit_ivec by) {
    shape->anchor = add_ivec(shape->anchor, by);
    shape->bounds.x += by.x;
    shape->bounds.y += by.y;
}

/* Is a box from `low` to `high` close enough to the world's origin? False for NaN. */
static inline bool near_enough(hit_vec low, hit_vec high) {
    return low.x >= -MAX_COORDINATE && high.x <= MAX_COORDINATE && low.y >= -MAX_COORDINATE &&
           high.y <= MAX_COORDINATE;
}

/* The same for a box of whole pixels. */
static inline bool box_is_in_range(int64_t x, int64_t y, int w, int h) {
    return x >= -MAX_COORDINATE && x + w <= MAX_COORDINATE && y >= -MAX_COORDINATE &&
           y + h <= MAX_COORDINATE;
}

/* ---- shape.c, for any kind of shape */

/* hit_shape_covers. */
bool hit__covers(const placement *shape, int x, int y);

/* The same for a tile: the 8 x 8 pixels from (x, y), with pixel (x + i, y + j) as bit 8j + i. */
uint64_t hit__tile(const placement *shape, int x, int y);

/* How many pixels a texel spans along its longer side; at least 1. */
double hit__texel_size(const placement *shape);

/* ---- shape_region.c, for any kind of shape */

typedef enum coverage { COVERS_NONE, COVERAGE_UNKNOWN, COVERS_ALL } coverage;
coverage hit__classify_rect(const placement *shape, hit_rect region);

/* A clearance of n says that every pixel at a Chebyshev distance of less than n from (x, y) is
 * clear, and -n that every such pixel is covered. It may understate, down to 0. */
int hit__clearance(const placement *shape, int x, int y);

/* ---- shape_rect.c */

/* hit_shape_rect, for a rectangle that is known to be valid. */
static inline placement placed_rect(hit_rect rect, const struct hit_simd *simd) {
    return (placement){.bounds = rect,
                       .anchor = {rect.x, rect.y},
                       .kind = KIND_RECT,
                       .simd = simd,
                       .as.gradients = PIXEL_GRADIENTS};
}

uint64_t hit__rect_tile(hit_rect rect, int x, int y);
coverage hit__classify_in_rect(hit_rect rect, hit_rect region);
int hit__rect_clearance(hit_rect rect, int x, int y);

/* ---- shape_polygon.c */

void hit__polygon_rows(const placement *shape, hit_rect area, uint64_t *rows);
coverage hit__classify_polygon(const placement *shape, hit_rect region);
int hit__polygon_clearance(const hit_vec *corners, size_t count, hit_vec point);

/* ---- shape_sliver.c */

void hit__place_sliver(placement *shape, const hit_transform *transform);
hit_ivec hit__sliver_texel(const placement *shape, int x, int y);
uint64_t hit__sliver_tile(const placement *shape, int x, int y);
coverage hit__classify_sliver(const placement *shape, hit_rect region);
int hit__sliver_clearance(const placement *shape, int x, int y);

/* The centre of a pixel, measured from the anchor. */
static inline hit_vec local_centre(const placement *shape, int x, int y) {
    return pixel_centre(x - shape->anchor.x, y - shape->anchor.y);
}

END_PRIVATE

#endif
