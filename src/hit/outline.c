/* A shape as polygons: trace the edges of its pixels, follow the links to list the loops, simplify
 * them, and copy what is left into one allocation for the caller. */
#include "internal/outline.h"

/* What the caller's pointer leads to. The corners follow the loops. */
typedef struct packed_outline {
    hit_outline outline;
    hit_loop loops[];
} packed_outline;

/* Goes round a loop, marks each corner as kept, and measures what it encloses: the area is by the
 * shoelace formula, along the grid lines. */
static ring follow_loop(loop_corner *corners, int start) {
    ring r = {.start = start};
    hit_ivec low = {INT_MAX, INT_MAX}, high = {0, 0};
    for (loop_corner *c = &corners[start]; c->next_kept == NO_CORNER; c = &corners[c->next]) {
        const hit_ivec p = {grid_line(c->at.x), grid_line(c->at.y)};
        c->next_kept = c->next;
        r.count++;
        r.area += (int64_t)p.x * (grid_line(corners[c->next].at.y) - p.y);
        low = (hit_ivec){min_int(low.x, p.x), min_int(low.y, p.y)};
        high = (hit_ivec){max_int(high.x, p.x), max_int(high.y, p.y)};
    }
    r.bounds = (hit_rect){low.x, low.y, high.x - low.x, high.y - low.y};
    return r;
}

/* `origin` is the pixel from which the corners are counted. NULL if there is no memory. */
static hit_outline *hand_over(const loop_corner *corners, const ring *rings, int count,
                              hit_ivec origin) {
    size_t size = sizeof(packed_outline);
    for (int i = 0; i < count; i++)
        size += sizeof(hit_loop) + (size_t)rings[i].count * sizeof(hit_vec);
    packed_outline *packed = HIT_MALLOC(size);
    if (!packed) return NULL;

    packed->outline = (hit_outline){packed->loops, (size_t)count};
    hit_vec *out = (hit_vec *)(void *)(packed->loops + count);
    for (int i = 0; i < count; i++) {
        const ring r = rings[i];
        const hit_rect box = {origin.x + r.bounds.x, origin.y + r.bounds.y, r.bounds.w, r.bounds.h};
        packed->loops[i] = (hit_loop){out, (size_t)r.count, r.area, box};
        for (int n = 0, c = r.start; n < r.count; n++, c = corners[c].next_kept)
            *out++ = plus(to_vec(origin), times(to_vec(corners[c].at), 1.0 / QUARTERS));
    }
    return &packed->outline;
}

static hit_status finish(hit_outline **out, tracing *traced, hit_rect bounds, double tolerance) {
    /* A traced loop has at least four corners. The extra ring avoids allocating 0 bytes. */
    ring *rings = HIT_MALLOC(((size_t)traced->count / 4 + 1) * sizeof *rings);
    if (!rings) return HIT_NO_MEMORY;
    /* The corners are in reading order, so the loops are met in the order that hit.h promises. */
    int count = 0;
    for (int i = 0; i < traced->count; i++)
        if (traced->corners[i].next_kept == NO_CORNER)
            rings[count++] = follow_loop(traced->corners, i);
    if (tolerance > 0) hit__simplify(traced, rings, count, tolerance);
    *out = hand_over(traced->corners, rings, count, (hit_ivec){bounds.x, bounds.y});
    HIT_FREE(rings);
    return *out ? HIT_OK : HIT_NO_MEMORY;
}

hit_status hit_outline_create(hit_outline **out, const hit_shape *shape, double tolerance) {
    if (!out) return HIT_INVALID;
    *out = NULL;
    if (!shape || !(tolerance >= 0 && tolerance <= DBL_MAX)) return HIT_INVALID;
    tracing traced;
    hit_status status = hit__trace(&traced, shape);
    if (status == HIT_OK) status = finish(out, &traced, hit_shape_bounds(shape), tolerance);
    if (traced.corners) HIT_FREE(traced.corners);
    if (traced.line_starts) HIT_FREE(traced.line_starts);
    return status;
}

void hit_outline_destroy(hit_outline *outline) {
    if (outline) HIT_FREE(outline);
}
