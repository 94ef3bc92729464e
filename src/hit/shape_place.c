/* Placing a mask in the world: from a transform to a bounding box and two texel gradients. This is
 * the one place where the pixel rule rounds anything. */
#include "internal/point.h"
#include "internal/shape.h"

/* Texel coordinates have 23 bits before the point, and are read a little outside the bounds too. */
enum { FIXED_RANGE = 1 << 21, READ_MARGIN = 64 };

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

static bool only_translates(const hit_transform *t) {
    return t->x_axis.x == 1 && t->x_axis.y == 0 && t->y_axis.x == 0 && t->y_axis.y == 1;
}

/* The image starts at the first pixel whose centre is not before its origin. */
static hit_ivec first_pixel(hit_vec origin) {
    hit_ivec corner = {floor_int(origin.x), floor_int(origin.y)};
    corner.x += origin.x - corner.x > 0.5 + TIE_BIAS;
    corner.y += origin.y - corner.y > 0.5 + TIE_BIAS;
    return corner;
}

ALWAYS_INLINE void place_translated(placement *shape, const hit_mask *mask, hit_ivec corner) {
    bool small = max_int(mask->width, mask->height) <= STRIP_WIDTH;
    *shape =
        (placement){.bounds = {corner.x, corner.y, mask->width, mask->height},
                    .anchor = corner,
                    .kind = KIND_TRANSLATED + small + (mask->narrow_rows != NULL),
                    .simd = mask->simd,
                    .mask = mask,
                    .as.gradients = {{FIXED_ONE / 2, FIXED_ONE, 0}, {FIXED_ONE / 2, 0, FIXED_ONE}}};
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
 * centre.
 */
static gradient make_gradient(hit_vec slope, hit_vec to_centre) {
    int64_t bias = (int64_t)(TIE_BIAS * FIXED_ONE);
    return (gradient){(int64_t)dot(slope, to_centre) + bias, (int64_t)slope.x, (int64_t)slope.y};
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

hit_status hit_shape_from_mask(hit_shape *out, const hit_mask *mask, hit_transform transform) {
    if (!out) return HIT_INVALID;
    if (!mask) return leave_empty(out, HIT_INVALID);
    if (only_translates(&transform) &&
        near_enough(transform.origin,
                    plus(transform.origin, (hit_vec){mask->width, mask->height}))) {
        place_translated(&out->private_, mask, first_pixel(transform.origin));
        return HIT_OK;
    }
    extent box = extent_of(mask, &transform);
    if (!fits(box, transform.origin)) return leave_empty(out, why_it_does_not_fit(&transform));

    placement *shape = &out->private_;
    shape->mask = mask;
    shape->simd = mask->simd;
    shape->anchor = (hit_ivec){floor_int(transform.origin.x), floor_int(transform.origin.y)};
    hit_vec within = {transform.origin.x - shape->anchor.x, transform.origin.y - shape->anchor.y};

    shape->bounds = bounds_of(shape->anchor, within, box, &transform);
    if (rect_is_empty(shape->bounds)) return leave_empty(out, HIT_OK);
    if (place_affine(shape, within, &transform)) return HIT_OK;
    if (is_flat(&transform)) return leave_empty(out, HIT_OK);
    hit__place_sliver(shape, &transform);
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
