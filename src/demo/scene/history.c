#include "history.h"

#include <string.h>

static bool same_pose(pose a, pose b) {
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y && a.degrees == b.degrees &&
           a.scale.x == b.scale.x && a.scale.y == b.scale.y;
}

static bool same(snapshot a, snapshot b) {
    return a.seed == b.seed && same_pose(a.poses[SPRITE_A], b.poses[SPRITE_A]) &&
           same_pose(a.poses[SPRITE_B], b.poses[SPRITE_B]);
}

void history_record(history *h, snapshot now) {
    if (h->count > 0 && same(h->states[h->at], now)) return;
    if (h->at == HISTORY_LENGTH - 1)
        memmove(h->states, h->states + 1, sizeof h->states - sizeof *h->states);
    else if (h->count > 0)
        h->at++;
    h->states[h->at] = now;
    h->count = h->at + 1;
}

bool history_can_step(const history *h, snapshot now, int direction) {
    if (!same(h->states[h->at], now)) return direction == UNDO;
    return h->at + direction >= 0 && h->at + direction < h->count;
}

snapshot history_step(history *h, snapshot now, int direction) {
    history_record(h, now);
    if (history_can_step(h, now, direction)) h->at += direction;
    return h->states[h->at];
}

/* States that differed only in that pose become one. */
void history_replace_pose(history *h, int index, pose fixed) {
    const int was_at = h->at;
    int kept = 0;
    for (int i = 0; i < h->count; i++) {
        h->states[i].poses[index] = fixed;
        if (kept == 0 || !same(h->states[kept - 1], h->states[i])) h->states[kept++] = h->states[i];
        if (i == was_at) h->at = kept - 1;
    }
    h->count = kept;
}
