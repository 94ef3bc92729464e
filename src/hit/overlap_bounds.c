/* A tighter box in which to look for the overlap of two masks, from their oriented bounding boxes.
 *
 * A mask's solid texels lie in a box of its image. In the world, that is where two slabs cross: the
 * pixels whose u is within the box, and those whose v is. A shared pixel is in all four slabs of
 * the two masks, so it is in the parallelogram where any two of them cross. The boxes round those
 * parallelograms narrow down to the box round all that the four share (Fourier-Motzkin
 * elimination). As with the separating axis test, nothing is left if the boxes are apart. */
#include "internal/overlap.h"

/* Each slab is widened by 1/64 texel, which is far more than rounding can take from it. */
#define MARGIN (FIXED_ONE >> 6)

/* The pixels p, counted from the corner of the box, for which |dot(slope, p) - middle| <= radius.
 * All are in fixed-point texels, whose scale cancels out. */
typedef struct slab {
    hit_vec slope;
    double middle, radius;
} slab;

ALWAYS_INLINE slab slab_of(const placement *shape, int axis, hit_rect box) {
    const hit_rect solid = shape->mask->solid_box;
    const int64_t radius = (axis ? solid.h : solid.w) * (FIXED_ONE / 2);
    const int64_t middle = (axis ? solid.y : solid.x) * FIXED_ONE + radius;
    const gradient *g = &shape->as.gradients[axis];
    return (slab){{(double)g->per_x, (double)g->per_y},
                  (double)(middle - fixed_texel(shape, axis, box.x, box.y)),
                  (double)(radius + MARGIN)};
}

/* Narrows the range from `low` to `high` to where two slabs cross, by Cramer's rule. Parallel slabs
 * give NaN, which loses every comparison and so narrows nothing. */
ALWAYS_INLINE void narrow(hit_vec *low, hit_vec *high, slab p, slab q) {
    const double inverse = 1 / (p.slope.x * q.slope.y - p.slope.y * q.slope.x);
    const hit_vec centre = {(p.middle * q.slope.y - q.middle * p.slope.y) * inverse,
                            (q.middle * p.slope.x - p.middle * q.slope.x) * inverse};
    const hit_vec radius = {
        (p.radius * fabs(q.slope.y) + q.radius * fabs(p.slope.y)) * fabs(inverse),
        (p.radius * fabs(q.slope.x) + q.radius * fabs(p.slope.x)) * fabs(inverse)};
    *low =
        (hit_vec){max_double(centre.x - radius.x, low->x), max_double(centre.y - radius.y, low->y)};
    *high = (hit_vec){min_double(centre.x + radius.x, high->x),
                      min_double(centre.y + radius.y, high->y)};
}

hit_rect hit__narrowed_box(const placement *a, const placement *b, hit_rect box) {
    HIT_ASSERT(has_gradients(a) && has_gradients(b));
    const slab au = slab_of(a, 0, box), av = slab_of(a, 1, box);
    const slab bu = slab_of(b, 0, box), bv = slab_of(b, 1, box);
    hit_vec low = times((hit_vec){0, 0}, 1); /* not a constant, on which gcc would branch */
    hit_vec high = {box.w - 1, box.h - 1};
    narrow(&low, &high, au, bu);
    narrow(&low, &high, au, bv);
    narrow(&low, &high, av, bu);
    narrow(&low, &high, av, bv);
    if ((low.x > high.x) | (low.y > high.y)) return (hit_rect){0, 0, 0, 0};
    const hit_ivec first = {ceil_int(low.x), ceil_int(low.y)};
    return (hit_rect){box.x + first.x, box.y + first.y, (int)high.x - first.x + 1,
                      (int)high.y - first.y + 1};
}
