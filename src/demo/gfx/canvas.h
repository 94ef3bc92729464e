/* Smooth shapes and text, drawn in software. Positions and sizes are in window points, and may lie
 * any distance outside the canvas. */
#ifndef CANVAS_H
#define CANVAS_H

#include "draw/palette.h"
#include "geometry.h"

typedef struct canvas {
    image *target;
    double density;     /* dots to a point */
    const image *font;  /* the atlas */
    bool hides_overlap; /* if false, drawing leaves the overlap's cyan as it is */
} canvas;

/* Half-open ranges of dots. */
typedef struct dots {
    int left, top, right, bottom;
} dots;

/* The dots of the canvas that a box touches. */
dots dots_under(const canvas *c, box area);

/* `coverage` is 0 to 1, or beyond, which counts as the nearer of the two. */
static inline void paint_dot(const canvas *c, colour *dot, colour paint, double coverage) {
    if (coverage <= 0 || (*dot == OVERLAP_CYAN && !c->hides_overlap)) return;
    *dot = blend(*dot, coverage < 1 ? faded(paint, coverage) : paint);
}

typedef struct pen {
    colour paint;
    double width;
    double dash; /* the length of each dash and gap, or 0 */
} pen;

void fill_box(const canvas *c, box area, double corner_radius, colour paint);
void fill_circle(const canvas *c, hit_vec centre, double radius, colour paint);
/* With hard edges, for shapes that get an outline. */
void fill_convex(const canvas *c, const hit_vec *corners, int count, colour paint);
/* A white box with a border and a shadow. */
void draw_card(const canvas *c, box area, double corner_radius);

void draw_line(const canvas *c, hit_vec from, hit_vec to, pen style);
void draw_arrow(const canvas *c, hit_vec from, hit_vec to, double head, pen style);
void draw_polygon(const canvas *c, const hit_vec *corners, int count, pen style);
/* Sharp, and just outside the box. */
void draw_frame(const canvas *c, box area, pen style);

#endif
