/* Turning near walls. A rotation cannot be swept, so try the next angle, and nudge it free. */
#ifndef RECIPES_TURNING_H
#define RECIPES_TURNING_H

#include "hit.h"

enum { TURN_NUDGE = 4 }; /* more than one turn moves the sprite's tip; less than its thickness */

/* Replaces *shape with `turned`, which is the same sprite at its next angle, nudged off any wall.
 * Add *nudge to its position. False if there is no room: then keep the old angle. */
static inline bool try_turn(hit_shape *shape, hit_shape turned, const hit_shape *walls,
                            size_t count, hit_ivec *nudge) {
    if (!hit_separate(&turned, walls, count, TURN_NUDGE, nudge)) return false;
    hit_shape_translate(&turned, *nudge);
    *shape = turned;
    return true;
}

#endif
