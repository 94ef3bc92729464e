#include "quirks.h"

#include <string.h>

static const uint8_t *surface_row(const SDL_Surface *surface, int y) {
    return (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

static colour pack(unsigned alpha, unsigned red, unsigned green, unsigned blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}

/* For surfaces whose bytes are not what their label says. */
static colour relabel(const uint8_t *bytes, quirk fault) {
    if (fault == QUIRK_GREY_PNG) return pack(bytes[1], bytes[0], bytes[0], bytes[0]);
    /* JPEG stores the inks inverted, so each channel is its ink times the black. */
    return pack(UINT8_MAX, bytes[0] * bytes[3] / 255U, bytes[1] * bytes[3] / 255U,
                bytes[2] * bytes[3] / 255U);
}

static bool copy_relabelled(image *out, const SDL_Surface *surface, quirk fault) {
    if (!image_resize(out, surface->w, surface->h)) return false;
    for (int y = 0; y < out->height; y++)
        for (ptrdiff_t x = 0; x < out->width; x++)
            image_row(out, y)[x] =
                relabel(surface_row(surface, y) + x * surface->format->BytesPerPixel, fault);
    return true;
}

/* A fourth byte that is zero everywhere is padding. Anything else is probably alpha after all. */
static void make_opaque_if_invisible(image *img) {
    const colour *end = image_row(img, img->height);
    for (const colour *pixel = img->pixels; pixel < end; pixel++)
        if (alpha_of(*pixel) > 0) return;
    for (colour *pixel = img->pixels; pixel < end; pixel++) *pixel |= OPAQUE;
}

bool take_surface(image *out, SDL_Surface *surface, const file_facts *facts) {
    const int bytes = surface->format->BytesPerPixel;
    if ((facts->quirk == QUIRK_GREY_PNG && bytes == 2) ||
        (facts->quirk == QUIRK_CMYK && surface->format->Amask &&
         surface->format->format == SDL_PIXELFORMAT_BGRA32)) {
        bool copied = copy_relabelled(out, surface, facts->quirk);
        SDL_FreeSurface(surface);
        return copied;
    }
    if (facts->quirk == QUIRK_DEEP_KEY && bytes == 3)
        SDL_SetColorKey(surface, SDL_TRUE,
                        SDL_MapRGB(surface->format, facts->key[0], facts->key[1], facts->key[2]));

    /* The first copy goes before the third is made: each can be 256 MiB. */
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(surface);
    bool copied = converted && image_resize(out, converted->w, converted->h);
    for (int y = 0; copied && y < out->height; y++)
        memcpy(image_row(out, y), surface_row(converted, y), (size_t)out->width * sizeof(colour));
    SDL_FreeSurface(converted);
    if (copied && facts->quirk == QUIRK_NO_ALPHA) make_opaque_if_invisible(out);
    return copied;
}
