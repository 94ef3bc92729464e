/* The sprite test made visible, in five pictures: the two bounding boxes; each sprite's mask within
 * the part that they share; the AND of those; and the rectangle round what is left. */
#include "panels.h"

#include <inttypes.h>

#define PICTURES 5
static const double PICTURE_GAP = 22, PICTURE_PADDING = 4, TITLE_HEIGHT = 28, CAPTION_HEIGHT = 24;
static const double SHARE_OF_WINDOW = 0.29, LOWEST = 132, HIGHEST = 240;

static box bounds_of(const app *a, int index) {
    return box_of(a->scene.sprites[index].footprint.bounds);
}
static box shared_box(const app *a) {
    return box_intersection(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B));
}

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

static colour shade_mask(const app *a, int index, hit_ivec pixel) {
    return hit_shape_covers(&a->scene.sprites[index].shape, pixel.x, pixel.y) ? sprite_colour(index)
                                                                              : 0;
}

static colour shade_faint_mask(const app *a, int index, hit_ivec pixel) {
    return faded(shade_mask(a, index, pixel), 0.25);
}

/* The AND of the two masks. */
static colour shade_both(const app *a, int index, hit_ivec pixel) {
    (void)index;
    return shade_mask(a, SPRITE_A, pixel) && shade_mask(a, SPRITE_B, pixel) ? NEAR_CYAN : 0;
}

static void draw_caption(const canvas *c, box picture, const char *text, colour paint) {
    draw_shortened(c, (hit_vec){picture.x, picture.y + picture.h + CAPTION_HEIGHT / 2.0},
                   picture.w + MARGIN, text, SMALL(paint));
}

static void draw_boxes_step(const canvas *c, const app *a, box picture) {
    const view through =
        view_into(picture, box_union(bounds_of(a, SPRITE_A), bounds_of(a, SPRITE_B)));
    const box shared = shared_box(a);
    if (a->scene.results.boxes_overlap)
        fill_box(c, box_to_window(&through, shared), 0, faded(AMBER, 0.55));
    for (int i = 0; i < SPRITES; i++) {
        if (a->scene.sprites[i].footprint.area == 0) continue;
        draw_shaded(c, &through, box_to_window(&through, bounds_of(a, i)), shade_faint_mask, a, i);
        draw_outline(c, box_to_window(&through, bounds_of(a, i)), (pen){sprite_colour(i), 1, 0});
    }
    const line size = formatted("share %.0f × %.0f px", shared.w, shared.h);
    draw_caption(c, picture, a->scene.results.boxes_overlap ? size.text : "nothing shared", INK);
}

/* Returns the view, which is the same for all the pictures of the shared box. */
static view draw_shared_box(const canvas *c, const app *a, box picture, shader *shade, int index) {
    const view through = view_into(picture, shared_box(a));
    const box shown = box_to_window(&through, shared_box(a));
    fill_box(c, shown, 0, shade == shade_both ? NIGHT : PAPER);
    draw_shaded(c, &through, shown, shade, a, index);
    draw_pixel_grid(c, &through, shown);
    draw_outline(c, shown, (pen){AMBER, 1, 0});
    return through;
}

static void draw_pixel_steps(const canvas *c, const app *a, box area) {
    const hit_overlap *overlap = &a->scene.results.overlap;
    for (int i = 0; i < SPRITES; i++) {
        draw_shared_box(c, a, picture_box(area, 1 + i), shade_mask, i);
        draw_caption(c, picture_box(area, 1 + i), a->scene.sprites[i].name, sprite_colour(i));
    }
    draw_shared_box(c, a, picture_box(area, 3), shade_both, 0);
    if (overlap->area == 0) {
        draw_caption(c, picture_box(area, 3), "none: a miss", INK);
        return;
    }
    draw_caption(c, picture_box(area, 3), formatted("%" PRId64 " px in both", overlap->area).text,
                 TEAL);

    const view through = draw_shared_box(c, a, picture_box(area, 4), shade_both, 0);
    draw_outline(c, box_to_window(&through, box_of(overlap->bounds)), (pen){BRIGHT_TEAL, 2, 0});
    const line size = formatted("%d × %d px", overlap->bounds.w, overlap->bounds.h);
    draw_caption(c, picture_box(area, 4), size.text, TEAL);
}

static void show(gui *g, const app *a) {
    static const char *const titles[PICTURES] = {"1  The boxes",
                                                 "2  Each mask, where the boxes meet", "",
                                                 "3  Their AND", "4  Its rectangle"};
    static const char *const links[PICTURES] = {"", "→", "&", "=", "→"};
    const int reached = !a->scene.results.boxes_overlap      ? 1
                        : a->scene.results.overlap.area == 0 ? 4
                                                             : PICTURES;
    const canvas *c = &g->canvas;
    const box area = g->area;
    for (int i = 0; i < PICTURES; i++) {
        const box picture = picture_box(area, i);
        draw_text(c, (hit_vec){picture.x, picture.y - TITLE_HEIGHT / 2.0 + 1}, titles[i],
                  STRONG(i < reached ? INK : FAINT));
        if (i >= reached) continue;
        fill_box(c, picture, 6, STAGE_GREY);
        draw_centred(c, (hit_vec){picture.x - PICTURE_GAP / 2.0, box_centre(picture).y}, links[i],
                     TITLE(MUTED));
    }
    draw_boxes_step(c, a, picture_box(area, 0));
    if (a->scene.results.boxes_overlap)
        draw_pixel_steps(c, a, area);
    else
        draw_text(c, (hit_vec){picture_box(area, 1).x, box_centre(picture_box(area, 1)).y},
                  "The boxes miss, so the test stops here, without reading a pixel.", BODY(INK));
}

static double height(const app *a) {
    return round(clamp(a->window_size.y * SHARE_OF_WINDOW, LOWEST, HIGHEST));
}

const panel steps_panel = {
    show,
    .command = {GROUP_TESTS, "V", "Explain the sprite test", {'v'}, .button = "Steps"},
    .height = height,
    .subject = ABOUT_SPRITES,
    .exclusive = true,
    .hides_overlap = true,
};
