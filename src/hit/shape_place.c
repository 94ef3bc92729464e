/* Placing a mask in the world: from a transform to a bounding box and two texel gradients. Once
 * those are rounded to fixed point, every query works from them in integers. */
#include "internal/point.h"
#include "internal/shape.h"

/* Texel coordinates have 23 bits before the point, and are read a little outside the bounds too. */
#define FIXED_RANGE (1 << 21)
#define READ_MARGIN 64

#define FIXED_BIAS ((int64_t)(TIE_BIAS * FIXED_ONE))

/* The axis-aligned bounding box (AABB) of the placed image, measured from its origin. */
typedef struct image_extent {
    hit_vec low, high;
} image_extent;

static image_extent extent_of(const hit_mask *mask, const hit_transform *t) {
    hit_vec across = times(t->x_axis, mask->width);
    hit_vec down = times(t->y_axis, mask->height);
    /* The box is centred halfway to the image's far corner. */
    hit_vec size = {fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
    hit_vec far = {across.x + down.x, across.y + down.y};
    return (image_extent){{(far.x - size.x) / 2, (far.y - size.y) / 2},
                          {(far.x + size.x) / 2, (far.y + size.y) / 2}};
}

/* The size is judged before the origin is added, so that it cannot depend on the position. */
static bool fits(image_extent box, hit_vec origin) {
    return box.high.x - box.low.x <= MAX_SHAPE_SIDE && box.high.y - box.low.y <= MAX_SHAPE_SIDE &&
           near_enough(plus(origin, box.low), plus(origin, box.high));
}

static bool is_flat(const hit_transform *t) { return hit__determinant(t).fraction == 0; }

NEVER_INLINE hit_status why_it_does_not_fit(const hit_transform *t) {
    if (!transform_is_finite(t)) return HIT_INVALID;
    return is_flat(t) ? HIT_OK : HIT_TOO_LARGE;
}

static uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Are the axes (1, 0) and (0, 1), or (-1, 0) and (0, 1)? Comparing the doubles' bits takes one
 * branch instead of eight. The shift drops the sign bit. */
static bool keeps_aligned(const hit_transform *t) {
    const uint64_t but_for_sign =
        (bits_of(t->x_axis.x) ^ bits_of(1)) | bits_of(t->x_axis.y) | bits_of(t->y_axis.x);
    return (but_for_sign << 1 | (bits_of(t->y_axis.y) ^ bits_of(1))) == 0;
}

/* The anchor is the pixel that shows texel (0, 0): the top left one, or the top right if flipped.
 * The fields are set one by one, because gcc would clear a whole struct first, which is slow. */
ALWAYS_INLINE void place_aligned(placement *shape, const hit_mask *mask, hit_ivec anchor,
                                 bool flipped) {
    const int left = anchor.x - flipped * (mask->width - 1);
    shape->bounds = (hit_rect){left, anchor.y, mask->width, mask->height};
    shape->anchor = anchor;
    shape->kind = KIND_ALIGNED;
    shape->mask_size = (uint16_t)mask->size;
    shape->flipped = flipped;
    shape->one_way = false;
    shape->simd = mask->simd;
    shape->mask = mask;
    shape->as.gradients[0] = (gradient){FIXED_ONE / 2, (1 - 2 * flipped) * FIXED_ONE, 0};
    shape->as.gradients[1] = (gradient){FIXED_ONE / 2, 0, FIXED_ONE};
}

/* The first pixel whose centre is in an image that starts at `edge` and extends by `way`, which is
 * 1 or -1. The offset makes every number positive, so that the cast rounds down; and gives them all
 * one exponent, so that the subtraction rounds alike, to 2^-22, wherever the image is. */
ALWAYS_INLINE int first_pixel(double edge, int way) {
    const int offset = 3 * MAX_COORDINATE;
    return way * (int)(offset - (int64_t)(offset + 0.5 * way + TIE_BIAS - way * edge));
}

ALWAYS_INLINE void place_upright(placement *shape, const hit_mask *mask, const hit_transform *t) {
    const int top = first_pixel(t->origin.y, 1);
    if (t->x_axis.x < 0)
        place_aligned(shape, mask, (hit_ivec){first_pixel(t->origin.x, -1), top}, true);
    else
        place_aligned(shape, mask, (hit_ivec){first_pixel(t->origin.x, 1), top}, false);
}

/* The pixels whose centres are in the box. `within` is where the origin lies in the anchor pixel.
 * TIE_BIAS lets in centres that lie just outside the image, so the box gets some slack. The box
 * holds the origin, so each sum is positive, and the cast rounds it down. */
static hit_rect bounds_of(hit_ivec anchor, hit_vec within, image_extent box,
                          const hit_transform *t) {
    hit_vec slack = {mul_no_fma(fabs(t->x_axis.x) + fabs(t->y_axis.x) + 1, 1.5 * TIE_BIAS),
                     mul_no_fma(fabs(t->x_axis.y) + fabs(t->y_axis.y) + 1, 1.5 * TIE_BIAS)};
    const int left = 1 - (int)(1.5 + slack.x - box.low.x - within.x);
    const int top = 1 - (int)(1.5 + slack.y - box.low.y - within.y);
    const int right = (int)(0.5 + slack.x + box.high.x + within.x);
    const int bottom = (int)(0.5 + slack.y + box.high.y + within.y);
    return (hit_rect){anchor.x + left, anchor.y + top, right - left, bottom - top};
}

/* `slope` is in fixed-point texels a pixel; `to_centre` leads from the origin to the anchor's
 * centre. */
static gradient make_gradient(hit_vec slope, hit_vec to_centre) {
    return (gradient){(int64_t)dot(slope, to_centre) + FIXED_BIAS, (int64_t)slope.x,
                      (int64_t)slope.y};
}

/* False if the transform is so nearly flat that the gradients would overflow. Short of that, its
 * determinant cannot have lost enough digits to matter. */
static bool place_affine(placement *shape, hit_vec within, const hit_transform *t) {
    double determinant = cross(t->x_axis, t->y_axis);
    double steepest =
        max_double(fabs(t->x_axis.x) + fabs(t->x_axis.y), fabs(t->y_axis.x) + fabs(t->y_axis.y));
    double span = shape->bounds.w + shape->bounds.h + READ_MARGIN;
    if (!(steepest * span < fabs(determinant) * FIXED_RANGE)) return false;

    double inverse = (double)FIXED_ONE / determinant;
    hit_vec to_centre = {0.5 - within.x, 0.5 - within.y};
    shape->kind = KIND_AFFINE;
    shape->as.gradients[0] =
        make_gradient(times((hit_vec){t->y_axis.y, -t->y_axis.x}, inverse), to_centre);
    shape->as.gradients[1] =
        make_gradient(times((hit_vec){-t->x_axis.y, t->x_axis.x}, inverse), to_centre);
    return true;
}

NEVER_INLINE hit_status leave_empty(hit_shape *out, hit_status status) {
    *out = (hit_shape){0};
    return status;
}

NEVER_INLINE hit_status place_in_any_pose(hit_shape *out, const hit_mask *mask,
                                          const hit_transform *t) {
    const image_extent box = extent_of(mask, t);
    if (!fits(box, t->origin)) return leave_empty(out, why_it_does_not_fit(t));

    placement *shape = &out->private_;
    if (keeps_aligned(t)) {
        place_upright(shape, mask, t);
        return HIT_OK;
    }
    shape->mask = mask;
    shape->simd = mask->simd;
    shape->mask_size = (uint16_t)mask->size;
    shape->flipped = shape->one_way = false;
    shape->anchor = (hit_ivec){floor_int(t->origin.x), floor_int(t->origin.y)};
    const hit_vec within = {t->origin.x - shape->anchor.x, t->origin.y - shape->anchor.y};

    shape->bounds = bounds_of(shape->anchor, within, box, t);
    if (rect_is_empty(shape->bounds)) return leave_empty(out, HIT_OK);
    if (place_affine(shape, within, t)) return HIT_OK;
    if (is_flat(t)) return leave_empty(out, HIT_OK);
    hit__place_sliver(shape, t);
    return HIT_OK;
}

hit_status hit_shape_from_mask(hit_shape *out, const hit_mask *mask, hit_transform transform) {
    if (!out) return HIT_INVALID;
    if (!mask) return leave_empty(out, HIT_INVALID);
    /* Most sprites are upright, and so far inside the world's limit that any mask would fit. */
    const double from_origin = fabs(transform.origin.x) + fabs(transform.origin.y);
    if (!keeps_aligned(&transform) || !(from_origin <= MAX_COORDINATE - MAX_MASK_SIDE))
        return place_in_any_pose(out, mask, &transform);
    place_upright(&out->private_, mask, &transform);
    return HIT_OK;
}

hit_shape hit_shape_at(const hit_mask *mask, int x, int y) {
    if (!mask || !box_is_in_range(x, y, mask->width, mask->height)) return (hit_shape){0};
    hit_shape shape;
    place_aligned(&shape.private_, mask, (hit_ivec){x, y}, false);
    return shape;
}

hit_status hit_shape_translate(hit_shape *shape, hit_ivec by) {
    if (!shape) return HIT_INVALID;
    if (shape->private_.kind == KIND_EMPTY) return HIT_OK;
    const hit_rect box = shape->private_.bounds;
    if (!box_is_in_range((int64_t)box.x + by.x, (int64_t)box.y + by.y, box.w, box.h))
        return HIT_TOO_LARGE;
    shift(&shape->private_, by);
    return HIT_OK;
}
