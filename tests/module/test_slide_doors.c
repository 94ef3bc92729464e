/* A body that is pressed along a wall goes into the first door that it fits. */
#include "room.h"
#include "test.h"

enum { WALL_LENGTH = 400 };

/* A wall whose face is at y = 0, with a door from x = 0, and a body on it to the left. */
typedef struct doorway {
    int door, thickness; /* of the opening, and of the wall */
    int side, start;     /* of the body, and how far it is from the door */
    bool is_round, has_masks;
    hit_vec push;
    int bevel; /* how many pixels are cut off each corner of a body that is not round */
} doorway;

static art bevelled_block(int side, int bevel) {
    art a = art_blank(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            a.solid[y * side + x] = least(x, side - 1 - x) + least(y, side - 1 - y) >= bevel;
    art_finish(&a, 0);
    return a;
}

static bool goes_through(doorway d, hit_transform view) {
    const hit_rect left = turned(view, (hit_rect){-WALL_LENGTH, 0, WALL_LENGTH, d.thickness});
    const hit_rect right = turned(view, (hit_rect){d.door, 0, WALL_LENGTH, d.thickness});
    const hit_rect start = turned(view, (hit_rect){-d.start, -d.side, d.side, d.side});
    art block = art_block(left.w, left.h),
        image = d.is_round ? art_disc(d.side) : bevelled_block(d.side, d.bevel);
    const hit_shape walls[] = {
        d.has_masks ? hit_shape_at(block.mask, left.x, left.y) : hit_shape_rect(left),
        d.has_masks ? hit_shape_at(block.mask, right.x, right.y) : hit_shape_rect(right)};
    hit_shape body =
        d.is_round || d.bevel ? hit_shape_at(image.mask, start.x, start.y) : hit_shape_rect(start);

    hit_move move = {0};
    hit_vec gone = {0, 0};
    const int frames = (int)(2 * (d.start + 2 * d.side + d.thickness + 8) / d.push.x) + 4;
    for (int i = 0; i < frames && dot(gone, view.y_axis) < d.side + d.thickness; i++) {
        move = hit_slide(&body, plus(hit_transform_apply(view, d.push), move.carry), walls, 2);
        hit_shape_translate(&body, move.moved);
        assert_false(hit_overlaps(&body, &walls[0]) || hit_overlaps(&body, &walls[1]));
        gone = plus(gone, to_vec(move.moved));
    }
    art_free(&block);
    art_free(&image);
    return dot(gone, view.y_axis) >= d.side + d.thickness;
}

TEST(a_box_goes_through_a_door_of_its_own_width_but_no_narrower) {
    static const double speeds[] = {0.7, 1, 1.25, 1.5, 2, 2.5, 3, 4};
    for (int i = 0; i < 8 * COUNT(speeds); i++) {
        const double speed = speeds[i / 8];
        for (int side = 14; side <= 17; side++) {
            const doorway d = {16, 16, side, 40 + i % 3, .push = {speed, speed}};
            assert_int_equal(goes_through(d, symmetry(i % 8)), side <= 16);
        }
    }
}

TEST(any_body_goes_in_at_any_speed_from_any_side) {
    static const double speeds[] = {0.1, 0.3, 0.5, 0.77, 1, 1.5, 2, 3.3, 8, 25, 100};
    static const double steepnesses[] = {1, 1, 1, 1.01, 1.5, 2, 5};
    rng r = seeded(340);
    for (int round = 0; round < 800; round++) {
        doorway d = {.is_round = round / 8 % 2, .has_masks = round / 16 % 2};
        d.side = random_int(&r, 1, 32);
        d.bevel = round % 5 ? 0 : random_int(&r, 0, most(d.side / 2 - 2, 0));
        d.door = d.side + most(random_int(&r, -3, 3), 0);
        d.thickness = random_int(&r, 1, 16);
        d.start = d.side + random_int(&r, 0, 20);
        d.push.x = round % 3 ? RANDOM_ITEM(&r, speeds) : random_real(&r, 0.2, 6);
        d.push.y = d.push.x * RANDOM_ITEM(&r, steepnesses);
        if (!goes_through(d, symmetry(round % 8)))
            fail_msg("round %d: a body of %d px misses a door of %d, pushed by (%g, %g)", round,
                     d.side, d.door, d.push.x, d.push.y);
    }
}

TEST(a_glancing_box_passes_a_door_of_its_own_width) {
    for (int i = 0; i < 8; i++)
        assert_false(goes_through((doorway){16, 16, 16, 40 + i, .push = {4, 1}}, symmetry(i)));
}

/* Half of the move takes it to the door. The first step in is a gift. */
TEST(what_is_left_of_a_move_is_spent_in_the_door) {
    const hit_shape walls[] = {hit_shape_rect((hit_rect){-400, 0, 400, 64}),
                               hit_shape_rect((hit_rect){16, 0, 400, 64})};
    const hit_shape box = hit_shape_rect((hit_rect){-10, -16, 16, 16});
    assert_vec(hit_slide(&box, (hit_vec){20, 40}, walls, 2).moved, 10, 21);
}

RUN_TESTS(cmocka_unit_test(a_box_goes_through_a_door_of_its_own_width_but_no_narrower),
          cmocka_unit_test(any_body_goes_in_at_any_speed_from_any_side),
          cmocka_unit_test(a_glancing_box_passes_a_door_of_its_own_width),
          cmocka_unit_test(what_is_left_of_a_move_is_spent_in_the_door))
