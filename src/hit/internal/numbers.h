/* Small helpers for integers, bits and doubles, with a plain fallback for each compiler builtin.
 * The module takes >> of a negative number to round down, as every compiler in use does. */
#ifndef HIT_NUMBERS_H
#define HIT_NUMBERS_H

#include "../hit.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* For the few helpers whose call would cost more than their work, and for the rare, slow branches
 * that would crowd a fast function. */
#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#define UNROLLED
#endif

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

/* a * b, rounded. A compiler may fuse a plain product with the next sum, and round only once;
 * answers would then differ between builds. It cannot see through this one. */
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

/* The lowest bit of each byte of a word. */
#define EVERY_BYTE ((uint64_t)0x0101010101010101)

/* gcc knows this by sight, and uses an instruction where there is one; its builtin would be a call.
 */
static inline int count_bits(uint64_t bits) {
#ifdef __clang__
    return __builtin_popcountll(bits);
#else
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * EVERY_BYTE >> 56);
#endif
}

/* The index of the lowest set bit. There must be one. */
static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* The index of the highest set bit. There must be one. */
static inline int highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return count_bits(bits) - 1;
#endif
}

static inline uint64_t reverse_bytes(uint64_t word) {
#ifdef __GNUC__
    return __builtin_bswap64(word);
#else
    word = (word & 0x00FF00FF00FF00FF) << 8 | (word >> 8 & 0x00FF00FF00FF00FF);
    word = (word & 0x0000FFFF0000FFFF) << 16 | (word >> 16 & 0x0000FFFF0000FFFF);
    return word << 32 | word >> 32;
#endif
}

static inline uint64_t reverse_each_byte(uint64_t word) {
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    return (word & 0x0F0F0F0F0F0F0F0F) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0F);
}

/* Between a word's value and its bytes in memory, when the lowest byte is to come first. */
static inline uint64_t little_endian(uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return reverse_bytes(word);
#else
    return word;
#endif
}

/* Eight bytes as a word, the first lowest. */
static inline uint64_t load_bytes(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return little_endian(word);
}

/* The lowest `count` bits, for a count of 1 to 64. */
static inline uint64_t low_bits(int count) { return UINT64_MAX >> (64 - count); }

/* 64 bits of the 128 in high:low, starting at bit `shift` (0 to 63). */
static inline uint64_t funnel(uint64_t low, uint64_t high, int shift) {
    return low >> shift | high << 1 << (63 - shift);
}

static inline bool rect_is_empty(hit_rect r) { return r.w <= 0 || r.h <= 0; }

static inline bool rect_holds(hit_rect r, int x, int y) {
    return (unsigned)x - (unsigned)r.x < (unsigned)r.w &&
           (unsigned)y - (unsigned)r.y < (unsigned)r.h;
}

static inline hit_rect rect_intersection(hit_rect a, hit_rect b) {
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (hit_rect){x, y, min_int(a.x + a.w, b.x + b.w) - x, min_int(a.y + a.h, b.y + b.h) - y};
}

#endif
