#include "view.h"

void view_resize(view *v, hit_vec size) {
    view_pan(v, times(minus(size, v->size), 0.5));
    v->size = size;
}

void view_pan(view *v, hit_vec by) { v->origin = to_world(v, times(by, -1)); }

void view_zoom(view *v, double zoom, hit_vec about) {
    hit_vec fixed = to_world(v, about);
    /* Steps in and out again should come back to a whole zoom, where pixels are all one size. */
    v->zoom = clamp(fabs(zoom - round(zoom)) < 1e-6 ? round(zoom) : zoom, MIN_ZOOM, MAX_ZOOM);
    view_pan(v, minus(about, to_window(v, fixed)));
}

void view_fit(view *v, box world, box area) {
    double zoom = fmin(area.w / fmax(world.w, 1), area.h / fmax(world.h, 1));
    /* A whole zoom is crisper, and worth a little of the margin. */
    v->zoom = clamp(zoom > 0.9 ? fmax(floor(zoom), 1) : zoom, MIN_ZOOM, MAX_ZOOM);
    hit_vec origin = minus(box_centre(world), times(box_centre(area), 1 / v->zoom));
    v->origin = (hit_vec){round(origin.x * v->zoom) / v->zoom, round(origin.y * v->zoom) / v->zoom};
}
