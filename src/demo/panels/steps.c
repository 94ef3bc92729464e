/* The sprite test made visible, in four pictures: the two bounding boxes; each sprite's mask within
 * the part that they share; and the AND of those. Then one row of them is ANDed, bit by bit. */
#include "panels.h"

#include <inttypes.h>

#define PICTURES 4
#define BIT_ROWS (SPRITES + 1)
#define MOST_BITS 32
static const double PICTURE_GAP = 22, PICTURE_PADDING = 4, TITLE_HEIGHT = 28, CAPTION_HEIGHT = 24;
static const double SHARE_OF_WINDOW = 0.29, LOWEST = 108, HIGHEST = 240;
static const double BIT_SIDE = 15, TALLEST_BIT = 28, LABEL_WIDTH = 76, BITS_GAP = 5;
static const double ROOM_FOR_WORDS = 90; /* in a picture's caption */
static const double BITS_HEIGHT = 58;    /* of their three rows, at least */
static const double BITS_WIDTH = 406,
                    WIDE = 940; /* the bits go beside the pictures, or else below */

static const char definitions[] = "A mask has one bit for each pixel: 1 if it is solid. AND gives "
                                  "1 only where both masks have a 1.";

static box bounds_of(const app *a, int index) {
    return box_of(a->scene.sprites[index].footprint.bounds);
}
static box shared_box(const app *a) {
    return box_intersection(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B));
}

/* `index` is a sprite, or SPRITES for the AND of the two. */
static colour shade_mask(const app *a, int index, hit_ivec pixel) {
    if (index == SPRITES) return scene_overlaps_at(&a->scene, pixel) ? NEAR_CYAN : 0;
    const hit_shape *shape = &a->scene.sprites[index].shape;
    return hit_shape_covers(shape, pixel.x, pixel.y) ? sprite_colour(index) : 0;
}

static colour shade_faint_mask(const app *a, int index, hit_ivec pixel) {
    return faded(shade_mask(a, index, pixel), 0.25);
}

/* ---- One row of bits. It is where the sprites hit or come nearest, until the user chooses. */

static hit_vec chosen_point(const app *a) {
    const scene *s = &a->scene;
    if (a->state.row.made) return a->state.row.at;
    if (s->results.overlap.area > 0) return pixel_centre(s->results.first_pixel);
    return s->searches.gap.found ? pixel_centre(s->searches.gap.a) : box_centre(shared_box(a));
}

/* As much of that row of the shared box as there is room for. */
static box chosen_row(const app *a, double room) {
    const box shared = shared_box(a);
    const hit_vec middle = chosen_point(a);
    const double bits = fmin(clamp(floor((room - LABEL_WIDTH) / BIT_SIDE), 1, MOST_BITS), shared.w);
    return box_kept_within((box){floor(middle.x - bits / 2), floor(middle.y), bits, 1}, shared);
}

static void hold(app *a, hit_vec world) {
    a->state.row =
        (struct row_choice){true, true, box_nearest(box_grown(shared_box(a), -0.5), world)};
}

static void hold_on_stage(app *a, action act) {
    (void)act;
    hold(a, a->pointer.world);
}

/* Dragging a sprite releases the held row. */
static void follow_p(app *a) {
    const bool moving_sprite = a->drag.held.press == grab_sprite && a->drag.moved;
    if (moving_sprite || !box_holds(shared_box(a), a->state.row.at))
        a->state.row = (struct row_choice){0};
    if (!moving_sprite && !a->state.row.held && has_p(a) && box_holds(shared_box(a), a->p))
        a->state.row = (struct row_choice){true, false, a->p};
}

/* The page keys go from row to row, unless there are frames for them to turn. */
static bool use_key(app *a, int key, step_size step) {
    const int rows = ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP)) * (int)by_step(step, 1, 10, 1);
    if (rows == 0 || is_shown(a, &filmstrip_panel)) return false;
    hold(a, plus(chosen_point(a), (hit_vec){0, rows}));
    return true;
}

/* The shared box, where a drag still does what it would, and the chosen row across it. */
static void show_on_stage(gui *g, const app *a) {
    if (!a->scene.results.boxes_overlap || !sprites_have_controls(a)) return;
    const box shared = shared_box(a), row = {shared.x, chosen_row(a, 0).y, shared.w, 1};
    control over_box = stage_control(g, a, box_intersection(box_shown(a, shared), g->area));
    over_box.click = hold_on_stage;
    add_control(g, a, over_box);
    draw_outline(&g->canvas, box_shown(a, shared), (pen){AMBER, 1, 0});
    if (a->state.row.made)
        draw_outline(&g->canvas, box_shown(a, row), (pen){on_backdrop(a, INK), 1, 0});
}

static void draw_bits(const canvas *c, const app *a, box area, box row) {
    const double pitch = fmin(floor(area.h / BIT_ROWS), TALLEST_BIT);
    for (int i = 0; i < BIT_ROWS; i++) {
        const double y = area.y + i * pitch;
        draw_shortened(c, (hit_vec){area.x, y + pitch / 2}, LABEL_WIDTH - 4,
                       i < SPRITES ? a->scene.sprites[i].name : "AND",
                       SMALL(i < SPRITES ? sprite_colour(i) : TEAL));
        for (int k = 0; k < row.w; k++) {
            const colour set = shade_mask(a, i, (hit_ivec){(int)row.x + k, (int)row.y});
            const box cell = {area.x + LABEL_WIDTH + k * BIT_SIDE, y, BIT_SIDE - 1, pitch - 1};
            fill_box(c, cell, 2, set ? set : WASH);
            draw_centred(c, box_centre(cell), set ? "1" : "0",
                         SMALL(!set          ? FAINT
                               : i < SPRITES ? PAPER
                                             : INK));
        }
    }
}

/* ---- The pictures */

static box picture_box(box area, int index) {
    const double width = floor((area.w + PICTURE_GAP) / PICTURES) - PICTURE_GAP;
    return (box){area.x + index * (width + PICTURE_GAP), area.y + TITLE_HEIGHT, width,
                 area.h - TITLE_HEIGHT - CAPTION_HEIGHT};
}

static view view_in_frame(box picture, box world) {
    return view_into(box_grown(picture, -PICTURE_PADDING), world);
}

static void hold_in_picture(app *a, action act) {
    (void)act;
    const view through = view_in_frame(a->drag.held.area, shared_box(a));
    hold(a, to_world(&through, a->pointer.window));
}

static void draw_frame(const canvas *c, box picture, const char *title, const char *caption,
                       colour paint) {
    const hit_vec below = {picture.x, picture.y + picture.h + CAPTION_HEIGHT / 2.0};
    draw_text(c, (hit_vec){picture.x, picture.y - TITLE_HEIGHT / 2.0 + 1}, title, STRONG(INK));
    fill_box(c, picture, 6, STAGE_GREY);
    draw_shortened(c, below, picture.w + PICTURE_GAP - 2 * PICTURE_PADDING, caption, SMALL(paint));
}

static void draw_boxes_step(const canvas *c, const app *a, box picture) {
    const view through =
        view_in_frame(picture, box_union(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B)));
    const box shared = shared_box(a);
    const bool meet = a->scene.results.boxes_overlap;
    draw_frame(c, picture, "1  Boxes",
               meet ? formatted("%.0f × %.0f%s", shared.w, shared.h,
                                picture.w > ROOM_FOR_WORDS ? " shared" : "")
                          .text
                    : "apart",
               INK);
    if (meet) fill_box(c, box_to_window(&through, shared), 0, faded(AMBER, 0.55));
    for (int i = 0; i < SPRITES; i++) {
        if (a->scene.sprites[i].footprint.area == 0) continue;
        draw_shaded(c, &through, box_to_window(&through, bounds_of(a, i)), shade_faint_mask, a, i);
        draw_outline(c, box_to_window(&through, bounds_of(a, i)), (pen){sprite_colour(i), 1, 0});
    }
}

/* A mask or the AND, within the shared box, with the chosen row marked. */
static void draw_mask_step(const canvas *c, const app *a, box picture, int index, box row) {
    static const char *const titles[BIT_ROWS] = {"2  Masks, in that part", "", "3  AND"};
    static const char *const links[BIT_ROWS] = {"→", "&", "="};
    const int64_t area = a->scene.results.overlap.area;
    const line result =
        area > 0 ? formatted("%" PRId64 " px%s", area, picture.w > ROOM_FOR_WORDS ? ": a hit" : "")
                 : (line){"a miss"};
    draw_frame(c, picture, titles[index],
               index < SPRITES ? a->scene.sprites[index].name : result.text,
               index < SPRITES ? sprite_colour(index) : TEAL);
    draw_centred(c, (hit_vec){picture.x - PICTURE_GAP / 2.0, box_centre(picture).y}, links[index],
                 TITLE(MUTED));

    const view through = view_in_frame(picture, shared_box(a));
    const box shown = box_to_window(&through, shared_box(a));
    fill_box(c, shown, 0, index < SPRITES ? PAPER : NIGHT);
    draw_shaded(c, &through, shown, shade_mask, a, index);
    draw_pixel_grid(*c, &through, shown);
    draw_outline(c, shown, (pen){AMBER, 1, 0});
    draw_outline(c, box_to_window(&through, row), (pen){index < SPRITES ? INK : PAPER, 1, 0});
}

/* ---- Layout */

static double words_height(double width) {
    return draw_wrapped(NULL, (hit_vec){0, 0}, width, definitions, BODY(0)).y;
}

/* Where room is short, the definitions are left out. */
static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const bool wide = g->area.w >= WIDE;
    box pictures = g->area, bits = g->area;
    double words = words_height(wide ? BITS_WIDTH : bits.w);
    if (wide) {
        pictures.w -= BITS_WIDTH + 2 * MARGIN;
        bits = (box){bits.x + bits.w - BITS_WIDTH, bits.y + TITLE_HEIGHT, BITS_WIDTH, bits.h};
    } else {
        if (pictures.h < LOWEST + words + BITS_HEIGHT) words = 0;
        pictures.h -= words + BITS_HEIGHT;
        bits.y += pictures.h;
    }
    for (int i = 1; i < PICTURES && a->scene.results.boxes_overlap; i++)
        add_control(
            g, a,
            (control){picture_box(pictures, i), .press = hold_in_picture, .drag = hold_in_picture});
    if (!is_drawing(g)) return;

    draw_boxes_step(c, a, picture_box(pictures, 0));
    if (!a->scene.results.boxes_overlap) {
        const box rest = picture_box(pictures, 1);
        draw_wrapped(c, (hit_vec){rest.x, rest.y + LINE_HEIGHT / 2}, pictures.w * 2 / 3,
                     "These boxes hold every solid pixel, and they do not meet. So it is a miss. "
                     "Drag the sprites together to see the rest.",
                     BODY(INK));
        return;
    }
    const box row = chosen_row(a, bits.w);
    for (int i = 0; i < BIT_ROWS; i++) draw_mask_step(c, a, picture_box(pictures, 1 + i), i, row);
    if (wide)
        draw_text(c, (hit_vec){bits.x, bits.y - TITLE_HEIGHT / 2.0 + 1},
                  "The marked row, bit by bit", STRONG(INK));
    if (words > 0)
        draw_wrapped(c, (hit_vec){bits.x, bits.y + LINE_HEIGHT / 2 - 2}, bits.w, definitions,
                     BODY(MUTED));
    bits.y += words + BITS_GAP;
    bits.h = g->area.y + g->area.h - BITS_GAP - bits.y;
    draw_bits(c, a, bits, row);
}

static double height(const app *a, double width) {
    const double usual = round(clamp(a->window_size.y * SHARE_OF_WINDOW, LOWEST, HIGHEST));
    if (width >= WIDE) return fmax(usual, TITLE_HEIGHT + words_height(BITS_WIDTH) + BITS_HEIGHT);
    return fmax(usual, LOWEST + words_height(width) + BITS_HEIGHT);
}

static line status(const app *a) {
    if (!a->scene.results.boxes_overlap) return (line){""};
    if (by_touch(a)) return (line){"Tap where the boxes meet, or a picture, to choose a row."};
    if (a->state.row.held) return (line){"The row is held. Click to choose another."};
    return formatted("Point where the boxes meet to choose a row, and click to hold it%s.",
                     is_shown(a, &filmstrip_panel) ? "" : "; or use PgUp and PgDn");
}

static void start_afresh(app *a) { a->state.row = (struct row_choice){0}; }

const panel steps_panel = {
    .on_stage = show_on_stage,
    .show = show,
    .height = height,
    .command = {GROUP_TESTS, "V", {'v'}, .button = "Steps", .help = "Explain the sprite test"},
    .name = "steps",
    .status = status,
    .opened = start_afresh,
    .update = follow_p,
    .key = use_key,
    .subject = ABOUT_SPRITES,
};
