/* Reading image files, and the images compiled into the program. */
#ifndef DECODE_H
#define DECODE_H

#include "gfx/image.h"

/* Why a load failed, or a warning about one that worked. Empty if there is nothing to say. */
typedef struct error_text {
    char text[256];
} error_text;

/* Call before anything else of SDL's. It lets a load stop a decoder that asks for too much. */
void watch_sdl_memory(void);

bool load_image(image *out, const char *path, error_text *why);

typedef struct embedded {
    const unsigned char *bytes;
    int size;
} embedded;

/* The build makes these from the PNG files in assets/. */
extern const embedded asset_station, asset_rocket, asset_icon, asset_font;

bool load_embedded(image *out, const embedded *asset, error_text *why);

#endif
