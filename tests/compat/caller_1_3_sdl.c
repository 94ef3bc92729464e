/* An SDL 2 program written against version 1.3, using all of hit_sdl.h. It must go on compiling and
 * passing. Do not edit it: for what later versions add, write another. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hit_sdl.h>

#include <stdio.h>

static int failures;

static void expect(bool truth, int line) {
    if (!truth) printf("line %d fails\n", line);
    failures += !truth;
}

#define EXPECT(truth) expect(truth, __LINE__)

static bool fills(const hit_shape *shape, int x, int y, int w, int h) {
    const hit_overlap own = hit_overlap_measure(shape, shape);
    return own.area == (int64_t)w * h && own.bounds.x == x && own.bounds.y == y &&
           own.bounds.w == w;
}

int main(void) {
    /* The second frame of two is solid in its left quarter. */
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 16, 8, 32, SDL_PIXELFORMAT_RGBA32);
    const SDL_Rect frame = {8, 0, 8, 8}, solid = {8, 0, 2, 8}, off_the_sheet = {9, 0, 8, 8};
    hit_mask *mask = NULL;
    if (!sheet) return 1;
    SDL_FillRect(sheet, &solid, SDL_MapRGBA(sheet->format, 0, 0, 0, 128));
    EXPECT(hit_mask_from_surface(&mask, sheet, &off_the_sheet, 127) == HIT_INVALID && !mask);
    EXPECT(hit_mask_from_surface(&mask, sheet, &frame, 127) == HIT_OK);
    SDL_FreeSurface(sheet);

    hit_shape shape;
    const SDL_Rect dst = {100, 50, 16, 16};
    const SDL_FRect dst_f = {100, 50, 16, 16};
    const SDL_Point corner = {0, 0};
    EXPECT(hit_shape_from_copy(&shape, mask, &dst, 0, &corner, SDL_FLIP_HORIZONTAL) == HIT_OK);
    EXPECT(fills(&shape, 112, 50, 4, 16));
    EXPECT(hit_shape_from_copy_f(&shape, mask, &dst_f, 90, NULL, SDL_FLIP_NONE) == HIT_OK);
    EXPECT(fills(&shape, 100, 50, 16, 4));
    hit_mask_destroy(mask);
    return failures != 0;
}
