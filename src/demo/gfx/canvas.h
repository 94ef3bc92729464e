/* Anti-aliased shapes, drawn in software. Positions and sizes are in window points, and may lie any
 * distance outside the canvas. */
#ifndef CANVAS_H
#define CANVAS_H

#include "geometry.h"
#include "image.h"

/* Told of each run of text that is drawn, so that the window can be read as well as seen. */
typedef void text_listener(void *user, const char *text, size_t length, box area, colour paint);

typedef struct canvas {
    image *target;           /* if this is empty, drawing does nothing */
    box clip;                /* nothing is drawn outside it */
    double density;          /* device pixels to a point */
    const image *font;       /* the atlas */
    text_listener *listener; /* or NULL */
    void *user;
} canvas;

/* Half-open ranges of device pixels. */
typedef struct pixel_range {
    int left, top, right, bottom;
} pixel_range;

/* The device pixels that a box touches, within the clip. */
pixel_range pixels_under(const canvas *c, box area);

/* `coverage` is how much of the pixel to paint. It is clamped to the range 0 to 1. */
static inline void paint_pixel(colour *pixel, colour paint, double coverage) {
    if (coverage > 0) *pixel = blend(*pixel, coverage < 1 ? faded(paint, coverage) : paint);
}

typedef struct pen {
    colour paint;
    double width;
    double dash; /* the length of each dash and gap, or 0 */
} pen;

/* Exactly these device pixels, with no anti-aliasing. */
void fill_pixels(const canvas *c, pixel_range range, colour paint);
void fill_box(const canvas *c, box area, double corner_radius, colour paint);
void fill_circle(const canvas *c, hit_vec centre, double radius, colour paint);
/* With hard edges, for shapes that get an outline. */
void fill_convex(const canvas *c, const hit_vec *corners, int count, colour paint);

void draw_line(const canvas *c, hit_vec from, hit_vec to, pen style);
void draw_arrow(const canvas *c, hit_vec from, hit_vec to, double head, pen style);
void draw_circle(const canvas *c, hit_vec centre, double radius, pen style);
/* Most of a circle, with an arrow's head. `turn` is +1 for clockwise, and -1 for the other way. */
void draw_turning_arrow(const canvas *c, hit_vec centre, double radius, int turn, pen style);
void draw_polygon(const canvas *c, const hit_vec *corners, int count, pen style);
/* Sharp, and just outside the box. */
void draw_outline(const canvas *c, box area, pen style);

#endif
