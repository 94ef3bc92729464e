/* A SIMD back end is a table of the kernels, compiled for one instruction set. Each simd_*.c
 * defines a few vector operations, and then includes the same algorithms from kernels/. A mask
 * remembers the best back end that the CPU can run, so the choice needs no global state.
 *
 * To add one: copy simd_neon.c, give it a HIT_HAS_ macro here, and list it in simd.c. */
#ifndef HIT_SIMD_H
#define HIT_SIMD_H

#include "shape.h"

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HIT_HAS_SSE2 1
#endif

/* gcc for Windows misaligns AVX values on the stack. MSVC has no cheap way to ask the CPU, so it
 * gets AVX2 only when the whole build requires it. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define HIT_HAS_AVX2 1
#define HIT_CPU_HAS_AVX2                                                                           \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&                            \
     __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
#elif defined(_MSC_VER) && defined(_M_X64) && defined(__AVX2__)
#define HIT_HAS_AVX2 1
#define HIT_CPU_HAS_AVX2 true
#endif

#if defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HIT_HAS_NEON 1
#endif

/* The two bounding boxes must share a pixel. (dx, dy) leads from the corner of a's to b's. */
typedef bool overlaps_fn(const placement *a, const placement *b, int dx, int dy);
typedef hit_overlap measure_fn(const placement *a, const placement *b, int dx, int dy);

struct hit_simd {
    const char *name;
    /* Fills in a mask's strips from an image's alpha. */
    void (*pack)(hit_mask *mask, const hit_mask_desc *image);
    /* Indexed by the lower KIND_ of the two shapes. */
    overlaps_fn *overlaps[KIND_COUNT];
    measure_fn *measure[KIND_COUNT];
    /* For hit__find_shared. The first takes any kinds, and tries the likeliest places first, unless
     * it must search `in_order`. */
    bool (*find)(const placement *a, const placement *b, bool in_order, hit_ivec *shared);
    bool (*find_translated)(const placement *a, const placement *b, hit_ivec *shared);
    void (*tile_row)(const placement *shape, hit_ivec corner, int count, uint64_t *tiles);
};

extern const struct hit_simd hit__simd_portable, hit__simd_sse2, hit__simd_avx2, hit__simd_neon;

/* The back ends that this CPU can run, the fastest at index 0; NULL after the last. */
const struct hit_simd *hit__simd_back_end(int index);

#endif
