/* How a level is cut into tiles, and which way round it lies, make no difference to a slide. */
#include "contact_oracle.h"
#include "game.h"
#include "room.h"
#include "test.h"

static room plain, mirrored; /* too large for a small stack */

/* A box, or a disc as wide as it; in a plan's texels. */
typedef struct figure {
    hit_rect box;
    art disc; /* without a mask, for a box */
} figure;

static figure random_figure(rng *r, int width, int tallest) {
    const bool is_round = random_int(r, 0, 1);
    return (figure){{0, 0, width, is_round ? width : random_int(r, 4, tallest)},
                    is_round ? art_disc(width) : (art){0}};
}

static hit_shape placed(const figure *f, const room *m) {
    return f->disc.mask ? room_place(m, &f->disc, f->box) : room_rect(m, f->box);
}

/* How far a body goes in a room, in the plan's texels and directions. */
static hit_vec travel(const figure *f, const room *m, room_cut cut, hit_vec push, int frames) {
    const hit_vec gone = push_for(frames, times(hit_transform_apply(m->view, push), m->scale),
                                  placed(f, m), m->shapes[cut], m->counts[cut]);
    return times((hit_vec){dot(gone, m->view.x_axis), dot(gone, m->view.y_axis)}, 1.0 / m->scale);
}

/* The same room, as planned and in another symmetry. */
static void make_both(rng *r, const room_plan *plan, int scale) {
    room_make(&plain, plan, symmetry(0), scale);
    room_make(&mirrored, plan, symmetry(random_int(r, 1, SYMMETRIES - 1)), scale);
}

static void free_both(void) {
    room_free(&plain);
    room_free(&mirrored);
}

static bool same_vec(hit_vec a, hit_vec b) { return a.x == b.x && a.y == b.y; }

static const char *check_cuts(const room *m, const hit_shape *body, hit_vec motion) {
    const hit_rect box = hit_shape_bounds(body);
    /* Not through the very corner of a pixel, where either of two faces would be right. */
    const hit_vec from = {box.x + box.w / 2.0 + 0.137, box.y + box.h / 2.0 + 0.291};
    const hit_vec to = plus(from, times(unit(motion), 60));
    const hit_move slide = hit_slide(body, motion, m->shapes[ONE_MASK], 1);
    const hit_move sweep = hit_sweep(body, motion, m->shapes[ONE_MASK], 1);
    const hit_ray ray = hit_cast_ray(from, to, m->shapes[ONE_MASK], 1);
    for (int cut = MASK_TILES; cut < ROOM_CUTS; cut++) {
        const hit_move other = hit_slide(body, motion, m->shapes[cut], m->counts[cut]);
        if (!same_ivec(other.moved, slide.moved) || !same_vec(other.carry, slide.carry))
            return "the cut changes a slide";
        if (!same_vec(other.normal, slide.normal)) return "the cut changes a slide's normal";
        if (!same_vec(hit_sweep(body, motion, m->shapes[cut], m->counts[cut]).normal, sweep.normal))
            return "the cut changes a sweep's normal";
        if (!same_vec(hit_cast_ray(from, to, m->shapes[cut], m->counts[cut]).normal, ray.normal))
            return "the cut changes a ray's normal";
    }
    return NULL;
}

/* Puts a figure anywhere that is free. False if it finds no such place. */
static bool drop_anywhere(rng *r, figure *f, const room_plan *plan, const room *m) {
    for (int attempt = 0; attempt < 20; attempt++) {
        f->box.x = random_int(r, 0, ROOM_COLUMNS * plan->tile - 1);
        f->box.y = random_int(r, 0, ROOM_ROWS * plan->tile - 1);
        const hit_shape body = placed(f, m);
        if (!hit_overlaps(&body, m->shapes[ONE_MASK])) return true;
    }
    return false;
}

/* Half are along the eight ways of a game pad. */
static hit_vec random_push(rng *r) {
    const double degrees = random_int(r, 0, 1) ? 45 * random_int(r, 0, 7) : random_real(r, 0, 360);
    return times(direction(degrees), random_speed(r));
}

/* hit.h promises this to a pixel. For art that is not scaled, it holds to the last bit. */
TEST(one_call_gives_the_same_in_every_cut) {
    rng r = seeded(341);
    int hits = 0;
    for (int round = 0; round < 16; round++) {
        const room_plan plan = random_room_plan(&r, round % 4);
        room_make(&plain, &plan, symmetry(round / 2), 1);
        for (int i = 0; i < 8; i++) {
            figure f = random_figure(&r, random_int(&r, 1, 32), 32);
            const bool is_free = drop_anywhere(&r, &f, &plan, &plain);
            hit_shape body = placed(&f, &plain);
            hit_move move = {0};
            hit_vec push = {0, 0};
            for (int frame = 0; is_free && frame < 30; frame++) {
                if (frame % 5 == 0) push = random_push(&r);
                const hit_vec motion = frame % 10 ? plus(push, move.carry) : times(unit(push), 50);
                if (length(motion) > 0) assert_no_fault(check_cuts(&plain, &body, motion), round);
                move = hit_slide(&body, motion, plain.shapes[ONE_MASK], 1);
                hit_shape_translate(&body, move.moved);
                hits += move.hit;
            }
            art_free(&f.disc);
        }
        room_free(&plain);
    }
    assert_true(hits > 1000);
}

TEST(among_rectangles_and_slopes_a_slide_keeps_its_other_promises) {
    rng r = seeded(342);
    for (int round = 0; round < 9; round++) {
        const room_plan plan = random_room_plan(&r, true);
        const int scale = 1 + round % 3;
        room_make(&plain, &plan, symmetry(round % SYMMETRIES), scale);
        figure f = {{0, 0, 8, 8}, round % 2 ? art_disc(8) : art_block(8, 8)};
        const bool is_free = drop_anywhere(&r, &f, &plan, &plain);
        const hit_rect start = turned(plain.view, f.box);
        mover m = {f.disc, {{scale, 0}, {0, scale}, {start.x * scale, start.y * scale}}};
        for (int frame = 0; is_free && frame < 40; frame++) {
            const hit_vec motion = times(unit(random_push(&r)), frame % 8 ? 20 * scale : 2);
            const hit_shape body = mover_at(&m, (hit_ivec){0, 0}),
                            *tiles = plain.shapes[RECT_TILES];
            const size_t count = plain.counts[RECT_TILES];
            assert_no_fault(check_slide(&m, motion, tiles, count, scale), round);
            m.pose.origin =
                plus(m.pose.origin, to_vec(hit_slide(&body, motion, tiles, count).moved));
        }
        art_free(&f.disc);
        room_free(&plain);
    }
}

/* From below the shelf, and from either side. Whether it fits is the oracle. */
TEST(a_body_that_fits_the_door_goes_through_in_every_cut_and_symmetry) {
    rng r = seeded(343);
    for (int round = 0; round < 18; round++) {
        const room_plan plan = random_room_plan(&r, false);
        const hit_rect door = plan.door;
        make_both(&r, &plan, 1 + round % 3);
        for (int i = 0; i < 3; i++) {
            const int spare = i ? random_int(&r, -2, 3) : 0, way = random_int(&r, 0, 1) ? 1 : -1;
            figure f = random_figure(&r, door.w - spare, 2 * plan.tile);
            const int approach = random_int(&r, 1, plan.tile / 2);
            f.box.x = way > 0 ? door.x - f.box.w - approach : door.x + door.w + approach;
            f.box.y = door.y + door.h;
            const double speed = fmax(random_speed(&r), 0.5);
            const hit_vec push = {way * speed, -speed * fmax(random_real(&r, 0, 2), 1)};
            const int frames = (int)(2 * (approach + f.box.w + f.box.h) / speed) + 4;
            for (int cut = 0; cut < 2 * ROOM_CUTS; cut++) {
                const room *m = cut < ROOM_CUTS ? &plain : &mirrored;
                const bool is_in =
                    travel(&f, m, (room_cut)(cut % ROOM_CUTS), push, frames).y <= -f.box.h;
                if (is_in != (spare >= 0))
                    fail_msg("round %d: the wrong outcome, with %d to spare", round, spare);
            }
            art_free(&f.disc);
        }
        free_both();
    }
}

/* Up it from its foot, or down it from below its crest. */
TEST(a_push_along_a_slope_goes_as_far_in_every_cut_and_symmetry) {
    rng r = seeded(344);
    for (int round = 0; round < 18; round++) {
        const room_plan plan = random_room_plan(&r, false);
        const hit_vec slope = to_vec(minus_ivec(plan.crest, plan.foot)), uphill = unit(slope);
        make_both(&r, &plan, 1 + round % 3);
        for (int way = -1; way <= 1; way += 2) {
            figure f = random_figure(&r, random_int(&r, 8, 2 * plan.tile), 2 * plan.tile);
            f.box.x = way > 0 ? plan.foot.x - f.box.w + 1 : plan.crest.x - f.box.w - 1;
            f.box.y = plan.door.y + plan.door.h;
            const hit_shape aloft = placed(&f, &plain);
            const hit_move fall = hit_sweep(&aloft, (hit_vec){0, 999}, plain.shapes[ONE_MASK], 1);
            f.box.y += fall.moved.y / plain.scale;
            const hit_vec lean = direction(random_real(&r, 3, 60));
            const double speed = random_real(&r, 1, 8);
            const hit_vec push = times(
                plus(times(uphill, way * lean.x), times((hit_vec){-uphill.y, uphill.x}, lean.y)),
                speed);
            const int frames = (int)(length(slope) / (lean.x * speed));
            const double expected = way * dot(travel(&f, &plain, ONE_MASK, push, frames), uphill);
            assert_true(expected > length(slope) / 2);
            for (int cut = 1; cut < 2 * ROOM_CUTS; cut++) {
                const room *m = cut < ROOM_CUTS ? &plain : &mirrored;
                const hit_vec gone = travel(&f, m, (room_cut)(cut % ROOM_CUTS), push, frames);
                assert_near(way * dot(gone, uphill), expected, 0.05 * expected);
            }
            art_free(&f.disc);
        }
        free_both();
    }
}

RUN_TESTS(cmocka_unit_test(one_call_gives_the_same_in_every_cut),
          cmocka_unit_test(among_rectangles_and_slopes_a_slide_keeps_its_other_promises),
          cmocka_unit_test(a_body_that_fits_the_door_goes_through_in_every_cut_and_symmetry),
          cmocka_unit_test(a_push_along_a_slope_goes_as_far_in_every_cut_and_symmetry))
