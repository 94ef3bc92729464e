/* An overlap as spans: unbroken runs of pixels in a row. The shared box is taken a band of rows at
 * a time, so that work stops soon after the visitor does. A band is rasterised into a bitmap, by
 * halving it until a piece is known to be all in or all out, or is one word wide. */
#include "internal/overlap.h"

enum { BAND_WORDS = MAX_SHAPE_SIDE / STRIP_WIDTH + 1 }; /* room for one row of the widest shape */

typedef struct band {
    const placement *a, *b;
    hit_rect box;
    uint64_t words[BAND_WORDS]; /* row j of the i-th 64 columns is word i * box.h + j */
} band;

/* Fills in `count` words of every row, from word number `first`. */
static void rasterise(band *bd, int first, int count) {
    const hit_rect piece =
        rect_intersection(bd->box, (hit_rect){bd->box.x + first * STRIP_WIDTH, bd->box.y,
                                              count * STRIP_WIDTH, bd->box.h});
    uint64_t *words = &bd->words[(ptrdiff_t)first * piece.h];
    const coverage a = hit__classify_rect(bd->a, piece);
    const coverage b = a == COVERS_NONE ? COVERS_NONE : hit__classify_rect(bd->b, piece);
    if (b == COVERS_NONE || (a == COVERS_ALL && b == COVERS_ALL && piece.w % STRIP_WIDTH == 0)) {
        memset(words, b == COVERS_NONE ? 0 : 0xFF, (size_t)count * (size_t)piece.h * sizeof *words);
    } else if (count > 1) {
        rasterise(bd, first, count / 2);
        rasterise(bd, first + count / 2, count - count / 2);
    } else {
        hit__shared_rows(bd->a, bd->b, piece, words);
    }
}

/* False if the visitor stopped. */
static bool visit_row(const band *bd, int j, hit_span_fn *visit, void *user) {
    int begin = 0;
    bool inside = false;
    for (int x = 0; x < bd->box.w; x += STRIP_WIDTH) {
        const uint64_t word = bd->words[x / STRIP_WIDTH * bd->box.h + j];
        /* A bit for each pixel that differs from the one before. */
        for (uint64_t edges = word ^ (word << 1 | inside); edges; edges &= edges - 1) {
            const int at = bd->box.x + x + lowest_bit(edges);
            if (inside && !visit(bd->box.y + j, begin, at, user)) return false;
            begin = at;
            inside = !inside;
        }
    }
    return !inside || visit(bd->box.y + j, begin, bd->box.x + bd->box.w, user);
}

bool hit_overlap_spans(const hit_shape *a, const hit_shape *b, hit_span_fn *visit, void *user) {
    if (!hit_overlaps(a, b)) return true;
    band bd;
    bd.a = &a->private_;
    bd.b = &b->private_;
    const hit_rect box = shared_box(bd.a, bd.b);
    const int words = (box.w + STRIP_WIDTH - 1) / STRIP_WIDTH;
    HIT_ASSERT(words <= BAND_WORDS);
    const int rows = min_int(BAND_WORDS / words, MOST_ROWS);
    for (int y = box.y; y < box.y + box.h; y += rows) {
        bd.box = rect_intersection(box, (hit_rect){box.x, y, box.w, rows});
        rasterise(&bd, 0, words);
        for (int j = 0; j < bd.box.h; j++)
            if (!visit_row(&bd, j, visit, user)) return false;
    }
    return true;
}
