/* The links of the chain that a slide follows (see move_slide.c). This is contour tracing in
 * configuration space: the cells are the mover's offsets, and the solid ones are those at which it
 * overlaps. A link is the same from either end, and whatever the order of the obstacles. */
#include "internal/move.h"

static size_t next_blocker(const chain *c, hit_ivec offset, size_t first) {
    return hit__next_blocker(c->mover, offset, c->near, first);
}

static bool reads_before(hit_vec a, hit_vec b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

/* Of several obstacles, the one that is touched at the first pixel in reading order gives the
 * normal; and of several at that pixel, the one whose normal reads first. */
contact hit__touch(const chain *c, hit_ivec at, hit_ivec toward) {
    const hit_ivec beyond = add_ivec(at, toward);
    contact found = {at, toward, NULL, {0, 0}};
    const size_t first = next_blocker(c, beyond, 0);
    if (first == c->near.count) return found;

    const placement stepped = shifted(c->mover, beyond);
    hit_ivec pixel = {INT_MAX, INT_MAX};
    for (size_t i = first; i < c->near.count; i = next_blocker(c, beyond, i + 1)) {
        const hit_ivec shared = hit__contact_pixel(&stepped, obstacle_at(c->near, i));
        if (reads_before(to_vec(shared), to_vec(pixel))) pixel = shared;
    }
    for (size_t i = first; i < c->near.count; i++) {
        const placement *obstacle = obstacle_at(c->near, i);
        if (!hit__covers(obstacle, pixel.x, pixel.y)) continue;
        const hit_vec normal = hit__contact_normal(&stepped, toward, c->all, obstacle, pixel);
        if (!found.obstacle || reads_before(normal, found.normal))
            found = (contact){at, toward, obstacle, normal};
    }
    return found;
}

/* As in a maze, keep a hand on the wall. */
chain_link hit__link_from(const chain *c, contact from, int hand) {
    hit_ivec step = rotated(from.toward, -hand);
    int turns = 0;
    for (; next_blocker(c, add_ivec(from.at, step), 0) < c->near.count; step = rotated(step, -hand))
        if (++turns == 3) return (chain_link){.to = from, .hand = hand};
    if (turns > 0) from = hit__touch(c, from.at, rotated(step, hand));

    chain_link l = {.to = hit__touch(c, add_ivec(from.at, step), from.toward), .hand = hand};
    if (!l.to.obstacle) {
        /* A level or upright wall ends here, and the link leads off it. Or else it is the tip of a
         * stair, and the link goes round it, diagonally. */
        if (dot(from.normal, to_vec(step)) == 0) return (chain_link){l.to, hand, to_vec(step), 1};
        l.to = hit__touch(c, add_ivec(l.to.at, from.toward), opposite(step));
    }
    /* The link runs square to the normals at its two ends. Among specks and crumbs, normals can be
     * so far off that it would run backward; then it runs as the mover does. */
    const hit_vec stride = to_vec(minus_ivec(l.to.at, from.at));
    const hit_vec normal = plus(from.normal, l.to.normal);
    if (dot(normal, normal) > 0) l.way = unit((hit_vec){-hand * normal.y, hand * normal.x});
    if (dot(l.way, stride) < -1) l.way = unit(stride);
    l.length = dot(l.way, stride);
    return l;
}

bool hit__is_in_crack(const chain *c, hit_ivec at, hit_ivec stride) {
    if (stride.x != 0 && stride.y != 0) return false;
    for (int i = 0; i < 4; i++) {
        const hit_ivec end = i < 2 ? at : add_ivec(at, stride);
        if (next_blocker(c, add_ivec(end, rotated(stride, i % 2 ? 1 : -1)), 0) == c->near.count)
            return false;
    }
    return true;
}
