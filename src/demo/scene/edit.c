/* The changes that input can make to the sprites. scene.h declares them. */
#include "scene.h"

/* False, with a notice, if the module refused a change. */
static bool accepted(scene *s, int index, hit_status status) {
    s->sprites_changed = true;
    if (status == HIT_OK) return true;
    s->notice[0] = '\0';
    scene_notify(s, "%s stays as it is: %s.", s->sprites[index].name, hit_status_text(status));
    return false;
}

void scene_set_tolerance(scene *s, int tolerance) {
    s->tolerance = (int)clamp(tolerance, 0, MAX_TOLERANCE);
    s->masks_outdated |= s->tolerance != s->mask_tolerance;
}

void scene_set_key(scene *s, const colour *rgb) {
    if (!sprite_prepare_key(&s->sprites[SPRITE_A]) || !sprite_prepare_key(&s->sprites[SPRITE_B])) {
        scene_notify(s, "Cannot change the transparent colour: out of memory.");
        return;
    }
    for (int i = 0; i < SPRITES; i++) {
        sprite_apply_key(&s->sprites[i], rgb);
        s->sprites[i].offers_key = false;
    }
    s->has_key = rgb != NULL;
    s->key = rgb ? *rgb : 0;
    s->sprites_changed = s->masks_outdated = true;
}

enum { OBSTACLES = 2 };

/* In slide mode, lists what blocks the selected sprite, and pushes it out of them. False if it may
 * move freely: outside slide mode, or when it is buried too deep. */
static bool push_out(scene *s, hit_shape obstacles[OBSTACLES]) {
    if (!s->on[SLIDE_MODE] || s->buried) return false;
    sprite *mover = &s->sprites[s->selected];
    obstacles[0] = s->sprites[!s->selected].shape;
    obstacles[1] = scene_square_shape(s);
    way_out out = {0};
    while (!out.done) way_out_step(&out, &mover->shape, obstacles, OBSTACLES, s->clock);
    s->buried = !out.found;
    return out.found && accepted(s, s->selected, sprite_move(mover, out.move));
}

void scene_move_sprite(scene *s, hit_vec motion) {
    sprite *mover = &s->sprites[s->selected];
    hit_shape obstacles[OBSTACLES];
    const hit_move move = push_out(s, obstacles)
                              ? hit_slide(&mover->shape, motion, obstacles, OBSTACLES)
                              : hit_sweep(&mover->shape, motion, NULL, 0);
    s->carry = move.carry;
    s->view.automatic = false;
    accepted(s, s->selected, sprite_move(mover, move.moved));
}

void scene_pose_sprite(scene *s, pose wanted) {
    hit_shape obstacles[OBSTACLES];
    s->view.automatic = false;
    if (accepted(s, s->selected, sprite_set_pose(&s->sprites[s->selected], wanted)))
        push_out(s, obstacles);
}

void scene_set_frame(scene *s, grid cut, int index) {
    sprite *chosen = &s->sprites[s->selected];
    hit_shape obstacles[OBSTACLES];
    if (accepted(s, s->selected, sprite_set_frame(chosen, cut, index, chosen->alpha_above)))
        push_out(s, obstacles);
}

void scene_settle_sprite(scene *s, int index, pose home) {
    if (!accepted(s, index, sprite_set_pose(&s->sprites[index], home))) return;
    s->sprites[index].home = home;
    history_replace_pose(&s->history, index, home);
}

snapshot scene_snapshot(const scene *s) {
    return (snapshot){{s->sprites[SPRITE_A].pose, s->sprites[SPRITE_B].pose}, s->square.seed};
}

void scene_restore(scene *s, snapshot state) {
    s->square = square_from_seed(state.seed);
    for (int i = 0; i < SPRITES; i++)
        accepted(s, i, sprite_set_pose(&s->sprites[i], state.poses[i]));
}
