/* Bullets, as rays: none passes through anything, however fast it is or thin that is. */
#ifndef RECIPES_BULLETS_H
#define RECIPES_BULLETS_H

#include "hit.h"

#include <math.h>

typedef struct bullet {
    hit_vec position, velocity; /* in pixels, and pixels a second */
} bullet;

/* Moves a point by `scale` times `way`, but stops half a pixel short of a wall: a ray that started
 * on the wall would hit it at once. */
static inline hit_ray advance_point(hit_vec *point, hit_vec way, double scale,
                                    const hit_shape *walls, size_t count) {
    const hit_vec to = {point->x + way.x * scale, point->y + way.y * scale};
    const hit_ray ray = hit_cast_ray(*point, to, walls, count);
    if (ray.hit) scale = fmax(scale * ray.fraction - 0.5 / hypot(way.x, way.y), 0);
    point->x += way.x * scale;
    point->y += way.y * scale;
    return ray;
}

/* One time step, of `dt` seconds. The bullet ricochets off what the result says that it hit. It
 * then stands off from that wall, to clear its stairs; by a ray, as another wall may be close. */
static inline hit_ray move_bullet(bullet *b, const hit_shape *walls, size_t count, double dt) {
    const hit_ray ray = advance_point(&b->position, b->velocity, dt, walls, count);
    if (!ray.hit) return ray;
    const double into = fmin(b->velocity.x * ray.normal.x + b->velocity.y * ray.normal.y, 0);
    b->velocity.x -= 2 * into * ray.normal.x;
    b->velocity.y -= 2 * into * ray.normal.y;
    advance_point(&b->position, ray.normal, 2, walls, count);
    return ray;
}

/* A bullet that goes from `from` to `to` while its target moves by `by`. Call it before you move
 * the target. It casts by the difference of their motions, so neither passes through the other. */
static inline hit_ray cast_at_moving(hit_vec from, hit_vec to, const hit_shape *target,
                                     hit_vec by) {
    const hit_vec relative = {to.x - by.x, to.y - by.y};
    hit_ray ray = hit_cast_ray(from, relative, target, 1);
    ray.point.x += ray.fraction * by.x;
    ray.point.y += ray.fraction * by.y;
    return ray;
}

#endif
