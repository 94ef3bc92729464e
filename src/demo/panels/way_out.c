/* The shortest move that frees the selected sprite, from hit_separate: an outline, and an arrow. */
#include "panels.h"

#include <stdlib.h>

static const double SHORTEST_ARROW = 26;

/* The search is for B. A's way out is the opposite. */
static hit_ivec way_out_move(const app *a) {
    const hit_ivec move = a->scene.searches.way_out.move;
    return a->selected == SPRITE_B ? move : (hit_ivec){-move.x, -move.y};
}

/* The outline is the true way out. So is the arrow, but one too short to see is drawn longer. */
static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    if (!a->scene.searches.way_out.found) return;
    const hit_ivec move = way_out_move(a);
    draw_ghost(c, a, a->selected, move);
    hit_vec from = point_shown(a, selected_sprite(a)->footprint.centroid);
    if (!box_holds(stage_box(a), from)) from = point_shown(a, a->scene.results.overlap.centroid);
    const hit_vec arrow = times((hit_vec){move.x, move.y}, a->camera.view.zoom);
    draw_bold_arrow(c, from, plus(from, with_length(arrow, fmax(length(arrow), SHORTEST_ARROW))),
                    TEAL);
}

static line status(const app *a) {
    const way_out *out = &a->scene.searches.way_out;
    const hit_ivec move = way_out_move(a);
    if (a->scene.results.overlap.area == 0)
        return (line){"Overlap the sprites to see the shortest way out."};
    if (!out->done) return (line){"Looking for the way out…"};
    if (!out->found) return formatted("Too deep: there is no way out within %d px.", out->reach);
    return formatted("The way out for %s: %d px %s, %d px %s.", selected_sprite(a)->name,
                     abs(move.x), move.x < 0 ? "left" : "right", abs(move.y),
                     move.y < 0 ? "up" : "down");
}

const panel way_out_panel = {
    .on_stage = show,
    .command = {GROUP_TESTS, "U", {'u'}, .menu = "The way out"},
    .status = status,
    .needs_way_out = true,
};
