/* The desktop: SDL, and the system's files. Nothing outside this folder and main.c calls either. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "files.h"
#include "ui/input.h"

#include <SDL.h>

/* ---- decode.c: reading images. `why` gets the cause of a failure, a warning, or nothing. */

/* Call before anything else of SDL's. It lets a load stop a decoder that asks for too much. */
void watch_sdl_memory(void);

bool load_image(image *out, const char *path, line *why);

typedef struct embedded {
    const unsigned char *bytes;
    int size;
} embedded;

/* The build makes these from the PNG files in assets/. */
extern const embedded asset_station, asset_rocket, asset_icon, asset_font;

bool load_embedded(image *out, const embedded *asset, line *why);

/* ---- inspect.c: what an image file's own structure says, read without decoding it. SDL2_image
 * hides some faults and misreads some files; this finds out which, beforehand. */

typedef enum quirk {
    QUIRK_NONE,
    QUIRK_GREY_PNG, /* may come back with grey and alpha labelled as one 16-bit colour */
    QUIRK_DEEP_KEY, /* a 16-bit PNG whose transparent colour may be taken from the wrong bytes */
    QUIRK_CMYK,     /* may come back with black in place of alpha */
    QUIRK_NO_ALPHA, /* a 32-bit TGA whose fourth byte means nothing */
} quirk;

typedef struct file_facts {
    const char *format;    /* NULL if it is none of those known here */
    int64_t width, height; /* as declared; 0 if not known */
    bool cut_off;
    const char *warning; /* how it may be misread, or NULL */
    quirk quirk;
    uint8_t key[3]; /* for QUIRK_DEEP_KEY */
} file_facts;

/* Moves the file's position. TGA has no signature, so it is tried last. */
file_facts inspect_file(SDL_RWops *file);

/* ---- save.c: writing screenshots */

/* A surface that borrows the image's pixels, or NULL. */
SDL_Surface *surface_of(const image *img);

/* These return NULL, or the cause of failure. A failure leaves no new file behind, and spares the
 * one that was there, unless its folder allows no new files. */
const char *save_png(const image *picture, const char *path);

/* Takes the first free name of hittest-1.png, hittest-2.png, ... in the current folder. */
const char *save_new_png(const image *picture, char *name, size_t name_size);

/* ---- events.c: from SDL's events to input values */

/* False for an event that means nothing to the app. Mouse moves that are waiting behind this one
 * are taken from the queue and merged into it. */
bool translate_event(const app *a, const SDL_Event *event, input *out);

/* Where the pointer really is, even while another program is dragging a file over the window. */
hit_vec drop_position(SDL_Window *handle);

/* A release outside the window may send no event. True if that has happened. */
bool release_was_lost(void);

/* ---- window.c */

typedef struct window {
    SDL_Window *handle;
    const image *font;
    image screen;           /* what was last drawn */
    bool strayed;           /* the pointer has been outside since the last press */
    char *dropped[SPRITES]; /* files of the drop that is under way */
    int drop_count;
    watch watches[SPRITES];
    Uint32 last_watched;
} window;

/* Milliseconds since any fixed moment. */
double milliseconds(void);

/* On failure these print why, and return false. Close a window even if it did not open. */
bool window_open(window *w, app *a, const image *font);
bool window_show(window *w, const app *a);
void window_close(window *w);

/* Sleeps until a redraw is needed, and applies all the events that are waiting by then, so
 * that slow redraws never build up a queue. False when it is time to quit. */
bool window_wait(window *w, app *a);

/* ---- services.c */

/* What the app may ask of the desktop. Its services need window_open to have been called. */
host desktop_host(void);

/* The program from --code calls plain IMG_Load. Warns, on standard error and in the notice, about
 * each file which that reads differently from the demo. */
void warn_if_code_differs(app *a);

#endif
