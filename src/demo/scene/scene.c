#include "scene.h"

#include "hit_tests.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SEARCH_BUDGET_MS = 8 }; /* in each frame */

/* Both new masks are made before either is used, so that a failure leaves the sprites alike. */
static void remake_masks(scene *s) {
    sprite remade[SPRITES];
    bool made = true;
    for (int i = 0; i < SPRITES; i++)
        made &= sprite_variant(&remade[i], &s->sprites[i], s->sprites[i].frame_index,
                               alpha_above_for(s->tolerance)) == HIT_OK;
    for (int i = 0; i < SPRITES; i++) {
        hit_mask_destroy(made ? s->sprites[i].mask : remade[i].mask);
        if (made) s->sprites[i] = remade[i];
    }
    s->masks_outdated = !made;
    if (made)
        s->mask_tolerance = s->tolerance;
    else if (!s->notice[0])
        scene_notify(s, "Cannot make new masks: out of memory.");
    s->tolerance = s->mask_tolerance;
}

static void restart_searches(scene *s, bool sprites_differ) {
    searches *all = &s->searches;
    const int sheet = scene_filmstrip_sprite(s);
    /* The tolerance at which they touch does not depend on the tolerance now. */
    if (s->sprites_changed) all->touch = touch_begin(s->sprites);
    if (sprites_differ) {
        all->way_out = (way_out){.done = s->results.overlap.area == 0};
        all->spent_ms = 0;
    }
    if (sheet != NO_SPRITE && (sprites_differ || sheet != all->frames_of))
        frames_begin(&all->frames, &s->sprites[sheet]);
    all->frames_of = sheet;
}

void scene_update(scene *s) {
    sprite *a = &s->sprites[SPRITE_A];
    sprite *b = &s->sprites[SPRITE_B];
    results *r = &s->results;
    const bool sprites_differ = s->sprites_changed || s->masks_outdated;
    if (s->masks_outdated) remake_masks(s);

    r->in_square = s->pointer.on_stage && point_hits_square(s->square.corners, s->pointer.world);
    if (sprites_differ) {
        sprite_measure(a);
        sprite_measure(b);
        r->boxes_overlap = boxes_meet(box_of(a->footprint.bounds), box_of(b->footprint.bounds));
        r->overlap = sprites_overlap(&a->shape, &b->shape);
    }

    r->ray = (hit_ray){0};
    if (s->on[RAY_TOOL] && s->pointer.on_stage) {
        const hit_shape obstacles[] = {a->shape, b->shape, scene_square_shape(s)};
        r->ray = hit_cast_ray(s->ray_start, s->pointer.world, obstacles, 3);
    }
    restart_searches(s, sprites_differ);
    s->sprites_changed = s->buried = false;
}

/* ---- Searches. Only those whose answers are on show are run. */

typedef enum next_search { NO_SEARCH, FOR_WAY_OUT, FOR_FRAMES, FOR_TOUCH } next_search;

static next_search unfinished_search(const scene *s) {
    const searches *all = &s->searches;
    if (!s->on[SHOW_GUIDES]) return NO_SEARCH;
    if (s->on[SHOW_WAY_OUT] && !all->way_out.done) return FOR_WAY_OUT;
    if (all->frames_of != NO_SPRITE && all->frames.tested < all->frames.count) return FOR_FRAMES;
    return all->touch.low < all->touch.high ? FOR_TOUCH : NO_SEARCH;
}

bool scene_is_searching(const scene *s) { return unfinished_search(s) != NO_SEARCH; }

void scene_search(scene *s, bool input_paused) {
    searches *all = &s->searches;
    const sprite *pair = s->sprites;
    if (!scene_is_searching(s) || (all->slow && !input_paused)) return;
    const double start = s->clock();
    do {
        const next_search next = unfinished_search(s);
        if (next == FOR_WAY_OUT)
            way_out_step(&all->way_out, &pair[SPRITE_B].shape, &pair[SPRITE_A].shape, 1, s->clock);
        else if (next == FOR_FRAMES)
            frames_step(&all->frames, &pair[all->frames_of], &pair[!all->frames_of].shape);
        else
            touch_step(&all->touch, pair);
    } while (scene_is_searching(s) && s->clock() - start < SEARCH_BUDGET_MS);
    all->spent_ms += s->clock() - start;
    all->slow = all->spent_ms >= SEARCH_BUDGET_MS;
}

double stopped_clock(void) { return 0; }

/* ---- The rest */

void scene_free(scene *s) {
    for (int i = 0; i < SPRITES; i++) sprite_free(&s->sprites[i]);
}

void scene_notify(scene *s, const char *format, ...) {
    size_t used = strlen(s->notice);
    if (used + 2 >= sizeof s->notice) return;
    if (used > 0) s->notice[used++] = '\n';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(s->notice + used, sizeof s->notice - used, format, arguments);
    va_end(arguments);
}

hit_shape scene_square_shape(const scene *s) {
    hit_shape shape;
    hit_shape_from_polygon(&shape, s->square.corners, CORNERS);
    return shape;
}

int scene_sprite_at(const scene *s, hit_vec world) {
    for (int i = SPRITES - 1; i >= 0; i--)
        if (alpha_of(sprite_colour_at(&s->sprites[i], pixel_at(world))) > 0) return i;
    return NO_SPRITE;
}

box scene_sprites_box(const scene *s) {
    return box_union(sprite_box(&s->sprites[SPRITE_A]), sprite_box(&s->sprites[SPRITE_B]));
}

int scene_filmstrip_sprite(const scene *s) {
    if (s->on[EDIT_GRID] || sprite_is_sheet(&s->sprites[s->selected])) return s->selected;
    return sprite_is_sheet(&s->sprites[!s->selected]) ? !s->selected : NO_SPRITE;
}

hit_ivec scene_way_out(const scene *s) {
    const hit_ivec move = s->searches.way_out.move;
    return s->selected == SPRITE_B ? move : (hit_ivec){-move.x, -move.y};
}

static bool take_first_span(int y, int x_begin, int x_end, void *point) {
    *(hit_vec *)point = (hit_vec){x_begin + (x_end - x_begin) / 2.0, y + 0.5};
    return false;
}

hit_vec point_in_overlap(const hit_shape *a, const hit_shape *b, hit_overlap overlap) {
    hit_vec point = overlap.centroid;
    const hit_ivec pixel = pixel_at(point);
    if (!hit_shape_covers(a, pixel.x, pixel.y) || !hit_shape_covers(b, pixel.x, pixel.y))
        hit_overlap_spans(a, b, take_first_span, &point);
    return point;
}
