/* The discs round a sprite that rotate, scale and flip it, and the one that moves the ray. */
#ifndef HANDLES_H
#define HANDLES_H

#include "scene/scene.h"

enum { HANDLE_RADIUS = 10 };

typedef enum handle {
    HANDLE_ROTATE,
    HANDLE_SCALE,
    HANDLE_FLIP_X,
    HANDLE_FLIP_Y,
    HANDLE_RAY,
    HANDLES
} handle;

typedef struct handle_layout {
    int owner; /* the sprite that shows its handles, or NO_SPRITE */
    bool shown[HANDLES];
    hit_vec at[HANDLES];
} handle_layout;

handle_layout lay_out_handles(const scene *s);
/* HANDLES if there is none at that point. */
handle handle_at(const handle_layout *layout, hit_vec point);

/* The sprite under the pointer. It stays hovered on the way from its art to its handles. */
int hovered_sprite(const scene *s);

#endif
