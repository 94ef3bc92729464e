/* One fixed run through every query, hashed. The hash must be the same on every back end, CPU and
 * compiler. Its inputs avoid libm, whose last bits vary. */
#include "terrain.h"
#include "test.h"

#include <float.h>
#include <string.h>

static void mix(uint64_t *hash, double value) {
    uint64_t bits = 0;
    value += 0.0; /* -0 is 0 */
    memcpy(&bits, &value, sizeof bits);
    *hash = random_bits(&(rng){*hash ^ bits});
}

static void mix_vec(uint64_t *hash, hit_vec v) {
    mix(hash, v.x);
    mix(hash, v.y);
}

static bool mix_span(int y, int begin, int end, void *hash) {
    mix(hash, y);
    mix_vec(hash, (hit_vec){begin, end});
    return true;
}

static art random_discs(rng *r, int back_end) {
    int width = random_int(r, 1, 3) == 1 ? random_int(r, 70, 150) : random_int(r, 8, 64);
    art a = art_blank(width, random_int(r, 8, width));
    for (int disc = 0; disc < 4; disc++) {
        int x = random_int(r, 0, a.width);
        int y = random_int(r, 0, a.height);
        int radius = random_int(r, 2, a.height / 2);
        for (int i = 0; i < a.width * a.height; i++)
            a.solid[i] |=
                (i % a.width - x) * (i % a.width - x) + (i / a.width - y) * (i / a.width - y) <
                radius * radius;
    }
    art_finish(&a, back_end);
    return a;
}

static void mix_overlap(uint64_t *hash, const hit_shape shapes[2]) {
    hit_overlap overlap = hit_overlap_measure(&shapes[0], &shapes[1]);
    mix(hash, hit_overlaps(&shapes[0], &shapes[1]));
    mix(hash, (double)overlap.area);
    mix_vec(hash, (hit_vec){overlap.bounds.x, overlap.bounds.y});
    mix_vec(hash, (hit_vec){overlap.bounds.w, overlap.bounds.h});
    mix_vec(hash, overlap.centroid);
    hit_overlap_spans(&shapes[0], &shapes[1], mix_span, hash);
}

static void mix_contact(uint64_t *hash, const hit_shape shapes[2], hit_vec from, hit_vec to) {
    hit_ray ray = hit_cast_ray(from, to, shapes, 2);
    hit_move slide = hit_slide(&shapes[0], minus(to, from), &shapes[1], 1);
    hit_ivec out;
    mix(hash, hit_separate(&shapes[0], &shapes[1], 1, 30, &out));
    mix(hash, ray.fraction);
    const hit_vec results[] = {to_vec(out),         ray.point,   ray.normal,
                               to_vec(slide.moved), slide.carry, slide.normal};
    for (int i = 0; i < COUNT(results); i++) mix_vec(hash, results[i]);
}

/* Pixels, and the doubles that they come from or lead to. */
typedef struct hashes {
    uint64_t pixels, doubles;
} hashes;

static hashes fixed_run(int back_end) {
    rng r = {2026};
    hashes h = {0, 0};
    for (int round = 0; round < 1000; round++) {
        art images[2];
        hit_transform poses[2];
        hit_shape shapes[2];
        for (int i = 0; i < 2; i++) {
            images[i] = random_discs(&r, back_end);
            poses[i] = random_pose(&r, &images[i], 45);
            shapes[i] = art_place(&images[i], poses[i]);
            mix_vec(&h.doubles, poses[i].x_axis);
            mix_vec(&h.doubles, poses[i].origin);
        }
        mix_overlap(&h.pixels, shapes);
        mix_contact(&h.doubles, shapes, poses[0].origin, poses[1].origin);
        for (int i = 0; i < 2; i++) art_free(&images[i]);
    }
    return h;
}

TEST(every_back_end_gives_the_known_hashes) {
    for (int back_end = 0; back_end < back_end_count(); back_end++) {
        hashes h = fixed_run(back_end);
        print_message("%s: %016llx %016llx\n", back_end_name(back_end),
                      (unsigned long long)h.pixels, (unsigned long long)h.doubles);
        assert_true(h.pixels == 0x4180332a6e18bb29);
#if FLT_EVAL_METHOD == 0 /* the x87 unit keeps extra bits */
        assert_true(h.doubles == 0x09498d1843632a03);
#endif
    }
}

RUN_TESTS(cmocka_unit_test(every_back_end_gives_the_known_hashes))
