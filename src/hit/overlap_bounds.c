/* An early out for two masks in any pose, by oriented bounding boxes and the separating axis test.
 *
 * A mask's solid texels lie in a box of its image. In the world, that is where two slabs cross: one
 * of pixels whose u is within the box, and one whose v is. Two masks make four slabs, and these
 * share a point only if every three of them do. */
#include "internal/overlap.h"

/* Texels by which each slab is widened, which is far more than rounding can take from it. */
#define MARGIN (1.0 / 64)

typedef struct slab {
    hit_vec slope; /* of u (or v), across and down */
    double offset; /* from the slab's middle to a pixel that is the same for all */
    double half_width;
} slab;

/* All in fixed-point texels, whose scale cancels out. */
ALWAYS_INLINE slab slab_of(const placement *shape, int axis, hit_rect box) {
    const hit_rect solid = shape->mask->solid_box;
    const int64_t half_width = (axis ? solid.h : solid.w) * (FIXED_ONE / 2);
    const int64_t middle = (axis ? solid.y : solid.x) * FIXED_ONE + half_width;
    const gradient *g = &shape->as.gradients[axis];
    return (slab){{(double)g->per_x, (double)g->per_y},
                  (double)(fixed_texel(shape, axis, box.x, box.y) - middle),
                  (double)(half_width + (int64_t)(MARGIN * FIXED_ONE))};
}

/* Weighted by the cross product of the other two, three slopes in a plane add up to zero. So the
 * weighted offsets add up to the same at every pixel, and within all three slabs that sum could be
 * no more than that of the widths. */
ALWAYS_INLINE bool share_no_point(slab p, slab q, slab r) {
    const double p_weight = q.slope.x * r.slope.y - q.slope.y * r.slope.x;
    const double q_weight = r.slope.x * p.slope.y - r.slope.y * p.slope.x;
    const double r_weight = p.slope.x * q.slope.y - p.slope.y * q.slope.x;
    return fabs(p_weight * p.offset + q_weight * q.offset + r_weight * r.offset) >
           fabs(p_weight) * p.half_width + fabs(q_weight) * q.half_width +
               fabs(r_weight) * r.half_width;
}

bool hit__solid_boxes_are_apart(const placement *a, const placement *b, hit_rect box) {
    HIT_ASSERT(has_gradients(a) && has_gradients(b));
    const slab au = slab_of(a, 0, box), av = slab_of(a, 1, box);
    const slab bu = slab_of(b, 0, box), bv = slab_of(b, 1, box);
    const int apart = share_no_point(au, av, bu) + share_no_point(au, av, bv) +
                      share_no_point(au, bu, bv) + share_no_point(av, bu, bv);
    return apart > 0;
}
