/* Guides that mark places in the world. */
#include "guides.h"
#include "sprites.h"

#include <stdio.h>

enum {
    GRID_FROM_ZOOM = 6,
    LONGEST_NAME = 170,
    NORMAL_LENGTH = 44,
    SHORTEST_ARROW = 26,
    ARROW_HEAD = 6
};

void draw_grid(const canvas *c, const view *through, box area) {
    if (through->zoom < GRID_FROM_ZOOM) return;
    const double thin = 1 / c->density;
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){area.x, area.y}));
    for (int i = 1; i * through->zoom < fmax(area.w, area.h) + through->zoom; i++) {
        hit_vec at = to_window(through, (hit_vec){(double)first.x + i, (double)first.y + i});
        /* The first device pixel of each world pixel. */
        at = (hit_vec){ceil(at.x / thin - 0.5) * thin, ceil(at.y / thin - 0.5) * thin};
        if (at.x < area.x + area.w)
            fill_box(c, (box){at.x, area.y, thin, area.h}, 0, faded(INK, 0.1));
        if (at.y < area.y + area.h)
            fill_box(c, (box){area.x, at.y, area.w, thin}, 0, faded(INK, 0.1));
    }
}

void draw_label(const canvas *c, const scene *s, hit_vec middle, const char *text, colour paint) {
    const hit_vec size = {round(text_width(text, STRONG(paint))) + 14, 22};
    box room = box_grown(stage_box(s), -6);
    middle = box_nearest(box_around(box_centre(room), room.w - size.x, room.h - size.y), middle);
    box card = {round(middle.x - size.x / 2), round(middle.y - size.y / 2), size.x, size.y};
    draw_card(c, card, 6);
    draw_centred(c, box_centre(card), text, STRONG(paint));
}

/* What differs from a plain pose, such as "30°  ×2". */
static void describe_pose(char *text, size_t size, const sprite *sp) {
    const pose *p = &sp->pose;
    int used = 0;
    text[0] = '\0';
    if (p->degrees != 0) used += snprintf(text + used, size - (size_t)used, "  %.5g°", p->degrees);
    if (p->scale.x != p->scale.y)
        used += snprintf(text + used, size - (size_t)used, "  ×%.4g, %.4g", p->scale.x, p->scale.y);
    else if (p->scale.x != 1)
        used += snprintf(text + used, size - (size_t)used, "  ×%.4g", p->scale.x);
    if (sprite_is_sheet(sp))
        snprintf(text + used, size - (size_t)used, "  frame at %d, %d", sp->frame.x, sp->frame.y);
}

/* By a corner of the sprite's box, at the first place that is clear of handles and of `taken`. A
 * tries the left first, and B the right. */
static box place_tag(const scene *s, int index, box shown, hit_vec size, box taken) {
    const box room = box_grown(stage_box(s), -4);
    box tag = {0};
    for (int i = 0; i < 8; i++) {
        double gap = i < 4 ? 4 : 48;
        tag = (box){(i ^ index) & 1 ? shown.x + shown.w + 1 - size.x : shown.x - 1,
                    i & 2 ? shown.y + shown.h + gap : shown.y - gap - size.y, size.x, size.y};
        tag.x = round(clamp(tag.x, room.x, room.x + room.w - tag.w));
        tag.y = round(clamp(tag.y, room.y, room.y + room.h - tag.h));
        bool clear = !boxes_meet(tag, taken);
        for (int which = 0; which < HANDLES; which++) {
            hit_vec at;
            if (handle_position(s, (handle)which, &at) &&
                box_holds(box_grown(tag, HANDLE_RADIUS + 2), at))
                clear = false;
        }
        if (clear) break;
    }
    return tag;
}

/* The selected sprite's tag is filled. Returns where it went. */
static box draw_tag(const canvas *c, const scene *s, int index, box shown, box taken) {
    const sprite *sp = &s->sprites[index];
    char details[128];
    describe_pose(details, sizeof details, sp);
    const char letter[] = {sprite_letter(index), ' ', '\0'};
    const bool selected = index == s->selected;
    const text_style style = SMALL(selected ? PAPER : sprite_colour(index));
    double name_width = sp->path ? fmin(text_width(sprite_name(sp), style), LONGEST_NAME) + 4 : 0;
    double width = round(text_width(letter, style) + name_width + text_width(details, style)) + 10;

    const box tag = place_tag(s, index, shown, (hit_vec){width, 18}, taken);
    fill_box(c, tag, 4, sprite_colour(index));
    if (!selected) fill_box(c, box_grown(tag, -1), 3, PAPER);
    hit_vec at = {tag.x + 6, box_centre(tag).y};
    at.x = draw_text(c, at, letter, style);
    if (sp->path)
        at.x = draw_shortened(c, (hit_vec){at.x + 4, at.y}, LONGEST_NAME, sprite_name(sp), style);
    draw_text(c, at, details, style);
    return tag;
}

void draw_boxes(const canvas *c, const scene *s) {
    box tag = {0};
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &s->sprites[i];
        box shown =
            box_to_window(&s->view, box_of(sp->footprint.area > 0 ? sp->footprint.bounds
                                                                  : hit_shape_bounds(&sp->shape)));
        if (!boxes_meet(shown, stage_box(s))) continue;
        if (sp->footprint.area > 0)
            draw_outline(c, shown, (pen){faded(sprite_colour(i), 0.75), 1, 4});
        tag = draw_tag(c, s, i, shown, tag);
    }
    if (s->results.overlap.area > 0)
        draw_outline(c, box_to_window(&s->view, box_of(s->results.overlap.bounds)),
                     (pen){TEAL, 1, 0});
}

/* An arrow with a white edge, to be seen on any art. */
static void draw_bold_arrow(const canvas *c, hit_vec from, hit_vec to, colour paint) {
    draw_arrow(c, from, to, ARROW_HEAD, (pen){PAPER, 5, 0});
    draw_arrow(c, from, to, ARROW_HEAD, (pen){paint, 2.2, 0});
}

/* The ghost is the true way out. So is the arrow, but one too short to see is drawn longer. */
void draw_push_out(const canvas *c, const scene *s) {
    if (!s->results.has_push_out) return;
    const hit_ivec move = selected_push_out(s);
    draw_ghost(c, s, s->selected, move);
    hit_vec from = to_window(&s->view, s->sprites[s->selected].footprint.centroid);
    if (!box_holds(stage_box(s), from)) from = to_window(&s->view, s->results.overlap.centroid);
    hit_vec arrow = times((hit_vec){move.x, move.y}, s->view.zoom);
    draw_bold_arrow(c, from, plus(from, with_length(arrow, fmax(length(arrow), SHORTEST_ARROW))),
                    TEAL);
}

void draw_ray(const canvas *c, const scene *s) {
    static const char *const names[] = {"A", "B", "the square"};
    if (!s->pointer.present) return;
    const hit_ray *ray = &s->results.ray;
    const hit_vec start = to_window(&s->view, s->ray_start);
    const hit_vec end = ray->hit ? to_window(&s->view, ray->point) : s->pointer.window;
    draw_line(c, start, end, (pen){INK, 1.5, 0});
    if (!ray->hit) return;

    draw_line(c, end, s->pointer.window, (pen){faded(INK, 0.45), 1, 4});
    hit_vec tip = plus(end, times(ray->normal, NORMAL_LENGTH));
    draw_bold_arrow(c, end, tip, NEGATIVE);
    fill_circle(c, end, 5, PAPER);
    fill_circle(c, end, 3.5, NEGATIVE);
    char text[128];
    snprintf(text, sizeof text, "Hits %s at %.1f, %.1f   normal %.2f, %.2f", names[ray->obstacle],
             ray->point.x, ray->point.y, ray->normal.x + 0, ray->normal.y + 0);
    draw_label(c, s, (hit_vec){start.x, start.y + (end.y > start.y ? -28 : 28)}, text, NEGATIVE);
}
