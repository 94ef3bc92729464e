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

/* Starts the app afresh with these flags. Returns what is wrong with them, or nothing. */
static line start(int argc, char *const *argv, hit_ivec size, uint32_t seed) {
    options o;
    line why = {""};
    FILE *errors = fmemopen(why.text, sizeof why.text - 1, "w");
    if (!errors) return (line){"out of memory"};
    const bool parsed = parse_options(&o, argc, argv, errors);
    fclose(errors);
    if (!parsed)
        return formatted("%.*s", (int)strcspn(why.text, "\n") - (int)strlen("hittest: "),
                         why.text + strlen("hittest: "));
    if (o.report || o.code || o.screenshot || o.help || o.version)
        return formatted("%s is for the command line", argv[argc - 1]);

    o.size = size;
    if (!o.has_seed) o.seed = seed;
    scene_free(&demo.scene);
    if (start_app(&demo, &o, browser_host()) != STATUS_DONE) return formatted("%s", demo.notice);
    /* A link may have been made on a screen of any size. */
    if (!o.has_view) camera_fit(&demo, ABOUT_ANYTHING);
    return why;
}

/* The query's flags are added one at a time, so that a wrong one can be left out and named. Keys
 * that are not ours, such as a tracker's, are left out in silence. */
bool EXPORT(web_start)(char **argv, int argc, int width, int height, uint32_t seed,
                       bool touch_screen) {
    const hit_ivec size = {width, height};
    line why, wrong = {""};
    if (!load_decoded(&font, SPRITES, &why)) return false;
    int kept = 1;
    for (int i = 1; i < argc; i++) {
        if (!is_flag(argv[i])) continue;
        argv[kept] = argv[i];
        why = start(kept + 1, argv, size, seed);
        if (why.text[0]) wrong = formatted("%s\n%s", wrong.text, why.text);
        kept += !why.text[0];
    }
    if (start(kept, argv, size, seed).text[0]) return false;
    if (touch_screen) demo.device = DEVICE_FINGER;
    if (wrong.text[0]) notify(&demo, "Part of the link was left out:%s", wrong.text);
    if (!demo.guides) say_how_to_show_guides(&demo);
    return true;
}

/* NULL while a gesture is under way. The caller frees it. */
char *EXPORT(web_link_flags)(void) { return is_dragging(&demo) ? NULL : link_flags(&demo); }

bool EXPORT(web_has_own_art)(void) { return has_own_art(&demo); }

static line verdicts(const app *a) {
    const hit_overlap o = a->scene.results.overlap;
    const line sprites =
        o.area > 0
            ? formatted("hit, %" PRId64 " px, spanning %d × %d from %d, %d", o.area, o.bounds.w,
                        o.bounds.h, o.bounds.x, o.bounds.y)
            : formatted("miss%s", a->scene.results.boxes_overlap ? ", though the boxes meet" : "");
    const line faint = formatted(" Faint hit at alpha %d.", a->scene.searches.shared_alpha.low);
    return formatted("Point in square: %s. Sprite overlap: %s.%s",
                     a->p_hits_square ? "hit" : "miss", sprites.text,
                     scene_contact(&a->scene).kind == CONTACT_FAINT ? faint.text : "");
}

static void pass_on_words(void *user, const char *text, size_t length, box area, colour paint) {
    (void)user, (void)paint;
    page_words(text, length, area.x, area.y, area.w, area.h);
}

bool show_frame_on_page(bool screenshot) {
    const canvas on = {&screen, .font = &font, .listener = pass_on_words};
    if (!draw_app(on, &demo, screenshot)) return false;
    swap_red_and_blue(&screen);
    page_show(screen.pixels, screen.width, screen.height, verdicts(&demo).text, demo.notice);
    return true;
}

/* Returns how many milliseconds with no input should pass before the next call; -1 for ever. */
int EXPORT(web_draw)(int width, int height, int pixels_wide, int pixels_high, bool input_paused) {
    const searches *slow = &demo.scene.searches;
    if (width != demo.window_size.x || height != demo.window_size.y)
        apply_input(&demo, (input){INPUT_RESIZE, .at = {width, height}});
    app_update(&demo);
    app_search(&demo, input_paused);
    if (!image_resize(&screen, pixels_wide, pixels_high) || !show_frame_on_page(false)) {
        page_fail("there is no memory for a window this large");
        return -1;
    }
    return searches_finished(slow) ? -1 : input_paused ? 0 : INPUT_PAUSE_MS;
}
