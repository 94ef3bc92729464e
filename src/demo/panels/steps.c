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
static const double BITS_WIDTH = 406; /* beside the pictures; if not in a wide window, below them */

static const char definitions[] = "A mask has one bit for each pixel: 1 if it is solid. AND gives "
                                  "1 only where both masks have a 1.";

static box bounds_of(const app *a, int index) {
    return box_of(a->scene.sprites[index].footprint.bounds);
}
static box shared_box(const app *a) {
    return box_intersection(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B));
}

/* `index` is a sprite, or SPRITES for the AND of the two. */
static bool bit_of(const app *a, int index, hit_ivec pixel) {
    if (index == SPRITES) return bit_of(a, SPRITE_A, pixel) && bit_of(a, SPRITE_B, pixel);
    return hit_shape_covers(&a->scene.sprites[index].shape, pixel.x, pixel.y);
}

static colour shade_mask(const app *a, int index, hit_ivec pixel) {
    return !bit_of(a, index, pixel) ? 0 : index == SPRITES ? NEAR_CYAN : sprite_colour(index);
}

static colour shade_faint_mask(const app *a, int index, hit_ivec pixel) {
    return faded(shade_mask(a, index, pixel), 0.25);
}

/* ---- One row of bits */

/* Part of a row of the shared box: at the pointer, or else where sprites hit or come nearest. */
static box chosen_row(const app *a, double room) {
    const scene *s = &a->scene;
    const box shared = shared_box(a);
    hit_vec middle = s->searches.gap.found ? pixel_centre(s->searches.gap.a) : box_centre(shared);
    if (s->results.overlap.area > 0) middle = pixel_centre(s->results.first_pixel);
    if (a->pointer.on_stage && !is_dragging(a) && box_holds(shared, a->pointer.world))
        middle = a->pointer.world;
    const double bits = fmin(clamp(floor((room - LABEL_WIDTH) / BIT_SIDE), 1, MOST_BITS), shared.w);
    return box_kept_within((box){floor(middle.x - bits / 2), floor(middle.y), bits, 1}, shared);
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

/* Unlike the stage's, this zoom has no limits. */
static view view_into(box picture, box world) {
    const double zoom = fmin((picture.w - 2 * PICTURE_PADDING) / fmax(world.w, 1),
                             (picture.h - 2 * PICTURE_PADDING) / fmax(world.h, 1));
    return view_snapped(box_centre(world), box_centre(picture), zoom >= 2 ? floor(zoom) : zoom);
}

static void draw_frame(const canvas *c, box picture, const char *title, const char *caption,
                       colour paint) {
    const hit_vec below = {picture.x, picture.y + picture.h + CAPTION_HEIGHT / 2.0};
    draw_text(c, (hit_vec){picture.x, picture.y - TITLE_HEIGHT / 2.0 + 1}, title, STRONG(INK));
    fill_box(c, picture, 6, STAGE_GREY);
    draw_shortened(c, below, picture.w + MARGIN, caption, SMALL(paint));
}

static void draw_boxes_step(const canvas *c, const app *a, box picture) {
    const view through =
        view_into(picture, box_union(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B)));
    const box shared = shared_box(a);
    const bool meet = a->scene.results.boxes_overlap;
    draw_frame(c, picture, "1  Boxes",
               meet ? formatted("%.0f × %.0f shared", shared.w, shared.h).text : "nothing shared",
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
        area > 0 ? formatted("%" PRId64 " px: a hit", area) : (line){"none: a miss"};
    draw_frame(c, picture, titles[index],
               index < SPRITES ? a->scene.sprites[index].name : result.text,
               index < SPRITES ? sprite_colour(index) : TEAL);
    draw_centred(c, (hit_vec){picture.x - PICTURE_GAP / 2.0, box_centre(picture).y}, links[index],
                 TITLE(MUTED));

    const view through = view_into(picture, shared_box(a));
    const box shown = box_to_window(&through, shared_box(a));
    fill_box(c, shown, 0, index < SPRITES ? PAPER : NIGHT);
    draw_shaded(c, &through, shown, shade_mask, a, index);
    draw_pixel_grid(c, &through, shown);
    draw_outline(c, shown, (pen){AMBER, 1, 0});
    draw_outline(c, box_to_window(&through, row), (pen){index < SPRITES ? INK : PAPER, 1, 0});
}

/* ---- Layout */

static double bits_height(double width) {
    const double words = draw_wrapped(NULL, (hit_vec){0, 0}, width, definitions, BODY(0)).y;
    return words + BIT_ROWS * (BIT_SIDE + 1) + 2 * BITS_GAP;
}

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    box pictures = g->area, bits = g->area;
    if (is_wide(a)) {
        pictures.w -= BITS_WIDTH + 2 * MARGIN;
        bits = (box){bits.x + bits.w - BITS_WIDTH, bits.y + TITLE_HEIGHT, BITS_WIDTH, bits.h};
    } else {
        pictures.h -= bits_height(bits.w);
        bits.y += pictures.h;
    }
    if (!is_drawing(g)) return;
    const hit_vec words = draw_wrapped(c, (hit_vec){bits.x, bits.y + LINE_HEIGHT / 2 - 2}, bits.w,
                                       definitions, BODY(MUTED));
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
    if (is_wide(a))
        draw_text(c, (hit_vec){bits.x, bits.y - TITLE_HEIGHT / 2.0 + 1},
                  "The marked row, bit by bit", STRONG(INK));
    bits.y += words.y + BITS_GAP;
    bits.h = g->area.y + g->area.h - BITS_GAP - bits.y;
    draw_bits(c, a, bits, row);
}

static double height(const app *a) {
    const double usual = round(clamp(a->window_size.y * SHARE_OF_WINDOW, LOWEST, HIGHEST));
    if (is_wide(a)) return fmax(usual, TITLE_HEIGHT + bits_height(BITS_WIDTH));
    const double bits = bits_height(a->window_size.x - 2 * MARGIN);
    return fmax(usual - bits, LOWEST) + bits;
}

static line status(const app *a) {
    const bool can_point = a->scene.results.boxes_overlap && !a->active && !is_narrow(a);
    return formatted("%s", can_point ? "Point where the boxes meet to choose a row." : "");
}

static void find_sprites(app *a) {
    if (!sprite_in_view(a, SPRITE_A) || !sprite_in_view(a, SPRITE_B)) camera_fit_sprites(a);
}

const panel steps_panel = {
    show,
    .command = {GROUP_TESTS, "V", "Explain the sprite test", {'v'}, .button = "Steps"},
    .height = height,
    .status = status,
    .opened = find_sprites,
    .subject = ABOUT_SPRITES,
    .exclusive = true,
    .hides_overlap = true,
};
