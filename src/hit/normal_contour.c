/* The normal of a pixel-art slope, by contour tracing. From the face that was hit, follow the
 * outline a few steps to the left and to the right; the line between the two ends is the tangent.
 * (A face is a side of a solid cell with a clear cell beyond it.)
 *
 * Only the surface that was hit is followed, so a thin wall has the same normal as a thick one. The
 * stairs of a straight slope never turn back, so an outline that does has gone round a corner, and
 * the rest of it is ignored. */
#include "internal/normal.h"

enum { CURVED_TRACE = 7 }; /* how many faces each way to use, where the outline is not straight */

/* The outline to one side of the face that was hit, which is face 0. Face n runs from point n to
 * point n + 1. A point is the bottom right corner of a cell, and has that cell's coordinates. */
typedef struct contour {
    hit_ivec points[LONG_TRACE + 2];
    int last;     /* the last face that was traced */
    hit_ivec out; /* the normal of face 0 */
    int length;   /* the last face before the outline turns back, or else `last` */
    int flat_run; /* the last face of the straight line that face 0 begins */
} contour;

/* ---- Tracing, by marching squares */

/* A step from one point to the next, where its row begins in the tables below, and its bit in a set
 * of headings. Opposite headings are two bits apart. */
typedef struct heading {
    int8_t x, y;
    uint8_t next, bit;
} heading;

/* clang-format off */
#define E {1, 0, 0, 1}
#define S {0, 1, 16, 2}
#define W {-1, 0, 32, 4}
#define N {0, -1, 48, 8}

/* To follow a wall, look at the two cells ahead. If the one on the open side is solid, turn away
 * from the wall; so cells that meet at a corner count as joined. If only the other is solid, go
 * straight on. If neither is, turn toward the wall, round its corner.
 *
 * These tables give the next step by that rule. They have a row for each last step (east, south,
 * west, north), and a column for each state of the four cells round the point, which are bits 0 to
 * 3 in reading order. */
static const heading solid_on_the_right[4 * 16] = {
    S, S, N, N, S, S, N, N, E, E, N, N, E, E, N, N,
    W, W, W, W, S, S, S, S, E, E, E, E, E, E, E, E,
    N, W, N, W, S, S, S, S, N, W, N, W, S, S, S, S,
    E, W, N, W, E, W, N, W, E, W, N, W, E, W, N, W};
static const heading solid_on_the_left[4 * 16] = {
    N, N, E, E, N, N, E, E, S, S, S, S, S, S, S, S,
    E, E, E, E, W, W, W, W, S, S, S, S, W, W, W, W,
    S, N, S, N, W, N, W, N, S, N, S, N, W, N, W, N,
    W, N, E, E, W, N, E, E, W, N, E, E, W, N, E, E};
#undef E
#undef S
#undef W
#undef N
/* clang-format on */

static const uint8_t cells_ahead[4][2] = {{1, 3}, {2, 3}, {0, 2}, {0, 1}};

typedef struct contour_cursor {
    ptrdiff_t bit, row, table_row;
    unsigned headings; /* a bit for each direction that it has taken so far */
    int length, flat_run;
} contour_cursor;

static contour_cursor start_contour(contour *c, hit_ivec along, hit_ivec out) {
    c->out = out;
    c->points[1] = (hit_ivec){MIDDLE + ((out.x + along.x) >> 1), MIDDLE + ((out.y + along.y) >> 1)};
    c->points[0] = minus_ivec(c->points[1], along);
    const int direction = along.x ? 1 - along.x : 2 - along.y;
    return (contour_cursor){
        c->points[1].x, c->points[1].y, 16 * (ptrdiff_t)direction, 1U << direction, 0, 0};
}

ALWAYS_INLINE void end_contour(contour *c, contour_cursor at) {
    c->length = at.length;
    c->flat_run = at.flat_run;
}

ALWAYS_INLINE hit_ivec follow_wall(const neighbourhood *n, bool has_others, const heading *table,
                                   contour_cursor *t) {
    uint64_t four = (n->rows[t->row] >> t->bit & 3) + 4 * (n->rows[t->row + 1] >> t->bit & 3);
    for (int i = 0; has_others && i < 2; i++) {
        const int cell = cells_ahead[t->table_row / 16][i];
        four |= cell_is_solid(n, (int)t->bit + cell % 2, (int)t->row + cell / 2) << cell;
    }
    const heading *step = &table[t->table_row + (ptrdiff_t)four];
    t->bit += step->x;
    t->row += step->y;
    t->table_row = step->next;
    t->headings |= step->bit;
    /* The outline has turned back once it has gone in two opposite directions, and has left its
     * flat run once it has gone in any two. */
    t->length += !(t->headings & t->headings >> 2);
    t->flat_run += !(t->headings & (t->headings - 1));
    return (hit_ivec){(int)t->bit, (int)t->row};
}

/* Traces left and right in one loop, so that the CPU can work on both at once. */
ALWAYS_INLINE void trace(const neighbourhood *n, bool has_others, hit_ivec out, contour both[2]) {
    contour_cursor right = start_contour(&both[0], (hit_ivec){-out.y, out.x}, out);
    contour_cursor left = start_contour(&both[1], (hit_ivec){out.y, -out.x}, out);
    both[0].last = both[1].last = n->trace_length;
    for (int i = 2, end = n->trace_length + 2; i < end; i++) {
        both[0].points[i] = follow_wall(n, has_others, solid_on_the_right, &right);
        both[1].points[i] = follow_wall(n, has_others, solid_on_the_left, &left);
        if (right.length < i - 1 && left.length < i - 1) break; /* both have turned back */
    }
    end_contour(&both[0], right);
    end_contour(&both[1], left);
}

/* ---- Reading a contour */

/* How far the outline has gone in a direction, from the end of face 0 to the end of this face. */
static inline int progress(const contour *c, int number, hit_ivec direction) {
    const hit_ivec way = minus_ivec(c->points[number + 1], c->points[1]);
    return way.x * direction.x + way.y * direction.y;
}

/* The height of the end of a face above face 0; negative if it is below. */
static inline int rise(const contour *c, int number) { return progress(c, number, c->out); }

/* A wall's flat run lasts for the whole trace, or ends in a bend of 45 degrees or more: within four
 * faces, the outline turns back or climbs two cells. A gentle slope's ends in a single stair. */
static inline bool ends_like_a_wall(const contour *c, int trace_length) {
    const int beyond = min_int(c->flat_run + 4, c->last);
    return c->flat_run >= trace_length - 1 || beyond > c->length || abs(rise(c, beyond)) > 1;
}

/* Is face 0 part of a level floor or an upright wall, rather than one stair of a slope? The flat
 * tip of a spike counts as one, however narrow it is. */
static inline bool is_wall(const contour both[2], int trace_length) {
    const bool is_broad = both[0].flat_run + 1 + both[1].flat_run >= SHORTEST_WALL;
    const bool is_tip = rise(&both[0], both[0].length) < 0 && rise(&both[1], both[1].length) < 0;
    return (is_broad || is_tip) && ends_like_a_wall(&both[0], trace_length) &&
           ends_like_a_wall(&both[1], trace_length);
}

/* The midpoint of a face, doubled to keep it whole. Faces past a corner count as the last before
 * it. */
static inline hit_ivec middle_of(const contour *c, int number) {
    number = min_int(number, c->length);
    return add_ivec(c->points[number], c->points[number + 1]);
}

/* Does the outline stay within a cell of the line between its ends? Tries every fourth face. */
static bool is_straight(const contour both[2]) {
    const hit_ivec from = middle_of(&both[1], both[1].last);
    const hit_ivec chord = minus_ivec(middle_of(&both[0], both[0].last), from);
    int worst = 0;
    for (int number = 0; number < both[0].last; number += 4) {
        for (int i = 0; i < 2; i++) {
            const hit_ivec way = minus_ivec(middle_of(&both[i], number), from);
            worst = max_int(worst, abs(chord.x * way.y - chord.y * way.x));
        }
    }
    return worst <= 2 * max_int(abs(chord.x), abs(chord.y));
}

/* The direction from face 0 to the end of a trace. It is summed over the last quarter of the faces,
 * so that the stairs average out. */
static inline hit_vec way_to_end(const contour *c, int trace_length) {
    hit_ivec sum = {0, 0};
    for (int i = 0; i <= (trace_length + 1) / 4; i++)
        sum = add_ivec(sum, minus_ivec(middle_of(c, trace_length - i), middle_of(c, 0)));
    return to_vec(sum);
}

/* A wall is straight unless face 0 is within two cells of an outer corner. */
static inline surface wall_surface(const neighbourhood *n, hit_ivec out) {
    const bool goes_on = cell_is_solid(n, MIDDLE + 2 * out.y, MIDDLE + 2 * out.x) &&
                         cell_is_solid(n, MIDDLE - 2 * out.y, MIDDLE - 2 * out.x);
    return (surface){to_vec(out), goes_on, 1};
}

/* A shortcut to is_wall's answer for most floors and ceilings, from four rows of bits. Their flat
 * run lasts as long as a trace would, or ends where the outline goes two cells up or down. */
static bool is_plain_floor(const neighbourhood *n, hit_ivec out) {
    if (n->has_others || out.y == 0) return false;
    const uint64_t *ground = &n->rows[MIDDLE];
    const ptrdiff_t up = out.y;
    /* Each of these has a bit for each column. */
    const uint64_t flat = ground[0] & ~ground[up];
    const uint64_t step_up = ground[up] & ground[2 * up];
    const uint64_t drop = ~(ground[up] | ground[0] | ground[-up]);
    const uint64_t too_far = ~(low_bits(2 * n->trace_length - 1) << (MIDDLE + 1 - n->trace_length));
    const uint64_t ends = ~flat | too_far, wall_ends = step_up | drop | too_far;

    /* The first column each way that is not part of the flat run. */
    const int right = MIDDLE + lowest_bit(ends >> MIDDLE);
    const int left = highest_bit(ends & low_bits(MIDDLE));
    return right > MIDDLE && right - left > SHORTEST_WALL && (wall_ends >> right & 1) &&
           (wall_ends >> left & 1);
}

surface hit__trace_contour(const neighbourhood *n, hit_ivec out) {
    HIT_ASSERT(abs(out.x) + abs(out.y) == 1);
    HIT_ASSERT(n->trace_length >= CURVED_TRACE && n->trace_length <= LONG_TRACE);
    if (is_plain_floor(n, out)) return wall_surface(n, out);
    contour both[2];
    if (n->has_others) /* inlined twice, to keep the usual case free of calls */
        trace(n, true, out, both);
    else
        trace(n, false, out, both);

    /* Use the whole trace on a straight slope, and only the nearest faces anywhere else. */
    const bool is_slope = !is_wall(both, n->trace_length) && is_straight(both);
    if (!is_slope && is_wall(both, CURVED_TRACE)) return wall_surface(n, out);

    const hit_vec right = way_to_end(&both[0], is_slope ? n->trace_length : CURVED_TRACE);
    const hit_vec left = way_to_end(&both[1], is_slope ? n->trace_length : CURVED_TRACE);
    const hit_vec normal = {right.y - left.y, left.x - right.x};
    if (min_int(both[0].length, both[1].length) < SHORTEST_WALL) return (surface){normal, 0, 1};
    return (surface){normal, -dot(right, left) / sqrt(dot(right, right) * dot(left, left)), 1};
}
