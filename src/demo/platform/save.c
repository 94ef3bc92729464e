#include "platform.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

SDL_Surface *surface_of(const image *img) {
    return SDL_CreateRGBSurfaceWithFormatFrom(img->pixels, img->width, img->height, 32,
                                              img->width * (int)sizeof(colour),
                                              SDL_PIXELFORMAT_ARGB8888);
}

/* ---- Encoding. It is done in memory, before any file is touched: it is the slow part, and
 * SDL2_image ignores failed writes. */

typedef struct encoded {
    char *bytes;
    size_t size;
    const char *failure;
} encoded;

/* The caller frees the bytes, even on failure. */
static encoded encode(const image *picture) {
    const int most = picture->height * (5 * picture->width + 8) + 4096; /* if nothing compresses */
    encoded png = {malloc((size_t)most), .failure = "out of memory"};
    SDL_RWops *stream = png.bytes ? SDL_RWFromMem(png.bytes, most) : NULL;
    if (!stream) return png;
    SDL_Surface *surface = surface_of(picture);
    png.failure = surface && IMG_SavePNG_RW(surface, stream, 0) == 0 ? NULL : SDL_GetError();
    png.size = (size_t)SDL_RWtell(stream);
    SDL_FreeSurface(surface);
    SDL_RWclose(stream);
    return png;
}

/* ---- Writing. These return 0, or the value of errno that says what failed. */

static int write_and_close(const encoded *png, FILE *file) {
    if (!file) return errno;
    const bool written = fwrite(png->bytes, 1, png->size, file) == png->size;
    const int error = written ? 0 : errno ? errno : EIO;
    return fclose(file) != 0 && written ? errno : error;
}

/* EEXIST if the name is taken. */
static int write_new(const encoded *png, const char *path) {
    FILE *file = create_file(path);
    const int error = write_and_close(png, file);
    if (file && error) remove(path);
    return error;
}

/* A full disk must not cost the old file. So the picture is first added to its end, which shows
 * that there is room for it; and if there is not, the file is cut back to what it was. */
static int write_over(const encoded *png, const char *path) {
    FILE *file = fopen(path, "ab");
    const long old_size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    const int error = write_and_close(png, file);
    if (error && old_size >= 0) truncate_file(path, old_size);
    return error ? error : write_and_close(png, fopen(path, "wb"));
}

static int write_to(const encoded *png, const char *path) {
    if (kind_of_path(path) == PATH_DEVICE) return write_and_close(png, fopen(path, "wb"));
    const int error = write_new(png, path);
    return error == EEXIST ? write_over(png, path) : error;
}

static int write_numbered(const encoded *png, char *name, size_t name_size) {
    int error = EEXIST;
    for (int number = 1; error == EEXIST; number++) {
        snprintf(name, name_size, "hittest-%d.png", number);
        error = write_new(png, name);
    }
    return error;
}

static const char *outcome(encoded *png, int error) {
    free(png->bytes);
    return error ? strerror(error) : png->failure;
}

const char *save_png(const image *picture, const char *path) {
    encoded png = encode(picture);
    return outcome(&png, png.failure ? 0 : write_to(&png, path));
}

const char *save_new_png(const image *picture, char *name, size_t name_size) {
    encoded png = encode(picture);
    return outcome(&png, png.failure ? 0 : write_numbered(&png, name, name_size));
}
