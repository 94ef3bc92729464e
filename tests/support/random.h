/* Seeded random numbers (SplitMix64), the same on every platform. C leaves the order of a call's
 * arguments open, so draw one number to a statement wherever runs must match. */
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

static inline uint64_t random_bits(rng *r) {
    uint64_t z = r->state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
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
