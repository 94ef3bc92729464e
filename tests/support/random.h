/* Seeded random numbers (SplitMix64), the same on every platform. C leaves the order of a call's
 * arguments open, so draw one number to a statement wherever runs must match. */
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include <stdint.h>
#include <stdlib.h>

typedef struct rng {
    uint64_t state;
} rng;

static inline uint64_t random_bits(rng *r) {
    uint64_t z = r->state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

/* HITTEST_SEED in the environment, or 0. A property test must pass whatever it is. */
static inline unsigned long long test_seed(void) {
    const char *text = getenv("HITTEST_SEED");
    return text ? strtoull(text, NULL, 10) : 0;
}

/* Each test takes a stream of its own. */
static inline rng seeded(uint64_t stream) {
    return (rng){stream + test_seed() * 0xD1B54A32D192ED03};
}

/* Both ends included. */
static inline int random_int(rng *r, int low, int high) {
    return (int)(low + (int64_t)(random_bits(r) % (uint64_t)((int64_t)high - low + 1)));
}

static inline double random_real(rng *r, double low, double high) {
    volatile double offset = (double)(random_bits(r) >> 11) * 0x1p-53 * (high - low);
    return low + offset;
}

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define RANDOM_ITEM(r, array) ((array)[random_int(r, 0, COUNT(array) - 1)])

#endif
