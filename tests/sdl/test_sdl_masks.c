/* hit_mask_from_surface, on surfaces whose bits are written here, so that each alpha is known. */
#include "either_sdl.h"
#include "hit_sdl.h"
#include "test.h"

#include <limits.h>
#include <string.h>

/* A pixel's alpha is the `alpha_bits` bits from `alpha_shift` up, or comes from a palette. */
typedef struct layout {
    Uint32 format;
    int bits, alpha_bits, alpha_shift;
} layout;

static const layout layouts[] = {
    {SDL_PIXELFORMAT_INDEX1MSB, 1, 0, 0},  {SDL_PIXELFORMAT_INDEX8, 8, 0, 0},
    {SDL_PIXELFORMAT_RGB332, 8, 0, 0},     {SDL_PIXELFORMAT_RGB565, 16, 0, 0},
    {SDL_PIXELFORMAT_ARGB1555, 16, 1, 15}, {SDL_PIXELFORMAT_RGBA5551, 16, 1, 0},
    {SDL_PIXELFORMAT_ARGB4444, 16, 4, 12}, {SDL_PIXELFORMAT_BGRA4444, 16, 4, 0},
    {SDL_PIXELFORMAT_RGB24, 24, 0, 0},     {SDL_PIXELFORMAT_BGR24, 24, 0, 0},
    {SDL_PIXELFORMAT_XRGB8888, 32, 0, 0},  {SDL_PIXELFORMAT_BGRX8888, 32, 0, 0},
    {SDL_PIXELFORMAT_ARGB8888, 32, 8, 24}, {SDL_PIXELFORMAT_RGBA8888, 32, 8, 0},
    {SDL_PIXELFORMAT_ABGR8888, 32, 8, 24}, {SDL_PIXELFORMAT_BGRA8888, 32, 8, 0},
    {SDL_PIXELFORMAT_INDEX4MSB, 4, 0, 0},  {SDL_PIXELFORMAT_ARGB2101010, 32, 2, 30},
};

enum { SIDE = 70, COLOURS = 6 };

typedef struct sheet {
    SDL_Surface *surface;
    int alpha[SIDE][SIDE];
} sheet;

static void put_pixel(SDL_Surface *s, int bits, int x, int y, Uint32 value) {
    Uint8 *at = (Uint8 *)s->pixels + (ptrdiff_t)y * s->pitch + x * bits / 8;
    const Uint16 half = (Uint16)value;
    if (bits <= 8) *at |= (Uint8)(value << (8 - bits - x * bits % 8));
    if (bits == 16) memcpy(at, &half, 2);
    if (bits == 24) memcpy(at, (Uint8 *)&value + (SDL_BYTEORDER == SDL_BIG_ENDIAN), 3);
    if (bits == 32) memcpy(at, &value, 4);
}

/* A few pixel values, at random. The first is the colour key, if there is one. A palette's entries
 * all have the same colour, so only the index can tell the key from the rest. */
static void make_sheet(sheet *out, rng *r, layout l, bool keyed) {
    const int w = random_int(r, 1, SIDE), h = random_int(r, 1, SIDE);
    SDL_Surface *s = out->surface = SDL_CreateSurface(w, h, l.format);
    SDL_Palette *palette = SDL_ISPIXELFORMAT_INDEXED(l.format) ? new_palette(s) : NULL;
    const int count = l.bits == 1 ? 2 : COLOURS, most = (1 << l.alpha_bits) - 1;
    Uint32 values[COLOURS];
    int alphas[COLOURS];
    for (int i = 0; i < count; i++) {
        const int level = random_int(r, 0, most);
        values[i] = (Uint32)i << (l.bits > 8 ? 8 : 0) | (Uint32)level << l.alpha_shift;
        alphas[i] = most ? level * 255 / most : 255;
        if (palette) { /* SDL takes a palette with no alpha at all to be opaque */
            alphas[i] = random_int(r, i == 1, 255);
            SDL_SetPaletteColors(palette, &(SDL_Color){9, 9, 9, (Uint8)alphas[i]}, i, 1);
        }
    }
    if (keyed) {
        SDL_SetSurfaceColorKey(s, true, values[0]);
        alphas[0] = 0;
    }
    for (int i = 0; i < w * h; i++) {
        const int colour = random_int(r, 0, count - 1);
        put_pixel(s, l.bits, i % w, i / w, values[colour]);
        out->alpha[i / w][i % w] = alphas[colour];
    }
}

static SDL_Rect random_frame(rng *r, const SDL_Surface *s) {
    SDL_Rect frame = {random_int(r, 0, s->w - 1), 0, 0, 0};
    frame.y = random_int(r, 0, s->h - 1);
    frame.w = random_int(r, 1, s->w - frame.x);
    frame.h = random_int(r, 1, s->h - frame.y);
    return frame;
}

static const char *fault_in_mask(const sheet *s, const SDL_Rect *frame, int threshold) {
    const SDL_Rect part = frame ? *frame : (SDL_Rect){0, 0, s->surface->w, s->surface->h};
    hit_mask *mask = NULL;
    const hit_status status = hit_mask_from_surface(&mask, s->surface, frame, (uint8_t)threshold);
    if (status != HIT_OK) return hit_status_text(status);
    const hit_shape shape = hit_shape_at(mask, part.x, part.y);
    const char *fault = NULL;
    if (hit_mask_size(mask).x != part.w || hit_mask_size(mask).y != part.h) fault = "wrong size";
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            if (hit_shape_covers(&shape, x, y) != (s->alpha[y][x] > threshold))
                fault = SDL_GetPixelFormatName(hit__sdl_format(s->surface));
    hit_mask_destroy(mask);
    return fault;
}

/* At an alpha that the sheet has, or just below. SDL widens 2 bits to 8 in more than one way. */
static int threshold_for(rng *r, const sheet *s, layout l) {
    if (l.alpha_bits == 2) return 100;
    const int threshold = s->alpha[0][0] - random_int(r, 0, 1);
    return SDL_max(threshold, 0);
}

TEST(a_frame_of_any_format_has_the_alpha_that_was_written) {
    static sheet s;
    rng r = seeded(2601);
    for (int round = 0; round < 40 * COUNT(layouts); round++) {
        const layout l = layouts[round % COUNT(layouts)];
        make_sheet(&s, &r, l, l.alpha_bits != 2 && random_int(&r, 0, 1));
        const SDL_Rect frame = random_frame(&r, s.surface);
        assert_no_fault(fault_in_mask(&s, &frame, threshold_for(&r, &s, l)), round);
        assert_no_fault(fault_in_mask(&s, NULL, threshold_for(&r, &s, l)), round);
        SDL_DestroySurface(s.surface);
    }
}

static SDL_Surface *blitted(SDL_Surface *from, Uint32 format) {
    SDL_Surface *to = SDL_CreateSurface(SIDE, SIDE, format);
    SDL_BlitSurface(from, NULL, to, NULL);
    return to;
}

/* The first blit encodes an RLE surface, and may take its pixels away. */
TEST(a_surface_is_left_as_it_was_and_may_be_run_length_encoded) {
    static const layout kinds[] = {{SDL_PIXELFORMAT_ARGB8888, 32, 8, 24},
                                   {SDL_PIXELFORMAT_XRGB8888, 32, 0, 0},
                                   {SDL_PIXELFORMAT_INDEX8, 8, 0, 0}};
    static sheet s;
    rng r = seeded(2602);
    for (int round = 0; round < 120; round++) {
        const layout l = kinds[round % 3];
        const bool is_rle = round % 2;
        make_sheet(&s, &r, l, l.alpha_bits == 0);
        SDL_SetSurfaceRLE(s.surface, is_rle);
        if (!is_rle) SDL_SetSurfaceAlphaMod(s.surface, 77);
        SDL_Surface *before = blitted(s.surface, SDL_PIXELFORMAT_XRGB8888);
        const SDL_Rect frame = random_frame(&r, s.surface);
        assert_no_fault(fault_in_mask(&s, &frame, threshold_for(&r, &s, l)), round);

        SDL_Surface *after = blitted(s.surface, SDL_PIXELFORMAT_XRGB8888);
        assert_memory_equal(before->pixels, after->pixels, (size_t)SIDE * (size_t)after->pitch);
        assert_int_equal(SDL_SurfaceHasRLE(s.surface), is_rle);
        SDL_DestroySurface(before);
        SDL_DestroySurface(after);
        assert_no_fault(fault_in_mask(&s, NULL, 127), round); /* with the blit's target gone */
        SDL_DestroySurface(s.surface);
    }
}

static hit_status refusal(SDL_Surface *surface, const SDL_Rect *frame) {
    hit_mask *mask = (hit_mask *)&mask;
    const hit_status status = hit_mask_from_surface(&mask, surface, frame, 0);
    assert_null(mask);
    return status;
}

TEST(bad_arguments_get_a_status_and_no_mask) {
    static const SDL_Rect frames[] = {{-1, 0, 4, 4},      {0, -1, 4, 4},      {0, 0, 0, 4},
                                      {0, 0, 4, 0},       {9, 9, -4, -4},     {17, 0, 16, 8},
                                      {0, 9, 8, 8},       {32, 0, 1, 1},      {1, 0, INT_MAX, 1},
                                      {0, 1, 1, INT_MAX}, {INT_MAX, 0, 9, 1}, {INT_MIN, 0, 9, 1}};
    SDL_Surface *s = SDL_CreateSurface(32, 16, SDL_PIXELFORMAT_RGBA32);
    for (int i = 0; i < COUNT(frames); i++) assert_int_equal(refusal(s, &frames[i]), HIT_INVALID);
    assert_int_equal(refusal(NULL, NULL), HIT_INVALID);
    assert_int_equal(hit_mask_from_surface(NULL, s, NULL, 0), HIT_INVALID);
    void *pixels = s->pixels;
    s->pixels = NULL;
    assert_int_equal(refusal(s, NULL), HIT_INVALID);
    s->pixels = pixels;
    SDL_DestroySurface(s);

    s = SDL_CreateSurface(16385, 1, SDL_PIXELFORMAT_RGB24);
    assert_int_equal(refusal(s, NULL), HIT_TOO_LARGE);
    SDL_DestroySurface(s);
}

/* SDL's allocator, which refuses any block larger than this, and the one after so many others. */
static size_t largest_block = SIZE_MAX;
static int blocks_before_failure = -1;

static bool allowed(size_t n) { return blocks_before_failure-- != 0 && n <= largest_block; }
static void *SDLCALL limited_malloc(size_t n) { return allowed(n) ? malloc(n) : NULL; }
static void *SDLCALL limited_calloc(size_t count, size_t n) {
    return allowed(count * n) ? calloc(count, n) : NULL;
}

TEST(a_frame_needs_no_copy_of_the_sheet_and_lack_of_memory_is_reported) {
    SDL_Surface *s = SDL_CreateSurface(1024, 1024, SDL_PIXELFORMAT_RGB24);
    SDL_SetMemoryFunctions(limited_malloc, limited_calloc, realloc, free);
    largest_block = 8192;
    hit_mask *mask = NULL;
    assert_int_equal(hit_mask_from_surface(&mask, s, &(SDL_Rect){999, 999, 25, 25}, 0), HIT_OK);
    assert_int_equal(refusal(s, NULL), HIT_NO_MEMORY);
    largest_block = SIZE_MAX;
    hit_mask_destroy(mask);
    SDL_DestroySurface(s);
}

/* SDL 2 itself crashes if memory runs out while it converts a colour key. */
TEST(whichever_allocation_fails_the_mask_is_right_or_the_status_says_so) {
    static sheet s;
    rng r = seeded(2604);
    SDL_SetMemoryFunctions(limited_malloc, limited_calloc, realloc, free);
    for (int round = 0; round < 2 * COUNT(layouts); round++) {
        const layout l = layouts[round / 2];
        make_sheet(&s, &r, l, SDL_MAJOR_VERSION >= 3 && l.alpha_bits != 2 && round % 2);
        int refusals = 0;
        for (int spared = 0; spared < 20; spared++) {
            blocks_before_failure = spared;
            const char *fault = fault_in_mask(&s, NULL, 100);
            blocks_before_failure = -1;
            if (fault == hit_status_text(HIT_NO_MEMORY))
                refusals++;
            else
                assert_no_fault(fault, round);
        }
        assert_in_range(refusals, 1, 19);
        SDL_DestroySurface(s.surface);
    }
}

/* SDL 2 has no surfaces of these formats. */
TEST(video_frames_and_wide_colour_work_where_sdl_has_them) {
#if SDL_MAJOR_VERSION >= 3
    static const SDL_PixelFormat formats[] = {SDL_PIXELFORMAT_RGBA64, SDL_PIXELFORMAT_RGBA128_FLOAT,
                                              SDL_PIXELFORMAT_NV12};
    static sheet s;
    rng r = seeded(2603);
    for (int round = 0; round < 30; round++) {
        make_sheet(&s, &r, (layout){SDL_PIXELFORMAT_ARGB1555, 16, 1, 15}, false);
        SDL_Surface *narrow = s.surface;
        s.surface = SDL_ConvertSurface(narrow, formats[round % 3]);
        for (int i = 0; round % 3 == 2 && i < SIDE * SIDE; i++) s.alpha[i / SIDE][i % SIDE] = 255;
        const SDL_Rect frame = random_frame(&r, s.surface);
        assert_no_fault(fault_in_mask(&s, &frame, 127), round);
        SDL_DestroySurface(narrow);
        SDL_DestroySurface(s.surface);
    }
#else
    skip();
#endif
}

RUN_TESTS(cmocka_unit_test(a_frame_of_any_format_has_the_alpha_that_was_written),
          cmocka_unit_test(a_surface_is_left_as_it_was_and_may_be_run_length_encoded),
          cmocka_unit_test(bad_arguments_get_a_status_and_no_mask),
          cmocka_unit_test(a_frame_needs_no_copy_of_the_sheet_and_lack_of_memory_is_reported),
          cmocka_unit_test(whichever_allocation_fails_the_mask_is_right_or_the_status_says_so),
          cmocka_unit_test(video_frames_and_wide_colour_work_where_sdl_has_them))
