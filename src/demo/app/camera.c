#include "app.h"

static const double SMALL_ART = 48; /* pixels a side: smaller art is hard to use at actual size */
static const double CONTACT_SHARE = 0.5, CLOSEST_CONTACT_ZOOM = 16; /* of the stage, for a hit */

static const box FIRST_STAGE = {0, TOP_BAR_HEIGHT, DEFAULT_WIDTH,
                                DEFAULT_HEIGHT - TOP_BAR_HEIGHT - BOTTOM_BAR_HEIGHT};

/* The subject of the newest docked panel that has one. */
static subject panels_subject(const app *a) {
    for (const panel *const *p = a->layout.by_recency; *p; p++)
        if ((*p)->subject && docked_box(a, *p).h > 0) return (*p)->subject;
    return ABOUT_ANYTHING;
}

/* ---- The user's view */

void camera_show(app *a, hit_vec world, hit_vec point, double zoom) {
    /* Steps in and out again should come back to a whole zoom, despite rounding. */
    if (fabs(zoom - round(zoom)) < 1e-6) zoom = round(zoom);
    a->camera.view = view_showing(world, point, clamp(zoom, MIN_ZOOM, MAX_ZOOM));
    a->camera.fitted = false;
}

void pan_with_pointer(app *a, action act) {
    (void)act;
    camera_show(a, a->drag.grip, a->pointer.window, a->camera.view.zoom);
}

/* From the world's origin, if a sprite shows there. */
void show_actual_size(app *a, action act) {
    (void)act;
    camera_show(a, (hit_vec){0, 0}, (hit_vec){0, 0}, 1);
    if (sprite_in_view(a, SPRITE_A) || sprite_in_view(a, SPRITE_B)) return;
    a->camera.view = view_snapped(sprite_centre(selected_sprite(a)), box_centre(stage_box(a)), 1);
}

/* ---- Fitted views */

static double zoom_to_fill(box world, box area) {
    return fmin(area.w / fmax(world.w, 1), area.h / fmax(world.h, 1));
}

/* Centres a box of the world on the stage: shrunk if it must be, but enlarged only by a whole
 * number, so that all pixels are one size. */
static view view_of(box world, box stage, double margin) {
    double zoom = zoom_to_fill(world, box_grown(stage, -margin));
    /* Actual size is worth a little of the margin. */
    if (zoom > 0.85 && zoom_to_fill(world, stage) >= 1) zoom = fmax(floor(zoom), 1);
    return view_snapped(box_centre(world), box_centre(stage), clamp(zoom, MIN_ZOOM, MAX_ZOOM));
}

/* All of the hit or the gap; but a large hit only at actual size, round the pixel that is named. */
static view view_of_contact(const scene *s, box stage) {
    const contact at = scene_contact(s);
    const box ends[] = {{at.pixels[0].x, at.pixels[0].y, 1, 1},
                        {at.pixels[1].x, at.pixels[1].y, 1, 1}};
    box world = box_union(box_union(ends[0], ends[1]), box_of(s->results.overlap.bounds));
    double zoom = fmin(CONTACT_SHARE * zoom_to_fill(world, stage), CLOSEST_CONTACT_ZOOM);
    if (zoom < 1 && at.kind == CONTACT_HIT) world = ends[0];
    zoom = zoom < 1 && at.kind == CONTACT_GAP ? fmax(zoom, MIN_ZOOM) : fmax(floor(zoom), 1);
    return view_snapped(box_centre(world), box_centre(stage), zoom);
}

static box square_box(const app *a) {
    const hit_shape shape = scene_square_shape(&a->scene);
    return box_of(hit_shape_bounds(&shape));
}

/* With a P that was placed, unless that is far away. */
static box square_and_p(const app *a) {
    const bool near = p_is_placed(a) && length(minus(a->p, SQUARE_CENTRE)) < DEFAULT_WIDTH;
    return box_union(square_box(a), near ? box_around(a->p, 1, 1) : (box){0});
}

static double side_of(const app *a, int index) {
    const box own = sprite_box(&a->scene.sprites[index]);
    return fmax(own.w, own.h);
}

/* Both sprites; or if one would be a speck beside the other, only what lies near that one. */
static box sprites_to_fit(const app *a) {
    const int smaller = side_of(a, SPRITE_B) < side_of(a, SPRITE_A) ? SPRITE_B : SPRITE_A;
    const double side = side_of(a, smaller);
    const box both = scene_sprites_box(&a->scene);
    const box nearby = box_around(sprite_centre(&a->scene.sprites[smaller]), 4 * side, 2 * side);
    const bool speck = side < SMALL_ART && side_of(a, !smaller) > 2 * nearby.w;
    return speck && !a->camera.fitted_to ? box_intersection(nearby, both) : both;
}

/* What the user asked for; or what the panels are about; or both tests, if the art suits that. */
static subject subject_to_fit(const app *a) {
    if (a->camera.fitted_to) return a->camera.fitted_to;
    if (panels_subject(a)) return panels_subject(a);
    const bool suits = fmin(side_of(a, SPRITE_A), side_of(a, SPRITE_B)) >= SMALL_ART &&
                       box_contains(FIRST_STAGE, scene_sprites_box(&a->scene));
    return suits ? ABOUT_BOTH_TESTS : ABOUT_SPRITES;
}

/* Round the sprites, the margin is for their tags and handles. */
static view fitted_view(const app *a, subject about) {
    const box stage = stage_box(a), sprites = sprites_to_fit(a);
    const box any_square = box_around(SQUARE_CENTRE, 2 * LARGEST_RADIUS, 2 * LARGEST_RADIUS);
    if (about == ABOUT_SQUARE) return view_of(square_and_p(a), stage, fmin(stage.w, stage.h) / 7);
    if (about == ABOUT_CONTACT && scene_contact(&a->scene).kind != CONTACT_NONE)
        return view_of_contact(&a->scene, stage);
    if (about != ABOUT_BOTH_TESTS) return view_of(sprites, stage, fmin(2 * MARGIN, stage.h / 8));
    if (same_box(a->layout.stage, FIRST_STAGE) && box_contains(FIRST_STAGE, sprites))
        return (view){.zoom = 1};
    return view_of(box_union(any_square, sprites), stage, MARGIN / 2);
}

void camera_refit(app *a) {
    camera_follow_layout(a);
    if (!a->camera.fitted) return;
    a->camera.view = fitted_view(a, subject_to_fit(a));
    end_drag(a); /* or what is held would jump, as the world moves under the pointer */
}

void camera_fit(app *a, subject to) {
    camera_follow_layout(a);
    a->camera.fitted = true;
    a->camera.fitted_to = to;
    camera_refit(a);
}

void fit_view(app *a, action act) { camera_fit(a, (subject)act.which); }

static bool borrows_view(subject about) { return about == ABOUT_SQUARE || about == ABOUT_CONTACT; }

void camera_follow_layout(app *a) {
    lay_out(a);
    camera *c = &a->camera;
    const subject about = panels_subject(a);
    if (about == c->panels && same_box(a->layout.stage, c->stage) && a->guides == c->guides) return;
    if (about != c->panels && borrows_view(c->panels)) *c = a->lent_camera;
    if (about != c->panels && borrows_view(about)) {
        a->lent_camera = *c;
        *c = (camera){.fitted = true};
    }
    const hit_vec shift = minus(box_centre(a->layout.stage), box_centre(c->stage));
    c->view = c->fitted ? fitted_view(a, subject_to_fit(a))
                        : view_showing(c->view.origin, shift, c->view.zoom);
    c->stage = a->layout.stage;
    c->panels = about;
    c->guides = a->guides;
    end_drag(a);
}

static bool shows_whole(const app *a, box world) {
    return box_contains(stage_box(a), box_shown(a, world));
}

void camera_reveal_sprite(app *a, int index) {
    const bool whole = shows_whole(a, sprite_box(&a->scene.sprites[index]));
    if (!whole || side_of(a, index) * a->camera.view.zoom < SMALL_ART)
        camera_fit(a, ABOUT_ANYTHING);
}

/* In the user's own view, any part of the square is enough: they may have zoomed in on it. */
void camera_reveal_square(app *a) {
    if (a->camera.panels == ABOUT_SQUARE) camera_refit(a);
    const bool seen = a->camera.fitted ? shows_whole(a, square_box(a)) : square_in_view(a);
    if (!seen) camera_fit(a, ABOUT_BOTH_TESTS);
}

/* Keeps the magnifier's texels on the stage, while the view is fitted to them. */
void camera_reveal_contact(app *a) {
    const contact at = scene_contact(&a->scene);
    if (is_dragging(a) || at.kind == CONTACT_NONE || subject_to_fit(a) != ABOUT_CONTACT) return;
    for (int i = 0; i < SPRITES; i++)
        if (!box_holds(stage_box(a), point_shown(a, pixel_centre(at.pixels[i])))) camera_refit(a);
}

/* ---- What is in view */

square square_shown(const app *a) {
    square shown = a->scene.square;
    for (int i = 0; i < CORNERS; i++) shown.corners[i] = point_shown(a, shown.corners[i]);
    return shown;
}

bool square_in_view(const app *a) {
    const box stage = stage_box(a);
    const hit_shape visible =
        hit_shape_rect((hit_rect){(int)stage.x, (int)stage.y, (int)stage.w, (int)stage.h});
    const square in_window = square_shown(a);
    hit_shape shown;
    hit_shape_from_polygon(&shown, in_window.corners, CORNERS);
    return hit_overlaps(&shown, &visible);
}

bool sprite_in_view(const app *a, int index) {
    return boxes_meet(stage_box(a), box_shown(a, sprite_tight_box(&a->scene.sprites[index])));
}
