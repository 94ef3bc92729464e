/* One level for a test of the recipes, and short ways to fill it and to look at it. Speeds here are
 * in pixels for each sixtieth of a second. */
#ifndef TEST_RECIPE_LEVEL_H
#define TEST_RECIPE_LEVEL_H

#include "../../docs/examples/recipes/platforms.h"
#include "../../docs/examples/recipes/top_down.h"
#include "../../docs/examples/recipes/walking.h"
#include "terrain.h"
#include "test.h"

#define GRAVITY (0.35 * 60 * 60)

static level world;
static art images[64];
static int image_count;

static inline void new_level(int rate) {
    while (image_count > 0) art_free(&images[--image_count]);
    world.dt = 1.0 / rate;
    world.scenery_count = world.body_count = 0;
}

static inline hit_shape box(int x, int y, int w, int h) {
    return hit_shape_rect((hit_rect){x, y, w, h});
}

/* A mask that lasts as long as the level. It is solid under a line through its top or bottom left
 * corner, which falls `fall` texels for each one across; but only to a depth of `thickness`. */
static inline hit_shape ramp(hit_rect place, double fall, int thickness, int scale) {
    assert_true(image_count < COUNT(images));
    art *a = &images[image_count++];
    *a = art_blank(place.w, place.h);
    for (int i = 0; i < place.w * place.h; i++) {
        const int u = i % place.w, v = i / place.w;
        const double depth = v + 0.5 - (fall < 0 ? place.h : 0) - fall * (u + 0.5);
        a->solid[i] = depth >= 0 && depth < thickness;
    }
    art_finish(a, 0);
    return art_place(a, (hit_transform){{scale, 0}, {0, scale}, {place.x, place.y}});
}

static inline hit_shape *add_solid(hit_shape shape) { return add_scenery(&world, shape); }

static inline hit_shape *add_one_way(hit_shape shape) {
    hit_shape_set_one_way(&shape, true);
    return add_scenery(&world, shape);
}

/* By the left end of its feet. */
static inline body *add_walker(int x, int y, int w, int h) {
    return add_body(&world,
                    (body){.shape = box(x, y - h, w, h), .gravity = GRAVITY, .step_height = 3});
}

static inline hit_rect box_of(const body *b) { return hit_shape_bounds(&b->shape); }
static inline int left(const body *b) { return box_of(b).x; }
static inline int feet(const body *b) { return box_of(b).y + box_of(b).h; }

static inline void walk_all(int frames) {
    for (int i = 0; i < frames; i++) {
        for (body *b = world.bodies; b < world.bodies + world.body_count; b++) {
            walk(&world, b);
            assert_false(b->step.stuck);
        }
    }
}

static inline void run(body *b, double speed, int frames) {
    b->velocity.x = 60 * speed;
    walk_all(frames);
}

#endif
