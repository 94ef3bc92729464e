/* The command line, and the text that the demo writes for other programs to read. */
#ifndef CLI_H
#define CLI_H

#include "ui/loading.h"

#include <stdio.h>

typedef enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } exit_status;

/* ---- options.c */

extern const char *const backdrop_names[BACKDROPS];

typedef struct options {
    const char *paths[SPRITES]; /* NULL for built-in art */
    settings sprites[SPRITES];  /* with no grid; and an empty frame for the whole image */
    bool has_pose[SPRITES];
    bool has_seed, has_tolerance, has_alpha_above, has_pointer, has_view;
    uint64_t seed;
    int alpha_above, tolerance; /* one setting, counted from either end */
    const char *show;           /* names of panels, with commas between; or NULL */
    hit_vec pointer;
    hit_vec view_middle;
    double view_zoom;
    double outline_tolerance;
    hit_ivec size;
    const char *screenshot;
    backdrop backdrop;
    bool outline, no_guides, slide, report, code, help, version;
} options;

/* On wrong usage, says what is wrong on `errors` and returns false. Borrows from `argv`. */
bool parse_options(options *out, int argc, char *const *argv, FILE *errors);
void print_usage(FILE *to);
/* Is this word one of our flags, with or without "=value"? */
bool is_flag(const char *word);

/* ---- start.c */

/* The panel whose name begins `*list`, which moves on past it and its comma. NULL if there is none.
 */
const panel *next_panel_in(const char **list);
/* Builds the app that the options describe. Free its scene whatever the outcome. */
exit_status start_app(app *a, const options *o, host platform);

/* ---- report.c */

/* The hit tests' results, as JSON; with the sprites' outlines, if those are on. If an outline
 * cannot be made, this prints nothing, and says why on standard error. */
exit_status print_report(FILE *to, app *a, const options *o);

/* A decimal that reads back as the same double, with no more digits than that takes. */
line exact(double value);

/* ---- reproduce.c: the scene as something to run. The caller frees the text, which is NULL if
 * memory runs out. */

/* A POSIX shell command that starts the demo with the sprites, square and view as they stand. */
char *reproducing_command(const app *a);
/* The flags for a link: the same on the built-in art, and with the view only if the user chose it.
 * None of them needs quotes. */
char *link_flags(const app *a);

/* ---- code.c */

/* A C program that loads the two sprites, places them, and prints their overlap. The caller frees
 * it. NULL, with the cause in `why`, if it might print another number or memory runs out. */
char *reproducing_program(const app *a, line *why);

#endif
