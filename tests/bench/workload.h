/* Pairs of sprites whose bounding boxes overlap. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "gallery.h"

/* A hitbox is a polygon: the rectangle of the sprite's image, in the sprite's pose. */
typedef struct posed {
    const bench_sprite *sprite;
    hit_vec position; /* of the centre */
    double degrees;
    hit_vec scale;
    bool is_hitbox;
} posed;

typedef struct pair {
    posed a, b;
} pair;

/* A graze is a miss about a pixel from contact. */
typedef enum outcome { OUTCOME_HIT, OUTCOME_MISS, OUTCOME_GRAZE, OUTCOMES } outcome;

typedef enum pose_style {
    POSE_TRANSLATED,
    POSE_FLIPPED,
    POSE_ROTATED, /* any angle, and a scale of 0.5 to 2, log-uniform */
    POSE_HITBOX,  /* any angle */
} pose_style;

/* Where one sprite of each pair comes from. */
typedef struct source {
    const gallery *sprites;
    pose_style style;
} source;

posed random_posed(rng *r, source from);

/* False if the art gives no such pair, as solid blocks give no miss. */
bool random_pair(rng *r, source a, source b, outcome wanted, pair *found);

static inline hit_transform transform_of(const posed *p) {
    const hit_vec centre = {p->sprite->image.width / 2.0, p->sprite->image.height / 2.0};
    return hit_transform_make(p->position, centre, p->degrees, p->scale);
}

static inline void corners_of(const posed *p, hit_vec corners[4]) {
    const hit_transform t = transform_of(p);
    for (int i = 0; i < 4; i++)
        corners[i] = hit_transform_apply(
            t, (hit_vec){i % 3 ? p->sprite->image.width : 0, i > 1 ? p->sprite->image.height : 0});
}

/* A hitbox's shape borrows `corners`. */
static inline void place(hit_shape *out, const posed *p, hit_vec corners[4]) {
    if (p->is_hitbox) {
        corners_of(p, corners);
        hit_shape_from_polygon(out, corners, 4);
    } else {
        hit_shape_from_mask(out, p->sprite->image.mask, transform_of(p));
    }
}

#endif
