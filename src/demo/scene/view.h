/* The camera: which part of the world the window shows. The world is measured in pixels, and the
 * window in points. On a high-DPI screen a point is several device pixels. */
#ifndef VIEW_H
#define VIEW_H

#include "gfx/geometry.h"

#define MIN_ZOOM 0.125
#define MAX_ZOOM 32.0

typedef struct view {
    hit_vec size;   /* of the window */
    hit_vec origin; /* the world position of its top left corner */
    double zoom;    /* points to a pixel */
} view;

static inline hit_vec to_window(const view *v, hit_vec world) {
    return times(minus(world, v->origin), v->zoom);
}

static inline hit_vec to_world(const view *v, hit_vec point) {
    return (hit_vec){v->origin.x + point.x / v->zoom, v->origin.y + point.y / v->zoom};
}

static inline box box_to_window(const view *v, box world) {
    hit_vec corner = to_window(v, (hit_vec){world.x, world.y});
    return (box){corner.x, corner.y, world.w * v->zoom, world.h * v->zoom};
}

/* Keeps the centre and the zoom. */
void view_resize(view *v, hit_vec size);
/* Moves the picture by so many points. */
void view_pan(view *v, hit_vec by);
/* What is under the point `about` stays there. */
void view_zoom(view *v, double zoom, hit_vec about);
/* Shows a box of the world in the middle of an area of the window, as large as fits. */
void view_fit(view *v, box world, box area);

#endif
