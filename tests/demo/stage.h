/* A scene without a window, and helpers that replay input on it. */
#ifndef TEST_STAGE_H
#define TEST_STAGE_H

#include "platform/loading.h"
#include "ui/apply.h"
#include "ui/handles.h"
#include "ui/layout.h"
#include "ui/widgets.h"

#define IMAGE(name) (TEST_IMAGES "/" name)

/* Starts a scene from command-line words, with seed 0 unless they say otherwise. */
#define START(s, ...) start_from(s, (const char *[]){"hittest", __VA_ARGS__, NULL})
exit_status start_from(scene *s, const char *const *words);

/* One input, and then all the hit tests and searches, as before a frame. */
request replay(scene *s, input in);
void settle(scene *s);

void move_to(scene *s, hit_vec at);
void press_at(scene *s, hit_vec at);
void release(scene *s);
void click_at(scene *s, hit_vec at);
/* Clicks the button or the menu item with this label. The menu is opened first if need be. */
request click_label(scene *s, const char *label);
void resize(scene *s, int width, int height);
void drag_between(scene *s, hit_vec from, hit_vec to, step_size size);
request tap(scene *s, int key, step_size size);
/* Taps each character. */
void type(scene *s, const char *keys);

/* The caller frees the frame. */
image render(const scene *s, double density);
int64_t count_colour(const image *frame, colour wanted);
/* How many device pixels of a frame have that colour. */
int64_t painted(const scene *s, double density, colour wanted);

void write_bytes(const char *path, const void *bytes, size_t size);
/* Writes a PNG of one colour. */
void write_block(const char *path, int width, int height, colour paint);

#endif
