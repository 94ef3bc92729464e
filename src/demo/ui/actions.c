#include "actions.h"

#include "framing.h"
#include "layout.h"

#define SNAP_DEGREES 15.0
#define SNAP_SCALE 0.25
#define MIN_SCALE (1 / 64.0)

static const hit_vec directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static double by_step(step_size step, double normal, double snapped, double fine) {
    return step == STEP_SNAPPED ? snapped : step == STEP_FINE ? fine : normal;
}

static int sign_of(action a) { return a.which == 0 ? -1 : 1; }

/* ---- The selected sprite */

pose rotated(pose from, double degrees, step_size step) {
    const double steps = by_step(step, 1, 1 / SNAP_DEGREES, 10); /* per degree */
    from.degrees = remainder(round((from.degrees + degrees) * steps), 360 * steps) / steps + 0;
    return from;
}

static double scaled_axis(double axis, double factor, step_size step) {
    const double steps = by_step(step, 100, 1 / SNAP_SCALE, 1000); /* per unit of scale */
    return copysign(fmax(round(fabs(axis) * factor * steps), ceil(MIN_SCALE * steps)) / steps,
                    axis);
}

pose scaled(pose from, double factor, step_size step) {
    from.scale =
        (hit_vec){scaled_axis(from.scale.x, factor, step), scaled_axis(from.scale.y, factor, step)};
    return from;
}

/* The sprite that a key is about to change shows its handles, so that the user sees which it is. */
static pose take_selected(scene *s) {
    s->active = true;
    return s->sprites[s->selected].pose;
}

void select_other(scene *s, action a) {
    (void)a;
    s->selected = !s->selected;
    s->active = true;
}

void nudge(scene *s, action a) {
    const hit_vec motion = times(directions[a.which], by_step(a.step, 1, 10, 0.25));
    pose moved = take_selected(s);
    moved.centre = plus(moved.centre, motion);
    if (a.step == STEP_FINE && !s->on[SLIDE_MODE])
        scene_pose_sprite(s, moved);
    else
        scene_move_sprite(s, s->on[SLIDE_MODE] ? plus(motion, s->carry) : motion);
}

void rotate(scene *s, action a) {
    const double degrees = sign_of(a) * by_step(a.step, 1, SNAP_DEGREES, 0.1);
    scene_pose_sprite(s, rotated(take_selected(s), degrees, a.step));
}

void scale(scene *s, action a) {
    pose from = take_selected(s);
    if (from.scale.x == 0 || from.scale.y == 0) from.scale = (hit_vec){MIN_SCALE, MIN_SCALE};
    const double growth = sign_of(a) * by_step(a.step, 0.05, SNAP_SCALE, 0.005);
    const double larger = fmax(fabs(from.scale.x), fabs(from.scale.y));
    scene_pose_sprite(s, scaled(from, 1 + growth / larger, a.step));
}

void flip(scene *s, action a) {
    pose flipped = take_selected(s);
    *(a.which == 0 ? &flipped.scale.x : &flipped.scale.y) *= -1;
    scene_pose_sprite(s, flipped);
}

void reset_pose(scene *s, action a) {
    (void)a;
    scene_pose_sprite(s, s->sprites[s->selected].home);
}

/* ---- The view */

/* The overlap if there is one, or else the selected sprite. */
static hit_vec main_subject(const scene *s) {
    const sprite *chosen = &s->sprites[s->selected];
    if (s->results.overlap.area > 0)
        return point_in_overlap(&chosen->shape, &s->sprites[!s->selected].shape,
                                s->results.overlap);
    return chosen->footprint.area > 0
               ? point_in_overlap(&chosen->shape, &chosen->shape, chosen->footprint)
               : chosen->pose.centre;
}

/* About the pointer if it is aimed at something, so as never to zoom in on empty space. */
void zoom(scene *s, action a) {
    pointer *p = &s->pointer;
    p->aimed = p->aimed && p->on_stage &&
               (s->results.in_square || scene_sprite_at(s, p->world) != NO_SPRITE);
    const hit_vec subject = p->aimed ? p->world : main_subject(s);
    if (!box_holds(stage_box(s), to_window(&s->view, subject)))
        s->view = view_showing(subject, box_centre(stage_box(s)), s->view.zoom);
    view_zoom(&s->view, s->view.zoom * pow(by_step(a.step, 2, 2, 1.1), sign_of(a)),
              to_window(&s->view, subject));
}

void pan(scene *s, action a) {
    view_pan(&s->view, times(directions[a.which], -by_step(a.step, 40, 200, 4)));
}

void show_sprites(scene *s, action a) {
    (void)a;
    fit_sprites(s);
}

void show_everything(scene *s, action a) {
    (void)a;
    fit_everything(s);
}

void show_actual_size(scene *s, action a) {
    (void)a;
    s->view = (view){.zoom = 1};
}

void set_backdrop(scene *s, action a) { s->backdrop = (backdrop)a.which; }

void next_backdrop(scene *s, action a) {
    (void)a;
    s->backdrop = (backdrop)((s->backdrop + 1) % BACKDROPS);
}

/* ---- The rest */

void step_tolerance(scene *s, action a) {
    scene_set_tolerance(s, s->tolerance + sign_of(a) * (int)by_step(a.step, 5, 15, 1));
}

void new_square(scene *s, action a) {
    (void)a;
    s->square = square_from_seed(s->square.seed + 1);
}

/* Puts back whatever the drag has changed. */
static void cancel_drag(scene *s) {
    const drag *d = &s->drag;
    if (d->kind == DRAG_PAN) s->view = d->view;
    if (d->kind == DRAG_SLIDER) scene_set_tolerance(s, d->tolerance);
    if (d->kind == DRAG_RAY) s->ray_start = d->ray_start;
    scene_restore(s, s->history.states[s->history.at]);
    s->drag.kind = DRAG_NONE;
}

static void step_history(scene *s, int direction) {
    if (s->drag.kind != DRAG_NONE)
        cancel_drag(s);
    else
        scene_restore(s, history_step(&s->history, scene_snapshot(s), direction));
}

void undo(scene *s, action a) {
    (void)a;
    step_history(s, UNDO);
}

void redo(scene *s, action a) {
    (void)a;
    step_history(s, REDO);
}

/* Ends one thing at a time, the most fleeting first. */
void escape(scene *s, action a) {
    static const toggle modes[] = {SHOW_MENU, SHOW_HELP, PICK_COLOUR, EDIT_GRID};
    (void)a;
    if (s->drag.kind != DRAG_NONE) {
        cancel_drag(s);
        return;
    }
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (!s->on[modes[i]]) continue;
        s->on[modes[i]] = false;
        return;
    }
    s->active = false;
}

static void switch_on(scene *s, toggle which) {
    const box stage = stage_box(s);
    /* There is room for one large panel at a time. */
    if (which == SHOW_TRIANGLES || which == SHOW_STEPS || which == EDIT_GRID)
        s->on[SHOW_TRIANGLES] = s->on[SHOW_STEPS] = s->on[EDIT_GRID] = false;
    if (which != SLIDE_MODE && which != SHOW_MASK && which != SHOW_MENU) s->on[SHOW_GUIDES] = true;
    s->on[which] = true;

    if (which == SLIDE_MODE) scene_move_sprite(s, (hit_vec){0, 0});
    if (which == SHOW_MENU) s->menu_at = s->window_size;
    if (which == SHOW_TRIANGLES && !s->view.automatic && !square_in_view(s)) fit_everything(s);
    if (which == RAY_TOOL)
        s->ray_start = to_world(&s->view, (hit_vec){stage.x + stage.w / 2, stage.y + 3 * MARGIN});
}

void flip_toggle(scene *s, toggle which) {
    if (!s->on[which]) {
        switch_on(s, which);
        return;
    }
    s->on[which] = false;
    if (which == SHOW_GUIDES) s->on[SHOW_HELP] = s->on[PICK_COLOUR] = false;
}
