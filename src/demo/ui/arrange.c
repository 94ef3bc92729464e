#include "arrange.h"
#include "layout.h"

#include <stdio.h>

/* The sprites begin round this point, and never further left than the square reaches. */
enum { MIDDLE_X = 840, MIDDLE_Y = 312, LEFT_LIMIT = 570 };

enum { SMALLEST_USEFUL = 48 }; /* points */

pose starting_pose(const sprite pair[SPRITES], int index) {
    static const pose built_in[SPRITES] = {{{720, 318}, 0, {1, 1}}, {{868, 337}, 0, {1, 1}}};
    if (!pair[SPRITE_A].path && !pair[SPRITE_B].path) return built_in[index];

    const hit_rect a = pair[SPRITE_A].frame;
    const hit_rect b = pair[SPRITE_B].frame;
    double shared = ceil(fmin(a.w, b.w) / 3);
    double left = fmax(MIDDLE_X - floor((a.w + b.w - shared) / 2), LEFT_LIMIT);
    if (index == SPRITE_B) left += a.w - shared;
    /* Corners on whole pixels, so that texels and pixels are the same squares. */
    const hit_rect own = pair[index].frame;
    return (pose){{left + own.w / 2.0, MIDDLE_Y + own.h % 2 / 2.0}, 0, {1, 1}};
}

void bring_into_view(scene *s, int index) {
    const box own = box_of(hit_shape_bounds(&s->sprites[index].shape));
    const box shown = box_to_window(&s->view, own);
    const box stage = stage_box(s);
    const box room = box_grown(stage, -2 * MARGIN);
    bool whole = box_area(box_intersection(shown, stage)) >= box_area(shown) * 0.999;
    if (whole && fmax(shown.w, shown.h) >= SMALLEST_USEFUL) return;

    view_fit(&s->view, scene_sprites_box(s), room);
    /* Beside a much larger sprite, that is not enough. */
    if (fmax(own.w, own.h) * s->view.zoom < SMALLEST_USEFUL && s->view.zoom >= 1)
        view_fit(&s->view, box_grown(own, 2 * fmax(own.w, own.h)), room);
}

bool describe_alpha_trouble(const sprite *s, char *text, size_t size) {
    const char *name = sprite_name(s);
    if (!s->path) return false;
    if (s->lowest_alpha == UINT8_MAX)
        snprintf(text, size,
                 "%s has no transparency, so all of it collides. If its background is one colour, "
                 "try --key %06X.",
                 name, (unsigned)(image_row(&s->sheet, s->frame.y)[s->frame.x] & ~OPAQUE));
    else if (s->highest_alpha == 0)
        snprintf(text, size, "%s is wholly transparent, so it has no solid pixel at any tolerance.",
                 name);
    else if (s->highest_alpha <= s->alpha_above)
        snprintf(
            text, size,
            "%s has no solid pixel: its alpha is %d at most. Raise the tolerance to %d or more.",
            name, s->highest_alpha, UINT8_MAX - s->highest_alpha);
    else
        return false;
    return true;
}

int drop_target(const scene *s, hit_vec point) {
    hit_vec world = to_world(&s->view, point);
    int picked = scene_sprite_at(s, world);
    if (picked != NO_SPRITE) return picked;
    double distances[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        const sprite *candidate = &s->sprites[i];
        hit_vec edge = box_nearest(box_of(hit_shape_bounds(&candidate->shape)), world);
        /* Within both boxes, the centres decide. */
        distances[i] =
            length(minus(world, edge)) + length(minus(world, candidate->pose.centre)) * 1e-6;
    }
    return distances[SPRITE_A] < distances[SPRITE_B] ? SPRITE_A : SPRITE_B;
}
