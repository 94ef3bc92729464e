#include "app.h"

#include "hit_tests.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static double stopped_clock(void) { return 0; }

void app_init(app *a, host platform, const panel *const *panels, hit_vec window_size) {
    *a = (app){.scene = {.sprites_changed = true,
                         .outline_tolerance = DEFAULT_OUTLINE_TOLERANCE,
                         .clock = platform.clock ? platform.clock : stopped_clock},
               .host = platform,
               .panels = panels,
               .window_size = window_size,
               .camera = {.view.zoom = 1, .fitted = true},
               .guides = true,
               .selected = SPRITE_B};
    for (int i = 0; panels[i]; i++) a->layout.by_recency[i] = panels[i];
}

static void test_square(app *a) {
    if (p_follows_mouse(a)) a->p = to_world(&a->camera.view, a->pointer.window);
    a->p_hits_square = has_p(a) && point_hits_square(a->scene.square.corners, a->p);
}

void app_update(app *a) {
    test_square(a);
    wanted_answers on_show = {.gap = a->guides,
                              .frames_of = a->guides ? filmstrip_sprite(a) : NO_SPRITE};
    for (const panel *const *p = a->panels; *p; p++)
        on_show.outlines |= (*p)->needs_outlines && is_shown(a, *p);
    if (!scene_update(&a->scene, on_show) && !a->notice[0]) /* this calls sprites_overlap */
        notify(a, "Cannot make new masks: out of memory.");
}

void app_search(app *a, bool input_paused) {
    searches_advance(&a->scene.searches, a->scene.sprites, a->scene.clock, input_paused);
    if (searches_finished(&a->scene.searches)) camera_reveal_contact(a);
    test_square(a); /* in case that moved the world under the mouse */
}

bool mouse_on_stage(const app *a) {
    return a->pointer.in_window && a->pointer.fingers == 0 && !modal_is_open(a) &&
           box_holds(stage_box(a), a->pointer.window);
}

bool p_is_held(const app *a) {
    for (const panel *const *p = a->panels; *p; p++)
        if ((*p)->holds_p && a->guides && is_open(a, *p)) return true;
    return false;
}

void set_p(app *a, hit_vec world, p_setter by) {
    a->p = world;
    a->p_set_by = by;
}

void suggest_p(app *a, hit_vec world) {
    if (a->p_set_by == P_BY_MOUSE && !mouse_on_stage(a)) a->p = world;
}

int sprite_under_p(const app *a) { return has_p(a) ? scene_sprite_at(&a->scene, a->p) : NO_SPRITE; }

static bool has_frames(const sprite *s) { return sprite_is_sheet(s) && !s->set.grid.packed; }

int filmstrip_sprite(const app *a) {
    if (has_frames(selected_sprite(a))) return a->selected;
    return has_frames(&a->scene.sprites[!a->selected]) ? !a->selected : NO_SPRITE;
}

void notify(app *a, const char *format, ...) {
    size_t used = strlen(a->notice);
    if (used + 2 >= sizeof a->notice) return;
    if (used > 0) a->notice[used++] = '\n';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(a->notice + used, sizeof a->notice - used, format, arguments);
    va_end(arguments);
}
