#include "oracle.h"

#include "vectors.h"

static bool both_cover(const hit_shape *a, const hit_shape *b, int x, int y) {
    return hit_shape_covers(a, x, y) && hit_shape_covers(b, x, y);
}

hit_overlap overlap_by_loop(const hit_shape *a, const hit_shape *b) {
    hit_rect box = hit_shape_bounds(a);
    hit_rect other = hit_shape_bounds(b);
    if ((int64_t)other.w * other.h < (int64_t)box.w * box.h) box = other;
    hit_ivec low = {INT32_MAX, INT32_MAX};
    hit_ivec high = {INT32_MIN, INT32_MIN};
    int64_t area = 0, doubled_x = 0, doubled_y = 0;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            if (!both_cover(a, b, x, y)) continue;
            area++;
            doubled_x += 2 * (int64_t)x + 1;
            doubled_y += 2 * (int64_t)y + 1;
            low = (hit_ivec){x < low.x ? x : low.x, y < low.y ? y : low.y};
            high = (hit_ivec){x > high.x ? x : high.x, y};
        }
    }
    if (area == 0) return (hit_overlap){0};
    return (hit_overlap){
        area,
        {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1},
        {(double)doubled_x / (double)(2 * area), (double)doubled_y / (double)(2 * area)}};
}

bool same_overlap(hit_overlap a, hit_overlap b) {
    return a.area == b.area && a.bounds.x == b.bounds.x && a.bounds.y == b.bounds.y &&
           a.bounds.w == b.bounds.w && a.bounds.h == b.bounds.h && a.centroid.x == b.centroid.x &&
           a.centroid.y == b.centroid.y;
}

typedef struct span_check {
    const hit_shape *a, *b;
    int64_t area;
    int y, end;
} span_check;

/* Spans that are in order, maximal and shared, and that add up to the area, are the right ones. */
static bool check_span(int y, int begin, int end, void *user) {
    span_check *c = user;
    if (begin >= end || y < c->y || (y == c->y && begin <= c->end)) return false;
    for (int x = begin - 1; x <= end; x++)
        if (both_cover(c->a, c->b, x, y) != (x >= begin && x < end)) return false;
    *c = (span_check){c->a, c->b, c->area + end - begin, y, end};
    return true;
}

static const char *check_one_order(const hit_shape *a, const hit_shape *b, hit_overlap expected) {
    span_check spans = {a, b, 0, INT32_MIN, 0};
    if (hit_overlaps(a, b) != (expected.area > 0)) return "hit_overlaps is wrong";
    if (!same_overlap(hit_overlap_measure(a, b), expected)) return "hit_overlap_measure is wrong";
    if (!hit_overlap_spans(a, b, check_span, &spans)) return "a span is wrong";
    return spans.area == expected.area ? NULL : "a span is missing";
}

const char *check_overlap(const hit_shape *a, const hit_shape *b) {
    hit_overlap expected = overlap_by_loop(a, b);
    const char *fault = check_one_order(a, b, expected);
    return fault ? fault : check_one_order(b, a, expected);
}

typedef struct pair_visits {
    uint8_t *visits; /* for each pair */
    size_t b_count;
} pair_visits;

static bool note_pair(size_t a, size_t b, void *user) {
    pair_visits *t = user;
    t->visits[a * t->b_count + b]++;
    return true;
}

const char *check_index_pairs(const hit_shape *a, size_t a_count, const hit_shape *b,
                              size_t b_count) {
    hit_index *first = NULL, *second = NULL;
    pair_visits t = {calloc(a_count * b_count + 1, 1), b_count};
    if (!t.visits || hit_index_create(&first, a, a_count) || hit_index_create(&second, b, b_count))
        abort();
    bool right = hit_index_pairs(first, a == b ? first : second, note_pair, &t);
    for (size_t i = 0; i < a_count; i++)
        for (size_t j = 0; j < b_count; j++)
            right &= t.visits[i * b_count + j] == ((a != b || i < j) && hit_overlaps(&a[i], &b[j]));
    hit_index_destroy(first);
    hit_index_destroy(second);
    free(t.visits);
    return right ? NULL : "the index gives the wrong pairs";
}

const char *check_index_query(const hit_shape *shapes, size_t count, hit_rect box) {
    hit_index *index = NULL;
    size_t *found = calloc(count + 1, sizeof *found);
    if (!found || hit_index_create(&index, shapes, count)) abort();
    const size_t total = hit_index_query(index, box, found, count);
    bool right = total <= count;
    for (size_t i = 0; right && i < count; i++) {
        int listed = 0;
        for (size_t k = 0; k < total; k++) listed += found[k] == i;
        right = listed == boxes_meet(hit_shape_bounds(&shapes[i]), box);
    }
    hit_index_destroy(index);
    free(found);
    return right ? NULL : "the index gives the wrong shapes for a box";
}
