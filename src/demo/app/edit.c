#include "edit.h"

static const double MIN_SCALE = 1 / 64.0;

void select_sprite(app *a, int index) {
    a->selected = index;
    a->handles_pinned = true;
}

/* False, with a notice, if the module refused a change. */
static bool accepted(app *a, hit_status status) {
    if (status == HIT_OK) return true;
    clear_notice(a);
    notify(a, "%s stays as it is: %s.", selected_sprite(a)->name, hit_status_text(status));
    return false;
}

static void change_selected(app *a, settings wanted) {
    if (accepted(a, scene_set_sprite(&a->scene, a->selected, wanted)) && a->sliding)
        scene_push_out(&a->scene, a->selected);
}

/* ---- Poses */

void move_selected(app *a, hit_vec motion) {
    a->handles_pinned = true;
    accepted(a, scene_move_sprite(&a->scene, a->selected, motion, a->sliding));
}

void pose_selected(app *a, pose wanted) {
    settings posed = selected_sprite(a)->set;
    posed.pose = wanted;
    a->handles_pinned = true;
    change_selected(a, posed);
}

void rotate_selected(app *a, pose from, double degrees, step_size step) {
    const double steps = by_step(step, 1, 1 / 15.0, 10); /* per degree */
    /* Adding zero turns -0 into 0. */
    from.degrees = remainder(round((from.degrees + degrees) * steps), 360 * steps) / steps + 0;
    pose_selected(a, from);
}

static double scaled_axis(double axis, double factor, step_size step) {
    const double steps = by_step(step, 100, 4, 1000); /* per unit of scale */
    return copysign(fmax(round(fabs(axis) * factor * steps), ceil(MIN_SCALE * steps)) / steps,
                    axis);
}

void scale_selected(app *a, pose from, double factor, step_size step) {
    from.scale =
        (hit_vec){scaled_axis(from.scale.x, factor, step), scaled_axis(from.scale.y, factor, step)};
    pose_selected(a, from);
}

void flip_selected(app *a, action act) {
    pose flipped = selected_sprite(a)->set.pose;
    *(act.which == 0 ? &flipped.scale.x : &flipped.scale.y) *= -1;
    pose_selected(a, flipped);
}

/* ---- The art */

void set_colour_key(app *a, colour colour_key) {
    settings keyed = selected_sprite(a)->set;
    keyed.colour_key = colour_key;
    a->scene.sprites[a->selected].offered_key = NO_COLOUR_KEY;
    if (selected_sprite(a)->sheet.rounded)
        notify(a, "%s: " ROUNDED_HAS_NO_KEY ".", selected_sprite(a)->name);
    else
        change_selected(a, keyed);
}

/* The frame in use; or for an image that has only now been cut, the first with any art in it. */
static int frame_to_keep(const sprite *s, grid cut) {
    if (sprite_is_sheet(s))
        return sprite_frame_index(s) < grid_frames(cut) ? sprite_frame_index(s) : 0;
    for (int i = 0; i < grid_frames(cut); i++)
        if (sprite_highest_alpha(s, grid_frame(cut, i)) > 0) return i;
    return 0;
}

/* Frames of a new size need new starting places, but sprites that the user has posed stay put. */
void set_grid(app *a, grid cut) {
    sprite *chosen = &a->scene.sprites[a->selected];
    const bool unposed = scene_is_unposed(&a->scene) && !a->sliding;
    settings recut = chosen->set;
    recut.grid = cut;
    recut.frame = grid_frame(cut, frame_to_keep(chosen, cut));
    chosen->offered_grid = grid_of_one(&chosen->sheet);
    change_selected(a, recut);
    if (unposed) scene_lay_out_pair(&a->scene);
    camera_refit(a);
}

void show_frame(app *a, action act) {
    a->selected = filmstrip_sprite(a);
    settings turned = selected_sprite(a)->set;
    turned.frame = grid_frame(turned.grid, act.which);
    change_selected(a, turned);
}

void step_frame(app *a, action act, int direction) {
    if (filmstrip_sprite(a) == NO_SPRITE) {
        notify(a, "Neither image is cut into frames. "
                  "For a sprite sheet, choose Sheet grid in the menu.");
        return;
    }
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    const int frames = grid_frames(sheet->set.grid);
    act.which = (sprite_frame_index(sheet) + frames + direction) % frames;
    show_frame(a, act);
}

/* ---- The rest */

void new_square(app *a, action act) {
    (void)act;
    scene_set_square(&a->scene, a->scene.square.seed + 1);
    camera_reveal_square(a);
}

void cancel_drag(app *a) {
    if (is_dragging(a)) {
        scene_revert(&a->scene);
        a->camera = a->drag.camera;
    }
    end_drag(a);
}
