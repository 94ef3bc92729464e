#include "image.h"

#include <stdlib.h>

bool image_resize(image *img, int width, int height) {
    if (img->pixels && img->width == width && img->height == height) return true;
    image_free(img);
    colour *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (pixels) *img = (image){width, height, .pixels = pixels};
    return pixels != NULL;
}

void image_free(image *img) {
    free(img->pixels);
    *img = (image){0};
}

bool image_turn_upright(image *img, int orientation) {
    if (orientation <= 1) return true;
    const bool sideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const int width = img->width, height = img->height;
    image turned = {0};
    const bool made = image_resize(&turned, sideways ? height : width, sideways ? width : height);
    for (int y = 0; made && y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int u = from_right ? width - 1 - x : x, v = from_bottom ? height - 1 - y : y;
            image_row(&turned, sideways ? u : v)[sideways ? v : u] = image_row(img, y)[x];
        }
    }
    image_free(img);
    *img = turned;
    return made;
}
