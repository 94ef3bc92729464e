/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "scene/scene.h"

#include <stdio.h>

typedef enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } exit_status;

/* In place of a file's name, this keeps the built-in sprite. */
#define BUILT_IN_NAME "built-in"

typedef struct sprite_options {
    const char *path; /* NULL for built-in art */
    bool has_pose;
    pose pose;
    hit_rect frame; /* empty for the whole image */
} sprite_options;

typedef struct options {
    sprite_options sprites[SPRITES];
    bool has_seed, has_key, has_pointer, has_view;
    uint64_t seed;
    int tolerance;
    colour key;
    hit_vec pointer;
    hit_vec view_middle;
    double view_zoom;
    hit_ivec size;
    const char *screenshot;
    bool no_guides, report, code, help, version;
} options;

/* On wrong usage, says what is wrong on `errors` and returns false. Borrows from `argv`. */
bool parse_options(options *out, int argc, char *const *argv, FILE *errors);
void print_usage(FILE *to);

#endif
