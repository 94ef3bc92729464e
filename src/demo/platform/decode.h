/* Reading image files with SDL2_image. */
#ifndef DECODE_H
#define DECODE_H

#include "gfx/text.h"

#include <SDL.h>

/* Call before anything else of SDL's. It lets a load stop a decoder that asks for too much. */
void watch_sdl_memory(void);

/* On failure, `why` is the cause and what to do. On success it is empty, or says why a game that
 * calls plain IMG_Load may misread the file. */
bool load_image(image *out, const char *path, line *why);

typedef struct embedded {
    const unsigned char *bytes;
    int size;
} embedded;

/* The build makes these from the PNG files in assets/. */
extern const embedded asset_station, asset_rocket, asset_icon, asset_font;

bool load_embedded(image *out, const embedded *asset, line *why);

/* ---- inspect.c: what an image file's own structure says, read without decoding it. SDL2_image
 * hides some faults and misreads some files; this finds out which, beforehand. */

typedef enum quirk {
    QUIRK_NONE,
    QUIRK_GREY_PNG, /* may come back with grey and alpha labelled as one 16-bit colour */
    QUIRK_DEEP_KEY, /* a 16-bit PNG whose transparent colour may be taken from the wrong bytes */
    QUIRK_CMYK,     /* may come back with black in place of alpha */
    QUIRK_NO_ALPHA, /* a 32-bit TGA whose fourth byte means nothing */
} quirk;

typedef struct file_facts {
    const char *format;    /* NULL if it is none of those known here */
    int64_t width, height; /* as declared; 0 if not known */
    bool cut_off;
    const char *warning; /* how it may be misread, or NULL */
    quirk quirk;
    uint8_t key[3]; /* for QUIRK_DEEP_KEY */
} file_facts;

/* Moves the file's position. TGA has no signature, so it is tried last. */
file_facts inspect_file(SDL_RWops *file);

#endif
