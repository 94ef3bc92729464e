#include "edit.h"

static const double MIN_SCALE = 1 / 64.0;

void select_sprite(app *a, int index, bool active) {
    a->selected = index;
    a->active = active;
}

/* False, with a notice, if the module refused a change. */
static bool accepted(app *a, hit_status status) {
    if (status == HIT_OK) return true;
    clear_notice(a);
    notify(a, "%s stays as it is: %s.", selected_sprite(a)->name, hit_status_text(status));
    return false;
}

/* ---- Poses */

/* While sliding is on, a move of nothing pushes the sprite out of whatever it now overlaps. */
static void push_out_if_sliding(app *a) {
    if (a->sliding) accepted(a, scene_move_sprite(&a->scene, a->selected, (hit_vec){0, 0}, true));
}

void move_selected(app *a, hit_vec motion) {
    a->active = true;
    accepted(a, scene_move_sprite(&a->scene, a->selected, motion, a->sliding));
}

void pose_selected(app *a, pose wanted) {
    a->active = true;
    if (accepted(a, scene_set_pose(&a->scene, a->selected, wanted))) push_out_if_sliding(a);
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
    pose flipped = selected_sprite(a)->pose;
    *(act.which == 0 ? &flipped.scale.x : &flipped.scale.y) *= -1;
    pose_selected(a, flipped);
}

/* ---- The art */

void key_selected(app *a, colour colour_key) {
    accepted(a, scene_set_colour_key(&a->scene, a->selected, colour_key));
    if (selected_sprite(a)->sheet.rounded)
        notify(a, "%s: " ROUNDED_HAS_NO_KEY ".", selected_sprite(a)->name);
}

/* The frame in use; or for an image that has only now been cut, the first with any art in it. */
static int frame_to_keep(const sprite *s, grid cut) {
    if (sprite_is_sheet(s)) return s->frame_index < grid_frames(cut) ? s->frame_index : 0;
    for (int i = 0; i < grid_frames(cut); i++)
        if (sprite_highest_alpha(s, grid_frame(cut, i)) > 0) return i;
    return 0;
}

/* Frames of a new size need new starting places, but sprites that the user has posed stay put. */
void cut_selected(app *a, grid cut) {
    sprite *pair = a->scene.sprites, *chosen = &pair[a->selected];
    const bool unposed = same_pose(pair[SPRITE_A].pose, starting_pose(pair, SPRITE_A)) &&
                         same_pose(pair[SPRITE_B].pose, starting_pose(pair, SPRITE_B));
    chosen->offered_grid = grid_of_one(&chosen->sheet);
    if (!accepted(a, scene_set_frame(&a->scene, a->selected, cut, frame_to_keep(chosen, cut))))
        return;
    for (int i = 0; i < SPRITES && unposed; i++)
        if (accepted(a, scene_set_pose(&a->scene, i, starting_pose(pair, i))))
            pair[i].home = pair[i].pose;
    push_out_if_sliding(a);
    if (a->camera.automatic) camera_fit_automatically(a);
}

void show_frame(app *a, action act) {
    select_sprite(a, filmstrip_sprite(a), a->active);
    const grid cut = selected_sprite(a)->grid;
    if (accepted(a, scene_set_frame(&a->scene, a->selected, cut, act.which)))
        push_out_if_sliding(a);
}

void step_frame(app *a, action act, int direction) {
    if (filmstrip_sprite(a) == NO_SPRITE) {
        notify(a, "Neither image is cut into frames. "
                  "For a sprite sheet, choose Sheet grid in the menu.");
        return;
    }
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    const int frames = grid_frames(sheet->grid);
    act.which = (sheet->frame_index + frames + direction) % frames;
    show_frame(a, act);
}

/* ---- The rest */

void new_square(app *a, action act) {
    (void)act;
    scene_set_square(&a->scene, a->scene.square.seed + 1);
    camera_reveal_square(a);
}

void cancel_drag(app *a) {
    scene_revert(&a->scene);
    a->camera = a->drag.camera;
    a->states = a->drag.states;
    a->drag.held = (control){0};
}
