/* hit_shape_from_copy, against the pixels that SDL's renderer draws from the same arguments. That
 * is its software renderer; or OpenGL, which needs a display, if HITTEST_OPENGL is set. */
#include "either_sdl.h"
#include "hit_sdl.h"
#include "test.h"

#include <limits.h>
#include <string.h>

enum { SIDE = 256, SHEET = 40 };

static bool uses_opengl(void) { return getenv("HITTEST_OPENGL") != NULL; }

/* A sheet of white noise on clear, and a renderer to draw frames of it. */
typedef struct studio {
    SDL_Surface *sheet, *screen;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
} studio;

/* The noise is in square grains, so many texels a side. */
static studio open_studio(rng *r, int grain) {
    studio s = {SDL_CreateSurface(SHEET, SHEET, SDL_PIXELFORMAT_RGBA32),
                SDL_CreateSurface(SIDE, SIDE, SDL_PIXELFORMAT_XRGB8888), NULL, NULL};
    Uint32 *texels = s.sheet->pixels;
    for (int i = 0; i < SHEET * SHEET; i++) {
        const int first = i - i % SHEET % grain - i / SHEET % grain * SHEET;
        texels[i] = first < i ? texels[first] : random_int(r, 0, 1) ? 0xFFFFFFFF : 0;
    }
    if (uses_opengl()) assert_true(init_video());
    s.renderer = uses_opengl() ? new_opengl_renderer(SIDE) : SDL_CreateSoftwareRenderer(s.screen);
    assert_non_null(s.renderer);
    s.texture = SDL_CreateTextureFromSurface(s.renderer, s.sheet);
    return s;
}

static void close_studio(studio s) {
    SDL_DestroyRenderer(s.renderer);
    SDL_DestroySurface(s.sheet);
    SDL_DestroySurface(s.screen);
    SDL_Quit();
}

/* The arguments of one drawing call. */
typedef struct copy {
    SDL_Rect frame;
    SDL_FRect dst;
    double angle;
    bool has_center;
    SDL_FPoint center;
    int flip;
} copy;

/* Whole numbers, whole scales and right angles, which every renderer draws exactly. The sides are
 * even, so that a quarter turn about the middle leaves no texel's edge on a pixel's centre. */
static copy random_copy(rng *r) {
    copy c = {.frame = {random_int(r, 0, 16), 3, 0, 0}};
    c.frame.w = 2 * random_int(r, 1, 12);
    c.frame.h = 2 * random_int(r, 1, 12);
    c.dst.x = (float)random_int(r, 90, 110);
    c.dst.y = (float)random_int(r, 90, 110);
    c.dst.w = (float)(c.frame.w * random_int(r, 1, 3));
    c.dst.h = (float)(c.frame.h * random_int(r, 1, 3));
    c.angle = 90 * random_int(r, -4, 4);
    c.has_center = random_int(r, 0, 2);
    c.center.x = (float)random_int(r, -9, 40);
    c.center.y = (float)random_int(r, -9, 40);
    c.flip = random_int(r, 0, 3);
    return c;
}

/* Does the shape have this value at (x, y), when the copy is moved by at most `slack`? */
static bool has_nearby(const hit_mask *mask, copy c, float slack, int x, int y, bool value) {
    for (int dy = -8; dy <= 8; dy++) {
        for (int dx = -8; dx <= 8; dx++) {
            const SDL_FRect dst = {c.dst.x + slack * (float)dx / 8, c.dst.y + slack * (float)dy / 8,
                                   c.dst.w, c.dst.h};
            hit_shape moved;
            hit_shape_from_copy_f(&moved, mask, &dst, c.angle, c.has_center ? &c.center : NULL,
                                  c.flip);
            if (hit_shape_covers(&moved, x, y) == value) return true;
        }
    }
    return false;
}

/* How many pixels are drawn more than `slack` from where the shape has them. */
static int misplaced_pixels(studio s, copy c, float slack) {
    static Uint8 drawn[SIDE][SIDE][4];
    const SDL_FPoint *center = c.has_center ? &c.center : NULL;
    SDL_SetRenderDrawColor(s.renderer, 0, 0, 0, 255);
    SDL_RenderClear(s.renderer);
    draw_copy(s.renderer, s.texture, c.frame, &c.dst, c.angle, center, c.flip);
    read_rgba(s.renderer, SIDE, drawn);

    hit_mask *mask = NULL;
    hit_shape shape;
    assert_int_equal(hit_mask_from_surface(&mask, s.sheet, &c.frame, 127), HIT_OK);
    assert_int_equal(hit_shape_from_copy_f(&shape, mask, &c.dst, c.angle, center, c.flip), HIT_OK);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE, y = i / SIDE;
        const bool is_drawn = drawn[y][x][0] > 127;
        count += hit_shape_covers(&shape, x, y) != is_drawn &&
                 !has_nearby(mask, c, slack, x, y, is_drawn);
    }
    hit_mask_destroy(mask);
    return count;
}

TEST(at_right_angles_every_pixel_is_where_sdl_draws_it) {
    rng r = seeded(2611);
    const studio s = open_studio(&r, 1);
    const copy own_centre = {{0, 0, 32, 32}, {90, 90, 64, 64}, 0, true, {8, 56}, 1};
    assert_int_equal(misplaced_pixels(s, own_centre, 0), 0);
    for (int round = 0; round < 300; round++)
        assert_int_equal(misplaced_pixels(s, random_copy(&r), 0), 0);
    close_studio(s);
}

/* OpenGL rounds corners to a fraction of a pixel. The software renderer truncates `dst`, and then
 * rounds once to scale and again to rotate. */
TEST(at_any_angle_and_scale_each_pixel_is_near_where_sdl_draws_it) {
    rng r = seeded(2612);
    const studio s = open_studio(&r, uses_opengl() ? 1 : 8);
    for (int round = 0; round < 100; round++) {
        copy c = random_copy(&r);
        c.frame = (SDL_Rect){0, 0, SHEET, SHEET}; /* on a tie, OpenGL reads past a frame */
        c.angle = round % 4 ? random_real(&r, -400, 400) : c.angle;
        c.dst.x += (float)random_int(&r, 0, 9) / 10;
        c.dst.w = (float)random_real(&r, SHEET, 80);
        c.dst.h = (float)random_int(&r, SHEET, 80);
        c.center.y += (float)random_int(&r, 0, 3) / 4;
        assert_int_equal(misplaced_pixels(s, c, uses_opengl() ? 0.05F : 3), 0);
    }
    close_studio(s);
}

/* SDL 2 draws nothing unless there is an angle or a flip, and nor does the software renderer. */
TEST(a_negative_side_mirrors_the_sprite_as_opengl_draws_it) {
    if (!uses_opengl()) skip();
    rng r = seeded(2616);
    const studio s = open_studio(&r, 1);
    for (int round = 0; round < 300; round++) {
        copy c = random_copy(&r);
        c.dst.w *= round % 3 == 0 ? 1 : -1;
        c.dst.h *= round % 3 == 1 ? 1 : -1;
        if (SDL_MAJOR_VERSION == 2 && c.flip == 0 && fmod(c.angle, 360) == 0) continue;
        assert_int_equal(misplaced_pixels(s, c, 0), 0);
        c.frame = (SDL_Rect){0, 0, SHEET, SHEET};
        c.dst.w = copysignf((float)random_real(&r, SHEET, 80), c.dst.w);
        c.dst.h = copysignf((float)random_real(&r, SHEET, 80), c.dst.h);
        c.angle = random_real(&r, 1, 359);
        if (round % 4 == 0) assert_int_equal(misplaced_pixels(s, c, 0.05F), 0);
    }
    close_studio(s);
}

static hit_mask *random_mask(rng *r, int width, int height) {
    uint8_t alpha[SHEET * SHEET];
    for (int i = 0; i < COUNT(alpha); i++) alpha[i] = (uint8_t)random_int(r, 0, 1);
    const hit_mask_desc image = {
        .pixels = alpha, .size = sizeof alpha, .width = width, .height = height};
    hit_mask *mask = NULL;
    assert_int_equal(hit_mask_create(&mask, &image), HIT_OK);
    return mask;
}

static void assert_same_pixels(const hit_shape *a, const hit_shape *b) {
    const int64_t shared = hit_overlap_measure(a, b).area;
    assert_int_equal(hit_overlap_measure(a, a).area, shared);
    assert_int_equal(hit_overlap_measure(b, b).area, shared);
}

TEST(a_negative_side_is_a_flip_of_the_same_box) {
    rng r = seeded(2617);
    hit_mask *mask = random_mask(&r, 32, 32);
    static const SDL_Rect mirrored[] = {[SDL_FLIP_NONE] = {40, 40, 32, 32},
                                        [SDL_FLIP_HORIZONTAL] = {72, 40, -32, 32},
                                        [SDL_FLIP_VERTICAL] = {40, 72, 32, -32},
                                        {72, 72, -32, -32}};
    for (int flip = 0; flip < COUNT(mirrored); flip++) {
        for (int angle = 0; angle < 360; angle += 90) {
            hit_shape a, b;
            assert_int_equal(hit_shape_from_copy(&a, mask, &mirrored[flip], angle, NULL, 0),
                             HIT_OK);
            hit_shape_from_copy(&b, mask, &mirrored[SDL_FLIP_NONE], angle, NULL, flip);
            assert_same_pixels(&a, &b);
        }
    }
    hit_mask_destroy(mask);
}

/* Far from the origin too, where a float could not hold the position. */
TEST(whole_numbers_give_the_same_shape_as_floats) {
    rng r = seeded(2613);
    for (int round = 0; round < 500; round++) {
        copy c = random_copy(&r);
        c.angle += round % 2 * 33;
        c.dst.w += (float)random_int(&r, 0, 1);
        const int far = round % 3 * 100000001;
        const SDL_Rect dst = {(int)c.dst.x + far, (int)c.dst.y, (int)c.dst.w, (int)c.dst.h};
        const SDL_Point center = {(int)c.center.x, (int)c.center.y};
        hit_mask *mask = random_mask(&r, c.frame.w, c.frame.h);
        hit_shape a, b;
        hit_shape_from_copy_f(&a, mask, &c.dst, c.angle, c.has_center ? &c.center : NULL, c.flip);
        hit_shape_translate(&a, (hit_ivec){far, 0});
        assert_int_equal(
            hit_shape_from_copy(&b, mask, &dst, c.angle, c.has_center ? &center : NULL, c.flip),
            HIT_OK);
        assert_same_pixels(&a, &b);
        hit_mask_destroy(mask);
    }
}

/* A shape's kind picks the kernels that test it. */
TEST(a_plain_copy_takes_the_same_quick_path_as_hit_shape_at) {
    rng r = seeded(2614);
    for (int side = 1; side <= SHEET; side++) {
        hit_mask *mask = random_mask(&r, side, 7);
        const hit_shape plain = hit_shape_at(mask, -5, 9);
        hit_shape shape;
        hit_shape_from_copy_f(&shape, mask, &(SDL_FRect){-5, 9, (float)side, 7}, 0,
                              &(SDL_FPoint){0.1F, 1e9F}, SDL_FLIP_NONE);
        assert_int_equal(shape.private_.kind, plain.private_.kind);
        assert_same_pixels(&shape, &plain);
        hit_mask_destroy(mask);
    }
}

static hit_status empty_with(const hit_mask *mask, const SDL_FRect *dst, double angle,
                             const SDL_FPoint *center, int flip) {
    hit_shape shape = hit_shape_rect((hit_rect){0, 0, 9, 9});
    const hit_status status = hit_shape_from_copy_f(&shape, mask, dst, angle, center, flip);
    assert_int_equal(hit_shape_bounds(&shape).w, 0);
    return status;
}

TEST(bad_arguments_get_a_status_and_an_empty_shape) {
    rng r = seeded(2615);
    hit_mask *mask = random_mask(&r, 9, 9);
    const SDL_FRect good = {0, 0, 9, 9};
    assert_int_equal(empty_with(mask, &(SDL_FRect){0, 0, 0, 9}, 0, NULL, 0), HIT_OK);
    assert_int_equal(empty_with(mask, &(SDL_FRect){0, 0, -9, 0}, 0, NULL, 1), HIT_OK);
    assert_int_equal(empty_with(mask, &(SDL_FRect){0, 0, 9, -7e4F}, 0, NULL, 0), HIT_TOO_LARGE);
    assert_int_equal(empty_with(mask, &(SDL_FRect){0, 0, 9, 7e4F}, 0, NULL, 0), HIT_TOO_LARGE);
    assert_int_equal(empty_with(mask, &(SDL_FRect){0, 0, NAN, 9}, 0, NULL, 0), HIT_INVALID);
    assert_int_equal(empty_with(mask, &(SDL_FRect){INFINITY, 0, 9, 9}, 0, NULL, 0), HIT_INVALID);
    assert_int_equal(empty_with(mask, &good, NAN, NULL, 0), HIT_INVALID);
    assert_int_equal(empty_with(mask, &good, 0, &(SDL_FPoint){0, NAN}, 0), HIT_INVALID);
    assert_int_equal(empty_with(mask, &good, 0, NULL, 4), HIT_INVALID);
    assert_int_equal(empty_with(mask, &good, 0, NULL, -1), HIT_INVALID);
    assert_int_equal(empty_with(mask, NULL, 0, NULL, 0), HIT_INVALID);
    assert_int_equal(empty_with(NULL, &good, 0, NULL, 0), HIT_INVALID);
    assert_int_equal(hit_shape_from_copy_f(NULL, mask, &good, 0, NULL, 0), HIT_INVALID);
    assert_int_equal(hit_shape_from_copy(NULL, mask, NULL, 0, NULL, 0), HIT_INVALID);
    hit_shape shape;
    assert_int_equal(hit_shape_from_copy(&shape, mask, &(SDL_Rect){INT_MAX, 0, 9, 9}, 0, NULL, 0),
                     HIT_TOO_LARGE);
    hit_mask_destroy(mask);
}

RUN_TESTS(cmocka_unit_test(at_right_angles_every_pixel_is_where_sdl_draws_it),
          cmocka_unit_test(at_any_angle_and_scale_each_pixel_is_near_where_sdl_draws_it),
          cmocka_unit_test(a_negative_side_mirrors_the_sprite_as_opengl_draws_it),
          cmocka_unit_test(a_negative_side_is_a_flip_of_the_same_box),
          cmocka_unit_test(whole_numbers_give_the_same_shape_as_floats),
          cmocka_unit_test(a_plain_copy_takes_the_same_quick_path_as_hit_shape_at),
          cmocka_unit_test(bad_arguments_get_a_status_and_an_empty_shape))
