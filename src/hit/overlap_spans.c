/* An overlap as spans: unbroken runs of pixels in a row. Each row is halved until a piece is known
 * to be all in or all out, or is short enough to read. Pieces arrive in order, and those that touch
 * are joined. */
#include "internal/shape.h"

enum { SAMPLED_PIECE = 16 };

typedef struct walk {
    const placement *a, *b;
    int piece; /* the longest that is read without halving */
    hit_span_fn *visit;
    void *user;
    int y, begin, end; /* the run so far, which may yet grow */
} walk;

/* These return false once the visitor has asked to stop. */

static bool flush(const walk *w) {
    return w->begin == w->end || w->visit(w->y, w->begin, w->end, w->user);
}

static bool add_run(walk *w, int begin, int end) {
    if (begin != w->end) {
        if (!flush(w)) return false;
        w->begin = begin;
    }
    w->end = end;
    return true;
}

static bool add_bits(walk *w, int x, uint64_t bits) {
    while (bits) {
        int begin = lowest_bit(bits);
        /* Adding its lowest bit clears the run, and sets the bit after it. */
        uint64_t carried = bits + ((uint64_t)1 << begin);
        if (!add_run(w, x + begin, x + (carried ? lowest_bit(carried) : 64))) return false;
        bits &= carried;
    }
    return true;
}

/* Which of the `wanted` pixels from (x, y) rightward are covered. */
static uint64_t read_row(const placement *shape, int x, int y, uint64_t wanted) {
    if (is_translated(shape))
        return wanted & mask_word(shape->mask, x - shape->anchor.x, y - shape->anchor.y);
    uint64_t bits = 0;
    for (; wanted; wanted &= wanted - 1)
        bits |= (uint64_t)hit__covers(shape, x + lowest_bit(wanted), y) << lowest_bit(wanted);
    return bits;
}

static bool walk_piece(walk *w, int x, int length) {
    if (length <= w->piece)
        return add_bits(w, x, read_row(w->b, x, w->y, read_row(w->a, x, w->y, low_bits(length))));

    hit_rect piece = {x, w->y, length, 1};
    coverage a = hit__classify_rect(w->a, piece);
    coverage b = a == COVERS_NONE ? COVERS_NONE : hit__classify_rect(w->b, piece);
    if (b == COVERS_NONE) return true;
    if (a == COVERS_ALL && b == COVERS_ALL) return add_run(w, x, x + length);
    return walk_piece(w, x, length / 2) && walk_piece(w, x + length / 2, length - length / 2);
}

bool hit_overlap_spans(const hit_shape *a, const hit_shape *b, hit_span_fn *visit, void *user) {
    hit_rect box = hit_overlap_measure(a, b).bounds;
    bool both_translated = is_translated(&a->private_) && is_translated(&b->private_);
    walk w = {&a->private_,
              &b->private_,
              both_translated ? STRIP_WIDTH : SAMPLED_PIECE,
              visit,
              user,
              0,
              0,
              0};
    for (w.y = box.y; w.y < box.y + box.h; w.y++) {
        w.begin = w.end = box.x;
        if (!walk_piece(&w, box.x, box.w) || !flush(&w)) return false;
    }
    return true;
}
