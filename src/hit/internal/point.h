/* The orientation test ("which side of a line is this point on?") and the exact arithmetic under
 * it, for the families that build on points. */
#ifndef HIT_POINT_H
#define HIT_POINT_H

#include "numbers.h"

BEGIN_PRIVATE

/* ---- point_exact.c */

/* fraction * 2^exponent: a double that neither overflows nor underflows. */
typedef struct wide {
    double fraction;
    int exponent;
} wide;

/* The sum of factors[i][0] * factors[i][1], for up to 8 finite pairs. The sign is exact, and the
 * size is right to the last bit or two. */
wide hit__exact_sum(const double (*factors)[2], int count);

/* Twice the signed area of triangle abc, whose corners must be finite. */
wide hit__exact_double_area(hit_vec a, hit_vec b, hit_vec c);

static inline double wide_quotient(wide a, wide b) {
    return ldexp(a.fraction / b.fraction, a.exponent - b.exponent);
}

/* ---- transform.c */

/* The area that a texel gets, negative if it is flipped. Zero exactly if the transform is flat. */
wide hit__determinant(const hit_transform *t);

static inline bool transform_is_finite(const hit_transform *t) {
    return is_finite(t->x_axis) && is_finite(t->y_axis) && is_finite(t->origin);
}

/* ---- point.c */

/* What the ray that runs to the right from a point makes of one edge of a polygon. */
typedef enum edge_crossing { EDGE_MISSED, EDGE_CROSSED, POINT_ON_EDGE } edge_crossing;
edge_crossing hit__cross_edge(hit_vec a, hit_vec b, hit_vec point);

bool hit__all_finite(const hit_vec *corners, size_t count);
double hit__squared_distance_to_edge(hit_vec a, hit_vec b, hit_vec point);

END_PRIVATE

#endif
