/* Pixels in memory: a loaded picture, or a frame being drawn. */
#ifndef IMAGE_H
#define IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 64 << 20 };

/* 0xAARRGGBB, with the colour not multiplied by alpha. */
typedef uint32_t colour;

#define OPAQUE 0xFF000000U

typedef struct image {
    int width, height;
    colour *pixels; /* rows are tightly packed */
} image;

static inline int alpha_of(colour c) { return (int)(c >> 24); }
static inline colour *image_row(const image *img, int y) {
    return img->pixels + (ptrdiff_t)y * img->width;
}

/* Gives the image this size, with unspecified pixels. False, and empty, if memory runs out. */
bool image_resize(image *img, int width, int height);
void image_free(image *img);

/* Makes every pixel of this colour transparent. Other pixels keep their alpha. */
void image_clear_colour(image *img, colour rgb);

#endif
