/* A platformer's body among its obstacles: what move_walk.c and move_ride.c share. */
#ifndef HIT_WALK_H
#define HIT_WALK_H

#include "cast.h"

BEGIN_PRIVATE

enum { NO_WAY = -1 };

typedef struct walker {
    const placement *body;
    hit_ivec at;               /* how far it has moved */
    hit_rect feet;             /* the body's lowest row; found only if a one-way floor is near */
    int step_height;           /* from 0 to 64 */
    vicinity *near;            /* the obstacles */
    const placement *left_out; /* an obstacle to ignore, or NULL */
} walker;

/* What a walker keeps on its caller's stack. */
typedef struct walker_room {
    shortlist in_reach;
    vicinity near;
} walker_room;

/* Sets up a walker, and culls the obstacles for a move of at most `motion`. */
walker hit__start_walk(const placement *body, hit_ivec motion, int step_height, obstacle_list all,
                       walker_room *room);

/* The tight box round the lowest row of covered pixels. */
hit_rect hit__lowest_row(const placement *body);

/* The first solid obstacle that the body would overlap if it moved by (dx, dy), as an index into
 * the caller's array; or NO_OBSTACLE. */
size_t hit__solid_blocker(const walker *w, int dx, int dy);

static inline bool is_blocked_by_solid(const walker *w, int dx, int dy) {
    return hit__solid_blocker(w, dx, dy) != NO_OBSTACLE;
}

/* Would this obstacle, solid or one-way, stop the body going a pixel down from `at`? */
bool hit__is_underfoot(const walker *w, hit_ivec at, const placement *obstacle);

/* The first obstacle that would be underfoot `depth` pixels lower, as an index into the caller's
 * array; or NO_OBSTACLE. */
size_t hit__floor(const walker *w, int depth);

/* The height to rise by to go `dx` across, which is a pixel at most; or NO_WAY. The body must not
 * end in `platform`, which may be NULL, but it may rise through it. */
int hit__step_up(const walker *w, int dx, const placement *platform);

/* Is the next pixel up (-1) or down (+1) blocked? */
static inline bool is_stopped(const walker *w, int dy) {
    return dy < 0 ? is_blocked_by_solid(w, 0, -1) : hit__floor(w, 0) != NO_OBSTACLE;
}

END_PRIVATE

#endif
