/* The real window: it feeds events to the scene, and shows what is drawn. */
#ifndef WINDOW_H
#define WINDOW_H

#include "scene/scene.h"
#include "watch.h"

#include <SDL.h>

typedef struct window {
    SDL_Window *handle;
    const image *font;
    image frame;
    bool strayed;           /* the pointer has been outside since the last press */
    char *dropped[SPRITES]; /* files of the drop that is under way */
    int drop_count;
    watch watches[SPRITES];
    Uint32 last_watched;
} window;

/* On failure these print why, and return false. Close a window even if it did not open. */
bool window_open(window *w, scene *s, const image *font);
bool window_show(window *w, const scene *s);
void window_close(window *w);

/* Sleeps until another frame is needed, and applies all the events that are waiting by then, so
 * that slow frames never build up a queue. False when it is time to quit. */
bool window_wait(window *w, scene *s);

#endif
