#include "layout.h"

enum {
    TOP_BAR_HEIGHT = 52,
    BOTTOM_BAR_HEIGHT = 72,
    ROW_HEIGHT = 28,
    BUTTON_GAP = 6,
    SLIDER_LABEL_WIDTH = 74,
    HANDLE_GAP = 16,     /* from the sprite's edge */
    HANDLE_NEAREST = 34, /* to its centre, so that those of a tiny sprite stay apart */
};

const button buttons[BUTTONS] = {
    {"Mask", 'm', SHOW_MASK, 70},   {"Triangles", 't', SHOW_TRIANGLES, 92},
    {"Solid", 'o', SOLID_MODE, 68}, {"Ray", 'b', RAY_TOOL, 58},
    {"Help", 'h', SHOW_HELP, 64},
};

box top_bar(const view *v) { return (box){0, 0, v->size.x, TOP_BAR_HEIGHT}; }
box bottom_bar(const view *v) {
    return (box){0, v->size.y - BOTTOM_BAR_HEIGHT, v->size.x, BOTTOM_BAR_HEIGHT};
}

box stage_box(const scene *s) {
    hit_vec size = s->view.size;
    if (!s->on[SHOW_GUIDES]) return (box){0, 0, size.x, size.y};
    return (box){0, TOP_BAR_HEIGHT, size.x, fmax(size.y - TOP_BAR_HEIGHT - BOTTOM_BAR_HEIGHT, 0)};
}

box control_row(const view *v) {
    return (box){MARGIN, v->size.y - ROW_HEIGHT - 10, v->size.x - 2 * MARGIN, ROW_HEIGHT};
}

/* In a wide window, a point for each step of tolerance. */
box slider_track(const view *v) {
    box row = control_row(v);
    return (box){row.x + SLIDER_LABEL_WIDTH, row.y, clamp(v->size.x - 534, 60, MAX_TOLERANCE),
                 row.h};
}

box button_box(const view *v, int index) {
    box row = control_row(v);
    double left = row.x + row.w + BUTTON_GAP;
    for (int i = index; i < BUTTONS; i++) left -= buttons[i].width + BUTTON_GAP;
    return (box){left, row.y, buttons[index].width, row.h};
}

/* Handles sit just outside the image's top, corner, right side and bottom, and rotate with it. They
 * stay on the stage, so that they can be reached at any zoom. */
bool handle_position(const scene *s, handle which, hit_vec *position) {
    static const hit_vec sides[] = {[HANDLE_ROTATE] = {0, -1},
                                    [HANDLE_SCALE] = {1, 1},
                                    [HANDLE_FLIP_X] = {1, 0},
                                    [HANDLE_FLIP_Y] = {0, 1}};
    const sprite *chosen = &s->sprites[s->selected];
    const box stage = stage_box(s);
    if (!s->on[SHOW_GUIDES]) return false;
    if (which == HANDLE_RAY) {
        *position = to_window(&s->view, s->ray_start);
        return s->on[RAY_TOOL];
    }
    if (!boxes_meet(stage, box_to_window(&s->view, box_of(hit_shape_bounds(&chosen->shape)))))
        return false;

    const pose *p = &chosen->pose;
    hit_vec half = {
        fmax(fabs(p->scale.x) * chosen->frame.w / 2 * s->view.zoom + HANDLE_GAP, HANDLE_NEAREST),
        fmax(fabs(p->scale.y) * chosen->frame.h / 2 * s->view.zoom + HANDLE_GAP, HANDLE_NEAREST)};
    hit_transform frame =
        hit_transform_make(to_window(&s->view, p->centre), (hit_vec){0, 0}, p->degrees, half);
    /* Each is held at its own distance from the edge, lest two end up in one place. */
    double inset =
        MARGIN +
        (which == HANDLE_SCALE ? 0 : 2.2 * HANDLE_RADIUS * (which == HANDLE_FLIP_X ? 2 : 1));
    *position = hit_transform_apply(frame, sides[which]);
    if (!box_holds(box_grown(stage, -MARGIN), *position))
        *position = box_nearest(box_grown(stage, -inset), *position);
    return true;
}

handle handle_at(const scene *s, hit_vec point) {
    for (int i = HANDLES - 1; i >= 0; i--) {
        hit_vec position;
        if (handle_position(s, (handle)i, &position) &&
            length(minus(point, position)) <= HANDLE_RADIUS + 1)
            return (handle)i;
    }
    return HANDLES;
}
