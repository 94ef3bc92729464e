/* The desktop: SDL, and the system's files. Nothing outside this folder and main.c calls either. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "decode.h"
#include "files.h"
#include "ui/input.h"

#include <SDL.h>

/* ---- save.c: writing screenshots */

/* A surface that borrows the image's pixels, or NULL. */
SDL_Surface *surface_of(const image *img);

/* These return NULL, or the cause of failure. A failure leaves no new file behind, and spares the
 * one that was there. */
const char *save_png(const image *picture, const char *path);

/* Takes the first free name of hittest-1.png, hittest-2.png, ... in the current folder. */
const char *save_new_png(const image *picture, char *name, size_t name_size);

/* ---- events.c: from SDL's events to input values */

/* False for an event that means nothing to the app. Mouse moves that are waiting behind this one
 * are taken from the queue and merged into it. */
bool translate_event(const app *a, const SDL_Event *event, input *out);

/* Where the pointer really is, even while another program is dragging a file over the window. */
hit_vec drop_position(SDL_Window *handle);

/* ---- window.c */

typedef struct window {
    SDL_Window *handle;
    SDL_Cursor *cursors[CURSORS];
    const image *font;
    image screen;           /* what was last drawn */
    bool closed;            /* by the user */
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

/* Applies all the events that are waiting, so that slow redraws never build up a queue. This and
 * the next return true if the window needs redrawing. */
bool window_take_input(window *w, app *a);
bool reload_edited_files(window *w, app *a);
/* Until an event comes, or it is time for a slow search or a look at the files. Returns true if no
 * event came: that is, if input has paused. */
bool window_sleep(const app *a, bool input_paused);

/* ---- services.c */

/* What the app may ask of the desktop. Its services need window_open to have been called. */
host desktop_host(void);

#endif
