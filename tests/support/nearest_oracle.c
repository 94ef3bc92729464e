#include "nearest_oracle.h"
#include "vectors.h"

#include <limits.h>

typedef struct pixels {
    hit_ivec *at; /* in reading order */
    int count;
} pixels;

static pixels covered_pixels(const hit_shape *shape) {
    const hit_rect box = hit_shape_bounds(shape);
    pixels found = {calloc((size_t)box.w * (size_t)box.h + 1, sizeof *found.at), 0};
    if (!found.at) abort();
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (hit_shape_covers(shape, x, y)) found.at[found.count++] = (hit_ivec){x, y};
    return found;
}

static bool same_gap(hit_gap p, hit_gap q) {
    return p.found == q.found && p.distance == q.distance && same_ivec(p.a, q.a) &&
           same_ivec(p.b, q.b);
}

const char *check_nearest(const hit_shape *a, const hit_shape *b) {
    const pixels in_a = covered_pixels(a), in_b = covered_pixels(b);
    const hit_gap none = {0};
    hit_gap expected = none;
    int64_t best = INT64_MAX;
    for (int i = 0; i < in_a.count && best > 0; i++) {
        for (int j = 0; j < in_b.count; j++) {
            const hit_ivec d = minus_ivec(in_a.at[i], in_b.at[j]);
            const int64_t squared = (int64_t)d.x * d.x + (int64_t)d.y * d.y;
            if (squared >= best) continue;
            best = squared;
            expected = (hit_gap){true, sqrt((double)squared), in_a.at[i], in_b.at[j]};
        }
    }
    free(in_a.at);
    free(in_b.at);
    if (!same_gap(hit_nearest(a, b, INT_MAX), expected)) return "not the nearest pair";
    int enough = (int)expected.distance;
    while (expected.found && (int64_t)enough * enough < best) enough++;
    if (!same_gap(hit_nearest(a, b, enough), expected)) return "a pair within reach was missed";
    return same_gap(hit_nearest(a, b, enough - 1), none) ? NULL : "a pair out of reach was found";
}

const char *check_overlap_normal(const hit_shape *a, const hit_shape *b) {
    const pixels in_a = covered_pixels(a);
    hit_vec expected = {0, 0};
    bool overlap = false;
    for (int i = 0; i < in_a.count; i++) {
        const int x = in_a.at[i].x, y = in_a.at[i].y;
        overlap |= hit_shape_covers(b, x, y);
        expected.x += hit_shape_covers(b, x - 1, y) - hit_shape_covers(b, x + 1, y);
        expected.y += hit_shape_covers(b, x, y - 1) - hit_shape_covers(b, x, y + 1);
    }
    free(in_a.at);
    const hit_vec normal = hit_overlap_normal(a, b), swapped = hit_overlap_normal(b, a);
    if (normal.x != -swapped.x || normal.y != -swapped.y) return "swapping does not negate it";
    if (!overlap || length(expected) == 0) return length(normal) == 0 ? NULL : "it is not zero";
    return length(minus(normal, unit(expected))) < 1e-15 ? NULL : "the wrong normal";
}
