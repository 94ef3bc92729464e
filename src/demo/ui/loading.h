/* Getting sprites from files into the scene. What goes wrong is said on standard error and in the
 * notice, and a failure leaves the sprites as they were. */
#ifndef LOADING_H
#define LOADING_H

#include "app.h"

typedef enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } exit_status;

/* In place of a file's name, this keeps the built-in sprite. */
#define BUILT_IN_NAME "built-in"

typedef struct sprite_source {
    const char *path; /* NULL for built-in art */
    bool has_pose, has_pivot;
    pose pose;
    hit_vec pivot;
    hit_rect frame; /* empty for the whole image */
} sprite_source;

/* ---- loading.c */

/* Replaces both sprites, or neither. STATUS_USAGE means that a frame or a pose is impossible. */
exit_status load_sprites(app *a, const sprite_source wanted[SPRITES]);
/* Two files replace both sprites. One replaces this sprite, or the one that it is dropped on. */
void open_files(app *a, const char *const *paths, int count, int index);
void drop_files(app *a, const char *const *paths, int count, hit_vec point);
/* Reads a sprite's file again, keeping its pose and frame, and the view. */
void reload_sprite(app *a, int index);

/* Where a sprite begins when no pose is given: beside the other, and slightly over it. Only the
 * paths, frames and pivots of the two are read. */
pose starting_pose(const sprite pair[SPRITES], int index);

/* ---- sprite_file.c: from one file to one sprite, and what to tell the user about it */

/* Reads the picture and applies the scene's colour key. A NULL path is the built-in art for that
 * index. The sprite has no mask yet, and is the caller's to free even on failure. */
bool read_sprite(app *a, sprite *out, int index, const char *path);

/* Says what is wrong with a sprite's file, on standard error and in the notice. */
void complain(app *a, const sprite *about, const char *text);

/* For art that is new to the scene: hints if none of it is solid, and offers a colour key or a grid
 * if it seems to need one. */
void advise_on(app *a, sprite *fresh);

#endif
