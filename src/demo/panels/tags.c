/* Each sprite's name, above its box; and its pivot, if one was given. The tag of a sprite that is
 * out of view waits at the edge of the stage, with an arrow, and leads back to it. */
#include "panels.h"

static const double TAG_HEIGHT = 18, PADDING = 6, GAP = 4, ARROW_WIDTH = 14, PIVOT_RADIUS = 4;
static const double NAME_SHARE = 0.4; /* of the stage's width, at most */

line scale_text(hit_vec scale) {
    return scale.x == scale.y ? formatted("%.4g", scale.x)
                              : formatted("%.4g, %.4g", scale.x, scale.y);
}

/* The name, and whatever differs from a plain pose: "rocket.png  30°  ×2". */
static line tag_text(const app *a, const sprite *of) {
    const pose *p = &of->set.pose;
    const line angle = p->degrees != 0 ? formatted("  %.5g°", p->degrees) : (line){""};
    const bool scaled = p->scale.x != 1 || p->scale.y != 1;
    return formatted("%s%s%s%s", shortened(of->name, NAME_SHARE * stage_box(a).w, SMALL(0)).text,
                     angle.text, scaled ? "  ×" : "", scaled ? scale_text(p->scale).text : "");
}

/* A's lies over the left of its box, and B's over the right. The middle is left for a handle. */
static box tag_box(const app *a, int index, box taken) {
    const sprite *of = &a->scene.sprites[index];
    const box room = box_grown(stage_box(a), -GAP);
    const box shown = box_shown(a, sprite_tight_box(of));
    const double width = round(text_width(tag_text(a, of).text, SMALL(0))) + 2 * PADDING;
    const box handle = rotate_handle_box(a, index);
    const double left = index == SPRITE_A
                            ? fmin(shown.x - 1, floor(handle.x) - width)
                            : fmax(shown.x + shown.w + 1 - width, ceil(handle.x + handle.w));
    box tag = {left, shown.y - GAP - TAG_HEIGHT, width, TAG_HEIGHT};
    if (!sprite_in_view(a, index))
        tag = box_around(box_centre(shown), width + ARROW_WIDTH, TAG_HEIGHT);
    tag = box_kept_within(tag, room);
    if (boxes_meet(tag, handle) && handle.y - TAG_HEIGHT >= room.y)
        tag.y = round(handle.y) - TAG_HEIGHT;
    if (boxes_meet(tag, taken))
        tag.y = taken.y - TAG_HEIGHT >= room.y ? taken.y - TAG_HEIGHT : taken.y + taken.h;
    return tag;
}

/* The tag of the sprite that keys act on is filled. */
static void show_tag(gui *g, const app *a, int index, box tag) {
    const canvas *c = &g->canvas;
    const sprite *of = &a->scene.sprites[index];
    const bool filled = index == a->selected;
    const colour ink = filled ? PAPER : sprite_colour(index);
    fill_box(c, tag, 4, sprite_colour(index));
    if (!filled) fill_box(c, box_grown(tag, -1), 3, PAPER);
    hit_vec at = {tag.x + PADDING, box_centre(tag).y};
    if (sprite_in_view(a, index)) {
        add_control(g, a,
                    (control){tag, .press = grab_sprite, .drag = drag_sprite, .which = index});
    } else {
        add_control(g, a, (control){tag, .press = fit_view, .which = ABOUT_SPRITES});
        const hit_vec middle = {at.x + GAP, at.y};
        const hit_vec towards = with_length(minus(point_shown(a, sprite_centre(of)), middle), 5);
        draw_arrow(c, minus(middle, towards), plus(middle, towards), 4, (pen){ink, 1.6, 0});
        at.x += ARROW_WIDTH;
    }
    draw_text(c, at, tag_text(a, of).text, SMALL(ink));
    if (!of->set.has_pivot) return;
    const hit_vec pivot = point_shown(a, of->set.pose.position);
    fill_circle(c, pivot, PIVOT_RADIUS + 1, PAPER);
    draw_circle(c, pivot, PIVOT_RADIUS - 1, (pen){sprite_colour(index), 2, 0});
}

static void show(gui *g, const app *a) {
    if (!sprites_have_controls(a)) return;
    const box first = tag_box(a, SPRITE_A, (box){0});
    show_tag(g, a, SPRITE_A, first);
    show_tag(g, a, SPRITE_B, tag_box(a, SPRITE_B, box_grown(first, GAP / 2)));
}

const panel tags_panel = {.on_stage = show};
