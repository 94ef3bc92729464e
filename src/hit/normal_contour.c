/* Which way does a staircase of cells slope?
 *
 * Walk along the outline both ways from one face, and draw a line between the two ends. Only the
 * near side of a wall takes part, so its thickness does not matter. A straight line's staircase
 * never turns back, so a walk that does has passed a corner, and is cut off there. */
#include "normal_chain_code.inl"

/* Headings 0 to 3 are east, south, west and north: adding 1 turns right. */
static const int step_x[] = {1, 0, -1, 0};
static const ptrdiff_t step_y[] = {0, 1, 0, -1};
static const uint64_t as_trail[] = {0, 1, 0x100000000, 0x100000001};

/* ---- Walking. `hand` is 1 if the solid side is on the right, and -1 if on the left. */

typedef struct walker {
    /* The cell above and to the left of the grid point that it stands on. */
    const uint64_t *row;
    int bit;
    size_t heading;
    uint64_t trail; /* bits i and 32 + i are the low and the high bit of the heading at step i */
} walker;

static inline walker start_walker(window cells, int out, int hand) {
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
    w->trail |= as_trail[w->heading] << number;
    w->bit += step_x[w->heading];
    w->row += step_y[w->heading];
}

/* ---- Reading a trail. */

static inline uint32_t steps_toward(uint64_t trail, int heading) {
    uint64_t differs = trail ^ as_trail[heading] * UINT32_MAX;
    return ~(uint32_t)(differs | differs >> 32);
}

/* With the step after the last always counted, so that there is a first. */
static inline int first_toward(uint64_t trail, int heading, int look) {
    return lowest_bit(steps_toward(trail, heading) | 1U << look);
}

ALWAYS_INLINE arm read_trail(uint64_t trail, int out, int hand, int look) {
    int along = (out + hand) & 3;
    int outward = first_toward(trail, out, look);
    int inward = first_toward(trail, out ^ 2, look);
    int length = min_int(max_int(outward, inward), first_toward(trail, along ^ 2, look));
    uint32_t past_corner = length < look ? UINT32_MAX << length : 0;
    return (arm){(~steps_toward(trail, along) & ((1U << look) - 1)) | past_corner, length,
                 (outward < inward) - (outward > inward)};
}

/* From the middle of the first face to that of another, in half cells: x along, y out. */
static inline hit_ivec reach_of(const arm *a, int look) {
    int faces = min_int(look, a->length);
    uint32_t turned = a->turned & ((1U << faces) - 1);
    int halves_turned = 2 * count_bits(turned) - (int)(turned << 1 >> faces);
    return (hit_ivec){2 * faces - halves_turned, a->rise * halves_turned};
}

/* The sum over the last few faces, in which the ups and downs of the stairs cancel. */
static hit_ivec end_of(const arm *a, int look) {
    hit_ivec sum = {0, 0};
    for (int i = 0; i < (look == LONG_LOOK ? 8 : 3); i++)
        sum = add_ivec(sum, reach_of(a, look - i));
    return sum;
}

static inline hit_vec mirrored(hit_ivec v) { return (hit_vec){-v.x, v.y}; }

/* Do the nearer faces lie within a cell of the line between the farthest? */
static bool stays_straight(const arm arms[2]) {
    hit_vec from = mirrored(reach_of(&arms[1], LONG_LOOK));
    hit_vec chord = minus(to_vec(reach_of(&arms[0], LONG_LOOK)), from);
    double worst = 0;
    for (int look = 0; look < LONG_LOOK; look += 4) {
        hit_vec ends[] = {to_vec(reach_of(&arms[0], look)), mirrored(reach_of(&arms[1], look))};
        for (int i = 0; i < 2; i++)
            worst = max_double(worst, fabs(cross(chord, minus(ends[i], from))));
    }
    return worst <= 2 * max_double(fabs(chord.x), fabs(chord.y));
}

ALWAYS_INLINE surface follow(window cells, hit_ivec out, int look) {
    const int heading = abs(out.y) + 1 - out.x - out.y;
    walker right = start_walker(cells, heading, 1);
    walker left = start_walker(cells, heading, -1);
    UNROLLED for (int i = 0; i < look; i++) {
        take_step(&right, 1, i);
        take_step(&left, -1, i);
    }
    const arm arms[] = {read_trail(right.trail, heading, 1, look),
                        read_trail(left.trail, heading, -1, look)};

    bool far = look == LONG_LOOK && !is_wall(arms, LONG_LOOK) && stays_straight(arms);
    if (!far && is_wall(arms, SHORT_LOOK))
        return (surface){to_vec(out), (arms[0].turned | arms[1].turned) & 3 ? 0 : 1, 0};

    const int used = far ? LONG_LOOK : SHORT_LOOK;
    const hit_ivec ends[] = {end_of(&arms[0], used), end_of(&arms[1], used)};
    const hit_vec normal = normal_between(ends, out);
    if (min_int(arms[0].length, arms[1].length) < SHORTEST_WALL)
        return (surface){normal, 0, SHORT_ERROR};
    const hit_vec ahead = to_vec(ends[0]);
    const hit_vec behind = mirrored(ends[1]);
    return (surface){normal, -dot(ahead, behind) / sqrt(dot(ahead, ahead) * dot(behind, behind)),
                     far ? LONG_ERROR : SHORT_ERROR};
}

/* Compiled once for each length, because rays want the short look fast. */
surface hit__follow_outline(window cells, hit_ivec out) {
    return cells.look == SHORT_LOOK ? follow(cells, out, SHORT_LOOK)
                                    : follow(cells, out, LONG_LOOK);
}
