/* The SIMD back end for x86 CPUs with AVX2. It is compiled for them whatever the build's flags
 * say, and chosen only where it can run. kernels/all.inl says what each operation does. */
#include "internal/simd.h"

#ifdef HIT_CPU_HAS_AVX2

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define BACK_END hit__simd_avx2
#define BACK_END_NAME "AVX2"
#define VEC_BYTES 32
#define VEC_COMPARES
#define VEC_SHUFFLES

typedef __m256i vec;

static inline vec vec_load(const void *from) { return _mm256_loadu_si256(from); }
static inline vec vec_zero(void) { return _mm256_setzero_si256(); }
static inline vec vec_and(vec a, vec b) { return _mm256_and_si256(a, b); }
static inline vec vec_or(vec a, vec b) { return _mm256_or_si256(a, b); }
static inline bool vec_any(vec v) { return !_mm256_testz_si256(v, v); }

/* ---- Bytes */

static inline vec bytes_table(const uint8_t *from) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)from));
}
static inline vec bytes_look_up(vec table, vec indices) {
    return _mm256_shuffle_epi8(table, indices);
}

static inline vec bytes_choose(vec by, int bit, vec if_set, vec if_clear) {
    return _mm256_blendv_epi8(if_clear, if_set, _mm256_slli_epi16(by, 7 - bit));
}

static inline unsigned bytes_equal(vec a, vec b) {
    return (unsigned)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
}

static inline unsigned bytes_above(vec v, uint8_t limit) {
    return ~bytes_equal(_mm256_subs_epu8(v, _mm256_set1_epi8((char)limit)), vec_zero());
}

static inline vec halves_max(vec a, vec b) { return _mm256_max_epu16(a, b); }

/* ---- Lanes */

static inline vec lanes_splat(int32_t n) { return _mm256_set1_epi32(n); }
static inline vec lanes_add(vec a, vec b) { return _mm256_add_epi32(a, b); }
static inline vec lanes_sub(vec a, vec b) { return _mm256_sub_epi32(a, b); }
static inline vec lanes_times(vec a, vec b) { return _mm256_mullo_epi32(a, b); }
static inline vec lanes_min(vec a, vec b) { return _mm256_min_epi32(a, b); }
static inline vec lanes_max(vec a, vec b) { return _mm256_max_epi32(a, b); }
static inline vec lanes_abs(vec v) { return _mm256_abs_epi32(v); }
static inline vec lanes_left(vec v, int n) { return _mm256_sllv_epi32(v, lanes_splat(n)); }
static inline vec lanes_right(vec v, int n) { return _mm256_srai_epi32(v, n); }

static inline unsigned lanes_greater(vec a, vec b) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(a, b)));
}

/* x86 compares with sign; flipping the top bit of both sides compares without. */
static inline unsigned lanes_above(vec v, uint32_t limit) {
    vec top = lanes_splat(INT32_MIN);
    return lanes_greater(_mm256_xor_si256(v, top),
                         _mm256_xor_si256(lanes_splat((int32_t)limit), top));
}

static inline vec lanes_gather(const uint8_t *bytes, vec indices) {
    return vec_and(_mm256_i32gather_epi32((const void *)bytes, indices, 1), lanes_splat(0xFF));
}

static inline vec lanes_top_bytes(vec a, vec b, vec c, vec d) {
    return _mm256_packus_epi16(
        _mm256_packus_epi32(_mm256_srli_epi32(a, 24), _mm256_srli_epi32(b, 24)),
        _mm256_packus_epi32(_mm256_srli_epi32(c, 24), _mm256_srli_epi32(d, 24)));
}

/* ---- Words */

static inline vec words_splat(uint64_t n) { return _mm256_set1_epi64x((int64_t)n); }
static inline vec words_add(vec a, vec b) { return _mm256_add_epi64(a, b); }
static inline vec words_times(vec a, vec b) { return _mm256_mul_epu32(a, b); }
static inline vec words_left(vec v, int n) {
    return _mm256_sllv_epi64(v, words_splat((uint64_t)n));
}
static inline vec words_right(vec v, int n) {
    return _mm256_srlv_epi64(v, words_splat((uint64_t)n));
}

/* How many bits a nibble has set, and the sum of their indices within the byte. */
static const uint8_t nibble_count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
static const uint8_t low_nibble_index_sum[16] = {0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6};
static const uint8_t high_nibble_index_sum[16] = {0, 4,  5,  9,  6,  10, 11, 15,
                                                  7, 11, 12, 16, 13, 17, 18, 22};

/* For each byte, one table's entry for its low nibble plus another's for its high nibble. */
static inline vec by_nibbles(vec v, const uint8_t *low, const uint8_t *high) {
    vec nibble = _mm256_set1_epi8(0x0F);
    return _mm256_add_epi8(
        bytes_look_up(bytes_table(low), vec_and(v, nibble)),
        bytes_look_up(bytes_table(high), vec_and(_mm256_srli_epi16(v, 4), nibble)));
}

static inline vec add_bytes(vec v) { return _mm256_sad_epu8(v, vec_zero()); }
static inline vec bytes_count(vec v) { return by_nibbles(v, nibble_count, nibble_count); }
static inline vec words_count(vec v) { return add_bytes(bytes_count(v)); }

static inline vec words_index_sum(vec v) {
    vec by_bit = by_nibbles(v, low_nibble_index_sum, high_nibble_index_sum);
    vec by_byte = _mm256_maddubs_epi16(bytes_count(v), words_splat(0x0706050403020100));
    return words_add(add_bytes(by_bit), _mm256_slli_epi64(add_bytes(by_byte), 3));
}

static inline unsigned words_nonzero(vec v) {
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(v, vec_zero()))) ^
           15;
}

static inline __m128i low_half(vec v) { return _mm256_castsi256_si128(v); }
static inline __m128i high_half(vec v) { return _mm256_extracti128_si256(v, 1); }
static inline uint64_t low_word(__m128i v) { return (uint64_t)_mm_cvtsi128_si64(v); }
static inline uint64_t high_word(__m128i v) { return (uint64_t)_mm_extract_epi64(v, 1); }

static inline uint64_t words_sum(vec v) {
    __m128i half = _mm_add_epi64(low_half(v), high_half(v));
    return low_word(half) + high_word(half);
}

static inline uint64_t words_union(vec v) {
    __m128i half = _mm_or_si128(low_half(v), high_half(v));
    return low_word(half) | high_word(half);
}

static inline uint64_t words_common(vec v) {
    __m128i half = _mm_and_si128(low_half(v), high_half(v));
    return low_word(half) & high_word(half);
}

#include "kernels/all.inl"

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

#endif
