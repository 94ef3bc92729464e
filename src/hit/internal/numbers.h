/* One-line helpers for integers, doubles, vectors and rectangles. */
#ifndef HIT_NUMBERS_H
#define HIT_NUMBERS_H

#include "../hit.h"
#include "bits.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int n, int low, int high) { return min_int(max_int(n, low), high); }
static inline unsigned min_unsigned(unsigned a, unsigned b) { return a < b ? a : b; }
static inline int64_t min_int64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max_int64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t abs_int64(int64_t n) { return n < 0 ? -n : n; }

/* Unlike fmin, fmax and floor, these never become library calls. */
static inline double min_double(double a, double b) { return a < b ? a : b; }
static inline double max_double(double a, double b) { return a > b ? a : b; }
static inline int floor_int(double value) { return (int)value - (value < (int)value); }
static inline int ceil_int(double value) { return (int)value + (value > (int)value); }

/* a * b, rounded to a double. Left alone, a compiler may merge a product with the next sum into a
 * fused multiply-add (FMA), which rounds once, and answers would differ from build to build. The
 * empty asm, or the volatile, hides the product from it. */
static inline double mul_no_fma(double a, double b) {
#if defined(__GNUC__) && defined(__SSE2_MATH__)
    double result = a * b;
    __asm__("" : "+x"(result));
#elif defined(__GNUC__) && defined(__aarch64__)
    double result = a * b;
    __asm__("" : "+w"(result));
#else
    volatile double result = a * b;
#endif
    return result;
}

static inline bool is_finite(hit_vec v) { return fabs(v.x) <= DBL_MAX && fabs(v.y) <= DBL_MAX; }
static inline hit_vec plus(hit_vec a, hit_vec b) { return (hit_vec){a.x + b.x, a.y + b.y}; }
static inline hit_vec minus(hit_vec a, hit_vec b) { return (hit_vec){a.x - b.x, a.y - b.y}; }
static inline hit_vec times(hit_vec v, double k) {
    return (hit_vec){mul_no_fma(v.x, k), mul_no_fma(v.y, k)};
}
static inline double dot(hit_vec a, hit_vec b) {
    return mul_no_fma(a.x, b.x) + mul_no_fma(a.y, b.y);
}
static inline double cross(hit_vec a, hit_vec b) {
    return mul_no_fma(a.x, b.y) - mul_no_fma(a.y, b.x);
}
static inline hit_vec unit(hit_vec v) {
    double length = sqrt(dot(v, v));
    return (hit_vec){v.x / length, v.y / length};
}
static inline hit_ivec add_ivec(hit_ivec a, hit_ivec b) { return (hit_ivec){a.x + b.x, a.y + b.y}; }
static inline hit_ivec minus_ivec(hit_ivec a, hit_ivec b) {
    return (hit_ivec){a.x - b.x, a.y - b.y};
}
static inline bool same_ivec(hit_ivec a, hit_ivec b) { return a.x == b.x && a.y == b.y; }
static inline hit_ivec opposite(hit_ivec v) { return (hit_ivec){-v.x, -v.y}; }
static inline hit_vec to_vec(hit_ivec v) { return (hit_vec){v.x, v.y}; }
static inline hit_vec pixel_centre(int x, int y) { return (hit_vec){x + 0.5, y + 0.5}; }

static inline bool rect_is_empty(hit_rect r) { return r.w <= 0 || r.h <= 0; }

static inline bool same_rect(hit_rect a, hit_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline int64_t rect_area(hit_rect r) { return (int64_t)r.w * r.h; }

static inline bool rect_holds(hit_rect r, int x, int y) {
    return (unsigned)x - (unsigned)r.x < (unsigned)r.w &&
           (unsigned)y - (unsigned)r.y < (unsigned)r.h;
}

static inline bool rect_contains(hit_rect outer, hit_rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline hit_rect moved_rect(hit_rect r, hit_ivec by) {
    return (hit_rect){r.x + by.x, r.y + by.y, r.w, r.h};
}

static inline hit_rect rect_intersection(hit_rect a, hit_rect b) {
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (hit_rect){x, y, min_int(a.x + a.w, b.x + b.w) - x, min_int(a.y + a.h, b.y + b.h) - y};
}

static inline hit_rect rect_union(hit_rect a, hit_rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) return rect_is_empty(a) ? b : a;
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);
    return (hit_rect){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

#endif
