#include "window.h"

#include "cli/report.h"
#include "decode.h"
#include "draw/draw.h"
#include "events.h"
#include "loading.h"
#include "save.h"
#include "ui/controls.h"
#include "ui/layout.h"

#include <stdlib.h>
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
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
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

bool window_open(window *w, const scene *s, const image *font) {
    *w = (window){.font = font};
    if (!start_video())
        return fail("there is no display to open a window on",
                    "--screenshot FILE.png and --report work without one");
    const hit_vec size = s->view.size;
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

/* ---- What the scene asks for */

static void copy_command(scene *s) {
    char *command = reproducing_command(s);
    if (!command) {
        scene_notify(s, "Cannot make the command line: out of memory.");
        return;
    }
    if (puts(command) < 0 || fflush(stdout) != 0) perror("hittest: cannot print the command");
    clearerr(stdout); /* the clipboard still gets it, so the run has not failed */
    scene_notify(s, "%s: %s",
                 SDL_SetClipboardText(command) == 0 ? "Copied" : "Printed, but not copied",
                 command);
    free(command);
}

static void save_screenshot(window *w, scene *s) {
    char name[64] = "";
    draw_scene(&w->frame, s, w->font); /* without the last notice */
    const char *failure = save_new_png(&w->frame, name, sizeof name);
    if (failure)
        scene_notify(s, "Cannot save %s: %s.", name, failure);
    else
        scene_notify(s, "Saved %s in the folder that hittest was started from.", name);
}

/* ---- Events */

static void apply(window *w, scene *s, input in) {
    if (in.kind == INPUT_MOVE && w->strayed && s->drag.kind != DRAG_NONE && release_was_lost())
        scene_apply(s, (input){.kind = INPUT_CANCEL});
    switch (scene_apply(s, in)) {
    case REQUEST_RELOAD: reload_files(s); break;
    case REQUEST_COPY: copy_command(s); break;
    case REQUEST_SCREENSHOT: save_screenshot(w, s); break;
    case REQUEST_NONE: break;
    }
    w->strayed = (w->strayed && in.kind != INPUT_PRESS) || !s->pointer.present;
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

bool window_wait(window *w, scene *s) {
    SDL_Event event;
    for (bool changed = false; changed ? SDL_PollEvent(&event) : SDL_WaitEvent(&event);) {
        input in;
        if (event.type == SDL_QUIT) return false;
        if (translate_event(&event, &in))
            apply(w, s, in);
        else if (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE)
            receive_drop(w, s, &event.drop);
        else if (event.type != SDL_WINDOWEVENT)
            continue;
        changed = true;
    }
    return true;
}
