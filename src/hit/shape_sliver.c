/* Masks squashed so flat that one pixel spans a vast number of texels. A sprite passes through
 * this state as its scale runs through zero. Few pixel centres land in it, but those that do still
 * follow the rule: each is mapped back in exact arithmetic, at some hundreds of nanoseconds. */
#include "internal/point.h"
#include "internal/shape.h"

/* Rounding toward zero, unlike rounding down, leaves a remainder that is always exact. */
void hit__place_sliver(placement *shape, const hit_transform *transform) {
    shape->kind = KIND_SLIVER;
    shape->anchor = (hit_ivec){(int)transform->origin.x, (int)transform->origin.y};
    shape->as.sliver = *transform;
    shape->as.sliver.origin = minus(transform->origin, (hit_vec){shape->anchor.x, shape->anchor.y});
}

/* One coordinate by Cramer's rule: ((point - origin) x other_axis) / determinant. */
static int coordinate(const hit_transform *t, hit_vec point, hit_vec other_axis) {
    const double factors[][2] = {{point.x, other_axis.y},
                                 {-point.y, other_axis.x},
                                 {-t->origin.x, other_axis.y},
                                 {t->origin.y, other_axis.x}};
    double texels = wide_quotient(hit__exact_sum(factors, 4), hit__determinant(t)) + TIE_BIAS;
    return texels >= 0 && texels < MAX_MASK_SIDE ? (int)texels : -1;
}

hit_ivec hit__sliver_texel(const placement *shape, int x, int y) {
    const hit_transform *t = &shape->as.sliver;
    hit_vec centre = local_centre(shape, x, y);
    return (hit_ivec){coordinate(t, centre, t->y_axis),
                      coordinate(t, centre, times(t->x_axis, -1))};
}

/* Outside the image's four sides all is clear, less a pixel for the bias and for rounding. */
int hit__sliver_clearance(const placement *shape, int x, int y) {
    const double w = shape->mask->width;
    const double h = shape->mask->height;
    hit_vec corners[] = {{0, 0}, {w, 0}, {w, h}, {0, h}};
    for (int i = 0; i < 4; i++) corners[i] = hit_transform_apply(shape->as.sliver, corners[i]);
    return max_int(hit__polygon_clearance(corners, 4, local_centre(shape, x, y)) - 1, 0);
}
