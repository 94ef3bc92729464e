/* A ray cast from B's centre to P, against A and the square: the point that it hits, and the
 * normal there. */
#include "panels.h"

static const double NORMAL_LENGTH = 44, ARROW_HEAD = 6, DOT_RADIUS = 3.5;

static hit_vec start_of_ray(const app *a) { return sprite_centre(&a->scene.sprites[SPRITE_B]); }

static hit_ray cast(const app *a) {
    const hit_shape obstacles[] = {a->scene.sprites[SPRITE_A].shape, scene_square_shape(&a->scene)};
    return hit_cast_ray(start_of_ray(a), a->p, obstacles, 2);
}

static void show(gui *g, const app *a) {
    if (!is_drawing(g)) return;
    const canvas *c = &g->canvas;
    const hit_ray ray = cast(a);
    const hit_vec start = point_shown(a, start_of_ray(a));
    const hit_vec end = point_shown(a, ray.hit ? ray.point : a->p);
    draw_line(c, start, end, (pen){on_backdrop(a, INK), 1.5, 0});
    draw_dot(c, start, DOT_RADIUS, sprite_colour(SPRITE_B));
    if (!ray.hit) return;

    const hit_vec tip = plus(end, times(ray.normal, NORMAL_LENGTH));
    draw_line(c, end, point_shown(a, a->p), (pen){faded(on_backdrop(a, INK), 0.45), 1, 4});
    draw_arrow(c, end, tip, ARROW_HEAD, (pen){PAPER, 5, 0});
    draw_arrow(c, end, tip, ARROW_HEAD, (pen){NEGATIVE, 2.2, 0});
    draw_dot(c, end, DOT_RADIUS, NEGATIVE);
}

static void aim_through_a(app *a) {
    suggest_p(a, minus(times(sprite_centre(&a->scene.sprites[SPRITE_A]), 2), start_of_ray(a)));
}

static line status(const app *a) {
    const hit_ray ray = cast(a);
    if (!ray.hit)
        return formatted("Aim through %s or the square, to see where the ray hits.",
                         a->scene.sprites[SPRITE_A].name);
    /* Adding zero turns -0 into 0. */
    return formatted("The ray hits %s at %.1f, %.1f; the normal is %.2f, %.2f.",
                     ray.obstacle == 0 ? a->scene.sprites[SPRITE_A].name : "the square",
                     ray.point.x, ray.point.y, ray.normal.x + 0, ray.normal.y + 0);
}

const panel ray_panel = {
    .on_stage = show,
    .command = {GROUP_TESTS, "B", {'b'}, .menu = "A ray"},
    .name = "ray",
    .status = status,
    .opened = aim_through_a,
    .holds_p = true,
};
