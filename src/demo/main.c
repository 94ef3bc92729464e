/* hittest, a demo of two hit tests. Read hit_tests.c first: it holds both. All the rest is the
 * program round them: events become input values, those change the app, and it is drawn. */
#include "cli/cli.h"
#include "platform/platform.h"
#include "ui/gui.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Input, update, draw, as in any game; but it sleeps while there is nothing new to show. */
static exit_status run_in_window(app *a, const image *font) {
    window w;
    bool working = window_open(&w, a, font), input_paused = false;
    if (!a->guides) say_how_to_show_guides(a);
    for (bool first = true; working && !w.closed; first = false) {
        const bool had_input = window_take_input(&w, a);
        const bool reloaded = reload_edited_files(&w, a);
        if (first || had_input || reloaded ||
            (input_paused && !searches_finished(&a->scene.searches))) {
            app_update(a);
            app_search(a, input_paused && !had_input);
            working = window_show(&w, a);
        }
        if (working && !w.closed) input_paused = window_sleep(a, input_paused);
    }
    window_close(&w);
    return working ? STATUS_DONE : STATUS_FAILED;
}

static exit_status write_screenshot(app *a, const image *font, const char *path) {
    image picture = {0};
    app_search(a, true);
    const bool drawn = image_resize(&picture, (int)a->window_size.x, (int)a->window_size.y) &&
                       draw_app((canvas){&picture, .font = font}, a, true);
    const char *failure = drawn ? save_png(&picture, path) : "out of memory";
    image_free(&picture);
    if (failure) fprintf(stderr, "hittest: cannot write %s: %s\n", path, failure);
    return failure ? STATUS_FAILED : STATUS_DONE;
}

static exit_status draw(app *a, const options *o) {
    image font = {0};
    line why;
    if (!load_embedded(&font, &asset_font, &why)) {
        fprintf(stderr, "hittest: cannot load the font: %s\n", why.text);
        return STATUS_FAILED;
    }
    exit_status status =
        o->screenshot ? write_screenshot(a, &font, o->screenshot) : run_in_window(a, &font);
    image_free(&font);
    return status;
}

static exit_status print_code(app *a) {
    line why;
    char *program = reproducing_program(a, &why);
    if (!program) {
        fprintf(stderr, "hittest: cannot write the program: %s\n", why.text);
        return STATUS_FAILED;
    }
    fputs(program, stdout);
    free(program);
    return STATUS_DONE;
}

static exit_status run(const options *o) {
    if (same_file(o->screenshot, o->paths[SPRITE_A]) ||
        same_file(o->screenshot, o->paths[SPRITE_B])) {
        fprintf(stderr, "hittest: --screenshot would overwrite the image %s\n", o->screenshot);
        return STATUS_USAGE;
    }
    const bool windowed = !o->screenshot && !o->report && !o->code;
    host desktop = desktop_host();
    if (windowed) desktop.clock = milliseconds;
    app a;
    exit_status status = start_app(&a, o, desktop);
    if (status == STATUS_DONE && (o->screenshot || windowed)) status = draw(&a, o);
    if (status == STATUS_DONE && o->report) status = print_report(stdout, &a, o);
    if (status == STATUS_DONE && o->code) status = print_code(&a);
    scene_free(&a.scene);
    return status;
}

int main(int argc, char **argv) {
    watch_sdl_memory();
    survive_failed_writes();
    options o;
    if (!parse_options(&o, argc, argv, stderr)) return STATUS_USAGE;
    if (!o.has_seed) o.seed = (uint32_t)(SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL) << 8);

    exit_status status = STATUS_DONE;
    if (o.help)
        print_usage(stdout);
    else if (o.version)
        printf("hittest %d.%d.%d\n", HIT_VERSION_MAJOR, HIT_VERSION_MINOR, HIT_VERSION_PATCH);
    else
        status = run(&o);
    SDL_Quit();

    if (fflush(stdout) == 0 && !ferror(stdout)) return (int)status;
    fprintf(stderr, "hittest: cannot write to standard output: %s\n", strerror(errno));
    return STATUS_FAILED;
}
