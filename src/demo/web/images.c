/* Images that the browser has decoded: the built-in ones, and files that are dropped or opened. */
#include "web.h"

/* The size is 0 by 0 if the browser could not read the file. */
int IMPORT(page_image_width)(int place_in_batch);
int IMPORT(page_image_height)(int place_in_batch);
void IMPORT(page_image_pixels)(int place_in_batch, colour *out);

#define UNREADABLE "not an image that this browser can read; it may be damaged, or far too large"

static const char *first_dropped;

void swap_red_and_blue(image *img) {
    const colour *end = image_row(img, img->height);
    for (colour *p = img->pixels; p < end; p++)
        *p = (*p & 0xFF00FF00) | (*p >> 16 & 0xFF) | (*p & 0xFF) << 16;
}

/* The page asks before it decodes any pixels. */
bool EXPORT(web_image_fits)(int width, int height) { return image_fits(width, height); }

bool load_decoded(image *out, int place_in_batch, line *why) {
    const int width = page_image_width(place_in_batch), height = page_image_height(place_in_batch);
    *why = width == 0                          ? (line){UNREADABLE}
           : !image_fits(width, height)        ? (line){IMAGE_TOO_LARGE}
           : !image_resize(out, width, height) ? (line){"out of memory"}
                                               : (line){""};
    if (why->text[0]) return false;
    page_image_pixels(place_in_batch, out->pixels);
    swap_red_and_blue(out);
    return true;
}

/* Two files may have one name, so they are told apart by the address of the name. */
bool load_dropped(image *out, const char *path, line *why) {
    return load_decoded(out, path == first_dropped ? 0 : 1, why);
}

int EXPORT(web_files_used)(void) { return SPRITES; }

void EXPORT(web_open)(const char *const *names, int count) {
    first_dropped = names[0];
    open_files(&demo, names, count, demo.selected);
    apply_input(&demo, (input){.kind = INPUT_LEAVE}); /* the pointer has been in the file chooser */
}

void EXPORT(web_drop)(const char *const *names, int count, double x, double y) {
    first_dropped = names[0];
    drop_files(&demo, names, count, (hit_vec){x, y});
}
