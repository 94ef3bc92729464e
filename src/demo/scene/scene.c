#include "scene.h"

#include "hit_tests.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static hit_shape square_shape(const scene *s) {
    hit_shape shape;
    hit_shape_from_polygon(&shape, s->square.corners, CORNERS);
    return shape;
}

void scene_update(scene *s) {
    const sprite *a = &s->sprites[SPRITE_A];
    const sprite *b = &s->sprites[SPRITE_B];
    results *r = &s->results;
    r->in_square = s->pointer.present && point_hits_square(s->square.corners, s->pointer.world);
    if (s->sprites_changed) {
        r->boxes_overlap = boxes_meet(box_of(a->footprint.bounds), box_of(b->footprint.bounds));
        r->overlap = sprites_overlap(&a->shape, &b->shape);
    }

    int reach = s->drag.kind == DRAG_NONE ? FULL_REACH : DRAGGING_REACH;
    if (s->sprites_changed || (!r->has_push_out && reach > r->reach)) {
        r->reach = reach;
        r->has_push_out =
            r->overlap.area > 0 && hit_separate(&b->shape, &a->shape, 1, reach, &r->push_out);
    }
    s->sprites_changed = false;

    const hit_shape obstacles[] = {a->shape, b->shape, square_shape(s)};
    r->ray = s->on[RAY_TOOL] && s->pointer.present
                 ? hit_cast_ray(s->ray_start, s->pointer.world, obstacles, 3)
                 : (hit_ray){0};
}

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

int scene_sprite_at(const scene *s, hit_vec world) {
    for (int i = SPRITES - 1; i >= 0; i--)
        if (alpha_of(sprite_colour_at(&s->sprites[i], pixel_at(world))) > 0) return i;
    return NO_SPRITE;
}

box scene_sprites_box(const scene *s) {
    return box_union(box_of(hit_shape_bounds(&s->sprites[SPRITE_A].shape)),
                     box_of(hit_shape_bounds(&s->sprites[SPRITE_B].shape)));
}

/* False, with a notice, if the module refused a change. */
static bool accepted(scene *s, int index, hit_status status) {
    s->sprites_changed = true;
    if (status == HIT_OK) return true;
    s->notice[0] = '\0';
    scene_notify(s, "Sprite %c stays as it is: %s.", sprite_letter(index), hit_status_text(status));
    return false;
}

/* Both new masks are made before either is used, so that a failure leaves the sprites alike. */
void scene_set_tolerance(scene *s, int tolerance) {
    tolerance = (int)clamp(tolerance, 0, MAX_TOLERANCE);
    if (tolerance == s->tolerance) return;
    sprite changed[SPRITES];
    bool made = true;
    for (int i = 0; i < SPRITES; i++) {
        changed[i] = s->sprites[i];
        changed[i].mask = NULL;
        made = made && accepted(s, i,
                                sprite_set_frame(&changed[i], changed[i].frame,
                                                 alpha_above_for(tolerance)));
    }
    for (int i = 0; i < SPRITES; i++) {
        hit_mask_destroy(made ? s->sprites[i].mask : changed[i].mask);
        if (made) s->sprites[i] = changed[i];
    }
    if (made) s->tolerance = tolerance;
}

enum { OBSTACLES = 2 };

/* In solid mode, lists what blocks the selected sprite, and pushes it out of them. False if it may
 * move freely: outside solid mode, or when it is buried too deep. */
static bool make_room(scene *s, hit_shape obstacles[OBSTACLES]) {
    if (!s->on[SOLID_MODE]) return false;
    sprite *mover = &s->sprites[s->selected];
    obstacles[0] = s->sprites[!s->selected].shape;
    obstacles[1] = square_shape(s);
    hit_ivec out;
    return hit_separate(&mover->shape, obstacles, OBSTACLES, FULL_REACH, &out) &&
           accepted(s, s->selected, sprite_move(mover, out));
}

void scene_move_sprite(scene *s, hit_vec motion) {
    sprite *mover = &s->sprites[s->selected];
    hit_shape obstacles[OBSTACLES];
    hit_move move = make_room(s, obstacles) ? hit_slide(&mover->shape, motion, obstacles, OBSTACLES)
                                            : hit_sweep(&mover->shape, motion, NULL, 0);
    s->carry = move.carry;
    accepted(s, s->selected, sprite_move(mover, move.moved));
}

void scene_pose_sprite(scene *s, pose wanted) {
    hit_shape obstacles[OBSTACLES];
    if (accepted(s, s->selected, sprite_set_pose(&s->sprites[s->selected], wanted)))
        make_room(s, obstacles);
}

void scene_step_frame(scene *s, int count) {
    sprite *chosen = &s->sprites[s->selected];
    hit_shape obstacles[OBSTACLES];
    if (!sprite_is_sheet(chosen))
        scene_notify(s,
                     "Sprite %c has one frame. For a sprite sheet, start with --frame-%c X,Y,W,H.",
                     sprite_letter(s->selected), 'a' + s->selected);
    else if (accepted(
                 s, s->selected,
                 sprite_set_frame(chosen, sprite_frame_after(chosen, count), chosen->alpha_above)))
        make_room(s, obstacles);
}
