/* Every kernel, compiled for the SIMD back end that includes this file.
 *
 * That file defines BACK_END and BACK_END_NAME, the type `vec` of VEC_BYTES bytes (8, 16 or 32),
 * and these operations. They see a vec as `words` of 64 bits, `lanes` of 32 or `bytes`, the first
 * at the lowest address:
 *
 *   vec_load, vec_zero, vec_and, vec_or, vec_any      vec_any: is any bit set?
 *   words_left, words_right, lanes_left               shifts; by the whole width gives zero
 *   words_splat, words_add, words_times               words_times: of numbers below 2^32
 *   words_count, words_index_sum                      of the set bits in each word
 *   words_nonzero                                     one bit for each word
 *   words_sum, words_union, words_common              across the words: +, | and &
 *
 * With VEC_COMPARES, for pack.inl:
 *
 *   lanes_above, bytes_above                          unsigned; one bit for each lane or byte
 *
 * With VEC_SHUFFLES, for classify.inl and sample.inl:
 *
 *   lanes_splat, _add, _sub, _times, _right, _min, _max, _abs             all signed
 *   lanes_greater, bytes_equal                        one bit for each lane or byte
 *   lanes_gather                                      a byte from memory for each index
 *   lanes_top_bytes                                   of four vectors, packed 16 bytes at a time
 *   halves_max                                        unsigned, of 16 bits
 *   bytes_table, bytes_look_up                        16 bytes, and indices below 16
 *   bytes_choose                                      between two vectors, by one bit of a third */
#include "../internal/simd.h"

_Static_assert(VEC_BYTES <= 32, "the kernels' tables of lane numbers end at 32 bytes");
enum { VEC_WORDS = VEC_BYTES / 8, VEC_LANES = VEC_BYTES / 4 };

/* First those that others build on. */
#include "moments.inl"
#include "rows.inl"

#include "blocks.inl"
#include "pack.inl"
#include "rect.inl"
#include "subdivide.inl"

const struct hit_simd BACK_END = {
    .name = BACK_END_NAME,
    .pack = pack_alpha,
    .tile_row = sample_tile_row,
    .overlaps = {[KERNEL_NARROW] = narrow_overlaps,
                 [KERNEL_NARROW_BOX] = narrow_box_overlaps,
                 [KERNEL_BOX_NARROW] = box_narrow_overlaps,
                 [KERNEL_SMALL] = small_overlaps,
                 [KERNEL_BOX] = box_overlaps,
                 [KERNEL_BLOCKS] = blocks_overlap},
    .box_measure = box_measure,
    .blocks_measure = blocks_measure,
    .blocks_find = blocks_find,
    .rect_overlaps = rect_overlaps,
    .rect_measure = rect_measure,
    .subdivide_find = subdivide_find,
    .subdivide_measure = subdivide_measure,
};
