/* Masks squashed so flat that one pixel spans a vast number of texels. A sprite passes through
 * this state as its scale runs through zero. Few pixel centres land in it, but those that do still
 * follow the rule. Plain doubles with a bound on their error settle nearly every pixel, and exact
 * arithmetic the rest. */
#include "internal/point.h"
#include "internal/shape.h"

/* The anchor is the origin rounded toward zero, since that leaves an exact remainder. */
void hit__place_sliver(placement *shape, const hit_transform *transform) {
    shape->kind = KIND_SLIVER;
    shape->anchor = (hit_ivec){(int)transform->origin.x, (int)transform->origin.y};
    shape->as.sliver = *transform;
    shape->as.sliver.origin = minus(transform->origin, (hit_vec){shape->anchor.x, shape->anchor.y});
}

/* ---- By Cramer's rule, a texel coordinate is ((point - origin) x other_axis) / determinant. */

/* A cross product in plain doubles, and a bound on its error. */
typedef struct estimate {
    double value, error;
} estimate;

static inline estimate estimate_cross(hit_vec a, hit_vec b) {
    const double left = a.x * b.y, right = a.y * b.x;
    return (estimate){left - right, 0x1p-50 * (fabs(left) + fabs(right)) + 0x1p-1000};
}

static hit_vec other_axis(const hit_transform *t, int axis) {
    return axis == 0 ? t->y_axis : (hit_vec){-t->x_axis.x, -t->x_axis.y};
}

/* How large that numerator can be for a pixel that shows a texel. Axis 0 is u, and 1 is v. */
static double largest_numerator(const placement *shape, int axis) {
    const estimate determinant = estimate_cross(shape->as.sliver.x_axis, shape->as.sliver.y_axis);
    const int side = axis == 0 ? shape->mask->width : shape->mask->height;
    return (side + 1) * (fabs(determinant.value) + determinant.error);
}

/* The texel's column (or row), or -1 if it is far outside the image. */
static int coordinate(const placement *shape, hit_vec point, int axis) {
    const hit_transform *t = &shape->as.sliver;
    const hit_vec other = other_axis(t, axis);
    const estimate above = estimate_cross(minus(point, t->origin), other);
    const estimate below = estimate_cross(t->x_axis, t->y_axis);
    if (fabs(above.value) - above.error > largest_numerator(shape, axis)) return -1;

    double texels = above.value / below.value + TIE_BIAS;
    const double error =
        (above.error + fabs(texels) * below.error) / (fabs(below.value) - below.error);
    const bool is_sure =
        error >= 0 && error < TIE_BIAS / 4 && fabs(texels - round(texels)) > TIE_BIAS / 2;
    if (!is_sure) {
        const double factors[][2] = {{point.x, other.y},
                                     {-point.y, other.x},
                                     {-t->origin.x, other.y},
                                     {t->origin.y, other.x}};
        texels = wide_quotient(hit__exact_sum(factors, 4), hit__determinant(t)) + TIE_BIAS;
    }
    return texels >= 0 && texels < MAX_MASK_SIDE ? (int)texels : -1;
}

hit_ivec hit__sliver_texel(const placement *shape, int x, int y) {
    const hit_vec centre = local_centre(shape, x, y);
    const int u = coordinate(shape, centre, 0);
    return (hit_ivec){u, u < 0 ? -1 : coordinate(shape, centre, 1)};
}

/* ---- Many pixels at once. The numerator is a linear function of the pixel, and only a thin band
 * of pixels keeps it small enough, so most are ruled out without a division. */

/* The numerator of the coordinate that runs across the sliver, which gives the thinner band. */
typedef struct numerator {
    double at_first, per_x, per_y;
    double limit; /* beyond which a pixel is clear, rounding included */
} numerator;

static inline numerator numerator_over(const placement *shape, hit_rect region) {
    const hit_transform *t = &shape->as.sliver;
    const bool x_is_longer =
        fabs(t->x_axis.x) + fabs(t->x_axis.y) > fabs(t->y_axis.x) + fabs(t->y_axis.y);
    const hit_vec axis = x_is_longer ? t->x_axis : t->y_axis;
    const estimate first =
        estimate_cross(minus(local_centre(shape, region.x, region.y), t->origin), axis);
    const double stepping_error = 0x1p-48 * (region.w * fabs(axis.y) + region.h * fabs(axis.x));
    return (numerator){first.value, axis.y, -axis.x,
                       largest_numerator(shape, x_is_longer) + 2 * first.error + stepping_error};
}

coverage hit__classify_sliver(const placement *shape, hit_rect region) {
    const numerator n = numerator_over(shape, region);
    const double across = n.per_x * (region.w - 1) / 2, down = n.per_y * (region.h - 1) / 2;
    return fabs(n.at_first + across + down) - fabs(across) - fabs(down) > n.limit
               ? COVERS_NONE
               : COVERAGE_UNKNOWN;
}

uint64_t hit__sliver_tile(const placement *shape, int x, int y) {
    const numerator n = numerator_over(shape, (hit_rect){x, y, TILE_SIDE, TILE_SIDE});
    uint64_t bits = 0;
    for (int j = 0; j < TILE_SIDE; j++) {
        UNROLLED for (int i = 0; i < TILE_SIDE; i++) {
            if (fabs(n.at_first + j * n.per_y + i * n.per_x) <= n.limit)
                bits |= (uint64_t)hit__covers(shape, x + i, y + j) << (j * TILE_SIDE + i);
        }
    }
    return bits;
}

/* The distance to the image's rectangle in the world, less a pixel for TIE_BIAS and rounding. */
int hit__sliver_clearance(const placement *shape, int x, int y) {
    const double w = shape->mask->width;
    const double h = shape->mask->height;
    hit_vec corners[] = {{0, 0}, {w, 0}, {w, h}, {0, h}};
    for (int i = 0; i < 4; i++) corners[i] = hit_transform_apply(shape->as.sliver, corners[i]);
    return max_int(hit__polygon_clearance(corners, 4, local_centre(shape, x, y)) - 1, 0);
}
