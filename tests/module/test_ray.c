#include "contact_oracle.h"
#include "test.h"

TEST(where_did_the_missile_enter) {
    art a = art_block(1, 20);
    hit_shape thin = art_place(&a, translation(50, 0));
    hit_ray ray = hit_cast_ray((hit_vec){0, 5.5}, (hit_vec){100, 5.5}, &thin, 1);
    assert_true(ray.hit);
    assert_near(ray.fraction, 0.5, 0);
    assert_vec(ray.point, 50, 5.5);
    assert_vec(ray.normal, -1, 0);
    assert_vec(hit_cast_ray((hit_vec){100, 5.5}, (hit_vec){0, 5.5}, &thin, 1).normal, 1, 0);
    art_free(&a);
}

static hit_vec point_on_grid(rng *r, int grain) {
    return (hit_vec){random_int(r, -70 * grain, 70 * grain) / (double)grain,
                     random_int(r, -70 * grain, 70 * grain) / (double)grain};
}

/* On the coarse grids, rays run along edges and through corners. */
TEST(rays_match_brute_force) {
    static const int grains[] = {1, 1, 2, 256};
    rng r = seeded(20);
    int hits = 0;
    for (int round = 0; round < 150; round++) {
        crowd c;
        crowd_make(&c, &r);
        for (int i = 0; i < 40; i++) {
            hit_vec from = point_on_grid(&r, grains[i % 4]);
            hit_vec to = point_on_grid(&r, grains[i % 4]);
            if (i % 5 == 0)
                to = minus(from,
                           times((hit_vec){random_int(&r, -1, 1), random_int(&r, -1, 1)}, to.x));
            assert_no_fault(check_ray(from, to, c.shapes, CROWD), round);
            hits += hit_cast_ray(from, to, c.shapes, CROWD).hit;
        }
        crowd_free(&c);
    }
    assert_true(hits > 1500 && hits < 4500);
}

/* The same pixels as a translated shape, by way of an upside-down copy that is rotated back. */
static hit_shape rotated_twin(const art *a, const hit_shape *shape, art *copy) {
    const int texels = a->width * a->height;
    *copy = art_blank(a->width, a->height);
    for (int i = 0; i < texels; i++) copy->solid[i] = a->solid[texels - 1 - i];
    art_finish(copy, 0);
    hit_rect box = hit_shape_bounds(shape);
    return art_place(copy, (hit_transform){{-1, 0}, {0, -1}, {box.x + box.w, box.y + box.h}});
}

/* A quicker check than check_ray, for long rays: the hit is on a covered pixel, and no point before
 * it, at steps of less than a pixel, is in one. */
static void assert_stops_in_time(hit_vec from, hit_vec to, const hit_shape *shape) {
    const hit_ray ray = hit_cast_ray(from, to, shape, 1);
    const hit_vec travel = minus(to, from);
    const int steps = (int)(length(travel) * (ray.hit ? ray.fraction : 1) / 0.7);
    for (int i = 0; i < steps; i++) {
        const hit_vec at = plus(from, times(travel, 0.7 * i / length(travel)));
        if (hit_shape_covers(shape, (int)floor(at.x), (int)floor(at.y)))
            fail_msg("seed %llu: a ray passes through (%g, %g)", test_seed(), at.x, at.y);
    }
    bool touches = false;
    for (int i = 0; i < 4; i++)
        touches |= hit_shape_covers(shape, (int)floor(ray.point.x + (i & 1 ? 1e-6 : -1e-6)),
                                    (int)floor(ray.point.y + (i & 2 ? 1e-6 : -1e-6)));
    assert_true(touches || !ray.hit);
}

/* Translated masks leap and read tiles in a way of their own. Every ray must agree with one over a
 * rotated mask, and some are checked pixel by pixel too. */
TEST(long_rays_over_large_translated_masks) {
    static const int grains[] = {1, 2, 256, 256};
    rng r = seeded(31);
    int hits = 0;
    for (int round = 0; round < 100; round++) {
        art a = art_scattered(&r, 500);
        hit_shape translated = art_place(&a, centred(&a, point_on_grid(&r, 1), 0, (hit_vec){1, 1}));
        art copy;
        hit_shape rotated = rotated_twin(&a, &translated, &copy);
        for (int i = 0; i < 2000; i++) {
            hit_vec from = point_on_grid(&r, grains[i % 4]);
            from.x += random_int(&r, -a.width / 2, a.width / 2);
            from.y += random_int(&r, -a.height / 2, a.height / 2);
            hit_vec way = point_on_grid(&r, grains[i % 4]);
            if (i % 7 == 0) way = (hit_vec){way.x * (i % 3 - 1), way.x * (i % 5 % 3 - 1)};
            hit_vec to = plus(from, times(way, random_int(&r, 1, 9)));
            hit_ray ray = hit_cast_ray(from, to, &translated, 1);
            hit_ray expected = hit_cast_ray(from, to, &rotated, 1);
            assert_int_equal(ray.hit, expected.hit);
            assert_near(ray.fraction, expected.fraction, 0);
            assert_vec(ray.point, expected.point.x, expected.point.y);
            if (i % 4 == 3) assert_stops_in_time(from, to, &translated);
            if (i % 401 == 0) assert_no_fault(check_ray(from, to, &translated, 1), round);
            hits += ray.hit;
        }
        art_free(&a);
        art_free(&copy);
    }
    assert_true(hits > 10000);
}

/* Heights along a ray are in fixed point, and drift the most across the widest shapes. */
TEST(rays_along_the_widest_shapes) {
    rng r = seeded(63);
    art a = art_blank(16384, 2);
    a.solid[16383] = 1;
    art_finish(&a, 0);
    const hit_shape shape = art_place(&a, (hit_transform){{4, 0}, {0, 20}, {0, 0}});
    for (int i = 0; i < 200; i++) {
        /* It passes the bottom left corner of the one solid texel, a hair above or below. */
        const hit_vec from = {0, random_real(&r, 0, 19)};
        const double hair = ldexp(i % 2 ? 1 : -1, -random_int(&r, 14, 30));
        const hit_vec to = plus(from, times(minus((hit_vec){65532, 20 + hair}, from), 2));
        assert_int_equal(hit_cast_ray(from, to, &shape, 1).hit, hair < 0);
    }
    art_free(&a);
}

static hit_vec whole_point(hit_vec v) { return (hit_vec){round(v.x), round(v.y)}; }

/* A ray looks only at the obstacles near it, unless those are too many to list. The normal of even
 * a short ray must take in the same tiles either way. */
TEST(distant_obstacles_change_nothing) {
    enum { CLEAR_SHAPES = 600 };
    static hit_shape crowded[MOST_TILES + CLEAR_SHAPES];
    static tile_map m;
    rng r = seeded(64);
    art clear = art_blank(400, 400);
    art_finish(&clear, 0);
    for (int round = 0; round < 30; round++) {
        tile_map_make(&m, &r, (map_style)(round % MAP_STYLES));
        for (size_t i = 0; i < m.count + CLEAR_SHAPES; i++)
            crowded[i] = i < m.count ? m.tiles[i] : hit_shape_at(clear.mask, -200, -200);
        for (int i = 0; i < 10; i++) {
            const double along = random_real(&r, -60, 60);
            const hit_vec from = whole_point(wall_point(&m.whole, along, i ? 4 : -4));
            const hit_vec to = whole_point(wall_point(&m.whole, along, -5));
            const hit_ray ray = hit_cast_ray(from, to, m.tiles, m.count);
            const hit_ray expected = hit_cast_ray(from, to, crowded, m.count + CLEAR_SHAPES);
            assert_true(ray.hit && ray.obstacle == expected.obstacle);
            assert_no_fault(check_ray(from, to, m.tiles, m.count), round);
            assert_vec(ray.normal, expected.normal.x, expected.normal.y);
        }
        tile_map_free(&m);
    }
    art_free(&clear);
}

TEST(no_ray_gets_through_a_thin_wall) {
    static const double lengths[] = {10, 1000, 1e9};
    rng r = seeded(21);
    for (int round = 0; round < 300; round++) {
        wall w;
        wall_make(&w, &r, (wall_style)(round % WALL_STYLES),
                  round % 2 ? 45 * round : random_real(&r, 0, 360), 60, true);
        for (int i = 0; i < 30; i++) {
            hit_vec through = wall_point(&w, random_int(&r, -20, 20), 0);
            if (i % 2) through = (hit_vec){floor(through.x), floor(through.y)};
            hit_vec way = wall_point(&w, i % 4 == 1 ? 0 : random_real(&r, -2, 2), 1);
            double reach = RANDOM_ITEM(&r, lengths) * (i % 3 ? 1 : -1);
            hit_ray ray = hit_cast_ray(minus(through, times(way, -reach)),
                                       minus(through, times(way, reach)), &w.shape, 1);
            assert_true(ray.hit);
            assert_true(dot(ray.normal, w.normal) * copysign(1, reach) > 0.98);
        }
        wall_free(&w);
    }
}

TEST(rays_of_any_length) {
    static const double lengths[] = {1e9, 1e18, 1e300, 1.7e308};
    art a = art_block(4, 4);
    hit_shape blocks[] = {art_place(&a, translation(20, 18)), art_place(&a, translation(10, 8)),
                          art_place(&a, translation(30, -2))};
    for (int i = 0; i < COUNT(lengths); i++) {
        double far = lengths[i];
        hit_ray ray = hit_cast_ray((hit_vec){-far, -far}, (hit_vec){far, far}, blocks, 3);
        assert_int_equal(ray.obstacle, 1);
        assert_vec(ray.point, 10, 10);
        assert_vec(hit_cast_ray((hit_vec){far, 0.5}, (hit_vec){-far, 0.5}, blocks, 3).point, 34,
                   0.5);
        assert_vec(hit_cast_ray((hit_vec){11, 0}, (hit_vec){11, far}, blocks, 3).point, 11, 8);
        assert_false(hit_cast_ray((hit_vec){-far, far}, (hit_vec){far, -far}, blocks, 3).hit);
    }
    assert_false(hit_cast_ray((hit_vec){NAN, 9}, (hit_vec){99, 9}, blocks, 3).hit);
    assert_false(hit_cast_ray((hit_vec){0, 9}, (hit_vec){INFINITY, 9}, blocks, 3).hit);
    assert_false(hit_cast_ray((hit_vec){0, 9}, (hit_vec){99, 9}, NULL, 0).hit);
    assert_false(hit_cast_ray((hit_vec){-1, -1}, (hit_vec){1, 1}, &(hit_shape){0}, 1).hit);
    art_free(&a);
}

RUN_TESTS(cmocka_unit_test(where_did_the_missile_enter), cmocka_unit_test(rays_match_brute_force),
          cmocka_unit_test(long_rays_over_large_translated_masks),
          cmocka_unit_test(rays_along_the_widest_shapes),
          cmocka_unit_test(distant_obstacles_change_nothing),
          cmocka_unit_test(no_ray_gets_through_a_thin_wall), cmocka_unit_test(rays_of_any_length))
