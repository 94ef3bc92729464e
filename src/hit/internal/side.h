/* Which side of a line is a point on? Doubles answer nearly always; exact arithmetic, the rest. */
#ifndef HIT_SIDE_H
#define HIT_SIDE_H

#include "exact.h"

/* Twice the signed area of triangle abc, whose corners must be finite. */
wide hit__exact_double_area(hit_vec a, hit_vec b, hit_vec c);

/* Twice the area in plain doubles. True if its sign can be trusted.
 *
 * Each product is off by at most three roundings, so the sign is right once their difference
 * passes 2^-50 of their sum. The small constant covers underflow. Overflow and NaN fail the test.
 */
static inline bool estimate_double_area(hit_vec a, hit_vec b, hit_vec c, double *estimate) {
    double left = mul_no_fma(a.x - c.x, b.y - c.y);
    double right = mul_no_fma(a.y - c.y, b.x - c.x);
    *estimate = left - right;
    return fabs(left - right) > 0x1p-50 * fabs(left + right) + 0x1p-1000;
}

/* A number with exactly the sign of the area of triangle abc, whose corners must be finite. */
static inline double side(hit_vec a, hit_vec b, hit_vec c) {
    double area = 0;
    return estimate_double_area(a, b, c, &area) ? area : hit__exact_double_area(a, b, c).fraction;
}

#endif
