/* A short cut to the normal that normal_contour.c finds with its short trace.
 *
 * That walk takes one step after another. But mostly an outline is a plain staircase, with nothing
 * else near it, and then one tile shows a whole contour at once. The tile is mirrored so that the
 * contour starts near its first corner, and inverted if need be so that set bits lie below the
 * stairs:
 *
 *     ?   0 0 0 0 0 0 0
 *       +---+
 *     1   1 | 0 0 0 0 0 0      The contour starts at the +. It is a plain staircase if no set bit
 *           +-----+            has a clear one below it or to its left.
 *     1   1 1 1 1 | 0 0 0
 */
#ifndef HIT_STAIRS_H
#define HIT_STAIRS_H

#include "normal_chain_code.inl"

/* Parts of a tile. Seven steps cannot reach the far half. */
#define TOP_EDGE ((uint64_t)0xFE)
#define LEFT_EDGE (EVERY_BYTE << 8)
#define IN_REACH ((uint64_t)0x02060E1E3E7EFE00)

/* A product with this adds seven copies of a word, each seven bits further up. */
#define EVERY_SEVENTH_BIT ((uint64_t)0x0000040810204081)

_Static_assert(SHORT_TRACE == TILE_SIDE - 1, "an contour fills a tile, but for its edge");

/* Bit i is set if step i goes down the tile. That step lies on the tile's diagonal i, where cells
 * are seven bits apart, so one product can lay all its cells on the same bit. */
static inline uint32_t downward_steps(uint64_t tile) {
    uint64_t last_in_row = (tile ^ tile >> 1) & IN_REACH >> 1;
    return (uint32_t)(last_in_row * EVERY_SEVENTH_BIT >> 50 & 0x7F);
}

/* The contour that leaves a face in the direction `along`. False unless it is a plain staircase. */
ALWAYS_INLINE bool read_contour(const hit_mask *mask, face at, hit_ivec along, contour *found) {
    const hit_ivec clear = add_ivec(at.solid, at.out);
    const int rises =
        column_bit(mask, clear.x + SHORT_TRACE * along.x, clear.y + SHORT_TRACE * along.y);
    const hit_ivec back = {at.out.x & (rises - 1), at.out.y & (rises - 1)};
    const hit_ivec way = {along.x + at.out.x - 2 * back.x, along.y + at.out.y - 2 * back.y};

    uint64_t tile = mask_tile_toward(mask, add_ivec(at.solid, back), way);
    tile ^= (tile >> TILE_SIDE & 1) - 1;
    *found = (contour){downward_steps(tile) ^ (at.out.x ? 0x7F : 0), SHORT_TRACE, 2 * rises - 1};
    const uint64_t overhangs = (tile & ~(tile << 1)) | (~tile & tile << TILE_SIDE);
    return !((tile & TOP_EDGE) | (~tile & LEFT_EDGE) | (overhangs & IN_REACH));
}

/* As in normal_contour.c: the sum of the ways to the middles of faces 5, 6 and 7, in half cells. A
 * face that turns counts 2 for each of those beyond it, and 1 for itself. */
static inline hit_ivec end_of(const contour *a, bool wall) {
    const uint64_t byte_each = a->turned * EVERY_SEVENTH_BIT & EVERY_BYTE;
    const int turned = (int)(byte_each * 0x0606060605030100 >> 56);
    return (hit_ivec){2 * (5 + 6 + 7) - turned, (a->rise * turned) & (wall - 1)};
}

/* At a face of a texel. False unless both contours are plain staircases. */
ALWAYS_INLINE bool stairs_normal(const hit_mask *mask, face at, hit_vec *normal) {
    const hit_ivec right = {-at.out.y, at.out.x};
    contour contours[2];
    const bool plain[] = {read_contour(mask, at, right, &contours[0]),
                          read_contour(mask, at, opposite(right), &contours[1])};
    if (!plain[0] || !plain[1]) return false;
    const bool wall = is_wall(contours, SHORT_TRACE);
    const hit_ivec ends[] = {end_of(&contours[0], wall), end_of(&contours[1], wall)};
    *normal = unit(normal_between(ends, at.out));
    return true;
}

#endif
