/* From a scene to pixels. */
#ifndef DRAW_H
#define DRAW_H

#include "scene/scene.h"

/* Fills the frame, whose size is the window's times its density. */
void draw_scene(image *frame, const scene *s, const image *font);

#endif
