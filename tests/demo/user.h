/* A seeded random user, with a mouse, a keyboard, fingers, a window to resize, and files. */
#ifndef TEST_USER_H
#define TEST_USER_H

#include "random.h"
#include "stage.h"

/* What a step may change. */
typedef enum step_kind {
    STEP_BEGINS_GESTURE,
    STEP_CONTINUES,
    STEP_ONLY_LOOKS, /* a pinch, a resize, or a touch on a bar away from its controls */
    STEP_LOADS,
} step_kind;

typedef struct user user;

struct user {
    app *d;
    rng *r;
    bool holding; /* a button or a finger */
    void (*after_step)(user *u, step_kind kind);
    void *notes; /* for after_step */
};

/* Writes the files that the user opens. Their names have no spaces. */
void write_user_files(void);
const char *any_user_file(rng *r);
hit_ivec any_window_size(rng *r);

/* One gesture, of one or more steps. A key, a resize or a file may come in the middle of it. */
void act_at_random(user *u);

#endif
