/* Moving platforms: lifts, and blocks that push and crush. */
#ifndef RECIPES_PLATFORMS_H
#define RECIPES_PLATFORMS_H

#include "pushing.h"

/* hit_ride says what the platform does to each body that it touches, as if that were alone. Shoves
 * pass it on to the rest, with the platform out of their way. */
static inline void move_platform_a_pixel(level *l, hit_shape *platform, hit_ivec way) {
    const size_t index = (size_t)(platform - l->shapes);
    const size_t scenery = l->scenery_count, count = l->body_count;
    hit_ivec rides[MOST_BODIES];
    for (size_t i = 0; i < count; i++) {
        const body *b = &l->bodies[i];
        rides[i] = hit_ride(&b->shape, index, way, b->step_height, l->shapes, scenery).moved;
    }
    const hit_shape arrived = shifted(*platform, way);
    *platform = hit_shape_at(NULL, 0, 0);
    body_set shoved = {{false}};
    for (size_t i = 0; i < count; i++) {
        for (int y = rides[i].y; y < 0 && way.x != 0 && !shoved.has[i]; y++)
            nudge(l, &l->bodies[i], ivec(0, -1)); /* up a slope, or a wedge that slides under it */
        if (way.x != 0 ? rides[i].x : rides[i].y) shove(l, &l->bodies[i], way, &shoved);
    }
    *platform = arrived;
    for (body *b = l->bodies; b < l->bodies + count; b++)
        if (hit_walk(&b->shape, vec(0, 0), 0, platform, 1).stuck) b->is_crushed = true;
}

/* Moves a shape that add_scenery returned. It carries the bodies on it, and those on them. A solid
 * one also pushes, and sets is_crushed on a body that it touches and that cannot give way. */
static inline void move_platform(level *l, hit_shape *platform, hit_ivec by) {
    for (int i = 0; i < abs(by.x) + abs(by.y); i++)
        move_platform_a_pixel(l, platform, pixel_of(by, i));
}

#endif
