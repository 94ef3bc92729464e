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
 * and up: a node is at most one further than any of the three nodes above it, or below it.
 *
 * After an edit, the transform is run again on a window round it, and takes in the distances of the
 * nodes that ring the window. Beyond that, distances are only lowered, to that of the edit. So they
 * may come to understate, which is safe; but up to EXACT_MARGIN they always stay exact. */
#include "internal/mask.h"

enum { EXACT_MARGIN = 24, STRIP_NODES = STRIP_WIDTH / FIELD_STEP };

/* Nodes, from `first` to `last` inclusive. */
typedef struct node_box {
    hit_ivec first, last;
} node_box;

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

/* The distance to begin a row with, from the node just outside the window, if there is one. */
static uint64_t distance_at(const hit_mask *mask, const uint8_t *nodes, int i) {
    const bool exists = i >= 0 && i <= mask->field_last.x;
    return min_unsigned(exists ? nodes[i] & FIELD_FAR : FIELD_FAR, FIELD_FAR - GROUP);
}

static void measure_rightward(const hit_mask *mask, int v, uint8_t *restrict nodes, int first,
                              int last) {
    uint64_t so_far = distance_at(mask, nodes, first - 1);
    const uint64_t *before = strip_row(&mask->bits[0], first * FIELD_STEP - 1, v);
    uint64_t any_before = before[-1] | before[0] | before[1];
    uint64_t all_before = before[-1] & before[0] & before[1];
    for (int i = first; i <= last;) {
        const uint64_t *rows = strip_row(&mask->bits[0], i * FIELD_STEP, v);
        uint64_t any_down = rows[-1] | rows[0] | rows[1];
        uint64_t all_down = rows[-1] & rows[0] & rows[1];
        uint64_t any = funnel(any_before, any_down, 63) | any_down | any_down >> 1;
        uint64_t all = funnel(all_before, all_down, 63) & all_down & all_down >> 1;
        any_before = any_down;
        all_before = all_down;
        int end = min_int(i + STRIP_NODES, last + 1);
        for (; i < end; i += GROUP, any >>= GROUP * FIELD_STEP, all >>= GROUP * FIELD_STEP)
            store_group(nodes + i, count_runs(bits_to_bytes(all | ~any), true, &so_far) |
                                       bits_to_bytes(all) * FIELD_SOLID);
    }
}

static void measure_leftward(const hit_mask *mask, uint8_t *nodes, int first, int last) {
    const uint64_t tops = FIELD_SOLID * EVERY_BYTE;
    uint64_t so_far = distance_at(mask, nodes, last + 1);
    for (int i = last & -GROUP; i >= first; i -= GROUP) {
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

static void carry_row(const hit_mask *mask, node_box window, int j, int from_j) {
    if (from_j < 0 || from_j > mask->field_last.y) return;
    for (int i = window.first.x; i <= window.last.x; i += FIELD_PIECE)
        carry_piece(mask->field + j * mask->field_stride + i,
                    mask->field + from_j * mask->field_stride + i);
}

/* ---- After an edit */

static node_box grown(const hit_mask *mask, node_box box, int margin) {
    return (node_box){{max_int(box.first.x - margin, 0), max_int(box.first.y - margin, 0)},
                      {min_int(box.last.x + margin, mask->field_last.x),
                       min_int(box.last.y + margin, mask->field_last.y)}};
}

static uint8_t distance_outside(int i, int first, int last) {
    return (uint8_t)clamp_int(max_int(first - i, i - last), 0, FIELD_FAR);
}

NEVER_INLINE void lower_row(uint8_t *restrict nodes, const uint8_t *restrict across, int pieces,
                            uint8_t down) {
    for (int i = 0; i < pieces * FIELD_PIECE; i++)
        nodes[i] =
            min_byte(nodes[i], (across[i] > down ? across[i] : down) | (nodes[i] & FIELD_SOLID));
}

/* The edit may have made new outline anywhere in its box, so no node may claim to be further from
 * the outline than it is from the box. */
static void lower_distances_near(const hit_mask *mask, node_box edit) {
    const node_box reach = grown(mask, edit, FIELD_FAR);
    const int first = reach.first.x & -FIELD_PIECE;
    const int pieces = (reach.last.x - first) / FIELD_PIECE + 1;
    uint8_t across[MAX_MASK_SIDE / FIELD_STEP + FIELD_PIECE];
    for (int i = 0; i < pieces * FIELD_PIECE; i++)
        across[i] = distance_outside(first + i, edit.first.x, edit.last.x);
    for (int j = reach.first.y; j <= reach.last.y; j++)
        lower_row(mask->field + j * mask->field_stride + first, across, pieces,
                  distance_outside(j, edit.first.y, edit.last.y));
}

void hit__update_field(hit_mask *mask, hit_rect texels) {
    const node_box edit = {
        {texels.x / FIELD_STEP, texels.y / FIELD_STEP},
        {(texels.x + texels.w) / FIELD_STEP, (texels.y + texels.h) / FIELD_STEP}};
    if (texels.w < mask->width || texels.h < mask->height) lower_distances_near(mask, edit);

    node_box window = grown(mask, edit, EXACT_MARGIN);
    window.first.x &= -STRIP_NODES;
    window.last.x = min_int(window.last.x | (FIELD_PIECE - 1), mask->field_last.x);
    for (int j = window.first.y; j <= window.last.y; j++) {
        uint8_t *nodes = mask->field + j * mask->field_stride;
        measure_rightward(mask, j * FIELD_STEP, nodes, window.first.x, window.last.x);
        measure_leftward(mask, nodes, window.first.x, window.last.x);
        carry_row(mask, window, j, j - 1);
    }
    for (int j = window.last.y; j >= window.first.y; j--) carry_row(mask, window, j, j + 1);
}
