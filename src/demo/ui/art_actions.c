/* The actions that are about the user's art: sheets, and the transparent colour. */
#include "actions.h"
#include "framing.h"
#include "scene/guess.h"

/* Frames of a new size need new places. If the user has not arranged the sprites, they start
 * afresh. Otherwise the sprite stays, but for the half pixel that keeps its texels lined up with
 * pixels. */
static void set_grid(scene *s, grid cut) {
    sprite *chosen = &s->sprites[s->selected];
    const hit_rect old = chosen->frame;
    chosen->offered_grid = grid_of_one(&chosen->sheet);
    scene_set_frame(s, cut, chosen->frame_index < grid_frames(cut) ? chosen->frame_index : 0);
    if (s->view.automatic) {
        for (int i = 0; i < SPRITES; i++) scene_settle_sprite(s, i, starting_pose(s->sprites, i));
        fit_automatically(s);
        return;
    }
    pose kept = chosen->pose;
    kept.centre.x += (chosen->frame.w % 2 - old.w % 2) / 2.0;
    kept.centre.y += (chosen->frame.h % 2 - old.h % 2) / 2.0;
    scene_pose_sprite(s, kept);
}

void step_frame(scene *s, action a) {
    const int index = scene_filmstrip_sprite(s);
    if (index == NO_SPRITE) {
        scene_notify(
            s,
            "Neither image is cut into frames. For a sprite sheet, choose Sheet grid in the menu.");
        return;
    }
    const int frames = grid_frames(s->sprites[index].grid);
    a.which = (s->sprites[index].frame_index + (a.which == 0 ? frames - 1 : 1)) % frames;
    show_frame(s, a);
}

void show_frame(scene *s, action a) {
    s->selected = scene_filmstrip_sprite(s);
    scene_set_frame(s, s->sprites[s->selected].grid, a.which);
}

/* Before the editor opens: picks the sprite that it is for, and starts from a guess. */
void prepare_grid(scene *s, action a) {
    (void)a;
    if (s->on[EDIT_GRID] || sprite_is_sheet(&s->sprites[s->selected])) return;
    /* The user's own art is likelier to be a sheet than the built-in art beside it. */
    if (!s->sprites[s->selected].path && s->sprites[!s->selected].path) s->selected = !s->selected;
    const sprite *chosen = &s->sprites[s->selected];
    const grid guess = sprite_is_sheet(chosen) ? chosen->grid : guess_grid(&chosen->sheet);
    if (grid_frames(guess) > grid_frames(chosen->grid)) set_grid(s, guess);
}

void adjust_grid(scene *s, action a) {
    grid cut = s->sprites[s->selected].grid;
    for (int steps = a.step == STEP_SNAPPED ? 8 : 1; steps > 0; steps--)
        cut = grid_adjusted(cut, (grid_field)(a.which / 2), a.which % 2 ? 1 : -1);
    set_grid(s, cut);
}

void remove_grid(scene *s, action a) {
    (void)a;
    s->on[EDIT_GRID] = false;
    set_grid(s, grid_of_one(&s->sprites[s->selected].sheet));
}

void clear_key(scene *s, action a) {
    (void)a;
    scene_set_key(s, NULL);
}

offer current_offer(const scene *s, int *sprite_index) {
    if (!s->on[SHOW_GUIDES] || s->on[PICK_COLOUR] || s->on[EDIT_GRID]) return NO_OFFER;
    for (int i = 0; i < SPRITES; i++) {
        *sprite_index = i;
        if (s->sprites[i].offers_key) return OFFER_KEY;
        if (grid_frames(s->sprites[i].offered_grid) > 1) return OFFER_GRID;
    }
    return NO_OFFER;
}

void answer_offer(scene *s, action a) {
    int index = 0;
    const offer what = current_offer(s, &index);
    sprite *about = &s->sprites[index];
    if (what == OFFER_KEY) {
        s->sprites[SPRITE_A].offers_key = s->sprites[SPRITE_B].offers_key = false;
        if (a.which != ANSWER_IGNORE) flip_toggle(s, PICK_COLOUR);
    } else if (a.which == ANSWER_IGNORE) {
        about->offered_grid = grid_of_one(&about->sheet);
    } else if (what == OFFER_GRID) {
        s->selected = index;
        if (a.which == ANSWER_CHANGE) flip_toggle(s, EDIT_GRID);
        set_grid(s, about->offered_grid);
    }
}
