/* Run-time CPU dispatch: which SIMD back ends this CPU can run, the fastest first. */
#include "internal/simd.h"

const struct hit_simd *hit__simd_back_end(int index) {
#ifdef HIT_CPU_HAS_AVX2
    if (HIT_CPU_HAS_AVX2 && index-- == 0) return &hit__simd_avx2;
#endif
#ifdef HIT_CPU_HAS_SSE41
    if (HIT_CPU_HAS_SSE41 && index-- == 0) return &hit__simd_sse41;
#endif
#ifdef HIT_HAS_SSE2
    if (index-- == 0) return &hit__simd_sse2;
#endif
#ifdef HIT_HAS_NEON
    if (index-- == 0) return &hit__simd_neon;
#endif
    return index == 0 ? &hit__simd_portable : NULL;
}
