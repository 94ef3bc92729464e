/* Pixels in memory: a loaded picture, or the screen being drawn. */
#ifndef IMAGE_H
#define IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 64 << 20 };

#define IMAGE_TOO_LARGE                                                                            \
    "the image is too large: the limit is 16384 pixels a side, and 64 Mi pixels in all"

static inline bool image_fits(int64_t width, int64_t height) {
    return width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE &&
           width * height <= MAX_IMAGE_PIXELS;
}

/* 0xAARRGGBB, with the colour not multiplied by alpha. */
typedef uint32_t colour;

#define OPAQUE 0xFF000000U

typedef struct image {
    int width, height;
    colour *pixels; /* rows are tightly packed */
    bool rounded;   /* some texels are soft, and the decoder has rounded the colours of those */
} image;

#define ROUNDED_HAS_NO_KEY                                                                         \
    "this browser rounds the colours of soft texels, so it cannot make one colour transparent"

static inline int alpha_of(colour c) { return (int)(c >> 24); }
static inline colour *image_row(const image *img, int y) {
    return img->pixels + (ptrdiff_t)y * img->width;
}

static inline colour faded(colour c, double opacity) {
    return (c & ~OPAQUE) | (colour)(alpha_of(c) * opacity + 0.5) << 24;
}

/* `over` on top of the opaque colour `under`. Red and blue share one multiplication. */
static inline colour blend(colour under, colour over) {
    colour weight = (over >> 24) + (over >> 31); /* 0 to 256 */
    colour red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight) + 0x800080;
    colour green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight) + 0x8000;
    return OPAQUE | ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

/* Gives the image this size, with unspecified pixels. False, and empty, if memory runs out. */
bool image_resize(image *img, int width, int height);
void image_free(image *img);

/* EXIF numbers the ways that an image can be stored from 1, upright, to 8. */
enum { FIRST_SIDEWAYS_ORIENTATION = 5, LAST_ORIENTATION = 8 };

/* False, and empty, if memory runs out. */
bool image_turn_upright(image *img, int orientation);

#endif
