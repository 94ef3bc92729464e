/* A program written against version 1.4, using all that it adds to hit.h. It must go on compiling,
 * as C and as C++, and passing. Do not edit it: for what later versions add, write another. */
#include <hit.h>

#include <stdio.h>

#if HIT_VERSION_MAJOR == 1 && HIT_VERSION_MINOR < 4
#error "this needs version 1.4"
#endif

static int failures;

static void expect(bool truth, int line) {
    if (!truth) printf("line %d fails\n", line);
    failures += !truth;
}

#define EXPECT(truth) expect(truth, __LINE__)

static hit_shape hitbox(int x, int y, int w, int h) {
    const hit_rect rect = {x, y, w, h};
    return hit_shape_rect(rect);
}

int main(void) {
    /* A floor, a crate on it, and a block overhead. */
    const hit_shape room[] = {hitbox(-100, 24, 200, 8), hitbox(20, 8, 16, 16),
                              hitbox(0, -12, 8, 8)};
    const hit_shape hero = hitbox(0, 0, 16, 24);
    const hit_vec run = {9, 1}, jump = {0, -9};
    hit_step step = hit_walk(&hero, run, 2, room, 3);
    EXPECT(step.on_wall && step.wall == 1 && step.ceiling == 0 && step.moved.x == 4);
    step = hit_walk(&hero, jump, 2, room, 3);
    EXPECT(step.on_ceiling && step.ceiling == 2 && step.wall == 0 && step.moved.y == -4);

    /* A body that is pressed along a wall goes into a door of just its own width. */
    const hit_shape walls[] = {hitbox(-400, 0, 400, 16), hitbox(16, 0, 400, 16)};
    const hit_vec push = {3, 3};
    hit_shape body = hitbox(-20, -16, 16, 16);
    for (int frame = 0; frame < 12; frame++)
        EXPECT(hit_shape_translate(&body, hit_slide(&body, push, walls, 2).moved) == HIT_OK);
    EXPECT(hit_shape_bounds(&body).x == 0 && hit_shape_bounds(&body).y > -16);
    return failures != 0;
}
