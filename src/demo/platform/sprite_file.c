#include "sprite_file.h"

#include "cli/options.h"
#include "decode.h"
#include "files.h"
#include "gfx/text.h"
#include "scene/guess.h"
#include "watch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The file's name without its folder. If the font can show too little of it, "image 1" or 2. */
static void name_sprite(sprite *out, int index, const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if ((*c == '/' || *c == PATH_SEPARATOR) && c[1]) name = c + 1;
    if (copy_drawable(out->name, sizeof out->name, name)) return;

    const char *extension = strrchr(out->name, '.');
    int letters = 0;
    for (const char *c = out->name; *c && c != extension; c++)
        letters += isalpha((unsigned char)*c) != 0;
    if (letters < 3) snprintf(out->name, sizeof out->name, "image %d", index + 1);
}

static void tell(scene *s, const char *path, const char *name, const char *kind, const char *text) {
    fprintf(stderr, "hittest: %s: %s%s\n", path ? path : BUILT_IN_NAME, kind, text);
    scene_notify(s, "%s: %s.", name, text);
}

void complain(scene *s, const sprite *about, const char *text) {
    tell(s, about->path, about->name, "", text);
}

static char *copy_of(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool read_sprite(scene *s, sprite *out, int index, const char *path) {
    error_text why;
    name_sprite(out, index, path ? path : index == SPRITE_A ? "station.png" : "rocket.png");
    /* Stamped first, so that an edit during the read counts as a change. */
    out->file_stamp = path ? stamp_of_file(path) : 0;
    bool loaded =
        path ? load_image(&out->sheet, path, &why)
             : load_embedded(&out->sheet, index == SPRITE_A ? &asset_station : &asset_rocket, &why);
    if (loaded && path) out->path = copy_of(path);
    if (loaded && ((path && !out->path) || (s->has_key && !sprite_prepare_key(out)))) {
        loaded = false;
        why = (error_text){"out of memory"};
    }
    if (why.text[0]) tell(s, path, out->name, loaded ? "warning: " : "", why.text);
    if (!loaded) return false;
    out->may_be_misread = why.text[0] != '\0';
    if (s->has_key) sprite_apply_key(out, &s->key);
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

void advise_on(scene *s, sprite *fresh) {
    if (!fresh->path) return;
    if (!sprite_is_sheet(fresh)) fresh->offered_grid = guess_grid(&fresh->sheet);

    colour background = 0;
    fresh->offers_key = !fresh->may_be_misread && guess_colour_key(&fresh->sheet, &background);
    if (fresh->offers_key)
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
    fprintf(stderr, "hittest: hint: %s %s.\n", fresh->path, text);
    scene_notify(s, "%s %s.", fresh->name, text);
}
