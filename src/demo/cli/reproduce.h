/* The scene as something to run. The caller frees the text, which is NULL if memory runs out. */
#ifndef REPRODUCE_H
#define REPRODUCE_H

#include "scene/scene.h"

/* A POSIX shell command that starts the demo with the sprites, square and view as they stand. */
char *reproducing_command(const scene *s);

/* A C program that loads the two sprites, places them, and prints their overlap. */
char *reproducing_program(const scene *s);

#endif
