/* Undo and redo, as a list of snapshots. To make something new undoable, add it to `snapshot`, and
 * to the three functions that take, compare and restore one. */
#include "scene.h"

#include <string.h>

snapshot scene_snapshot(const scene *s) {
    snapshot now = {.seed = s->square.seed, .alpha_above = s->alpha_above};
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &s->sprites[i];
        now.sprites[i] =
            (struct sprite_snapshot){sp->pose, sp->home, sp->grid, sp->frame_index, sp->colour_key};
    }
    return now;
}

static bool same_frame(const struct sprite_snapshot *a, const struct sprite_snapshot *b) {
    return a->frame_index == b->frame_index && memcmp(&a->grid, &b->grid, sizeof a->grid) == 0;
}

static bool same(snapshot a, snapshot b) {
    for (int i = 0; i < SPRITES; i++)
        if (!same_pose(a.sprites[i].pose, b.sprites[i].pose) ||
            !same_frame(&a.sprites[i], &b.sprites[i]) ||
            a.sprites[i].colour_key != b.sprites[i].colour_key)
            return false;
    return a.seed == b.seed && a.alpha_above == b.alpha_above;
}

hit_status scene_revert(scene *s) {
    const snapshot now = scene_snapshot(s);
    const snapshot *then = &s->history.states[s->history.at];
    scene_set_square(s, then->seed);
    scene_set_alpha_above(s, then->alpha_above);
    hit_status status = HIT_OK;
    for (int i = 0; i < SPRITES && status == HIT_OK; i++) {
        const struct sprite_snapshot *old = &then->sprites[i];
        s->sprites[i].home = old->home;
        status = scene_set_colour_key(s, i, old->colour_key);
        if (status == HIT_OK && !same_frame(old, &now.sprites[i]))
            status = scene_set_frame(s, i, old->grid, old->frame_index);
        if (status == HIT_OK) status = scene_set_pose(s, i, old->pose);
    }
    return status;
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

/* States that differed only in what is forgotten become one. */
void scene_forget_history(scene *s, int index, forgotten what) {
    history *h = &s->history;
    const struct sprite_snapshot now = scene_snapshot(s).sprites[index];
    const int was_at = h->at;
    int kept = 0;
    for (int i = 0; i < h->count; i++) {
        struct sprite_snapshot *then = &h->states[i].sprites[index];
        if (what == FORGET_SPRITE) *then = now;
        then->grid = now.grid;
        then->frame_index = now.frame_index;
        if (kept == 0 || !same(h->states[kept - 1], h->states[i])) h->states[kept++] = h->states[i];
        if (i == was_at) h->at = kept - 1;
    }
    h->count = kept;
}
