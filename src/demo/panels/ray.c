/* A ray cast from a handle to P, with the point that it hits and the normal there. */
#include "panels.h"

static const double NORMAL_LENGTH = 44, DOT_RADIUS = 3.5;

typedef struct ray_state {
    hit_vec start; /* in the world */
} ray_state;

PANEL_STATE(ray_panel, ray_state);

static hit_ray cast(const app *a) {
    const scene *s = &a->scene;
    const hit_shape obstacles[] = {s->sprites[SPRITE_A].shape, s->sprites[SPRITE_B].shape,
                                   scene_square_shape(s)};
    return hit_cast_ray(state(a)->start, a->p, obstacles, SPRITES + 1);
}

static void draw_ray(const canvas *c, const app *a, hit_vec start) {
    const hit_ray ray = cast(a);
    const hit_vec end = point_shown(a, ray.hit ? ray.point : a->p);
    draw_line(c, start, end, (pen){on_backdrop(a, INK), 1.5, 0});
    if (!ray.hit) return;

    draw_line(c, end, point_shown(a, a->p), (pen){faded(on_backdrop(a, INK), 0.45), 1, 4});
    draw_bold_arrow(c, end, plus(end, times(ray.normal, NORMAL_LENGTH)), NEGATIVE);
    fill_circle(c, end, DOT_RADIUS + 1.5, PAPER);
    fill_circle(c, end, DOT_RADIUS, NEGATIVE);
}

static void drag_start(app *a, action act) {
    (void)act;
    edit_state(a)->start = a->pointer.world;
}

static void show(gui *g, const app *a) {
    const hit_vec start = point_shown(a, state(a)->start);
    const control handle = {.drag = drag_start, .hint = "Drag to move the start of the ray."};
    if (is_drawing(g)) draw_ray(&g->canvas, a, start);
    fill_circle(&g->canvas, start, DOT_RADIUS, handle_disc(g, a, start, INK, handle));
}

static void start_at_top_of_stage(app *a) {
    const box stage = stage_box(a);
    edit_state(a)->start =
        to_world(&a->camera.view, (hit_vec){box_centre(stage).x, stage.y + 3 * MARGIN});
    suggest_p(a, sprite_centre(selected_sprite(a)));
}

static line status(const app *a) {
    const hit_ray ray = cast(a);
    if (!ray.hit) return (line){"Aim past a shape to see where the ray hits."};
    /* Adding zero turns -0 into 0. */
    return formatted("The ray hits %s at %.1f, %.1f; the normal is %.2f, %.2f.",
                     ray.obstacle < SPRITES ? a->scene.sprites[ray.obstacle].name : "the square",
                     ray.point.x, ray.point.y, ray.normal.x + 0, ray.normal.y + 0);
}

const panel ray_panel = {
    .on_stage = show,
    .command = {GROUP_TESTS, "B", {'b'}, .menu = "A ray"},
    .status = status,
    .opened = start_at_top_of_stage,
    .holds_p = true,
};
