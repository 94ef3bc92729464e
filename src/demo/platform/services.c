/* What the app cannot do for itself: the clipboard, screenshots and reloading. */
#include "cli/cli.h"
#include "platform.h"
#include "ui/gui.h"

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
    line why;
    char *program = reproducing_program(a, &why);
    if (program)
        copy(a, program, "a C program that tests these two sprites");
    else
        notify(a, "Cannot copy a C program: %s.", why.text);
}

static void save_screenshot(app *a) {
    window *w = a->host.context;
    char name[64] = "a screenshot";
    app_update(a);
    const bool drawn = draw_app((canvas){&w->screen, .font = w->font}, a, true);
    const char *failure = drawn ? save_new_png(&w->screen, name, sizeof name) : "out of memory";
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
                  .services = {[RELOAD] = reload,
                               [COPY_CODE] = copy_code,
                               [COPY_COMMAND] = copy_command,
                               [SAVE_SCREENSHOT] = save_screenshot}};
}
