/* Long moves on a level of thousands of tiles, passed whole. The module culls them again and again
 * as a body moves, and that must change no answer. */
#include "contact_oracle.h"
#include "test.h"
#include "walk_oracle.h"

enum { SIDE = 4, COLUMNS = 110, ROWS = 30, CELLS = COLUMNS * ROWS };

/* Hills, with a few tiles in the sky; both as tiles, and painted into one mask. */
typedef struct hills {
    art tile, painted;
    hit_shape tiles[CELLS], whole;
    size_t count;
} hills;

static void hills_make(hills *h, rng *r, bool shuffled) {
    h->tile = art_block(SIDE, SIDE);
    h->painted = art_blank(COLUMNS * SIDE, ROWS * SIDE);
    art_finish(&h->painted, 0);
    h->whole = hit_shape_at(h->painted.mask, 0, 0);
    h->count = 0;
    for (int column = 0, top = ROWS / 2; column < COLUMNS; column++) {
        if (random_int(r, 0, 2) == 0) top += random_int(r, top > 10 ? -1 : 0, top < ROWS - 2);
        for (int row = 0; row < ROWS; row++)
            if (row >= top || random_int(r, 0, 299) == 0)
                h->tiles[h->count++] = hit_shape_at(h->tile.mask, column * SIDE, row * SIDE);
    }
    for (size_t i = 0; i < h->count; i++) {
        art_paint(&h->painted, &h->tiles[i], true);
        const size_t k = shuffled ? (size_t)random_int(r, 0, (int)i) : i;
        const hit_shape tile = h->tiles[i];
        h->tiles[i] = h->tiles[k];
        h->tiles[k] = tile;
    }
}

static void hills_free(hills *h) {
    art_free(&h->tile);
    art_free(&h->painted);
}

/* Rests on the first thing below it. */
static mover dropped(const hills *h, rng *r, art image) {
    const int x = random_int(r, 0, COLUMNS * SIDE - 1), y = -image.height;
    const hit_shape in_the_sky = hit_shape_at(image.mask, x, y);
    const hit_move fall = hit_sweep(&in_the_sky, (hit_vec){0, ROWS * SIDE}, &h->whole, 1);
    return mover_make(image, translation(x, y + fall.moved.y));
}

TEST(long_moves_match_their_oracles) {
    static hills h;
    rng r = seeded(295);
    int far = 0;
    for (int round = 0; round < 40; round++) {
        hills_make(&h, &r, round % 2);
        art image = art_block(round % 5 ? 6 : 150, 9); /* the wide one is near hundreds of tiles */
        const mover m = dropped(&h, &r, image);
        const hit_shape body = mover_at(&m, (hit_ivec){0, 0});
        const int way = hit_shape_bounds(&body).x < COLUMNS * SIDE / 2 ? 1 : -1;
        const hit_vec motion = {way * random_int(&r, 100, 220), round % 3 * 30 - 20};
        const level l = {h.tiles, NULL, h.count, round % 4 ? SIDE : 20};
        assert_no_fault(check_walk(&body, motion, l), round);
        assert_no_fault(check_sweep(&m, motion, h.tiles, h.count), round);
        const hit_step step = hit_walk(&body, (hit_vec){0, 0}, 0, h.tiles, h.count);
        assert_no_fault(check_ride(&body, step.floor, (hit_ivec){way * 90, -3}, l), round);
        far += abs(hit_walk(&body, motion, l.step_height, h.tiles, h.count).moved.x) >= 100;
        art_free(&image);
        hills_free(&h);
    }
    assert_true(far > 10);
}

/* A dot touches one pixel at a time, so its contacts cannot depend on where the seams are. */
TEST(a_dot_slides_and_a_ray_lands_on_tiles_as_on_one_mask) {
    static hills h;
    rng r = seeded(296);
    art dot = art_block(1, 1);
    for (int round = 0; round < 30; round++) {
        hills_make(&h, &r, round % 2);
        for (int i = 0; i < 10; i++) {
            const mover m = dropped(&h, &r, dot);
            const hit_shape body = mover_at(&m, (hit_ivec){0, 0});
            const hit_vec motion = {random_real(&r, -300, 300), 6 * i + 1};
            const hit_move slide = hit_slide(&body, motion, &h.whole, 1);
            const hit_move on_tiles = hit_slide(&body, motion, h.tiles, h.count);
            assert_vec(on_tiles.moved, slide.moved.x, slide.moved.y);
            assert_vec(on_tiles.carry, slide.carry.x, slide.carry.y);
            assert_vec(on_tiles.normal, slide.normal.x, slide.normal.y);

            const hit_vec from = {200.3, -9}, to = {from.x + motion.x, ROWS * SIDE};
            const hit_ray ray = hit_cast_ray(from, to, &h.whole, 1);
            assert_near(hit_cast_ray(from, to, h.tiles, h.count).fraction, ray.fraction, 0);
        }
        hills_free(&h);
    }
    art_free(&dot);
}

TEST(an_empty_body_passes_through) {
    static hills h;
    rng r = seeded(297);
    hills_make(&h, &r, false);
    const hit_shape empty = {0};
    assert_vec(hit_walk(&empty, (hit_vec){90, 99}, 4, h.tiles, h.count).moved, 90, 99);
    assert_vec(hit_slide(&empty, (hit_vec){90, 99}, h.tiles, h.count).moved, 90, 99);
    hills_free(&h);
}

RUN_TESTS(cmocka_unit_test(an_empty_body_passes_through),
          cmocka_unit_test(long_moves_match_their_oracles),
          cmocka_unit_test(a_dot_slides_and_a_ray_lands_on_tiles_as_on_one_mask))
