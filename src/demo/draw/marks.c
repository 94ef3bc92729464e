/* Guides that mark places in the world. */
#include "guides.h"
#include "sprites.h"
#include "ui/cards.h"

enum { NORMAL_LENGTH = 44, SHORTEST_ARROW = 26, ARROW_HEAD = 6 };

void draw_boxes(const canvas *c, const scene *s) {
    for (int i = 0; i < SPRITES; i++)
        if (s->sprites[i].footprint.area > 0)
            draw_outline(c, box_to_window(&s->view, box_of(s->sprites[i].footprint.bounds)),
                         (pen){faded(on_backdrop(s, sprite_colour(i)), 0.75), 1, 4});
    if (s->results.overlap.area > 0)
        draw_outline(c, box_to_window(&s->view, box_of(s->results.overlap.bounds)),
                     (pen){on_backdrop(s, TEAL), 1, 0});
}

/* The tag of the sprite that keys act on is filled. That of one out of view points towards it. */
void draw_tags(const canvas *c, const scene *s) {
    for (int i = 0; i < SPRITES; i++) {
        const box tag = tag_box(s, i);
        const bool filled = i == s->selected;
        const colour ink = filled ? PAPER : sprite_colour(i);
        fill_box(c, tag, 4, sprite_colour(i));
        if (!filled) fill_box(c, box_grown(tag, -1), 3, PAPER);
        hit_vec at = {tag.x + 6, box_centre(tag).y};
        if (!sprite_in_view(s, i)) {
            const hit_vec middle = {at.x + 4, at.y};
            const hit_vec towards =
                with_length(minus(to_window(&s->view, s->sprites[i].pose.centre), middle), 5);
            draw_arrow(c, minus(middle, towards), plus(middle, towards), 4, (pen){ink, 1.6, 0});
            at.x += TAG_ARROW_WIDTH;
        }
        draw_text(c, at, tag_text(s, i).text, SMALL(ink));
    }
}

/* An arrow with a white edge, to be seen on any art. */
static void draw_bold_arrow(const canvas *c, hit_vec from, hit_vec to, colour paint) {
    draw_arrow(c, from, to, ARROW_HEAD, (pen){PAPER, 5, 0});
    draw_arrow(c, from, to, ARROW_HEAD, (pen){paint, 2.2, 0});
}

/* The outline is the true way out. So is the arrow, but one too short to see is drawn longer. */
void draw_way_out(const canvas *c, const scene *s) {
    if (!s->searches.way_out.found) return;
    const hit_ivec move = scene_way_out(s);
    draw_ghost(c, s, s->selected, move);
    hit_vec from = to_window(&s->view, s->sprites[s->selected].footprint.centroid);
    if (!box_holds(stage_box(s), from)) from = to_window(&s->view, s->results.overlap.centroid);
    const hit_vec arrow = times((hit_vec){move.x, move.y}, s->view.zoom);
    draw_bold_arrow(c, from, plus(from, with_length(arrow, fmax(length(arrow), SHORTEST_ARROW))),
                    TEAL);
}

void draw_ray(const canvas *c, const scene *s) {
    if (!s->pointer.on_stage) return;
    const hit_ray *ray = &s->results.ray;
    const hit_vec start = to_window(&s->view, s->ray_start);
    const hit_vec end = ray->hit ? to_window(&s->view, ray->point) : s->pointer.window;
    draw_line(c, start, end, (pen){on_backdrop(s, INK), 1.5, 0});
    if (!ray->hit) return;

    draw_line(c, end, s->pointer.window, (pen){faded(on_backdrop(s, INK), 0.45), 1, 4});
    draw_bold_arrow(c, end, plus(end, times(ray->normal, NORMAL_LENGTH)), NEGATIVE);
    fill_circle(c, end, 5, PAPER);
    fill_circle(c, end, 3.5, NEGATIVE);
}
