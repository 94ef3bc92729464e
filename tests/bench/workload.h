/* Pairs of sprites whose boxes overlap. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "art.h"

typedef struct pose {
    hit_vec position; /* of the centre */
    double degrees;
    hit_vec scale;
} pose;

typedef struct pair {
    const art *a, *b;
    pose a_pose, b_pose;
} pair;

/* A graze is a miss about a pixel from contact. */
typedef enum outcome { OUTCOME_HIT, OUTCOME_MISS, OUTCOME_GRAZE, OUTCOMES } outcome;

typedef enum pose_style {
    POSE_TRANSLATED,
    POSE_ROTATED, /* any angle, and a scale of 0.5 to 2 */
    POSE_FLIPPED,
    POSE_QUARTERS,
    POSE_EIGHTHS,
    POSE_ANY_ANGLE,
    POSE_TRIPLED,
    POSE_TRIPLED_ANY_ANGLE,
    POSE_SHRUNK, /* any angle, and a scale of 0.25 */
} pose_style;

pose random_rotation(rng *r, pose_style style);
pair random_pair(rng *r, const art *a, const art *b, pose_style style, outcome wanted);

static inline void place(hit_shape *out, const art *a, const pose *at) {
    hit_vec centre = {a->width / 2.0, a->height / 2.0};
    hit_shape_from_mask(out, a->mask,
                        hit_transform_make(at->position, centre, at->degrees, at->scale));
}

/* Which of the module's back ends art_finish should use: see main.c. */
extern int bench_back_end;
art bench_art(rng *r, art_kind kind, int width, int height);

#endif
