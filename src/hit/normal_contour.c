/* Which way does a staircase of cells slope?
 *
 * Walk along the outline both ways from one face, and draw a line between the two ends. Only the
 * near side of a wall takes part, so its thickness does not matter. A straight line's staircase
 * never turns back, so a walk that does has passed a corner, and is cut off there. */
#include "normal_chain_code.inl"

/* Headings 0 to 3 are east, south, west and north: adding 1 turns right. */
static const int step_x[] = {1, 0, -1, 0};
static const ptrdiff_t step_y[] = {0, 1, 0, -1};
static const uint64_t as_chain_code[] = {0, 1, 0x100000000, 0x100000001};

/* ---- Walking. `hand` is 1 if the solid side is on the right, and -1 if on the left. */

typedef struct walker {
    /* The cell above and to the left of the grid point that it stands on. */
    const uint64_t *row;
    int bit;
    size_t heading;
    uint64_t
        chain_code; /* bits i and 32 + i are the low and the high bit of the heading at step i */
} walker;

static inline walker start_walker(neighbourhood cells, int out, int hand) {
    int heading = (out + hand) & 3;
    return (walker){cells.middle_row + ((step_y[out] + step_y[heading]) >> 1),
                    cells.middle_bit + ((step_x[out] + step_x[heading]) >> 1), (size_t)heading, 0};
}

/* Look at the two cells ahead. If the one on the clear side is solid, turn toward that side; so
 * cells that meet at a corner count as joined. Otherwise go on if the other is solid, and else turn
 * round the corner. The tables hold the new heading by that rule, for the old heading and for the
 * four cells round the point as bits in reading order. */
ALWAYS_INLINE void take_step(walker *w, int hand, int number) {
    static const uint8_t right_handed[4][16] = {{1, 1, 3, 3, 1, 1, 3, 3, 0, 0, 3, 3, 0, 0, 3, 3},
                                                {2, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0},
                                                {3, 2, 3, 2, 1, 1, 1, 1, 3, 2, 3, 2, 1, 1, 1, 1},
                                                {0, 2, 3, 2, 0, 2, 3, 2, 0, 2, 3, 2, 0, 2, 3, 2}};
    static const uint8_t left_handed[4][16] = {{3, 3, 0, 0, 3, 3, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1},
                                               {0, 0, 0, 0, 2, 2, 2, 2, 1, 1, 1, 1, 2, 2, 2, 2},
                                               {1, 3, 1, 3, 2, 3, 2, 3, 1, 3, 1, 3, 2, 3, 2, 3},
                                               {2, 3, 0, 0, 2, 3, 0, 0, 2, 3, 0, 0, 2, 3, 0, 0}};
    uint64_t four = (w->row[0] >> w->bit & 3) + 4 * (w->row[1] >> w->bit & 3);
    w->heading = (hand > 0 ? right_handed : left_handed)[w->heading][four];
    w->chain_code |= as_chain_code[w->heading] << number;
    w->bit += step_x[w->heading];
    w->row += step_y[w->heading];
}

/* ---- Reading a chain_code. */

static inline uint32_t steps_toward(uint64_t chain_code, int heading) {
    uint64_t differs = chain_code ^ as_chain_code[heading] * UINT32_MAX;
    return ~(uint32_t)(differs | differs >> 32);
}

/* With the step after the last always counted, so that there is a first. */
static inline int first_toward(uint64_t chain_code, int heading, int trace_length) {
    return lowest_bit(steps_toward(chain_code, heading) | 1U << trace_length);
}

ALWAYS_INLINE contour read_chain_code(uint64_t chain_code, int out, int hand, int trace_length) {
    int along = (out + hand) & 3;
    int outward = first_toward(chain_code, out, trace_length);
    int inward = first_toward(chain_code, out ^ 2, trace_length);
    int length =
        min_int(max_int(outward, inward), first_toward(chain_code, along ^ 2, trace_length));
    uint32_t past_corner = length < trace_length ? UINT32_MAX << length : 0;
    return (contour){(~steps_toward(chain_code, along) & ((1U << trace_length) - 1)) | past_corner,
                     length, (outward < inward) - (outward > inward)};
}

/* From the middle of the first face to that of another, in half cells: x along, y out. */
static inline hit_ivec reach_of(const contour *a, int trace_length) {
    int faces = min_int(trace_length, a->length);
    uint32_t turned = a->turned & ((1U << faces) - 1);
    int halves_turned = 2 * count_bits(turned) - (int)(turned << 1 >> faces);
    return (hit_ivec){2 * faces - halves_turned, a->rise * halves_turned};
}

/* The sum over the last few faces, in which the ups and downs of the stairs cancel. */
static hit_ivec end_of(const contour *a, int trace_length) {
    hit_ivec sum = {0, 0};
    for (int i = 0; i < (trace_length == LONG_TRACE ? 8 : 3); i++)
        sum = add_ivec(sum, reach_of(a, trace_length - i));
    return sum;
}

static inline hit_vec mirrored(hit_ivec v) { return (hit_vec){-v.x, v.y}; }

/* Do the nearer faces lie within a cell of the line between the farthest? */
static bool stays_straight(const contour contours[2]) {
    hit_vec from = mirrored(reach_of(&contours[1], LONG_TRACE));
    hit_vec chord = minus(to_vec(reach_of(&contours[0], LONG_TRACE)), from);
    double worst = 0;
    for (int trace_length = 0; trace_length < LONG_TRACE; trace_length += 4) {
        hit_vec ends[] = {to_vec(reach_of(&contours[0], trace_length)),
                          mirrored(reach_of(&contours[1], trace_length))};
        for (int i = 0; i < 2; i++)
            worst = max_double(worst, fabs(cross(chord, minus(ends[i], from))));
    }
    return worst <= 2 * max_double(fabs(chord.x), fabs(chord.y));
}

ALWAYS_INLINE surface follow(neighbourhood cells, hit_ivec out, int trace_length) {
    const int heading = abs(out.y) + 1 - out.x - out.y;
    walker right = start_walker(cells, heading, 1);
    walker left = start_walker(cells, heading, -1);
    UNROLLED for (int i = 0; i < trace_length; i++) {
        take_step(&right, 1, i);
        take_step(&left, -1, i);
    }
    const contour contours[] = {read_chain_code(right.chain_code, heading, 1, trace_length),
                                read_chain_code(left.chain_code, heading, -1, trace_length)};

    bool far =
        trace_length == LONG_TRACE && !is_wall(contours, LONG_TRACE) && stays_straight(contours);
    if (!far && is_wall(contours, SHORT_TRACE))
        return (surface){to_vec(out), (contours[0].turned | contours[1].turned) & 3 ? 0 : 1, 0};

    const int used = far ? LONG_TRACE : SHORT_TRACE;
    const hit_ivec ends[] = {end_of(&contours[0], used), end_of(&contours[1], used)};
    const hit_vec normal = normal_between(ends, out);
    if (min_int(contours[0].length, contours[1].length) < SHORTEST_WALL)
        return (surface){normal, 0, SHORT_ERROR};
    const hit_vec ahead = to_vec(ends[0]);
    const hit_vec behind = mirrored(ends[1]);
    return (surface){normal, -dot(ahead, behind) / sqrt(dot(ahead, ahead) * dot(behind, behind)),
                     far ? LONG_ERROR : SHORT_ERROR};
}

/* Compiled once for each length, because rays want the short trace fast. */
surface hit__trace_contour(neighbourhood cells, hit_ivec out) {
    return cells.trace_length == SHORT_TRACE ? follow(cells, out, SHORT_TRACE)
                                             : follow(cells, out, LONG_TRACE);
}
