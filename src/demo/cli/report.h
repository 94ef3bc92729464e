/* The scene in words, for other programs. Numbers read back to the same double. */
#ifndef REPORT_H
#define REPORT_H

#include "scene/scene.h"

#include <stdio.h>

/* The results, as JSON. */
void print_report(FILE *to, const scene *s);

/* A POSIX shell command that starts the demo with the sprites and the square as they stand. The
 * caller frees it. NULL if memory runs out. */
char *reproducing_command(const scene *s);

#endif
