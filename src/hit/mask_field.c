/* The distance field of a mask: a Chebyshev distance transform, at half the resolution. It tells
 * how far the outline is, so that a query's cost follows outlines and not areas. (The Chebyshev
 * distance is the larger of |dx| and |dy|, so all within a distance is a square.)
 *
 * Node (i, j) stands for the 3 x 3 texels round (2i, 2j), so neighbouring nodes share a row or a
 * column. A node whose texels differ is on the outline, and holds 0. Any other holds the distance
 * in nodes to the nearest such node, up to about FIELD_FAR, plus FIELD_SOLID if it is solid.
 * Thanks to the shared texels, a solid node never touches a clear one. So a distance of d promises
 * that all the texels of all the nodes within d - 1 are alike.
 *
 * The transform is separable. Distances are first measured along each row, and then passed down
 * and up: a node is at most one further than any of the three nodes above it, or below it. */
#include "internal/mask.h"

/* ---- Along a row, with a group of eight nodes as the bytes of a word, the first lowest. */

enum { GROUP = 8 };

static void store_group(uint8_t *nodes, uint64_t group) {
    group = little_endian(group);
    memcpy(nodes, &group, sizeof group);
}

/* Bits 0, 2, ... 14, as bytes of 0 or 1. */
static uint64_t bits_to_bytes(uint64_t bits) {
    bits = ((bits & 0x5555) | (bits & 0x5555) << 24) & 0x0000005500000055;
    bits = (bits | bits << 12) & 0x0005000500050005;
    return (bits | bits << 6) & EVERY_BYTE;
}

ALWAYS_INLINE uint64_t advance(uint64_t group, int bytes, bool rightward) {
    return rightward ? group << 8 * bytes : group >> 8 * bytes;
}

/* Each node's distance from the last outline node passed, by a parallel prefix sum that restarts at
 * the outline. `open` is 1 in the bytes that are off the outline, and `so_far` carries the distance
 * from group to group. */
ALWAYS_INLINE uint64_t count_runs(uint64_t open, bool rightward, uint64_t *so_far) {
    uint64_t runs = open;
    uint64_t broken = ~(open * 0xFF);
    UNROLLED for (int bytes = 1; bytes < GROUP; bytes *= 2) {
        runs += advance(runs, bytes, rightward) & ~broken;
        broken |= advance(broken, bytes, rightward);
    }
    runs += *so_far * EVERY_BYTE & ~broken;
    *so_far = min_unsigned((uint8_t)(rightward ? runs >> 56 : runs), FIELD_FAR - GROUP);
    return runs;
}

static void measure_rightward(const hit_mask *mask, int v, uint8_t *restrict nodes) {
    uint64_t so_far = FIELD_FAR - GROUP;
    uint64_t any_before = 0;
    uint64_t all_before = 0;
    for (int i = 0; i <= mask->field_last.x;) {
        const uint64_t *rows = strip_row(mask, i * FIELD_STEP, v);
        uint64_t any_down = rows[-1] | rows[0] | rows[1];
        uint64_t all_down = rows[-1] & rows[0] & rows[1];
        uint64_t any = funnel(any_before, any_down, 63) | any_down | any_down >> 1;
        uint64_t all = funnel(all_before, all_down, 63) & all_down & all_down >> 1;
        any_before = any_down;
        all_before = all_down;
        int end = min_int(i + STRIP_WIDTH / FIELD_STEP, mask->field_last.x + 1);
        for (; i < end; i += GROUP, any >>= GROUP * FIELD_STEP, all >>= GROUP * FIELD_STEP)
            store_group(nodes + i, count_runs(bits_to_bytes(all | ~any), true, &so_far) |
                                       bits_to_bytes(all) * FIELD_SOLID);
    }
}

static void measure_leftward(const hit_mask *mask, uint8_t *nodes) {
    const uint64_t tops = FIELD_SOLID * EVERY_BYTE;
    uint64_t so_far = FIELD_FAR - GROUP;
    for (int i = mask->field_last.x & -GROUP; i >= 0; i -= GROUP) {
        uint64_t group = load_bytes(nodes + i);
        uint64_t runs = count_runs(((group | tops) - EVERY_BYTE) >> 7 & EVERY_BYTE, false, &so_far);
        /* The smaller distance, in each byte: where the subtraction does not borrow the top bit,
         * the old distance is the larger, and the difference is taken off it. */
        uint64_t excess = (group | tops) - runs;
        store_group(nodes + i, group - (excess & (excess >> 7 & EVERY_BYTE) * FIELD_FAR));
    }
}

/* ---- From row to row, in pieces of a fixed length that compilers turn into vector code. */

static uint8_t min_byte(uint8_t a, uint8_t b) { return a < b ? a : b; }

NEVER_INLINE void carry_piece(uint8_t *restrict nodes, const uint8_t *restrict from) {
    for (int i = 0; i < FIELD_PIECE; i++) {
        uint8_t nearest =
            min_byte(min_byte(from[i - 1], from[i]), from[i + 1]) | (nodes[i] & FIELD_SOLID);
        nodes[i] = min_byte(nodes[i], (uint8_t)(min_byte(nearest, UINT8_MAX - 1) + 1));
    }
}

static void carry(uint8_t *nodes, ptrdiff_t to_source, int last) {
    for (int i = 0; i <= last; i += FIELD_PIECE) carry_piece(nodes + i, nodes + i + to_source);
}

void hit__build_field(hit_mask *mask) {
    const ptrdiff_t stride = mask->field_stride;
    const hit_ivec last = mask->field_last;
    memset(mask->field - 1, FIELD_FAR, (size_t)((last.y + 1) * stride + 1));
    for (int j = 0; j <= last.y; j++) {
        measure_rightward(mask, j * FIELD_STEP, mask->field + j * stride);
        measure_leftward(mask, mask->field + j * stride);
    }
    for (int j = 1; j <= last.y; j++) carry(mask->field + j * stride, -stride, last.x);
    for (int j = last.y - 1; j >= 0; j--) carry(mask->field + j * stride, stride, last.x);
}
