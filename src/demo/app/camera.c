#include "app.h"

static const double SMALL_ART = 48; /* pixels a side: smaller art is hard to use at actual size */
static const double CONTACT_SHARE = 0.5, CLOSEST_CONTACT_ZOOM = 16; /* of the stage, for a hit */

/* That of the newest docked panel which has one. */
static subject current_subject(const app *a) {
    for (const panel *const *p = a->layout.by_recency; *p; p++)
        if ((*p)->subject && docked_box(a, *p).h > 0) return (*p)->subject;
    return ABOUT_NOTHING;
}

static void set_view(app *a, view wanted) {
    a->camera.view = wanted;
    a->camera.stage = a->layout.stage;
    a->camera.subject = current_subject(a);
}

void camera_show(app *a, hit_vec world, hit_vec point, double zoom) {
    /* Steps in and out again should come back to a whole zoom, despite rounding. */
    if (fabs(zoom - round(zoom)) < 1e-6) zoom = round(zoom);
    set_view(a, view_showing(world, point, clamp(zoom, MIN_ZOOM, MAX_ZOOM)));
    a->camera.automatic = false;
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
    set_view(a,
             view_snapped(box_centre(world), box_centre(stage), clamp(zoom, MIN_ZOOM, MAX_ZOOM)));
}

/* With room round them for their tags and handles, if the stage can spare it. */
static void fit_with_tags(app *a, box world) {
    fit(a, world, fmin(2 * MARGIN, stage_box(a).h / 8));
}

static box square_box(const app *a) {
    const hit_shape shape = scene_square_shape(&a->scene);
    return box_of(hit_shape_bounds(&shape));
}

static void fit_sprites(app *a) { fit_with_tags(a, scene_sprites_box(&a->scene)); }
static void fit_square(app *a) { fit(a, square_box(a), fmin(stage_box(a).w, stage_box(a).h) / 7); }

static void fit_everything(app *a) {
    const box any_square = box_around(SQUARE_CENTRE, 2 * LARGEST_RADIUS, 2 * LARGEST_RADIUS);
    fit(a, box_union(any_square, scene_sprites_box(&a->scene)), MARGIN / 2);
}

void fit_view(app *a, action act) {
    a->camera.automatic = false;
    if (act.which == FIT_SPRITES) fit_sprites(a);
    if (act.which == FIT_EVERYTHING) fit_everything(a);
    if (act.which != FIT_ACTUAL_SIZE) return;
    set_view(a, (view){.zoom = 1}); /* from the world's origin, if a sprite shows there */
    if (!sprite_in_view(a, SPRITE_A) && !sprite_in_view(a, SPRITE_B))
        set_view(a, view_snapped(sprite_centre(selected_sprite(a)), box_centre(stage_box(a)), 1));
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

/* All of the hit or the gap; but a large hit only at actual size, round the pixel that is named. */
static void fit_contact(app *a, contact at) {
    const box ends[] = {{at.pixels[0].x, at.pixels[0].y, 1, 1},
                        {at.pixels[1].x, at.pixels[1].y, 1, 1}};
    const box stage = stage_box(a);
    box world = box_union(box_union(ends[0], ends[1]), box_of(a->scene.results.overlap.bounds));
    double zoom = fmin(CONTACT_SHARE * zoom_to_fill(world, stage), CLOSEST_CONTACT_ZOOM);
    if (zoom < 1 && at.kind == CONTACT_HIT) world = ends[0];
    zoom = zoom < 1 && at.kind == CONTACT_GAP ? fmax(zoom, MIN_ZOOM) : fmax(floor(zoom), 1);
    set_view(a, view_snapped(box_centre(world), box_centre(stage), zoom));
}

static bool shows_whole(const app *a, box area, box world) {
    return box_contains(area, box_shown(a, world));
}

/* The first rule that applies decides. */
void camera_fit_automatically(app *a) {
    const box first_screen = {0, TOP_BAR_HEIGHT, DEFAULT_WIDTH,
                              DEFAULT_HEIGHT - TOP_BAR_HEIGHT - BOTTOM_BAR_HEIGHT};
    const int smaller = side_of(a, SPRITE_B) < side_of(a, SPRITE_A) ? SPRITE_B : SPRITE_A;
    lay_out(a);
    const subject about = current_subject(a);
    a->camera.automatic = true;
    if (about == ABOUT_SQUARE) {
        fit_square(a);
    } else if (about == ABOUT_CONTACT && scene_contact(&a->scene).kind != CONTACT_NONE) {
        fit_contact(a, scene_contact(&a->scene));
    } else if (side_of(a, smaller) < SMALL_ART) {
        fit_close_up(a, smaller);
    } else if (about != ABOUT_NOTHING ||
               !box_contains(first_screen, scene_sprites_box(&a->scene))) {
        fit_sprites(a);
        if (square_in_view(a) && !shows_whole(a, stage_box(a), square_box(a)))
            fit(a, box_union(square_box(a), scene_sprites_box(&a->scene)), MARGIN / 2);
    } else if (same_box(a->layout.stage, first_screen)) {
        set_view(a, (view){.zoom = 1});
    } else {
        fit_everything(a);
    }
}

void camera_visit(app *a) {
    if (!a->camera.visiting) a->before_visit = a->camera;
    a->camera.visiting = true;
    camera_fit_automatically(a);
}

/* A view that the user chose keeps its middle, and keeps its zoom unless a panel about the sprites
 * would cut them off. */
void camera_follow_stage(app *a) {
    lay_out(a);
    const subject about = current_subject(a);
    if (a->camera.visiting && about != ABOUT_SQUARE && about != ABOUT_CONTACT)
        a->camera = a->before_visit;
    const box old = a->camera.stage, stage = a->layout.stage;
    if (same_box(old, stage) && about == a->camera.subject) return;
    if (a->camera.automatic) {
        camera_fit_automatically(a);
        return;
    }
    const box sprites = scene_sprites_box(&a->scene);
    const bool were_whole = shows_whole(a, old, sprites);
    camera_show(a, a->camera.view.origin, minus(box_centre(stage), box_centre(old)),
                a->camera.view.zoom);
    if (about == ABOUT_SPRITES && were_whole && !shows_whole(a, stage, sprites)) fit_sprites(a);
}

void camera_follow_contact(app *a) {
    const contact at = scene_contact(&a->scene);
    if (!a->camera.automatic || is_dragging(a) || a->camera.subject != ABOUT_CONTACT) return;
    for (int i = 0; i < SPRITES && at.kind != CONTACT_NONE; i++)
        if (!box_holds(stage_box(a), point_shown(a, pixel_centre(at.pixels[i]))))
            fit_contact(a, at);
}

void camera_reveal_sprite(app *a, int index) {
    const bool whole = shows_whole(a, stage_box(a), sprite_box(&a->scene.sprites[index]));
    if (!whole || side_of(a, index) * a->camera.view.zoom < SMALL_ART) fit_close_up(a, index);
}

/* A user who has zoomed in means to see only a part. */
void camera_reveal_square(app *a) {
    const bool zoomed_in = !a->camera.automatic && a->camera.view.zoom > 1 && square_in_view(a);
    if (a->camera.automatic && current_subject(a) == ABOUT_SQUARE)
        fit_square(a);
    else if (!zoomed_in && !shows_whole(a, stage_box(a), square_box(a)))
        fit_everything(a);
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
