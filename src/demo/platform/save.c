#include "save.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* SDL2_image ignores failed writes, so they go through a FILE, which remembers them. */
static size_t SDLCALL write_to_file(SDL_RWops *stream, const void *bytes, size_t size,
                                    size_t count) {
    return fwrite(bytes, size, count, stream->hidden.unknown.data1);
}

static Sint64 SDLCALL seek_in_file(SDL_RWops *stream, Sint64 offset, int whence) {
    FILE *file = stream->hidden.unknown.data1;
    return fseek(file, (long)offset, whence) == 0 ? ftell(file) : -1;
}

static int SDLCALL leave_open(SDL_RWops *stream) {
    (void)stream;
    return 0;
}

bool same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    if (!path || !other || stat(path, &a) != 0 || stat(other, &b) != 0) return false;
    return a.st_ino != 0 ? a.st_dev == b.st_dev && a.st_ino == b.st_ino : strcmp(path, other) == 0;
}

SDL_Surface *surface_of(const image *img) {
    return SDL_CreateRGBSurfaceWithFormatFrom(img->pixels, img->width, img->height, 32,
                                              img->width * (int)sizeof(colour),
                                              SDL_PIXELFORMAT_ARGB8888);
}

static const char *write_and_close(const image *frame, FILE *file) {
    SDL_RWops stream = {.seek = seek_in_file,
                        .write = write_to_file,
                        .close = leave_open,
                        .hidden.unknown.data1 = file};
    SDL_Surface *surface = surface_of(frame);
    bool encoded = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    bool written = !ferror(file);
    if (fclose(file) != 0 || !written) return strerror(errno);
    return encoded ? NULL : SDL_GetError();
}

const char *save_png(const image *frame, const char *path) {
    FILE *file = fopen(path, "wb");
    return file ? write_and_close(frame, file) : strerror(errno);
}

const char *save_new_png(const image *frame, char *name, size_t name_size) {
    FILE *file = NULL;
    for (int number = 1; !file; number++) {
        snprintf(name, name_size, "hittest-%d.png", number);
        file = fopen(name, "wbx"); /* x: fail if it exists */
        if (!file && errno != EEXIST) return strerror(errno);
    }
    const char *failure = write_and_close(frame, file);
    if (failure) remove(name);
    return failure;
}
