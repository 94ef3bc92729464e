/* The recipes for balls and bullets. */
#include "../../docs/examples/recipes/balls.h"
#include "../../docs/examples/recipes/bullets.h"
#include "terrain.h"
#include "test.h"

#define GRAVITY 1260

static const int rates[] = {30, 50, 60, 120, 144};

/* It must sleep within 20 seconds, only while it touches something below, and never be faster than
 * a fall from `drop` px. */
static void assert_rests(ball *b, const hit_shape *walls, size_t count, int rate, double drop) {
    const double fastest =
        sqrt(dot(b->velocity, b->velocity) + 2 * b->gravity * drop) + b->gravity / rate;
    for (int frame = 0; frame < 20 * rate && (frame == 0 || !b->is_asleep); frame++) {
        move_ball(b, walls, count, 1.0 / rate);
        assert_true(length(b->velocity) <= fastest);
    }
    assert_true(b->is_asleep);
    assert_vec(b->velocity, 0, 0);
    hit_shape lower = b->shape;
    hit_shape_translate(&lower, (hit_ivec){0, 1});
    bool is_held = false;
    for (size_t i = 0; i < count; i++) {
        assert_false(hit_overlaps(&b->shape, &walls[i]));
        is_held |= hit_overlaps(&lower, &walls[i]);
    }
    assert_true(is_held);
}

TEST(a_ball_in_a_crack_gathers_no_speed) {
    art disc = art_disc(32), sides = art_blank(200, 120);
    for (int i = 0; i < 200 * 120; i++) {
        const hit_vec at = pixel_centre(i % 200, i / 200);
        sides.solid[i] = fabs(at.x - 100) > 40 * (1 - at.y / 100);
    }
    art_finish(&sides, 0);
    const hit_shape crack = hit_shape_at(sides.mask, -100, 0);
    for (int x = -36; x <= 4; x++) {
        const int rate = rates[-(x - 4) % COUNT(rates)];
        ball b = {.shape = hit_shape_at(disc.mask, x, -60), .gravity = GRAVITY, .bounciness = 0.4};
        assert_rests(&b, &crack, 1, rate, 120);
        for (int frame = 0; frame < 900; frame++) { /* even if it is never let sleep */
            b.still_time = 0, b.is_asleep = false;
            move_ball(&b, &crack, 1, 1.0 / rate);
        }
        assert_true(length(b.velocity) < 90);
    }
    art_free(&disc);
    art_free(&sides);
}

/* At every art scale and rate. */
TEST(grenades_thrown_over_drawn_ground_sleep_only_where_they_are_held_up) {
    rng r = seeded(195);
    for (int round = 0; round < 200; round++) {
        const int scale = 1 + round % 4, rate = RANDOM_ITEM(&r, rates);
        art ground = art_make(&r, ART_TERRAIN, 400, 200), disc = art_disc(random_int(&r, 4, 32));
        const hit_transform zoom = {{scale, 0}, {0, scale}, {0, 0}};
        const hit_shape walls[] = {art_place(&ground, zoom),
                                   hit_shape_rect((hit_rect){-20, -3000, 20, 4000}),
                                   hit_shape_rect((hit_rect){400 * scale, -3000, 20, 4000})};
        ball b = {.shape = art_place(&disc, zoom), .gravity = GRAVITY * scale};
        hit_shape_translate(&b.shape, (hit_ivec){random_int(&r, 0, 360) * scale, -40 * scale});
        b.bounciness = random_int(&r, 0, 8) / 10.0;
        b.velocity.x = random_real(&r, -720, 720) * scale;
        b.velocity.y = random_real(&r, -720, 240) * scale;
        assert_rests(&b, walls, COUNT(walls), rate, 240 * scale);
        art_free(&ground);
        art_free(&disc);
    }
}

/* On the moon too, where it hangs for a long time at the top of a bounce. */
TEST(a_ball_wakes_when_it_is_kicked_or_its_ground_goes) {
    for (int i = 0; i < 2 * COUNT(rates); i++) {
        const int rate = rates[i / 2];
        hit_shape ground = hit_shape_rect((hit_rect){-999, 0, 2000, 9});
        ball b = {.shape = hit_shape_rect((hit_rect){0, -20, 8, 8}), .bounciness = 0.5};
        b.gravity = i % 2 ? GRAVITY : 30;
        assert_rests(&b, &ground, 1, rate, 12);
        b.velocity.x = 300;
        assert_rests(&b, &ground, 1, rate, 0);
        assert_true(hit_shape_bounds(&b.shape).x > 15);
        hit_shape_translate(&ground, (hit_ivec){0, 30});
        assert_rests(&b, &ground, 1, rate, 30);
        assert_int_equal(hit_shape_bounds(&b.shape).y, 22);
    }
}

/* A closed triangle of walls one pixel thick, whose sharp corner is of 30 degrees. */
TEST(a_ricochet_neither_escapes_from_a_sharp_corner_nor_sticks_in_it) {
    art room = art_blank(200, 120);
    for (int x = 0; x < 200; x++) room.solid[x] = room.solid[(int)(x * tan(PI / 6)) * 200 + x] = 1;
    for (int y = 0; y < 120; y++) room.solid[y * 200 + 199] = 1;
    art_finish(&room, 0);
    const hit_shape walls = hit_shape_at(room.mask, 0, 0);
    rng r = seeded(201);
    for (int round = 0; round < 2000; round++) {
        bullet b = {{60, random_real(&r, 2, 32)}, {0, 0}};
        b.velocity = times(direction(random_real(&r, 170, 220)), 900);
        double farthest = 0;
        for (int frame = 0; frame < 200 && farthest < 70; frame++) {
            move_bullet(&b, &walls, 1, 1.0 / 60);
            assert_true(b.position.y > 1 && b.position.y < b.position.x * tan(PI / 6) + 1);
            farthest = fmax(farthest, b.position.x);
        }
        assert_true(farthest >= 70);
        assert_near(length(b.velocity), 900, 1e-6);
    }
    art_free(&room);
}

/* When is a point, at `from` + t * `speed`, within 0 to `size`? Narrows the range of t to that. */
static void clip_to_slab(double from, double speed, double size, double t[2]) {
    const double a = -from / speed, b = (size - from) / speed;
    t[0] = fmax(t[0], fmin(a, b));
    t[1] = fmin(t[1], fmax(a, b));
}

TEST(a_bullet_hits_a_moving_target_when_and_where_they_meet) {
    const hit_shape crossing = hit_shape_rect((hit_rect){24, 0, 8, 16});
    const hit_ray hit =
        cast_at_moving((hit_vec){14, 8}, (hit_vec){22, 8}, &crossing, (hit_vec){-12, 0});
    assert_true(hit.hit && hit.fraction == 0.5);
    assert_vec(hit.point, 18, 8);

    rng r = seeded(198);
    const hit_shape target = hit_shape_rect((hit_rect){0, 0, 8, 16});
    for (int round = 0; round < 3000; round++) {
        hit_vec v[3]; /* from, to, and the target's motion */
        for (int i = 0; i < 3; i++)
            v[i] = (hit_vec){random_real(&r, -20, 25), random_real(&r, -20, 30)};
        double t[2] = {0, 1};
        clip_to_slab(v[0].x, v[1].x - v[0].x - v[2].x, 8, t);
        clip_to_slab(v[0].y, v[1].y - v[0].y - v[2].y, 16, t);
        if (fabs(t[0] - t[1]) < 1e-6) continue;
        const hit_ray ray = cast_at_moving(v[0], v[1], &target, v[2]);
        const hit_vec met = plus(v[0], times(minus(v[1], v[0]), t[0]));
        assert_int_equal(ray.hit, t[0] < t[1]);
        assert_near(length(minus(ray.point, ray.hit ? met : (hit_vec){0, 0})), 0, 1e-6);
    }
}

RUN_TESTS(cmocka_unit_test(a_ball_in_a_crack_gathers_no_speed),
          cmocka_unit_test(grenades_thrown_over_drawn_ground_sleep_only_where_they_are_held_up),
          cmocka_unit_test(a_ball_wakes_when_it_is_kicked_or_its_ground_goes),
          cmocka_unit_test(a_ricochet_neither_escapes_from_a_sharp_corner_nor_sticks_in_it),
          cmocka_unit_test(a_bullet_hits_a_moving_target_when_and_where_they_meet))
