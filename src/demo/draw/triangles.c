/* The point-in-square test made visible: the four triangles from the square's edges to the pointer.
 */
#include "guides.h"

#include <stdio.h>

/* Without a pointer, the centre stands in. */
static hit_vec point_p(const scene *s) {
    return s->pointer.present ? s->pointer.world : SQUARE_CENTRE;
}

static double area_of(const scene *s, int edge) {
    return hit_triangle_area(s->square.corners[edge], s->square.corners[(edge + 1) % CORNERS],
                             point_p(s));
}

static hit_vec corner_shown(const scene *s, int index) {
    return to_window(&s->view, s->square.corners[index % CORNERS]);
}

void draw_triangles(const canvas *c, const scene *s) {
    const hit_vec p = to_window(&s->view, point_p(s));
    for (int i = 0; i < CORNERS; i++) {
        colour paint =
            area_of(s, i) < 0 ? faded(NEGATIVE, 0.28) : faded(POSITIVE, i % 2 ? 0.08 : 0.16);
        fill_convex(c, (hit_vec[]){corner_shown(s, i), corner_shown(s, i + 1), p}, 3, paint);
    }
    for (int i = 0; i < CORNERS; i++) draw_line(c, corner_shown(s, i), p, (pen){MUTED, 1, 0});
}

/* Each area stands by its edge, where it keeps still as the pointer moves. */
void draw_triangle_labels(const canvas *c, const scene *s) {
    const hit_vec centre = to_window(&s->view, SQUARE_CENTRE);
    const hit_vec p = to_window(&s->view, point_p(s));
    for (int i = 0; i < CORNERS; i++) {
        hit_vec corner = corner_shown(s, i);
        hit_vec name_at = plus(corner, with_length(minus(corner, centre), 13));
        /* Where a bar would hide the name, it goes inside the square. */
        if (!box_holds(box_grown(stage_box(s), -8), name_at))
            name_at = plus(corner, with_length(minus(centre, corner), 18));
        draw_centred(c, name_at, (char[]){(char)('A' + i), '\0'}, STRONG(INK));

        hit_vec middle = midway(corner, corner_shown(s, i + 1));
        hit_vec out = with_length(minus(middle, centre), 1);
        double area = area_of(s, i);
        char text[64];
        snprintf(text, sizeof text, fabs(area) < 10 ? "%c%cP  %s%.2g" : "%c%cP  %s%.0f", 'A' + i,
                 'A' + (i + 1) % CORNERS,
                 area > 0   ? "+"
                 : area < 0 ? "−"
                            : "",
                 fabs(area));
        if (box_holds(box_grown(stage_box(s), 200), middle))
            draw_label(c, s, plus(middle, (hit_vec){out.x * 66, out.y * 30}), text,
                       area < 0 ? NEGATIVE : POSITIVE);
    }
    fill_circle(c, p, 3.5, INK);
    draw_centred(c, (hit_vec){p.x - 11, p.y - 11}, "P", STRONG(INK));
}
