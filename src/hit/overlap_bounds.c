/* A tighter box in which to look for the overlap of two masks, from their oriented bounding boxes.
 *
 * A mask's solid texels lie in a box of its image. In the world, that is where two slabs cross: the
 * pixels whose u is within the box, and those whose v is. A shared pixel is in all four slabs of
 * the two masks, so it is in the parallelogram where any two of them cross. The boxes round those
 * parallelograms narrow down to the box round all that the four share (Fourier-Motzkin
 * elimination). As with the separating axis test, nothing is left if the boxes are apart. */
#include "internal/overlap.h"

/* Each slab is widened by 1/64 texel, so that rounding cannot lose a pixel on its very edge. */
#define MARGIN (FIXED_ONE >> 6)

/* A mask's two slabs, for u and for v. Each is the pixels (x, y), counted from the corner of the
 * box, for which |x * per_x + y * per_y - middle| <= radius. All are in fixed-point texels, whose
 * scale cancels out. Here and below, arrays of two let the compiler work on both with SIMD. */
typedef struct slabs {
    double per_x[2], per_y[2], middle[2], radius[2];
} slabs;

ALWAYS_INLINE slabs slabs_of(const placement *shape, hit_rect box) {
    const hit_rect solid = is_rect(shape) ? (hit_rect){0, 0, shape->bounds.w, shape->bounds.h}
                                          : shape->mask->solid_box;
    slabs s;
    UNROLLED for (int axis = 0; axis < 2; axis++) {
        const int64_t radius = (axis ? solid.h : solid.w) * (FIXED_ONE / 2);
        const int64_t middle = (axis ? solid.y : solid.x) * FIXED_ONE + radius;
        s.per_x[axis] = (double)shape->as.gradients[axis].per_x;
        s.per_y[axis] = (double)shape->as.gradients[axis].per_y;
        s.middle[axis] = (double)(middle - fixed_texel(shape, axis, box.x, box.y));
        s.radius[axis] = (double)(radius + MARGIN);
    }
    return s;
}

/* Two boxes, one for each slab of the second mask. */
typedef struct boxes {
    double left[2], top[2], right[2], bottom[2];
} boxes;

/* Narrows box j to where slab i of `p` crosses slab j of `q`, by Cramer's rule. Parallel slabs give
 * NaN, which loses every comparison and so narrows nothing. */
ALWAYS_INLINE void narrow(boxes *b, const slabs *p, int i, const slabs *q) {
    for (int j = 0; j < 2; j++) {
        const double inverse = 1 / (p->per_x[i] * q->per_y[j] - p->per_y[i] * q->per_x[j]);
        const double x = (p->middle[i] * q->per_y[j] - q->middle[j] * p->per_y[i]) * inverse;
        const double y = (q->middle[j] * p->per_x[i] - p->middle[i] * q->per_x[j]) * inverse;
        const double across =
            (p->radius[i] * fabs(q->per_y[j]) + q->radius[j] * fabs(p->per_y[i])) * fabs(inverse);
        const double down =
            (p->radius[i] * fabs(q->per_x[j]) + q->radius[j] * fabs(p->per_x[i])) * fabs(inverse);
        b->left[j] = max_double(x - across, b->left[j]);
        b->top[j] = max_double(y - down, b->top[j]);
        b->right[j] = min_double(x + across, b->right[j]);
        b->bottom[j] = min_double(y + down, b->bottom[j]);
    }
}

hit_rect hit__narrowed_box(const placement *a, const placement *b, hit_rect box) {
    HIT_ASSERT(has_oriented_box(a) && has_oriented_box(b));
    const slabs p = slabs_of(a, box), q = slabs_of(b, box);
    const double zero = mul_no_fma(0, 1); /* not a constant, on which gcc would branch */
    boxes both = {{zero, zero}, {zero, zero}, {box.w - 1, box.w - 1}, {box.h - 1, box.h - 1}};
    narrow(&both, &p, 0, &q);
    narrow(&both, &p, 1, &q);
    const hit_vec low = {max_double(both.left[0], both.left[1]),
                         max_double(both.top[0], both.top[1])};
    const hit_vec high = {min_double(both.right[0], both.right[1]),
                          min_double(both.bottom[0], both.bottom[1])};
    if ((low.x > high.x) | (low.y > high.y)) return (hit_rect){0, 0, 0, 0};
    const hit_ivec first = {ceil_int(low.x), ceil_int(low.y)};
    return (hit_rect){box.x + first.x, box.y + first.y, (int)high.x - first.x + 1,
                      (int)high.y - first.y + 1};
}
