/* Sums of products without rounding, for the few signs that doubles cannot settle. */
#ifndef HIT_EXACT_H
#define HIT_EXACT_H

#include "numbers.h"

/* fraction * 2^exponent: a double that neither overflows nor underflows. */
typedef struct wide {
    double fraction;
    int exponent;
} wide;

/* The sum of factors[i][0] * factors[i][1], for up to 8 finite pairs. The sign is exact, and the
 * size is right to the last bit or two. */
wide hit__exact_sum(const double (*factors)[2], int count);

static inline double wide_quotient(wide a, wide b) {
    return ldexp(a.fraction / b.fraction, a.exponent - b.exponent);
}

#endif
