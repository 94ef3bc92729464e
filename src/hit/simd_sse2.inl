/* The vector operations that SSE2 has, for both the SSE2 and the SSE4.1 back end. */
#include <emmintrin.h>

#define VEC_BYTES 16
#define VEC_COMPARES

typedef __m128i vec;

static inline vec vec_load(const void *from) { return _mm_loadu_si128(from); }
static inline vec vec_zero(void) { return _mm_setzero_si128(); }
static inline vec vec_and(vec a, vec b) { return _mm_and_si128(a, b); }
static inline vec vec_or(vec a, vec b) { return _mm_or_si128(a, b); }
static inline bool vec_any(vec v) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(v, vec_zero())) != 0xFFFF;
}

static inline vec words_left(vec v, int n) { return _mm_sll_epi64(v, _mm_cvtsi32_si128(n)); }
static inline vec words_right(vec v, int n) { return _mm_srl_epi64(v, _mm_cvtsi32_si128(n)); }
static inline vec lanes_left(vec v, int n) { return _mm_sll_epi32(v, _mm_cvtsi32_si128(n)); }

static inline vec words_splat(uint64_t n) { return _mm_set1_epi64x((int64_t)n); }
static inline vec words_add(vec a, vec b) { return _mm_add_epi64(a, b); }
static inline vec words_times(vec a, vec b) { return _mm_mul_epu32(a, b); }

/* Bits are counted in pairs, then nibbles, then bytes. */
static inline vec low_parts(vec v, char mask) { return vec_and(v, _mm_set1_epi8(mask)); }
static inline vec fold(vec v, int n, char mask) {
    return _mm_add_epi8(low_parts(v, mask), low_parts(words_right(v, n), mask));
}
static inline vec bytes_count(vec v) { return fold(fold(fold(v, 1, 0x55), 2, 0x33), 4, 0x0F); }
static inline vec add_bytes(vec v) { return _mm_sad_epu8(v, vec_zero()); }
static inline vec words_count(vec v) { return add_bytes(bytes_count(v)); }

/* A bit's index is its index within its byte, summed one binary digit at a time, plus 8 times the
 * index of the byte. */
static inline vec words_index_sum(vec v) {
    vec ones = bytes_count(low_parts(words_right(v, 1), 0x55));
    vec twos = bytes_count(low_parts(words_right(v, 2), 0x33));
    vec fours = bytes_count(low_parts(words_right(v, 4), 0x0F));
    vec counts = bytes_count(v);
    vec by_byte = _mm_add_epi16(
        _mm_mullo_epi16(vec_and(counts, _mm_set1_epi16(0xFF)), words_splat(0x0006000400020000)),
        _mm_mullo_epi16(_mm_srli_epi16(counts, 8), words_splat(0x0007000500030001)));
    vec by_bit = words_add(ones, words_add(words_left(twos, 1), words_left(fours, 2)));
    return words_add(add_bytes(by_bit), words_left(add_bytes(by_byte), 3));
}

static inline unsigned words_nonzero(vec v) {
    vec zero = _mm_cmpeq_epi32(v, vec_zero());
    return (unsigned)_mm_movemask_pd(_mm_castsi128_pd(vec_and(zero, words_left(zero, 32)))) ^ 3;
}

static inline uint64_t first_word(vec v) {
    uint64_t words[2];
    _mm_storeu_si128((vec *)words, v);
    return words[0];
}
static inline vec swap_words(vec v) { return _mm_shuffle_epi32(v, 0x4E); }
static inline uint64_t words_sum(vec v) { return first_word(words_add(v, swap_words(v))); }
static inline uint64_t words_union(vec v) { return first_word(vec_or(v, swap_words(v))); }
static inline uint64_t words_common(vec v) { return first_word(vec_and(v, swap_words(v))); }

/* x86 compares with sign; flipping the top bit of both sides compares without. */
static inline unsigned lanes_above(vec v, uint32_t limit) {
    vec top = _mm_set1_epi32(INT32_MIN);
    vec above =
        _mm_cmpgt_epi32(_mm_xor_si128(v, top), _mm_xor_si128(_mm_set1_epi32((int32_t)limit), top));
    return (unsigned)_mm_movemask_ps(_mm_castsi128_ps(above));
}

static inline unsigned bytes_above(vec v, uint8_t limit) {
    vec excess = _mm_subs_epu8(v, _mm_set1_epi8((char)limit));
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(excess, vec_zero())) ^ 0xFFFF;
}
