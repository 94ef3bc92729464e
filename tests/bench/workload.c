#include "workload.h"

#include "vectors.h"

posed random_posed(rng *r, source from) {
    posed p = {&from.sprites->sprites[random_int(r, 0, from.sprites->count - 1)], .scale = {1, 1}};
    const double any = random_real(r, 0, 360);
    const double scale = exp2(random_real(r, -1, 1));
    switch (from.style) {
    case POSE_TRANSLATED: break;
    case POSE_FLIPPED: p.scale.x = -1; break;
    case POSE_ROTATED: p.degrees = any, p.scale = (hit_vec){scale, scale}; break;
    case POSE_HITBOX: p.degrees = any, p.is_hitbox = true; break;
    }
    /* With the image's corner on a whole pixel, as a game has it. */
    p.position = (hit_vec){p.sprite->image.width % 2 / 2.0, p.sprite->image.height % 2 / 2.0};
    return p;
}

typedef enum relation { BOXES_APART, PIXELS_APART, PIXELS_SHARED } relation;

static relation relate(pair p, hit_vec offset, pair *moved) {
    hit_shape a, b;
    hit_vec corners[2][4];
    p.b.position = plus(p.b.position, offset);
    *moved = p;
    place(&a, &p.a, corners[0]);
    place(&b, &p.b, corners[1]);
    if (!boxes_meet(hit_shape_bounds(&a), hit_shape_bounds(&b))) return BOXES_APART;
    return hit_overlaps(&a, &b) ? PIXELS_SHARED : PIXELS_APART;
}

static double size_of(const posed *p) {
    return fabs(p->scale.y) * most(p->sprite->image.width, p->sprite->image.height);
}

static hit_vec random_offset(rng *r, const pair *p) {
    const int reach = (int)(size_of(&p->a) + size_of(&p->b));
    const int x = random_int(r, -reach, reach);
    return (hit_vec){x, random_int(r, -reach, reach)};
}

/* Halves the way between a hit and a miss until they are neighbours, and leaves the pair there. */
static relation close_in(pair p, hit_vec hit, hit_vec miss, pair *found) {
    while (fabs(hit.x - miss.x) > 1 || fabs(hit.y - miss.y) > 1) {
        hit_vec middle = {floor((hit.x + miss.x) / 2), floor((hit.y + miss.y) / 2)};
        *(relate(p, middle, found) == PIXELS_SHARED ? &hit : &miss) = middle;
    }
    return relate(p, miss, found);
}

bool random_pair(rng *r, source a, source b, outcome wanted, pair *found) {
    for (int tries = 0; tries < 20000; tries++) {
        pair p = {.a = random_posed(r, a)};
        p.b = random_posed(r, b);
        const hit_vec first = random_offset(r, &p);
        const relation at_first = relate(p, first, found);
        if (wanted == OUTCOME_HIT && at_first == PIXELS_SHARED) return true;
        if (wanted == OUTCOME_MISS && at_first == PIXELS_APART) return true;
        if (wanted != OUTCOME_GRAZE || at_first != PIXELS_SHARED) continue;
        const hit_vec second = random_offset(r, &p);
        if (relate(p, second, found) != PIXELS_SHARED &&
            close_in(p, first, second, found) == PIXELS_APART)
            return true;
    }
    return false;
}
