/* Arithmetic on points, boxes and views. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include "hit.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef struct box {
    double x, y, w, h;
} box;

static inline double clamp(double value, double low, double high) {
    return value < low || high < low ? low : value < high ? value : high;
}

static inline hit_vec plus(hit_vec a, hit_vec b) { return (hit_vec){a.x + b.x, a.y + b.y}; }
static inline hit_vec minus(hit_vec a, hit_vec b) { return (hit_vec){a.x - b.x, a.y - b.y}; }
static inline hit_vec times(hit_vec v, double k) { return (hit_vec){v.x * k, v.y * k}; }
static inline hit_vec midway(hit_vec a, hit_vec b) { return times(plus(a, b), 0.5); }
static inline double length(hit_vec v) { return hypot(v.x, v.y); }

/* The same direction with another length. Zero stays zero. */
static inline hit_vec with_length(hit_vec v, double wanted) {
    return length(v) > 0 ? (hit_vec){v.x / length(v) * wanted, v.y / length(v) * wanted} : v;
}

/* The world pixel that holds a point, clamped to fit an int. No shape reaches that far. */
static inline hit_ivec pixel_at(hit_vec point) {
    return (hit_ivec){(int)floor(clamp(point.x, -1e9, 1e9)), (int)floor(clamp(point.y, -1e9, 1e9))};
}

static inline hit_vec pixel_centre(hit_ivec p) { return (hit_vec){p.x + 0.5, p.y + 0.5}; }

static inline box box_of(hit_rect r) { return (box){r.x, r.y, r.w, r.h}; }
static inline box box_around(hit_vec centre, double w, double h) {
    return (box){centre.x - w / 2, centre.y - h / 2, w, h};
}
static inline box box_grown(box b, double by) {
    return (box){b.x - by, b.y - by, b.w + 2 * by, b.h + 2 * by};
}
static inline hit_vec box_centre(box b) { return (hit_vec){b.x + b.w / 2, b.y + b.h / 2}; }

static inline bool box_holds(box b, hit_vec p) {
    return p.x >= b.x && p.x < b.x + b.w && p.y >= b.y && p.y < b.y + b.h;
}

static inline hit_vec box_nearest(box b, hit_vec p) {
    return (hit_vec){clamp(p.x, b.x, b.x + b.w), clamp(p.y, b.y, b.y + b.h)};
}

static inline box box_intersection(box a, box b) {
    double x = fmax(a.x, b.x);
    double y = fmax(a.y, b.y);
    return (box){x, y, fmax(fmin(a.x + a.w, b.x + b.w) - x, 0),
                 fmax(fmin(a.y + a.h, b.y + b.h) - y, 0)};
}

static inline bool same_box(box a, box b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}
static inline double box_area(box b) { return b.w * b.h; }
static inline bool boxes_meet(box a, box b) { return box_area(box_intersection(a, b)) > 0; }
static inline bool box_contains(box outer, box inner) {
    return box_area(box_intersection(outer, inner)) >= box_area(inner) * 0.999;
}

/* Moves a box as little as it takes to lie within `room`, and onto whole coordinates. */
static inline box box_kept_within(box b, box room) {
    return (box){round(clamp(b.x, room.x, room.x + room.w - b.w)),
                 round(clamp(b.y, room.y, room.y + room.h - b.h)), b.w, b.h};
}

/* An empty box adds nothing. */
static inline box box_union(box a, box b) {
    if (box_area(a) == 0 || box_area(b) == 0) return box_area(a) == 0 ? b : a;
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (box){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

/* ---- A view maps the world, which is measured in pixels, to the window, which is measured in
 * points. On a high-DPI screen a point is several device pixels. */

typedef struct view {
    hit_vec origin; /* the world position of the window's top left corner */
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

/* The view that shows a point of the world at a point of the window. */
static inline view view_showing(hit_vec world, hit_vec point, double zoom) {
    return (view){{world.x - point.x / zoom, world.y - point.y / zoom}, zoom};
}

/* The same, but shifted by under a point, so that pixels begin on whole points. */
static inline view view_snapped(hit_vec world, hit_vec point, double zoom) {
    view v = view_showing(world, point, zoom);
    v.origin = (hit_vec){round(v.origin.x * zoom) / zoom, round(v.origin.y * zoom) / zoom};
    return v;
}

#endif
