/* What the scene asks its owner for: reloading, the clipboard, and screenshots. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "scene/scene.h"
#include "ui/input.h"

/* A screenshot is drawn into `frame`, at the size that it has. */
void fulfil(scene *s, request asked, image *frame, const image *font);

/* The program from --code calls plain IMG_Load. Warns, on standard error and in the notice, about
 * each file which that reads differently from the demo. */
void warn_if_code_differs(scene *s);

#endif
