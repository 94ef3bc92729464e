/* The few SDL calls that these tests make, under SDL 3's names, for SDL 2 as well. */
#ifndef TEST_EITHER_SDL_H
#define TEST_EITHER_SDL_H

#include <stdbool.h>

#ifdef TEST_SDL3

#include <SDL3/SDL.h>

static inline SDL_Palette *new_palette(SDL_Surface *s) { return SDL_CreateSurfacePalette(s); }
static inline bool init_video(void) { return SDL_Init(SDL_INIT_VIDEO); }

static inline SDL_Renderer *new_opengl_renderer(int side) {
    return SDL_CreateRenderer(SDL_CreateWindow("", side, side, SDL_WINDOW_HIDDEN), "opengl");
}

static inline void draw_copy(SDL_Renderer *renderer, SDL_Texture *texture, SDL_Rect frame,
                             const SDL_FRect *dst, double angle, const SDL_FPoint *center,
                             int flip) {
    SDL_FRect source;
    SDL_RectToFRect(&frame, &source);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    SDL_RenderTextureRotated(renderer, texture, &source, dst, angle, center, (SDL_FlipMode)flip);
}

static inline void read_rgba(SDL_Renderer *renderer, int side, void *out) {
    SDL_Surface *shot = SDL_RenderReadPixels(renderer, NULL);
    SDL_ConvertPixels(side, side, shot->format, shot->pixels, shot->pitch, SDL_PIXELFORMAT_RGBA32,
                      out, 4 * side);
    SDL_DestroySurface(shot);
}

#else

#define SDL_MAIN_HANDLED
#include <SDL.h>

#define SDL_CreateSurface(w, h, format) SDL_CreateRGBSurfaceWithFormat(0, w, h, 0, format)
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_SetSurfaceColorKey SDL_SetColorKey
#define SDL_SurfaceHasRLE SDL_HasSurfaceRLE

static inline SDL_Palette *new_palette(SDL_Surface *s) { return s->format->palette; }
static inline bool init_video(void) { return SDL_Init(SDL_INIT_VIDEO) == 0; }

static inline SDL_Renderer *new_opengl_renderer(int side) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_Window *window = SDL_CreateWindow("", 0, 0, side, side, SDL_WINDOW_HIDDEN);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
}

static inline void draw_copy(SDL_Renderer *renderer, SDL_Texture *texture, SDL_Rect frame,
                             const SDL_FRect *dst, double angle, const SDL_FPoint *center,
                             int flip) {
    SDL_RenderCopyExF(renderer, texture, &frame, dst, angle, center, (SDL_RendererFlip)flip);
}

static inline void read_rgba(SDL_Renderer *renderer, int side, void *out) {
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, out, 4 * side);
}

#endif

#endif
