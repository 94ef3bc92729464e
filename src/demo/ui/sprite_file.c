#include "loading.h"
#include "scene/guess.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double WIDEST_NAME = 280; /* points */

const char *file_name_in(const app *a, const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if ((*c == '/' || *c == a->host.path_separator) && c[1]) name = c + 1;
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

static void tell(app *a, const char *path, const char *name, const char *text) {
    fprintf(stderr, "hittest: %s: %s\n", path ? path : BUILT_IN_NAME, text);
    notify(a, "%s: %s.", name, text);
}

void complain(app *a, const sprite *about, const char *text) {
    tell(a, about->path, about->name, text);
}

static char *copy_of(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool read_sprite(app *a, sprite *out, int index, const char *path) {
    static const char *const built_in[SPRITES] = {"station.png", "rocket.png"};
    line why = {"out of memory"};
    *out = (sprite){.path = path ? copy_of(path) : NULL, .offered_key = NO_COLOUR_KEY};
    name_sprite(out, index, path ? file_name_in(a, path) : built_in[index]);
    /* Stamped first, so that an edit during the read counts as a change. */
    out->file_stamp = path && a->host.file_stamp ? a->host.file_stamp(path) : 0;
    if (!(path ? out->path && a->host.load_image(&out->sheet, path, &why)
               : a->host.load_built_in(&out->sheet, index, &why))) {
        tell(a, path, out->name, why.text);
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

static void advise_on_background(app *a, sprite *fresh, int index) {
    static const char opaque[] = "has no transparency, so its background collides too";
    static const char uneven[] = "It is not exactly one colour: erase it, and save as PNG";
    const background_kind found = guess_background(&fresh->sheet);
    if (found == BACKGROUND_PLAIN) {
        fresh->offered_key = fresh->sheet.pixels[0] & ~OPAQUE;
        fprintf(stderr, "hittest: hint: %s %s. Try --key-%c %06X.\n", fresh->path, opaque,
                'a' + index, (unsigned)fresh->offered_key);
    } else if (found == BACKGROUND_UNEVEN) {
        fprintf(stderr, "hittest: hint: %s %s. %s.\n", fresh->path, opaque, uneven);
        notify(a, "%s %s. %s.", fresh->name, opaque, uneven);
    }
}

void advise_on(app *a, int index) {
    sprite *fresh = &a->scene.sprites[index];
    if (!fresh->path) return;
    if (!sprite_is_sheet(fresh)) fresh->offered_grid = guess_grid(&fresh->sheet);
    advise_on_background(a, fresh, index);

    const int highest = sprite_highest_alpha(fresh, fresh->set.frame);
    if (highest > fresh->alpha_above) return;
    const line text =
        highest == 0
            ? (line){"is wholly transparent, so it has no solid pixel at any threshold"}
            : formatted(
                  "has no solid pixel: its alpha is %d at most. Lower the threshold to %d or less",
                  highest, highest - 1);
    const char *part = sprite_is_sheet(fresh) ? "this frame of " : "";
    fprintf(stderr, "hittest: hint: %s%s %s.\n", part, fresh->path, text.text);
    notify(a, "%s%s %s.", *part ? "This frame of " : "", fresh->name, text.text);
}

void renew_offers(sprite *fresh, const sprite *old) {
    if (grid_frames(old->offered_grid) > 1) fresh->offered_grid = guess_grid(&fresh->sheet);
    if (old->offered_key != NO_COLOUR_KEY && guess_background(&fresh->sheet) == BACKGROUND_PLAIN)
        fresh->offered_key = fresh->sheet.pixels[0] & ~OPAQUE;
}
