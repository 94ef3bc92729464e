/* A program written against version 1.0, using all of hit.h. It must go on compiling, as C and as
 * C++, and passing. Do not edit it: for what later versions add, write another. */
#include <hit.h>

#include <stdio.h>
#include <string.h>

#if HIT_VERSION_MAJOR < 1 || !defined(HIT_VERSION_MINOR) || !defined(HIT_VERSION_PATCH)
#error "the version macros have changed"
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

static bool is(hit_vec v, double x, double y) { return v.x == x && v.y == y; }

static bool add_span(int y, int x_begin, int x_end, void *user) {
    *(int *)user += x_end - x_begin;
    return y < 100;
}

static void overlap(const hit_shape *block, const hit_shape *polygon) {
    hit_rect bounds = hit_shape_bounds(block);
    hit_ivec texel = {0, 0};
    EXPECT(bounds.x <= 0 && bounds.y <= 0 && bounds.x + bounds.w >= 8 && bounds.y + bounds.h >= 8);
    EXPECT(hit_shape_covers(block, 7, 7) && !hit_shape_covers(block, 8, 7));
    EXPECT(hit_shape_texel(block, 7, 2, &texel) && texel.x == 3 && texel.y == 1);

    hit_overlap shared = hit_overlap_measure(block, polygon);
    hit_span_fn *visit = add_span;
    int area = 0;
    EXPECT(hit_overlaps(block, polygon) && shared.area == 16 && is(shared.centroid, 7, 4));
    EXPECT(shared.bounds.x == 6 && shared.bounds.y == 0 && shared.bounds.w == 2 &&
           shared.bounds.h == 8);
    EXPECT(hit_overlap_spans(block, polygon, visit, &area) && area == 16);

    hit_ivec out = {0, 0};
    EXPECT(hit_separate(block, polygon, 1, 5, &out) && out.x == -2 && out.y == 0);
}

static void contact(const hit_shape *block, const hit_shape *wall) {
    hit_ray ray = hit_cast_ray(vec(0, 1), vec(12, 1), wall, 1);
    EXPECT(ray.hit && ray.obstacle == 0 && ray.fraction == 0.5 && is(ray.point, 6, 1) &&
           is(ray.normal, -1, 0));
    hit_move move = hit_sweep(block, vec(20, 0), wall, 1);
    EXPECT(move.hit && move.obstacle == 0 && move.moved.x == 8 && is(move.normal, -1, 0));
    move = hit_slide(block, vec(20, 5.5), wall, 1);
    EXPECT(move.hit && move.moved.x == 8 && move.moved.y == 5 && is(move.carry, 0, 0.5));
}

int main(void) {
    const hit_vec corners[] = {{6, -40}, {30, -40}, {30, 40}, {6, 40}};
    EXPECT(hit_triangle_area(corners[0], corners[1], corners[2]) == 960);
    EXPECT(hit_convex_contains(corners, 4, vec(6, 0)) &&
           !hit_polygon_contains(corners, 4, vec(5, 0)));

    const hit_status statuses[] = {HIT_OK, HIT_INVALID, HIT_TOO_LARGE, HIT_NO_MEMORY};
    for (int i = 0; i < 4; i++) EXPECT((int)statuses[i] == i && hit_status_text(statuses[i])[0]);

    unsigned char pixels[4 * 4 * 2];
    memset(pixels, 200, sizeof pixels);
    hit_mask_desc desc;
    memset(&desc, 0, sizeof desc);
    desc.pixels = pixels;
    desc.size = sizeof pixels;
    desc.width = desc.height = 4;
    desc.pixel_bytes = 2;
    desc.row_bytes = 8;
    desc.alpha_offset = 1;
    desc.alpha_above = 199;
    hit_mask *mask = NULL;
    EXPECT(hit_mask_create(&mask, &desc) == HIT_OK);

    hit_transform doubled = hit_transform_make(vec(4, 4), vec(2, 2), 0, vec(2, 2));
    hit_transform left = {{1, 0}, {0, 1}, {-10, 0}};
    left = hit_transform_combine(left, doubled);
    EXPECT(is(left.x_axis, 2, 0) && is(left.y_axis, 0, 2) && is(left.origin, -10, 0));
    EXPECT(is(hit_transform_apply(left, vec(1, 1)), -8, 2));

    hit_shape block, polygon;
    EXPECT(hit_shape_from_polygon(&polygon, corners, 4) == HIT_OK);
    EXPECT(hit_shape_from_mask(&block, mask, doubled) == HIT_OK);
    overlap(&block, &polygon);
    EXPECT(hit_shape_from_mask(&block, mask, left) == HIT_OK);
    contact(&block, &polygon);
    hit_mask_destroy(mask);
    return failures != 0;
}
