/* Which way does a staircase of cells slope?
 *
 * Walk along the outline both ways from one face, and draw a line between the two ends. Only the
 * near side of a wall takes part, so its thickness does not matter. A straight line's staircase
 * never turns back, so a walk that does has passed a corner, and is cut off there. */
#include "internal/contact.h"

/* Headings 0 to 3 are east, south, west and north: adding 1 turns right. */
static const int step_x[] = {1, 0, -1, 0};
static const ptrdiff_t step_y[] = {0, 1, 0, -1};

/* A flat run this long between two corners is a wall. A shorter one is a stair of a slope. */
enum { SHORTEST_WALL = 4 };

/* ---- Walking. `hand` is 1 if the solid side is on the right, and -1 if on the left. */

typedef struct walker {
    /* The cell above and to the left of the grid point that it stands on. */
    const uint64_t *row;
    int bit;
    size_t heading;
    uint64_t trail; /* two bits for each heading taken, the first lowest */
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
    w->trail |= (uint64_t)w->heading << 2 * number;
    w->bit += step_x[w->heading];
    w->row += step_y[w->heading];
}

/* ---- Reading a trail. Sets of faces keep its layout: bit 2i is the face i + 1 from the first. */

#define EVERY_FACE ((uint64_t)0x5555555555555555)

typedef struct arm {
    uint64_t turned; /* the faces that lie another way than the first, or are past the end */
    int length;
    int rise; /* 1 if those that turn head out from the first face, -1 if they head in */
} arm;

/* With the face after the last always counted, so that there is a lowest. */
static inline int first_heading(uint64_t trail, int heading, int look) {
    uint64_t differs = trail ^ (uint64_t)heading * EVERY_FACE;
    return lowest_bit((~(differs | differs >> 1) & EVERY_FACE) | (uint64_t)1 << 2 * look) / 2;
}

ALWAYS_INLINE arm read_trail(uint64_t trail, int out, int hand, int look) {
    int along = (out + hand) & 3;
    int outward = first_heading(trail, out, look);
    int inward = first_heading(trail, out ^ 2, look);
    int length = min_int(max_int(outward, inward), first_heading(trail, along ^ 2, look));
    uint64_t turned = (trail ^ (uint64_t)along * EVERY_FACE) | UINT64_MAX << 2 * length;
    return (arm){turned & EVERY_FACE, length, outward < inward ? 1 : outward > inward ? -1 : 0};
}

static inline int flat_run(const arm *a) { return lowest_bit(a->turned) / 2; }

/* Does the flat run go out of sight, or end at a turn of 45 degrees or more? */
static inline bool ends_like_a_wall(const arm *a, int look) {
    uint64_t next_four = a->turned >> 2 * flat_run(a) & 0xFF;
    return flat_run(a) >= look - 2 || next_four > 1;
}

static inline bool is_wall(const arm arms[2], int look) {
    bool tip = arms[0].rise + arms[1].rise == -2;
    return (tip || flat_run(&arms[0]) + 1 + flat_run(&arms[1]) >= SHORTEST_WALL) &&
           ends_like_a_wall(&arms[0], look) && ends_like_a_wall(&arms[1], look);
}

/* From the middle of the first face to that of another, in half cells: x along, y out. */
static inline hit_vec reach_of(const arm *a, int look) {
    int faces = min_int(look, a->length);
    uint64_t turned = a->turned & (((uint64_t)1 << 2 * faces) - 1);
    int halves_turned = 2 * count_bits(turned) - (int)(turned << 2 >> 2 * faces);
    return (hit_vec){2 * faces - halves_turned, a->rise * halves_turned};
}

/* The sum over the last few faces, in which the ups and downs of the stairs cancel. */
static hit_vec far_reach_of(const arm *a) {
    hit_vec sum = {0, 0};
    for (int look = LONG_LOOK; look > LONG_LOOK - SHORT_LOOK; look--)
        sum = plus(sum, reach_of(a, look));
    return sum;
}

static inline hit_vec mirrored(hit_vec v) { return (hit_vec){-v.x, v.y}; }

/* Do the nearer faces lie within a cell of the line between the farthest? */
static bool stays_straight(const arm arms[2]) {
    hit_vec from = mirrored(reach_of(&arms[1], LONG_LOOK));
    hit_vec chord = minus(reach_of(&arms[0], LONG_LOOK), from);
    double worst = 0;
    for (int look = 0; look < LONG_LOOK; look += SHORT_LOOK / 2) {
        worst = max_double(worst, fabs(cross(chord, minus(reach_of(&arms[0], look), from))));
        worst =
            max_double(worst, fabs(cross(chord, minus(mirrored(reach_of(&arms[1], look)), from))));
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
        return (surface){to_vec(out), min_int(flat_run(&arms[0]), flat_run(&arms[1])) < 2 ? 0 : 1,
                         false};

    hit_vec ahead = far ? far_reach_of(&arms[0]) : reach_of(&arms[0], SHORT_LOOK);
    hit_vec behind = mirrored(far ? far_reach_of(&arms[1]) : reach_of(&arms[1], SHORT_LOOK));
    hit_vec chord = minus(ahead, behind);
    hit_vec normal = plus(times(to_vec(out), chord.x), times((hit_vec){out.y, -out.x}, chord.y));
    if (min_int(arms[0].length, arms[1].length) < SHORTEST_WALL) return (surface){normal, 0, true};
    return (surface){normal, -dot(ahead, behind) / sqrt(dot(ahead, ahead) * dot(behind, behind)),
                     true};
}

/* Compiled once for each length, because rays want the short look fast. */
surface hit__follow_outline(window cells, hit_ivec out) {
    return cells.look == SHORT_LOOK ? follow(cells, out, SHORT_LOOK)
                                    : follow(cells, out, LONG_LOOK);
}
