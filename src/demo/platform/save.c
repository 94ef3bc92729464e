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
    size_t size, capacity;
    const char *failure;
} encoded;

static size_t SDLCALL append(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    encoded *png = stream->hidden.unknown.data1;
    const size_t needed = png->size + size * count;
    if (needed >= png->capacity) {
        char *larger = realloc(png->bytes, 2 * needed + 1);
        if (!larger) {
            png->failure = "out of memory";
            return 0;
        }
        png->bytes = larger;
        png->capacity = 2 * needed + 1;
    }
    memcpy(png->bytes + png->size, bytes, size * count);
    png->size = needed;
    return count;
}

/* The caller frees the bytes, even on failure. */
static encoded encode(const image *picture) {
    encoded png = {0};
    SDL_RWops stream = {.write = append, .hidden.unknown.data1 = &png};
    SDL_Surface *surface = surface_of(picture);
    if (!surface || IMG_SavePNG_RW(surface, &stream, 0) != 0) png.failure = SDL_GetError();
    SDL_FreeSurface(surface);
    return png;
}

/* ---- Writing. These return 0, or the value of errno that says what failed. */

static int write_and_close(const encoded *png, FILE *file) {
    if (!file) return errno;
    const bool written = fwrite(png->bytes, 1, png->size, file) == png->size && flush_to_disk(file);
    const int error = written ? 0 : errno ? errno : EIO;
    return fclose(file) != 0 && written ? errno : error;
}

static int write_in_place(const encoded *png, const char *path) {
    return write_and_close(png, fopen(path, "wb"));
}

/* Writes a new file called hittest-1.ENDING, or 2, or the first that is free. The name goes after
 * the first `folder_length` characters of `path`. */
static int write_numbered(const encoded *png, char *path, size_t path_size, size_t folder_length,
                          const char *ending) {
    FILE *file = NULL;
    for (int number = 1; !file; number++) {
        snprintf(path + folder_length, path_size - folder_length, "hittest-%d.%s", number, ending);
        file = create_file(path);
        if (!file && errno != EEXIST) return errno;
    }
    const int error = write_and_close(png, file);
    if (error) remove(path);
    return error;
}

/* Writes a temporary file beside the old one, and renames it over that only once it is whole. If
 * the rename fails, the disk is known to have room, so the old file is overwritten in place. */
static int write_over(const encoded *png, const char *real) {
    enum { ROOM_FOR_NAME = 32 };
    size_t folder_length = strlen(real);
    while (folder_length > 0 && real[folder_length - 1] != PATH_SEPARATOR) folder_length--;
    char *temporary = malloc(folder_length + ROOM_FOR_NAME);
    if (!temporary) return ENOMEM;
    SDL_strlcpy(temporary, real, folder_length + 1);

    int error = write_numbered(png, temporary, folder_length + ROOM_FOR_NAME, folder_length, "tmp");
    const bool folder_is_closed = error == EACCES || error == EPERM || error == EROFS;
    const bool not_replaced = !error && !replace_file(real, temporary);
    if (not_replaced) remove(temporary);
    free(temporary);
    return folder_is_closed || not_replaced ? write_in_place(png, real) : error;
}

/* Only a file with something in it needs protecting. An empty one must not be replaced, because
 * another program may hold it open: that is so when /dev/stdout leads to a file. */
static int write_to(const encoded *png, const char *path) {
    const path_kind before = kind_of_path(path);
    if (before == PATH_MISSING && errno != ENOENT) return errno;
    char *real = before == PATH_FILE ? real_path(path) : NULL;
    if (before == PATH_FILE && !real && errno != ENOENT) return errno;
    const int error = real ? write_over(png, real) : write_in_place(png, path);

    if (error && before == PATH_EMPTY_FILE) write_in_place(&(encoded){.bytes = ""}, path);
    if (error && before == PATH_MISSING) {
        real = real_path(path); /* if the path is a symbolic link, that stays */
        if (real) remove(real);
    }
    free(real);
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
    return outcome(&png, png.failure ? 0 : write_numbered(&png, name, name_size, 0, "png"));
}
