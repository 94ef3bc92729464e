#include "cards.h"

#include "actions.h"
#include "gfx/text.h"
#include "layout.h"

#include <stdio.h>

enum { WIDEST_TEXT = 720, NARROWEST_OFFER = 250, LOUPE_CAPTION_HEIGHT = 20, TAG_HEIGHT = 18 };

static box overlap_shown(const scene *s) {
    return box_to_window(&s->view, box_of(s->results.overlap.bounds));
}

box legend_card(const scene *s) {
    if (!s->on[SHOW_GUIDES] || !s->on[SHOW_MASK]) return (box){0};
    return (box){MARGIN, stage_box(s).y + MARGIN, 214, 54};
}

/* ---- Offers and notices */

double card_text_room(const scene *s) { return fmin(s->window_size.x - 4 * MARGIN, WIDEST_TEXT); }

static hit_vec size_round_text(const scene *s, const char *text) {
    const hit_vec size = draw_wrapped(NULL, (hit_vec){0, 0}, card_text_room(s), text, BODY(0));
    return (hit_vec){ceil(size.x) + 2 * CARD_PADDING, size.y + 1.5 * CARD_PADDING};
}

card_text offer_text(const scene *s) {
    card_text t = {""};
    int index = 0;
    const offer what = current_offer(s, &index);
    const sprite *about = &s->sprites[index];
    if (what == OFFER_KEY)
        snprintf(t.text, sizeof t.text, "%s has no transparency, so its background collides too.",
                 about->name);
    if (what == OFFER_GRID)
        snprintf(t.text, sizeof t.text, "%s looks like a sheet of %d frames, each %d × %d.",
                 about->name, grid_frames(about->offered_grid), about->offered_grid.frame.x,
                 about->offered_grid.frame.y);
    return t;
}

box offer_card(const scene *s) {
    const card_text t = offer_text(s);
    if (!t.text[0]) return (box){0};
    const box stage = stage_box(s);
    hit_vec size = size_round_text(s, t.text);
    size = (hit_vec){fmax(size.x, NARROWEST_OFFER), size.y + OFFER_BUTTONS_HEIGHT};
    return (box){MARGIN, stage.y + stage.h - MARGIN - size.y, size.x, size.y};
}

/* At the bottom of the stage, or at the top if the overlap or an offer is in the way. */
box notice_card(const scene *s) {
    if (!s->notice[0]) return (box){0};
    const box stage = stage_box(s);
    const hit_vec size = size_round_text(s, s->notice);
    box card = {round((stage.w - size.x) / 2), stage.y + stage.h - MARGIN - size.y, size.x, size.y};
    if (boxes_meet(card, overlap_shown(s)) || boxes_meet(card, offer_card(s)) || card.y < stage.y)
        card.y = stage.y + MARGIN;
    return card;
}

/* ---- The loupe */

static bool loupe_is_wanted(const scene *s) {
    const bool pointed_at =
        s->pointer.on_stage && box_holds(box_grown(overlap_shown(s), 4), s->pointer.window);
    return s->on[SHOW_GUIDES] && s->results.overlap.area > 0 && (s->active || pointed_at) &&
           !s->on[SHOW_STEPS] && !s->on[SHOW_TRIANGLES];
}

/* How much a card there would hide. The overlap and other cards count for far more than sprites. */
static double hidden_by(const scene *s, box card) {
    const box precious[] = {box_grown(overlap_shown(s), MARGIN), legend_card(s), offer_card(s)};
    double hidden = 0;
    for (size_t i = 0; i < sizeof precious / sizeof *precious; i++)
        hidden += 100 * box_area(box_intersection(card, precious[i]));
    for (int i = 0; i < SPRITES; i++) {
        const box shown = box_to_window(&s->view, sprite_tight_box(&s->sprites[i]));
        hidden += box_area(
            box_intersection(card, box_union(box_grown(shown, 2 * MARGIN), tag_box(s, i))));
    }
    return hidden;
}

/* In whichever corner of the stage hides least. */
box loupe_card(const scene *s) {
    const box room = box_grown(stage_box(s), -MARGIN);
    const hit_vec size = {2 * LOUPE_SIDE + 3 * LOUPE_PADDING,
                          LOUPE_SIDE + 2 * LOUPE_PADDING + LOUPE_CAPTION_HEIGHT};
    box best = {0};
    if (!loupe_is_wanted(s) || room.h < size.y) return best;
    for (int corner = 0; corner < 4; corner++) {
        const box card = {corner < 2 ? room.x + room.w - size.x : room.x,
                          corner % 2 ? room.y + room.h - size.y : room.y, size.x, size.y};
        if (corner == 0 || hidden_by(s, card) < hidden_by(s, best)) best = card;
    }
    return best;
}

bool card_at(const scene *s, hit_vec point) {
    return box_holds(legend_card(s), point) || box_holds(offer_card(s), point) ||
           box_holds(notice_card(s), point) || box_holds(loupe_card(s), point);
}

/* ---- Tags */

bool sprite_in_view(const scene *s, int index) {
    return boxes_meet(stage_box(s), box_to_window(&s->view, sprite_tight_box(&s->sprites[index])));
}

/* The name, and whatever differs from a plain pose: "rocket.png  30°  ×2". */
card_text tag_text(const scene *s, int index) {
    const pose *p = &s->sprites[index].pose;
    char angle[32] = "";
    char size[64] = "";
    if (p->degrees != 0) snprintf(angle, sizeof angle, "  %.5g°", p->degrees);
    if (p->scale.x != p->scale.y)
        snprintf(size, sizeof size, "  ×%.4g, %.4g", p->scale.x, p->scale.y);
    else if (p->scale.x != 1)
        snprintf(size, sizeof size, "  ×%.4g", p->scale.x);
    card_text t;
    snprintf(t.text, sizeof t.text, "%s%s%s", s->sprites[index].name, angle, size);
    return t;
}

/* Above its box: A's over the left half, and B's over the right, unless that is where A's is. */
box tag_box(const scene *s, int index) {
    if (!s->on[SHOW_GUIDES]) return (box){0};
    const box room = box_grown(stage_box(s), -4);
    const box shown = box_to_window(&s->view, sprite_tight_box(&s->sprites[index]));
    const double width = round(text_width(tag_text(s, index).text, SMALL(0))) + 12;
    const double middle = box_centre(shown).x;
    const double left = index == SPRITE_A ? fmin(shown.x - 1, middle - width)
                                          : fmax(shown.x + shown.w + 1 - width, middle);
    box tag = {left, shown.y - 4 - TAG_HEIGHT, width, TAG_HEIGHT};
    if (!sprite_in_view(s, index))
        tag = box_around(box_centre(shown), width + TAG_ARROW_WIDTH, TAG_HEIGHT);
    tag = box_kept_within(tag, room);

    const box taken = index == SPRITE_B ? box_grown(tag_box(s, SPRITE_A), 2) : (box){0};
    if (boxes_meet(tag, taken))
        tag.y = taken.y - TAG_HEIGHT >= room.y ? taken.y - TAG_HEIGHT : taken.y + taken.h;
    return tag;
}
