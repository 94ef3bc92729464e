/* The hit tests' results, as JSON. Numbers read back to the same double. */
#ifndef REPORT_H
#define REPORT_H

#include "scene/scene.h"

#include <stdio.h>

void print_report(FILE *to, const scene *s);

#endif
