/* The camera: which part of the world the window shows. The world is measured in pixels, and the
 * window in points. On a high-DPI screen a point is several device pixels. */
#ifndef VIEW_H
#define VIEW_H

#include "gfx/geometry.h"

#define MIN_ZOOM 0.125
#define MAX_ZOOM 32.0

typedef struct view {
    hit_vec origin; /* the world position of the window's top left corner */
    double zoom;    /* points to a pixel */
    bool automatic; /* refit it when the window changes; a zoom, a pan or a move of a sprite ends
                       that */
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

/* The view that shows a point of the world at a point of the window. */
view view_showing(hit_vec world, hit_vec point, double zoom);
/* The same, but shifted by under a point, so that pixels begin on whole points. */
view view_snapped(hit_vec world, hit_vec point, double zoom);

/* Moves the picture by so many points. */
void view_pan(view *v, hit_vec by);
/* What is under the point `about` stays there. */
void view_zoom(view *v, double zoom, hit_vec about);
/* Centres a box of the world in an area of the window, shrunk if it must be, and enlarged only by a
 * whole number, so that all pixels are one size. */
view view_fitting(box world, box area, double margin);

#endif
