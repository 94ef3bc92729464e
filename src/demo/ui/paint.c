#include "paint.h"

static const double CHECKER_SIDE = 10, GRID_FROM_ZOOM = 6, CLOSEST_LINES = 3;
static const double SMALLEST_SEEN = 5, SMALLEST_RING = 11, LARGEST_RING = 40; /* points */

void draw_backdrop(const canvas *c, const app *a, box area) {
    static const colour plain[BACKDROPS] = {STAGE_GREY, NIGHT, CHECKER_LIGHT};
    fill_pixels(c, pixels_under(c, area), plain[a->backdrop]);
    if (a->backdrop != BACKDROP_CHECKERED || !c->target->pixels) return;
    for (int row = 0; row * CHECKER_SIDE < area.h; row++) {
        for (int column = row % 2; column * CHECKER_SIDE < area.w; column += 2) {
            const box cell = {area.x + column * CHECKER_SIDE, area.y + row * CHECKER_SIDE,
                              CHECKER_SIDE, CHECKER_SIDE};
            fill_pixels(c, pixels_under(c, box_intersection(cell, area)), CHECKER_DARK);
        }
    }
}

colour on_backdrop(const app *a, colour paint) {
    return a->backdrop == BACKDROP_DARK ? blend(paint, faded(PAPER, 0.6)) : paint;
}

void draw_dot(const canvas *c, hit_vec centre, double radius, colour paint) {
    fill_circle(c, centre, radius + 1.5, PAPER);
    fill_circle(c, centre, radius, paint);
}

bool too_small_to_see(const app *a, double area) {
    return sqrt(area) * a->camera.view.zoom < SMALLEST_SEEN;
}

void draw_ring(const canvas *c, hit_vec centre, double width, colour paint) {
    const double radius = clamp(width, SMALLEST_RING, LARGEST_RING);
    draw_circle(c, centre, radius, (pen){PAPER, 4.5, 0});
    draw_circle(c, centre, radius, (pen){paint, 2, 0});
}

void draw_pixel_grid(canvas c, const view *through, box area) {
    if (through->zoom < GRID_FROM_ZOOM) return;
    c.clip = area;
    const double thin = 1 / c.density;
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){area.x, area.y}));
    for (int i = 1; i * through->zoom < fmax(area.w, area.h) + through->zoom; i++) {
        hit_vec at = to_window(through, (hit_vec){(double)first.x + i, (double)first.y + i});
        /* The first device pixel of each world pixel. */
        at = (hit_vec){ceil(at.x / thin - 0.5) * thin, ceil(at.y / thin - 0.5) * thin};
        fill_box(&c, (box){at.x, area.y, thin, area.h}, 0, faded(MUTED, 0.16));
        fill_box(&c, (box){area.x, at.y, area.w, thin}, 0, faded(MUTED, 0.16));
    }
}

hit_transform file_to_window(const app *a, const sprite *of) {
    const hit_transform place = sprite_transform(of);
    const hit_vec corner =
        hit_transform_apply(place, (hit_vec){-of->set.frame.x, -of->set.frame.y});
    const double zoom = a->camera.view.zoom;
    return (hit_transform){times(place.x_axis, zoom), times(place.y_axis, zoom),
                           point_shown(a, corner)};
}

void draw_sheet_grid(const canvas *c, const app *a, grid cut, hit_transform to_window) {
    if (fmin(cut.frame.x, cut.frame.y) * length(to_window.x_axis) < CLOSEST_LINES) return;
    for (int i = 0; i < grid_frames(cut); i++) {
        const box f = box_of(grid_frame(cut, i));
        hit_vec corners[] = {
            {f.x, f.y}, {f.x + f.w, f.y}, {f.x + f.w, f.y + f.h}, {f.x, f.y + f.h}};
        for (int k = 0; k < 4; k++) corners[k] = hit_transform_apply(to_window, corners[k]);
        draw_polygon(c, corners, 4, (pen){on_backdrop(a, NEGATIVE), 2, 0});
    }
}

/* Enlarged only by a whole number, so that all pixels are one size. */
view view_into(box picture, box world) {
    const double zoom = fmin(picture.w / fmax(world.w, 1), picture.h / fmax(world.h, 1));
    return view_snapped(box_centre(world), box_centre(picture),
                        zoom >= 2 ? floor(zoom) : fmax(zoom, 1e-6));
}

void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const app *a,
                 int index) {
    const pixel_range all = pixels_under(c, area);
    for (int y = all.top; y < all.bottom; y++) {
        for (int x = all.left; x < all.right; x++) {
            const hit_vec centre = {(x + 0.5) / c->density, (y + 0.5) / c->density};
            paint_pixel(image_row(c->target, y) + x,
                        shade(a, index, pixel_at(to_world(through, centre))), 1);
        }
    }
}
