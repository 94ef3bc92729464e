#include "handles.h"

#include "cards.h"
#include "layout.h"

#include <limits.h>

enum {
    SPRITE_HANDLES = HANDLE_RAY,
    GAP = 16,     /* from the sprite's edge */
    NEAREST = 34, /* to its centre, so that the handles of a tiny sprite stay apart */
    RINGS = 3,    /* of places to try, each further out */
    RING_SPACING = 26,
};

/* The eight places round a sprite, clockwise from the top, and the one that each handle prefers. */
static const hit_vec places[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
static const int own_place[SPRITE_HANDLES] = {
    [HANDLE_ROTATE] = 0, [HANDLE_SCALE] = 3, [HANDLE_FLIP_X] = 2, [HANDLE_FLIP_Y] = 4};

/* Places rotate with the sprite, and stay on the stage, so that they can be reached at any zoom. */
static hit_vec place_position(const scene *s, const sprite *owner, int place, int ring) {
    const pose *p = &owner->pose;
    const hit_vec half_size = {fabs(p->scale.x) * owner->frame.w / 2,
                               fabs(p->scale.y) * owner->frame.h / 2};
    const hit_vec reach = {fmax(half_size.x * s->view.zoom + GAP, NEAREST) + ring * RING_SPACING,
                           fmax(half_size.y * s->view.zoom + GAP, NEAREST) + ring * RING_SPACING};
    const hit_transform around =
        hit_transform_make(to_window(&s->view, p->centre), (hit_vec){0, 0}, p->degrees, reach);
    return box_nearest(box_grown(stage_box(s), -MARGIN - ring * RING_SPACING),
                       hit_transform_apply(around, places[place % 8]));
}

static bool covers_art(const scene *s, const sprite *sp, hit_vec centre) {
    for (int y = -HANDLE_RADIUS; y <= HANDLE_RADIUS; y++)
        for (int x = -HANDLE_RADIUS; x <= HANDLE_RADIUS; x++)
            if (alpha_of(sprite_colour_at(
                    sp, pixel_at(to_world(&s->view, plus(centre, (hit_vec){x, y}))))) > 0)
                return true;
    return false;
}

/* 0 for a clear place. Covering another handle is worst, and then covering the other sprite. */
static int badness(const scene *s, const handle_layout *so_far, const box tags[SPRITES],
                   hit_vec at) {
    const box disc = box_around(at, 2 * HANDLE_RADIUS + 4, 2 * HANDLE_RADIUS + 4);
    for (int i = 0; i < SPRITE_HANDLES; i++)
        if (so_far->shown[i] && length(minus(at, so_far->at[i])) < disc.w) return 3;
    if (covers_art(s, &s->sprites[!so_far->owner], at)) return 2;
    return boxes_meet(disc, tags[SPRITE_A]) || boxes_meet(disc, tags[SPRITE_B]) ||
           covers_art(s, &s->sprites[so_far->owner], at);
}

/* Each takes its own place if that is clear, or else the opposite one, or else any. */
static void place_sprite_handles(const scene *s, handle_layout *layout) {
    static const int order[8] = {0, 4, 1, 7, 2, 6, 3, 5};
    const box tags[SPRITES] = {tag_box(s, SPRITE_A), tag_box(s, SPRITE_B)};
    for (int which = 0; which < SPRITE_HANDLES; which++) {
        int least = INT_MAX;
        for (int attempt = 0; attempt < 8 * RINGS && least > 0; attempt++) {
            const hit_vec at =
                place_position(s, &s->sprites[layout->owner],
                               own_place[which] + order[attempt / RINGS], attempt % RINGS);
            const int cost = badness(s, layout, tags, at);
            if (cost >= least) continue;
            least = cost;
            layout->at[which] = at;
        }
        layout->shown[which] = true;
    }
}

static handle_layout handles_of(const scene *s, int owner) {
    handle_layout layout = {.owner = owner};
    if (owner != NO_SPRITE && sprite_in_view(s, owner)) place_sprite_handles(s, &layout);
    return layout;
}

handle_layout lay_out_handles(const scene *s) {
    handle_layout layout = {.owner = NO_SPRITE};
    if (!s->on[SHOW_GUIDES] || s->on[PICK_COLOUR]) return layout;
    if (s->drag.kind == DRAG_ROTATE || s->drag.kind == DRAG_SCALE) {
        /* The one being dragged follows the pointer, and the others keep out of the way. */
        const handle held = s->drag.kind == DRAG_ROTATE ? HANDLE_ROTATE : HANDLE_SCALE;
        layout.owner = s->selected;
        layout.shown[held] = true;
        layout.at[held] = s->pointer.window;
    } else if (s->drag.kind != DRAG_SPRITE) {
        layout = handles_of(s, s->hovered != NO_SPRITE ? s->hovered
                               : s->active             ? s->selected
                                                       : NO_SPRITE);
    }
    layout.shown[HANDLE_RAY] = s->on[RAY_TOOL];
    layout.at[HANDLE_RAY] = to_window(&s->view, s->ray_start);
    return layout;
}

handle handle_at(const handle_layout *layout, hit_vec point) {
    for (int i = HANDLES - 1; i >= 0; i--)
        if (layout->shown[i] && length(minus(point, layout->at[i])) <= HANDLE_RADIUS + 1)
            return (handle)i;
    return HANDLES;
}

/* Is the pointer within the box round a sprite and its handles? */
static bool within_reach(const scene *s, const handle_layout *layout) {
    if (layout->owner == NO_SPRITE) return false;
    box reach = box_to_window(&s->view, sprite_box(&s->sprites[layout->owner]));
    for (int i = 0; i < SPRITE_HANDLES; i++)
        if (layout->shown[i]) reach = box_union(reach, box_around(layout->at[i], 2 * GAP, 2 * GAP));
    return box_holds(reach, s->pointer.window);
}

int hovered_sprite(const scene *s) {
    if (!s->pointer.on_stage) return NO_SPRITE;
    const handle_layout before = handles_of(s, s->hovered);
    if (handle_at(&before, s->pointer.window) != HANDLES) return s->hovered;
    const handle_layout clicked = handles_of(s, s->active ? s->selected : NO_SPRITE);
    const int under = scene_sprite_at(s, s->pointer.world);
    if (under != NO_SPRITE) return under;
    if (within_reach(s, &clicked)) return s->selected;
    return within_reach(s, &before) ? s->hovered : NO_SPRITE;
}
