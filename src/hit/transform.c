/* Affine transforms: translate, rotate, scale and shear, with the same bits on every machine. */
#include "internal/point.h"

/* c[0] + c[1] z + ... + c[7] z^7, by Estrin's scheme: in pairs, which run in parallel. */
ALWAYS_INLINE double polynomial(const double c[8], double z) {
    double z2 = mul_no_fma(z, z);
    double low = c[0] + mul_no_fma(c[1], z) + mul_no_fma(c[2] + mul_no_fma(c[3], z), z2);
    double high = c[4] + mul_no_fma(c[5], z) + mul_no_fma(c[6] + mul_no_fma(c[7], z), z2);
    return low + mul_no_fma(high, mul_no_fma(z2, z2));
}

/* (cos, sin) of an angle. libm's last bit differs from one platform to the next, and radians
 * cannot hold a right angle. So multiples of 90 come off first, which is exact in degrees,
 * and Taylor's series does the remaining 45 degrees or less, to within a rounding. */
ALWAYS_INLINE hit_vec direction(double degrees) {
    static const double sine_terms[8] = {
        -1 / 6.0,        1 / 120.0,        -1 / 5040.0,          1 / 362880.0,
        -1 / 39916800.0, 1 / 6227020800.0, -1 / 1307674368000.0, 1 / 355687428096000.0};
    static const double cosine_terms[8] = {
        -1 / 2.0,       1 / 24.0,        -1 / 720.0,         1 / 40320.0,
        -1 / 3628800.0, 1 / 479001600.0, -1 / 87178291200.0, 1 / 20922789888000.0};
    static const double radians_per_degree = 0.017453292519943295;

    if (!(fabs(degrees) < 1e9)) {
        if (!(fabs(degrees) <= DBL_MAX)) return (hit_vec){NAN, NAN};
        degrees = fmod(degrees, 360);
    }
    int quarters = (int)(mul_no_fma(degrees, 1 / 90.0) + copysign(0.5, degrees));
    double x = mul_no_fma(degrees - 90.0 * quarters, radians_per_degree);
    double z = mul_no_fma(x, x);
    double sine = x + mul_no_fma(mul_no_fma(x, z), polynomial(sine_terms, z));
    double cosine = 1 + mul_no_fma(z, polynomial(cosine_terms, z));

    const double cycle[4] = {sine, cosine, 0 - sine, 0 - cosine};
    return (hit_vec){cycle[(quarters + 1) & 3], cycle[quarters & 3]};
}

/* The transform without its origin. */
ALWAYS_INLINE hit_vec apply_axes(hit_vec x_axis, hit_vec y_axis, hit_vec v) {
    return (hit_vec){dot((hit_vec){x_axis.x, y_axis.x}, v), dot((hit_vec){x_axis.y, y_axis.y}, v)};
}

hit_transform hit_transform_make(hit_vec position, hit_vec pivot, double degrees, hit_vec scale) {
    /* Most sprites are upright, and need no sine. */
    hit_vec along = degrees == 0 ? (hit_vec){1, 0} : direction(degrees);
    hit_vec x_axis = times(along, scale.x);
    hit_vec y_axis = times((hit_vec){0 - along.y, along.x}, scale.y);
    return (hit_transform){x_axis, y_axis, minus(position, apply_axes(x_axis, y_axis, pivot))};
}

hit_transform hit_transform_combine(hit_transform parent, hit_transform child) {
    return (hit_transform){apply_axes(parent.x_axis, parent.y_axis, child.x_axis),
                           apply_axes(parent.x_axis, parent.y_axis, child.y_axis),
                           hit_transform_apply(parent, child.origin)};
}

hit_vec hit_transform_apply(hit_transform transform, hit_vec point) {
    return plus(transform.origin, apply_axes(transform.x_axis, transform.y_axis, point));
}

/* (a * b - c * d) / determinant. Exact products cannot overflow or cancel on the way. */
static double cramer(double a, double b, double c, double d, wide determinant) {
    const double factors[][2] = {{a, b}, {-c, d}};
    return wide_quotient(hit__exact_sum(factors, 2), determinant) + 0.0; /* never -0 */
}

wide hit__determinant(const hit_transform *t) {
    const double factors[][2] = {{t->x_axis.x, t->y_axis.y}, {-t->x_axis.y, t->y_axis.x}};
    return hit__exact_sum(factors, 2);
}

/* By Cramer's rule. */
bool hit_transform_invert(hit_transform transform, hit_transform *out) {
    if (!out || !transform_is_finite(&transform)) return false;
    const wide determinant = hit__determinant(&transform);
    if (determinant.fraction == 0) return false;
    const hit_vec x = transform.x_axis, y = transform.y_axis, o = transform.origin;
    const hit_transform inverse = {
        {cramer(y.y, 1, 0, 0, determinant), cramer(0, 0, x.y, 1, determinant)},
        {cramer(0, 0, y.x, 1, determinant), cramer(x.x, 1, 0, 0, determinant)},
        {cramer(y.x, o.y, y.y, o.x, determinant), cramer(x.y, o.x, x.x, o.y, determinant)}};
    if (!transform_is_finite(&inverse)) return false;
    *out = inverse;
    return true;
}
