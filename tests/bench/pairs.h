/* Racing the overlap queries over pairs of sprites. */
#ifndef BENCH_PAIRS_H
#define BENCH_PAIRS_H

#include "race.h"
#include "workload.h"

/* What the timed loop does before each query. */
typedef enum placing {
    PLACE_NEITHER,
    PLACE_ONE_AT,      /* the second sprite, by hit_shape_at */
    PLACE_ONE_FLIPPED, /* the second sprite, by hit_shape_from_mask with a flip */
    PLACE_ONE,         /* the second sprite or hitbox, from its pose */
    PLACE_BOTH,
} placing;

typedef enum peer { PEER_NONE, PEER_PYGAME, PEER_PLAIN_LOOP } peer;

typedef struct matchup {
    source a, b;
    placing placed;
    peer against;
    bool one_is_flipped; /* leave out the pairs of which neither is */
} matchup;

/* Adds each class of pair to means[0] for hit_overlaps, and to means[1] for hit_overlap_measure. */
void race_pairs(matchup m, bool detail, mean means[2]);
void print_pair_rows(const char *title, const mean means[2]);

#endif
