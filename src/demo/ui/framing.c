#include "framing.h"

#include "layout.h"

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

void fit_everything(scene *s) {
    const box any_square = box_around(SQUARE_CENTRE, 2 * LARGEST_RADIUS, 2 * LARGEST_RADIUS);
    s->view = view_fitting(box_union(any_square, scene_sprites_box(s)), stage_box(s), MARGIN / 2.0);
}

void fit_sprites(scene *s) {
    s->view = view_fitting(scene_sprites_box(s), stage_box(s), 2 * MARGIN);
}

static void show_at_least(scene *s, int index, double smallest) {
    const box own = sprite_box(&s->sprites[index]);
    const double side = fmax(own.w, own.h);
    if (side * s->view.zoom >= smallest && box_contains(stage_box(s), box_to_window(&s->view, own)))
        return;
    fit_sprites(s);
    /* Beside a much larger sprite, that is not enough. */
    if (side * s->view.zoom < smallest && s->view.zoom >= 1)
        s->view = view_fitting(box_grown(own, 2 * side), stage_box(s), 2 * MARGIN);
}

void bring_into_view(scene *s, int index) {
    const bool automatic = s->view.automatic;
    show_at_least(s, index, SMALLEST_USEFUL);
    s->view.automatic = automatic;
}

void fit_automatically(scene *s) {
    const bool default_size =
        s->window_size.x == DEFAULT_WIDTH && s->window_size.y == DEFAULT_HEIGHT;
    s->panels_height = panels_height(s);
    if (default_size && !s->on[SHOW_TRIANGLES])
        s->view = (view){.origin = {0, round(s->panels_height / 2)}, .zoom = 1};
    else if (s->on[SHOW_STEPS])
        fit_sprites(s);
    else
        fit_everything(s);

    /* Small art takes the stage from the square. A small window alone is no reason for that, but a
     * panel about the sprites is. */
    const double smallest = SMALLEST_USEFUL * (s->panels_height > 0 ? 1 : fmin(s->view.zoom, 1));
    for (int i = 0; i < SPRITES && !s->on[SHOW_TRIANGLES]; i++)
        if (s->sprites[i].path) show_at_least(s, i, smallest);
    s->view.automatic = true;
}

static void follow_stage(scene *s, hit_vec middle_moved) {
    if (s->view.automatic)
        fit_automatically(s);
    else
        view_pan(&s->view, middle_moved);
}

void resize_window(scene *s, hit_vec size) {
    const hit_vec growth = minus(size, s->window_size);
    s->window_size = size;
    follow_stage(s, times(growth, 0.5));
}

static bool sprites_lie_in(const scene *s, box area) {
    return box_contains(area, box_to_window(&s->view, scene_sprites_box(s)));
}

void make_room_for_panels(scene *s) {
    const double growth = panels_height(s) - s->panels_height;
    if (growth == 0) return;
    const box stage = stage_box(s);
    const bool were_whole = sprites_lie_in(s, (box){stage.x, stage.y, stage.w, stage.h + growth});
    s->panels_height += growth;
    follow_stage(s, (hit_vec){0, -round(growth / 2)});
    if (were_whole && !sprites_lie_in(s, stage) && !s->view.automatic && !s->on[SHOW_TRIANGLES])
        fit_sprites(s);
}

bool square_in_view(const scene *s) {
    const box stage = stage_box(s);
    const hit_vec stage_corners[] = {{stage.x, stage.y},
                                     {stage.x + stage.w, stage.y},
                                     {stage.x + stage.w, stage.y + stage.h},
                                     {stage.x, stage.y + stage.h}};
    hit_vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) corners[i] = to_window(&s->view, s->square.corners[i]);
    hit_shape shown;
    hit_shape visible;
    hit_shape_from_polygon(&shown, corners, CORNERS);
    hit_shape_from_polygon(&visible, stage_corners, 4);
    return hit_overlaps(&shown, &visible);
}
