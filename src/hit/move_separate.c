/* Separation (depenetration): the minimum translation vector, in whole pixels.
 *
 * The moves that fail make up the Minkowski difference of the two shapes, and the answer is the
 * nearest move outside it. Moves are searched as a quadtree of squares, the nearest first. Each
 * move that fails gives a witness, a pixel that both shapes cover, which rules out many more:
 *
 * - If it lies deep in both shapes, they still overlap after any move shorter than the two depths.
 * - The mover's part of it is blocked wherever the obstacle is solid, and the other way round. So
 *   the pixels of either shape round the witness are also a map of moves that fail. */
#include "internal/cast.h"

enum { MAX_REACH = 1024, FIRST_REACH = 15 };

typedef struct search {
    const placement *mover;
    obstacle_list all;
    bool found;
    hit_ivec best;
    int limit; /* no longer move is of use; squared */
} search;

/* A move that fails, and why. */
typedef struct witness {
    placement mover;
    const placement *obstacle;
    hit_ivec pixel;
} witness;

static bool find_witness(const search *s, hit_ivec move, bool deep, witness *found) {
    found->mover = shifted(s->mover, move);
    for (size_t i = 0; i < s->all.count; i++) {
        found->obstacle = obstacle_at(s->all, i);
        if (hit__find_shared(&found->mover, found->obstacle, deep, &found->pixel)) return true;
    }
    return false;
}

static int squared(hit_ivec move) { return move.x * move.x + move.y * move.y; }

static int nearest_in_square(hit_ivec corner, int side) {
    return squared((hit_ivec){clamp_int(0, corner.x, corner.x + side - 1),
                              clamp_int(0, corner.y, corner.y + side - 1)});
}

/* The Chebyshev distance from the pixel within which all is sure to be covered. */
static int depth(const placement *shape, hit_ivec pixel) {
    return max_int(-hit__clearance(shape, pixel.x, pixel.y) - 1, 0);
}

static hit_ivec move_at(hit_ivec corner, int bit) {
    return (hit_ivec){corner.x + bit % TILE_SIDE, corner.y + bit / TILE_SIDE};
}

/* Among equals, the first: the uppermost, then the leftmost. No tile straddles an axis, so the
 * nearest in each row is at one end. */
static int nearest_bit(hit_ivec corner, uint64_t moves) {
    int best = INT32_MAX;
    for (int first = 0; first < 64; first += TILE_SIDE) {
        uint64_t row = moves >> first & 0xFF;
        if (!row) continue;
        int bit = first + (corner.x < 0 ? highest_bit(row) : lowest_bit(row));
        best = min_int(best, squared(move_at(corner, bit)) * 64 + bit);
    }
    return best % 64;
}

static void offer(search *s, hit_ivec move) {
    bool later = move.y > s->best.y || (move.y == s->best.y && move.x > s->best.x);
    if (s->found && squared(move) == s->limit && later) return;
    s->found = true;
    s->best = move;
    s->limit = squared(move);
}

static void search_tile(search *s, hit_ivec corner) {
    for (uint64_t open = UINT64_MAX; open;) {
        hit_ivec move = move_at(corner, nearest_bit(corner, open));
        if (squared(move) > s->limit) return;
        witness c;
        if (!find_witness(s, move, false, &c)) {
            offer(s, move);
            return;
        }
        hit_ivec within = minus_ivec(move, corner);
        open &= ~hit__tile(c.obstacle, c.pixel.x - within.x, c.pixel.y - within.y);
        open &=
            ~reverse_bits(hit__tile(&c.mover, c.pixel.x + within.x - 7, c.pixel.y + within.y - 7));
    }
}

static void search_square(search *s, hit_ivec corner, int side) {
    if (nearest_in_square(corner, side) > s->limit) return;
    if (side == TILE_SIDE) {
        search_tile(s, corner);
        return;
    }
    const int half = side / 2;
    witness c;
    if (find_witness(s, (hit_ivec){corner.x + half, corner.y + half}, true, &c) &&
        depth(&c.mover, c.pixel) + depth(c.obstacle, c.pixel) >= half)
        return;
    int nearest_quarter = (corner.x < 0) + 2 * (corner.y < 0);
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ nearest_quarter;
        search_square(s, (hit_ivec){corner.x + quarter % 2 * half, corner.y + quarter / 2 * half},
                      half);
    }
}

bool hit_separate(const hit_shape *moving, const hit_shape *obstacles, size_t count, int reach,
                  hit_ivec *move) {
    search s = {.mover = &moving->private_, .all = {obstacles, count}};
    witness c;
    s.found = reach >= 0 && !find_witness(&s, s.best, false, &c);
    /* In widening circles, so that a short way out is found before a long one is followed. */
    reach = min_int(reach, MAX_REACH);
    for (int radius = 0; !s.found && radius < reach;) {
        radius = min_int(max_int(2 * radius + 1, FIRST_REACH), reach);
        int side = max_int(2 << highest_bit((uint64_t)radius), TILE_SIDE);
        s.limit = radius * radius;
        search_square(&s, (hit_ivec){-side, -side}, 2 * side);
    }
    if (move) *move = s.best;
    return s.found;
}
