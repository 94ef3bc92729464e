/* The SIMD back end for 64-bit Arm. kernels/all.inl says what each operation does. */
#include "internal/simd.h"

#ifdef HIT_HAS_NEON

#include <arm_neon.h>

#define BACK_END hit__simd_neon
#define BACK_END_NAME "NEON"
#define VEC_BYTES 16
#define VEC_COMPARES
#define VEC_SHUFFLES

typedef uint8x16_t vec;

static inline uint64x2_t as_words(vec v) { return vreinterpretq_u64_u8(v); }
static inline int32x4_t as_lanes(vec v) { return vreinterpretq_s32_u8(v); }
static inline uint16x8_t as_halves(vec v) { return vreinterpretq_u16_u8(v); }
static inline vec of_words(uint64x2_t v) { return vreinterpretq_u8_u64(v); }
static inline vec of_lanes(int32x4_t v) { return vreinterpretq_u8_s32(v); }

static inline vec vec_load(const void *from) { return vld1q_u8(from); }
static inline vec vec_zero(void) { return vdupq_n_u8(0); }
static inline vec vec_and(vec a, vec b) { return vandq_u8(a, b); }
static inline vec vec_or(vec a, vec b) { return vorrq_u8(a, b); }
static inline bool vec_any(vec v) { return vmaxvq_u32(vreinterpretq_u32_u8(v)) != 0; }

/* ---- Words */

static inline vec words_splat(uint64_t n) { return of_words(vdupq_n_u64(n)); }
static inline vec words_add(vec a, vec b) { return of_words(vaddq_u64(as_words(a), as_words(b))); }
static inline vec words_times(vec a, vec b) {
    return of_words(vmull_u32(vmovn_u64(as_words(a)), vmovn_u64(as_words(b))));
}
static inline vec words_left(vec v, int n) {
    return of_words(vshlq_u64(as_words(v), vdupq_n_s64(n)));
}
static inline vec words_right(vec v, int n) { return words_left(v, -n); }

static inline vec add_bytes(vec v) { return of_words(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(v)))); }
static inline vec words_count(vec v) { return add_bytes(vcntq_u8(v)); }

/* A bit's index is its index within its byte, summed one binary digit at a time, plus 8 times the
 * index of the byte. */
static inline vec words_index_sum(vec v) {
    vec by_bit = vcntq_u8(vec_and(v, vdupq_n_u8(0xAA)));
    by_bit = vmlaq_u8(by_bit, vcntq_u8(vec_and(v, vdupq_n_u8(0xCC))), vdupq_n_u8(2));
    by_bit = vmlaq_u8(by_bit, vcntq_u8(vec_and(v, vdupq_n_u8(0xF0))), vdupq_n_u8(4));
    vec by_byte = vmulq_u8(vcntq_u8(v), words_splat(0x0706050403020100));
    return words_add(add_bytes(by_bit), words_left(add_bytes(by_byte), 3));
}

static inline uint64_t low_word(vec v) { return vgetq_lane_u64(as_words(v), 0); }
static inline uint64_t high_word(vec v) { return vgetq_lane_u64(as_words(v), 1); }
static inline unsigned words_nonzero(vec v) {
    return (low_word(v) ? 1U : 0U) | (high_word(v) ? 2U : 0U);
}
static inline uint64_t words_sum(vec v) { return low_word(v) + high_word(v); }
static inline uint64_t words_union(vec v) { return low_word(v) | high_word(v); }
static inline uint64_t words_common(vec v) { return low_word(v) & high_word(v); }

/* ---- Lanes */

static inline vec lanes_splat(int32_t n) { return of_lanes(vdupq_n_s32(n)); }
static inline vec lanes_add(vec a, vec b) { return of_lanes(vaddq_s32(as_lanes(a), as_lanes(b))); }
static inline vec lanes_sub(vec a, vec b) { return of_lanes(vsubq_s32(as_lanes(a), as_lanes(b))); }
static inline vec lanes_times(vec a, vec b) {
    return of_lanes(vmulq_s32(as_lanes(a), as_lanes(b)));
}
static inline vec lanes_min(vec a, vec b) { return of_lanes(vminq_s32(as_lanes(a), as_lanes(b))); }
static inline vec lanes_max(vec a, vec b) { return of_lanes(vmaxq_s32(as_lanes(a), as_lanes(b))); }
static inline vec lanes_abs(vec v) { return of_lanes(vabsq_s32(as_lanes(v))); }
static inline vec lanes_left(vec v, int n) {
    return of_lanes(vshlq_s32(as_lanes(v), vdupq_n_s32(n)));
}
static inline vec lanes_right(vec v, int n) { return lanes_left(v, -n); }

/* NEON has no movemask. Instead each lane keeps a different bit, and the lanes are added. */
static inline unsigned lane_bits(uint32x4_t truths) {
    static const uint32_t bits[] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(truths, vld1q_u32(bits)));
}
static inline unsigned lanes_greater(vec a, vec b) {
    return lane_bits(vcgtq_s32(as_lanes(a), as_lanes(b)));
}
static inline unsigned lanes_above(vec v, uint32_t limit) {
    return lane_bits(vcgtq_u32(vreinterpretq_u32_u8(v), vdupq_n_u32(limit)));
}

static inline vec lanes_gather(const uint8_t *bytes, vec indices) {
    int32_t lanes[4];
    vst1q_s32(lanes, as_lanes(indices));
    for (int i = 0; i < 4; i++) lanes[i] = bytes[lanes[i]];
    return of_lanes(vld1q_s32(lanes));
}

static inline vec lanes_top_bytes(vec a, vec b, vec c, vec d) {
    return vuzp2q_u8(vuzp2q_u8(a, b), vuzp2q_u8(c, d));
}

/* ---- Bytes */

static inline vec halves_max(vec a, vec b) {
    return vreinterpretq_u8_u16(vmaxq_u16(as_halves(a), as_halves(b)));
}
static inline vec bytes_table(const uint8_t *from) { return vec_load(from); }
static inline vec bytes_look_up(vec table, vec indices) { return vqtbl1q_u8(table, indices); }

static inline vec bytes_choose(vec by, int bit, vec if_set, vec if_clear) {
    return vbslq_u8(vtstq_u8(by, vdupq_n_u8((uint8_t)(1 << bit))), if_set, if_clear);
}

static inline unsigned byte_bits(vec truths) {
    vec bits = vec_and(truths, words_splat(0x8040201008040201));
    return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
}
static inline unsigned bytes_above(vec v, uint8_t limit) {
    return byte_bits(vcgtq_u8(v, vdupq_n_u8(limit)));
}
static inline unsigned bytes_equal(vec a, vec b) { return byte_bits(vceqq_u8(a, b)); }

#include "kernels/all.inl"

#endif
