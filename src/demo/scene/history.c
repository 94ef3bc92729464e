/* Undo and redo, as a list of snapshots. */
#include "scene.h"

#include <string.h>

snapshot scene_snapshot(const scene *s) {
    return (snapshot){
        {s->sprites[SPRITE_A].set, s->sprites[SPRITE_B].set}, s->square.seed, s->alpha_above};
}

static bool same(snapshot a, snapshot b) {
    return same_settings(&a.sprites[SPRITE_A], &b.sprites[SPRITE_A]) &&
           same_settings(&a.sprites[SPRITE_B], &b.sprites[SPRITE_B]) && a.seed == b.seed &&
           a.alpha_above == b.alpha_above;
}

hit_status scene_revert(scene *s) {
    const snapshot *then = &s->history.states[s->history.at];
    scene_set_square(s, then->seed);
    scene_set_alpha_above(s, then->alpha_above);
    const hit_status status = scene_set_sprite(s, SPRITE_A, then->sprites[SPRITE_A]);
    return status == HIT_OK ? scene_set_sprite(s, SPRITE_B, then->sprites[SPRITE_B]) : status;
}

void scene_checkpoint(scene *s) {
    history *h = &s->history;
    const snapshot now = scene_snapshot(s);
    if (h->count > 0 && same(h->states[h->at], now)) return;
    if (h->at == HISTORY_LENGTH - 1)
        memmove(h->states, h->states + 1, sizeof h->states - sizeof *h->states);
    else if (h->count > 0)
        h->at++;
    h->states[h->at] = now;
    h->count = h->at + 1;
}

bool scene_can_step(const scene *s, int direction) {
    const history *h = &s->history;
    if (!same(h->states[h->at], scene_snapshot(s))) return direction == UNDO;
    return h->at + direction >= 0 && h->at + direction < h->count;
}

hit_status scene_step(scene *s, int direction) {
    scene_checkpoint(s);
    if (scene_can_step(s, direction)) s->history.at += direction;
    return scene_revert(s);
}

/* Old poses go if the load laid the sprites out afresh, and old grids if the image's size changed.
 * States that then no longer differ become one. */
void scene_rebase_history(scene *s, int index, const settings *before) {
    history *h = &s->history;
    const settings *now = &s->sprites[index].set;
    const int was_at = h->at;
    int kept = 0;
    for (int i = 0; i < h->count; i++) {
        settings *then = &h->states[i].sprites[index];
        if (!before) *then = *now;
        if (s->sprites[index].sheet.rounded) then->colour_key = NO_COLOUR_KEY;
        if (before && !same_pose(before->pose, now->pose)) then->pose = now->pose;
        if (then->grid.sheet.x != now->grid.sheet.x || then->grid.sheet.y != now->grid.sheet.y) {
            then->grid = now->grid;
            then->frame = now->frame;
        }
        if (kept == 0 || !same(h->states[kept - 1], h->states[i])) h->states[kept++] = h->states[i];
        if (i == was_at) h->at = kept - 1;
    }
    h->count = kept;
}
