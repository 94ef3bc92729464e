#include "loading.h"

#include "sprite_file.h"
#include "ui/apply.h"
#include "ui/framing.h"
#include "ui/layout.h"

/* Reads the sheet, and chooses the frame. */
static exit_status read_wanted(scene *s, sprite *out, int index, const sprite_options *wanted) {
    if (!read_sprite(s, out, index, wanted->path)) return STATUS_FAILED;
    out->frame = wanted->frame.w > 0 ? wanted->frame : grid_frame(out->grid, 0);
    out->grid = grid_through(&out->sheet, out->frame);
    if (grid_index_of(out->grid, out->frame) >= 0) return STATUS_DONE;
    char text[128];
    snprintf(text, sizeof text, "--frame-%c %d,%d,%d,%d lies outside the image, which is %d x %d",
             'a' + index, out->frame.x, out->frame.y, out->frame.w, out->frame.h, out->sheet.width,
             out->sheet.height);
    complain(s, out, text);
    return STATUS_USAGE;
}

/* Makes the mask of the sprite's frame, and its shape. */
static exit_status place_sprite(scene *s, sprite *out, int index, pose at) {
    out->pose = out->home = at;
    const hit_status status = sprite_set_frame(out, out->grid, grid_index_of(out->grid, out->frame),
                                               alpha_above_for(s->mask_tolerance));
    if (status == HIT_OK) return STATUS_DONE;
    char text[128];
    snprintf(text, sizeof text,
             "--pose-%c makes the sprite too large: the limit is 65536 pixels a side, within 2^29 "
             "of the origin",
             'a' + index);
    complain(s, out, status == HIT_NO_MEMORY ? hit_status_text(status) : text);
    return status == HIT_NO_MEMORY ? STATUS_FAILED : STATUS_USAGE;
}

static void install(scene *s, int index, const sprite *fresh) {
    sprite_free(&s->sprites[index]);
    s->sprites[index] = *fresh;
    s->sprites_changed = true;
}

/* Replaces the sprites from `first` to `last`: all of them, or none. */
static exit_status replace(scene *s, const sprite_options wanted[SPRITES], int first, int last) {
    sprite fresh[SPRITES] = {{0}};
    exit_status status = STATUS_DONE;
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = read_wanted(s, &fresh[i], i, &wanted[i]);
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = place_sprite(s, &fresh[i], i,
                              wanted[i].has_pose ? wanted[i].pose : starting_pose(fresh, i));
    for (int i = first; i <= last; i++) {
        if (status != STATUS_DONE) {
            sprite_free(&fresh[i]);
            continue;
        }
        install(s, i, &fresh[i]);
        history_replace_pose(&s->history, i, fresh[i].pose);
        advise_on(s, &s->sprites[i]);
    }
    return status;
}

exit_status start_scene(scene *s, const options *o) {
    *s = (scene){.square = square_from_seed(o->seed),
                 .tolerance = o->tolerance,
                 .mask_tolerance = o->tolerance,
                 .has_key = o->has_key,
                 .key = o->key,
                 .window_size = {o->size.x, o->size.y},
                 .view.zoom = 1,
                 .on[SHOW_GUIDES] = !o->no_guides,
                 .selected = SPRITE_B,
                 .hovered = NO_SPRITE,
                 .clock = stopped_clock};
    const exit_status status = replace(s, o->sprites, SPRITE_A, SPRITE_B);
    if (status != STATUS_DONE) return status;

    s->panels_height = panels_height(s);
    if (o->has_view)
        s->view = view_showing(o->view_middle, box_centre(stage_box(s)), o->view_zoom);
    else if (!o->sprites[SPRITE_A].has_pose && !o->sprites[SPRITE_B].has_pose)
        fit_automatically(s);
    if (o->no_guides) s->notice[0] = '\0';
    /* --pointer is a place in the world, so it counts wherever the view may put it. */
    s->pointer = (pointer){
        .on_stage = o->has_pointer, .window = to_window(&s->view, o->pointer), .world = o->pointer};
    history_record(&s->history, scene_snapshot(s));
    scene_update(s);
    return STATUS_DONE;
}

/* The sprite at a point of the window, or else the nearer. */
static int drop_target(const scene *s, hit_vec point) {
    const hit_vec world = to_world(&s->view, point);
    const int under = scene_sprite_at(s, world);
    if (under != NO_SPRITE) return under;
    double distances[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        const hit_vec edge = box_nearest(sprite_box(&s->sprites[i]), world);
        /* Within both boxes, the centres decide. */
        distances[i] =
            length(minus(world, edge)) + length(minus(world, s->sprites[i].pose.centre)) * 1e-6;
    }
    return distances[SPRITE_A] < distances[SPRITE_B] ? SPRITE_A : SPRITE_B;
}

/* In place of the old one, but at its own size, and with its corners on whole pixels. */
static void drop_one(scene *s, const char *path, int index) {
    const hit_vec old = s->sprites[index].pose.centre;
    pose at = {{floor(old.x), floor(old.y)}, 0, {1, 1}};
    sprite_options wanted[SPRITES] = {{0}};
    wanted[index] = (sprite_options){.path = path, .has_pose = true, .pose = at};
    if (replace(s, wanted, index, index) != STATUS_DONE) return;
    const hit_rect frame = s->sprites[index].frame;
    at.centre = plus(at.centre, (hit_vec){frame.w % 2 / 2.0, frame.h % 2 / 2.0});
    scene_settle_sprite(s, index, at);
    s->selected = index;
    make_room_for_panels(s);
    bring_into_view(s, index);
}

void drop_files(scene *s, const char *const *paths, int count, hit_vec point) {
    s->notice[0] = '\0';
    s->on[SHOW_HELP] = s->on[SHOW_MENU] = false;
    s->drag.kind = DRAG_NONE;
    if (count == 1) {
        drop_one(s, paths[0], drop_target(s, point));
    } else if (replace(s, (sprite_options[]){{.path = paths[0]}, {.path = paths[1]}}, SPRITE_A,
                       SPRITE_B) == STATUS_DONE) {
        if (count > SPRITES) scene_notify(s, "Only the first two files were used.");
        fit_automatically(s);
    }
    s->pointer.window = point;
    refresh_pointer(s);
}

/* The same grid and frame on the new picture, as far as it still has room for them. */
static void keep_frame(scene *s, sprite *fresh, const sprite *old) {
    grid same = old->grid;
    same.sheet = fresh->grid.sheet;
    if (sprite_is_sheet(old) && grid_frames(same) > 0) fresh->grid = same;
    const bool kept = sprite_is_sheet(old) && grid_index_of(same, old->frame) >= 0;
    fresh->frame = kept ? old->frame : grid_frame(fresh->grid, 0);
    if (sprite_is_sheet(old) && !kept)
        complain(s, fresh, "the frame that was in use now lies outside the image");
}

void reload_sprite(scene *s, int index) {
    const sprite *old = &s->sprites[index];
    sprite fresh = {0};
    bool loaded = read_sprite(s, &fresh, index, old->path);
    if (loaded) keep_frame(s, &fresh, old);
    if (!loaded || place_sprite(s, &fresh, index, old->pose) != STATUS_DONE) {
        sprite_free(&fresh);
        scene_notify(s, "The old picture stays until the file can be read.");
        return;
    }
    fresh.home = old->home;
    install(s, index, &fresh);
    scene_notify(s, "Reloaded %s.", fresh.name);
    make_room_for_panels(s);
}
