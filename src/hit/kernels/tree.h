/* Any two shapes. Their shared box is cut into 4 x 4 cells. A cell that is clear in either shape is
 * dropped, one that is solid in both is counted whole, and the rest are cut again, down to tiles of
 * 8 x 8 pixels, which are sampled. Only cells that an outline passes through get that far.
 *
 * Cells and tiles may stick out of the box. That is harmless: outside it, one shape covers nothing.
 */
#include "cells.h"
#include "patch.h"

typedef struct tree {
    sampler a, b;
    hit_rect box;
    bool counting;   /* false: stop at the first shared pixel, */
    hit_ivec shared; /* and leave it here */
    tally total;
} tree;

/* The cells of the grid at (x, y) that reach into the box. Their side is 2^level. */
ALWAYS_INLINE unsigned cells_in_box(hit_rect box, int x, int y, int level) {
    int columns = min_int(((box.x + box.w - 1 - x) >> level) + 1, GRID_SIDE);
    int rows = min_int(((box.y + box.h - 1 - y) >> level) + 1, GRID_SIDE);
    return (unsigned)(low_bits(columns) * 0x1111 & low_bits(rows * GRID_SIDE));
}

/* These return true to stop the walk. */

ALWAYS_INLINE bool take_cell(tree *t, int x, int y, int side) {
    if (t->counting)
        tally_rect(&t->total, (hit_rect){x, y, side, side});
    else
        t->shared = (hit_ivec){x + side / 2, y + side / 2};
    return !t->counting;
}

ALWAYS_INLINE bool take_tile(tree *t, int x, int y, bool a_solid, bool b_solid) {
    uint64_t bits = sample_tile(a_solid ? &t->b : &t->a, x, y);
    if (bits && !a_solid && !b_solid) bits &= sample_tile(&t->b, x, y);
    if (!bits) return false;
    if (t->counting)
        tally_tile(&t->total, x, y, bits);
    else
        t->shared = (hit_ivec){x + lowest_bit(bits) % TILE_SIDE, y + lowest_bit(bits) / TILE_SIDE};
    return !t->counting;
}

static bool walk_grid(tree *t, int x, int y, int level) {
    const int side = 1 << level;
    unsigned live = cells_in_box(t->box, x, y, level);
    cells a = sort_cells(t->a.shape, x, y, side, live);
    cells b = sort_cells(t->b.shape, x, y, side, live & ~a.clear);
    live &= ~(a.clear | b.clear);

    unsigned whole = live & a.solid & b.solid;
    for (unsigned rest = whole; rest; rest &= rest - 1) {
        int cell = lowest_bit(rest);
        if (take_cell(t, x + (cell & 3) * side, y + (cell >> 2) * side, side)) return true;
    }
    for (unsigned rest = live & ~whole; rest; rest &= rest - 1) {
        int cell = lowest_bit(rest);
        int cell_x = x + (cell & 3) * side;
        int cell_y = y + (cell >> 2) * side;
        if (side == TILE_SIDE
                ? take_tile(t, cell_x, cell_y, a.solid >> cell & 1, b.solid >> cell & 1)
                : walk_grid(t, cell_x, cell_y, level - 2))
            return true;
    }
    return false;
}

ALWAYS_INLINE bool walk_tree(tree *t, const placement *a, const placement *b) {
    prepare_sampler(&t->a, a);
    prepare_sampler(&t->b, b);
    t->box = shared_box(a, b);
    /* The lowest of the levels 3, 5, 7, ... whose grid holds the box. */
    int level = (highest_bit((uint64_t)(max_int(t->box.w, t->box.h) - 1) | 31) - 1) | 1;
    return walk_grid(t, t->box.x, t->box.y, level);
}

static bool tree_find(const placement *a, const placement *b, hit_ivec *shared) {
    tree t;
    t.counting = false;
    if (!walk_tree(&t, a, b)) return false;
    *shared = t.shared;
    return true;
}

static bool tree_overlaps(const placement *a, const placement *b) {
    hit_ivec unused;
    return tree_find(a, b, &unused);
}

static hit_overlap tree_measure(const placement *a, const placement *b) {
    tree t;
    t.counting = true;
    t.total = tally_begin();
    walk_tree(&t, a, b);
    return tally_result(&t.total);
}
