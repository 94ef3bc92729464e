/* The stage: the backdrop, the square, the sprites, their bounding boxes, and marks on P and on
 * the place where they hit or come nearest. */
#include "panels.h"

static const double DOT_RADIUS = 2, P_RADIUS = 4;

void grab_sprite(app *a, action act) { select_sprite(a, act.which); }

/* By whole pixels, so that the sprite keeps its shape. */
void drag_sprite(app *a, action act) {
    const hit_vec wanted = plus(a->drag.pose.position, minus(a->pointer.world, a->drag.grip));
    const hit_vec motion = minus(wanted, a->scene.sprites[act.which].set.pose.position);
    if (round(motion.x) != 0 || round(motion.y) != 0)
        move_selected(a, (hit_vec){round(motion.x), round(motion.y)});
}

/* A tap only places P, as a finger cannot point without touching. */
static void click_background(app *a, action act) {
    a->handles_pinned = false;
    if (!by_touch(a) && square_in_view(a)) new_square(a, act);
}

control stage_control(const gui *g, const app *a, box area) {
    const int under = scene_sprite_at(&a->scene, to_world(&a->camera.view, g->probe));
    if (under == NO_SPRITE)
        return (control){area, .drag = pan_with_pointer, .click = click_background};
    return (control){area, .press = grab_sprite, .drag = drag_sprite, .which = under};
}

bool sprites_have_controls(const app *a) {
    return !is_shown(a, &triangles_panel) && !is_shown(a, &colour_picker_panel);
}

/* On a hit the width changes too, for those who cannot tell the colours apart. */
void draw_square_outline(const canvas *c, const app *a) {
    const pen miss = {a->backdrop == BACKDROP_DARK ? PAPER : SQUARE_BLACK, 2, 0};
    draw_polygon(c, square_shown(a).corners, CORNERS,
                 a->p_hits_square ? (pen){HOVER_RED, 3.5, 0} : miss);
}

static void draw_square(const canvas *c, const app *a) {
    if (a->p_hits_square)
        fill_convex(c, square_shown(a).corners, CORNERS,
                    a->backdrop == BACKDROP_DARK ? NIGHT_RED : PALE_RED);
    draw_square_outline(c, a);
}

static void draw_boxes(const canvas *c, const app *a) {
    for (int i = 0; i < SPRITES; i++)
        if (a->scene.sprites[i].footprint.area > 0)
            draw_outline(c, box_shown(a, box_of(a->scene.sprites[i].footprint.bounds)),
                         (pen){faded(on_backdrop(a, sprite_colour(i)), 0.75), 1, 4});
    if (a->scene.results.overlap.area > 0)
        draw_outline(c, box_shown(a, box_of(a->scene.results.overlap.bounds)),
                     (pen){on_backdrop(a, TEAL), 1, 0});
}

static void draw_contact(const canvas *c, const app *a) {
    const contact at = scene_contact(&a->scene);
    const hit_vec place = point_shown(a, pixel_centre(at.pixels[0]));
    const colour paint = on_backdrop(a, TEAL);
    if (at.kind == CONTACT_HIT && too_small_to_see(a, (double)a->scene.results.overlap.area))
        draw_ring(c, place, 0, paint);
    if (at.kind == CONTACT_FAINT) draw_ring(c, place, a->camera.view.zoom, AMBER);

    const hit_gap gap = a->scene.searches.gap;
    if (!gap.found) return;
    const hit_vec ends[] = {point_shown(a, pixel_centre(gap.a)),
                            point_shown(a, pixel_centre(gap.b))};
    draw_line(c, ends[0], ends[1], (pen){faded(PAPER, 0.7), 3.5, 0});
    draw_line(c, ends[0], ends[1], (pen){paint, 1.5, 0});
    for (int i = 0; i < SPRITES; i++) draw_dot(c, ends[i], DOT_RADIUS, sprite_colour(i));
}

static void show(gui *g, const app *a) {
    add_control(g, a, stage_control(g, a, g->area));
    if (!is_drawing(g)) return;

    const canvas *c = &g->canvas;
    draw_backdrop(c, a, g->area);
    if (!is_shown(a, &triangles_panel)) draw_square(c, a); /* Triangles draws the square itself */
    draw_sprites(g, a);
    if (!a->guides) return;
    draw_pixel_grid(*c, &a->camera.view, g->area);
    draw_boxes(c, a);
    draw_contact(c, a);
}

/* P needs a mark wherever the mouse's cursor is not on it. */
static void show_p(gui *g, const app *a) {
    if (has_p(a) && !p_follows_mouse(a)) draw_dot(&g->canvas, point_shown(a, a->p), P_RADIUS, INK);
}

const panel stage_panel = {.on_stage = show, .without_guides = true};
const panel p_panel = {.on_stage = show_p};
