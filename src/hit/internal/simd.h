/* A path is the set of kernels compiled for one instruction set. Each path_*.c defines a few vector
 * operations, and then includes the same algorithms from kernels/. A mask remembers the best path
 * that the CPU can run, so the choice needs no global state. */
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

/* The two shapes' bounds must share a pixel. (dx, dy) leads from a's corner to b's. */
typedef bool overlaps_fn(const placement *a, const placement *b, int dx, int dy);
typedef hit_overlap measure_fn(const placement *a, const placement *b, int dx, int dy);

struct hit_simd {
    const char *name;
    /* Fills in the strips. */
    void (*pack)(hit_mask *mask, const hit_mask_desc *image);
    /* Indexed by the lesser kind of the two. */
    overlaps_fn *overlaps[KIND_COUNT];
    measure_fn *measure[KIND_COUNT];
    /* These name a shared pixel too. The first takes any kinds, and prefers one deep in both. */
    bool (*find)(const placement *a, const placement *b, hit_ivec *shared);
    bool (*find_translated)(const placement *a, const placement *b, hit_ivec *shared);
};

extern const struct hit_simd hit__simd_portable, hit__simd_sse2, hit__simd_avx2, hit__simd_neon;

/* The paths that this CPU can run, the fastest at index 0; NULL after the last. */
const struct hit_simd *hit__simd_back_end(int index);

static inline hit_rect shared_box(const placement *a, const placement *b) {
    return rect_intersection(a->bounds, b->bounds);
}

/* The kind whose kernel suits both, or KIND_EMPTY if their boxes do not meet. */
ALWAYS_INLINE int pair_kind(const placement *a, const placement *b, int dx, int dy) {
    bool meet = dx < a->bounds.w && -dx < b->bounds.w && dy < a->bounds.h && -dy < b->bounds.h;
    return meet ? min_int(a->kind, b->kind) : KIND_EMPTY;
}

ALWAYS_INLINE bool overlaps(const placement *a, const placement *b) {
    int dx = b->bounds.x - a->bounds.x;
    int dy = b->bounds.y - a->bounds.y;
    int kind = pair_kind(a, b, dx, dy);
    return kind != KIND_EMPTY && a->simd->overlaps[kind](a, b, dx, dy);
}

/* Unless the pixel should be `deep`, the quickest to find will do. */
static inline bool find_shared(const placement *a, const placement *b, bool deep,
                               hit_ivec *shared) {
    if (rect_is_empty(shared_box(a, b))) return false;
    return (!deep && is_translated(a) && is_translated(b) ? a->simd->find_translated
                                                          : a->simd->find)(a, b, shared);
}

#endif
