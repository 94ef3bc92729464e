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

#endif
