/* From the options to a running app. */
#include "cli.h"
#include "panels/panels.h"
#include "ui/input.h"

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

/* Sprites that were given poses are shown at actual size, from the world's origin, so that a
 * screenshot's pixels are the world's. But a window goes to them if they are both out of view. */
static bool starts_at_origin(const app *a, const options *o) {
    const bool posed = o->sprites[SPRITE_A].has_pose || o->sprites[SPRITE_B].has_pose;
    return posed && (o->screenshot || sprite_in_view(a, SPRITE_A) || sprite_in_view(a, SPRITE_B));
}

exit_status start_app(app *a, const options *o, host platform) {
    app_init(a, platform, all_panels, (hit_vec){o->size.x, o->size.y});
    scene_set_square(&a->scene, o->seed);
    scene_set_alpha_above(&a->scene, o->alpha_above);
    const exit_status status = load_sprites(a, o->sprites);
    if (status != STATUS_DONE) return status;
    scene_checkpoint(&a->scene);
    if (o->outline) a->scene.outline_tolerance = o->outline_tolerance;
    set_open(a, &outlines_panel, o->outline);
    a->guides = !o->no_guides;
    app_update(a);

    bool at_origin = starts_at_origin(a, o);
    for (const char *list = o->show; list && *list;) {
        const panel *p = next_panel_in(&list);
        set_open(a, p, true);
        at_origin = at_origin && !p->subject;
    }
    a->guides = !o->no_guides;
    if (o->has_view)
        camera_show(a, o->view_middle, box_centre(stage_box(a)), o->view_zoom);
    else if (at_origin)
        camera_show(a, (hit_vec){0, 0}, (hit_vec){0, 0}, 1);
    else
        camera_fit_automatically(a);
    if (o->no_guides) clear_notice(a);
    if (o->has_pointer) place_pointer(a, o->pointer);
    app_update(a);
    return STATUS_DONE;
}
