#include "loading.h"
#include "scene/guess.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The file's name without its folder. If the font can show too little of it, "image 1" or 2. */
static void name_sprite(sprite *out, int index, const char *path, char separator) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if ((*c == '/' || *c == separator) && c[1]) name = c + 1;
    if (copy_drawable(out->name, sizeof out->name, name)) return;

    const char *extension = strrchr(out->name, '.');
    int letters = 0;
    for (const char *c = out->name; *c && c != extension; c++)
        letters += isalpha((unsigned char)*c) != 0;
    if (letters < 3) snprintf(out->name, sizeof out->name, "image %d", index + 1);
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
    line why;
    const colour colour_key = a->scene.colour_key;
    name_sprite(out, index,
                path                ? path
                : index == SPRITE_A ? "station.png"
                                    : "rocket.png",
                a->host.path_separator);
    /* Stamped first, so that an edit during the read counts as a change. */
    out->file_stamp = path && a->host.file_stamp ? a->host.file_stamp(path) : 0;
    bool loaded = path ? a->host.load_image(&out->sheet, path, &why)
                       : a->host.load_built_in(&out->sheet, index, &why);
    if (loaded && path) out->path = copy_of(path);
    if (loaded &&
        ((path && !out->path) || (colour_key != NO_COLOUR_KEY && !sprite_save_alpha(out)))) {
        loaded = false;
        why = (line){"out of memory"};
    }
    if (!loaded) {
        tell(a, path, out->name, why.text);
        return false;
    }
    out->misread = why;
    if (colour_key != NO_COLOUR_KEY) sprite_apply_colour_key(out, colour_key);
    out->grid = out->offered_grid = grid_of_one(&out->sheet);
    return true;
}

static int highest_alpha(const sprite *of) {
    int highest = 0;
    for (int y = 0; y < of->frame.h && highest < UINT8_MAX; y++) {
        const colour *row = image_row(&of->sheet, of->frame.y + y) + of->frame.x;
        for (int x = 0; x < of->frame.w; x++)
            if (alpha_of(row[x]) > highest) highest = alpha_of(row[x]);
    }
    return highest;
}

void advise_on(app *a, sprite *fresh) {
    if (!fresh->path) return;
    if (!sprite_is_sheet(fresh)) fresh->offered_grid = guess_grid(&fresh->sheet);

    colour background = 0;
    fresh->needs_colour_key = guess_colour_key(&fresh->sheet, &background);
    if (fresh->needs_colour_key)
        fprintf(stderr,
                "hittest: hint: %s has no transparency, so its background collides too. Try --key "
                "%06X.\n",
                fresh->path, (unsigned)background);

    const int highest = highest_alpha(fresh);
    char text[128] = "is wholly transparent, so it has no solid pixel at any tolerance";
    if (highest > fresh->alpha_above) return;
    if (highest > 0)
        snprintf(text, sizeof text,
                 "has no solid pixel: its alpha is %d at most. Raise the tolerance to %d or more",
                 highest, UINT8_MAX - highest);
    const char *part = sprite_is_sheet(fresh) ? "this frame of " : "";
    fprintf(stderr, "hittest: hint: %s%s %s.\n", part, fresh->path, text);
    notify(a, "%s%s %s.", *part ? "This frame of " : "", fresh->name, text);
}
