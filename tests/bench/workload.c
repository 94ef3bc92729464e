#include "workload.h"
#include "vectors.h"

int bench_back_end;

art bench_art(rng *r, art_kind kind, int width, int height) {
    art a = art_make(r, kind, width, height);
    if (bench_back_end != 0) art_finish(&a, bench_back_end);
    return a;
}

pose random_rotation(rng *r, pose_style style) {
    double any = random_real(r, 0, 360);
    double scale = random_real(r, 0.5, 2);
    switch (style) {
    case POSE_ROTATED: return (pose){.degrees = any, .scale = {scale, scale}};
    case POSE_FLIPPED: return (pose){.scale = {-1, 1}};
    case POSE_QUARTERS: return (pose){.degrees = 90 * random_int(r, 1, 3), .scale = {1, 1}};
    case POSE_EIGHTHS: return (pose){.degrees = 45 + 90 * random_int(r, 0, 3), .scale = {1, 1}};
    case POSE_ANY_ANGLE: return (pose){.degrees = any, .scale = {1, 1}};
    case POSE_TRIPLED: return (pose){.scale = {3, 3}};
    case POSE_TRIPLED_ANY_ANGLE: return (pose){.degrees = any, .scale = {3, 3}};
    case POSE_SHRUNK: return (pose){.degrees = any, .scale = {0.25, 0.25}};
    default: return (pose){.scale = {1, 1}};
    }
}

typedef enum relation { BOXES_APART, PIXELS_APART, PIXELS_SHARED } relation;

static relation relate(pair *p, hit_vec position) {
    hit_shape a, b;
    p->b_pose.position = position;
    place(&a, p->a, &p->a_pose);
    place(&b, p->b, &p->b_pose);
    if (!boxes_meet(hit_shape_bounds(&a), hit_shape_bounds(&b))) return BOXES_APART;
    return hit_overlaps(&a, &b) ? PIXELS_SHARED : PIXELS_APART;
}

static hit_vec random_position(rng *r, const pair *p) {
    int reach = (int)(fabs(p->a_pose.scale.x) * most(p->a->width, p->a->height) +
                      fabs(p->b_pose.scale.x) * most(p->b->width, p->b->height));
    int x = random_int(r, -reach, reach);
    return (hit_vec){x, random_int(r, -reach, reach)};
}

/* Halves the way between a hit and a miss until they are neighbours, and leaves the pair there. */
static relation close_in(pair *p, hit_vec hit, hit_vec miss) {
    while (fabs(hit.x - miss.x) > 1 || fabs(hit.y - miss.y) > 1) {
        hit_vec middle = {floor((hit.x + miss.x) / 2), floor((hit.y + miss.y) / 2)};
        *(relate(p, middle) == PIXELS_SHARED ? &hit : &miss) = middle;
    }
    return relate(p, miss);
}

pair random_pair(rng *r, const art *a, const art *b, pose_style style, outcome wanted) {
    for (;;) {
        pair p = {.a = a, .b = b, .a_pose = random_rotation(r, style)};
        p.b_pose = random_rotation(r, style);
        hit_vec first = random_position(r, &p);
        relation found = relate(&p, first);
        if (wanted == OUTCOME_HIT && found == PIXELS_SHARED) return p;
        if (wanted == OUTCOME_MISS && found == PIXELS_APART) return p;
        if (wanted != OUTCOME_GRAZE || found != PIXELS_SHARED) continue;
        hit_vec second = random_position(r, &p);
        if (relate(&p, second) != PIXELS_SHARED && close_in(&p, first, second) == PIXELS_APART)
            return p;
    }
}
