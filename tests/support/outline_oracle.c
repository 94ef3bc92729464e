#include "outline_oracle.h"
#include "vectors.h"

/* A connected part, a hole, or the outside, which is region 0. Loop i goes round region i + 1. */
typedef struct region {
    int parent; /* the region that surrounds it */
    bool covered;
    int64_t area; /* with all that it surrounds */
    hit_ivec low, high;
} region;

/* The shape's bounds, with a clear pixel all round. */
typedef struct picture {
    const hit_shape *shape;
    hit_rect box;
    region *regions;
    int count;
} picture;

static bool covers(const picture *p, int x, int y) {
    return hit_shape_covers(p->shape, p->box.x + x, p->box.y + y);
}

/* Covered pixels are joined by their corners too, and clear ones only by their sides. */
static region flood(const picture *p, int first, bool *seen, int *labels, int *stack) {
    const int w = p->box.w;
    const hit_ivec start = {first % w, first / w};
    region r = {first > 0 ? labels[first - w] : 0, covers(p, start.x, start.y), 0, start, start};
    seen[first] = true;
    stack[0] = first;
    for (int depth = 1; depth > 0; r.area++) {
        const int at = stack[--depth];
        labels[at] = p->count;
        r.low.x = least(r.low.x, at % w);
        r.high = (hit_ivec){most(r.high.x, at % w), most(r.high.y, at / w)};
        for (int k = 0; k < 9; k++) {
            const int x = at % w + k % 3 - 1, y = at / w + k / 3 - 1;
            if (x < 0 || y < 0 || x >= w || y >= p->box.h || (k % 2 == 0 && !r.covered)) continue;
            if (seen[y * w + x] || covers(p, x, y) != r.covered) continue;
            seen[y * w + x] = true;
            stack[depth++] = y * w + x;
        }
    }
    return r;
}

static picture find_regions(const hit_shape *shape) {
    const hit_rect b = hit_shape_bounds(shape);
    const size_t size = (size_t)(b.w + 2) * (size_t)(b.h + 2);
    picture p = {shape, {b.x - 1, b.y - 1, b.w + 2, b.h + 2}, calloc(size, sizeof(region)), 0};
    bool *seen = calloc(size, sizeof *seen);
    int *labels = calloc(2 * size, sizeof *labels);
    if (!p.regions || !seen || !labels) abort();
    for (size_t i = 0; i < size; i++) {
        if (seen[i]) continue;
        p.regions[p.count] = flood(&p, (int)i, seen, labels, labels + size);
        p.count++;
    }
    for (int i = p.count - 1; i > 0; i--) p.regions[p.regions[i].parent].area += p.regions[i].area;
    free(seen);
    free(labels);
    return p;
}

/* ---- Geometry, in quarters of a pixel from the picture's corner */

/* `i` may go round a second time. */
static hit_ivec corner(const picture *p, const hit_loop *loop, size_t i) {
    const hit_vec c = loop->corners[i < loop->count ? i : i - loop->count];
    return (hit_ivec){(int)((c.x - p->box.x) * 4), (int)((c.y - p->box.y) * 4)};
}

static int64_t turn(hit_ivec a, hit_ivec b, hit_ivec c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

static int64_t along(hit_ivec a, hit_ivec b, hit_ivec c) {
    return (int64_t)(b.x - a.x) * (c.x - a.x) + (int64_t)(b.y - a.y) * (c.y - a.y);
}

static bool lies_on(hit_ivec a, hit_ivec b, hit_ivec c) {
    return turn(a, b, c) == 0 && along(c, a, b) <= 0;
}

static bool edges_meet(hit_ivec a, hit_ivec b, hit_ivec c, hit_ivec d) {
    if (most(a.x, b.x) < least(c.x, d.x) || most(c.x, d.x) < least(a.x, b.x)) return false;
    return lies_on(a, b, c) || lies_on(a, b, d) || lies_on(c, d, a) || lies_on(c, d, b) ||
           (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
}

static bool is_within(hit_ivec a, hit_ivec b, hit_ivec c, int sixteenths) {
    const int64_t limit = (int64_t)sixteenths * sixteenths;
    if (along(a, b, c) <= 0) return 16 * along(a, c, c) <= limit;
    if (along(b, a, c) <= 0) return 16 * along(b, c, c) <= limit;
    return 16 * turn(a, b, c) * turn(a, b, c) <= limit * along(a, b, b);
}

static bool encloses(const picture *p, const hit_loop *loop, hit_ivec point) {
    bool inside = false;
    for (size_t i = 0; i < loop->count; i++) {
        const hit_ivec a = corner(p, loop, i), b = corner(p, loop, i + 1);
        if ((a.y > point.y) != (b.y > point.y)) inside ^= (turn(a, b, point) > 0) == (b.y > a.y);
    }
    return inside;
}

/* ---- At any tolerance */

static const char *check_loop(const picture *p, const hit_loop *loop, region r) {
    if (loop->count < 3) return "a loop vanished";
    if (loop->area != (r.covered ? r.area : -r.area)) return "the wrong area";
    if (loop->bounds.x != p->box.x + r.low.x || loop->bounds.w != r.high.x - r.low.x + 1 ||
        loop->bounds.y != p->box.y + r.low.y || loop->bounds.h != r.high.y - r.low.y + 1)
        return "the wrong bounds";
    int64_t area = 0;
    for (size_t i = 0; i < loop->count; i++) {
        const hit_ivec a = corner(p, loop, i), b = corner(p, loop, i + 1),
                       c = corner(p, loop, i + 2);
        if (loop->corners[i].x != p->box.x + a.x / 4.0 ||
            loop->corners[i].y != p->box.y + a.y / 4.0)
            return "a corner is not on a quarter";
        if (lies_on(a, b, c) || lies_on(b, c, a)) return "a loop doubles back";
        area += turn((hit_ivec){0, 0}, a, b);
    }
    return (r.covered ? area > 0 : area < 0) ? NULL : "a loop is inside out";
}

/* For a loop and itself, edges that follow each other are left to check_loop. */
static bool loops_meet(const picture *p, const hit_loop *one, const hit_loop *other) {
    for (size_t i = 0; i < one->count; i++) {
        const hit_ivec a = corner(p, one, i), b = corner(p, one, i + 1);
        const size_t end = other->count - (one == other && i == 0);
        for (size_t j = one == other ? i + 2 : 0; j < end; j++)
            if (edges_meet(a, b, corner(p, other, j), corner(p, other, j + 1))) return true;
    }
    return false;
}

static bool surrounds(const picture *p, int outer, int inner) {
    while (inner > outer) inner = p->regions[inner].parent;
    return inner == outer;
}

static const char *check_topology(const picture *p, const hit_outline *outline) {
    const hit_loop *loops = outline->loops;
    const int count = (int)outline->count;
    if (count != p->count - 1) return "the wrong number of loops";
    for (int i = 0; i < count; i++) {
        const char *fault = check_loop(p, &loops[i], p->regions[i + 1]);
        if (fault) return fault;
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            if (i <= j && loops_meet(p, &loops[i], &loops[j])) return "loops cross or touch";
            if (i != j &&
                encloses(p, &loops[i], corner(p, &loops[j], 0)) != surrounds(p, i + 1, j + 1))
                return "a loop is inside the wrong loops";
        }
    }
    return NULL;
}

/* ---- At tolerance 0 */

/* Do two covered pixels meet only at the grid point that is nearest to a corner? */
static bool is_at_saddle(const picture *p, hit_ivec c) {
    const int x = (c.x + 2) / 4, y = (c.y + 2) / 4;
    return covers(p, x, y) == covers(p, x - 1, y - 1) && covers(p, x - 1, y) != covers(p, x, y) &&
           covers(p, x, y - 1) != covers(p, x, y);
}

static const char *check_edge(const picture *p, hit_ivec a, hit_ivec b, hit_ivec after) {
    if (turn(a, b, after) == 0) return "a corner in a straight run";
    const int off_grid = abs(a.x - (a.x + 2) / 4 * 4) + abs(a.y - (a.y + 2) / 4 * 4);
    if (off_grid != is_at_saddle(p, a)) return "a corner is out of place";
    if ((a.x == b.x && a.x % 4 == 0) || (a.y == b.y && a.y % 4 == 0)) return NULL;
    if (abs(a.x - b.x) != 1 || abs(a.y - b.y) != 1) return "an edge leaves the grid";
    return covers(p, (a.x + b.x) / 8, (a.y + b.y) / 8) ? "a covered pixel is cut" : NULL;
}

static const char *check_exact(const picture *p, const hit_outline *outline) {
    const hit_loop *end = outline->loops + outline->count;
    for (const hit_loop *l = outline->loops; l < end; l++) {
        for (size_t i = 0; i < l->count; i++) {
            const char *fault =
                check_edge(p, corner(p, l, i), corner(p, l, i + 1), corner(p, l, i + 2));
            if (fault) return fault;
        }
    }
    for (int y = 0; y < p->box.h; y++) {
        for (int x = 0; x < p->box.w; x++) {
            bool odd = false;
            for (const hit_loop *l = outline->loops; l < end; l++)
                odd ^= boxes_meet(l->bounds, (hit_rect){p->box.x + x, p->box.y + y, 1, 1}) &&
                       encloses(p, l, (hit_ivec){4 * x + 2, 4 * y + 2});
            if (odd != covers(p, x, y)) return "the loops do not give back the pixels";
        }
    }
    return NULL;
}

/* ---- Above it */

static const char *check_dropped(const picture *p, const hit_loop *exact, const hit_loop *simple,
                                 int sixteenths) {
    size_t first = 0, kept = 0;
    while (first < exact->count && !same_ivec(corner(p, exact, first), corner(p, simple, 0)))
        first++;
    if (first == exact->count) return "a corner is new";
    for (size_t i = 1; i <= exact->count; i++) {
        const hit_ivec c = corner(p, exact, first + i), next = corner(p, simple, kept + 1);
        if (!is_within(corner(p, simple, kept), next, c, sixteenths))
            return "a dropped corner is too far from its loop";
        kept += same_ivec(c, next);
    }
    return kept == simple->count ? NULL : "a corner is new, or out of order";
}

const char *check_outline(const hit_shape *shape, int sixteenths) {
    const picture p = find_regions(shape);
    hit_outline *exact = NULL, *simple = NULL;
    if (hit_outline_create(&exact, shape, 0) != HIT_OK ||
        hit_outline_create(&simple, shape, sixteenths / 16.0) != HIT_OK)
        abort();
    const char *fault = check_topology(&p, exact);
    if (!fault) fault = check_exact(&p, exact);
    if (!fault) fault = check_topology(&p, simple);
    for (size_t i = 0; !fault && i < exact->count; i++)
        fault = check_dropped(&p, &exact->loops[i], &simple->loops[i], sixteenths);
    hit_outline_destroy(exact);
    hit_outline_destroy(simple);
    free(p.regions);
    return fault;
}
