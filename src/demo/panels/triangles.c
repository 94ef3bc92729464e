/* The point-in-square test made visible: the four triangles from the square's edges to the pointer,
 * and the formula for their signed areas. */
#include "panels.h"

/* The panel has three rows: the formula, the four areas, and the verdict. */
static const double FORMULA_Y = 17, AREAS_Y = 33, VERDICT_Y = 75, HEIGHT = 92;
static const double CHIP_WIDTH = 140, CHIP_HEIGHT = 26, CHIP_GAP = 10;
static const double NAME_OFFSET = 14; /* from a point to its letter */

/* Edge 0 runs from corner A to B, and edge 3 from D to A. */
static double area_of(const app *a, int edge) {
    return hit_triangle_area(a->scene.square.corners[edge],
                             a->scene.square.corners[(edge + 1) % CORNERS], a->pointer.world);
}

static hit_vec corner_shown(const app *a, int index) {
    return point_shown(a, a->scene.square.corners[index % CORNERS]);
}

static void draw_triangles(const canvas *c, const app *a) {
    const hit_vec p = a->pointer.window;
    if (!a->pointer.on_stage) return;
    for (int i = 0; i < CORNERS; i++) {
        const colour paint = area_of(a, i) < 0
                                 ? faded(on_backdrop(a, NEGATIVE), 0.28)
                                 : faded(on_backdrop(a, POSITIVE), i % 2 ? 0.08 : 0.16);
        fill_convex(c, (hit_vec[]){corner_shown(a, i), corner_shown(a, i + 1), p}, 3, paint);
    }
    for (int i = 0; i < CORNERS; i++)
        draw_line(c, corner_shown(a, i), p, (pen){on_backdrop(a, MUTED), 1, 0});
}

static void draw_triangle_labels(const canvas *c, const app *a) {
    const hit_vec centre = point_shown(a, SQUARE_CENTRE);
    const text_style style = STRONG(on_backdrop(a, INK));
    for (int i = 0; i < CORNERS; i++) {
        const hit_vec corner = corner_shown(a, i);
        hit_vec name_at = plus(corner, with_length(minus(corner, centre), NAME_OFFSET));
        /* Where a bar would hide the name, it goes inside the square. */
        if (!box_holds(box_grown(stage_box(a), -MARGIN / 2), name_at))
            name_at = plus(corner, with_length(minus(centre, corner), 1.3 * NAME_OFFSET));
        draw_centred(c, name_at, (char[]){(char)('A' + i), '\0'}, style);
    }
    if (!a->pointer.on_stage) return;
    fill_circle(c, a->pointer.window, 3.5, style.paint);
    draw_centred(c, minus(a->pointer.window, with_length((hit_vec){1, 1}, NAME_OFFSET)), "P",
                 style);
}

static line signed_number(double value) {
    const char *sign = value > 0 ? "+" : value < 0 ? "−" : "";
    const double size = fabs(value);
    return size < 10 || size > 1e8 ? formatted("%s%.2g", sign, size)
                                   : formatted("%s%.0f", sign, size);
}

static void draw_area(const canvas *c, const app *a, box chip, int edge) {
    const double area = area_of(a, edge);
    const colour paint = !a->pointer.on_stage || area == 0 ? MUTED : area < 0 ? NEGATIVE : POSITIVE;
    const line value = a->pointer.on_stage ? signed_number(area) : (line){"?"};
    const line label = formatted("%c%cP = %s", 'A' + edge, 'A' + (edge + 1) % CORNERS, value.text);
    fill_box(c, chip, 6, faded(paint, 0.13));
    draw_text(c, (hit_vec){chip.x + CHIP_GAP, box_centre(chip).y}, label.text, STRONG(paint));
}

static void draw_explanation(const canvas *c, const app *a, box area) {
    hit_vec at = {area.x, area.y + FORMULA_Y};
    at.x = draw_text(c, at, "The signed area of a triangle:  ", BODY(MUTED));
    draw_text(c, at, "ABP = ½ [ (Ax − Px)(By − Py) − (Ay − Py)(Bx − Px) ]", STRONG(INK));
    for (int i = 0; i < CORNERS; i++)
        draw_area(
            c, a,
            (box){area.x + i * (CHIP_WIDTH + CHIP_GAP), area.y + AREAS_Y, CHIP_WIDTH, CHIP_HEIGHT},
            i);

    at = (hit_vec){area.x, area.y + VERDICT_Y};
    if (!a->pointer.on_stage)
        draw_text(c, at, "P is the pointer. Move it in and out of the square.", BODY(INK));
    else if (pointer_hits_square(a))
        draw_text(c, at, "No two areas differ in sign, so P is inside.", STRONG(DEEP_RED));
    else
        draw_text(
            c, at,
            "The signs differ, so P is outside: it is beyond each edge whose area is negative.",
            BODY(INK));
}

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    draw_triangles(c, a);
    draw_square_outline(c, a);
    draw_triangle_labels(c, a);
    /* Those may reach below the stage, so the band is painted again. */
    draw_explanation(c, a, band(g, a, docked_box(a, &triangles_panel), true));
}

static double height(const app *a) {
    (void)a;
    return HEIGHT;
}

static void find_square(app *a) {
    if (!square_in_view(a)) camera_fit_everything(a);
}

const panel triangles_panel = {
    show,
    .command = {GROUP_TESTS, "T", "Explain the square test", {'t'}, .button = "Triangles"},
    .height = height,
    .opened = find_square,
    .subject = ABOUT_SQUARE,
    .exclusive = true,
};
