#include "image.h"

#include <stdlib.h>

bool image_resize(image *img, int width, int height) {
    if (img->pixels && img->width == width && img->height == height) return true;
    image_free(img);
    colour *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (pixels) *img = (image){width, height, pixels};
    return pixels != NULL;
}

void image_free(image *img) {
    free(img->pixels);
    *img = (image){0};
}
