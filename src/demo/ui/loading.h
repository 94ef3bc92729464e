/* Getting sprites from files into the scene. What goes wrong is said on standard error and in the
 * notice, and a failure leaves the sprites as they were.
 *
 * A file with the same name as the sprite that it replaces is a reload: the sprite keeps its
 * settings, as far as they fit the new picture. */
#ifndef LOADING_H
#define LOADING_H

#include "app/edit.h"

/* In place of a file's name, this keeps the built-in sprite. */
#define BUILT_IN_NAME "built-in"

/* ---- loading.c */

/* Two files replace both sprites. One replaces this sprite, or the one that it is dropped on. */
void open_files(app *a, const char *const *paths, int count, int index);
void drop_files(app *a, const char *const *paths, int count, hit_vec point);
void reload_sprite(app *a, int index);

/* ---- sprite_file.c: from one file to one sprite, and what to tell the user about it */

/* The end of a path, after its last folder. */
const char *file_name_in(const char *path);

/* Reads the picture. A NULL path is the built-in art for that index. The sprite has plain settings
 * and no mask yet, and is the caller's to free even on failure. */
bool read_sprite(app *a, sprite *out, int index, const char *path);

/* Says what is wrong with a sprite's file, on standard error and in the notice. */
void complain(app *a, const sprite *about, const char *text);

/* For art that is new to the scene: hints if none of it is solid, and offers a colour key or a grid
 * if it seems to need one. */
void advise_on(app *a, int index);
/* For a reload: makes afresh whichever offers the user had not yet answered. */
void renew_offers(sprite *fresh, const sprite *old);

#endif
