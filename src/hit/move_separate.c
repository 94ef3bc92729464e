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

enum {
    MAX_REACH = 1024,
    FIRST_REACH = 15,
    /* A leaf of the quadtree keeps a bit for each move. The larger it is, the more moves each
     * witness rules out, which counts on sparse art. */
    LEAF_SIDE = 128,
    LEAF_TILES = LEAF_SIDE / TILE_SIDE,
};

typedef struct search {
    const placement *mover;
    bool found;
    hit_ivec best;
    int limit; /* the squared length of the longest move that is still of use */
} search;

/* A move that fails, and why. */
typedef struct witness {
    hit_ivec move;
    placement mover; /* after the move */
    const placement *obstacle;
    hit_ivec pixel;
} witness;

static bool find_witness(const search *s, obstacle_list near, hit_ivec move, bool deep,
                         witness *w) {
    w->move = move;
    w->mover = shifted(s->mover, move);
    for (size_t i = 0; i < near.count; i++) {
        w->obstacle = obstacle_at(near, i);
        if (hit__find_shared(&w->mover, w->obstacle, deep, &w->pixel)) return true;
    }
    return false;
}

static int squared(hit_ivec move) { return move.x * move.x + move.y * move.y; }

static bool is_too_far(const search *s, hit_ivec corner, int side) {
    return squared((hit_ivec){clamp_int(0, corner.x, corner.x + side - 1),
                              clamp_int(0, corner.y, corner.y + side - 1)}) > s->limit;
}

static void offer(search *s, hit_ivec move) {
    bool later = move.y > s->best.y || (move.y == s->best.y && move.x > s->best.x);
    if (s->found && squared(move) == s->limit && later) return;
    s->found = true;
    s->best = move;
    s->limit = squared(move);
}

/* ---- Leaves. None straddles an axis, so its nearest move is at a corner. */

/* 8 x 8 moves, with a bit set for each that may yet be free. */
typedef struct move_tile {
    hit_ivec corner;
    uint64_t open;
} move_tile;

/* Among equals, the uppermost, then the leftmost. The nearest in each row is at one end. */
static hit_ivec nearest_open_move(move_tile tile) {
    hit_ivec best = {MAX_REACH * 2, MAX_REACH * 2};
    for (int j = 0; j < TILE_SIDE; j++) {
        uint64_t row = tile.open >> j * TILE_SIDE & 0xFF;
        if (!row) continue;
        hit_ivec move = {tile.corner.x + (tile.corner.x < 0 ? highest_bit(row) : lowest_bit(row)),
                         tile.corner.y + j};
        if (squared(move) < squared(best)) best = move;
    }
    return best;
}

/* Going further by d lays the mover's part of the witness on the obstacle's pixel + d, and the
 * obstacle's part under the mover's pixel - d. So the mover's tile is read backward. */
static void rule_out(move_tile *tile, const witness *w) {
    const hit_ivec d = minus_ivec(tile->corner, w->move);
    const int last = TILE_SIDE - 1;
    tile->open &= ~hit__tile(w->obstacle, w->pixel.x + d.x, w->pixel.y + d.y);
    if (!tile->open) return;
    tile->open &=
        ~reverse_bits(hit__tile(&w->mover, w->pixel.x - d.x - last, w->pixel.y - d.y - last));
}

static void search_leaf(search *s, obstacle_list near, hit_ivec corner, int side) {
    move_tile tiles[LEAF_TILES * LEAF_TILES];
    int count = 0;
    for (int j = 0; j < side; j += TILE_SIDE) {
        for (int i = 0; i < side; i += TILE_SIDE) {
            hit_ivec at = {corner.x + (corner.x < 0 ? side - TILE_SIDE - i : i),
                           corner.y + (corner.y < 0 ? side - TILE_SIDE - j : j)};
            if (!is_too_far(s, at, TILE_SIDE)) tiles[count++] = (move_tile){at, UINT64_MAX};
        }
    }
    for (int i = 0; i < count; i++) {
        while (tiles[i].open) {
            witness w;
            const hit_ivec move = nearest_open_move(tiles[i]);
            if (squared(move) > s->limit) break;
            if (!find_witness(s, near, move, false, &w)) {
                offer(s, move);
                break;
            }
            for (int k = i; k < count; k++)
                if (tiles[k].open && !is_too_far(s, tiles[k].corner, TILE_SIDE))
                    rule_out(&tiles[k], &w);
        }
    }
}

/* ---- The quadtree */

/* The Chebyshev distance from the pixel within which all is sure to be covered. */
static int depth(const placement *shape, hit_ivec pixel) {
    return max_int(-hit__clearance(shape, pixel.x, pixel.y) - 1, 0);
}

static void search_square(search *s, obstacle_list all, hit_ivec corner, int side) {
    if (is_too_far(s, corner, side)) return;
    const int half = side / 2;
    const hit_ivec middle = {corner.x + half, corner.y + half};
    shortlist room;
    const obstacle_list near = hit__near(all, s->mover->bounds, middle, half, &room);
    witness w;
    if (side > TILE_SIDE * 2 && find_witness(s, near, middle, true, &w) &&
        depth(&w.mover, w.pixel) + depth(w.obstacle, w.pixel) >= half)
        return;
    const bool is_root = middle.x == 0;
    if (side <= LEAF_SIDE && !is_root) {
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
    const obstacle_list all = {obstacles, count, NULL};
    search s = {.mover = &moving->private_};
    witness w;
    s.found = reach >= 0 && !find_witness(&s, all, s.best, false, &w);
    /* In widening circles, so that a short way out is found before a long one is followed. */
    reach = min_int(reach, MAX_REACH);
    for (int radius = 0; !s.found && radius < reach;) {
        radius = min_int(max_int(2 * radius + 1, FIRST_REACH), reach);
        int side = max_int(2 << highest_bit((uint64_t)radius), TILE_SIDE);
        s.limit = radius * radius;
        search_square(&s, all, (hit_ivec){-side, -side}, 2 * side);
    }
    if (move) *move = s.best;
    return s.found;
}
