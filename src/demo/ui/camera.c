/* Which part of the world the stage shows. */
#include "panels/panels.h"

static const double SMALL_ART = 48; /* pixels a side: smaller art is hard to use at actual size */

void camera_set(app *a, camera wanted) { a->camera = wanted; }
void camera_hold_still(app *a) { a->camera.automatic = false; }

void camera_show(app *a, hit_vec world, hit_vec point, double zoom) {
    /* Steps in and out again should come back to a whole zoom, despite rounding. */
    if (fabs(zoom - round(zoom)) < 1e-6) zoom = round(zoom);
    a->camera = (camera){view_showing(world, point, clamp(zoom, MIN_ZOOM, MAX_ZOOM)),
                         .docked_height = docked_height(a)};
}

void pan_with_pointer(app *a, action act) {
    (void)act;
    camera_show(a, a->drag.grip, a->pointer.window, a->camera.view.zoom);
}

/* ---- Fitting */

static double zoom_to_fill(box world, box area) {
    return fmin(area.w / fmax(world.w, 1), area.h / fmax(world.h, 1));
}

/* Centres a box of the world on the stage: shrunk if it must be, but enlarged only by a whole
 * number, so that all pixels are one size. */
static void fit(app *a, box world, double margin) {
    const box stage = stage_box(a);
    double zoom = zoom_to_fill(world, box_grown(stage, -margin));
    /* Actual size is worth a little of the margin. */
    if (zoom > 0.9 && zoom_to_fill(world, stage) >= 1) zoom = fmax(floor(zoom), 1);
    a->camera.view =
        view_snapped(box_centre(world), box_centre(stage), clamp(zoom, MIN_ZOOM, MAX_ZOOM));
    a->camera.docked_height = docked_height(a);
}

/* With room round them for their tags and handles, if the stage can spare it. */
static void fit_with_tags(app *a, box world) {
    fit(a, world, fmin(2 * MARGIN, stage_box(a).h / 8));
}

static box square_box(const app *a) {
    const hit_shape shape = scene_square_shape(&a->scene);
    return box_of(hit_shape_bounds(&shape));
}

void camera_fit_sprites(app *a) { fit_with_tags(a, scene_sprites_box(&a->scene)); }
static void fit_square(app *a) { fit(a, square_box(a), fmin(stage_box(a).w, stage_box(a).h) / 7); }

void camera_fit_everything(app *a) {
    const box any_square = box_around(SQUARE_CENTRE, 2 * LARGEST_RADIUS, 2 * LARGEST_RADIUS);
    fit(a, box_union(any_square, scene_sprites_box(&a->scene)), MARGIN / 2);
}

void fit_view(app *a, action act) {
    camera_hold_still(a);
    if (act.which == FIT_SPRITES) camera_fit_sprites(a);
    if (act.which == FIT_EVERYTHING) camera_fit_everything(a);
    if (act.which == FIT_ACTUAL_SIZE) camera_show(a, (hit_vec){0, 0}, (hit_vec){0, 0}, 1);
}

static double side_of(const app *a, int index) {
    const box own = sprite_box(&a->scene.sprites[index]);
    return fmax(own.w, own.h);
}

/* One sprite, and as much of the other as lies near it. */
static void fit_close_up(app *a, int index) {
    const double side = side_of(a, index);
    const box nearby = box_around(sprite_centre(&a->scene.sprites[index]), 4 * side, 2 * side);
    fit_with_tags(a, box_intersection(nearby, scene_sprites_box(&a->scene)));
}

static bool panel_is_about(const app *a, subject what) {
    for (int i = 0; panels[i]; i++)
        if (panels[i]->subject == what && docked_box(a, panels[i]).h > 0) return true;
    return false;
}

/* The first rule that applies decides. */
void camera_fit_automatically(app *a) {
    const box first_screen = {0, TOP_BAR_HEIGHT, DEFAULT_WIDTH,
                              DEFAULT_HEIGHT - TOP_BAR_HEIGHT - BOTTOM_BAR_HEIGHT};
    const bool default_size =
        a->window_size.x == DEFAULT_WIDTH && a->window_size.y == DEFAULT_HEIGHT;
    const int smaller = side_of(a, SPRITE_B) < side_of(a, SPRITE_A) ? SPRITE_B : SPRITE_A;
    a->camera.automatic = true;
    if (panel_is_about(a, ABOUT_SQUARE))
        fit_square(a);
    else if (side_of(a, smaller) < SMALL_ART)
        fit_close_up(a, smaller);
    else if (panel_is_about(a, ABOUT_SPRITES) ||
             !box_contains(first_screen, scene_sprites_box(&a->scene)))
        camera_fit_sprites(a);
    else if (default_size && docked_height(a) == 0)
        a->camera = (camera){.view.zoom = 1, .automatic = true};
    else
        camera_fit_everything(a);
}

void camera_visit_square(app *a) {
    a->before_visit = a->camera;
    camera_fit_automatically(a);
    a->camera.visiting = !a->before_visit.automatic;
}

static bool shows_whole(const app *a, box area, box world) {
    return box_contains(area, box_shown(a, world));
}

void camera_reveal_sprite(app *a, int index) {
    const bool whole = shows_whole(a, stage_box(a), sprite_box(&a->scene.sprites[index]));
    if (!whole || side_of(a, index) * a->camera.view.zoom < SMALL_ART) fit_close_up(a, index);
}

/* A user who has zoomed in means to see only a part. */
void camera_reveal_square(app *a) {
    const bool zoomed_in = !a->camera.automatic && a->camera.view.zoom > 1 && square_in_view(a);
    if (a->camera.automatic && panel_is_about(a, ABOUT_SQUARE))
        fit_square(a);
    else if (!zoomed_in && !shows_whole(a, stage_box(a), square_box(a)))
        camera_fit_everything(a);
}

/* A camera that is not automatic keeps the middle of the stage, and keeps its zoom unless a new
 * panel about the sprites would cut them off. */
void camera_follow_stage(app *a, hit_vec window_growth) {
    if (a->camera.visiting && !panel_is_about(a, ABOUT_SQUARE)) a->camera = a->before_visit;
    const double lost = docked_height(a) - a->camera.docked_height;
    if (lost == 0 && length(window_growth) == 0) return;
    if (a->camera.automatic) {
        camera_fit_automatically(a);
        return;
    }
    const box stage = stage_box(a);
    const box sprites = scene_sprites_box(&a->scene);
    const bool were_whole =
        shows_whole(a, (box){stage.x, stage.y, stage.w, stage.h + lost}, sprites);
    const hit_vec shift = {window_growth.x / 2, window_growth.y / 2 - round(lost / 2)};
    camera_show(a, a->camera.view.origin, shift, a->camera.view.zoom);
    const bool cut_off = lost > 0 && were_whole && !shows_whole(a, stage, sprites);
    if (cut_off && panel_is_about(a, ABOUT_SPRITES)) camera_fit_sprites(a);
}

/* ---- What is in view */

square square_shown(const app *a) {
    square shown = a->scene.square;
    for (int i = 0; i < CORNERS; i++) shown.corners[i] = point_shown(a, shown.corners[i]);
    return shown;
}

bool square_in_view(const app *a) {
    const box stage = stage_box(a);
    const hit_vec stage_corners[] = {{stage.x, stage.y},
                                     {stage.x + stage.w, stage.y},
                                     {stage.x + stage.w, stage.y + stage.h},
                                     {stage.x, stage.y + stage.h}};
    const square in_window = square_shown(a);
    hit_shape shown;
    hit_shape visible;
    hit_shape_from_polygon(&shown, in_window.corners, CORNERS);
    hit_shape_from_polygon(&visible, stage_corners, 4);
    return hit_overlaps(&shown, &visible);
}

bool sprite_in_view(const app *a, int index) {
    return boxes_meet(stage_box(a), box_shown(a, sprite_tight_box(&a->scene.sprites[index])));
}
