/* The changes that keys, handles and buttons make to the scene. */
#include "loading.h"
#include "panels/panels.h"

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

void move_selected(app *a, hit_vec motion) {
    camera_hold_still(a);
    accepted(a, scene_move_sprite(&a->scene, a->selected, motion, a->sliding));
}

/* While sliding is on, a move of nothing pushes the sprite out of whatever it now overlaps. */
static void push_out_if_sliding(app *a) {
    if (a->sliding) move_selected(a, (hit_vec){0, 0});
}

void pose_selected(app *a, pose wanted) {
    camera_hold_still(a);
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

/* ---- Sprite sheets */

/* Frames of a new size need new places. If the user has not arranged the sprites, they start
 * afresh. Otherwise the sprite stays, but for the half pixel that lines texels up with pixels. */
void cut_selected(app *a, grid cut) {
    sprite *pair = a->scene.sprites;
    sprite *chosen = &pair[a->selected];
    const hit_vec old_pivot = sprite_pivot(chosen);
    const int frame_index = chosen->frame_index < grid_frames(cut) ? chosen->frame_index : 0;
    chosen->offered_grid = grid_of_one(&chosen->sheet);
    if (!accepted(a, scene_set_frame(&a->scene, a->selected, cut, frame_index))) return;
    if (a->camera.automatic) {
        for (int i = 0; i < SPRITES; i++)
            if (accepted(a, scene_set_pose(&a->scene, i, starting_pose(pair, i))))
                pair[i].home = pair[i].pose;
        camera_fit_automatically(a);
        return;
    }
    pose kept = chosen->pose;
    kept.position.x += fmod(sprite_pivot(chosen).x, 1) - fmod(old_pivot.x, 1);
    kept.position.y += fmod(sprite_pivot(chosen).y, 1) - fmod(old_pivot.y, 1);
    pose_selected(a, kept);
}

static bool has_frames(const sprite *s) { return sprite_is_sheet(s) && !s->grid.packed; }

int filmstrip_sprite(const app *a) {
    const sprite *pair = a->scene.sprites;
    if (is_open(a, &grid_editor_panel) || has_frames(&pair[a->selected])) return a->selected;
    return has_frames(&pair[!a->selected]) ? !a->selected : NO_SPRITE;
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

/* ---- The rest of the scene */

void set_colour_key(app *a, colour colour_key) {
    const hit_status status = scene_set_colour_key(&a->scene, colour_key);
    if (status != HIT_OK)
        notify(a, "Cannot change the transparent colour: %s.", hit_status_text(status));
}

void new_square(app *a, action act) {
    (void)act;
    scene_set_square(&a->scene, a->scene.square.seed + 1);
    camera_reveal_square(a);
}
