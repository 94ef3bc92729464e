/* An SDL 2 program written against version 1.4, using what it changes in hit_sdl.h. It must go on
 * compiling and passing. Do not edit it: for what later versions add, write another. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hit_sdl.h>

int main(void) {
    /* The image is solid in its left quarter. A negative width mirrors it. */
    const uint8_t alpha[] = {255, 0, 0, 0};
    const hit_mask_desc desc = {.pixels = alpha, .size = sizeof alpha, .width = 4, .height = 1};
    const SDL_Rect dst = {72, 40, -32, 8};
    hit_mask *mask = NULL;
    hit_shape shape;
    if (hit_mask_create(&mask, &desc) != HIT_OK) return 1;
    const hit_status status = hit_shape_from_copy(&shape, mask, &dst, 0, NULL, SDL_FLIP_NONE);
    const hit_overlap own = hit_overlap_measure(&shape, &shape);
    hit_mask_destroy(mask);
    return !(status == HIT_OK && own.area == 64 && own.bounds.x == 64 && own.bounds.y == 40);
}
