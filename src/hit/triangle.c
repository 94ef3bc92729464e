/* The signed area of a triangle, on which every polygon test rests. */
#include "internal/side.h"

wide hit__exact_double_area(hit_vec a, hit_vec b, hit_vec c) {
    const double shoelace[][2] = {{a.x, b.y},  {-a.y, b.x}, {b.x, c.y},
                                  {-b.y, c.x}, {c.x, a.y},  {-c.y, a.x}};
    return hit__exact_sum(shoelace, 6);
}

double hit_triangle_area(hit_vec a, hit_vec b, hit_vec c) {
    double estimate = 0;
    if (estimate_double_area(a, b, c, &estimate)) return estimate / 2;
    if (!is_finite(a) || !is_finite(b) || !is_finite(c)) return NAN;

    wide exact = hit__exact_double_area(a, b, c);
    double area = ldexp(exact.fraction, exact.exponent - 1);
    bool underflowed = area == 0 && exact.fraction != 0;
    return underflowed ? copysign(DBL_MIN, exact.fraction) : area;
}
