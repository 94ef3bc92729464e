#include "pygame.h"

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct bitmask {
    int width, height;
    unsigned long words[];
};

static struct pygame {
    bitmask *(*create)(int width, int height);
    void (*destroy)(bitmask *mask);
    bitmask_query *overlap, *overlap_area;
} library;

/* The mask module needs the symbols of the Python in its name, as in mask.cpython-311. */
static void *open_module(const char *path) {
    char python[64];
    snprintf(python, sizeof python, "libpython3.%ld.so.1.0",
             strtol(strstr(path, "cpython-3") + strlen("cpython-3"), NULL, 10));
    return dlopen(python, RTLD_NOW | RTLD_GLOBAL) ? dlopen(path, RTLD_NOW) : NULL;
}

static bool find(void *module, const char *name, void *function) {
    void *symbol = dlsym(module, name);
    memcpy(function, &symbol, sizeof symbol);
    return symbol != NULL;
}

bool pygame_load(void) {
    glob_t found = {0};
    void *module = NULL;
    if (glob("/usr/lib*/python3*/*-packages/pygame/mask.cpython-3*.so", 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc && !module; i++)
            module = open_module(found.gl_pathv[i]);
    globfree(&found);

    bool whole = module && find(module, "bitmask_create", &library.create) &&
                 find(module, "bitmask_free", &library.destroy) &&
                 find(module, "bitmask_overlap", &library.overlap) &&
                 find(module, "bitmask_overlap_area", &library.overlap_area);
    if (!whole) library = (struct pygame){0};
    return whole;
}

bitmask_query *pygame_query(bool counting) {
    return counting ? library.overlap_area : library.overlap;
}

bitmask *pygame_mask(const art *a, bool flipped) {
    const int bits = sizeof(unsigned long) * CHAR_BIT;
    bitmask *mask = library.create ? library.create(a->width, a->height) : NULL;
    for (int y = 0; mask && y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            mask->words[x / bits * a->height + y] |=
                (unsigned long)a->solid[y * a->width + (flipped ? a->width - 1 - x : x)]
                << x % bits;
    return mask;
}

void pygame_free(bitmask *mask) {
    if (mask) library.destroy(mask);
}
