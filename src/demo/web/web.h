/* The browser as a platform, in place of platform/ and main.c. page.js calls the functions that are
 * marked EXPORT, and supplies those marked IMPORT. Only numbers and pointers cross. */
#ifndef WEB_H
#define WEB_H

#include "cli/cli.h"
#include "ui/gui.h"
#include "ui/input.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

extern app demo; /* the page's only one */

/* False in a browser that withholds or alters an image's pixels, to stop fingerprinting. */
bool IMPORT(page_decodes_exactly)(void);

/* page.c: draws the app on the page's canvas. False if memory runs out. */
bool show_frame_on_page(bool screenshot);

/* events.c: Tab, the function keys, and every Ctrl chord but undo, redo and copy. */
bool browser_keeps_key(int key);

/* images.c. A browser decodes in the background, so page.js decodes a batch of images before C asks
 * for one. The first batch is the two built-in sprites and the font; each drop is another. */
bool load_decoded(image *out, int place_in_batch, line *why);
bool load_dropped(image *out, const char *path, line *why);
/* From our 0xAARRGGBB words to a canvas's R, G, B, A bytes, or back. */
void swap_red_and_blue(image *img);

/* services.c */
host browser_host(void);

#endif
