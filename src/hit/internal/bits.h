/* Bit tricks on 64-bit words, with a portable form beside each compiler builtin. */
#ifndef HIT_BITS_H
#define HIT_BITS_H

#include "config.h"

#include <stdint.h>
#include <string.h>

/* The lowest bit of each byte of a word. */
#define EVERY_BYTE ((uint64_t)0x0101010101010101)

/* Population count. gcc recognises this formula, and uses the CPU's instruction if there is one;
 * its builtin would be a library call where there is not. */
static inline int count_bits(uint64_t bits) {
#ifdef __clang__
    return __builtin_popcountll(bits);
#else
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * EVERY_BYTE >> 56);
#endif
}

/* Over the set bits of a word, the sums of their columns, of their rows (bit 8j + i is in column i
 * and row j), and of their indices. Each binary digit of those numbers is counted at once. */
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

/* The index of the lowest set bit. There must be one. */
static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* The index of the highest set bit. There must be one. */
static inline int highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return count_bits(bits) - 1;
#endif
}

static inline uint64_t reverse_bytes(uint64_t word) {
#ifdef __GNUC__
    return __builtin_bswap64(word);
#else
    word = (word & 0x00FF00FF00FF00FF) << 8 | (word >> 8 & 0x00FF00FF00FF00FF);
    word = (word & 0x0000FFFF0000FFFF) << 16 | (word >> 16 & 0x0000FFFF0000FFFF);
    return word << 32 | word >> 32;
#endif
}

static inline uint64_t reverse_each_byte(uint64_t word) {
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    return (word & 0x0F0F0F0F0F0F0F0F) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0F);
}

static inline uint64_t reverse_bits(uint64_t word) {
    return reverse_bytes(reverse_each_byte(word));
}

/* Between a word's value and its bytes in memory, when the lowest byte is to come first. */
static inline uint64_t little_endian(uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return reverse_bytes(word);
#else
    return word;
#endif
}

/* Eight bytes as a word, the first lowest. */
static inline uint64_t load_bytes(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return little_endian(word);
}

/* The lowest `count` bits, for a count of 1 to 64. */
static inline uint64_t low_bits(int count) { return UINT64_MAX >> (64 - count); }

/* All ones, or zero: a mask that replaces a branch that the CPU would mispredict. */
static inline uint64_t all_bits_if(bool condition) { return 0 - (uint64_t)condition; }

/* A funnel shift: 64 of the 128 bits in high:low, starting at bit `shift` (0 to 63). */
static inline uint64_t funnel(uint64_t low, uint64_t high, int shift) {
    return low >> shift | high << 1 << (63 - shift);
}

#endif
