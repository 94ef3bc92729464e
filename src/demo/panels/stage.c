/* The stage: the backdrop, the square, the sprites, their bounding boxes, and marks on the place
 * where they hit or come nearest. */
#include "panels.h"

static const double DOT_RADIUS = 2.5;

void grab_sprite(app *a, action act) { select_sprite(a, act.which, true); }

/* By whole pixels, so that the sprite keeps its shape. */
void drag_sprite(app *a, action act) {
    const hit_vec wanted = plus(a->drag.pose.position, minus(a->pointer.world, a->drag.grip));
    const hit_vec motion = minus(wanted, a->scene.sprites[act.which].pose.position);
    if (round(motion.x) != 0 || round(motion.y) != 0)
        move_selected(a, (hit_vec){round(motion.x), round(motion.y)});
}

static void click_background(app *a, action act) {
    select_sprite(a, a->selected, false);
    if (square_in_view(a)) new_square(a, act);
}

box overlap_shown(const app *a) { return box_shown(a, box_of(a->scene.results.overlap.bounds)); }

/* On a hit the width changes too, for those who cannot tell the colours apart. */
void draw_square_outline(const canvas *c, const app *a) {
    const pen miss = {a->backdrop == BACKDROP_DARK ? PAPER : SQUARE_BLACK, 2, 0};
    draw_polygon(c, square_shown(a).corners, CORNERS,
                 pointer_hits_square(a) ? (pen){HOVER_RED, 3.5, 0} : miss);
}

static void draw_square(const canvas *c, const app *a) {
    if (pointer_hits_square(a))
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
        draw_outline(c, overlap_shown(a), (pen){on_backdrop(a, TEAL), 1, 0});
}

static void draw_contact(const canvas *c, const app *a) {
    const results *r = &a->scene.results;
    const colour paint = on_backdrop(a, TEAL);
    if (r->overlap.area > 0 && too_small_to_see(a, (double)r->overlap.area))
        draw_ring(c, point_shown(a, pixel_centre(r->first_pixel)), 0, paint);

    const hit_gap gap = a->scene.searches.gap;
    if (!gap.found) return;
    const hit_vec ends[] = {point_shown(a, pixel_centre(gap.a)),
                            point_shown(a, pixel_centre(gap.b))};
    draw_line(c, ends[0], ends[1], (pen){faded(PAPER, 0.7), 3.5, 0});
    draw_line(c, ends[0], ends[1], (pen){paint, 1.5, 0});
    for (int i = 0; i < SPRITES; i++) {
        fill_circle(c, ends[i], DOT_RADIUS + 1, PAPER);
        fill_circle(c, ends[i], DOT_RADIUS, sprite_colour(i));
    }
}

static void show(gui *g, const app *a) {
    const int under = scene_sprite_at(&a->scene, to_world(&a->camera.view, g->probe));
    if (under == NO_SPRITE)
        add_control(g, a, (control){g->area, .drag = pan_with_pointer, .click = click_background});
    else
        add_control(g, a,
                    (control){g->area, .press = grab_sprite, .drag = drag_sprite, .which = under});

    canvas *c = &g->canvas;
    const box whole = {0, 0, a->window_size.x, c->target->height / c->density};
    draw_backdrop(c, a, whole);
    if (!is_shown(a, &triangles_panel)) draw_square(c, a); /* which draws its own */
    const int64_t overlap_pixels = draw_sprites(c, a, whole);

    /* From here on, drawing leaves the overlap showing, unless that would bury the guides. */
    if (overlap_pixels <= (int64_t)c->target->width * c->target->height / 8)
        c->preserved = OVERLAP_CYAN;
    if (is_drawing(g)) draw_outlines(c, a);
    if (!a->guides) return;
    draw_pixel_grid(c, &a->camera.view, g->area);
    draw_boxes(c, a);
    draw_contact(c, a);
}

const panel stage_panel = {show, .without_guides = true};
