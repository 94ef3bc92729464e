/* Each allocation of each _create function fails in turn; and small masks stay small. The sources
 * that allocate are compiled into this file, with an allocator that counts, and under names of
 * their own so that they can be linked beside the module. */
#include "test.h"

static int allocations, doomed = -1, live;
static size_t latest_size;

static void *counted_malloc(size_t size) {
    if (size == 0 || allocations++ == doomed) return NULL; /* as malloc(0) may */
    live++;
    latest_size = size;
    return malloc(size);
}

static void counted_free(void *pointer) {
    assert_non_null(pointer);
    live--;
    free(pointer);
}

#define HIT_MALLOC(size) counted_malloc(size)
#define HIT_FREE(pointer) counted_free(pointer)

#define hit_index_create counted_index_create
#define hit_index_destroy counted_index_destroy
#define hit_index_pairs counted_index_pairs
#define hit_index_query counted_index_query
#define hit_mask_create counted_mask_create
#define hit_mask_create_blank counted_mask_create_blank
#define hit_mask_destroy counted_mask_destroy
#define hit_mask_size counted_mask_size
#define hit__mask_create_on counted_mask_create_on
#define hit_outline_create counted_outline_create
#define hit_outline_destroy counted_outline_destroy
#define hit__trace counted_trace

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../../src/hit/index.c"
#include "../../src/hit/mask.c"
#include "../../src/hit/outline.c"
#include "../../src/hit/outline_trace.c"
/* NOLINTEND(bugprone-suspicious-include) */

enum { CHECKERS = 41 }; /* across and down; odd, so that alternate bytes make a checkerboard */

/* Masks, an index and an outline, each destroyed again. Stops at the first failure. */
static hit_status create_one_of_each(void) {
    uint8_t checkerboard[CHECKERS * CHECKERS];
    for (int i = 0; i < COUNT(checkerboard); i++) checkerboard[i] = (uint8_t)(i % 2);
    const hit_mask_desc desc = {
        .pixels = checkerboard, .size = sizeof checkerboard, .width = CHECKERS, .height = CHECKERS};
    hit_mask *mask = NULL, *blank = NULL;
    hit_index *index = NULL;
    hit_outline *outline = NULL;
    hit_status status = hit_mask_create(&mask, &desc);
    const hit_shape shape = hit_shape_at(mask, 0, 0);
    if (status == HIT_OK) status = hit_mask_create_blank(&blank, 9, 9);
    if (status == HIT_OK) status = hit_index_create(&index, &shape, 1);
    if (status == HIT_OK) status = hit_outline_create(&outline, &shape, 1.5);
    assert_int_equal(outline != NULL, status == HIT_OK);
    hit_outline_destroy(outline);
    hit_index_destroy(index);
    hit_mask_destroy(blank);
    hit_mask_destroy(mask);
    return status;
}

TEST(a_failed_allocation_is_reported_and_leaks_nothing) {
    assert_int_equal(create_one_of_each(), HIT_OK);
    assert_int_equal(live, 0);
    const int needed = allocations;
    assert_in_range(needed, 9, 20); /* the corners outgrow their array several times */
    for (doomed = 0; doomed < needed; doomed++) {
        allocations = 0;
        assert_int_equal(create_one_of_each(), HIT_NO_MEMORY);
        assert_int_equal(live, 0);
    }
}

/* A level's tiles may be thousands of masks. */
TEST(small_masks_take_little_memory) {
    static const int sides[] = {16, 32, 64}, most_bytes[] = {2500, 4096, 7000};
    doomed = -1;
    for (int i = 0; i < COUNT(sides); i++) {
        hit_mask *mask = NULL;
        assert_int_equal(hit_mask_create_blank(&mask, sides[i], sides[i]), HIT_OK);
        assert_in_range(latest_size, sides[i] * sides[i] / 8, most_bytes[i]);
        hit_mask_destroy(mask);
    }
}

RUN_TESTS(cmocka_unit_test(a_failed_allocation_is_reported_and_leaks_nothing),
          cmocka_unit_test(small_masks_take_little_memory))
