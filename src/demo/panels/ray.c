/* A ray cast from a handle to the pointer, with the point that it hits and the normal there. */
#include "panels.h"

static const double NORMAL_LENGTH = 44, DOT_RADIUS = 3.5;

static hit_ray cast(const app *a) {
    const scene *s = &a->scene;
    const hit_shape obstacles[] = {s->sprites[SPRITE_A].shape, s->sprites[SPRITE_B].shape,
                                   scene_square_shape(s)};
    if (!a->pointer.on_stage) return (hit_ray){0};
    return hit_cast_ray(a->ray_start, a->pointer.world, obstacles, SPRITES + 1);
}

static void draw_ray(const canvas *c, const app *a, hit_vec start) {
    const hit_ray ray = cast(a);
    const hit_vec end = ray.hit ? point_shown(a, ray.point) : a->pointer.window;
    draw_line(c, start, end, (pen){on_backdrop(a, INK), 1.5, 0});
    if (!ray.hit) return;

    draw_line(c, end, a->pointer.window, (pen){faded(on_backdrop(a, INK), 0.45), 1, 4});
    draw_bold_arrow(c, end, plus(end, times(ray.normal, NORMAL_LENGTH)), NEGATIVE);
    fill_circle(c, end, DOT_RADIUS + 1.5, PAPER);
    fill_circle(c, end, DOT_RADIUS, NEGATIVE);
}

static void drag_start(app *a, action act) {
    (void)act;
    a->ray_start = a->pointer.world;
}

static void show(gui *g, const app *a) {
    const hit_vec start = point_shown(a, a->ray_start);
    const control handle = {.drag = drag_start, .hint = "Drag to move the start of the ray."};
    if (is_drawing(g) && a->pointer.on_stage) draw_ray(&g->canvas, a, start);
    fill_circle(&g->canvas, start, DOT_RADIUS, handle_disc(g, a, start, INK, handle));
}

static void start_at_top_of_stage(app *a) {
    const box stage = stage_box(a);
    a->ray_start = to_world(&a->camera.view, (hit_vec){box_centre(stage).x, stage.y + 3 * MARGIN});
}

static line status(const app *a) {
    const hit_ray ray = cast(a);
    if (!ray.hit) return (line){"Point past a shape to see where the ray hits."};
    /* Adding zero turns -0 into 0. */
    return formatted("The ray hits %s at %.1f, %.1f; the normal is %.2f, %.2f.",
                     ray.obstacle < SPRITES ? a->scene.sprites[ray.obstacle].name : "the square",
                     ray.point.x, ray.point.y, ray.normal.x + 0, ray.normal.y + 0);
}

const panel ray_panel = {
    show,
    .command = {GROUP_TESTS, "B", "Cast a ray to the pointer", {'b'}, .menu = "A ray"},
    .status = status,
    .opened = start_at_top_of_stage,
};
