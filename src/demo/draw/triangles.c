/* The point-in-square test made visible: the four triangles from the square's edges to the pointer,
 * and the formula for their signed areas. */
#include "guides.h"

#include <stdio.h>

/* Edge 0 runs from corner A to B, and edge 3 from D to A. */
static double area_of(const scene *s, int edge) {
    return hit_triangle_area(s->square.corners[edge], s->square.corners[(edge + 1) % CORNERS],
                             s->pointer.world);
}

static hit_vec corner_shown(const scene *s, int index) {
    return to_window(&s->view, s->square.corners[index % CORNERS]);
}

void draw_triangles(const canvas *c, const scene *s) {
    const hit_vec p = s->pointer.window;
    if (!s->pointer.on_stage) return;
    for (int i = 0; i < CORNERS; i++) {
        const colour paint = area_of(s, i) < 0
                                 ? faded(on_backdrop(s, NEGATIVE), 0.28)
                                 : faded(on_backdrop(s, POSITIVE), i % 2 ? 0.08 : 0.16);
        fill_convex(c, (hit_vec[]){corner_shown(s, i), corner_shown(s, i + 1), p}, 3, paint);
    }
    for (int i = 0; i < CORNERS; i++)
        draw_line(c, corner_shown(s, i), p, (pen){on_backdrop(s, MUTED), 1, 0});
}

void draw_triangle_labels(const canvas *c, const scene *s) {
    const hit_vec centre = to_window(&s->view, SQUARE_CENTRE);
    const text_style style = STRONG(on_backdrop(s, INK));
    for (int i = 0; i < CORNERS; i++) {
        const hit_vec corner = corner_shown(s, i);
        hit_vec name_at = plus(corner, with_length(minus(corner, centre), 13));
        /* Where a bar would hide the name, it goes inside the square. */
        if (!box_holds(box_grown(stage_box(s), -8), name_at))
            name_at = plus(corner, with_length(minus(centre, corner), 18));
        draw_centred(c, name_at, (char[]){(char)('A' + i), '\0'}, style);
    }
    if (!s->pointer.on_stage) return;
    fill_circle(c, s->pointer.window, 3.5, style.paint);
    draw_centred(c, minus(s->pointer.window, (hit_vec){11, 11}), "P", style);
}

static void draw_area(const canvas *c, const scene *s, box chip, int edge) {
    const double area = area_of(s, edge);
    const colour paint = !s->pointer.on_stage || area == 0 ? MUTED : area < 0 ? NEGATIVE : POSITIVE;
    char value[32] = "?";
    char text[64];
    if (s->pointer.on_stage)
        snprintf(value, sizeof value, fabs(area) < 10 || fabs(area) > 1e8 ? "%s%.2g" : "%s%.0f",
                 area > 0   ? "+"
                 : area < 0 ? "−"
                            : "",
                 fabs(area));
    snprintf(text, sizeof text, "%c%cP = %s", 'A' + edge, 'A' + (edge + 1) % CORNERS, value);
    fill_box(c, chip, 6, faded(paint, 0.13));
    draw_text(c, (hit_vec){chip.x + 10, box_centre(chip).y}, text, STRONG(paint));
}

void draw_triangles_panel(const canvas *c, const scene *s) {
    enum { CHIP_WIDTH = 140, CHIP_SPACING = 150 };
    const box panel = content_of(explanation_panel(s));
    draw_bar(c, explanation_panel(s), true);
    hit_vec at = {panel.x, panel.y + 17};
    at.x = draw_text(c, at, "The signed area of a triangle:  ", BODY(MUTED));
    draw_text(c, at, "ABP = ½ [ (Ax − Px)(By − Py) − (Ay − Py)(Bx − Px) ]", STRONG(INK));
    for (int i = 0; i < CORNERS; i++)
        draw_area(c, s, (box){panel.x + i * CHIP_SPACING, panel.y + 33, CHIP_WIDTH, 26}, i);

    at = (hit_vec){panel.x, panel.y + 75};
    if (!s->pointer.on_stage)
        draw_text(c, at, "P is the pointer. Move it in and out of the square.", BODY(INK));
    else if (s->results.in_square)
        draw_text(c, at, "No two areas differ in sign, so P is inside.", STRONG(DEEP_RED));
    else
        draw_text(
            c, at,
            "The signs differ, so P is outside: it is beyond each edge whose area is negative.",
            BODY(INK));
}
