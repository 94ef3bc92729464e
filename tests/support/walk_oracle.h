/* hit_walk and hit_ride as hit.h words them, a pixel at a time. Each check returns NULL, or what is
 * wrong. */
#ifndef TEST_WALK_ORACLE_H
#define TEST_WALK_ORACLE_H

#include "vectors.h"

typedef struct level {
    const hit_shape *shapes;
    const bool *one_way; /* which of them are marked; NULL for none */
    size_t count;
    int step_height;
} level;

const char *check_walk(const hit_shape *body, hit_vec motion, level l);
const char *check_ride(const hit_shape *body, size_t platform, hit_ivec by, level l);

#endif
