/* The SIMD back end for every 64-bit x86 CPU. SSE2 has no byte shuffle, so rotated sprites are
 * sampled a pixel at a time. kernels/all.inl says what each operation does. */
#include "internal/simd.h"

#ifdef HIT_HAS_SSE2

#define BACK_END hit__simd_sse2
#define BACK_END_NAME "SSE2"

#include "simd_sse2.inl"

#include "kernels/all.inl"

#endif
