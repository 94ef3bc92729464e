/* The command line, and the text that the demo writes for other programs to read. */
#ifndef CLI_H
#define CLI_H

#include "ui/loading.h"

#include <stdio.h>

/* ---- options.c */

typedef struct options {
    sprite_source sprites[SPRITES];
    bool has_seed, has_colour_key, has_pointer, has_view;
    uint64_t seed;
    int tolerance;
    colour colour_key;
    hit_vec pointer;
    hit_vec view_middle;
    double view_zoom;
    double outline_tolerance;
    hit_ivec size;
    const char *screenshot;
    bool outline, no_guides, report, code, help, version;
} options;

/* On wrong usage, says what is wrong on `errors` and returns false. Borrows from `argv`. */
bool parse_options(options *out, int argc, char *const *argv, FILE *errors);
void print_usage(FILE *to);

/* Builds the app that the options describe. Free its scene whatever the outcome. */
exit_status start_app(app *a, const options *o, host platform);

/* ---- report.c */

/* The hit tests' results, as JSON; with the sprites' outlines, if those are on. If an outline
 * cannot be made, this prints nothing, and says why on standard error. */
exit_status print_report(FILE *to, app *a);

/* A decimal that reads back as the same double, with no more digits than that takes. */
line exact(double value);

/* ---- reproduce.c: the scene as something to run. The caller frees the text, which is NULL if
 * memory runs out. */

/* A POSIX shell command that starts the demo with the sprites, square and view as they stand. */
char *reproducing_command(const app *a);
/* The same on the built-in art, for a link. It has no quotes: only flags and their numbers. */
char *reproducing_command_without_files(const app *a);

/* ---- code.c */

/* A C program that loads the two sprites, places them, and prints their overlap. The caller frees
 * it. NULL, with the cause in `why`, if it might print another number or memory runs out. */
char *reproducing_program(const app *a, line *why);

#endif
