/* Every kernel, compiled for the vector operations of the file that includes this.
 *
 * That file defines PATH and PATH_NAME, the type `vec` of VEC_BYTES bytes, and the operations,
 * which see a vec as `words` of 64 bits, `lanes` of 32 or `bytes`, the first at the lowest address:
 *
 *   vec_load, vec_zero, vec_and, vec_or, vec_any      vec_any: is any bit set?
 *   words_left, words_right, lanes_left               shifts; by the whole width gives zero
 *   words_splat, words_add, words_times               words_times: of numbers below 2^32
 *   words_count, words_index_sum                      of the set bits in each word
 *   words_nonzero                                     one bit for each word
 *   words_sum, words_union, words_common              across the words: +, | and &
 *
 * With VEC_COMPARES, for pack.h:  lanes_above and bytes_above, one bit for each lane or byte.
 * With VEC_SHUFFLES:              those that cells.h and patch.h list. */
#include "../internal/path.h"
#include "../internal/tally.h"

enum { VEC_WORDS = VEC_BYTES / 8, VEC_LANES = VEC_BYTES / 4 };

#include "moved.h"
#include "pack.h"
#include "tree.h"

const struct path PATH = {
    .name = PATH_NAME,
    .pack = pack,
    .overlaps = {NULL, narrow_overlaps, small_overlaps, moved_overlaps, tree_overlaps,
                 tree_overlaps, tree_overlaps},
    .measure = {NULL, narrow_measure, small_measure, moved_measure, tree_measure, tree_measure,
                tree_measure},
    .find = tree_find,
};
