/* An overlap as spans: unbroken runs of pixels in a row. The shared box is taken a slice of rows at
 * a time, so that work stops soon after the visitor does. A slice is rasterised into a bitmap, by
 * halving it until a piece is known to be all in or all out, or is one word wide. */
#include "internal/overlap.h"

enum { SLICE_WORDS = MAX_SHAPE_SIDE / STRIP_WIDTH + 1 }; /* room for one row of the widest shape */

typedef struct slice {
    const placement *a, *b;
    hit_rect box;
    uint64_t words[SLICE_WORDS]; /* row j of the i-th 64 columns is word i * box.h + j */
} slice;

/* Fills in `count` words of every row, from word number `first`. */
static void rasterise(slice *part, int first, int count) {
    const hit_rect piece =
        rect_intersection(part->box, (hit_rect){part->box.x + first * STRIP_WIDTH, part->box.y,
                                                count * STRIP_WIDTH, part->box.h});
    uint64_t *words = &part->words[(ptrdiff_t)first * piece.h];
    const coverage a = hit__classify_rect(part->a, piece);
    const coverage b = a == COVERS_NONE ? COVERS_NONE : hit__classify_rect(part->b, piece);
    if (b == COVERS_NONE || (a == COVERS_ALL && b == COVERS_ALL && piece.w % STRIP_WIDTH == 0)) {
        memset(words, b == COVERS_NONE ? 0 : 0xFF, (size_t)count * (size_t)piece.h * sizeof *words);
    } else if (count > 1) {
        rasterise(part, first, count / 2);
        rasterise(part, first + count / 2, count - count / 2);
    } else {
        hit__shared_rows(part->a, part->b, piece, words);
    }
}

/* False if the visitor stopped. */
static bool visit_row(const slice *part, int j, hit_span_fn *visit, void *user) {
    int begin = 0;
    bool inside = false;
    for (int x = 0; x < part->box.w; x += STRIP_WIDTH) {
        const uint64_t word = part->words[x / STRIP_WIDTH * part->box.h + j];
        /* A bit for each pixel that differs from the one before. */
        for (uint64_t edges = word ^ (word << 1 | inside); edges; edges &= edges - 1) {
            const int at = part->box.x + x + lowest_bit(edges);
            if (inside && !visit(part->box.y + j, begin, at, user)) return false;
            begin = at;
            inside = !inside;
        }
    }
    return !inside || visit(part->box.y + j, begin, part->box.x + part->box.w, user);
}

bool hit_overlap_spans(const hit_shape *a, const hit_shape *b, hit_span_fn *visit, void *user) {
    if (!hit_overlaps(a, b)) return true;
    slice part;
    part.a = &a->private_;
    part.b = &b->private_;
    const hit_rect box = shared_box(part.a, part.b);
    const int words = (box.w + STRIP_WIDTH - 1) / STRIP_WIDTH;
    HIT_ASSERT(words <= SLICE_WORDS);
    const int rows = min_int(SLICE_WORDS / words, MOST_ROWS);
    for (int y = box.y; y < box.y + box.h; y += rows) {
        part.box = rect_intersection(box, (hit_rect){box.x, y, box.w, rows});
        rasterise(&part, 0, words);
        for (int j = 0; j < part.box.h; j++)
            if (!visit_row(&part, j, visit, user)) return false;
    }
    return true;
}
