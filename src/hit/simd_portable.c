/* The back end for any CPU, without SIMD: its "vector" is one word. It is also the plainest
 * statement of what each required operation does. kernels/all.inl lists them. */
#include "internal/simd.h"

#define BACK_END hit__simd_portable
#define BACK_END_NAME "portable"
#define VEC_BYTES 8

typedef uint64_t vec;

static inline vec vec_load(const void *from) {
    vec v = 0;
    memcpy(&v, from, sizeof v);
    return v;
}
static inline vec vec_zero(void) { return 0; }
static inline vec vec_and(vec a, vec b) { return a & b; }
static inline vec vec_or(vec a, vec b) { return a | b; }
static inline bool vec_any(vec v) { return v != 0; }

static inline vec words_left(vec v, int n) { return n < 64 ? v << n : 0; }
static inline vec words_right(vec v, int n) { return n < 64 ? v >> n : 0; }
static inline vec lanes_left(vec v, int n) { return v << n & ~((((vec)1 << n) - 1) << 32); }

static inline vec words_splat(uint64_t n) { return n; }
static inline vec words_add(vec a, vec b) { return a + b; }
static inline vec words_times(vec a, vec b) { return a * b; }
static inline vec words_count(vec v) { return (vec)count_bits(v); }
static inline vec words_index_sum(vec v) { return (vec)sum_of_indices(v); }
static inline unsigned words_nonzero(vec v) { return v != 0; }
static inline uint64_t words_sum(vec v) { return v; }
static inline uint64_t words_union(vec v) { return v; }
static inline uint64_t words_common(vec v) { return v; }

#include "kernels/all.inl"
