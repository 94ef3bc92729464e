/* The real window: it feeds events to the app, and shows what is drawn. */
#include "platform.h"
#include "ui/gui.h"
#include "ui/loading.h"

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
    /* Or sdl2-compat would make the window half size on a high-DPI Wayland screen. Its SDL_Init
     * overwrites a hint of normal priority. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    /* Before SDL 2.28, this would enlarge the window and not its surface. */
    if (SDL_VERSION_ATLEAST(2, 28, 0)) SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
           strcmp(driver, "evdev") != 0;
}

static void set_icon(const window *w) {
    image icon = {0};
    line why;
    if (!load_embedded(&icon, &asset_icon, &why)) return;
    SDL_Surface *surface = surface_of(&icon);
    if (surface) SDL_SetWindowIcon(w->handle, surface);
    SDL_FreeSurface(surface);
    image_free(&icon);
}

double milliseconds(void) {
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

bool window_open(window *w, app *a, const image *font) {
    *w = (window){.font = font};
    a->host.context = w;
    if (!start_video())
        return fail("there is no display to open a window on",
                    "--screenshot FILE.png and --report work without one");
    const hit_vec size = a->window_size;
    w->handle = SDL_CreateWindow(
        "hittest", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, (int)size.x, (int)size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!w->handle) return fail("cannot open a window", SDL_GetError());
    SDL_SetWindowMinimumSize(w->handle, (int)fmin(size.x, MIN_WIDTH),
                             (int)fmin(size.y, MIN_HEIGHT));
    set_icon(w);
    w->cursors[CURSOR_ARROW] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW);
    w->cursors[CURSOR_HAND] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    w->cursors[CURSOR_MOVE] = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_SIZEALL);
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
    image_free(&w->screen);
    for (int i = 0; i < CURSORS; i++) SDL_FreeCursor(w->cursors[i]);
    if (w->handle) SDL_DestroyWindow(w->handle);
}

/* ---- Showing. On a high-DPI screen the surface is larger than the window, and so is our image. */

bool window_show(window *w, const app *a) {
    SDL_Surface *surface = SDL_GetWindowSurface(w->handle);
    if (!surface) return fail("cannot draw in the window", SDL_GetError());
    if (!image_resize(&w->screen, surface->w, surface->h) ||
        !draw_app((canvas){&w->screen, .font = w->font}, a, false))
        return fail("cannot draw in the window", "out of memory");
    SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, w->screen.pixels,
                      surface->w * (int)sizeof(colour), surface->format->format, surface->pixels,
                      surface->pitch);
    if (SDL_GetCursor() != w->cursors[cursor_of(a)]) SDL_SetCursor(w->cursors[cursor_of(a)]);
    /* This fails only if a resize has come, and then another redraw will. */
    SDL_UpdateWindowSurface(w->handle);
    return true;
}

/* ---- Events */

/* The files of one drop come as separate events, and then one that says it is complete. */
static void receive_drop(window *w, app *a, const SDL_DropEvent *drop) {
    if (drop->type == SDL_DROPFILE && w->drop_count++ < SPRITES)
        w->dropped[w->drop_count - 1] = drop->file;
    else if (drop->type == SDL_DROPFILE ||
             drop->type == SDL_DROPTEXT) /* only these two set `file` */
        SDL_free(drop->file);
    if (drop->type != SDL_DROPCOMPLETE) return;
    drop_files(a, (const char *const *)w->dropped, w->drop_count, drop_position(w->handle));
    forget_drop(w);
}

/* Unlike SDL_PollEvent, this takes in no new events as it goes, so it always comes to an end. */
bool window_take_input(window *w, app *a) {
    bool any = false;
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;) {
        input in;
        w->closed |= event.type == SDL_QUIT;
        if (translate_event(a, &event, &in))
            apply_input(a, in);
        else if (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE)
            receive_drop(w, a, &event.drop);
        else if (event.type != SDL_WINDOWEVENT)
            continue;
        any = true;
    }
    SDL_CaptureMouse(is_dragging(a)); /* so that a release outside the window is reported */
    return any;
}

bool reload_edited_files(window *w, app *a) {
    bool any = false;
    if (SDL_GetTicks() - w->last_watched < WATCH_INTERVAL_MS) return false;
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &a->scene.sprites[i];
        if (!sp->path || !file_has_changed(&w->watches[i], sp->path, sp->file_stamp)) continue;
        if (!any) clear_notice(a);
        reload_sprite(a, i);
        any = true;
    }
    w->last_watched = SDL_GetTicks();
    return any;
}

bool window_sleep(const app *a, bool input_paused) {
    const int for_searches = input_paused ? 0 : INPUT_PAUSE_MS;
    const int for_files = has_own_art(a) ? WATCH_INTERVAL_MS : -1;
    return !SDL_WaitEventTimeout(NULL,
                                 searches_finished(&a->scene.searches) ? for_files : for_searches);
}
