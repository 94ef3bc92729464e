#include "decode.h"

#include "files.h"
#include "gfx/inspect.h"

#include <SDL_image.h>
#include <errno.h>
#include <string.h>

/* ---- A tiny file can declare a vast image. inspect_file reads the declared size of the common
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

/* ---- From SDL2_image's surface to an image, mending what it gets wrong */

static colour pack(unsigned alpha, unsigned red, unsigned green, unsigned blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}

/* The surface is ARGB8888, unless the fault is that its bytes are not what their label says. */
static colour texel_at(const SDL_Surface *surface, ptrdiff_t x, ptrdiff_t y, quirk fault) {
    if (x < 0 || y < 0 || x >= surface->w || y >= surface->h) return 0;
    const uint8_t *at =
        (const uint8_t *)surface->pixels + y * surface->pitch + x * surface->format->BytesPerPixel;
    if (fault == QUIRK_GREY_KEY) return pack(at[1], at[0], at[0], at[0]);
    if (fault == QUIRK_CMYK) /* JPEG stores the inks inverted, so each is scaled by the black */
        return pack(UINT8_MAX, at[0] * at[3] / 255U, at[1] * at[3] / 255U, at[2] * at[3] / 255U);
    return *(const colour *)at | (fault == QUIRK_PADDING ? OPAQUE : 0);
}

/* A GIF's frame goes in its place on the canvas. False if memory runs out. */
static bool copy_texels(image *out, const SDL_Surface *surface, const file_facts *facts,
                        quirk fault) {
    const bool has_canvas = is_format(facts, "GIF");
    if (!image_resize(out, has_canvas ? (int)facts->width : surface->w,
                      has_canvas ? (int)facts->height : surface->h))
        return false;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++)
            image_row(out, y)[x] = texel_at(surface, x - facts->left, y - facts->top, fault);
    return true;
}

/* Only some builds of SDL2_image have each quirk, and the surface's format tells which. */
static quirk fault_of(const SDL_PixelFormat *format, quirk possible) {
    const bool absent = (possible == QUIRK_GREY_KEY && format->BytesPerPixel != 2) ||
                        (possible == QUIRK_DEEP_KEY && format->BytesPerPixel != 3) ||
                        (possible == QUIRK_CMYK && format->format != SDL_PIXELFORMAT_BGRA32);
    return absent ? QUIRK_NONE : possible;
}

/* ---- Decoding */

static bool refuse(line *why, const char *cause) {
    *why = formatted("%s", cause);
    return false;
}

static line beyond_repair(const file_facts *facts) {
    return formatted("SDL2_image misreads %s; " SAVE_AS_PNG, facts->misread);
}

/* NULL, with the cause in `why`, unless the surface is right or can be mended. */
static SDL_Surface *load_surface(embedded file, const file_facts *facts, line *why) {
    *why = file_fault(facts);
    if (!why->text[0] && facts->quirk == QUIRK_BEYOND_REPAIR) *why = beyond_repair(facts);
    if (is_format(facts, "SVG")) /* SDL2_image draws many of these wrongly */
        *why = (line){"an SVG has no pixels of its own; save it as a PNG, at the size that your "
                      "game draws it"};
    if (why->text[0]) return NULL;

    SDL_ClearError();
    SDL_AtomicSet(&memory.refused, 0);
    SDL_AtomicSet(&memory.decoding, 1);
    /* The name of a format matters only for TGA; the others are known by their content. */
    SDL_Surface *surface =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(file.bytes, file.size), SDL_TRUE, facts->format);
    SDL_AtomicSet(&memory.decoding, 0);
    const char *error = *SDL_GetError() ? SDL_GetError() : "the decoder refused it";
    if (SDL_AtomicGet(&memory.refused) || (surface && !image_fits(surface->w, surface->h)))
        *why = (line){IMAGE_TOO_LARGE};
    else if (!surface)
        *why = formatted("cannot decode this %s (%s): it may be cut off, damaged, or of an "
                         "unsupported kind; " SAVE_AS_PNG,
                         facts->format, error);
    else if (surface->w < 1 || surface->h < 1)
        *why = (line){"the image has no pixels"};
    else if (fault_of(surface->format, facts->quirk) == QUIRK_DEEP_KEY)
        *why = beyond_repair(facts);
    else
        return surface;
    SDL_FreeSurface(surface);
    return NULL;
}

static bool decode(image *out, embedded file, const char *path, line *why) {
    const file_facts facts = inspect_file(file.bytes, (size_t)file.size);
    SDL_Surface *surface = load_surface(file, &facts, why);
    if (!surface) return false;
    const quirk fault = fault_of(surface->format, facts.quirk);
    if (fault != QUIRK_GREY_KEY && fault != QUIRK_CMYK) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface); /* before the next copy is made: each can be 256 MiB */
        surface = converted;
    }
    const bool copied = surface && copy_texels(out, surface, &facts, fault);
    SDL_FreeSurface(surface);
    if (!copied || !image_turn_upright(out, facts.orientation)) return refuse(why, "out of memory");
    *why = why_games_misread(&facts, path);
    return true;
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
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) return refuse(why, errno ? strerror(errno) : SDL_GetError());
    const bool fits = SDL_RWsize(file) <= MAX_FILE_BYTES;
    size_t size = 0;
    uint8_t *bytes = fits ? SDL_LoadFile_RW(file, &size, SDL_FALSE) : NULL;
    SDL_RWclose(file);
    if (!bytes) return refuse(why, fits ? SDL_GetError() : FILE_TOO_LARGE);
    const bool decoded = decode(out, (embedded){bytes, (int)size}, path, why);
    SDL_free(bytes);
    return decoded;
}

bool load_embedded(image *out, const embedded *asset, line *why) {
    return decode(out, *asset, "", why);
}
