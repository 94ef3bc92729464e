/* How many bytes a mask takes. mask.c is compiled into this file with an allocator that notes the
 * size, and under names of its own so that it can be linked beside the module. */
#include "sections.h"

#include <stdio.h>
#include <stdlib.h>

static size_t latest_size;

#define HIT_MALLOC(size) malloc(latest_size = (size))
#define HIT_FREE(pointer) free(pointer)

#define hit_mask_create weighed_mask_create
#define hit_mask_create_blank weighed_mask_create_blank
#define hit_mask_destroy weighed_mask_destroy
#define hit_mask_size weighed_mask_size
#define hit__mask_create_on weighed_mask_create_on

#include "../../src/hit/mask.c" /* NOLINT(bugprone-suspicious-include) */

void bench_memory(void) {
    printf("\n| A square mask | Bytes | Bytes a texel |\n| --- | ---: | ---: |\n");
    for (int side = 8; side <= 1024; side *= 2) {
        hit_mask *mask = NULL;
        if (hit_mask_create_blank(&mask, side, side) != HIT_OK) abort();
        printf("| %4d px | %6zu | %5.2f |\n", side, latest_size, (double)latest_size / side / side);
        hit_mask_destroy(mask);
    }
}
