/* What the mouse does: a press decides what a drag will mean, and each move continues it. */
#ifndef POINTER_H
#define POINTER_H

#include "input.h"
#include "scene/scene.h"

/* For a move, a press, a release or the wheel. The scene's pointer is already where `in` says. */
request use_pointer(scene *s, input in);

/* The slider, with a little room round it. */
bool slider_at(const scene *s, hit_vec point);

#endif
