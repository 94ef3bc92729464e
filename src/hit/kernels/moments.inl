/* Adding up the pixels of an overlap, in any order and in pieces of any shape. The sums are exact
 * integers (at most 2^32 pixels, each within 2^29 of the origin), so the order leaves no trace. */
#ifndef HIT_MOMENTS_H
#define HIT_MOMENTS_H

#include "../internal/numbers.h"

#include <limits.h>

typedef struct moments {
    int64_t area, sum_x, sum_y;
    int left, top, right, bottom; /* inclusive */
} moments;

static inline moments moments_begin(void) {
    return (moments){.left = INT_MAX, .top = INT_MAX, .right = INT_MIN, .bottom = INT_MIN};
}

static inline void moments_include(moments *t, int left, int top, int right, int bottom) {
    t->left = min_int(t->left, left);
    t->top = min_int(t->top, top);
    t->right = max_int(t->right, right);
    t->bottom = max_int(t->bottom, bottom);
}

/* `area` pixels, whose coordinates measured from (x, y) add up to sum_x and sum_y. */
static inline void moments_add(moments *t, int x, int y, int64_t area, int64_t sum_x,
                               int64_t sum_y) {
    t->area += area;
    t->sum_x += area * x + sum_x;
    t->sum_y += area * y + sum_y;
}

static inline void moments_rect(moments *t, hit_rect r) {
    int64_t area = (int64_t)r.w * r.h;
    moments_add(t, r.x, r.y, area, area * (r.w - 1) / 2, area * (r.h - 1) / 2);
    moments_include(t, r.x, r.y, r.x + r.w - 1, r.y + r.h - 1);
}

/* Seen as a tile, bit 8j + i of a word is in column i and row j. A sum of numbers from 0 to 7 is
 * how many have their ones bit set, plus twice how many their twos bit, plus four times their
 * fours. */
static inline int sum_of_columns(uint64_t bits) {
    return count_bits(bits & 0xAAAAAAAAAAAAAAAA) + 2 * count_bits(bits & 0xCCCCCCCCCCCCCCCC) +
           4 * count_bits(bits & 0xF0F0F0F0F0F0F0F0);
}

static inline int sum_of_rows(uint64_t bits) {
    return count_bits(bits & 0xFF00FF00FF00FF00) + 2 * count_bits(bits & 0xFFFF0000FFFF0000) +
           4 * count_bits(bits & 0xFFFFFFFF00000000);
}

static inline int sum_of_indices(uint64_t bits) {
    return sum_of_columns(bits) + 8 * sum_of_rows(bits);
}

/* The tile must not be empty. */
ALWAYS_INLINE void moments_tile(moments *t, int x, int y, uint64_t bits) {
    moments_add(t, x, y, count_bits(bits), sum_of_columns(bits), sum_of_rows(bits));
    uint64_t columns = bits | bits >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & 0xFF;
    moments_include(t, x + lowest_bit(columns), y + lowest_bit(bits) / 8, x + highest_bit(columns),
                    y + highest_bit(bits) / 8);
}

ALWAYS_INLINE hit_overlap moments_result(const moments *t) {
    if (t->area == 0) return (hit_overlap){0};
    /* Centres are at + 0.5. Doubling keeps that in integers, so only the division rounds. */
    double twice_area = (double)(2 * t->area);
    return (hit_overlap){t->area,
                         {t->left, t->top, t->right - t->left + 1, t->bottom - t->top + 1},
                         {(double)(2 * t->sum_x + t->area) / twice_area,
                          (double)(2 * t->sum_y + t->area) / twice_area}};
}

#endif
