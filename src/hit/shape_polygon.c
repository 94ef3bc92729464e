/* Polygons as shapes (hitboxes): the pixels whose centres are inside. */
#include "internal/point.h"
#include "internal/simd.h"

hit_status hit_shape_from_polygon(hit_shape *out, const hit_vec *corners, size_t count) {
    if (!out) return HIT_INVALID;
    *out = (hit_shape){0};
    if (count > 0 && (!corners || !hit__all_finite(corners, count))) return HIT_INVALID;
    if (count < 3) return HIT_OK;

    hit_vec low = corners[0];
    hit_vec high = corners[0];
    for (size_t i = 1; i < count; i++) {
        low = (hit_vec){min_double(low.x, corners[i].x), min_double(low.y, corners[i].y)};
        high = (hit_vec){max_double(high.x, corners[i].x), max_double(high.y, corners[i].y)};
    }
    if (!near_enough(low, high) || high.x - low.x > MAX_SHAPE_SIDE ||
        high.y - low.y > MAX_SHAPE_SIDE)
        return HIT_TOO_LARGE;

    /* The pixels whose centres lie from `low` to `high`. */
    const int left = ceil_int(low.x - 0.5), top = ceil_int(low.y - 0.5);
    const hit_rect bounds = {left, top, floor_int(high.x + 0.5) - left,
                             floor_int(high.y + 0.5) - top};
    if (!rect_is_empty(bounds))
        out->private_ = (placement){.bounds = bounds,
                                    .kind = KIND_POLYGON,
                                    .simd = hit__simd_back_end(0),
                                    .as.polygon = {corners, count}};
    return HIT_OK;
}

/* ---- Scanline fill. By the even-odd rule, each edge flips the pixels to its left in every row
 * that it crosses. Rounding could matter only where an edge ends in a row, or passes within a hair
 * of a pixel's centre; there, the exact test decides. */

#define HAIR 0x1p-20

typedef struct scan {
    hit_vec first; /* the centre of the first pixel */
    int width, height;
    uint64_t *inside;
    uint64_t on_edge[MOST_ROWS];
} scan;

NEVER_INLINE void scan_exactly(scan *s, hit_vec a, hit_vec b, int j, int begin, int end) {
    HIT_ASSERT(begin >= 0 && end <= STRIP_WIDTH);
    for (int i = begin; i < end; i++) {
        const edge_crossing crossing =
            hit__cross_edge(a, b, (hit_vec){s->first.x + i, s->first.y + j});
        s->inside[j] ^= (uint64_t)(crossing == EDGE_CROSSED) << i;
        s->on_edge[j] |= (uint64_t)(crossing == POINT_ON_EDGE) << i;
    }
}

static inline void scan_edge(scan *s, hit_vec a, hit_vec b) {
    const double top = min_double(a.y, b.y) - s->first.y;
    const double bottom = max_double(a.y, b.y) - s->first.y;
    if ((bottom < -HAIR) | (top > s->height) | (max_double(a.x, b.x) < s->first.x)) return;
    const double slope = (b.x - a.x) / (b.y - a.y);
    const double x_at_a = a.x - s->first.x + 1 - HAIR;
    const int last = min_int(floor_int(bottom + HAIR), s->height - 1);
    for (int j = max_int(ceil_int(top - HAIR), 0); j <= last; j++) {
        if (j <= top + HAIR || j >= bottom - HAIR) {
            scan_exactly(s, a, b, j, 0, s->width);
            continue;
        }
        /* The whole part of x is the number of centres that are clearly to the left of the edge. */
        const double x =
            min_double(max_double(x_at_a + (s->first.y + j - a.y) * slope, 0), s->width);
        const int left = (int)x;
        s->inside[j] ^= left == 64 ? UINT64_MAX : ((uint64_t)1 << left) - 1;
        if (x - left > 1 - 2 * HAIR) scan_exactly(s, a, b, j, left, left + 1);
    }
}

void hit__polygon_rows(const placement *shape, hit_rect area, uint64_t *rows) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    scan s;
    s.first = local_centre(shape, area.x, area.y);
    s.width = area.w;
    s.height = area.h;
    s.inside = rows;
    memset(rows, 0, (size_t)area.h * sizeof *rows);
    memset(s.on_edge, 0, (size_t)area.h * sizeof *rows);
    for (size_t from = count - 1, to = 0; to < count; from = to++)
        scan_edge(&s, corners[from], corners[to]);
    for (int j = 0; j < area.h; j++) rows[j] |= s.on_edge[j];
}

/* If no edge comes into the rectangle, all its pixels are like the first. */
coverage hit__classify_polygon(const placement *shape, hit_rect region) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    const hit_vec first = local_centre(shape, region.x, region.y);
    const hit_vec half = {region.w / 2.0 - 0.25,
                          region.h / 2.0 - 0.25}; /* a little past the centres */
    const hit_vec middle = {first.x + (region.w - 1) / 2.0, first.y + (region.h - 1) / 2.0};
    bool inside = false;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        const hit_vec a = minus(corners[from], middle), b = minus(corners[to], middle);
        if (min_double(a.y, b.y) > half.y || max_double(a.y, b.y) < -half.y) continue;
        const hit_vec edge = minus(b, a);
        if (min_double(a.x, b.x) <= half.x && max_double(a.x, b.x) >= -half.x &&
            fabs(cross(edge, a)) <= fabs(edge.x) * half.y + fabs(edge.y) * half.x)
            return COVERAGE_UNKNOWN;
        inside ^= hit__cross_edge(corners[from], corners[to], first) == EDGE_CROSSED;
    }
    return inside ? COVERS_ALL : COVERS_NONE;
}

/* Nothing changes closer than the nearest edge. The Chebyshev distance is at least 1 / sqrt(2) of
 * the Euclidean one, and taking 0.7 of it leaves room for rounding. */
int hit__polygon_clearance(const hit_vec *corners, size_t count, hit_vec point) {
    double nearest = INFINITY;
    for (size_t from = count - 1, to = 0; to < count; from = to++)
        nearest =
            min_double(nearest, hit__squared_distance_to_edge(corners[from], corners[to], point));
    int pixels = (int)min_double(mul_no_fma(sqrt(nearest), 0.7) + 0.99, MAX_COORDINATE);
    return pixels > 0 && hit_polygon_contains(corners, count, point) ? -pixels : pixels;
}
