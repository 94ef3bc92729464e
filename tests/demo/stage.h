/* The app without a window, and helpers that replay input on it and read what it shows. */
#ifndef TEST_STAGE_H
#define TEST_STAGE_H

#include "cli/cli.h"
#include "panels/panels.h"
#include "platform/platform.h"

#define IMAGE(name) (TEST_IMAGES "/" name)

/* Starts the app from command-line words, with seed 0 unless they say otherwise. */
#define START(d, ...) start_from(d, (const char *[]){"hittest", __VA_ARGS__, NULL})
exit_status start_from(app *d, const char *const *arguments);
/* The same, from a command line that the demo has written. Frees it. */
exit_status start_from_command(app *d, char *command_line);
void finish(app *d);

/* One input, and then all the hit tests and searches, as before a redraw. Returns the service that
 * it asked the host for. */
service replay(app *d, input in);
void settle(app *d);

void move_to(app *d, hit_vec at);
void press_at(app *d, hit_vec at);
void release(app *d);
void click_at(app *d, hit_vec at);
void right_click_at(app *d, hit_vec at);
/* This many fingers are down now: one at `first`, and any other at `second`. */
void put_fingers(app *d, int count, hit_vec first, hit_vec second);
/* A finger lands at one point, and lifts at another. */
void touch(app *d, hit_vec from, hit_vec to);
/* Clicks the button or the menu item with this label. The menu is opened first if need be. */
service click_label(app *d, const char *label);
void resize(app *d, int width, int height);
void drag_between(app *d, hit_vec from, hit_vec to, step_size size);
service tap(app *d, int key, step_size size);
/* Taps each character. */
void type(app *d, const char *keys);

/* The caller frees the frame. */
image render(const app *d, double density);
image take_screenshot(const app *d);
int64_t count_colour(const image *frame, colour wanted);
/* How many device pixels of a frame have that colour. */
int64_t painted(const app *d, double density, colour wanted);
int64_t painted_in(const app *d, box area, colour wanted);

/* The runs of text in the window, in the order drawn. Each reading replaces the one before. */
typedef struct words {
    char text[256];
    box area;
    colour paint;
} words;

typedef struct page {
    words all[512];
    int count;
} page;

const page *read_window(const app *d);
/* The first run that is exactly this text. The test fails if there is none. */
const words *find_words(const app *d, const char *text);
/* The same, for one that begins with this text. */
const words *find_start(const app *d, const char *text);
/* Is this in any run of text? */
bool says(const app *d, const char *part);
void assert_says(const app *d, const char *part);

/* The handle whose hint begins with this; empty if none can be reached. */
box find_handle(const app *d, const char *hint);
box find_handle_of(const app *d, int index, const char *hint);
box slider_track(const app *d);
/* The overlap's bounding box, in the window. */
static inline box overlap_shown(const app *d) {
    return box_shown(d, box_of(d->scene.results.overlap.bounds));
}

/* The caller frees it. */
image plain_image(int width, int height, colour paint);
void paint_rect(image *on, hit_rect r, colour paint);

void write_bytes(const char *path, const void *bytes, size_t size);
/* Writes a PNG of one colour. */
void write_block(const char *path, int width, int height, colour paint);

#endif
