/* A path is the set of kernels compiled for one instruction set. Each path_*.c defines a few vector
 * operations, and then includes the same algorithms from kernels/. A mask remembers the best path
 * that the CPU can run, so the choice needs no global state. */
#ifndef HIT_PATH_H
#define HIT_PATH_H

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

/* The two shapes' bounds must share a pixel. */
typedef bool overlaps_fn(const placement *a, const placement *b);
typedef hit_overlap measure_fn(const placement *a, const placement *b);

struct path {
    const char *name;
    /* Fills in the strips. */
    void (*pack)(hit_mask *mask, const hit_mask_desc *image);
    /* Indexed by the greater kind of the two. */
    overlaps_fn *overlaps[KIND_POLYGON + 1];
    measure_fn *measure[KIND_POLYGON + 1];
    /* Like `overlaps` for any kinds, and names a pixel that the two share. */
    bool (*find)(const placement *a, const placement *b, hit_ivec *shared);
};

extern const struct path hit__path_portable, hit__path_sse2, hit__path_avx2, hit__path_neon;

/* The paths that this CPU can run, the fastest at index 0; NULL after the last. */
const struct path *hit__path(int index);

static inline const struct path *path_of(const placement *a, const placement *b) {
    const hit_mask *mask = a->mask ? a->mask : b->mask;
    return mask ? mask->path : &hit__path_portable;
}

static inline hit_rect shared_box(const placement *a, const placement *b) {
    return rect_intersection(a->bounds, b->bounds);
}

static inline bool overlaps(const placement *a, const placement *b) {
    return !rect_is_empty(shared_box(a, b)) &&
           path_of(a, b)->overlaps[max_int(a->kind, b->kind)](a, b);
}

#endif
