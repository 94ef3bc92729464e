/* Images that the browser has decoded: the built-in ones, and files that are dropped or opened. */
#include "gfx/inspect.h"
#include "web.h"

#include <stdlib.h>

/* -1 if the browser could not read the file. */
double IMPORT(page_file_size)(int place_in_batch);
void IMPORT(page_file_contents)(int place_in_batch, uint8_t *out);
/* 0 by 0 if it could not decode it. */
int IMPORT(page_image_width)(int place_in_batch);
int IMPORT(page_image_height)(int place_in_batch);
/* Returns the EXIF orientation of these pixels, which Chromium leaves as they were stored. */
int IMPORT(page_image_pixels)(int place_in_batch, colour *out);
/* WebKit multiplies colours by alpha as it decodes, and divides again afterwards. */
bool IMPORT(page_rounds_soft_colours)(void);

static const char *first_dropped;

void swap_red_and_blue(image *img) {
    const colour *end = image_row(img, img->height);
    for (colour *p = img->pixels; p < end; p++)
        *p = (*p & 0xFF00FF00) | (*p >> 16 & 0xFF) | (*p & 0xFF) << 16;
}

/* The page asks these before it reads a file, and before it decodes any pixels. */
bool EXPORT(web_file_fits)(double size) { return size <= MAX_FILE_BYTES; }
bool EXPORT(web_image_fits)(int width, int height) { return image_fits(width, height); }

bool load_decoded(image *out, int place_in_batch, line *why) {
    const int width = page_image_width(place_in_batch), height = page_image_height(place_in_batch);
    *why = !image_fits(width, height)          ? (line){IMAGE_TOO_LARGE}
           : !image_resize(out, width, height) ? (line){"out of memory"}
                                               : (line){""};
    if (why->text[0]) return false;
    const int orientation = page_image_pixels(place_in_batch, out->pixels);
    swap_red_and_blue(out);
    if (!image_turn_upright(out, orientation)) *why = (line){"out of memory"};
    return !why->text[0];
}

/* Returns why the file cannot be inspected, or nothing. */
static line inspect_dropped(file_facts *out, int place) {
    const double size = page_file_size(place);
    if (size < 0)
        return (line){"the browser cannot read it; it may be a folder, or have been moved"};
    if (size == 0) return (line){"the file is empty"};
    if (!web_file_fits(size)) return (line){FILE_TOO_LARGE};
    uint8_t *contents = malloc((size_t)size);
    if (!contents) return (line){"out of memory"};
    page_file_contents(place, contents);
    *out = inspect_file(contents, (size_t)size);
    free(contents);
    return file_fault(out);
}

/* Returns why the browser has not given the file's true pixels, or nothing. */
static line browser_fault(const file_facts *facts, int place) {
    if (!page_decodes_exactly())
        return (line){"this browser will not give an image's true pixels, perhaps to stop "
                      "fingerprinting; use another browser, or the desktop program"};
    if (facts->browsers_ignore)
        return formatted("browsers may ignore %s; " SAVE_AS_PNG, facts->browsers_ignore);
    if (page_image_width(place) > 0) return (line){""};
    return formatted("this browser cannot decode this %s file; " SAVE_AS_PNG, facts->format);
}

/* Of two files with one name in one drop, Chromium calls the second "name (1).png". */
static bool may_be_renamed(const char *name) {
    const char *mark = strstr(name, " (1)");
    return mark &&
           strcmp(formatted("%.*s%s", (int)(mark - name), name, mark + 4).text, first_dropped) == 0;
}

static bool has_soft_texels(const image *img) {
    for (const colour *p = img->pixels; p < image_row(img, img->height); p++)
        if (alpha_of(*p) > 0 && alpha_of(*p) < UINT8_MAX) return true;
    return false;
}

/* Two files may have one name, so they are told apart by the address of the name. */
bool load_dropped(image *out, const char *path, line *why) {
    const int place = path == first_dropped ? 0 : 1;
    file_facts facts = {0};
    *why = inspect_dropped(&facts, place);
    if (!why->text[0]) *why = browser_fault(&facts, place);
    if (why->text[0] || !load_decoded(out, place, why)) return false;
    out->rounded = page_rounds_soft_colours() && has_soft_texels(out);
    if (is_format(&facts, "SVG") || facts.deep)
        *why = (line){"a game may misread it, as IMG_Load does not read this kind of file as every "
                      "browser does; " SAVE_AS_PNG};
    else if (may_be_renamed(path))
        *why = (line){"browsers give such a name to the second of two files with one name, so a "
                      "game may not find it; rename the file"};
    else
        *why = why_games_misread(&facts, path);
    return true;
}

int EXPORT(web_files_used)(void) { return SPRITES; }

void EXPORT(web_open)(const char *const *names, int count) {
    if (count == 0) return;
    first_dropped = names[0];
    open_files(&demo, names, count, demo.selected);
    apply_input(&demo, (input){.kind = INPUT_LEAVE}); /* the pointer has been in the file chooser */
}

void EXPORT(web_drop)(const char *const *names, int count, double x, double y) {
    first_dropped = count > 0 ? names[0] : NULL;
    drop_files(&demo, names, count, (hit_vec){x, y});
}
