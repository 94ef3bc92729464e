#include "rational.h"

#include <gmp.h>

/* (a - from) x (b - also_from) */
static void cross_of(mpq_t result, hit_vec a, hit_vec from, hit_vec b, hit_vec also_from) {
    const double pairs[4][2] = {
        {a.x, from.x}, {b.y, also_from.y}, {a.y, from.y}, {b.x, also_from.x}};
    mpq_t terms[4];
    for (int i = 0; i < 4; i++) {
        mpq_init(terms[i]);
        mpq_set_d(terms[i], pairs[i][0]);
        mpq_set_d(result, pairs[i][1]);
        mpq_sub(terms[i], terms[i], result);
    }
    mpq_mul(terms[0], terms[0], terms[1]);
    mpq_mul(terms[2], terms[2], terms[3]);
    mpq_sub(result, terms[0], terms[2]);
    for (int i = 0; i < 4; i++) mpq_clear(terms[i]);
}

int exact_side(hit_vec a, hit_vec b, hit_vec c) {
    mpq_t area;
    mpq_init(area);
    cross_of(area, b, a, c, a);
    int sign = mpq_sgn(area);
    mpq_clear(area);
    return sign;
}

/* The texel coordinates that the rule allows: the true one, and the next if that is very near.
 * Anything far outside an image becomes -1. */
static hit_ivec allowed(hit_transform t, hit_vec centre, hit_vec other_axis) {
    const hit_vec zero = {0, 0};
    mpq_t value, determinant;
    mpz_t steps;
    mpq_inits(value, determinant, NULL);
    mpz_init(steps);
    cross_of(value, centre, t.origin, other_axis, zero);
    cross_of(determinant, t.x_axis, zero, t.y_axis, zero);
    hit_ivec range = {-1, -1};
    if (mpq_sgn(determinant) != 0) {
        mpq_div(value, value, determinant);
        mpq_mul_2exp(value, value, 16);
        mpz_fdiv_q(steps, mpq_numref(value), mpq_denref(value));
        if (mpz_cmp_si(steps, -1) >= 0 && mpz_cmp_si(steps, 20000L << 16) < 0)
            range =
                (hit_ivec){(int)(mpz_get_si(steps) >> 16), (int)((mpz_get_si(steps) + 1) >> 16)};
    }
    mpq_clears(value, determinant, NULL);
    mpz_clear(steps);
    return range;
}

const char *check_pixel_rule(const art *a, hit_transform t, const hit_shape *shape, int x, int y) {
    hit_vec centre = {x + 0.5, y + 0.5};
    hit_ivec u = allowed(t, centre, t.y_axis);
    hit_ivec v = allowed(t, centre, (hit_vec){-t.x_axis.x, -t.x_axis.y});
    hit_ivec texel;
    if (!hit_shape_texel(shape, x, y, &texel)) {
        if (hit_shape_covers(shape, x, y)) return "covered, but shows no texel";
        return u.x >= 0 && u.y < a->width && v.x >= 0 && v.y < a->height ? "a texel is missed"
                                                                         : NULL;
    }
    if (texel.x < 0 || texel.x >= a->width || texel.y < 0 || texel.y >= a->height)
        return "no such texel";
    if (texel.x < u.x || texel.x > u.y || texel.y < v.x || texel.y > v.y) return "the wrong texel";
    return hit_shape_covers(shape, x, y) == a->solid[texel.y * a->width + texel.x]
               ? NULL
               : "covers and texel disagree";
}
