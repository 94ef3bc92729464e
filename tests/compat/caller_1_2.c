/* A program written against version 1.2, using all that it adds to hit.h. It must go on compiling,
 * as C and as C++, and passing. Do not edit it: for what later versions add, write another. */
#include <hit.h>

#include <limits.h>
#include <stdio.h>

#if HIT_VERSION_MAJOR == 1 && HIT_VERSION_MINOR < 2
#error "this needs version 1.2"
#endif

static int failures;

static void expect(bool truth, int line) {
    if (!truth) printf("line %d fails\n", line);
    failures += !truth;
}

#define EXPECT(truth) expect(truth, __LINE__)

static bool is(hit_ivec v, int x, int y) { return v.x == x && v.y == y; }

static void platforms(const hit_mask *mask) {
    const hit_shape body = hit_shape_at(mask, 0, 0);
    const hit_vec fall = {0, 20}, jump = {0, -20};
    const hit_ivec right = {5, 0}, up = {0, -6};
    hit_shape level[] = {hit_shape_at(mask, 0, 10), hit_shape_at(mask, 0, -14)};
    hit_shape_set_one_way(&level[1], true);
    EXPECT(is(hit_walk(&body, jump, 2, level, 2).moved, 0, -20));
    const hit_shape above = hit_shape_at(mask, 0, -30);
    EXPECT(is(hit_walk(&above, fall, 2, level, 2).moved, 0, 6));

    hit_push push = hit_ride(&body, 0, right, 2, level, 2);
    EXPECT(is(push.moved, 5, 0) && !push.crushed);
    hit_shape_set_one_way(&level[1], false);
    push = hit_ride(&body, 0, up, 2, level, 2);
    EXPECT(is(push.moved, 0, -4) && push.crushed);
}

static void near_and_deep(const hit_mask *mask) {
    const hit_shape a = hit_shape_at(mask, 0, 0), b = hit_shape_at(mask, 12, 13);
    const hit_gap gap = hit_nearest(&a, &b, INT_MAX);
    EXPECT(gap.found && gap.distance == 5 && is(gap.a, 9, 9) && is(gap.b, 12, 13));
    EXPECT(!hit_nearest(&a, &b, 4).found);

    const hit_shape beside = hit_shape_at(mask, 7, 0);
    const hit_vec out = hit_overlap_normal(&a, &beside);
    EXPECT(out.x == -1 && out.y == 0);
}

static void outline_with_a_hole(hit_mask *mask) {
    const hit_vec corners[] = {{3, 3}, {5, 3}, {5, 6}, {3, 6}};
    hit_shape brush;
    EXPECT(hit_shape_from_polygon(&brush, corners, 4) == HIT_OK);
    EXPECT(hit_mask_paint(mask, &brush, false) == HIT_OK);

    const hit_shape shape = hit_shape_at(mask, 20, 0);
    hit_outline *outline = NULL;
    EXPECT(hit_outline_create(&outline, &shape, -1) == HIT_INVALID && !outline);
    EXPECT(hit_outline_create(&outline, &shape, 0) == HIT_OK && outline->count == 2);
    if (!outline || outline->count != 2) return;
    const hit_loop *part = &outline->loops[0], *hole = &outline->loops[1];
    EXPECT(part->count == 4 && part->area == 100 && part->bounds.x == 20 && part->bounds.w == 10);
    EXPECT(hole->count == 4 && hole->area == -6 && hole->bounds.y == 3 && hole->bounds.h == 3);
    EXPECT(hit_triangle_area(part->corners[0], part->corners[1], part->corners[2]) == 50);
    EXPECT(hit_triangle_area(hole->corners[0], hole->corners[1], hole->corners[2]) == -3);
    hit_outline_destroy(outline);
}

int main(void) {
    const hit_vec all[] = {{-1, -1}, {99, -1}, {-1, 99}};
    hit_mask *mask = NULL;
    hit_shape brush;
    EXPECT(hit_mask_create_blank(&mask, 10, 10) == HIT_OK);
    EXPECT(hit_shape_from_polygon(&brush, all, 3) == HIT_OK);
    EXPECT(hit_mask_paint(mask, &brush, true) == HIT_OK);
    platforms(mask);
    near_and_deep(mask);
    outline_with_a_hole(mask);
    hit_mask_destroy(mask);
    return failures != 0;
}
