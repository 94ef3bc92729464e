#include "decode.h"

#include "files.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

/* ---- A tiny file can declare a vast image. inspect.c reads the declared size of the common
 * formats; for the others, SDL's allocator is wrapped to refuse a huge request during a decode.
 * That allocator takes no context pointer, so this is the demo's only global state. */

#define LARGEST_ALLOCATION ((size_t)MAX_IMAGE_PIXELS * sizeof(colour) + (1 << 20))

static struct {
    SDL_malloc_func malloc;
    SDL_calloc_func calloc;
    SDL_realloc_func realloc;
    SDL_atomic_t decoding, refused;
} memory;

static bool allowed(size_t count, size_t size) {
    if (size == 0 || count <= LARGEST_ALLOCATION / size || !SDL_AtomicGet(&memory.decoding))
        return true;
    SDL_AtomicSet(&memory.refused, 1);
    return false;
}

static void *SDLCALL capped_malloc(size_t size) {
    return allowed(1, size) ? memory.malloc(size) : NULL;
}
static void *SDLCALL capped_calloc(size_t count, size_t size) {
    return allowed(count, size) ? memory.calloc(count, size) : NULL;
}
static void *SDLCALL capped_realloc(void *block, size_t size) {
    return allowed(1, size) ? memory.realloc(block, size) : NULL;
}

void watch_sdl_memory(void) {
    SDL_free_func release = NULL;
    SDL_GetMemoryFunctions(&memory.malloc, &memory.calloc, &memory.realloc, &release);
    SDL_SetMemoryFunctions(capped_malloc, capped_calloc, capped_realloc, release);
}

/* ---- From SDL2_image's surface to an image, mending what some of its builds get wrong. Each
 * repair first checks that the fault is there. */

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

/* Frees the surface. False if memory runs out. */
static bool take_surface(image *out, SDL_Surface *surface, const file_facts *facts) {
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

/* ---- Decoding */

static bool refuse(line *why, const char *cause) {
    snprintf(why->text, sizeof why->text, "%s", cause);
    return false;
}

/* If inspect_file warned about this kind of file, that is probably why it failed. */
static bool refuse_as_unreadable(line *why, const file_facts *facts) {
    const char *error = SDL_GetError();
    if (!facts->format && strstr(error, "Unsupported image format"))
        return refuse(why, "not an image, or in an unsupported format");
    snprintf(why->text, sizeof why->text, "cannot decode this %s: %s; %s",
             facts->format ? facts->format : "image", *error ? error : "the decoder refused it",
             facts->warning && facts->quirk == QUIRK_NONE
                 ? facts->warning
                 : "it may be cut off, damaged, or of an unsupported kind");
    return false;
}

static bool decode(image *out, SDL_RWops *file, line *why) {
    const file_facts facts = inspect_file(file);
    if (!image_fits(facts.width, facts.height)) return refuse(why, IMAGE_TOO_LARGE);
    if (facts.cut_off) {
        snprintf(why->text, sizeof why->text,
                 "this %s file is cut off: it ends before its image does", facts.format);
        return false;
    }

    SDL_RWseek(file, 0, RW_SEEK_SET);
    SDL_ClearError();
    SDL_AtomicSet(&memory.refused, 0);
    SDL_AtomicSet(&memory.decoding, 1);
    /* The name of a format matters only for TGA; the others are known by their content. */
    SDL_Surface *surface = IMG_LoadTyped_RW(file, 0, facts.format);
    SDL_AtomicSet(&memory.decoding, 0);
    if (SDL_AtomicGet(&memory.refused) || (surface && !image_fits(surface->w, surface->h))) {
        SDL_FreeSurface(surface);
        return refuse(why, IMAGE_TOO_LARGE);
    }
    if (!surface) return refuse_as_unreadable(why, &facts);
    if (surface->w < 1 || surface->h < 1) {
        SDL_FreeSurface(surface);
        return refuse(why, "the image has no pixels");
    }
    if (!take_surface(out, surface, &facts)) return refuse(why, "out of memory");
    snprintf(why->text, sizeof why->text, "%s", facts.warning ? facts.warning : "");
    return true;
}

static bool decode_and_close(image *out, SDL_RWops *file, line *why) {
    if (!file) return refuse(why, errno ? strerror(errno) : SDL_GetError());
    bool decoded = decode(out, file, why);
    SDL_RWclose(file);
    return decoded;
}

/* The kind of file is checked first, because opening a pipe would wait for ever. */
bool load_image(image *out, const char *path, line *why) {
    switch (kind_of_path(path)) {
    case PATH_MISSING: return refuse(why, strerror(errno));
    case PATH_FOLDER: return refuse(why, "this is a directory, not an image file");
    case PATH_DEVICE: return refuse(why, "this is a pipe or a device, not a regular file");
    case PATH_EMPTY_FILE: return refuse(why, "the file is empty");
    case PATH_FILE: break;
    }
    errno = 0;
    return decode_and_close(out, SDL_RWFromFile(path, "rb"), why);
}

bool load_embedded(image *out, const embedded *asset, line *why) {
    errno = 0;
    return decode_and_close(out, SDL_RWFromConstMem(asset->bytes, asset->size), why);
}
