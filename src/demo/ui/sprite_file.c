#include "loading.h"
#include "scene/guess.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double WIDEST_NAME = 280; /* points */

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

const char *file_name_in(const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (strchr(SEPARATORS, *c) && c[1]) name = c + 1;
    return name;
}

/* If the font can show too little of the file's name, it is "image 1" or 2. */
static void name_sprite(sprite *out, int index, const char *file_name) {
    line name;
    const bool whole = copy_drawable(&name, file_name);
    const char *extension = strrchr(name.text, '.');
    int letters = 0;
    for (const char *c = name.text; *c && c != extension; c++)
        letters += isalpha((unsigned char)*c) != 0;
    name = whole || letters >= 3 ? shortened(name.text, WIDEST_NAME, BODY(0))
                                 : formatted("image %d", index + 1);
    snprintf(out->name, sizeof out->name, "%.*s", (int)sizeof out->name - 1, name.text);
}

void complain(app *a, const sprite *about, const char *text) {
    fprintf(stderr, "hittest: %s: %s\n", about->path ? about->path : about->name, text);
    notify(a, "%s: %s.", about->name, text);
}

static char *copy_of(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool read_sprite(app *a, sprite *out, int index, const char *path) {
    static const char *const built_in[SPRITES] = {"station.png", "rocket.png"};
    line why = {"out of memory"};
    *out = (sprite){.path = path ? copy_of(path) : NULL, .offered_key = NO_COLOUR_KEY};
    name_sprite(out, index, path ? file_name_in(path) : built_in[index]);
    /* Stamped first, so that an edit during the read counts as a change. */
    out->file_stamp = path && a->host.file_stamp ? a->host.file_stamp(path) : 0;
    if (!(path ? out->path && a->host.load_image(&out->sheet, path, &why)
               : a->host.load_built_in(&out->sheet, index, &why))) {
        complain(a, out, why.text);
        return false;
    }
    const grid whole = out->offered_grid = grid_of_one(&out->sheet);
    out->set = (settings){.pose.scale = {1, 1},
                          .grid = whole,
                          .frame = grid_frame(whole, 0),
                          .colour_key = NO_COLOUR_KEY};
    out->misread = why;
    return true;
}

static void hint(app *a, const sprite *about, line text) {
    fprintf(stderr, "hittest: hint: %s %s.\n", about->path, text.text);
    notify(a, "%s %s.", about->name, text.text);
}

void renew_offers(sprite *fresh, const sprite *old) {
    if (grid_frames(old->offered_grid) > 1) fresh->offered_grid = guess_grid(&fresh->sheet);
    if (old->offered_key != NO_COLOUR_KEY && guess_background(&fresh->sheet) == BACKGROUND_PLAIN)
        fresh->offered_key = fresh->sheet.pixels[0] & ~OPAQUE;
}

void advise_on(app *a, int index) {
    static const char opaque[] = "has no transparency, so its background collides too";
    sprite *fresh = &a->scene.sprites[index];
    if (!fresh->path) return;
    if (!sprite_is_sheet(fresh)) fresh->offered_grid = guess_grid(&fresh->sheet);
    const background_kind found = guess_background(&fresh->sheet);
    if (found == BACKGROUND_PLAIN) {
        fresh->offered_key = fresh->sheet.pixels[0] & ~OPAQUE;
        fprintf(stderr, "hittest: hint: %s %s. Try --key-%c %06X.\n", fresh->path, opaque,
                'a' + index, (unsigned)fresh->offered_key);
    }
    if (found == BACKGROUND_UNEVEN)
        hint(a, fresh,
             formatted("%s. It is not exactly one colour: erase it, and save as PNG", opaque));

    const int highest = sprite_highest_alpha(fresh, fresh->set.frame);
    const char *where = sprite_is_sheet(fresh) ? " in this frame" : "";
    if (highest == 0)
        hint(a, fresh, formatted("is wholly transparent%s, so no threshold makes it solid", where));
    else if (highest <= fresh->alpha_above)
        hint(a, fresh,
             formatted(
                 "has no solid pixel%s: its alpha is %d at most. Lower the threshold to %d or less",
                 where, highest, highest - 1));
}
