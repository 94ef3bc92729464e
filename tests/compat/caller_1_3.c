/* A program written against version 1.3, using all that it adds to hit.h. It must go on compiling,
 * as C and as C++, and passing. Do not edit it: for what later versions add, write another. */
#include <hit.h>

#include <stdio.h>

#if HIT_VERSION_MAJOR == 1 && HIT_VERSION_MINOR < 3
#error "this needs version 1.3"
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
    const hit_shape body = hitbox(0, 0, 16, 24), crate = hitbox(10, 20, 8, 8);
    const hit_shape ground = hitbox(-100, 30, 200, 8), nothing = hitbox(0, 0, 0, 5);
    const hit_vec fall = {3, 20};
    EXPECT(hit_overlap_measure(&body, &crate).area == 24);
    EXPECT(!hit_overlaps(&body, &ground) && !hit_overlaps(&body, &nothing));
    const hit_step step = hit_walk(&body, fall, 2, &ground, 1);
    EXPECT(step.on_floor && step.moved.x == 3 && step.moved.y == 6);

    hit_mask *mask = NULL;
    EXPECT(hit_mask_create_blank(&mask, 30, 22) == HIT_OK);
    EXPECT(hit_mask_size(mask).x == 30 && hit_mask_size(mask).y == 22);
    EXPECT(hit_mask_paint(mask, &crate, true) == HIT_OK);
    const hit_shape painted = hit_shape_at(mask, 0, 0);
    EXPECT(hit_overlap_measure(&painted, &painted).area == 16);
    hit_mask_destroy(mask);
    return failures != 0;
}
