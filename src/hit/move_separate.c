/* Separation (depenetration): the minimum translation vector, in whole pixels.
 *
 * The moves that fail make up the Minkowski difference of the two shapes, and the answer is the
 * nearest move outside it. Moves are searched as a quadtree of squares, the nearest first. Each
 * move that fails gives a witness, a pixel that both shapes cover, which rules out many more:
 *
 * - If it lies deep in both shapes, they still overlap after any move shorter than the two depths.
 * - The mover's part of it is blocked wherever the obstacle is solid, and the other way round. So
 *   the pixels of either shape round the witness are also a map of moves that fail. */
#include "internal/obstacles.h"

enum {
    MAX_REACH = 1024,
    FIRST_REACH = 15,
    /* A leaf of the quadtree keeps a bit for each move. The larger it is, the more moves each
     * witness rules out, which counts on sparse art. */
    WIDEST_LEAF = 256,
    CROWDED_LEAF = 16,
    LEAF_TILES = WIDEST_LEAF / TILE_SIDE,
};

typedef struct separation {
    const placement *mover;
    bool found;
    hit_ivec best;
    int searched; /* every move up to this squared length is known to fail */
    int limit;    /* a move of a greater squared length is out of reach, or worse than `best` */
} separation;

/* A move that fails, and why. */
typedef struct witness {
    hit_ivec move;
    placement mover; /* after the move */
    const placement *obstacle;
    hit_ivec pixel;
} witness;

static bool find_witness(const separation *s, obstacle_list near, hit_ivec move, preference wanted,
                         witness *w) {
    w->move = move;
    w->pixel = (hit_ivec){0, 0};
    w->mover = *s->mover;
    shift(&w->mover, move);
    for (size_t i = 0; i < near.count; i++) {
        w->obstacle = obstacle_at(near, i);
        if (hit__find_shared(&w->mover, w->obstacle, wanted, &w->pixel)) return true;
    }
    return false;
}

static int squared(hit_ivec move) { return move.x * move.x + move.y * move.y; }

/* Is every move in this square too long, or searched already? */
static bool is_out_of_range(const separation *s, hit_ivec corner, int side) {
    const hit_ivec last = {corner.x + side - 1, corner.y + side - 1};
    const hit_ivec nearest = {clamp_int(0, corner.x, last.x), clamp_int(0, corner.y, last.y)};
    const hit_ivec farthest = {max_int(-corner.x, last.x), max_int(-corner.y, last.y)};
    return squared(nearest) > s->limit || squared(farthest) <= s->searched;
}

static void offer(separation *s, hit_ivec move) {
    bool later = move.y > s->best.y || (move.y == s->best.y && move.x > s->best.x);
    if (s->found && squared(move) == s->limit && later) return;
    s->found = true;
    s->best = move;
    s->limit = squared(move);
}

/* ---- Leaves. None straddles an axis, so its nearest move is at a corner. */

/* Tiles of 8 x 8 moves, with a bit set for each move that may yet be free. */
typedef struct move_leaf {
    hit_ivec corner;
    int tiles; /* along each side */
    uint64_t open[LEAF_TILES][LEAF_TILES];
} move_leaf;

static hit_ivec tile_corner(const move_leaf *l, int i, int j) {
    return (hit_ivec){l->corner.x + i * TILE_SIDE, l->corner.y + j * TILE_SIDE};
}

/* On a tie, the uppermost wins, then the leftmost. In each row only one end can be the nearest. */
static hit_ivec nearest_open_move(hit_ivec corner, uint64_t open) {
    hit_ivec best = {MAX_REACH * 4, MAX_REACH * 4};
    for (int j = 0; j < TILE_SIDE; j++) {
        uint64_t row = open >> j * TILE_SIDE & 0xFF;
        if (!row) continue;
        hit_ivec move = {corner.x + (corner.x < 0 ? highest_bit(row) : lowest_bit(row)),
                         corner.y + j};
        if (squared(move) < squared(best)) best = move;
    }
    return best;
}

/* Going further by d lays the mover's part of the witness on the obstacle's pixel + d, and the
 * obstacle's part under the mover's pixel - d. So the mover's tiles are read backward. */
static void rule_out_row(move_leaf *l, int j, const witness *w) {
    int begin = 0;
    int end = l->tiles;
    while (begin < end && !l->open[j][begin]) begin++;
    while (begin < end && !l->open[j][end - 1]) end--;
    if (begin == end) return;

    const int count = end - begin;
    const hit_ivec d = minus_ivec(tile_corner(l, begin, j), w->move);
    const hit_ivec back = {d.x + count * TILE_SIDE - 1, d.y + TILE_SIDE - 1};
    uint64_t obstacle[LEAF_TILES];
    uint64_t mover[LEAF_TILES];
    hit__tile_row(w->obstacle, add_ivec(w->pixel, d), count, obstacle);
    hit__tile_row(&w->mover, minus_ivec(w->pixel, back), count, mover);
    for (int i = 0; i < count; i++)
        l->open[j][begin + i] &= ~(obstacle[i] | reverse_bits(mover[count - 1 - i]));
}

static void try_tile_of_moves(separation *s, obstacle_list near, move_leaf *l, int i, int j) {
    while (l->open[j][i]) {
        const hit_ivec move = nearest_open_move(tile_corner(l, i, j), l->open[j][i]);
        witness w;
        if (squared(move) > s->limit) break;
        if (!find_witness(s, near, move, PREFER_QUICK, &w)) {
            offer(s, move);
            break;
        }
        for (int row = 0; row < l->tiles; row++) rule_out_row(l, row, &w);
    }
    l->open[j][i] = 0;
}

NEVER_INLINE void search_leaf(separation *s, obstacle_list near, hit_ivec corner, int side) {
    move_leaf l;
    l.corner = corner;
    l.tiles = side / TILE_SIDE;
    for (int j = 0; j < l.tiles; j++)
        for (int i = 0; i < l.tiles; i++)
            l.open[j][i] = is_out_of_range(s, tile_corner(&l, i, j), TILE_SIDE) ? 0 : UINT64_MAX;
    for (int j = 0; j < l.tiles; j++)
        for (int i = 0; i < l.tiles; i++)
            try_tile_of_moves(s, near, &l, corner.x < 0 ? l.tiles - 1 - i : i,
                              corner.y < 0 ? l.tiles - 1 - j : j);
}

/* ---- The quadtree */

/* Every pixel within this Chebyshev distance of `pixel` is covered. */
static int solid_radius(const placement *shape, hit_ivec pixel) {
    return max_int(-hit__clearance(shape, pixel.x, pixel.y) - 1, 0);
}

static void search_square(separation *s, obstacle_list all, hit_ivec corner, int side) {
    if (is_out_of_range(s, corner, side)) return;
    const int half = side / 2;
    const hit_ivec middle = {corner.x + half, corner.y + half};
    shortlist room;
    const obstacle_list near = hit__near(all, s->mover->bounds, middle, half, &room);
    witness w;
    if (side > CROWDED_LEAF && find_witness(s, near, middle, PREFER_DEEP, &w) &&
        solid_radius(&w.mover, w.pixel) + solid_radius(w.obstacle, w.pixel) >= half)
        return;
    /* Among a crowd of obstacles, smaller leaves have shorter lists to search. */
    const int leaf_side = near.count > SHORTLIST_LENGTH ? CROWDED_LEAF : WIDEST_LEAF;
    const bool is_root = middle.x == 0;
    if (side <= leaf_side && !is_root) {
        search_leaf(s, near, corner, side);
        return;
    }
    const int nearest_quarter = (corner.x < 0) + 2 * (corner.y < 0);
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ nearest_quarter;
        search_square(s, near,
                      (hit_ivec){corner.x + quarter % 2 * half, corner.y + quarter / 2 * half},
                      half);
    }
}

bool hit_separate(const hit_shape *moving, const hit_shape *obstacles, size_t count, int reach,
                  hit_ivec *move) {
    const obstacle_list all = whole_array(obstacles, count);
    separation s = {.mover = &moving->private_};
    witness w;
    s.found = reach >= 0 && !find_witness(&s, all, s.best, PREFER_QUICK, &w);
    /* In widening circles, so that a short way out is found before a long one is followed. */
    reach = min_int(reach, MAX_REACH);
    for (int radius = 0; !s.found && radius < reach;) {
        s.searched = radius * radius;
        radius = min_int(max_int(2 * radius + 1, FIRST_REACH), reach);
        int side = max_int(2 << highest_bit((uint64_t)radius), TILE_SIDE);
        s.limit = radius * radius;
        search_square(&s, all, (hit_ivec){-side, -side}, 2 * side);
    }
    if (move) *move = s.best;
    return s.found;
}
