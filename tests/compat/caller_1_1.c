/* A program written against version 1.1, using all that it adds to hit.h. It must go on compiling,
 * as C and as C++, and passing. Do not edit it: for what later versions add, write another. */
#include <hit.h>

#include <stdio.h>

#if HIT_VERSION_MAJOR == 1 && HIT_VERSION_MINOR < 1
#error "this needs version 1.1"
#endif

static int failures;

static void expect(bool truth, int line) {
    if (!truth) printf("line %d fails\n", line);
    failures += !truth;
}

#define EXPECT(truth) expect(truth, __LINE__)

static hit_vec vec(double x, double y) {
    hit_vec v = {x, y};
    return v;
}

static hit_ivec ivec(int x, int y) {
    hit_ivec v = {x, y};
    return v;
}

static bool is(hit_vec v, double x, double y) { return v.x == x && v.y == y; }

static hit_mask *block(int width, int height) {
    const hit_vec corners[] = {{-1, -1}, {999, -1}, {-1, 999}};
    hit_mask *mask = NULL;
    hit_shape brush;
    EXPECT(hit_mask_create_blank(&mask, width, height) == HIT_OK);
    EXPECT(hit_shape_from_polygon(&brush, corners, 3) == HIT_OK);
    EXPECT(hit_mask_paint(mask, &brush, true) == HIT_OK);
    return mask;
}

static bool add_pair(size_t a, size_t b, void *user) {
    *(size_t *)user += 100 + 10 * a + b;
    return true;
}

static void many(const hit_mask *mask) {
    const hit_shape shapes[] = {hit_shape_at(mask, 0, 0), hit_shape_at(mask, 50, 0),
                                hit_shape_at(mask, 53, 3)};
    hit_index *index = NULL;
    hit_pair_fn *visit = add_pair;
    size_t sum = 0;
    size_t found[3] = {9, 9, 9};
    const hit_rect box = {54, 0, 9, 9};
    EXPECT(hit_index_create(&index, shapes, 3) == HIT_OK);
    EXPECT(hit_index_pairs(index, index, visit, &sum) && sum == 112);
    EXPECT(hit_index_query(index, box, found, 3) == 1 && found[0] == 2);
    hit_index_destroy(index);
}

static void walking(const hit_mask *body, const hit_mask *ground) {
    const hit_shape level[] = {hit_shape_at(ground, 0, 10), hit_shape_at(body, 10, 8),
                               hit_shape_at(body, 16, 2)};
    hit_shape player = hit_shape_at(body, 0, 0);
    hit_step step = hit_walk(&player, vec(2.5, 20), 2, level, 3);
    EXPECT(step.moved.x == 2 && step.moved.y == 6 && is(step.carry, 0.5, 0) && step.floor == 0);
    EXPECT(step.on_floor && !step.on_ceiling && !step.on_wall && !step.stuck);
    EXPECT(hit_shape_translate(&player, step.moved) == HIT_OK);
    step = hit_walk(&player, vec(30.5, 0), 2, level, 3);
    EXPECT(step.moved.x == 10 && step.moved.y == -2 && step.on_wall && step.floor == 1);
    EXPECT(hit_shape_translate(&player, ivec(1 << 30, 0)) == HIT_TOO_LARGE);
    EXPECT(hit_walk(&level[0], vec(1, 1), 2, level, 3).stuck);
}

int main(void) {
    hit_transform back;
    EXPECT(hit_transform_invert(hit_transform_make(vec(8, 4), vec(0, 0), 90, vec(2, 2)), &back));
    EXPECT(is(hit_transform_apply(back, vec(6, 10)), 3, 1));
    EXPECT(!hit_transform_invert(hit_transform_make(vec(8, 4), vec(0, 0), 0, vec(0, 1)), &back));

    hit_mask *body = block(4, 4);
    hit_mask *ground = block(40, 4);
    many(body);
    walking(body, ground);

    const hit_shape floor = hit_shape_at(ground, 0, 0);
    const hit_shape crater = hit_shape_at(body, 38, 1);
    EXPECT(hit_mask_paint(ground, &crater, false) == HIT_OK);
    EXPECT(hit_mask_paint(ground, &floor, false) == HIT_INVALID);
    EXPECT(hit_overlap_measure(&floor, &floor).area == 160 - 6);
    hit_mask_destroy(body);
    hit_mask_destroy(ground);
    return failures != 0;
}
