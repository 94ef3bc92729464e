#include "loading.h"

#include "decode.h"
#include "ui/arrange.h"

#include <stdlib.h>
#include <string.h>

static void tell(scene *s, const char *path, const char *kind, const char *text) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    path = path ? path : BUILT_IN_NAME;
    fprintf(stderr, "hittest: %s: %s%s\n", path, kind, text);
    scene_notify(s, "%.200s: %s.", slash && slash[1] ? slash + 1 : path, text);
}

static void hint(scene *s, const sprite *about) {
    char text[512];
    if (!describe_alpha_trouble(about, text, sizeof text)) return;
    fprintf(stderr, "hittest: hint: %s\n", text);
    scene_notify(s, "%s", text);
}

static char *copy_of(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

/* Reads the sheet, and chooses the frame. The sprite has no mask yet. */
static exit_status read_sprite(scene *s, sprite *out, int index, const sprite_options *wanted) {
    error_text why;
    const embedded *built_in = index == SPRITE_A ? &asset_station : &asset_rocket;
    bool loaded = wanted->path ? load_image(&out->sheet, wanted->path, &why)
                               : load_embedded(&out->sheet, built_in, &why);
    if (loaded && wanted->path) {
        out->path = copy_of(wanted->path);
        loaded = out->path != NULL;
        if (!loaded) why = (error_text){"out of memory"};
    }
    if (why.text[0]) tell(s, wanted->path, loaded ? "warning: " : "", why.text);
    if (!loaded) return STATUS_FAILED;

    if (s->has_key) image_clear_colour(&out->sheet, s->key);
    out->frame =
        wanted->frame.w > 0 ? wanted->frame : (hit_rect){0, 0, out->sheet.width, out->sheet.height};
    if (sprite_holds_frame(out, out->frame)) return STATUS_DONE;
    snprintf(why.text, sizeof why.text,
             "--frame-%c %d,%d,%d,%d lies outside the image, which is %d x %d", 'a' + index,
             out->frame.x, out->frame.y, out->frame.w, out->frame.h, out->sheet.width,
             out->sheet.height);
    tell(s, wanted->path, "", why.text);
    return STATUS_USAGE;
}

static exit_status place_sprite(scene *s, sprite *out, int index, pose at) {
    out->pose = out->home = at;
    hit_status status = sprite_set_frame(out, out->frame, alpha_above_for(s->tolerance));
    if (status == HIT_OK) return STATUS_DONE;
    error_text why;
    snprintf(why.text, sizeof why.text,
             "--pose-%c makes the sprite too large: the limit is 65536 pixels a side, within 2^29 "
             "of the origin",
             'a' + index);
    tell(s, out->path, "", status == HIT_NO_MEMORY ? hit_status_text(status) : why.text);
    return status == HIT_NO_MEMORY ? STATUS_FAILED : STATUS_USAGE;
}

/* Replaces the sprites from `first` to `last`: all of them, or none. */
static exit_status replace(scene *s, const sprite_options wanted[SPRITES], int first, int last) {
    sprite fresh[SPRITES] = {{0}};
    exit_status status = STATUS_DONE;
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = read_sprite(s, &fresh[i], i, &wanted[i]);
    for (int i = first; i <= last && status == STATUS_DONE; i++)
        status = place_sprite(s, &fresh[i], i,
                              wanted[i].has_pose ? wanted[i].pose : starting_pose(fresh, i));
    for (int i = first; i <= last; i++) {
        sprite_free(status == STATUS_DONE ? &s->sprites[i] : &fresh[i]);
        if (status != STATUS_DONE) continue;
        s->sprites[i] = fresh[i];
        s->sprites_changed = true;
        s->drag.kind = DRAG_NONE;
        hint(s, &s->sprites[i]);
    }
    return status;
}

exit_status start_scene(scene *s, const options *o) {
    *s = (scene){.square = square_from_seed(o->seed),
                 .selected = SPRITE_B,
                 .tolerance = o->tolerance,
                 .has_key = o->has_key,
                 .key = o->key,
                 .on[SHOW_GUIDES] = !o->no_guides,
                 .view = {.size = {o->size.x, o->size.y}, .zoom = 1}};
    exit_status status = replace(s, o->sprites, SPRITE_A, SPRITE_B);
    if (status != STATUS_DONE) return status;

    for (int i = 0; i < SPRITES && !o->sprites[SPRITE_A].has_pose && !o->sprites[SPRITE_B].has_pose;
         i++)
        if (o->sprites[i].path) bring_into_view(s, i);
    if (o->no_guides) s->notice[0] = '\0';
    s->pointer = (pointer){o->has_pointer, to_window(&s->view, o->pointer), o->pointer};
    scene_update(s);
    return STATUS_DONE;
}

/* In place of the old one, but at its own size, and with its corners on whole pixels. */
static void settle_dropped(scene *s, int index) {
    sprite *dropped = &s->sprites[index];
    hit_vec odd = {dropped->frame.w % 2 / 2.0, dropped->frame.h % 2 / 2.0};
    sprite_set_pose(dropped, (pose){plus(dropped->pose.centre, odd), 0, {1, 1}});
    dropped->home = dropped->pose;
    s->selected = index;
}

void drop_files(scene *s, const char *const *paths, int count, hit_vec point) {
    const int first = count > 1 ? SPRITE_A : drop_target(s, point);
    const int last = count > 1 ? SPRITE_B : first;
    const hit_vec centre = s->sprites[first].pose.centre;
    sprite_options wanted[SPRITES] = {{0}};
    for (int i = first; i <= last; i++)
        wanted[i] = (sprite_options){.path = paths[i - first],
                                     .has_pose = count == 1,
                                     .pose = {{floor(centre.x), floor(centre.y)}, 0, {1, 1}}};

    s->notice[0] = '\0';
    s->on[SHOW_HELP] = false;
    if (replace(s, wanted, first, last) != STATUS_DONE) return;
    if (count == 1) settle_dropped(s, first);
    if (count > SPRITES) scene_notify(s, "Only the first two files were used.");
    for (int i = first; i <= last; i++) bring_into_view(s, i);
    s->pointer.window = point;
    s->pointer.world = to_world(&s->view, point);
    scene_update(s);
}

void reload_files(scene *s) {
    sprite_options wanted[SPRITES];
    pose homes[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        const sprite *old = &s->sprites[i];
        wanted[i] = (sprite_options){old->path, true, old->pose,
                                     sprite_is_sheet(old) ? old->frame : (hit_rect){0}};
        homes[i] = old->home;
    }
    if (replace(s, wanted, SPRITE_A, SPRITE_B) != STATUS_DONE) return;
    for (int i = 0; i < SPRITES; i++) s->sprites[i].home = homes[i];
    scene_notify(s, "Reloaded.");
    scene_update(s);
}
