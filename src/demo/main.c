/* hittest, a demo of two hit tests. Read hit_tests.c first: it holds both. All the rest is the
 * program round them: events become input values, those change the scene, and it is drawn. */
#include "cli/report.h"
#include "cli/reproduce.h"
#include "draw/draw.h"
#include "platform/decode.h"
#include "platform/loading.h"
#include "platform/requests.h"
#include "platform/save.h"
#include "platform/window.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static exit_status run_in_window(scene *s, const image *font) {
    window w;
    bool working = window_open(&w, s, font);
    while (working) {
        scene_update(s);
        scene_search(s, false);
        working = window_show(&w, s);
        if (working && !window_wait(&w, s)) break;
    }
    window_close(&w);
    return working ? STATUS_DONE : STATUS_FAILED;
}

static exit_status write_screenshot(scene *s, const image *font, const char *path) {
    image frame = {0};
    const char *failure = "out of memory";
    if (image_resize(&frame, (int)s->window_size.x, (int)s->window_size.y)) {
        scene_search(s, true);
        draw_scene(&frame, s, font);
        failure = save_png(&frame, path);
    }
    image_free(&frame);
    if (failure) fprintf(stderr, "hittest: cannot write %s: %s\n", path, failure);
    return failure ? STATUS_FAILED : STATUS_DONE;
}

static exit_status draw(scene *s, const options *o) {
    image font = {0};
    error_text why;
    if (!load_embedded(&font, &asset_font, &why)) {
        fprintf(stderr, "hittest: cannot load the font: %s\n", why.text);
        return STATUS_FAILED;
    }
    exit_status status =
        o->screenshot ? write_screenshot(s, &font, o->screenshot) : run_in_window(s, &font);
    image_free(&font);
    return status;
}

static exit_status print_code(scene *s) {
    char *program = reproducing_program(s);
    if (!program) {
        fputs("hittest: cannot write the program: out of memory\n", stderr);
        return STATUS_FAILED;
    }
    warn_if_code_differs(s);
    fputs(program, stdout);
    free(program);
    return STATUS_DONE;
}

static exit_status run(const options *o) {
    if (same_file(o->screenshot, o->sprites[SPRITE_A].path) ||
        same_file(o->screenshot, o->sprites[SPRITE_B].path)) {
        fprintf(stderr, "hittest: --screenshot would overwrite the image %s\n", o->screenshot);
        return STATUS_USAGE;
    }
    scene s;
    exit_status status = start_scene(&s, o);
    if (status == STATUS_DONE && (o->screenshot || !(o->report || o->code))) status = draw(&s, o);
    if (status == STATUS_DONE && o->report) print_report(stdout, &s);
    if (status == STATUS_DONE && o->code) status = print_code(&s);
    scene_free(&s);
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
