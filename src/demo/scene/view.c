#include "view.h"

view view_showing(hit_vec world, hit_vec point, double zoom) {
    return (view){{world.x - point.x / zoom, world.y - point.y / zoom}, zoom, false};
}

view view_snapped(hit_vec world, hit_vec point, double zoom) {
    view v = view_showing(world, point, zoom);
    v.origin = (hit_vec){round(v.origin.x * zoom) / zoom, round(v.origin.y * zoom) / zoom};
    return v;
}

void view_pan(view *v, hit_vec by) { *v = view_showing(v->origin, by, v->zoom); }

void view_zoom(view *v, double zoom, hit_vec about) {
    /* Steps in and out again should come back to a whole zoom, despite rounding. */
    if (fabs(zoom - round(zoom)) < 1e-6) zoom = round(zoom);
    *v = view_showing(to_world(v, about), about, clamp(zoom, MIN_ZOOM, MAX_ZOOM));
}

static double zoom_to_fill(box world, box area) {
    return fmin(area.w / fmax(world.w, 1), area.h / fmax(world.h, 1));
}

view view_fitting(box world, box area, double margin) {
    double zoom = zoom_to_fill(world, box_grown(area, -margin));
    /* Actual size is worth a little of the margin. */
    if (zoom > 0.9 && zoom_to_fill(world, area) >= 1) zoom = fmax(floor(zoom), 1);
    return view_snapped(box_centre(world), box_centre(area), clamp(zoom, MIN_ZOOM, MAX_ZOOM));
}
