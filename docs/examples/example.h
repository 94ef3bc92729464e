/* What the examples share, so that each can be about one thing: a window, a frame loop, keys,
 * images, and plain drawing of any shape. Every example takes the same arguments:
 *
 *     NAME                        play it; Esc quits
 *     NAME FRAMES [PICTURE.png]   it plays itself, says how that went, and may save a picture */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <SDL.h>
#include <SDL_image.h>

#include "hit_sdl.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PI 3.14159265358979323846
#define WIDTH 800
#define HEIGHT 450
#define STEP (1.0 / 60) /* the fixed time step, in seconds */
#define STEP_MS (1000 * STEP)
#define MOST_STEPS 6 /* a longer delay is a pause, and is not made up for */

enum { SKY = 0xE8F0FA, EARTH = 0x6B7A99 };
enum { BLUE = 0x2F6FED, GREEN = 0x1F9D55, ORANGE = 0xF28C28, RED = 0xE5484D };

typedef struct example {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool plays_itself;
    long frame, frames;
    double due; /* when the next frame should start, in SDL's ticks */
    int steps;  /* sixtieths of a second since the last frame: more than 1 if drawing is slow */
    const char *picture;
} example;

static inline void need(bool truth, const char *why) {
    if (truth) return;
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static inline void need_ok(hit_status status) { need(status == HIT_OK, hit_status_text(status)); }

static inline example open_example(const char *title, int argc, char **argv) {
    example e = {.plays_itself = argc > 1, .picture = argc > 2 ? argv[2] : NULL};
    e.frames = e.plays_itself ? strtol(argv[1], NULL, 10) : 0;
    need(!e.plays_itself || e.frames > 0, "the arguments are [FRAMES [PICTURE.png]]");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &e.window, &e.renderer) != 0)
        need(false, SDL_GetError());
    SDL_SetWindowTitle(e.window, title);
    return e;
}

/* From the folder `art` beside the program, where the build puts it. */
static inline SDL_Surface *load_art(const char *name) {
    char path[4096], *folder = SDL_GetBasePath();
    need(folder, SDL_GetError());
    snprintf(path, sizeof path, "%sart/%s", folder, name);
    SDL_free(folder);
    SDL_Surface *image = IMG_Load(path);
    need(image, SDL_GetError());
    return image;
}

static inline void set_colour(const example *e, unsigned rgb) {
    SDL_SetRenderDrawColor(e->renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
}

static inline void save_picture(const example *e) {
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    if (!shot ||
        SDL_RenderReadPixels(e->renderer, NULL, SDL_PIXELFORMAT_RGB24, shot->pixels, shot->pitch) !=
            0 ||
        IMG_SavePNG(shot, e->picture) != 0)
        need(false, SDL_GetError());
    SDL_FreeSurface(shot);
}

/* Keys that went down since the last frame. A tap counts as held, even if it was shorter. */
static bool new_keys[SDL_NUM_SCANCODES];
static inline int tapped(SDL_Scancode key) { return new_keys[key]; }
static inline int held(SDL_Scancode key) { return SDL_GetKeyboardState(NULL)[key] || tapped(key); }

/* A game's buttons, as bits. `is` is `held` or `tapped`. */
enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, RESTART = 16, SHOW = 32 };
static inline int read_buttons(int (*is)(SDL_Scancode)) {
    return LEFT * is(SDL_SCANCODE_LEFT) | RIGHT * is(SDL_SCANCODE_RIGHT) |
           UP * (is(SDL_SCANCODE_UP) | is(SDL_SCANCODE_SPACE)) | DOWN * is(SDL_SCANCODE_DOWN) |
           RESTART * is(SDL_SCANCODE_R) | SHOW * is(SDL_SCANCODE_TAB);
}

/* A recording has a character for each eight frames: '0' plus the buttons that are down. */
static inline int recorded_buttons(const char *recording, long frame) {
    return frame / 8 < (long)strlen(recording) ? recording[frame / 8] - '0' : 0;
}

/* Calls `update` once for each time step since the last frame. Of the buttons that are `down`,
 * those `pressed` are new. */
static inline void play_steps(const example *e, const char *recording,
                              void (*update)(int down, int pressed)) {
    const int down = e->plays_itself ? recorded_buttons(recording, e->frame) : read_buttons(held);
    const int pressed =
        e->plays_itself ? down & ~recorded_buttons(recording, e->frame - 1) : read_buttons(tapped);
    for (int i = 0; i < e->steps; i++) update(down, i == 0 ? pressed : 0);
}

/* Shows what was drawn, at 60 frames a second, and clears the window. False when it is time to
 * stop. */
static inline bool next_frame(example *e) {
    const bool is_done = e->plays_itself && e->frame == e->frames;
    e->frame++;
    if (is_done && e->picture) save_picture(e);
    SDL_RenderPresent(e->renderer);
    const double now = SDL_GetTicks();
    e->due = fmax(e->due, now - MOST_STEPS * STEP_MS);
    e->steps = e->plays_itself ? 1 : (int)fmax((now - e->due) / STEP_MS, 1);
    e->due += e->steps * STEP_MS;
    if (!e->plays_itself && e->due > now) SDL_Delay((Uint32)(e->due - now));
    SDL_zero(new_keys);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN && !event.key.repeat)
            new_keys[event.key.keysym.scancode] = true;
        if (event.type == SDL_QUIT || tapped(SDL_SCANCODE_ESCAPE)) return false;
    }
    set_colour(e, SKY);
    SDL_RenderClear(e->renderer);
    return !is_done;
}

static inline void close_example(example *e) {
    SDL_DestroyRenderer(e->renderer);
    SDL_DestroyWindow(e->window);
    SDL_Quit();
}

static inline bool draw_span(int y, int x_begin, int x_end, void *renderer) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){x_begin, y, x_end - x_begin, 1});
    return true;
}

/* A shape's overlap with itself is its pixels. So this draws exactly what collides. */
static inline void draw_shape(const example *e, const hit_shape *shape, unsigned rgb) {
    set_colour(e, rgb);
    hit_overlap_spans(shape, shape, draw_span, e->renderer);
}

/* Art made by painting a polygon. A game would load images, as platformer.c does. */
static inline hit_mask *polygon_mask(int width, int height, const hit_vec *corners, size_t count) {
    hit_mask *mask = NULL;
    hit_shape polygon;
    need_ok(hit_mask_create_blank(&mask, width, height));
    need_ok(hit_shape_from_polygon(&polygon, corners, count));
    need_ok(hit_mask_paint(mask, &polygon, true));
    return mask;
}

static inline hit_mask *disc_mask(int side) {
    hit_vec corners[60];
    for (int i = 0; i < 60; i++)
        corners[i] =
            (hit_vec){side / 2.0 * (1 + cos(i * PI / 30)), side / 2.0 * (1 + sin(i * PI / 30))};
    return polygon_mask(side, side, corners, 60);
}

#endif
