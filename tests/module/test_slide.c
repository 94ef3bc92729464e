/* Slides over many frames, with the carry fed back as a game would. */
#include "terrain.h"
#include "test.h"

typedef struct game {
    mover player;
    hit_ivec position;
    hit_vec carry;
    const hit_shape *obstacles;
    size_t count;
} game;

static game new_game(rng *r, hit_vec start, const hit_shape *obstacles, size_t count) {
    static const art_kind kinds[] = {ART_BLOCK, ART_BLOCK, ART_RING, ART_BLOB, ART_STAR};
    art_kind kind = RANDOM_ITEM(r, kinds);
    int side = random_int(r, kind == ART_BLOCK ? 1 : 12, 32);
    art image = art_make(r, kind, side, kind == ART_BLOCK ? random_int(r, 1, 32) : side);
    double angle = random_int(r, 0, 2) ? 0 : random_real(r, 0, 360);
    if (side < 3 || image.height < 3) angle = 0;
    return (game){mover_make(image, centred(&image, (hit_vec){0, 0}, angle, (hit_vec){1, 1})),
                  {(int)start.x, (int)start.y},
                  {0, 0},
                  obstacles,
                  count};
}

/* Returns the number of frames in which the player moved. */
static int play(game *g, hit_vec velocity, int frames) {
    int moving = 0;
    for (int i = 0; i < frames; i++) {
        hit_shape shape = mover_at(&g->player, g->position);
        hit_move move =
            hit_slide(&shape, (hit_vec){velocity.x + g->carry.x, velocity.y + g->carry.y},
                      g->obstacles, g->count);
        g->position = add_ivec(g->position, move.moved);
        g->carry = move.carry;
        moving += move.moved.x || move.moved.y;
        assert_true(mover_is_free(&g->player, g->position, g->obstacles, g->count));
    }
    return moving;
}

static double distance_along(const game *g, hit_ivec start, const wall *w) {
    return dot(to_vec(minus_ivec(g->position, start)), w->tangent);
}

static double random_speed(rng *r) {
    static const double speeds[] = {0.1, 0.3, 0.5, 0.77, 1, 1.5, 2, 3.3, 8, 25};
    return RANDOM_ITEM(r, speeds);
}

/* Pushes straight into the wall: the player must come to rest, having moved along it by no more
 * than is allowed. Returns how far that was. */
static double assert_no_creep(game *g, const wall *w, double speed, double allowed, int round) {
    hit_ivec start = g->position;
    play(g, times(w->normal, -speed), 200 + (int)(100 / speed));
    int restless = play(g, times(w->normal, -speed), 100 + (int)(20 / speed));
    double creep = fabs(distance_along(g, start, w));
    if (creep > allowed || restless)
        fail_msg("round %d: crept %.1f px, and still moves %d times", round, creep, restless);
    return creep;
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
    rng r = {28};
    double worst = 0;
    for (int round = 0; round < 600; round++) {
        wall w;
        wall_make(&w, &r, (wall_style)(round % WALL_STYLES),
                  round % 4 ? random_real(&r, 0, 360) : 15 * random_int(&r, 0, 23), 170,
                  round % 7 == 0);
        double way = round % 2 ? 1 : -1;
        game g = new_game(&r, wall_point(&w, -90 * way, 30), &w.shape, 1);
        play(&g, times(w.normal, -40), 1);

        hit_vec push = direction(random_real(&r, 3, 78));
        double speed = random_speed(&r);
        int frames = (int)(150 / (push.x * speed));
        hit_ivec start = g.position;
        play(&g, wall_point(&w, way * push.x * speed, -push.y * speed), frames);
        double error = fabs(distance_along(&g, start, &w) / (way * push.x * speed * frames) - 1);
        if (error > 0.15) fail_msg("round %d: off by %.0f%%", round, 100 * error);
        worst = fmax(worst, error);
        art_free(&g.player.image);
        wall_free(&w);
    }
    print_message("worst: %.1f%%\n", 100 * worst);
}

TEST(a_straight_push_does_not_creep) {
    rng r = {29};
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
        worst = fmax(worst, assert_no_creep(&g, &w, random_speed(&r), allowed, round));
        art_free(&g.player.image);
        wall_free(&w);
    }
    print_message("worst: %.1f px\n", worst);
}

/* Such a slope looks like exactly 45 degrees for a long way, so its normal errs to one side. */
TEST(a_straight_push_does_not_creep_near_the_diagonal) {
    rng r = {35};
    for (int round = 0; round < 200; round++) {
        double degrees = 45 + 90 * random_int(&r, 0, 3);
        degrees += random_real(&r, -2, 2) / (round % 4 < 2 ? 8 : 1);
        const bool magnified = round % 2;
        wall w;
        wall_make(&w, &r, magnified ? WALL_MAGNIFIED : WALL_DRAWN, degrees, 130, false);
        game g = new_game(&r, wall_point(&w, 0, 30), &w.shape, 1);
        assert_no_creep(&g, &w, random_speed(&r), magnified ? hypot(3, 3) : 3, round);
        art_free(&g.player.image);
        wall_free(&w);
    }
}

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
    rng r = {30};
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
    rng r = {33};
    for (int round = 0; round < 100; round++) {
        tile_map map;
        tile_map_make(&map, &r, (map_style)(round % MAP_STYLES));
        const wall w = map.whole;
        game g = new_game(&r, wall_point(&w, -50, 30), map.tiles, map.count);
        double speed = random_speed(&r);
        assert_no_creep(&g, &w, speed, 3, round);

        hit_vec push = direction(random_real(&r, 3, 78));
        int frames = (int)ceil(75 / (push.x * speed));
        hit_ivec start = g.position;
        play(&g, wall_point(&w, push.x * speed, -push.y * speed), frames);
        double error = fabs(distance_along(&g, start, &w) / (push.x * speed * frames) - 1);
        if (error > 0.15) fail_msg("round %d: tiles off by %.0f%%", round, 100 * error);
        art_free(&g.player.image);
        tile_map_free(&map);
    }
}

RUN_TESTS(cmocka_unit_test(up_a_ramp_of_45_degrees),
          cmocka_unit_test(slides_cover_the_ideal_distance),
          cmocka_unit_test(a_straight_push_does_not_creep),
          cmocka_unit_test(a_straight_push_does_not_creep_near_the_diagonal),
          cmocka_unit_test(a_concave_corner_is_a_place_of_rest),
          cmocka_unit_test(up_a_slope_made_of_tiles),
          cmocka_unit_test(a_slope_cut_into_tiles_is_still_one_slope))
