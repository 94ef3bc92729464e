#include "window.h"

#include "decode.h"
#include "draw/draw.h"
#include "events.h"
#include "loading.h"
#include "requests.h"
#include "save.h"
#include "ui/apply.h"
#include "ui/layout.h"

#include <stdio.h>
#include <string.h>

/* ---- Opening and closing */

static bool fail(const char *what, const char *why) {
    fprintf(stderr, "hittest: %s: %s\n", what, why);
    return false;
}

/* Without a display, SDL falls back on a driver that shows nothing. */
static bool start_video(void) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    /* Before SDL 2.28, this would enlarge the window and not its surface. */
    if (SDL_VERSION_ATLEAST(2, 28, 0)) SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
           strcmp(driver, "evdev") != 0;
}

static void set_icon(const window *w) {
    image icon = {0};
    error_text why;
    if (!load_embedded(&icon, &asset_icon, &why)) return;
    SDL_Surface *surface = surface_of(&icon);
    if (surface) SDL_SetWindowIcon(w->handle, surface);
    SDL_FreeSurface(surface);
    image_free(&icon);
}

static double milliseconds(void) {
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

bool window_open(window *w, scene *s, const image *font) {
    *w = (window){.font = font};
    s->clock = milliseconds;
    if (!start_video())
        return fail("there is no display to open a window on",
                    "--screenshot FILE.png and --report work without one");
    const hit_vec size = s->window_size;
    w->handle = SDL_CreateWindow(
        "hittest", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, (int)size.x, (int)size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!w->handle) return fail("cannot open a window", SDL_GetError());
    SDL_SetWindowMinimumSize(w->handle, (int)fmin(size.x, MIN_WIDTH),
                             (int)fmin(size.y, MIN_HEIGHT));
    set_icon(w);
    SDL_StopTextInput();             /* or an input method would swallow the keys */
    SDL_GetWindowSurface(w->handle); /* this may remake the window, which would flash if shown */
    SDL_ShowWindow(w->handle);
    return true;
}

static void forget_drop(window *w) {
    for (int i = 0; i < SPRITES; i++) {
        SDL_free(w->dropped[i]);
        w->dropped[i] = NULL;
    }
    w->drop_count = 0;
}

void window_close(window *w) {
    forget_drop(w);
    image_free(&w->frame);
    if (w->handle) SDL_DestroyWindow(w->handle);
}

/* ---- Showing. On a high-DPI screen the surface is larger than the window, and so is the frame. */

bool window_show(window *w, const scene *s) {
    SDL_Surface *screen = SDL_GetWindowSurface(w->handle);
    if (!screen) return fail("cannot draw in the window", SDL_GetError());
    if (!image_resize(&w->frame, screen->w, screen->h))
        return fail("cannot draw in the window", "out of memory");
    draw_scene(&w->frame, s, w->font);
    SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_ARGB8888, w->frame.pixels,
                      screen->w * (int)sizeof(colour), screen->format->format, screen->pixels,
                      screen->pitch);
    /* This fails only if a resize has come, and then another frame will. */
    SDL_UpdateWindowSurface(w->handle);
    return true;
}

/* ---- Events */

static void apply(window *w, scene *s, input in) {
    if (in.kind == INPUT_MOVE && w->strayed && s->drag.kind != DRAG_NONE && release_was_lost())
        apply_input(s, (input){.kind = INPUT_LOST_RELEASE});
    fulfil(s, apply_input(s, in), &w->frame, w->font);
    w->strayed = (w->strayed && in.kind != INPUT_PRESS) || !s->pointer.in_window;
}

/* The files of one drop come as separate events, and then one that says it is complete. */
static void receive_drop(window *w, scene *s, const SDL_DropEvent *drop) {
    if (drop->type == SDL_DROPFILE && w->drop_count++ < SPRITES)
        w->dropped[w->drop_count - 1] = drop->file;
    else if (drop->type == SDL_DROPFILE ||
             drop->type == SDL_DROPTEXT) /* in others, it is not set */
        SDL_free(drop->file);
    if (drop->type != SDL_DROPCOMPLETE || w->drop_count == 0) return;
    drop_files(s, (const char *const *)w->dropped, w->drop_count, drop_position(w->handle));
    forget_drop(w);
}

typedef enum outcome { NOTHING_NEW, NEEDS_FRAME, QUIT } outcome;

/* Unlike SDL_PollEvent, this takes in no new events as it goes, so it always comes to an end. */
static outcome handle_waiting_events(window *w, scene *s) {
    outcome result = NOTHING_NEW;
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;) {
        input in;
        if (event.type == SDL_QUIT) return QUIT;
        if (translate_event(&event, &in))
            apply(w, s, in);
        else if (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE)
            receive_drop(w, s, &event.drop);
        else if (event.type != SDL_WINDOWEVENT)
            continue;
        result = NEEDS_FRAME;
    }
    return result;
}

/* True if it tried to reload any. */
static bool reload_edited_files(window *w, scene *s) {
    bool any = false;
    if (SDL_GetTicks() - w->last_watched < WATCH_INTERVAL_MS) return false;
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &s->sprites[i];
        if (!sp->path || !file_has_changed(&w->watches[i], sp->path, sp->file_stamp)) continue;
        if (!any) s->notice[0] = '\0';
        reload_sprite(s, i);
        any = true;
    }
    w->last_watched = SDL_GetTicks();
    return any;
}

/* How long to sleep if no event comes; -1 for ever. */
static int sleep_limit_ms(const scene *s, bool input_paused) {
    enum { PAUSE_MS = 80 }; /* longer than the gap between the repeats of a held key */
    if (scene_is_searching(s)) return input_paused ? 0 : PAUSE_MS;
    return s->sprites[SPRITE_A].path || s->sprites[SPRITE_B].path ? WATCH_INTERVAL_MS : -1;
}

/* While input has paused, the slow searches run, with a look at the events after each step. */
bool window_wait(window *w, scene *s) {
    enum { PROGRESS_MS = 250 }; /* between frames that show how far they have got */
    const double start = milliseconds();
    for (bool input_paused = false;;) {
        const int limit = sleep_limit_ms(s, input_paused);
        input_paused = limit == 0 || !SDL_WaitEventTimeout(NULL, limit);
        const outcome result = handle_waiting_events(w, s);
        if (result == QUIT) return false;
        if (reload_edited_files(w, s) || result == NEEDS_FRAME) return true;
        if (!input_paused || !scene_is_searching(s)) continue;
        scene_search(s, true);
        if (!scene_is_searching(s) || milliseconds() - start > PROGRESS_MS) return true;
    }
}
