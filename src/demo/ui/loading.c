#include "loading.h"

#include "input.h"

#include <string.h>

static bool is_reload(const app *a, int index, const char *path) {
    const char *old = a->scene.sprites[index].path;
    return path && old && strcmp(file_name_in(path), file_name_in(old)) == 0;
}

/* The old settings, as far as they fit the new picture. */
static settings carried_over(app *a, const sprite *fresh, const sprite *old) {
    settings kept = old->set;
    if (fresh->sheet.rounded && kept.colour_key != NO_COLOUR_KEY) {
        complain(a, fresh, ROUNDED_HAS_NO_KEY);
        kept.colour_key = NO_COLOUR_KEY;
    }
    kept.grid = grid_refitted(kept.grid, &fresh->sheet);
    if (!sprite_is_sheet(old) || grid_frames(kept.grid) == 0) {
        if (sprite_is_sheet(old)) complain(a, fresh, "its grid no longer fits, so it is removed");
        kept.grid = fresh->set.grid;
        kept.frame = fresh->set.frame;
    } else if (grid_index_of(kept.grid, kept.frame) < 0) {
        complain(a, fresh, "the frame that was in use now lies outside the image");
        kept.frame = grid_frame(kept.grid, 0);
    }
    return kept;
}

/* New art goes in place of the old, but at its own size, and with its corners on whole pixels. */
static settings in_place_of(const sprite *fresh, const sprite *old) {
    settings placed = fresh->set;
    const hit_vec half = frame_centre(placed.frame), corner = minus(sprite_centre(old), half);
    placed.pose.position = plus((hit_vec){floor(corner.x), floor(corner.y)}, half);
    return placed;
}

/* Reads a file, and makes its mask. The sprite is the caller's to free even on failure. */
static bool prepare(app *a, sprite *fresh, int index, const char *path) {
    const sprite *old = &a->scene.sprites[index];
    if (!read_sprite(a, fresh, index, path)) return false;
    const bool reload = is_reload(a, index, path);
    const hit_status status =
        sprite_apply(fresh, reload ? carried_over(a, fresh, old) : in_place_of(fresh, old),
                     a->scene.alpha_above);
    if (status != HIT_OK) complain(a, fresh, hit_status_text(status));
    if (status == HIT_OK && reload) renew_offers(fresh, old);
    return status == HIT_OK;
}

/* Puts in those that have been read. They are laid out as a pair if the user has posed neither
 * sprite, or if both are new. */
static void put_in_scene(app *a, const sprite fresh[SPRITES]) {
    const snapshot before = scene_snapshot(&a->scene);
    const bool unposed = scene_is_unposed(&a->scene);
    bool is_new[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        is_new[i] = fresh[i].path && !is_reload(a, i, fresh[i].path);
        if (fresh[i].path) scene_replace_sprite(&a->scene, i, &fresh[i]);
        if (is_new[i]) a->selected = i;
        if (is_new[i]) advise_on(a, i);
        if (fresh[i].path && !is_new[i]) notify(a, "Reloaded %s.", fresh[i].name);
    }
    if (unposed || (is_new[SPRITE_A] && is_new[SPRITE_B])) scene_lay_out_pair(&a->scene);
    if (is_new[SPRITE_A] || is_new[SPRITE_B]) raise_panels_about_art(a);
    camera_refit(a);
    for (int i = 0; i < SPRITES; i++) {
        scene_rebase_history(&a->scene, i, is_new[i] ? NULL : &before.sprites[i]);
        if (is_new[i]) camera_reveal_sprite(a, i);
    }
}

/* Replaces each sprite that has a path here: all of them, or none. Every file is read even after
 * one has failed, so that each bad one is named. */
static bool replace(app *a, const char *const paths[SPRITES]) {
    sprite fresh[SPRITES] = {{0}};
    bool ready = true;
    for (int i = 0; i < SPRITES; i++) ready &= !paths[i] || prepare(a, &fresh[i], i, paths[i]);
    for (int i = 0; i < SPRITES && !ready; i++) sprite_free(&fresh[i]);
    if (ready) put_in_scene(a, fresh);
    if (!is_dragging(a)) scene_checkpoint(&a->scene);
    refresh_pointer(a);
    return ready;
}

static bool replace_one(app *a, int index, const char *path) {
    const char *paths[SPRITES] = {NULL};
    paths[index] = path;
    return replace(a, paths);
}

/* File choosers sort by name, so the two that are open may come again in either order. */
static void replace_both(app *a, const char *const *paths) {
    const bool crossed = is_reload(a, SPRITE_A, paths[1]) && is_reload(a, SPRITE_B, paths[0]) &&
                         !is_reload(a, SPRITE_A, paths[0]);
    replace(a, crossed ? (const char *[]){paths[1], paths[0]} : paths);
}

void open_files(app *a, const char *const *paths, int count, int index) {
    end_drag(a);
    clear_notice(a);
    close_modals(a, (action){0});
    if (count == 0)
        notify(a, "Only files can be dropped here. If that is a link, save the image first.");
    if (count == 1) replace_one(a, index, paths[0]);
    if (count >= SPRITES) replace_both(a, paths);
    if (count > SPRITES) notify(a, "Only the first two files were used.");
}

/* The sprite at a point of the window; or the one of the same name; or else the nearer. */
static int drop_target(const app *a, const char *path, hit_vec point) {
    const hit_vec world = to_world(&a->camera.view, point);
    const int under = scene_sprite_at(&a->scene, world);
    if (under != NO_SPRITE) return under;
    if (is_reload(a, SPRITE_A, path) != is_reload(a, SPRITE_B, path))
        return is_reload(a, SPRITE_A, path) ? SPRITE_A : SPRITE_B;
    double distances[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        const hit_vec edge = box_nearest(sprite_box(&a->scene.sprites[i]), world);
        /* Within both boxes, the centres decide. */
        distances[i] = length(minus(world, edge)) +
                       length(minus(world, sprite_centre(&a->scene.sprites[i]))) * 1e-6;
    }
    return distances[SPRITE_A] < distances[SPRITE_B] ? SPRITE_A : SPRITE_B;
}

void drop_files(app *a, const char *const *paths, int count, hit_vec point) {
    open_files(a, paths, count, drop_target(a, count > 0 ? paths[0] : NULL, point));
    apply_input(a, (input){INPUT_MOVE, .at = point});
}

void reload_sprite(app *a, int index) {
    if (!replace_one(a, index, a->scene.sprites[index].path))
        notify(a, "The old picture stays until the file can be read.");
}
