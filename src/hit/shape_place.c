/* Placing a mask in the world: from a transform to a bounding box and two texel gradients. Once
 * those are rounded to fixed point, every query works from them in integers. */
#include "internal/point.h"
#include "internal/shape.h"

/* Texel coordinates have 23 bits before the point, and are read a little outside the bounds too. */
enum { FIXED_RANGE = 1 << 21, READ_MARGIN = 64 };

#define FIXED_BIAS ((int64_t)(TIE_BIAS * FIXED_ONE))

/* The axis-aligned bounding box (AABB) of the placed image, measured from its origin. */
typedef struct extent {
    hit_vec low, high;
} extent;

static extent extent_of(const hit_mask *mask, const hit_transform *t) {
    hit_vec across = times(t->x_axis, mask->width);
    hit_vec down = times(t->y_axis, mask->height);
    /* The box is centred halfway to the image's far corner. */
    hit_vec size = {fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
    hit_vec far = {across.x + down.x, across.y + down.y};
    return (extent){{(far.x - size.x) / 2, (far.y - size.y) / 2},
                    {(far.x + size.x) / 2, (far.y + size.y) / 2}};
}

/* The size is judged before the origin is added, so that it cannot depend on the position. */
static bool fits(extent box, hit_vec origin) {
    return box.high.x - box.low.x <= MAX_SHAPE_SIDE && box.high.y - box.low.y <= MAX_SHAPE_SIDE &&
           near_enough(plus(origin, box.low), plus(origin, box.high));
}

static bool is_flat(const hit_transform *t) { return hit__determinant(t).fraction == 0; }

NEVER_INLINE hit_status why_it_does_not_fit(const hit_transform *t) {
    if (!transform_is_finite(t)) return HIT_INVALID;
    return is_flat(t) ? HIT_OK : HIT_TOO_LARGE;
}

/* Does it only translate, and perhaps flip from side to side? */
static bool keeps_aligned(const hit_transform *t) {
    return fabs(t->x_axis.x) == 1 && t->x_axis.y == 0 && t->y_axis.x == 0 && t->y_axis.y == 1;
}

/* Field by field, because gcc would clear a whole struct first, at the cost of a query. */
ALWAYS_INLINE void place_aligned(placement *shape, const hit_mask *mask, hit_ivec corner,
                                 bool flipped) {
    shape->bounds = (hit_rect){corner.x, corner.y, mask->width, mask->height};
    shape->kind = KIND_ALIGNED;
    shape->mask_size = (uint16_t)mask->size;
    shape->flipped = flipped;
    shape->one_way = false;
    shape->simd = mask->simd;
    shape->mask = mask;
}

ALWAYS_INLINE void place_translated(placement *shape, const hit_mask *mask, hit_ivec corner) {
    place_aligned(shape, mask, corner, false);
    shape->anchor = corner;
    shape->as.gradients[0] = (gradient){FIXED_ONE / 2, FIXED_ONE, 0};
    shape->as.gradients[1] = (gradient){FIXED_ONE / 2, 0, FIXED_ONE};
}

/* `within` is where the origin lies in the anchor pixel. TIE_BIAS lets in centres that lie just
 * outside the image, so the bounds need some slack. */
static hit_rect bounds_of(hit_ivec anchor, hit_vec within, extent box, const hit_transform *t) {
    hit_vec slack = {mul_no_fma(fabs(t->x_axis.x) + fabs(t->y_axis.x) + 1, 1.5 * TIE_BIAS),
                     mul_no_fma(fabs(t->x_axis.y) + fabs(t->y_axis.y) + 1, 1.5 * TIE_BIAS)};
    return pixels_between(anchor, minus(plus(within, box.low), slack),
                          plus(plus(within, box.high), slack));
}

/* `slope` is in fixed-point texels a pixel; `to_centre` leads from the origin to the anchor's
 * centre. */
static gradient make_gradient(hit_vec slope, hit_vec to_centre) {
    return (gradient){(int64_t)dot(slope, to_centre) + FIXED_BIAS, (int64_t)slope.x,
                      (int64_t)slope.y};
}

/* The gradients are just those that place_affine would find, and the bounds follow from them. */
ALWAYS_INLINE void place_flipped(placement *shape, const hit_mask *mask, hit_ivec anchor,
                                 hit_vec within) {
    const hit_vec to_centre = {0.5 - within.x, 0.5 - within.y};
    const int64_t u = (int64_t)(to_centre.x * -FIXED_ONE) + FIXED_BIAS;
    const int64_t v = (int64_t)(to_centre.y * FIXED_ONE) + FIXED_BIAS;
    const hit_ivec texel = {(int)(u >> FIXED_BITS), (int)(v >> FIXED_BITS)}; /* at the anchor */
    place_aligned(shape, mask, (hit_ivec){anchor.x + texel.x + 1 - mask->width, anchor.y - texel.y},
                  true);
    shape->anchor = anchor;
    shape->as.gradients[0] = (gradient){u, -FIXED_ONE, 0};
    shape->as.gradients[1] = (gradient){v, 0, FIXED_ONE};
}

/* `within` is where the origin lies in the anchor pixel. Unless it is flipped, the image starts at
 * the first pixel whose centre is not before its origin. */
ALWAYS_INLINE void place_upright(placement *shape, const hit_mask *mask, bool flipped,
                                 hit_ivec anchor, hit_vec within) {
    if (flipped)
        place_flipped(shape, mask, anchor, within);
    else
        place_translated(shape, mask,
                         (hit_ivec){anchor.x + (within.x > 0.5 + TIE_BIAS),
                                    anchor.y + (within.y > 0.5 + TIE_BIAS)});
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
    const extent box = extent_of(mask, t);
    if (!fits(box, t->origin)) return leave_empty(out, why_it_does_not_fit(t));

    placement *shape = &out->private_;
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
    if (!keeps_aligned(&transform)) return place_in_any_pose(out, mask, &transform);

    const hit_vec origin = transform.origin;
    const bool flipped = transform.x_axis.x < 0;
    const hit_vec low = {flipped ? origin.x - mask->width : origin.x, origin.y};
    const hit_vec high = {flipped ? origin.x : origin.x + mask->width, origin.y + mask->height};
    if (!near_enough(low, high)) return leave_empty(out, why_it_does_not_fit(&transform));

    /* Games mostly use whole pixels, and for those the compiler folds the rounding away. */
    hit_ivec anchor = {(int)origin.x, (int)origin.y};
    if (anchor.x == origin.x && anchor.y == origin.y) {
        place_upright(&out->private_, mask, flipped, anchor, (hit_vec){0, 0});
    } else {
        anchor = (hit_ivec){floor_int(origin.x), floor_int(origin.y)};
        place_upright(&out->private_, mask, flipped, anchor, minus(origin, to_vec(anchor)));
    }
    return HIT_OK;
}

static bool box_is_in_range(int64_t x, int64_t y, int w, int h) {
    return x >= -MAX_COORDINATE && x + w <= MAX_COORDINATE && y >= -MAX_COORDINATE &&
           y + h <= MAX_COORDINATE;
}

hit_shape hit_shape_at(const hit_mask *mask, int x, int y) {
    if (!mask || !box_is_in_range(x, y, mask->width, mask->height)) return (hit_shape){0};
    hit_shape shape;
    place_translated(&shape.private_, mask, (hit_ivec){x, y});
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
