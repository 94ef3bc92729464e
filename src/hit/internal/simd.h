/* A SIMD back end is a table of the kernels, compiled for one instruction set. Each simd_*.c
 * defines a few vector operations, and then includes the same algorithms from kernels/. A mask
 * remembers the best back end that the CPU can run, so the choice needs no global state.
 *
 * To add one: copy simd_neon.c, and write the operations that kernels/all.inl lists. Give it a
 * HIT_HAS_ macro and an extern declaration here, and a line in simd.c. */
#ifndef HIT_SIMD_H
#define HIT_SIMD_H

#include "shape.h"

BEGIN_PRIVATE

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HIT_HAS_SSE2 1
#endif

/* These two back ends are compiled if their macro is defined, and run if it is true. Asking the CPU
 * takes only a load, since the compiler's runtime library has done the slow part at start-up. A
 * game that cannot link that library defines HIT_NO_CPU_DETECTION, to go by its compiler flags. */
#if defined(__GNUC__) && defined(__x86_64__)
#if defined(__SSE4_1__) && defined(__POPCNT__)
#define HIT_CPU_HAS_SSE41 true
#elif !defined(HIT_NO_CPU_DETECTION)
#define HIT_CPU_HAS_SSE41 (__builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt"))
#endif

#if defined(_WIN32) && !defined(__clang__)
/* No AVX2: gcc for Windows misaligns AVX values on the stack. */
#elif defined(__AVX2__) && defined(__BMI__) && defined(__BMI2__) && defined(__POPCNT__)
#define HIT_CPU_HAS_AVX2 true
#elif !defined(HIT_NO_CPU_DETECTION)
#define HIT_CPU_HAS_AVX2                                                                           \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&                            \
     __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
#endif

#elif defined(_MSC_VER) && defined(HIT_HAS_SSE2)
/* MSVC cannot compile just one file for AVX2, so it gets that only when the whole build has it. */
#if defined(_M_X64) && defined(__AVX2__)
#define HIT_CPU_HAS_AVX2 true
#define HIT_CPU_HAS_SSE41 true
#elif !defined(HIT_NO_CPU_DETECTION)
extern int __isa_available; /* 2 means SSE4.2 */
#define HIT_CPU_HAS_SSE41 (__isa_available >= 2)
#endif
#endif

#if defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HIT_HAS_NEON 1
#endif

/* The kernels that answer yes or no for two aligned sprites. */
enum {
    KERNEL_NARROW,
    KERNEL_NARROW_BOX,
    KERNEL_BOX_NARROW,
    KERNEL_SMALL,
    KERNEL_BOX,
    KERNEL_BLOCKS,
    KERNEL_COUNT
};

/* For every kernel of two shapes, their bounding boxes must share a pixel. (dx, dy) leads from the
 * corner of a's to that of b's. */
struct hit_simd {
    const char *name;
    /* Fills in a mask's strips from an image's alpha. */
    void (*pack)(hit_mask *mask, const hit_mask_desc *image);
    void (*tile_row)(const placement *shape, hit_ivec corner, int count, uint64_t *tiles);

    /* For two aligned sprites. */
    bool (*overlaps[KERNEL_COUNT])(const placement *a, const placement *b, int dx, int dy);
    hit_overlap (*box_measure)(const placement *a, const placement *b, int dx, int dy);
    hit_overlap (*blocks_measure)(const placement *a, const placement *b, int dx, int dy);
    bool (*blocks_find)(const placement *a, const placement *b, hit_ivec *shared);

    /* For an aligned sprite and a rectangle; the second also for two rectangles. */
    bool (*rect_overlaps)(const placement *sprite, const placement *rect);
    hit_overlap (*rect_measure)(const placement *sprite, const placement *rect);

    /* For any two shapes, in a `box` that holds all their shared pixels. A search tries the
     * likeliest places first, unless it is `in_order`. */
    bool (*subdivide_find)(const placement *a, const placement *b, hit_rect box, bool in_order,
                           hit_ivec *shared);
    hit_overlap (*subdivide_measure)(const placement *a, const placement *b, hit_rect box);
};

extern const struct hit_simd hit__simd_portable, hit__simd_sse2, hit__simd_sse41, hit__simd_avx2,
    hit__simd_neon;

/* The back ends that this CPU can run, the fastest at index 0; NULL after the last. */
const struct hit_simd *hit__simd_back_end(int index);

END_PRIVATE

#endif
