/* Which paths this CPU can run. */
#include "internal/simd.h"

const struct hit_path *hit__path(int index) {
#ifdef HIT_HAS_AVX2
    if (HIT_CPU_HAS_AVX2 && index-- == 0) return &hit__path_avx2;
#endif
#ifdef HIT_HAS_SSE2
    if (index-- == 0) return &hit__path_sse2;
#endif
#ifdef HIT_HAS_NEON
    if (index-- == 0) return &hit__path_neon;
#endif
    return index == 0 ? &hit__path_portable : NULL;
}
