/* The handles, each a disc with a small picture of what it does. */
#include "ui/handles.h"
#include "guides.h"

#define STROKE 1.4

static void draw_rotate_icon(const canvas *c, hit_vec centre, colour paint) {
    enum { SEGMENTS = 10 };
    hit_vec from = {centre.x + 5, centre.y};
    for (int i = 1; i <= SEGMENTS; i++) {
        double angle = i * 1.65 * PI / SEGMENTS;
        hit_vec to = plus(centre, times((hit_vec){cos(angle), sin(angle)}, 5));
        draw_arrow(c, from, to, i == SEGMENTS ? 2.6 : 0, (pen){paint, STROKE, 0});
        from = to;
    }
}

static void draw_scale_icon(const canvas *c, hit_vec centre, hit_vec outward, colour paint) {
    draw_arrow(c, centre, plus(centre, with_length(outward, 6)), 2.8, (pen){paint, STROKE, 0});
    draw_arrow(c, centre, minus(centre, with_length(outward, 6)), 2.8, (pen){paint, STROKE, 0});
}

/* Two triangles, mirrored about a line. */
static void draw_flip_icon(const canvas *c, hit_vec centre, double degrees, colour paint) {
    for (int side = -1; side <= 1; side += 2) {
        hit_transform t = hit_transform_make(centre, (hit_vec){0, 0}, degrees, (hit_vec){side, 1});
        hit_vec corners[] = {{2, -3.5}, {6.5, 0}, {2, 3.5}};
        for (int i = 0; i < 3; i++) corners[i] = hit_transform_apply(t, corners[i]);
        if (side < 0) fill_convex(c, corners, 3, paint);
        draw_polygon(c, corners, 3, (pen){paint, 1.1, 0});
    }
}

void draw_handles(const canvas *c, const scene *s) {
    const handle_layout layout = lay_out_handles(s);
    const pose *p = &s->sprites[layout.owner == NO_SPRITE ? s->selected : layout.owner].pose;
    const handle hovered = s->pointer.on_stage ? handle_at(&layout, s->pointer.window) : HANDLES;
    for (int i = 0; i < HANDLES; i++) {
        if (!layout.shown[i]) continue;
        const hit_vec at = layout.at[i];
        const colour own = i == HANDLE_RAY ? INK : sprite_colour(layout.owner);
        const colour paint = i == (int)hovered ? PAPER : own;
        fill_circle(c, at, HANDLE_RADIUS + 1, own);
        if (i != (int)hovered) fill_circle(c, at, HANDLE_RADIUS, PAPER);
        switch (i) {
        case HANDLE_ROTATE: draw_rotate_icon(c, at, paint); break;
        case HANDLE_SCALE:
            draw_scale_icon(c, at, minus(at, to_window(&s->view, p->centre)), paint);
            break;
        case HANDLE_FLIP_X: draw_flip_icon(c, at, p->degrees, paint); break;
        case HANDLE_FLIP_Y: draw_flip_icon(c, at, p->degrees + 90, paint); break;
        default: fill_circle(c, at, 3.5, paint);
        }
    }
}
