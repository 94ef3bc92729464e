/* What the app cannot do for itself: the clipboard, screenshots and reloading. */
#include "cli/cli.h"
#include "platform.h"
#include "ui/gui.h"

#include <SDL_image.h>

/* Only what decides a hit is compared: each texel's alpha, after the colour key. */
static bool plain_load_agrees(const app *a, const sprite *sp) {
    SDL_Surface *file = IMG_Load(sp->path);
    SDL_Surface *plain = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(file);
    bool agrees = plain && plain->w == sp->sheet.width && plain->h == sp->sheet.height;
    for (int y = 0; agrees && y < plain->h; y++) {
        const colour *row = (const colour *)plain->pixels + (ptrdiff_t)y * (plain->pitch / 4);
        for (int x = 0; x < plain->w; x++) {
            const bool keyed = (row[x] & ~OPAQUE) == a->scene.colour_key;
            agrees &= (keyed ? 0 : alpha_of(row[x])) == alpha_of(image_row(&sp->sheet, y)[x]);
        }
    }
    SDL_FreeSurface(plain);
    return agrees;
}

void warn_if_code_differs(app *a) {
    static const char warning[] = "plain IMG_Load does not read this file as the demo does, so the "
                                  "program's answer will differ; "
                                  "save it as an 8-bit RGBA PNG";
    for (const sprite *sp = a->scene.sprites; sp < a->scene.sprites + SPRITES; sp++) {
        /* A file that has changed since it was loaded has not passed the demo's checks. */
        if (!sp->path || stamp_of_file(sp->path) != sp->file_stamp || plain_load_agrees(a, sp))
            continue;
        fprintf(stderr, "hittest: %s: warning: %s\n", sp->path, warning);
        notify(a, "%s: %s.", sp->name, warning);
    }
}

/* Frees the text. */
static void copy(app *a, char *text, const char *what) {
    if (text && SDL_SetClipboardText(text) == 0)
        notify(a, "Copied %s.", what);
    else
        notify(a, "Cannot copy %s: %s.", what, text ? SDL_GetError() : "out of memory");
    free(text);
}

static void copy_command(app *a) {
    char *text = reproducing_command(a);
    if (text && (puts(text) < 0 || fflush(stdout) != 0))
        perror("hittest: cannot print the command");
    clearerr(stdout); /* the clipboard still gets it, so the run has not failed */
    copy(a, text, "a command line that starts hittest like this");
}

static void copy_code(app *a) {
    copy(a, reproducing_program(a), "a C program that tests these two sprites");
    warn_if_code_differs(a);
}

static void save_screenshot(app *a) {
    window *w = a->host.context;
    char name[64] = "";
    app_update(a);
    draw_app((canvas){&w->screen, .font = w->font}, a); /* afresh, without the menu or the notice */
    const char *failure = save_new_png(&w->screen, name, sizeof name);
    if (failure)
        notify(a, "Cannot save %s: %s.", name, failure);
    else
        notify(a, "Saved %s in the folder that hittest was started from.", name);
}

static void reload(app *a) {
    for (int i = 0; i < SPRITES; i++)
        if (a->scene.sprites[i].path) reload_sprite(a, i);
    if (!a->notice[0]) notify(a, "Both images are built in, so there is nothing to reload.");
}

static bool load_built_in(image *out, int sprite_index, line *why) {
    return load_embedded(out, sprite_index == SPRITE_A ? &asset_station : &asset_rocket, why);
}

host desktop_host(void) {
    return (host){.load_image = load_image,
                  .load_built_in = load_built_in,
                  .file_stamp = stamp_of_file,
                  .path_separator = PATH_SEPARATOR,
                  .services = {[RELOAD] = reload,
                               [COPY_CODE] = copy_code,
                               [COPY_COMMAND] = copy_command,
                               [SAVE_SCREENSHOT] = save_screenshot}};
}
