/* Overlap of any two shapes, by recursive subdivision: a quadtree search, with 4 x 4 cells a level.
 *
 * The shared box is cut into cells. A cell that is clear in either shape is dropped, one that is
 * solid in both is counted whole, and the rest are cut again, down to tiles of 8 x 8 pixels, which
 * are sampled. Only cells that an outline passes through get that far.
 *
 * Cells and tiles may stick out of the box. That is harmless: no pixel out there is shared. */
#include "classify.inl"
#include "sample.inl"

enum {
    TILE_LEVEL = 3, /* cells of level n are 2^n pixels a side */
    FEW_TILES = 4,  /* quicker to sample than to classify first */
};

typedef struct subdivision {
    classifier classifiers[2];
    sampler samplers[2];
    hit_ivec last;    /* the box's bottom right pixel */
    bool classifying; /* or else every tile is sampled */
    bool counting;    /* measure the whole overlap, or else stop at the first shared pixel */
    bool in_order;    /* take the cells of each grid in reading order, not the likeliest first */
    hit_ivec shared;  /* the pixel that was found */
    moments total;
} subdivision;

/* The cells of the grid at (x, y) that reach into the box. */
ALWAYS_INLINE unsigned cells_in_box(hit_ivec last, int x, int y, int level) {
    return first_cells(((last.x - x) >> level) + 1, ((last.y - y) >> level) + 1);
}

/* The functions below return true to stop the search. */

ALWAYS_INLINE bool take_cell(subdivision *t, int x, int y, int side) {
    if (t->counting)
        moments_rect(&t->total, (hit_rect){x, y, side, side});
    else
        t->shared = (hit_ivec){x + side / 2, y + side / 2};
    return !t->counting;
}

/* `first` is the index of the shape to sample first. */
ALWAYS_INLINE bool take_tile(subdivision *t, int x, int y, unsigned first, bool other_is_solid) {
    uint64_t bits = sample_tile(&t->samplers[first], x, y);
    if (bits && !other_is_solid) bits &= sample_tile(&t->samplers[!first], x, y);
    if (!bits) return false;
    if (t->counting)
        moments_tile(&t->total, x, y, bits);
    else
        t->shared = (hit_ivec){x + lowest_bit(bits) % TILE_SIDE, y + lowest_bit(bits) / TILE_SIDE};
    return !t->counting;
}

static bool search_grid(subdivision *t, int x, int y, int level) {
    const int side = 1 << level;
    unsigned live = cells_in_box(t->last, x, y, level);
    cell_classes a = {0}, b = {0};
    if (t->classifying) {
        a = classify_cells(&t->classifiers[0], x, y, level, live);
        b = classify_cells(&t->classifiers[1], x, y, level, live & ~a.clear);
    }
    live &= ~(a.clear | b.clear);

    if (t->in_order) a.promising = b.promising = 0;

    unsigned whole = t->in_order ? 0 : live & a.solid & b.solid;
    for (unsigned rest = whole; rest; rest &= rest - 1) {
        int cell = lowest_bit(rest);
        if (take_cell(t, x + (cell & 3) * side, y + (cell >> 2) * side, side)) return true;
    }

    /* Cells whose middles are solid in both shapes go first, then those solid in one, so that a hit
     * is found early. Each group takes 16 bits of the queue. */
    uint64_t unsure = live & ~whole;
    uint64_t likely = unsure & a.promising & b.promising;
    uint64_t possible = unsure & (a.promising ^ b.promising);
    uint64_t queue =
        likely | possible << GRID_CELLS | (unsure ^ likely ^ possible) << 2 * GRID_CELLS;
    /* Where the first shape's tile is clear, the second need not be sampled. So start with an
     * aligned shape, which is cheap to sample, or else with the likelier to be clear; but never
     * with one that is known to be solid there. */
    const unsigned preferred = is_aligned(t->samplers[0].shape)   ? 0
                               : is_aligned(t->samplers[1].shape) ? ~0U
                                                                  : a.promising;
    const unsigned b_first = (preferred | a.solid) & ~b.solid;
    for (; queue; queue &= queue - 1) {
        int cell = lowest_bit(queue) & (GRID_CELLS - 1);
        int cell_x = x + (cell & 3) * side;
        int cell_y = y + (cell >> 2) * side;
        unsigned first = b_first >> cell & 1;
        if (level == TILE_LEVEL
                ? take_tile(t, cell_x, cell_y, first, (a.solid | b.solid) >> cell & 1)
                : search_grid(t, cell_x, cell_y, level - 2))
            return true;
    }
    return false;
}

ALWAYS_INLINE int tiles_in(int pixels) { return (pixels + TILE_SIDE - 1) >> TILE_LEVEL; }

ALWAYS_INLINE bool subdivide(subdivision *t, const placement *a, const placement *b, hit_rect box) {
    HIT_ASSERT(!rect_is_empty(box));
    /* The lowest of the levels 3, 5, 7, ... whose grid holds the box. */
    int level = (highest_bit((uint64_t)(max_int(box.w, box.h) - 1) | 31) - 1) | 1;
    t->last = (hit_ivec){box.x + box.w - 1, box.y + box.h - 1};
    t->classifying = tiles_in(box.w) * tiles_in(box.h) > FEW_TILES;
    if (t->classifying) {
        prepare_classifier(&t->classifiers[0], a, level);
        prepare_classifier(&t->classifiers[1], b, level);
    }
    prepare_sampler(&t->samplers[0], a);
    prepare_sampler(&t->samplers[1], b);
    return search_grid(t, box.x, box.y, level);
}

static bool subdivide_find(const placement *a, const placement *b, hit_rect box, bool in_order,
                           hit_ivec *shared) {
    subdivision t;
    t.in_order = in_order;
    t.counting = false;
    if (!subdivide(&t, a, b, box)) return false;
    *shared = t.shared;
    return true;
}

static hit_overlap subdivide_measure(const placement *a, const placement *b, hit_rect box) {
    subdivision t;
    t.counting = true;
    t.in_order = false;
    t.total = moments_begin();
    subdivide(&t, a, b, box);
    return moments_result(&t.total);
}
