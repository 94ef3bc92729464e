/* Polygon simplification that keeps the topology, by vertex decimation.
 *
 * Dropping corner b, between a and c, sweeps its loop across the triangle abc. If no other corner
 * that is still kept lies in or on that triangle, then no edge does, and the loop meets nothing on
 * the way. So loops never come to cross, touch, turn inside out or pass over one another.
 *
 * As in Visvalingam's method, the corners that matter least go first. But instead of a priority
 * queue there are passes round every loop, which allow more and more error. A pass leaves the edges
 * that it has made alone, so it costs linear time; a long staircase shrinks to a third in each. */
#include "internal/outline.h"

enum {
    RISING_PASSES = 12, /* over which the error that is allowed rises to the tolerance */
    MOST_PASSES = 32,
    MOST_AT_ONCE = 2, /* corners dropped together: a stair's two can go where one cannot */
};

#define FINE 64 /* lengths are rounded down to 1/FINE of a quarter pixel */

/* In pixels. No two corners are this far apart, so a higher tolerance changes nothing. */
#define LARGEST_TOLERANCE 0x1p17

static inline int64_t cross_ivec(hit_ivec a, hit_ivec b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t dot_ivec(hit_ivec a, hit_ivec b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Twice the signed area of a triangle. */
static inline int64_t turn(hit_ivec a, hit_ivec b, hit_ivec c) {
    return cross_ivec(minus_ivec(b, a), minus_ivec(c, a));
}

/* Is every traced corner between a and c within `allowed` of an edge from a to c? Distances to the
 * side and past the ends are added, which can only overstate. To avoid dividing, every distance is
 * multiplied by the edge's length. */
static bool stays_close(const loop_corner *corners, int a, int c, int64_t allowed) {
    const hit_ivec edge = minus_ivec(corners[c].at, corners[a].at);
    const int64_t squared = dot_ivec(edge, edge);
    const int64_t limit = allowed * (int64_t)(sqrt((double)squared) * FINE) / FINE / FINE;
    for (int i = corners[a].next; i != c; i = corners[i].next) {
        const hit_ivec offset = minus_ivec(corners[i].at, corners[a].at);
        const int64_t along = dot_ivec(edge, offset);
        const int64_t past_ends = max_int64(max_int64(-along, along - squared), 0);
        if (abs_int64(cross_ivec(edge, offset)) + past_ends > limit) return false;
    }
    return true;
}

/* ---- Is another corner in the way? */

typedef struct triangle {
    hit_ivec a, b, c;   /* with `a` no lower than `c` */
    hit_ivec low, high; /* its bounding box */
    int64_t area;       /* twice the signed area */
} triangle;

static triangle triangle_of(hit_ivec a, hit_ivec b, hit_ivec c) {
    if (a.y > c.y) return triangle_of(c, b, a);
    const hit_ivec low = {min_int(min_int(a.x, c.x), b.x), min_int(a.y, b.y)};
    const hit_ivec high = {max_int(max_int(a.x, c.x), b.x), max_int(c.y, b.y)};
    return (triangle){a, b, c, low, high, turn(a, b, c)};
}

/* For a point in the box: is it in or on the triangle, and not one of its corners? */
static bool intrudes(const triangle *t, hit_ivec p) {
    if (same_ivec(p, t->a) || same_ivec(p, t->b) || same_ivec(p, t->c)) return false;
    const int64_t ab = turn(t->a, t->b, p), bc = turn(t->b, t->c, p), ca = turn(t->c, t->a, p);
    return (ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0);
}

/* Is column x of a grid line surely to the left of the triangle (-1), or to the right (1), or
 * neither? A long, thin triangle fills little of its box, but keeps as close to the line ac as b
 * is. */
static inline int side_of(const triangle *t, int x, int line) {
    const int64_t leftward = turn(t->a, t->c, (hit_ivec){x, line * QUARTERS});
    const int64_t margin = abs_int64(t->area) + abs(t->c.x - t->a.x); /* corners a quarter off */
    if (x < t->low.x || leftward > margin) return -1;
    return x > t->high.x || leftward < -margin;
}

/* The corners of each grid line are sorted, so a binary search finds those near the triangle. */
static bool is_vacant(const tracing *traced, triangle t) {
    for (int line = grid_line(t.low.y); line <= grid_line(t.high.y); line++) {
        const loop_corner *p = traced->corners + traced->line_starts[line];
        const loop_corner *end = traced->corners + traced->line_starts[line + 1];
        for (const loop_corner *high = end; p < high;) {
            const loop_corner *middle = p + (high - p) / 2;
            if (side_of(&t, middle->at.x, line) < 0)
                p = middle + 1;
            else
                high = middle;
        }
        for (; p < end && side_of(&t, p->at.x, line) == 0; p++) {
            const bool is_in_box = p->at.y >= t.low.y && p->at.y <= t.high.y;
            if (p->next_kept != NO_CORNER && is_in_box && intrudes(&t, p->at)) return false;
        }
    }
    return true;
}

/* ---- The passes */

/* How many of the kept corners after `a`, up to `most`, can make way for one edge? Each must have a
 * vacant triangle, but only the last edge need be close: the edges before it are only steps on the
 * way. */
static int droppable(const tracing *traced, int a, int most, int64_t allowed) {
    const loop_corner *corners = traced->corners;
    int ahead[MOST_AT_ONCE + 1] = {corners[a].next_kept};
    for (int i = 0; i < most; i++) ahead[i + 1] = corners[ahead[i]].next_kept;
    int count = most;
    while (count > 0 && !stays_close(corners, a, ahead[count], allowed)) count--;
    for (int i = 0; i < count; i++) {
        const hit_ivec b = corners[ahead[i]].at, c = corners[ahead[i + 1]].at;
        if (!is_vacant(traced, triangle_of(corners[a].at, b, c)))
            return droppable(traced, a, i, allowed);
    }
    return count;
}

/* Goes once round a loop. True if any corner was dropped. */
static bool thin_out(tracing *traced, ring *r, int64_t allowed) {
    loop_corner *corners = traced->corners;
    const int count_before = r->count;
    for (int seen = 0; seen < count_before && r->count > 3; seen++) {
        loop_corner *a = &corners[r->start];
        const int most = min_int(r->count - 3, MOST_AT_ONCE);
        for (int n = droppable(traced, r->start, most, allowed); n > 0; n--, seen++, r->count--) {
            loop_corner *b = &corners[a->next_kept];
            a->next_kept = b->next_kept;
            b->next_kept = NO_CORNER;
        }
        r->start = a->next_kept;
    }
    return r->count < count_before;
}

void hit__simplify(tracing *traced, ring *rings, int ring_count, double tolerance) {
    const int64_t most = (int64_t)(min_double(tolerance, LARGEST_TOLERANCE) * QUARTERS * FINE);
    for (int pass = 1; pass <= MOST_PASSES; pass++) {
        const int64_t allowed = most * min_int(pass, RISING_PASSES) / RISING_PASSES;
        bool dropped_any = false;
        for (int i = 0; i < ring_count; i++) dropped_any |= thin_out(traced, &rings[i], allowed);
        if (!dropped_any && allowed == most) return;
    }
}
