#include "oracle.h"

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
