/* Slides along straight walls, over many frames. */
#include "game.h"
#include "test.h"

static double distance_along(const game *g, hit_ivec start, const wall *w) {
    return dot(to_vec(minus_ivec(g->position, start)), w->tangent);
}

/* Pushes straight into the wall: the player may settle along it by no more than is allowed, and in
 * one direction only. Returns how far that was. */
static double assert_settles(game *g, const wall *w, double speed, double allowed, int round) {
    const hit_ivec start = g->position;
    play(g, times(w->normal, -speed), (int)(40 / speed) + 2);
    const hit_ivec landed = g->position;
    const int moves = play(g, times(w->normal, -speed), 200 + (int)(120 / speed));
    const hit_ivec late = minus_ivec(g->position, landed);
    const double settled = fabs(distance_along(g, start, w));
    if (settled > allowed || moves > abs(late.x) + abs(late.y))
        fail_msg("round %d: settled by %.1f px, in %d late moves", round, settled, moves);
    return settled;
}

/* Within 5% of the ideal distance for a push into the wall of up to twice that along it. */
static double assert_ideal_distance(game *g, const wall *w, rng *r, double distance, int round) {
    const hit_vec push = direction(random_real(r, 3, 78));
    const double speed = random_speed(r);
    const int frames = (int)ceil(fabs(distance) / (push.x * speed));
    const double along = copysign(push.x * speed, distance);
    const hit_ivec start = g->position;
    play(g, wall_point(w, along, -push.y * speed), frames);
    const double error = fabs(distance_along(g, start, w) / (along * frames) - 1);
    const bool is_steep = push.y > 2 * push.x;
    if (error > (is_steep ? 0.15 : 0.05)) fail_msg("round %d: off by %.1f%%", round, 100 * error);
    return is_steep ? 0 : error;
}

TEST(up_a_ramp_of_45_degrees) {
    wall ramp;
    wall_make(&ramp, &(rng){0}, WALL_DRAWN, -135, 150, false);
    art box = art_block(8, 8);
    game g = {mover_make(box, translation(0, 0)), {-40, 0}, {0, 0}, &ramp.shape, 1};
    play(&g, (hit_vec){2, 0}, 20);
    for (int frame = 0; frame < 50; frame++) {
        hit_ivec before = g.position;
        play(&g, (hit_vec){2, 0}, 1);
        assert_vec(minus_ivec(g.position, before), 1, -1);
    }
    art_free(&box);
    wall_free(&ramp);
}

TEST(slides_cover_the_ideal_distance) {
    rng r = seeded(28);
    double worst = 0;
    for (int round = 0; round < 600; round++) {
        wall w;
        wall_make(&w, &r, (wall_style)(round % WALL_STYLES),
                  round % 4 ? random_real(&r, 0, 360) : 15 * random_int(&r, 0, 23), 170,
                  round % 7 == 0);
        double way = round % 2 ? 1 : -1;
        game g = new_game(&r, wall_point(&w, -90 * way, 30), &w.shape, 1);
        play(&g, times(w.normal, -40), 1);

        worst = fmax(worst, assert_ideal_distance(&g, &w, &r, 150 * way, round));
        art_free(&g.player.image);
        wall_free(&w);
    }
    print_message("worst: %.1f%%\n", 100 * worst);
}

TEST(a_straight_push_does_not_move_along_a_level_upright_or_diagonal_wall) {
    rng r = seeded(42);
    for (int round = 0; round < 200; round++) {
        static const wall_style styles[] = {WALL_DRAWN, WALL_ROTATED, WALL_MAGNIFIED, WALL_POLYGON};
        wall w;
        wall_make(&w, &r, styles[round / 8 % COUNT(styles)], 45 * round, 130, round % 7 == 0);
        game g = new_game(&r, wall_point(&w, random_real(&r, -20, 20), 30), &w.shape, 1);
        const hit_vec velocity = times(w.normal, -random_speed(&r));
        const hit_ivec start = g.position;
        play(&g, velocity, (int)(40 / length(velocity)) + 2);
        /* On the diagonal, the last step before it lands may be across or down. */
        assert_near(distance_along(&g, start, &w), 0, round % 2 ? sqrt(0.5) + 1e-9 : 0);
        assert_int_equal(play(&g, velocity, 300), 0);
        art_free(&g.player.image);
        wall_free(&w);
    }
}

TEST(a_straight_push_only_settles) {
    rng r = seeded(29);
    double worst = 0;
    for (int round = 0; round < 600; round++) {
        /* Within a degree of level, a drawn slope's treads are true floors, and things slide on
         * them. */
        double degrees = 90 * random_int(&r, 0, 3) + random_real(&r, 1, 89);
        wall w;
        wall_make(&w, &r, (wall_style)(round % WALL_STYLES),
                  round % 4 ? degrees : 15 * random_int(&r, 0, 23), 130, round % 7 == 0);
        game g = new_game(&r, wall_point(&w, 0, 30), &w.shape, 1);
        /* It may drop into the nearest stair, and a magnified one is 3 x 3 pixels. */
        double allowed = round % WALL_STYLES == WALL_MAGNIFIED ? hypot(3, 3) : 3;
        worst = fmax(worst, assert_settles(&g, &w, random_speed(&r), allowed, round));
        art_free(&g.player.image);
        wall_free(&w);
    }
    print_message("worst: %.1f px\n", worst);
}

/* Such a slope looks like exactly 45 degrees for a long way, so its normal errs to one side. */
TEST(a_straight_push_only_settles_near_the_diagonal) {
    rng r = seeded(35);
    for (int round = 0; round < 200; round++) {
        double degrees = 45 + 90 * random_int(&r, 0, 3);
        degrees += random_real(&r, -2, 2) / (round % 4 < 2 ? 8 : 1);
        const bool magnified = round % 2;
        wall w;
        wall_make(&w, &r, magnified ? WALL_MAGNIFIED : WALL_DRAWN, degrees, 130, false);
        game g = new_game(&r, wall_point(&w, 0, 30), &w.shape, 1);
        assert_settles(&g, &w, random_speed(&r), magnified ? hypot(3, 3) : 3, round);
        art_free(&g.player.image);
        wall_free(&w);
    }
}

/* Each tile's upright side stands a pixel proud of the tile before. */
TEST(up_a_slope_made_of_tiles) {
    art tile = art_blank(16, 24);
    for (int i = 0; i < 16 * 24; i++) tile.solid[i] = i / 16 >= 7 - i % 16 / 2;
    art_finish(&tile, 0);
    for (int scale = 1; scale <= 3; scale++) {
        hit_shape tiles[20];
        for (int i = 0; i < COUNT(tiles); i++)
            tiles[i] = art_place(
                &tile, (hit_transform){{scale, 0}, {0, scale}, {16 * i * scale, -8 * i * scale}});
        art box = art_block(10, 10);
        game g = {mover_make(box, translation(0, 0)), {10, -20}, {0, 0}, tiles, COUNT(tiles)};
        play(&g, (hit_vec){2, 1}, 200);
        assert_near(g.position.x, 10 + 200 * 1.2, 0.15 * 200 * 1.2);
        art_free(&box);
    }
    art_free(&tile);
}

TEST(a_slope_cut_into_tiles_is_still_one_slope) {
    rng r = seeded(33);
    for (int round = 0; round < 100; round++) {
        tile_map map;
        tile_map_make(&map, &r, (map_style)(round % MAP_STYLES));
        const wall w = map.whole;
        game g = new_game(&r, wall_point(&w, -50, 30), map.tiles, map.count);
        assert_settles(&g, &w, random_speed(&r), 3, round);
        assert_ideal_distance(&g, &w, &r, 75, round);
        art_free(&g.player.image);
        tile_map_free(&map);
    }
}

RUN_TESTS(cmocka_unit_test(up_a_ramp_of_45_degrees),
          cmocka_unit_test(slides_cover_the_ideal_distance),
          cmocka_unit_test(a_straight_push_does_not_move_along_a_level_upright_or_diagonal_wall),
          cmocka_unit_test(a_straight_push_only_settles),
          cmocka_unit_test(a_straight_push_only_settles_near_the_diagonal),
          cmocka_unit_test(up_a_slope_made_of_tiles),
          cmocka_unit_test(a_slope_cut_into_tiles_is_still_one_slope))
