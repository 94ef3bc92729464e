#include "app.h"

#include "hit_tests.h"
#include "panels/panels.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static double stopped_clock(void) { return 0; }

void app_init(app *a, host platform, hit_vec window_size, uint64_t seed, int tolerance,
              colour colour_key) {
    *a = (app){.scene = {.square = square_from_seed(seed),
                         .tolerance = tolerance,
                         .colour_key = colour_key,
                         .outline_tolerance = DEFAULT_OUTLINE_TOLERANCE,
                         .clock = platform.clock ? platform.clock : stopped_clock},
               .host = platform,
               .window_size = window_size,
               .camera.view.zoom = 1,
               .guides = true,
               .selected = SPRITE_B,
               .hovered = NO_SPRITE};
}

void app_update(app *a) {
    const wanted_answers on_show = {.gap = a->guides,
                                    .way_out = is_shown(a, &way_out_panel),
                                    .outlines = outlines_are_on(a) ||
                                                (a->guides && is_open(a, &masks_panel)),
                                    .touch = a->guides,
                                    .frames_of = a->guides ? filmstrip_sprite(a) : NO_SPRITE};
    if (!scene_update(&a->scene, on_show) && !a->notice[0])
        notify(a, "Cannot make new masks: out of memory.");
}

void app_search(app *a, bool input_paused) {
    searches_advance(&a->scene.searches, a->scene.sprites, a->scene.clock, input_paused);
}

bool pointer_hits_square(const app *a) {
    return a->pointer.on_stage && point_hits_square(a->scene.square.corners, a->pointer.world);
}

int sprite_under_pointer(const app *a) {
    return a->pointer.on_stage ? scene_sprite_at(&a->scene, a->pointer.world) : NO_SPRITE;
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

void clear_notice(app *a) { a->notice[0] = '\0'; }

/* ---- Layout. From the top: a bar, the stage, the docked panels in list order, and another bar. */

#define ADDRESS_OF(name) &(name),
const panel *const panels[] = {EACH_PANEL(ADDRESS_OF) NULL};

_Static_assert(sizeof panels / sizeof(const panel *) <= MOST_PANELS, "raise MOST_PANELS");

static int place_in_list(const panel *p) {
    int place = 0;
    while (panels[place] && panels[place] != p) place++;
    return place;
}

static double height_of(const app *a, const panel *p) {
    return p->height && is_shown(a, p) ? p->height(a) : 0;
}

static double height_from(const app *a, int place) {
    double height = 0;
    for (; panels[place]; place++) height += height_of(a, panels[place]);
    return height;
}

double docked_height(const app *a) { return height_from(a, 0); }

box docked_box(const app *a, const panel *p) {
    return (box){0, a->window_size.y - BOTTOM_BAR_HEIGHT - height_from(a, place_in_list(p)),
                 a->window_size.x, height_of(a, p)};
}

box window_box(const app *a) { return (box){0, 0, a->window_size.x, a->window_size.y}; }

box stage_box(const app *a) {
    if (!a->guides) return window_box(a);
    const double taken = TOP_BAR_HEIGHT + docked_height(a) + BOTTOM_BAR_HEIGHT;
    return (box){0, TOP_BAR_HEIGHT, a->window_size.x, fmax(a->window_size.y - taken, 0)};
}

/* ---- What is open */

bool is_open(const app *a, const panel *p) { return !can_close(p) || a->open[place_in_list(p)]; }

bool is_shown(const app *a, const panel *p) {
    return (a->guides || p->without_guides) && is_open(a, p);
}

void set_open(app *a, const panel *p, bool open) {
    for (int i = 0; open && p->exclusive && panels[i]; i++)
        if (panels[i]->exclusive) a->open[i] = false;
    if (open && !p->without_guides) set_guides(a, true);
    a->open[place_in_list(p)] = open;
    if (open && p->opened) p->opened(a);
}

void set_guides(app *a, bool shown) {
    a->guides = shown;
    for (int i = 0; !shown && panels[i]; i++)
        if (panels[i]->escapable) a->open[i] = false;
}

bool outlines_are_on(const app *a) { return is_open(a, &outlines_panel); }

void show_outlines(app *a, double tolerance) {
    a->scene.outline_tolerance = tolerance;
    set_open(a, &outlines_panel, true);
}

bool modal_is_open(const app *a) {
    for (int i = 0; panels[i]; i++)
        if (panels[i]->modal && a->open[i]) return true;
    return false;
}

void close_modals(app *a, action act) {
    (void)act;
    for (int i = 0; panels[i]; i++)
        if (panels[i]->modal) a->open[i] = false;
}
