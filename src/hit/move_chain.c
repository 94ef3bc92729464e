/* The links of the chain that a slide follows (see move_slide.c). This is contour tracing in
 * configuration space: the cells are the mover's offsets, and the solid ones are those at which it
 * overlaps. A link is the same from either end, and whatever the order of the obstacles. */
#include "internal/move.h"

static bool is_blocked(const chain *c, hit_ivec offset) {
    return hit__first_blocker(c->mover, offset, c->near) != NO_OBSTACLE;
}

contact hit__touch(const chain *c, hit_ivec at, hit_ivec toward) {
    const hit_ivec beyond = add_ivec(at, toward);
    const obstacle_list near = obstacles_at(c->near, c->mover->bounds, beyond);
    placement stepped = *c->mover;
    shift(&stepped, beyond);
    hit_ivec pixel;
    if (!hit__contact_pixel(&stepped, near, &pixel)) return (contact){.at = at, .toward = toward};
    const obstacle_list in_sight =
        obstacles_at(c->in_sight, grown_box(c->mover->bounds, c->sight), beyond);
    const surface found = hit__contact_surface(&stepped, toward, near, in_sight, pixel);
    return (contact){at, toward, true, found.normal, found.texel};
}

/* Wall following, as in a maze: turn away from the wall until a step is free, and take it. */
chain_link hit__link_from(const chain *c, contact from, int hand) {
    hit_ivec step = rotated(from.toward, -hand);
    int turns = 0;
    for (; is_blocked(c, add_ivec(from.at, step)); step = rotated(step, -hand))
        if (++turns == 3) return (chain_link){.to = from, .hand = hand};
    if (turns > 0) from = hit__touch(c, from.at, rotated(step, hand));

    contact to = hit__touch(c, add_ivec(from.at, step), from.toward);
    if (!to.touches) {
        /* There is no wall beside the new place. If the wall was level or upright, it has ended,
         * and the link leads off it. Otherwise this is a stair: go round its tip, diagonally. */
        if (dot(from.normal, to_vec(step)) == 0) return (chain_link){to, hand, to_vec(step), 1};
        to = hit__touch(c, add_ivec(to.at, from.toward), opposite(step));
    }
    /* The tangent is perpendicular to the mean of the normals at the two ends. On noisy masks it
     * can be so wrong that it points backward; then use the direction of the step itself. */
    const hit_vec stride = to_vec(minus_ivec(to.at, from.at));
    const hit_vec normal = plus(from.normal, to.normal);
    hit_vec way = {0, 0};
    if (dot(normal, normal) > 0) way = unit((hit_vec){-hand * normal.y, hand * normal.x});
    if (dot(way, stride) < -1) way = unit(stride);
    return (chain_link){to, hand, way, dot(way, stride)};
}

bool hit__is_in_crack(const chain *c, hit_ivec at, hit_ivec stride) {
    if (stride.x != 0 && stride.y != 0) return false;
    for (int i = 0; i < 4; i++) {
        const hit_ivec end = i < 2 ? at : add_ivec(at, stride);
        if (!is_blocked(c, add_ivec(end, rotated(stride, i % 2 ? 1 : -1)))) return false;
    }
    return true;
}
