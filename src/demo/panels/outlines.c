/* Each sprite's outline, from hit_outline_create: its loops, a ring round each tiny one, and a
 * count of them. A stray pixel in the art shows up as a part of its own. */
#include "panels.h"

enum { MOST_LOOPS_DRAWN = 1000 };
static const double LARGEST_SPECK = 4; /* texels: a pale one is easy to miss at any zoom */
static const double CORNER_RADIUS = 2.2;
static const double SHORTEST_MARKED_EDGE = 6; /* dots any closer would hide the line */

const hit_outline *outline_to_draw(const app *a, int index) {
    const hit_outline *outline = a->scene.tracings[index].outline;
    return outline && outline->count <= MOST_LOOPS_DRAWN ? outline : NULL;
}

static void draw_loop(const canvas *c, const hit_loop *loop, hit_transform place, colour paint) {
    for (size_t i = 0; i < loop->count; i++) {
        const hit_vec from = hit_transform_apply(place, loop->corners[i]);
        const hit_vec to = hit_transform_apply(place, loop->corners[(i + 1) % loop->count]);
        draw_line(c, from, to, (pen){paint, 1.5, 0});
        if (length(minus(to, from)) >= SHORTEST_MARKED_EDGE)
            fill_circle(c, from, CORNER_RADIUS, paint);
    }
}

void draw_specks(const canvas *c, const app *a) {
    for (int i = 0; i < SPRITES && c->target->pixels; i++) {
        const sprite *sp = &a->scene.sprites[i];
        const hit_outline *outline = outline_to_draw(a, i);
        const hit_transform place = file_to_window(a, sp);
        for (size_t k = 0; outline && k < outline->count; k++) {
            const hit_loop *loop = &outline->loops[k];
            const double area = fabs((double)loop->area);
            if (area <= LARGEST_SPECK ||
                too_small_to_see(a, area * fabs(sp->set.pose.scale.x * sp->set.pose.scale.y)))
                draw_ring(c, hit_transform_apply(place, box_centre(box_of(loop->bounds))),
                          sqrt(area) * length(place.x_axis), NEGATIVE);
        }
    }
}

static void show(gui *g, const app *a) {
    for (int i = 0; i < SPRITES && is_drawing(g); i++) {
        const hit_outline *outline = outline_to_draw(a, i);
        for (size_t k = 0; outline && k < outline->count; k++)
            draw_loop(&g->canvas, &outline->loops[k], file_to_window(a, &a->scene.sprites[i]),
                      on_backdrop(a, POSITIVE));
    }
    draw_specks(&g->canvas, a);
}

/* A hole's loop has a negative area. */
static line summary(const app *a, int index) {
    const tracing *t = &a->scene.tracings[index];
    if (t->status == HIT_TOO_LARGE) return (line){"too many corners to draw"};
    if (!t->outline) return formatted("%s", hit_status_text(t->status));
    int parts = 0, holes = 0, corners = 0;
    for (size_t i = 0; i < t->outline->count; i++) {
        parts += t->outline->loops[i].area > 0;
        holes += t->outline->loops[i].area < 0;
        corners += (int)t->outline->loops[i].count;
    }
    if (!outline_to_draw(a, index))
        return formatted("%d parts, %d holes: too many to draw", parts, holes);
    return formatted("%d part%s, %d hole%s, %d corners", parts, parts == 1 ? "" : "s", holes,
                     holes == 1 ? "" : "s", corners);
}

static line counts(const app *a) {
    const sprite *pair = a->scene.sprites;
    return formatted("%s: %s.  %s: %s.", pair[SPRITE_A].name, summary(a, SPRITE_A).text,
                     pair[SPRITE_B].name, summary(a, SPRITE_B).text);
}

const panel outlines_panel = {
    .on_stage = show,
    .command = {GROUP_TESTS, .menu = "Outlines"},
    .status = counts,
    .needs_outlines = true,
    .without_guides = true,
};
