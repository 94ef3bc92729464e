/* The SIMD back end for x86 CPUs with SSE4.1, where AVX2 cannot be had: SSE2, and the shuffles that
 * rotated sprites want. It is compiled for them whatever the build's flags say, and chosen only
 * where it can run. kernels/all.inl says what each operation does. */
#include "internal/simd.h"

#ifdef HIT_CPU_HAS_SSE41

#include <smmintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("sse4.1,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("sse4.1,popcnt")
#endif

#define BACK_END hit__simd_sse41
#define BACK_END_NAME "SSE4.1"
#define VEC_SHUFFLES

#include "simd_sse2.inl"

static inline vec bytes_table(const uint8_t *from) { return vec_load(from); }
static inline vec bytes_look_up(vec table, vec indices) { return _mm_shuffle_epi8(table, indices); }
static inline vec bytes_choose(vec by, int bit, vec if_set, vec if_clear) {
    return _mm_blendv_epi8(if_clear, if_set, _mm_slli_epi16(by, 7 - bit));
}
static inline unsigned bytes_equal(vec a, vec b) {
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(a, b));
}

static inline vec halves_max(vec a, vec b) { return _mm_max_epu16(a, b); }

static inline vec lanes_splat(int32_t n) { return _mm_set1_epi32(n); }
static inline vec lanes_add(vec a, vec b) { return _mm_add_epi32(a, b); }
static inline vec lanes_sub(vec a, vec b) { return _mm_sub_epi32(a, b); }
static inline vec lanes_times(vec a, vec b) { return _mm_mullo_epi32(a, b); }
static inline vec lanes_min(vec a, vec b) { return _mm_min_epi32(a, b); }
static inline vec lanes_max(vec a, vec b) { return _mm_max_epi32(a, b); }
static inline vec lanes_abs(vec v) { return _mm_abs_epi32(v); }
static inline vec lanes_right(vec v, int n) { return _mm_srai_epi32(v, n); }

static inline unsigned lanes_greater(vec a, vec b) {
    return (unsigned)_mm_movemask_ps(_mm_castsi128_ps(_mm_cmpgt_epi32(a, b)));
}

static inline vec lanes_gather(const uint8_t *bytes, vec at) {
    return _mm_setr_epi32(bytes[_mm_cvtsi128_si32(at)], bytes[_mm_extract_epi32(at, 1)],
                          bytes[_mm_extract_epi32(at, 2)], bytes[_mm_extract_epi32(at, 3)]);
}

static inline vec lanes_top_bytes(vec a, vec b, vec c, vec d) {
    return _mm_packus_epi16(_mm_packus_epi32(_mm_srli_epi32(a, 24), _mm_srli_epi32(b, 24)),
                            _mm_packus_epi32(_mm_srli_epi32(c, 24), _mm_srli_epi32(d, 24)));
}

#include "kernels/all.inl"

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

#endif
