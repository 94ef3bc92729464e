/* The point-in-square test made visible. Each edge makes a triangle with the point P, and the way
 * that the triangle turns tells which side of the edge P is on. Green always means the inner side,
 * and purple the outer. The edge that P is nearest to crossing is worked out in numbers. */
#include "panels.h"

/* The panel has two blocks, side by side if it is wide. The first is one edge: in words, as a
 * formula, and with the numbers put in. The second is all four areas, and their verdict. */
static const double WORDS_Y = 17, FORMULA_Y = 40, NUMBERS_Y = 59, BLOCK_HEIGHT = 68;
static const double FIRST_BLOCK_WIDTH = 480, AREAS_Y = 7, VERDICT_Y = 49, SPARE_HEIGHT = 8;
static const double WIDE = 940, ROOM_FOR_ADVICE = 540, ROOM_FOR_LONG_NAME = 420;
static const double CHIP_WIDTH = 140, CHIP_HEIGHT = 26, CHIP_GAP = 6;
static const double NAME_OFFSET = 14;                         /* from a point to its letter */
static const double LARGEST_ARROW = 13, SMALLEST_ARROW = 3.5; /* radii */
static const hit_vec FIRST_P = {45, -35}; /* from the centre: inside even the smallest square */

/* Edge 0 runs from corner A to B, and edge 3 from D to A. */
static hit_vec corner(const app *a, int index) { return a->scene.square.corners[index % CORNERS]; }
static char letter(int index) { return (char)('A' + index % CORNERS); }

static double area_of(const app *a, int edge) {
    return hit_triangle_area(corner(a, edge), corner(a, edge + 1), a->p);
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
                         point_shown(a, a->p)};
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
    const hit_vec p = point_shown(a, a->p);
    fill_circle(c, p, 4, style.paint);
    const bool outside = area_of(a, edge_of_least_area(a)) < 0;
    const hit_vec name =
        plus(p, with_length(outside ? minus(p, centre) : (hit_vec){-1, -1}, NAME_OFFSET));
    fill_circle(c, name, NAME_OFFSET - 5,
                INK); /* keeps the letter readable where four lines meet */
    draw_centred(c, name, "P", STRONG(PAPER));
}

static void show_on_stage(gui *g, const app *a) {
    const int worked = edge_of_least_area(a);
    for (int i = 1; i <= CORNERS; i++)
        draw_triangle(&g->canvas, a, (worked + i) % CORNERS, i == CORNERS);
    draw_square_outline(&g->canvas, a);
    draw_letters(&g->canvas, a);
}

/* ---- In the panel */

/* An area as a reader would work it out, from factors that are rounded as they are printed. */
typedef struct worked_sum {
    int decimals; /* the fewest that give the true sign; or 0 if even the most do not */
    hit_vec along, to_p;
    double area;
} worked_sum;

enum { MOST_DECIMALS = 9 };

static hit_vec rounded(hit_vec v) { return (hit_vec){round(v.x), round(v.y)}; }

/* The factors are scaled to whole numbers, so that the only rounding is the one that shows. */
static worked_sum work_out(const app *a, int edge) {
    const double truth = area_of(a, edge);
    for (int decimals = 1; decimals <= MOST_DECIMALS; decimals++) {
        const double unit = pow(10, decimals);
        const hit_vec along = rounded(times(minus(corner(a, edge + 1), corner(a, edge)), unit));
        const hit_vec to_p = rounded(times(minus(a->p, corner(a, edge)), unit));
        const double area = hit_triangle_area((hit_vec){0, 0}, along, to_p) / unit / unit;
        if ((area > 0) == (truth > 0) && (area < 0) == (truth < 0))
            return (worked_sum){decimals, times(along, 1 / unit), times(to_p, 1 / unit), area};
    }
    return (worked_sum){.area = truth};
}

static line signed_number(double value) {
    const char *sign = value > 0 ? "+" : value < 0 ? "−" : "";
    const double size = fabs(value);
    return size < 100 || size > 1e8 ? formatted("%s%.3g", sign, size)
                                    : formatted("%s%.0f", sign, size);
}

static line factor(double value, int decimals) {
    if (decimals == 0) return (line){"…"};
    return formatted(value < 0 ? "(−%.*f)" : "%.*f", decimals, fabs(value));
}

/* The formula, in pieces, each with its number underneath. */
static void draw_formula(const canvas *c, const app *a, box area, int edge) {
    const char from = letter(edge), to = letter(edge + 1);
    const worked_sum sum = work_out(a, edge);
    const line pieces[][2] = {
        {formatted(area.w < ROOM_FOR_LONG_NAME ? "%c%cP" : "area(%c, %c, P)", from, to),
         signed_number(sum.area)},
        {{" = ("}, {" = ("}},
        {formatted("(%c.x − %c.x)", to, from), factor(sum.along.x, sum.decimals)},
        {{" * "}, {" * "}},
        {formatted("(P.y − %c.y)", from), factor(sum.to_p.y, sum.decimals)},
        {{" − "}, {" − "}},
        {formatted("(%c.y − %c.y)", to, from), factor(sum.along.y, sum.decimals)},
        {{" * "}, {" * "}},
        {formatted("(P.x − %c.x)", from), factor(sum.to_p.x, sum.decimals)},
        {{") / 2"}, {") / 2"}},
    };
    enum { PIECES = sizeof pieces / sizeof *pieces };
    double widths[PIECES], total = 0;
    for (int i = 0; i < PIECES; i++)
        total += widths[i] = fmax(text_width(pieces[i][0].text, BODY(0)),
                                  text_width(pieces[i][1].text, i == 0 ? STRONG(0) : BODY(0)));
    const double shrink = fmin(area.w / total, 1), size = BODY(0).size * shrink;
    for (int i = 0; i < PIECES; i++) {
        const double middle = area.x + widths[i] * shrink / 2;
        draw_centred(c, (hit_vec){middle, area.y + FORMULA_Y}, pieces[i][0].text,
                     (text_style){size, false, MUTED});
        draw_centred(c, (hit_vec){middle, area.y + NUMBERS_Y}, pieces[i][1].text,
                     (text_style){size, i == 0, i == 0 ? colour_of(sum.area) : INK});
        area.x += widths[i] * shrink;
    }
}

static void draw_areas(const canvas *c, const app *a, box area, int worked) {
    const double width = fmin(CHIP_WIDTH, floor((area.w + CHIP_GAP) / (int)CORNERS) - CHIP_GAP);
    for (int i = 0; i < CORNERS; i++) {
        const box chip = {area.x + i * (width + CHIP_GAP), area.y + AREAS_Y, width, CHIP_HEIGHT};
        const colour paint = colour_of(area_of(a, i));
        const line label = formatted(
            "%c%cP%s%s", letter(i), letter(i + 1), area.w < ROOM_FOR_LONG_NAME ? " " : " = ",
            signed_number(i == worked ? work_out(a, i).area : area_of(a, i)).text);
        fill_box(c, chip, 6, faded(paint, i == worked ? 1 : 0.13));
        draw_fitted(c, (hit_vec){chip.x + CHIP_GAP, box_centre(chip).y}, width - 2 * CHIP_GAP,
                    label.text, STRONG(i == worked ? PAPER : paint));
    }
}

static void show(gui *g, const app *a) {
    if (!is_drawing(g)) return;
    const canvas *c = &g->canvas;
    const int edge = edge_of_least_area(a);
    box area = g->area;
    const double least = area_of(a, edge);
    const char from = letter(edge), to = letter(edge + 1);
    const line words = formatted("%c → %c → P %s %c%c.", from, to,
                                 least > 0   ? "turns clockwise: P is on the inner side of"
                                 : least < 0 ? "turns anticlockwise: P is on the outer side of"
                                             : "does not turn: P is on the line",
                                 from, to);
    draw_fitted(c, (hit_vec){area.x, area.y + WORDS_Y}, area.w, words.text, BODY(INK));
    draw_formula(c, a, area, edge);

    area = area.w >= WIDE ? (box){area.x + FIRST_BLOCK_WIDTH, area.y + SPARE_HEIGHT,
                                  area.w - FIRST_BLOCK_WIDTH, area.h}
                          : (box){area.x, area.y + BLOCK_HEIGHT, area.w, area.h};
    draw_areas(c, a, area, edge);

    const bool inside = a->p_hits_square;
    const hit_vec at = {area.x, area.y + VERDICT_Y};
    const double end = draw_text(c, at,
                                 inside ? "No two signs differ, so P is inside."
                                        : "The signs differ, so P is outside.",
                                 STRONG(inside ? POSITIVE : NEGATIVE));
    if (area.w >= ROOM_FOR_ADVICE)
        draw_text(c, (hit_vec){end + MARGIN, at.y}, "Move P across an edge, and watch its sign.",
                  BODY(MUTED));
}

static double height(const app *a, double width) {
    (void)a;
    return BLOCK_HEIGHT + (width >= WIDE ? SPARE_HEIGHT : BLOCK_HEIGHT);
}

static void start_inside(app *a) { suggest_p(a, plus(SQUARE_CENTRE, FIRST_P)); }

static line status(const app *a) {
    return formatted("%s", by_touch(a) ? "Tap or slide a finger to move P."
                                       : "P follows the pointer, and the arrow keys move it.");
}

const panel triangles_panel = {
    .on_stage = show_on_stage,
    .show = show,
    .height = height,
    .command = {GROUP_TESTS, "T", {'t'}, .button = "Triangles", .help = "Explain the square test"},
    .name = "triangles",
    .status = status,
    .opened = start_inside,
    .subject = ABOUT_SQUARE,
    .holds_p = true,
};
