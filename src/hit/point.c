/* THE FIRST HIT TEST: is a point inside a rotated square, or any other convex polygon?
 *
 * Join the point to each edge, which makes a triangle for each. The point is inside unless the
 * signed areas of those triangles differ in sign. (An area's sign says which side of the edge the
 * point is on, so this is also called the same-side or half-plane test.) */
#include "internal/point.h"

enum { POSITIVE = 1, NEGATIVE = 2, BOTH_SIGNS = POSITIVE | NEGATIVE };

/* The sign of the area of triangle abc: 0 if that is zero, and BOTH_SIGNS if it is not a number. */
ALWAYS_INLINE unsigned sign_of_area(const hit_vec *a, const hit_vec *b, hit_vec c);

bool hit_convex_contains(const hit_vec *corners, size_t count, hit_vec point) {
    if (!corners || count < 3) return false;
    unsigned signs = 0;
    for (size_t from = count - 1, to = 0; to < count; from = to++)
        signs |= sign_of_area(&corners[from], &corners[to], point);
    /* If every area is zero, the polygon has collapsed, and holds only the points on its edges. */
    if (signs == 0) return hit_polygon_contains(corners, count, point);
    return signs != BOTH_SIGNS;
}

/* ---- That is the whole test. The rest makes sure, cheaply, that rounding never decides a sign. */

/* The area is half of a cross product. When c is nearly on the line ab, its two terms nearly
 * cancel, and rounding could flip the sign. Shewchuk's floating-point filter tells when: each term
 * is off by at most three roundings, so the sign is sure once the difference passes 2^-50 of the
 * sum. (The tiny constant covers underflow; overflow and NaN fail the comparison.) */
ALWAYS_INLINE bool sign_is_sure(hit_vec a, hit_vec b, hit_vec c, double *twice_the_area) {
    const double left = mul_no_fma(a.x - c.x, b.y - c.y);
    const double right = mul_no_fma(a.y - c.y, b.x - c.x);
    *twice_the_area = left - right;
    return fabs(left - right) > 0x1p-50 * fabs(left + right) + 0x1p-1000;
}

NEVER_INLINE double exact_area(hit_vec a, hit_vec b, hit_vec c) {
    if (!is_finite(a) || !is_finite(b) || !is_finite(c)) return NAN;
    wide doubled = hit__exact_double_area(a, b, c);
    double area = ldexp(doubled.fraction, doubled.exponent - 1);
    bool underflowed = area == 0 && doubled.fraction != 0;
    return underflowed ? copysign(DBL_MIN, doubled.fraction) : area;
}

double hit_triangle_area(hit_vec a, hit_vec b, hit_vec c) {
    double twice;
    return sign_is_sure(a, b, c, &twice) ? twice / 2 : exact_area(a, b, c);
}

/* Takes no hit_vec by value: gcc would copy it on every round of the caller's loop, and double its
 * time. */
NEVER_INLINE unsigned exact_sign(const hit_vec *a, const hit_vec *b, double x, double y) {
    const double area = exact_area(*a, *b, (hit_vec){x, y});
    return area > 0 ? POSITIVE : area < 0 ? NEGATIVE : area == 0 ? 0 : BOTH_SIGNS;
}

ALWAYS_INLINE unsigned sign_of_area(const hit_vec *a, const hit_vec *b, hit_vec c) {
    double twice;
    if (!sign_is_sure(*a, *b, c, &twice)) return exact_sign(a, b, c.x, c.y);
    return twice < 0 ? NEGATIVE : POSITIVE;
}

/* ---- Concave polygons, by the even-odd rule (ray casting, or crossing number): a ray from the
 * point to the right crosses an odd number of edges if the point is inside. */

bool hit_polygon_contains(const hit_vec *corners, size_t count, hit_vec point) {
    if (!corners || count < 3 || !is_finite(point) || !hit__all_finite(corners, count))
        return false;
    bool inside = false;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        edge_crossing crossing = hit__cross_edge(corners[from], corners[to], point);
        if (crossing == POINT_ON_EDGE) return true;
        inside ^= crossing == EDGE_CROSSED;
    }
    return inside;
}

/* A corner level with the point counts as above it, so that a ray through a corner crosses the
 * right number of the two edges that meet there. */
edge_crossing hit__cross_edge(hit_vec a, hit_vec b, hit_vec point) {
    if (point.y < min_double(a.y, b.y) || point.y > max_double(a.y, b.y) ||
        point.x > max_double(a.x, b.x))
        return EDGE_MISSED;
    bool straddles = (a.y > point.y) != (b.y > point.y);
    if (point.x < min_double(a.x, b.x)) return straddles ? EDGE_CROSSED : EDGE_MISSED;

    double area = hit_triangle_area(a, b, point);
    if (area == 0) return POINT_ON_EDGE;
    return straddles && (area > 0) == (b.y > a.y) ? EDGE_CROSSED : EDGE_MISSED;
}

bool hit__all_finite(const hit_vec *corners, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_finite(corners[i])) return false;
    return true;
}

double hit__squared_distance_to_edge(hit_vec a, hit_vec b, hit_vec point) {
    hit_vec edge = minus(b, a);
    hit_vec offset = minus(point, a);
    double along = dot(offset, edge);
    if (along > 0) offset = minus(offset, times(edge, min_double(along / dot(edge, edge), 1)));
    return dot(offset, offset);
}
