/* The host: all that the app needs from a platform, such as SDL or a browser. */
#ifndef HOST_H
#define HOST_H

#include "scene/search.h"

typedef struct app app;

typedef enum service {
    NO_SERVICE,
    OPEN_IMAGES,
    RELOAD,
    COPY_CODE,
    COPY_COMMAND,
    COPY_LINK,
    SAVE_SCREENSHOT,
    SERVICES
} service;

typedef struct host {
    /* `why` gets the cause of a failure; or on success, what a sprite keeps as `misread`. */
    bool (*load_image)(image *out, const char *path, line *why);
    bool (*load_built_in)(image *out, int sprite_index, line *why);
    uint64_t (*file_stamp)(const char *path); /* a number that changes with the file; or NULL */
    clock_fn *clock;            /* NULL if nobody is waiting: then every search runs to its end */
    bool (*keeps_key)(int key); /* true if the platform reserves this key; or NULL */
    /* A command whose service is NULL has no key, and is in no bar, menu or help. */
    void (*services[SERVICES])(app *a);
    void *context; /* the platform's own */
} host;

#endif
