/* Exact arithmetic, for the few signs that doubles cannot settle.
 *
 * A finite double is a 53-bit integer times a power of two, so a sum of products of doubles is one
 * long integer times a power of two. This file adds that integer up in base 2^32, as on paper (a
 * long, or Kulisch, accumulator). Only integers take part, so no rounding can change a sign. */
#include "internal/point.h"

enum {
    MANTISSA_BITS = 53,
    HALF_BITS = 27, /* halves of mantissas multiply without overflow */
    DIGIT_BITS = 32,
    SPARE_DIGITS = 6, /* for the product's own length, and for carries */
    MAX_DIGITS = 2 * (1024 + 1074) / DIGIT_BITS + SPARE_DIGITS,
    MAX_TERMS = 8,
};

/* sign * a * b * 2^exponent */
typedef struct term {
    uint64_t a, b;
    int sign, exponent;
} term;

static uint64_t mantissa(double value, int *exponent) {
    return (uint64_t)(frexp(fabs(value), exponent) * 0x1p53);
}

static term make_term(double a, double b) {
    int a_exponent = 0;
    int b_exponent = 0;
    term t = {mantissa(a, &a_exponent), mantissa(b, &b_exponent), (a < 0) == (b < 0) ? 1 : -1, 0};
    t.exponent = a_exponent + b_exponent - 2 * MANTISSA_BITS;
    return t;
}

/* Adds sign * value * 2^bit. Digits are wide enough that carrying can wait. */
static void add_at(int64_t *digits, int bit, int sign, uint64_t value) {
    uint64_t low = (value & UINT32_MAX) << bit % DIGIT_BITS;
    uint64_t high = value >> DIGIT_BITS << bit % DIGIT_BITS;
    digits += bit / DIGIT_BITS;
    digits[0] += sign * (int64_t)(low & UINT32_MAX);
    digits[1] += sign * (int64_t)((low >> DIGIT_BITS) + (high & UINT32_MAX));
    digits[2] += sign * (int64_t)(high >> DIGIT_BITS);
}

static void add_term(int64_t *digits, int bit, term t) {
    uint64_t a_low = t.a & low_bits(HALF_BITS), a_high = t.a >> HALF_BITS;
    uint64_t b_low = t.b & low_bits(HALF_BITS), b_high = t.b >> HALF_BITS;
    add_at(digits, bit, t.sign, a_low * b_low);
    add_at(digits, bit + HALF_BITS, t.sign, a_low * b_high + a_high * b_low);
    add_at(digits, bit + 2 * HALF_BITS, t.sign, a_high * b_high);
}

/* Carries until each digit is within half the base of zero. The highest digit that is not zero
 * then outweighs all the rest, so it gives the sign, and the top three give the size. */
static wide read_off(int64_t *digits, int count, int exponent) {
    const int64_t base = (int64_t)1 << DIGIT_BITS;
    for (int i = 0; i + 1 < count; i++) {
        int64_t carry = (digits[i] + base / 2) >> DIGIT_BITS;
        digits[i] -= carry * base;
        digits[i + 1] += carry;
    }
    int top = count - 1;
    while (top > 0 && digits[top] == 0) top--;

    double fraction = 0;
    for (int i = max_int(top - 2, 0); i <= top; i++)
        fraction = fraction / (double)base + (double)digits[i];
    return (wide){fraction, exponent + top * DIGIT_BITS};
}

wide hit__exact_sum(const double (*factors)[2], int count) {
    HIT_ASSERT(count <= MAX_TERMS);
    term terms[MAX_TERMS];
    int used = 0;
    int lowest = INT_MAX;
    int highest = INT_MIN;
    for (int i = 0; i < count; i++) {
        HIT_ASSERT(isfinite(factors[i][0]) && isfinite(factors[i][1]));
        if (factors[i][0] == 0 || factors[i][1] == 0) continue;
        terms[used] = make_term(factors[i][0], factors[i][1]);
        lowest = min_int(lowest, terms[used].exponent);
        highest = max_int(highest, terms[used].exponent);
        used++;
    }
    if (used == 0) return (wide){0, 0};

    int64_t digits[MAX_DIGITS] = {0};
    for (int i = 0; i < used; i++) add_term(digits, terms[i].exponent - lowest, terms[i]);
    return read_off(digits, (highest - lowest) / DIGIT_BITS + SPARE_DIGITS, lowest);
}

/* The shoelace formula, which needs no subtraction that could round. */
wide hit__exact_double_area(hit_vec a, hit_vec b, hit_vec c) {
    const double shoelace[][2] = {{a.x, b.y},  {-a.y, b.x}, {b.x, c.y},
                                  {-b.y, c.x}, {c.x, a.y},  {-c.y, a.x}};
    return hit__exact_sum(shoelace, 6);
}
