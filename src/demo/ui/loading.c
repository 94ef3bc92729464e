#include "loading.h"

#include "input.h"

/* The sprites begin round this point, and never further left than the square reaches. */
static const double MIDDLE_X = 840, MIDDLE_Y = 312, LEFT_LIMIT = 570;

static hit_vec starting_centre(const sprite pair[SPRITES], int index) {
    static const hit_vec built_in[SPRITES] = {{720, 318}, {868, 337}};
    if (!pair[SPRITE_A].path && !pair[SPRITE_B].path) return built_in[index];

    const hit_rect a = pair[SPRITE_A].frame;
    const hit_rect b = pair[SPRITE_B].frame;
    double shared = ceil(fmin(a.w, b.w) / 3);
    double left = fmax(MIDDLE_X - floor((a.w + b.w - shared) / 2), LEFT_LIMIT);
    if (index == SPRITE_B) left += a.w - shared;
    /* Corners on whole pixels, so that texels and pixels are the same squares. */
    const hit_rect own = pair[index].frame;
    return (hit_vec){left + own.w / 2.0, MIDDLE_Y + own.h % 2 / 2.0};
}

pose starting_pose(const sprite pair[SPRITES], int index) {
    const hit_vec to_pivot = minus(sprite_pivot(&pair[index]), frame_centre(pair[index].frame));
    return (pose){plus(starting_centre(pair, index), to_pivot), 0, {1, 1}};
}

/* Reads the sheet, and chooses the frame. */
static exit_status read_wanted(app *a, sprite *out, int index, const sprite_source *wanted) {
    if (!read_sprite(a, out, index, wanted->path)) return STATUS_FAILED;
    out->has_pivot = wanted->has_pivot;
    out->pivot = wanted->pivot;
    out->frame = wanted->frame.w > 0 ? wanted->frame : grid_frame(out->grid, 0);
    out->grid = grid_through(&out->sheet, out->frame);
    if (grid_index_of(out->grid, out->frame) >= 0) return STATUS_DONE;
    const line why = formatted("--frame-%c %d,%d,%d,%d lies outside the image, which is %d x %d",
                               'a' + index, out->frame.x, out->frame.y, out->frame.w, out->frame.h,
                               out->sheet.width, out->sheet.height);
    complain(a, out, why.text);
    return STATUS_USAGE;
}

/* Makes the mask of the sprite's frame, and its shape. */
static exit_status place_sprite(app *a, sprite *out, int index, pose at) {
    out->pose = out->home = at;
    const hit_status status = sprite_set_frame(out, out->grid, grid_index_of(out->grid, out->frame),
                                               alpha_above_for(a->scene.tolerance));
    if (status == HIT_OK) return STATUS_DONE;
    const line why = formatted(
        "--pose-%c%s makes the sprite too large or too far: the limit is 65536 pixels a side, "
        "within 2^29 of the origin",
        'a' + index, out->has_pivot ? ", with its pivot," : "");
    complain(a, out, status == HIT_NO_MEMORY ? hit_status_text(status) : why.text);
    return status == HIT_NO_MEMORY ? STATUS_FAILED : STATUS_USAGE;
}

/* Replaces the sprites from `first` to `last`: all of them, or none. */
static exit_status replace(app *a, const sprite_source wanted[SPRITES], int first, int last) {
    sprite fresh[SPRITES] = {{0}};
    exit_status status = STATUS_DONE;
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = read_wanted(a, &fresh[i], i, &wanted[i]);
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = place_sprite(a, &fresh[i], i,
                              wanted[i].has_pose ? wanted[i].pose : starting_pose(fresh, i));
    for (int i = first; i <= last; i++) {
        if (status != STATUS_DONE) {
            sprite_free(&fresh[i]);
            continue;
        }
        scene_set_sprite(&a->scene, i, &fresh[i]);
        scene_forget_sprite_history(&a->scene, i);
        advise_on(a, &a->scene.sprites[i]);
    }
    return status;
}

exit_status load_sprites(app *a, const sprite_source wanted[SPRITES]) {
    return replace(a, wanted, SPRITE_A, SPRITE_B);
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

/* In place of the old one, but at its own size, and with its corners on whole pixels. */
static void drop_one(app *a, const char *path, int index) {
    const hit_vec old = sprite_centre(&a->scene.sprites[index]);
    pose at = {{floor(old.x), floor(old.y)}, 0, {1, 1}};
    sprite_source wanted[SPRITES] = {{0}};
    wanted[index] = (sprite_source){.path = path, .has_pose = true, .pose = at};
    if (replace(a, wanted, index, index) != STATUS_DONE) return;
    const hit_rect frame = a->scene.sprites[index].frame;
    at.position = plus(at.position, (hit_vec){frame.w % 2 / 2.0, frame.h % 2 / 2.0});
    if (scene_set_pose(&a->scene, index, at) == HIT_OK) a->scene.sprites[index].home = at;
    scene_forget_sprite_history(&a->scene, index);
    select_sprite(a, index, a->active);
    camera_follow_stage(a, (hit_vec){0, 0});
    camera_reveal_sprite(a, index);
}

void open_files(app *a, const char *const *paths, int count, int index) {
    apply_input(a, (input){.kind = INPUT_LOST_RELEASE});
    clear_notice(a);
    close_modals(a, (action){0});
    if (count == 1) {
        drop_one(a, paths[0], index);
    } else if (load_sprites(a, (sprite_source[]){{.path = paths[0]}, {.path = paths[1]}}) ==
               STATUS_DONE) {
        if (count > SPRITES) notify(a, "Only the first two files were used.");
        camera_fit_automatically(a);
    }
}

void drop_files(app *a, const char *const *paths, int count, hit_vec point) {
    open_files(a, paths, count, drop_target(a, point));
    apply_input(a, (input){INPUT_MOVE, .at = point});
}

/* The same grid and frame on the new picture, as far as it still has room for them. */
static void keep_frame(app *a, sprite *fresh, const sprite *old) {
    grid same = old->grid;
    same.sheet = fresh->grid.sheet;
    if (sprite_is_sheet(old) && grid_frames(same) > 0) fresh->grid = same;
    const bool kept = sprite_is_sheet(old) && grid_index_of(same, old->frame) >= 0;
    fresh->frame = kept ? old->frame : grid_frame(fresh->grid, 0);
    if (sprite_is_sheet(old) && !kept)
        complain(a, fresh, "the frame that was in use now lies outside the image");
}

void reload_sprite(app *a, int index) {
    const sprite *old = &a->scene.sprites[index];
    sprite fresh = {.has_pivot = old->has_pivot, .pivot = old->pivot};
    bool loaded = read_sprite(a, &fresh, index, old->path);
    if (loaded) keep_frame(a, &fresh, old);
    if (!loaded || place_sprite(a, &fresh, index, old->pose) != STATUS_DONE) {
        sprite_free(&fresh);
        notify(a, "The old picture stays until the file can be read.");
        return;
    }
    const bool resized =
        fresh.sheet.width != old->sheet.width || fresh.sheet.height != old->sheet.height;
    fresh.home = old->home;
    scene_set_sprite(&a->scene, index, &fresh);
    if (resized) scene_forget_sprite_history(&a->scene, index); /* old frames may not fit it */
    notify(a, "Reloaded %s.", fresh.name);
    camera_follow_stage(a, (hit_vec){0, 0});
}
