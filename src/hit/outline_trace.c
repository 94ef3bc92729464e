/* Contour tracing by scanline. A shape arrives as spans, a row at a time, and only two rows are
 * held. Wherever a span begins or ends, the four pixels round that grid point say which way the
 * outline turns, as in marching squares. Each corner is linked to the one to its left and the one
 * above it, so the loops close by themselves, and no bitmap is needed. */
#include "internal/outline.h"

enum { FIRST_CAPACITY = 256 };

/* A row of pixels, as the columns at which it turns from clear to covered and back. */
typedef struct traced_row {
    int *flips;
    int count;
} traced_row;

typedef struct tracer {
    tracing *out;
    int capacity;
    hit_status status;
    hit_rect bounds;
    int y; /* the grid line between the two rows */
    traced_row above, below;
    int loose_across; /* the latest corner on this grid line, whose edge may run to the right */
    int *loose_down;  /* each column's latest corner, whose edge may run down */
} tracer;

/* The pixels round a grid point, by the compass: is each covered? */
typedef struct quad {
    bool nw, ne, sw, se;
} quad;

static bool make_room(tracer *t, int more) {
    if (t->out->count + more <= t->capacity) return true;
    if (t->capacity == MOST_CORNERS) {
        t->status = HIT_TOO_LARGE;
        return false;
    }
    t->capacity = max_int(2 * t->capacity, FIRST_CAPACITY);
    loop_corner *larger = HIT_MALLOC((size_t)t->capacity * sizeof *larger);
    if (!larger) {
        t->status = HIT_NO_MEMORY;
        return false;
    }
    if (t->out->corners) {
        memcpy(larger, t->out->corners, (size_t)t->out->count * sizeof *larger);
        HIT_FREE(t->out->corners);
    }
    t->out->corners = larger;
    return true;
}

/* At (dx, dy) quarters from the grid point in column x. */
static int add_corner(tracer *t, int x, int dx, int dy) {
    t->out->corners[t->out->count] =
        (loop_corner){{x * QUARTERS + dx, t->y * QUARTERS + dy}, NO_CORNER, NO_CORNER};
    return t->out->count++;
}

/* Links `from` to `to`; or `to` to `from`, if not `forward`. */
static void add_edge(tracer *t, int from, int to, bool forward) {
    t->out->corners[forward ? from : to].next = forward ? to : from;
}

/* Where two covered pixels meet only at a corner (a saddle), four edges would meet. Each stops a
 * quarter short, and they are joined in pairs across the clear pixels, so that no loops touch. */
static bool add_turn(tracer *t, int x, quad q) {
    const bool is_saddle = q.nw == q.se && q.ne == q.sw;
    if (!make_room(t, is_saddle ? 4 : 1)) return false;
    int west, north, south, east; /* where the edge on each side ends */
    if (is_saddle) {
        west = add_corner(t, x, -1, 0);
        north = add_corner(t, x, 0, -1);
        south = add_corner(t, x, 0, 1);
        east = add_corner(t, x, 1, 0);
        add_edge(t, north, q.nw ? east : west, q.nw);
        add_edge(t, south, q.nw ? west : east, q.nw);
    } else {
        west = north = south = east = add_corner(t, x, 0, 0);
    }
    if (q.nw != q.sw) add_edge(t, t->loose_across, west, q.sw);
    if (q.nw != q.ne) add_edge(t, t->loose_down[x], north, q.nw);
    t->loose_across = east;
    t->loose_down[x] = south;
    return true;
}

static inline int flip_at(traced_row r, int i) { return i < r.count ? r.flips[i] : INT_MAX; }

/* Adds the corners between the two rows, and moves down a row. */
static bool trace_line(tracer *t) {
    const traced_row above = t->above, below = t->below;
    for (int i = 0, j = 0; i < above.count || j < below.count;) {
        const int x = min_int(flip_at(above, i), flip_at(below, j));
        quad q = {.nw = i % 2, .sw = j % 2};
        i += flip_at(above, i) == x;
        j += flip_at(below, j) == x;
        q.ne = i % 2;
        q.se = j % 2;
        const bool runs_straight_down = q.nw == q.sw && q.ne == q.se;
        if (!runs_straight_down && !add_turn(t, x, q)) return false;
    }
    t->out->line_starts[++t->y] = t->out->count;
    t->above = below;
    t->below = (traced_row){above.flips, 0};
    return true;
}

static bool trace_down_to(tracer *t, int y) {
    while (t->y < y)
        if (!trace_line(t)) return false;
    return true;
}

static bool take_span(int y, int x_begin, int x_end, void *user) {
    tracer *t = user;
    if (!trace_down_to(t, y - t->bounds.y)) return false;
    t->below.flips[t->below.count++] = x_begin - t->bounds.x;
    t->below.flips[t->below.count++] = x_end - t->bounds.x;
    return true;
}

hit_status hit__trace(tracing *out, const hit_shape *shape) {
    const hit_rect bounds = hit_shape_bounds(shape);
    const size_t lines = (size_t)bounds.h + 1, columns = (size_t)bounds.w + 1;
    /* The tracer's three arrays share one allocation with the line starts. */
    *out = (tracing){.line_starts = HIT_MALLOC((lines + 1 + 3 * columns) * sizeof(int))};
    if (!out->line_starts) return HIT_NO_MEMORY;
    out->line_starts[0] = 0;

    tracer t = {.out = out, .status = HIT_OK, .bounds = bounds};
    t.loose_down = out->line_starts + lines + 1;
    t.above.flips = t.loose_down + columns;
    t.below.flips = t.above.flips + columns;
    if (hit_overlap_spans(shape, shape, take_span, &t)) trace_down_to(&t, bounds.h + 1);
    return t.status;
}
