/* The point-in-square test made visible. Each edge makes a triangle with the point P, and the way
 * that the triangle turns tells which side of the edge P is on. Green always means the inner side,
 * and purple the outer. The edge that P is nearest to crossing is worked out in numbers. */
#include "hit_tests.h"
#include "panels.h"

/* The panel has two blocks, side by side if it is wide. The first is one edge: in words, as a
 * formula, and with the numbers put in. The second is all four areas, and their verdict. */
static const double WORDS_Y = 17, FORMULA_Y = 40, NUMBERS_Y = 59, BLOCK_HEIGHT = 68;
static const double FIRST_BLOCK_WIDTH = 480, AREAS_Y = 7, VERDICT_Y = 49, SPARE_HEIGHT = 8;
static const double CHIP_WIDTH = 140, CHIP_HEIGHT = 26, CHIP_GAP = 6;
static const double NAME_OFFSET = 14;                         /* from a point to its letter */
static const double LARGEST_ARROW = 13, SMALLEST_ARROW = 3.5; /* radii */
static const hit_vec FIRST_P = {45, -35}; /* from the centre: inside even the smallest square */

/* Edge 0 runs from corner A to B, and edge 3 from D to A. */
static hit_vec corner(const app *a, int index) { return a->scene.square.corners[index % CORNERS]; }
static char letter(int index) { return (char)('A' + index % CORNERS); }

static double area_of(const app *a, int edge) {
    return hit_triangle_area(corner(a, edge), corner(a, edge + 1), a->point_p);
}

/* P is on the outer side of this edge, if of any. */
static int edge_of_least_area(const app *a) {
    int least = 0;
    for (int i = 1; i < CORNERS; i++)
        if (area_of(a, i) < area_of(a, least)) least = i;
    return least;
}

static colour colour_of(double area) { return area < 0 ? NEGATIVE : POSITIVE; }

/* ---- On the stage */

/* The edge's line, carried on across the window, and the half-plane beyond it. */
static void draw_outer_side(const canvas *c, const app *a, hit_vec from, hit_vec to) {
    const colour paint = on_backdrop(a, NEGATIVE);
    const hit_vec along = with_length(minus(to, from), length(from) + length(a->window_size));
    const hit_vec out = {along.y, -along.x};
    const hit_vec ends[] = {minus(from, along), plus(from, along)};
    fill_convex(c, (hit_vec[]){ends[0], ends[1], plus(ends[1], out), plus(ends[0], out)}, 4,
                faded(paint, 0.08));
    draw_line(c, ends[0], ends[1], (pen){paint, 1.2, 6});
}

/* The arrow lies in the triangle's incircle, so it shrinks to nothing before the sign flips. */
static void draw_direction(const canvas *c, const hit_vec t[3], colour paint) {
    hit_vec weighted = {0, 0};
    double perimeter = 0;
    for (int i = 0; i < 3; i++) {
        const double opposite = length(minus(t[(i + 1) % 3], t[(i + 2) % 3]));
        weighted = plus(weighted, times(t[i], opposite));
        perimeter += opposite;
    }
    const double area = hit_triangle_area(t[0], t[1], t[2]);
    const double radius = fmin(1.3 * fabs(area) / perimeter, LARGEST_ARROW);
    if (radius >= SMALLEST_ARROW)
        draw_turning_arrow(c, times(weighted, 1 / perimeter), radius, area > 0 ? 1 : -1,
                           (pen){paint, 1.8, 0});
}

/* The triangle that is being worked out is darker, and has arrows along its three sides. */
static void draw_triangle(const canvas *c, const app *a, int edge, bool worked) {
    const hit_vec t[] = {point_shown(a, corner(a, edge)), point_shown(a, corner(a, edge + 1)),
                         point_shown(a, a->point_p)};
    const colour paint = on_backdrop(a, colour_of(area_of(a, edge)));
    if (area_of(a, edge) < 0) draw_outer_side(c, a, t[0], t[1]);
    fill_convex(c, t, 3, faded(paint, worked ? 0.3 : 0.1));
    draw_line(c, t[0], t[2], (pen){on_backdrop(a, MUTED), 1, 0});
    draw_direction(c, t, paint);
    for (int i = 0; i < 3 && worked; i++) {
        const hit_vec side = minus(t[(i + 1) % 3], t[i]);
        draw_line(c, t[i], t[(i + 1) % 3], (pen){paint, 2, 0});
        if (length(side) > 2 * NAME_OFFSET)
            draw_arrow(c, t[i], plus(t[i], times(side, 0.55)), 8, (pen){paint, 2, 0});
    }
}

static void draw_letters(const canvas *c, const app *a) {
    const hit_vec centre = point_shown(a, SQUARE_CENTRE);
    const text_style style = STRONG(on_backdrop(a, INK));
    for (int i = 0; i < CORNERS; i++) {
        const hit_vec at = point_shown(a, corner(a, i));
        draw_centred(c, plus(at, with_length(minus(at, centre), NAME_OFFSET)),
                     (char[]){letter(i), '\0'}, style);
    }
    const hit_vec p = point_shown(a, a->point_p);
    fill_circle(c, p, 4, style.paint);
    const bool outside = area_of(a, edge_of_least_area(a)) < 0;
    const hit_vec name =
        plus(p, with_length(outside ? minus(p, centre) : (hit_vec){-1, -1}, NAME_OFFSET));
    fill_circle(c, name, NAME_OFFSET - 5, INK); /* as four lines meet here */
    draw_centred(c, name, "P", STRONG(PAPER));
}

/* ---- In the panel */

static line signed_number(double value) {
    const char *sign = value > 0 ? "+" : value < 0 ? "−" : "";
    const double size = fabs(value);
    return size < 10 || size > 1e8 ? formatted("%s%.2g", sign, size)
                                   : formatted("%s%.0f", sign, size);
}

static line factor(double value) {
    return value < 0 ? formatted("(−%.1f)", -value) : formatted("%.1f", value);
}

/* The formula, in pieces, each with its number underneath. */
static void draw_formula(const canvas *c, const app *a, box area, int edge) {
    const char from = letter(edge), to = letter(edge + 1);
    const hit_vec along = minus(corner(a, edge + 1), corner(a, edge));
    const hit_vec to_p = minus(a->point_p, corner(a, edge));
    const line pieces[][2] = {
        {formatted("area(%c, %c, P)", from, to), signed_number(area_of(a, edge))},
        {{" = ("}, {" = ("}},
        {formatted("(%c.x − %c.x)", to, from), factor(along.x)},
        {{" * "}, {" * "}},
        {formatted("(P.y − %c.y)", from), factor(to_p.y)},
        {{" − "}, {" − "}},
        {formatted("(%c.y − %c.y)", to, from), factor(along.y)},
        {{" * "}, {" * "}},
        {formatted("(P.x − %c.x)", from), factor(to_p.x)},
        {{") / 2"}, {") / 2"}},
    };
    const int count = sizeof pieces / sizeof *pieces;
    double width = 0;
    for (int i = 0; i < count; i++) width += text_width(pieces[i][0].text, BODY(0));
    const double size = BODY(0).size * fmin(area.w / width, 1);
    for (int i = 0; i < count; i++) {
        const double end = draw_text(c, (hit_vec){area.x, area.y + FORMULA_Y}, pieces[i][0].text,
                                     (text_style){size, false, MUTED});
        draw_centred(c, (hit_vec){(area.x + end) / 2, area.y + NUMBERS_Y}, pieces[i][1].text,
                     (text_style){size, i == 0, i == 0 ? colour_of(area_of(a, edge)) : INK});
        area.x = end;
    }
}

static void draw_areas(const canvas *c, const app *a, box area, int worked) {
    const double width = fmin(CHIP_WIDTH, floor((area.w + CHIP_GAP) / (int)CORNERS) - CHIP_GAP);
    for (int i = 0; i < CORNERS; i++) {
        const box chip = {area.x + i * (width + CHIP_GAP), area.y + AREAS_Y, width, CHIP_HEIGHT};
        const colour paint = colour_of(area_of(a, i));
        const line label =
            formatted("%c%cP = %s", letter(i), letter(i + 1), signed_number(area_of(a, i)).text);
        fill_box(c, chip, 6, faded(paint, i == worked ? 1 : 0.13));
        draw_fitted(c, (hit_vec){chip.x + CHIP_GAP, box_centre(chip).y}, width - 2 * CHIP_GAP,
                    label.text, STRONG(i == worked ? PAPER : paint));
    }
}

static void draw_explanation(const canvas *c, const app *a, box area, int edge) {
    const double least = area_of(a, edge);
    const char from = letter(edge), to = letter(edge + 1);
    const line words = formatted("%c → %c → P %s %c%c.", from, to,
                                 least > 0   ? "turns clockwise: P is on the inner side of"
                                 : least < 0 ? "turns anticlockwise: P is on the outer side of"
                                             : "does not turn: P is on the line",
                                 from, to);
    draw_fitted(c, (hit_vec){area.x, area.y + WORDS_Y}, area.w, words.text, BODY(INK));
    draw_formula(c, a, area, edge);

    area = is_wide(a) ? (box){area.x + FIRST_BLOCK_WIDTH, area.y + SPARE_HEIGHT,
                              area.w - FIRST_BLOCK_WIDTH, area.h}
                      : (box){area.x, area.y + BLOCK_HEIGHT, area.w, area.h};
    draw_areas(c, a, area, edge);

    const bool inside = point_hits_square(a->scene.square.corners, a->point_p);
    const hit_vec at = {area.x, area.y + VERDICT_Y};
    const double end = draw_text(c, at,
                                 inside ? "No two signs differ, so P is inside."
                                        : "The signs differ, so P is outside.",
                                 STRONG(inside ? POSITIVE : NEGATIVE));
    if (!is_narrow(a))
        draw_text(c, (hit_vec){end + MARGIN, at.y}, "Move P across an edge, and watch its sign.",
                  BODY(MUTED));
}

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const int worked = edge_of_least_area(a);
    for (int i = 1; i <= CORNERS; i++) draw_triangle(c, a, (worked + i) % CORNERS, i == CORNERS);
    draw_square_outline(c, a);
    draw_letters(c, a);
    /* Those may reach below the stage, so the band is painted again. */
    draw_explanation(c, a, band(g, a, docked_box(a, &triangles_panel), true), worked);
}

static double height(const app *a) {
    return BLOCK_HEIGHT + (is_wide(a) ? SPARE_HEIGHT : BLOCK_HEIGHT);
}

static void start_inside(app *a) {
    a->point_p = plus(SQUARE_CENTRE, FIRST_P);
    select_sprite(a, a->selected, false); /* its handles would only distract */
    camera_visit_square(a);
}

static void follow_pointer(app *a) {
    if (a->pointer.on_stage) a->point_p = a->pointer.world;
}

const panel triangles_panel = {
    show,
    .command = {GROUP_TESTS, "T", "Explain the square test", {'t'}, .button = "Triangles"},
    .height = height,
    .opened = start_inside,
    .update = follow_pointer,
    .subject = ABOUT_SQUARE,
    .exclusive = true,
};
