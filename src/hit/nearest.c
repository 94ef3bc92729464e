/* The distance between two shapes: their closest pair of pixels, by branch and bound.
 *
 * Take a box of each shape. No pair of their pixels is nearer than the boxes are, so if that is no
 * better than the best pair so far, skip them. Otherwise halve the larger box, and try the nearer
 * half first, unless it is clear. Once both boxes are small, rasterise them, and compare their rows
 * as words. Distances are squared throughout, which keeps them whole and exact. */
#include "internal/overlap.h"

enum {
    LEAF_SIDE = STRIP_WIDTH,
    FAR_IN_SIDES = 32, /* between boxes any closer, the tighter bound costs more than it saves */
};

typedef struct pixel_pair {
    int64_t squared; /* the distance */
    hit_ivec a, b;
} pixel_pair;

typedef struct gap_search {
    const placement *a, *b;
    int64_t least; /* the smallest possible distance: 0 if the shapes overlap, or else 1 */
    pixel_pair best;
} gap_search;

static inline int64_t square(int64_t n) { return n * n; }

/* The nearer pair wins, and then the first in reading order. */
static inline bool beats(pixel_pair p, pixel_pair q) {
    if (p.squared != q.squared) return p.squared < q.squared;
    if (p.a.y != q.a.y) return p.a.y < q.a.y;
    if (p.a.x != q.a.x) return p.a.x < q.a.x;
    return p.b.y != q.b.y ? p.b.y < q.b.y : p.b.x < q.b.x;
}

/* Between the nearest columns of two boxes, and between their nearest rows. */
static inline hit_ivec box_gap(hit_rect a, hit_rect b) {
    return (hit_ivec){max_int(max_int(a.x - (b.x + b.w), b.x - (a.x + a.w)) + 1, 0),
                      max_int(max_int(a.y - (b.y + b.h), b.y - (a.y + a.h)) + 1, 0)};
}

static inline int64_t squared_gap(hit_rect a, hit_rect b) {
    const hit_ivec gap = box_gap(a, b);
    return square(gap.x) + square(gap.y);
}

/* Exact, unlike hit__classify_rect, which can never prove that a thin beam misses every pixel. */
static bool covers_any(const placement *shape, hit_rect box) {
    const placement rect = placed_rect(box, shape->simd);
    return hit__overlaps(shape, &rect);
}

/* The bound: no pair of pixels from these two boxes beats this one. */
static inline pixel_pair best_case(const gap_search *s, hit_rect a, hit_rect b) {
    return (pixel_pair){max_int64(squared_gap(a, b), s->least), {a.x, a.y}, {b.x, b.y}};
}

/* ---- Two small boxes, as bits */

/* Up to 64 pixels from (x, y) rightward, the first lowest. */
typedef struct pixel_row {
    uint64_t bits;
    int x, y;
} pixel_row;

/* Removes a row's pixels up to column x, of which there must be one, and returns the last. */
static inline int take_up_to(pixel_row *r, int x) {
    const uint64_t taken = r->bits & low_bits(min_int(x - r->x + 1, STRIP_WIDTH));
    r->bits ^= taken;
    return r->x + highest_bit(taken);
}

/* Goes along both rows, as when merging sorted lists, and tries each pair of pixels that has no
 * other between them. If one row lies wholly to the left of the other, that is a single pair. */
static inline void compare_rows(gap_search *s, pixel_row a, pixel_row b) {
    while (a.bits && b.bits) {
        pixel_pair p = {0, {a.x + lowest_bit(a.bits), a.y}, {b.x + lowest_bit(b.bits), b.y}};
        if (p.a.x <= p.b.x)
            p.a.x = take_up_to(&a, p.b.x);
        else
            p.b.x = take_up_to(&b, p.a.x);
        p.squared = square(p.a.x - p.b.x) + square(a.y - b.y);
        if (beats(p, s->best)) s->best = p;
        if (p.a.x == p.b.x) return;
    }
}

typedef struct pixel_leaf {
    uint64_t words[LEAF_SIDE];
    hit_ivec corner; /* the pixel of the first word's lowest bit */
    hit_rect tight;  /* the box round the covered pixels */
} pixel_leaf;

/* False if the shape covers nothing in the box. */
static bool read_leaf(pixel_leaf *out, const placement *shape, hit_rect box) {
    hit__rows(shape, box, out->words);
    uint64_t columns = 0;
    for (int j = 0; j < box.h; j++) columns |= out->words[j];
    if (!columns) return false;
    int top = 0, bottom = box.h - 1;
    while (!out->words[top]) top++;
    while (!out->words[bottom]) bottom--;
    const int left = lowest_bit(columns), right = highest_bit(columns);
    out->corner = (hit_ivec){box.x, box.y};
    out->tight = (hit_rect){box.x + left, box.y + top, right - left + 1, bottom - top + 1};
    return true;
}

static inline pixel_row row_of(const pixel_leaf *l, int y) {
    return (pixel_row){l->words[y - l->corner.y], l->corner.x, y};
}

/* Tries the rows of `b` from the nearest outward, until they are too far up or down. A pixel behind
 * another in its column is further away, so it is left out. */
static void compare_row_with_leaf(gap_search *s, pixel_row a, const pixel_leaf *b) {
    const int left = lowest_bit(a.bits);
    const hit_rect extent = {a.x + left, a.y, highest_bit(a.bits) - left + 1, 1};
    const int64_t across = square(box_gap(extent, b->tight).x);
    const int top = b->tight.y, bottom = top + b->tight.h - 1;
    const pixel_row nearest = row_of(b, clamp_int(a.y, top, bottom));
    if (across + square(nearest.y - a.y) > s->best.squared) return;
    compare_rows(s, a, nearest);
    for (int step = -1; step <= 1; step += 2) {
        uint64_t hidden = nearest.bits;
        for (int y = nearest.y + step; y >= top && y <= bottom; y += step) {
            if (across + square(y - a.y) > s->best.squared) break;
            const pixel_row next = row_of(b, y);
            compare_rows(s, a, (pixel_row){next.bits & ~hidden, next.x, y});
            hidden |= next.bits;
        }
    }
}

NEVER_INLINE void compare_leaves(gap_search *s, hit_rect a_box, hit_rect b_box) {
    if (hit__classify_rect(s->a, a_box) == COVERS_NONE ||
        hit__classify_rect(s->b, b_box) == COVERS_NONE)
        return;
    pixel_leaf a, b;
    if (!read_leaf(&a, s->a, a_box) || !read_leaf(&b, s->b, b_box)) return;
    if (!beats(best_case(s, a.tight, b.tight), s->best)) return;
    for (int y = a.tight.y; y < a.tight.y + a.tight.h; y++)
        if (row_of(&a, y).bits) compare_row_with_leaf(s, row_of(&a, y), &b);
}

/* ---- A tighter bound, for boxes that are far apart
 *
 * From far off, all of a sloping face is about as near as its nearest pixel, and the corners of its
 * boxes stick out too far to rule any out. So project the pixels themselves onto the line between
 * the boxes, as in the separating axis test. No pair is nearer than the gap along that line. */

static inline int longer_side(hit_rect box) { return max_int(box.w, box.h); }

static void halve(hit_rect box, hit_rect halves[2]) {
    const int cut = (longer_side(box) / 2 + LEAF_SIDE - 1) / LEAF_SIDE * LEAF_SIDE;
    const bool is_wide = box.w > box.h;
    halves[0] = (hit_rect){box.x, box.y, is_wide ? cut : box.w, is_wide ? box.h : cut};
    halves[1] = is_wide ? (hit_rect){box.x + cut, box.y, box.w - cut, box.h}
                        : (hit_rect){box.x, box.y + cut, box.w, box.h - cut};
}

static inline int64_t along(hit_ivec axis, int x, int y) {
    return (int64_t)axis.x * x + (int64_t)axis.y * y;
}

static inline int64_t box_support(hit_rect box, hit_ivec axis) {
    return along(axis, box.x + (axis.x > 0 ? box.w - 1 : 0), box.y + (axis.y > 0 ? box.h - 1 : 0));
}

NEVER_INLINE int64_t leaf_support(const placement *shape, hit_rect box, hit_ivec axis,
                                  int64_t at_least) {
    uint64_t words[LEAF_SIDE];
    hit__rows(shape, box, words);
    for (int j = 0; j < box.h; j++) {
        if (!words[j]) continue;
        const int i = axis.x > 0 ? highest_bit(words[j]) : lowest_bit(words[j]);
        at_least = max_int64(at_least, along(axis, box.x + i, box.y + j));
    }
    return at_least;
}

/* The support function: how far along an axis the shape's pixels in a box reach, or `at_least` if
 * that is further. */
static int64_t support(const placement *shape, hit_rect box, hit_ivec axis, int64_t at_least) {
    if (box_support(box, axis) <= at_least || !covers_any(shape, box)) return at_least;
    if (longer_side(box) <= LEAF_SIDE) return leaf_support(shape, box, axis, at_least);
    hit_rect halves[2];
    halve(box, halves);
    const int first = box_support(halves[1], axis) > box_support(halves[0], axis);
    return support(shape, halves[!first], axis, support(shape, halves[first], axis, at_least));
}

/* Is the gap along the axis wider than the best pair's distance? The axis is not a unit vector, so
 * that distance is scaled by its length, and rounded up by more than the doubles can be out. */
static bool axis_rules_out(const gap_search *s, hit_rect a, hit_rect b) {
    const hit_ivec axis = {b.x + b.w / 2 - (a.x + a.w / 2), b.y + b.h / 2 - (a.y + a.h / 2)};
    const hit_ivec back = {-axis.x, -axis.y};
    const double best = sqrt((double)s->best.squared * (double)along(axis, axis.x, axis.y));
    const int64_t too_wide = (int64_t)(best * (1 + 0x1p-48)) + 1;
    const int64_t a_ends = support(s->a, a, axis, -box_support(b, back) - too_wide);
    const int64_t b_begins = -support(s->b, b, back, -a_ends - too_wide);
    return b_begins - a_ends >= too_wide;
}

/* ---- Boxes of any size */

/* By how much a distance along one axis is too long to match the best pair, given the gap along the
 * other axis. */
static inline int excess(const gap_search *s, int distance, int other_gap) {
    return (int)max_int64(distance - (int64_t)sqrt((double)(s->best.squared - square(other_gap))),
                          0);
}

/* The part of a box that is near enough to another to matter. */
static inline hit_rect cropped(const gap_search *s, hit_rect box, hit_rect other, hit_ivec gap) {
    const int left = excess(s, other.x - box.x, gap.y);
    const int top = excess(s, other.y - box.y, gap.x);
    const int right = excess(s, box.x + box.w - (other.x + other.w), gap.y);
    const int bottom = excess(s, box.y + box.h - (other.y + other.h), gap.x);
    return (hit_rect){box.x + left, box.y + top, box.w - left - right, box.h - top - bottom};
}

/* Drops empty halves from the side of a box that faces another, and is false if nothing is left.
 * Otherwise a gap in the shape would be searched again for each box of the other shape, and with no
 * pair found in it, nothing would rule those out. */
static bool trim(const placement *shape, hit_rect *box, hit_rect other, hit_ivec known_pixel) {
    while (longer_side(*box) > LEAF_SIDE) {
        hit_rect halves[2];
        halve(*box, halves);
        const int nearer = squared_gap(halves[1], other) < squared_gap(halves[0], other);
        if (rect_holds(halves[nearer], known_pixel.x, known_pixel.y) ||
            covers_any(shape, halves[nearer]))
            return true;
        *box = halves[!nearer];
    }
    return rect_holds(*box, known_pixel.x, known_pixel.y) || covers_any(shape, *box);
}

static inline int longest_side(hit_rect a, hit_rect b) {
    return max_int(longer_side(a), longer_side(b));
}

/* `trimmed` is a box that the caller has trimmed already. */
static void search_boxes(gap_search *s, hit_rect a, hit_rect b, hit_rect trimmed) {
    if (!beats(best_case(s, a, b), s->best)) return;
    const hit_ivec gap = box_gap(a, b);
    a = cropped(s, a, b, gap);
    b = cropped(s, b, a, gap);
    if (longest_side(a, b) > LEAF_SIDE) {
        if (!same_rect(a, trimmed) && !trim(s->a, &a, b, s->best.a)) return;
        if (!same_rect(b, trimmed) && !trim(s->b, &b, a, s->best.b)) return;
    }
    const int side = longest_side(a, b);
    if (side <= LEAF_SIDE) {
        compare_leaves(s, a, b);
        return;
    }
    if (max_int(gap.x, gap.y) > FAR_IN_SIDES * side && axis_rules_out(s, a, b)) return;
    const bool halves_a = longer_side(a) > longer_side(b);
    hit_rect as[2] = {a, a}, bs[2] = {b, b};
    halve(halves_a ? a : b, halves_a ? as : bs);
    const int first = beats(best_case(s, as[1], bs[1]), best_case(s, as[0], bs[0]));
    search_boxes(s, as[first], bs[first], halves_a ? b : a);
    search_boxes(s, as[!first], bs[!first], halves_a ? b : a);
}

hit_gap hit_nearest(const hit_shape *a, const hit_shape *b, int reach) {
    const hit_gap none = {0};
    const hit_rect a_box = a->private_.bounds, b_box = b->private_.bounds;
    if (reach < 0 || rect_is_empty(a_box) || rect_is_empty(b_box)) return none;

    /* The pair to beat is just at the reach, and comes after every real pixel. */
    const hit_ivec nowhere = {INT_MAX, INT_MAX};
    gap_search s = {
        &a->private_, &b->private_, !hit_overlaps(a, b), {square(reach), nowhere, nowhere}};
    search_boxes(&s, a_box, b_box, (hit_rect){0, 0, 0, 0});
    if (same_ivec(s.best.a, nowhere)) return none;
    return (hit_gap){true, sqrt((double)s.best.squared), s.best.a, s.best.b};
}
