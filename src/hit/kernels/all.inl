/* Every kernel, compiled for the vector operations of the file that includes this.
 *
 * That file defines BACK_END and BACK_END_NAME, the type `vec` of VEC_BYTES bytes, and the
 * operations, which see a vec as `words` of 64 bits, `lanes` of 32 or `bytes`, the first at the
 * lowest address:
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
#include "moments.inl"

enum { VEC_WORDS = VEC_BYTES / 8, VEC_LANES = VEC_BYTES / 4 };

#include "strip_moments.inl"

#include "pack.inl"
#include "small.inl"
#include "subdivide.inl"
#include "translated.inl"

const struct hit_simd BACK_END = {
    .name = BACK_END_NAME,
    .pack = pack,
    .overlaps = {NULL, subdivide_overlaps, subdivide_overlaps, subdivide_overlaps,
                 translated_overlaps, small_overlaps, narrow_overlaps},
    .measure = {NULL, subdivide_measure, subdivide_measure, subdivide_measure, translated_measure,
                small_measure, narrow_measure},
    .find = subdivide_find,
    .find_translated = translated_find,
};
