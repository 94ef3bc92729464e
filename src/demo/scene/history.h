/* Undo and redo, as a list of snapshots. */
#ifndef HISTORY_H
#define HISTORY_H

#include "sprite.h"

/* All that can be undone. */
typedef struct snapshot {
    pose poses[SPRITES];
    uint64_t seed; /* of the square */
} snapshot;

enum { HISTORY_LENGTH = 256, UNDO = -1, REDO = 1 };

typedef struct history {
    snapshot states[HISTORY_LENGTH];
    int count;
    int at; /* the state that was last recorded or returned to */
} history;

/* Call between gestures. If anything has changed, adds a state, and forgets what could be redone.
 */
void history_record(history *h, snapshot now);

/* `direction` is UNDO or REDO. A step records `now` first, and returns the state to go to. */
bool history_can_step(const history *h, snapshot now, int direction);
snapshot history_step(history *h, snapshot now, int direction);

/* For new art, to which the old poses do not apply: gives a sprite this pose in every state. */
void history_replace_pose(history *h, int index, pose fixed);

#endif
