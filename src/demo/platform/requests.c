#include "requests.h"

#include "cli/reproduce.h"
#include "draw/draw.h"
#include "loading.h"
#include "save.h"
#include "watch.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

/* Only what decides a hit is compared: each texel's alpha, after the colour key. */
static bool plain_load_agrees(const scene *s, const sprite *sp) {
    SDL_Surface *file = IMG_Load(sp->path);
    SDL_Surface *plain = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(file);
    bool agrees = plain && plain->w == sp->sheet.width && plain->h == sp->sheet.height;
    for (int y = 0; agrees && y < plain->h; y++) {
        const colour *row = (const colour *)plain->pixels + (ptrdiff_t)y * (plain->pitch / 4);
        for (int x = 0; x < plain->w; x++) {
            const bool keyed = s->has_key && (row[x] & ~OPAQUE) == s->key;
            agrees &= (keyed ? 0 : alpha_of(row[x])) == alpha_of(image_row(&sp->sheet, y)[x]);
        }
    }
    SDL_FreeSurface(plain);
    return agrees;
}

void warn_if_code_differs(scene *s) {
    static const char warning[] = "plain IMG_Load does not read this file as the demo does, so the "
                                  "program's answer will differ; "
                                  "save it as an 8-bit RGBA PNG";
    for (const sprite *sp = s->sprites; sp < s->sprites + SPRITES; sp++) {
        /* A file that has changed since it was loaded has not passed the demo's checks. */
        if (!sp->path || stamp_of_file(sp->path) != sp->file_stamp || plain_load_agrees(s, sp))
            continue;
        fprintf(stderr, "hittest: %s: warning: %s\n", sp->path, warning);
        scene_notify(s, "%s: %s.", sp->name, warning);
    }
}

/* Frees the text. */
static void copy(scene *s, char *text, const char *what) {
    if (text && SDL_SetClipboardText(text) == 0)
        scene_notify(s, "Copied %s.", what);
    else
        scene_notify(s, "Cannot copy %s: %s.", what, text ? SDL_GetError() : "out of memory");
    free(text);
}

static void copy_command(scene *s) {
    char *command = reproducing_command(s);
    if (command && (puts(command) < 0 || fflush(stdout) != 0))
        perror("hittest: cannot print the command");
    clearerr(stdout); /* the clipboard still gets it, so the run has not failed */
    copy(s, command, "a command line that starts hittest like this");
}

static void save_screenshot(scene *s, image *frame, const image *font) {
    char name[64] = "";
    scene_update(s);
    draw_scene(frame, s, font); /* afresh, without the menu or the last notice */
    const char *failure = save_new_png(frame, name, sizeof name);
    if (failure)
        scene_notify(s, "Cannot save %s: %s.", name, failure);
    else
        scene_notify(s, "Saved %s in the folder that hittest was started from.", name);
}

static void reload(scene *s) {
    for (int i = 0; i < SPRITES; i++)
        if (s->sprites[i].path) reload_sprite(s, i);
    if (!s->notice[0]) scene_notify(s, "Both images are built in, so there is nothing to reload.");
}

void fulfil(scene *s, request asked, image *frame, const image *font) {
    switch (asked) {
    case REQUEST_RELOAD: reload(s); break;
    case REQUEST_COPY_CODE:
        copy(s, reproducing_program(s), "a C program that tests these two sprites");
        warn_if_code_differs(s);
        break;
    case REQUEST_COPY_COMMAND: copy_command(s); break;
    case REQUEST_SCREENSHOT: save_screenshot(s, frame, font); break;
    case REQUEST_NONE: break;
    }
}
