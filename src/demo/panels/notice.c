/* What notify has said: at the bottom of the stage, or at the top if it hides less there. */
#include "panels.h"

static const double WIDEST = 720, PADDING = 10;

/* The hit, or a P that is held, counts for more than any amount of the sprite. */
static double what_it_hides(const app *a, box area) {
    const box hit = box_shown(a, box_of(a->scene.results.overlap.bounds));
    const box chosen = box_shown(a, sprite_tight_box(selected_sprite(a)));
    const bool worst =
        boxes_meet(area, hit) || (p_is_held(a) && box_holds(area, point_shown(a, a->p)));
    return box_area(box_intersection(area, chosen)) + (worst ? box_area(area) + 1 : 0);
}

static void show(gui *g, const app *a) {
    if (!a->notice[0]) return;
    const box room = box_grown(g->area, -MARGIN / 2);
    const double wrap = fmin(room.w - 2 * PADDING, WIDEST);
    const hit_vec text = draw_wrapped(NULL, (hit_vec){0, 0}, wrap, a->notice, BODY(0));
    const box top = {round(box_centre(room).x - text.x / 2 - PADDING), room.y,
                     ceil(text.x) + 2 * PADDING, text.y + PADDING};
    const box bottom = {top.x, fmax(room.y + room.h - top.h, room.y), top.w, top.h};
    const box area = box_kept_within(
        what_it_hides(a, top) < what_it_hides(a, bottom) ? top : bottom, window_box(a));
    add_control(g, a, (control){.area = area});
    fill_box(&g->canvas, box_grown(area, 1), CARD_RADIUS + 1, MUTED);
    fill_box(&g->canvas, area, CARD_RADIUS, INK);
    draw_wrapped(&g->canvas, (hit_vec){area.x + PADDING, area.y + (PADDING + LINE_HEIGHT) / 2},
                 wrap, a->notice, BODY(PAPER));
}

const panel notice_panel = {.show = show, .without_guides = true, .not_in_screenshots = true};
