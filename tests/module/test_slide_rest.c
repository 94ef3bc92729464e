/* Slides into corners and round curves: they come to rest or move on, and never rock. */
#include "contact_oracle.h"
#include "game.h"
#include "test.h"

/* Draws both walls into one image. */
static void merge(wall walls[2], art *image, hit_shape *shape) {
    enum { SIDE = 300 };
    *image = art_blank(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int k = 0; k < 2; k++)
            image->solid[i] |=
                hit_shape_covers(&walls[k].shape, i % SIDE - SIDE / 2, i / SIDE - SIDE / 2);
    art_finish(image, 0);
    *shape = art_place(image, translation(-SIDE / 2.0, -SIDE / 2.0));
}

/* How much further in the direction of the push the best free place nearby is. */
static double ground_left(const game *g, hit_vec push) {
    enum { REACH = 20 };
    double best = 0;
    for (hit_ivec to = {0, -REACH}; to.y <= REACH; to.y++) {
        for (to.x = -REACH; to.x <= REACH; to.x++) {
            double gain = dot(to_vec(to), unit(push));
            if (gain > best &&
                mover_is_free(&g->player, add_ivec(g->position, to), g->obstacles, g->count))
                best = gain;
        }
    }
    return best;
}

TEST(a_concave_corner_is_a_place_of_rest) {
    rng r = seeded(30);
    double worst = 0;
    for (int round = 0; round < 600; round++) {
        double middle = round % 4 ? random_real(&r, 0, 360) : 45 * random_int(&r, 0, 7);
        double half = round % 4 ? random_real(&r, 15, 65) : 45;
        wall_style style = (wall_style)(round % WALL_STYLES);
        wall walls[2];
        for (int i = 0; i < 2; i++)
            wall_make(&walls[i], &r, style, middle + (i ? half : -half), 150, false);
        hit_shape shapes[] = {walls[0].shape, walls[1].shape};
        art merged = {0};
        if (round % (2 * WALL_STYLES) == WALL_DRAWN) merge(walls, &merged, &shapes[0]);

        game g = new_game(&r, times(direction(middle), 80), shapes, merged.mask ? 1 : 2);
        double speed = random_speed(&r);
        hit_vec velocity = times(direction(middle + random_real(&r, 10 - half, half - 10)), -speed);
        play(&g, velocity, 20 + (int)(600 / speed));
        /* Into a shallow corner, the last pixels can take a while. */
        for (int i = 0; i < 8 && play(&g, velocity, 100); i++) continue;
        int restless = play(&g, velocity, 30 + (int)(30 / speed));
        if (restless) fail_msg("round %d: still moves %d times", round, restless);
        /* A stair can hold it back, and is about one and a half texels deep at most. */
        int texel = style == WALL_MAGNIFIED ? 3 : style == WALL_POSED ? 2 : 1;
        double short_by = ground_left(&g, velocity) / texel;
        if (short_by > 1.5) fail_msg("round %d: rests %.1f texels short", round, short_by);
        worst = fmax(worst, short_by);
        art_free(&g.player.image);
        art_free(&merged);
        for (int i = 0; i < 2; i++) wall_free(&walls[i]);
    }
    print_message("worst: %.1f texels\n", worst);
}

/* The most times that a steady push brings the player back to one place that it has left. */
static int most_returns(game *g, hit_vec velocity) {
    enum { FRAMES = 400 };
    hit_ivec visited[FRAMES + 1] = {g->position};
    int count = 1, worst = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (!play(g, velocity, 1)) continue;
        int returns = 0;
        for (int i = 0; i < count; i++) returns += same_ivec(visited[i], g->position);
        visited[count++] = g->position;
        worst = most(worst, returns);
    }
    return worst;
}

TEST(a_steady_push_against_a_disc_never_rocks) {
    rng r = seeded(39);
    art disc = art_disc(32), block = art_block(8, 8);
    for (int round = 0; round < 400; round++) {
        const double scale = round == 0  ? 4
                             : round % 2 ? random_int(&r, 1, 8)
                                         : random_real(&r, 1, 8);
        const hit_shape rock =
            art_place(&disc, centred(&disc, (hit_vec){0, 0}, 0, (hit_vec){scale, scale}));
        const double bearing = random_real(&r, 0, 360);
        const hit_vec start = times(direction(bearing), 16 * scale + 20);
        game g = {
            mover_make(block, translation(0, 0)), {(int)start.x, (int)start.y}, {0, 0}, &rock, 1};
        hit_vec velocity = direction(bearing + random_real(&r, -30, 30));
        velocity = times(velocity, -random_speed(&r));
        if (round == 0) {
            g.position = (hit_ivec){60, -47};
            velocity = (hit_vec){-1.8, 0.8};
        }
        if (most_returns(&g, velocity) > 1) fail_msg("round %d: it rocks", round);
    }
    art_free(&disc);
    art_free(&block);
}

/* This one is a rate. Wedged among noise or specks, where normals mean little, about one push in
 * 50,000 does rock by a pixel. */
TEST(a_steady_push_into_any_art_hardly_ever_rocks) {
    rng r = seeded(40);
    int rocking = 0;
    for (int round = 0; round < 400; round++) {
        crowd c;
        crowd_make(&c, &r);
        const double bearing = random_real(&r, 0, 360);
        game g = new_game(&r, times(direction(bearing), 90), c.shapes, CROWD);
        const hit_vec way = direction(bearing + random_real(&r, -20, 20));
        if (mover_is_free(&g.player, g.position, c.shapes, CROWD)) {
            play(&g, times(way, -40), 1);
            rocking += most_returns(&g, times(way, -random_speed(&r))) > 1;
        }
        art_free(&g.player.image);
        crowd_free(&c);
    }
    assert_true(rocking <= 1);
}

/* A point in a picture of 12 x 10 texels, which is rotated about its middle. */
static int returns_among(const char *picture, double degrees, hit_ivec start, hit_vec velocity) {
    art ground = art_blank(12, 10), point = art_block(1, 1);
    for (int i = 0; i < 12 * 10; i++) ground.solid[i] = picture[i] == '#';
    art_finish(&ground, 0);
    const hit_shape shape =
        art_place(&ground, centred(&ground, (hit_vec){6, 5}, degrees, (hit_vec){1, 1}));
    game g = {mover_make(point, translation(0, 0)), start, {0, 0}, &shape, 1};
    const int returns = most_returns(&g, velocity);
    art_free(&ground);
    art_free(&point);
    return returns;
}

TEST(a_push_into_a_crack_does_not_rock) {
    static const char comb[] = "..#...#....."
                               "..#...#....."
                               "..#...#....."
                               ".##...#....."
                               ".##.#.#..#.."
                               ".####.#..##."
                               ".####.#..##."
                               ".####.#..##."
                               ".######..###"
                               "############";
    assert_int_equal(returns_among(comb, 345, (hit_ivec){3, 0}, (hit_vec){0.25, 2}), 0);
}

TEST(a_push_into_a_sharp_wedge_does_not_rock) {
    static const char spikes[] = "...........#"
                                 "...........#"
                                 ".......#...#"
                                 "....#..#..##"
                                 "...###.#..##"
                                 "..####.##.##"
                                 "#.#######.##"
                                 "#.#######.##"
                                 "#.#######.##"
                                 "############";
    assert_int_equal(returns_among(spikes, 210, (hit_ivec){4, 0}, (hit_vec){1.75, 1}), 0);
}

/* Every frame of a push into a pit cut into two masks, along tiles, and through a crowd. */
TEST(each_slide_keeps_the_promises_in_the_header) {
    rng r = seeded(41);
    for (int round = 0; round < 150; round++) {
        wall sides[2];
        tile_map map;
        crowd c;
        for (int i = 0; i < 2; i++)
            wall_make(&sides[i], &r, WALL_DRAWN,
                      -90 + (2 * i - 1) * (round % 2 ? 45 : random_real(&r, 10, 70)), 80, false);
        tile_map_make(&map, &r, (map_style)(round / 3 % MAP_STYLES));
        crowd_make(&c, &r);
        const hit_shape pit[] = {sides[0].shape, sides[1].shape};
        const hit_vec out = round % 3 == 1 ? map.whole.normal : (hit_vec){0, -1};
        game g = new_game(&r, times(out, 50), pit, 2);
        if (round % 3) g.obstacles = round % 3 == 1 ? map.tiles : c.shapes;
        if (round % 3) g.count = round % 3 == 1 ? map.count : CROWD;
        for (int frame = 0; frame < 60; frame++) {
            const hit_vec velocity =
                plus(times(out, -2), times(direction(random_real(&r, 0, 360)), frame % 4));
            const mover here = {
                g.player.image,
                hit_transform_combine(translation(g.position.x, g.position.y), g.player.pose)};
            const double texel = round % 3 == 2 ? c.texel : round % 9 == 7 ? 2 : 1;
            assert_no_fault(
                check_slide(&here, plus(velocity, g.carry), g.obstacles, g.count, texel), round);
            if (mover_is_free(&g.player, g.position, g.obstacles, g.count)) play(&g, velocity, 1);
        }
        art_free(&g.player.image);
        for (int i = 0; i < 2; i++) wall_free(&sides[i]);
        tile_map_free(&map);
        crowd_free(&c);
    }
}

/* Slide, then reflect the velocity about the normal, with no friction. */
TEST(a_ball_bounces_down_a_steep_slope) {
    rng r = seeded(49);
    art disc = art_disc(8);
    for (int round = 0; round < 120; round++) {
        wall w;
        wall_make(&w, &r, WALL_DRAWN, -90 + (round % 2 ? 1 : -1) * random_real(&r, 50, 80), 200,
                  false);
        const hit_vec start = wall_point(&w, copysign(100, -w.tangent.y), 15);
        hit_shape ball = hit_shape_at(disc.mask, (int)start.x, (int)start.y);
        const double bounciness = random_real(&r, 0, 1), gravity = random_real(&r, 0.05, 0.5);
        hit_vec velocity = {0, 0}, carry = {0, 0};
        int bounces = 0;
        for (int frame = 0; frame < 200 && hit_shape_bounds(&ball).y < start.y + 180; frame++) {
            velocity.y += gravity;
            const hit_move move = hit_slide(&ball, plus(velocity, carry), &w.shape, 1);
            hit_shape_translate(&ball, move.moved);
            carry = move.carry;
            const double into = dot(velocity, move.normal);
            if (move.hit && into < 0)
                velocity = minus(velocity, times(move.normal, (1 + bounciness) * into));
            bounces += move.hit;
        }
        assert_true(bounces > 0 && hit_shape_bounds(&ball).y >= start.y + 180);
        wall_free(&w);
    }
    art_free(&disc);
}

RUN_TESTS(cmocka_unit_test(a_ball_bounces_down_a_steep_slope),
          cmocka_unit_test(a_concave_corner_is_a_place_of_rest),
          cmocka_unit_test(a_push_into_a_crack_does_not_rock),
          cmocka_unit_test(a_push_into_a_sharp_wedge_does_not_rock),
          cmocka_unit_test(a_steady_push_against_a_disc_never_rocks),
          cmocka_unit_test(a_steady_push_into_any_art_hardly_ever_rocks),
          cmocka_unit_test(each_slide_keeps_the_promises_in_the_header))
