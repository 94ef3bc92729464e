/* From the options to a running app. */
#include "cli.h"
#include "panels/panels.h"

#include <string.h>

const panel *next_panel_in(const char **list) {
    const size_t length = strcspn(*list, ",");
    for (const panel *const *p = all_panels; *p; p++) {
        const char *name = (*p)->name;
        if (!name || strlen(name) != length || strncmp(name, *list, length) != 0) continue;
        *list += length + ((*list)[length] == ',');
        return *p;
    }
    return NULL;
}

/* Reads a sprite into the scene, with its flags' settings but no mask yet. */
static exit_status read_with_flags(app *a, const options *o, int index) {
    sprite *s = &a->scene.sprites[index];
    if (!read_sprite(a, s, index, o->paths[index])) return STATUS_FAILED;
    const hit_rect f = o->sprites[index].frame.w > 0 ? o->sprites[index].frame : s->set.frame;
    s->set = o->sprites[index];
    s->set.frame = f;
    s->set.grid = grid_through(&s->sheet, f);
    if (sprite_frame_index(s) >= 0) return STATUS_DONE;
    const line why = formatted("--frame-%c %d,%d,%d,%d lies outside the image, which is %d x %d",
                               'a' + index, f.x, f.y, f.w, f.h, s->sheet.width, s->sheet.height);
    complain(a, s, why.text);
    return STATUS_USAGE;
}

static exit_status place_with_flags(app *a, const options *o, int index) {
    sprite *s = &a->scene.sprites[index];
    if (!o->has_pose[index]) s->set.pose = starting_pose(&a->scene, index);
    const hit_status status = sprite_apply(s, s->set, o->alpha_above);
    if (status == HIT_OK) return STATUS_DONE;
    const line why = formatted(
        "--pose-%c%s makes the sprite too large or too far: the limit is 65536 pixels a side, "
        "within 2^29 of the origin",
        'a' + index, s->set.has_pivot ? ", with its pivot," : "");
    complain(a, s, status == HIT_NO_MEMORY ? hit_status_text(status) : why.text);
    return status == HIT_NO_MEMORY ? STATUS_FAILED : STATUS_USAGE;
}

/* Both files are read even if the first fails, so that each bad one is named. */
static exit_status load_sprites(app *a, const options *o) {
    exit_status status = read_with_flags(a, o, SPRITE_A);
    const exit_status second = read_with_flags(a, o, SPRITE_B);
    if (status == STATUS_DONE) status = second;
    for (int i = 0; i < SPRITES && status == STATUS_DONE; i++) status = place_with_flags(a, o, i);
    for (int i = 0; i < SPRITES && status == STATUS_DONE; i++) advise_on(a, i);
    return status;
}

/* Sprites that were given poses are shown at actual size, from the world's origin, so that a
 * screenshot's pixels are the world's. But a window goes to them if they are both out of view. */
static void show_at_origin(app *a, const options *o) {
    camera_show(a, (hit_vec){0, 0}, (hit_vec){0, 0}, 1);
    if (!o->screenshot && !sprite_in_view(a, SPRITE_A) && !sprite_in_view(a, SPRITE_B))
        camera_fit(a, ABOUT_ANYTHING);
}

exit_status start_app(app *a, const options *o, host platform) {
    app_init(a, platform, all_panels, (hit_vec){o->size.x, o->size.y});
    scene_set_square(&a->scene, o->seed);
    scene_set_alpha_above(&a->scene, o->alpha_above);
    const exit_status status = load_sprites(a, o);
    if (status != STATUS_DONE) return status;
    scene_checkpoint(&a->scene);
    a->guides = !o->no_guides;
    a->sliding = o->slide;
    a->backdrop = o->backdrop;
    if (o->has_pointer) set_p(a, o->pointer, P_PLACED);
    if (o->outline) a->scene.outline_tolerance = o->outline_tolerance;
    set_open(a, &outlines_panel, o->outline);

    bool at_origin = o->has_pose[SPRITE_A] || o->has_pose[SPRITE_B];
    for (const char *list = o->show; list && *list;) {
        const panel *p = next_panel_in(&list);
        set_open(a, p, true);
        at_origin = at_origin && !p->subject;
    }
    app_update(a);
    if (is_open(a, &magnifier_panel)) app_search(a, true); /* for the place that it zooms to */
    camera_refit(a);
    if (o->has_view)
        camera_show(a, o->view_middle, box_centre(stage_box(a)), o->view_zoom);
    else if (at_origin)
        show_at_origin(a, o);
    return STATUS_DONE;
}
