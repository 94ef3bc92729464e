/* Starts the app from the link's query, and draws it on the page. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for fmemopen */
#include "web.h"

#include <inttypes.h>
#include <string.h>

void IMPORT(page_words)(const char *text, size_t length, double x, double y, double w, double h);
void IMPORT(page_show)(const colour *pixels, int width, int height, const char *verdicts,
                       const char *notice);
void IMPORT(page_fail)(const char *why);

app demo;
static image font, screen;

/* Returns what is wrong with the flags, or nothing. */
static line read_query(options *o, int argc, char *const *argv) {
    line why = {""};
    FILE *errors = fmemopen(why.text, sizeof why.text - 1, "w");
    if (!errors) return (line){"out of memory"};
    const bool parsed = parse_options(o, argc, argv, errors);
    fclose(errors);
    if (parsed && (o->report || o->code || o->screenshot || o->help || o->version ||
                   o->sprites[SPRITE_A].path))
        return (line){"report, code, screenshot, help, version and files are for the command line"};
    char *advice = strstr(why.text, "; try --help");
    if (advice) *advice = '\0';
    return parsed ? why : formatted("%s", why.text + strlen("hittest: "));
}

static bool start(options o, hit_ivec size, uint32_t seed) {
    o.size = size;
    if (!o.has_seed) o.seed = seed;
    return start_app(&demo, &o, browser_host()) == STATUS_DONE;
}

/* A wrong query gets a notice, over the scene that no query would give. */
bool EXPORT(web_start)(char *const *argv, int argc, int width, int height, uint32_t seed) {
    const hit_ivec size = {width, height};
    options o;
    line why;
    if (!load_decoded(&font, SPRITES, &why)) return false;
    why = read_query(&o, argc, argv);
    if (!why.text[0] && start(o, size, seed)) return true;
    if (!why.text[0]) why = formatted("%s", demo.notice);
    scene_free(&demo.scene);
    read_query(&o, 1, argv);
    if (!start(o, size, seed)) return false;
    notify(&demo, "The link's query was ignored: %s", why.text);
    return true;
}

static line verdicts(const app *a) {
    const hit_overlap o = a->scene.results.overlap;
    const line hit = formatted("hit, %" PRId64 " px, spanning %d × %d from %d, %d", o.area,
                               o.bounds.w, o.bounds.h, o.bounds.x, o.bounds.y);
    return formatted("Point in square: %s. Sprite overlap: %s.",
                     pointer_hits_square(a) ? "hit" : "miss", o.area > 0 ? hit.text : "miss");
}

static void pass_on_words(void *user, const char *text, size_t length, box area, colour paint) {
    (void)user, (void)paint;
    page_words(text, length, area.x, area.y, area.w, area.h);
}

void show_frame_on_page(void) {
    app_update(&demo);
    draw_app((canvas){&screen, .font = &font, .listener = pass_on_words}, &demo);
    swap_red_and_blue(&screen);
    page_show(screen.pixels, screen.width, screen.height, verdicts(&demo).text, demo.notice);
}

/* Returns how many milliseconds with no input should pass before the next call; -1 for ever. */
int EXPORT(web_draw)(int width, int height, int pixels_wide, int pixels_high, bool input_paused) {
    static const double SEARCH_MS = 30; /* between frames, while input has paused */
    const searches *slow = &demo.scene.searches;
    if (width != demo.window_size.x || height != demo.window_size.y)
        apply_input(&demo, (input){INPUT_RESIZE, .at = {width, height}});
    if (!image_resize(&screen, pixels_wide, pixels_high)) {
        page_fail("there is no memory for a window this large");
        return -1;
    }
    const double until = demo.host.clock() + SEARCH_MS;
    app_update(&demo);
    do app_search(&demo, input_paused);
    while (input_paused && !searches_finished(slow) && demo.host.clock() < until);
    show_frame_on_page();
    return searches_finished(slow) ? -1 : input_paused ? 0 : INPUT_PAUSE_MS;
}
