#include "loading.h"

#include "input.h"

#include <string.h>

static bool is_reload(const app *a, int index, const char *path) {
    const char *old = a->scene.sprites[index].path;
    return path && old && strcmp(file_name_in(a, path), file_name_in(a, old)) == 0;
}

/* Reads the sheet, and chooses the frame. */
static exit_status read_new(app *a, sprite *out, int index, const sprite_source *wanted) {
    const colour colour_key = wanted->has_colour_key ? wanted->colour_key : NO_COLOUR_KEY;
    *out = (sprite){.has_pivot = wanted->has_pivot, .pivot = wanted->pivot, .pose = wanted->pose};
    if (!read_sprite(a, out, index, wanted->path, colour_key)) return STATUS_FAILED;
    out->frame = wanted->frame.w > 0 ? wanted->frame : grid_frame(out->grid, 0);
    out->grid = grid_through(&out->sheet, out->frame);
    if (grid_index_of(out->grid, out->frame) >= 0) return STATUS_DONE;
    const line why = formatted("--frame-%c %d,%d,%d,%d lies outside the image, which is %d x %d",
                               'a' + index, out->frame.x, out->frame.y, out->frame.w, out->frame.h,
                               out->sheet.width, out->sheet.height);
    complain(a, out, why.text);
    return STATUS_USAGE;
}

static bool same_size(const image *a, const image *b) {
    return a->width == b->width && a->height == b->height;
}

/* With the old grid and frame, as far as the new picture has room for them. */
static exit_status read_again(app *a, sprite *out, int index, const char *path) {
    const sprite *old = &a->scene.sprites[index];
    *out = (sprite){.has_pivot = old->has_pivot, .pivot = old->pivot, .pose = old->pose};
    if (!read_sprite(a, out, index, path, old->colour_key)) return STATUS_FAILED;
    if (out->sheet.rounded && old->colour_key != NO_COLOUR_KEY)
        complain(a, out, ROUNDED_HAS_NO_KEY);
    grid cut = old->grid;
    if (!same_size(&out->sheet, &old->sheet))
        cut = grid_filling(&out->sheet, cut.frame, cut.margin, cut.gap);
    cut.packed = old->grid.packed;
    if (sprite_is_sheet(old) && grid_frames(cut) > 0) out->grid = cut;
    const bool kept = sprite_is_sheet(old) && grid_index_of(cut, old->frame) >= 0;
    out->frame = kept ? old->frame : grid_frame(out->grid, 0);
    if (sprite_is_sheet(old) && !kept)
        complain(a, out, "the frame that was in use now lies outside the image");
    return STATUS_DONE;
}

/* Makes the mask of the sprite's frame, and its shape. */
static exit_status place_sprite(app *a, sprite *out, int index) {
    const hit_status status = sprite_set_frame(out, out->grid, grid_index_of(out->grid, out->frame),
                                               a->scene.alpha_above);
    if (status == HIT_OK) return STATUS_DONE;
    const line why = formatted(
        "--pose-%c%s makes the sprite too large or too far: the limit is 65536 pixels a side, "
        "within 2^29 of the origin",
        'a' + index, out->has_pivot ? ", with its pivot," : "");
    complain(a, out, status == HIT_NO_MEMORY ? hit_status_text(status) : why.text);
    return status == HIT_NO_MEMORY ? STATUS_FAILED : STATUS_USAGE;
}

static void put_in_scene(app *a, sprite *fresh, int index) {
    const sprite *old = &a->scene.sprites[index];
    const bool reload = is_reload(a, index, fresh->path);
    const bool resized = !same_size(&fresh->sheet, &old->sheet);
    fresh->home = reload ? old->home : fresh->pose;
    scene_set_sprite(&a->scene, index, fresh);
    if (resized || !reload)
        scene_forget_history(&a->scene, index, reload ? FORGET_FRAMES : FORGET_SPRITE);
    if (reload) {
        notify(a, "Reloaded %s.", fresh->name);
    } else {
        advise_on(a, index);
        raise_panels_about_art(a);
    }
}

/* Replaces the sprites from `first` to `last`: all of them, or none. Every file is read even after
 * one has failed, so that each bad one is named. */
static exit_status replace(app *a, const sprite_source wanted[SPRITES], int first, int last) {
    sprite fresh[SPRITES] = {{0}};
    exit_status status = STATUS_DONE;
    for (int i = first; i <= last; i++) {
        const exit_status read = is_reload(a, i, wanted[i].path)
                                     ? read_again(a, &fresh[i], i, wanted[i].path)
                                     : read_new(a, &fresh[i], i, &wanted[i]);
        if (status == STATUS_DONE) status = read;
    }
    for (int i = first; i <= last && status == STATUS_DONE; i++) {
        if (!wanted[i].has_pose && !is_reload(a, i, wanted[i].path))
            fresh[i].pose = starting_pose(fresh, i);
        status = place_sprite(a, &fresh[i], i);
    }
    for (int i = first; i <= last; i++) {
        if (status == STATUS_DONE)
            put_in_scene(a, &fresh[i], i);
        else
            sprite_free(&fresh[i]);
    }
    return status;
}

exit_status load_sprites(app *a, const sprite_source wanted[SPRITES]) {
    return replace(a, wanted, SPRITE_A, SPRITE_B);
}

/* New art goes in place of the old, but at its own size, and with its corners on whole pixels. */
static bool open_one(app *a, const char *path, int index) {
    sprite *target = &a->scene.sprites[index];
    const bool reload = is_reload(a, index, path);
    pose at = {{floor(sprite_centre(target).x), floor(sprite_centre(target).y)}, 0, {1, 1}};
    sprite_source wanted[SPRITES] = {{0}};
    wanted[index] = (sprite_source){.path = path, .has_pose = true, .pose = at};
    if (replace(a, wanted, index, index) != STATUS_DONE) return false;
    camera_follow_stage(a);
    if (reload) return true;
    at.position =
        plus(at.position, (hit_vec){target->frame.w % 2 / 2.0, target->frame.h % 2 / 2.0});
    if (scene_set_pose(&a->scene, index, at) == HIT_OK) target->home = at;
    scene_forget_history(&a->scene, index, FORGET_SPRITE);
    select_sprite(a, index, a->active);
    camera_reveal_sprite(a, index);
    return true;
}

/* File choosers sort by name, so the two that are open may come again in either order. */
static void open_two(app *a, const char *const *paths) {
    const bool straight = is_reload(a, SPRITE_A, paths[0]) && is_reload(a, SPRITE_B, paths[1]);
    const bool crossed =
        !straight && is_reload(a, SPRITE_A, paths[1]) && is_reload(a, SPRITE_B, paths[0]);
    const sprite_source wanted[] = {{.path = paths[crossed]}, {.path = paths[!crossed]}};
    if (load_sprites(a, wanted) == STATUS_DONE && !straight && !crossed)
        camera_fit_automatically(a);
}

void open_files(app *a, const char *const *paths, int count, int index) {
    apply_input(a, (input){.kind = INPUT_LOST_RELEASE});
    clear_notice(a);
    close_modals(a, (action){0});
    if (count == 0)
        notify(a, "Only files can be dropped here. If that is a link, save the image first.");
    if (count == 1) open_one(a, paths[0], index);
    if (count >= SPRITES) open_two(a, paths);
    if (count > SPRITES) notify(a, "Only the first two files were used.");
    camera_follow_stage(a);
}

/* The sprite at a point of the window, or else the nearer. */
static int drop_target(const app *a, hit_vec point) {
    const hit_vec world = to_world(&a->camera.view, point);
    const int under = scene_sprite_at(&a->scene, world);
    if (under != NO_SPRITE) return under;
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
    open_files(a, paths, count, drop_target(a, point));
    apply_input(a, (input){INPUT_MOVE, .at = point});
}

void reload_sprite(app *a, int index) {
    if (!open_one(a, a->scene.sprites[index].path, index))
        notify(a, "The old picture stays until the file can be read.");
}
