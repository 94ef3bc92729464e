#include "square.h"

/* SplitMix64's mixer: neighbouring seeds give unrelated bits. */
static uint64_t scramble(uint64_t seed) {
    uint64_t bits = seed + 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

square square_from_seed(uint64_t seed) {
    static const hit_vec unit_corners[CORNERS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    /* With 32 bits each, these two lines round nothing, so no compiler can change them. */
    uint64_t bits = scramble(seed);
    double degrees = (double)(bits >> 32) * 0x1p-32 * 360;
    double radius =
        SMALLEST_RADIUS + (double)(uint32_t)bits * 0x1p-32 * (LARGEST_RADIUS - SMALLEST_RADIUS);

    hit_transform pose =
        hit_transform_make(SQUARE_CENTRE, (hit_vec){0, 0}, degrees, (hit_vec){radius, radius});
    square result = {.seed = seed};
    for (int i = 0; i < CORNERS; i++)
        result.corners[i] = hit_transform_apply(pose, unit_corners[i]);
    return result;
}
