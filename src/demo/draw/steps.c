/* The sprite test made visible, in five pictures: the two bounding boxes; each sprite's mask within
 * the part that they share; the AND of those; and the rectangle round what is left. */
#include "guides.h"

#include <inttypes.h>
#include <stdio.h>

enum { PICTURES = 5, PICTURE_GAP = 22, TITLE_HEIGHT = 28, CAPTION_HEIGHT = 24 };

static box bounds_of(const scene *s, int index) {
    return box_of(s->sprites[index].footprint.bounds);
}
static box shared_box(const scene *s) {
    return box_intersection(bounds_of(s, SPRITE_A), bounds_of(s, SPRITE_B));
}

static box picture_box(const scene *s, int index) {
    const box panel = content_of(explanation_panel(s));
    const double width = floor((panel.w + PICTURE_GAP) / PICTURES) - PICTURE_GAP;
    return (box){panel.x + index * (width + PICTURE_GAP), panel.y + TITLE_HEIGHT, width,
                 panel.h - TITLE_HEIGHT - CAPTION_HEIGHT};
}

/* Unlike the stage's, this zoom has no limits. */
static view view_into(box picture, box world) {
    const double zoom =
        fmin((picture.w - 8) / fmax(world.w, 1), (picture.h - 8) / fmax(world.h, 1));
    return view_snapped(box_centre(world), box_centre(picture), zoom >= 2 ? floor(zoom) : zoom);
}

static colour shade_mask(const scene *s, int index, hit_ivec pixel) {
    return hit_shape_covers(&s->sprites[index].shape, pixel.x, pixel.y) ? sprite_colour(index) : 0;
}

static colour shade_faint_mask(const scene *s, int index, hit_ivec pixel) {
    return faded(shade_mask(s, index, pixel), 0.25);
}

/* The AND of the two masks. */
static colour shade_both(const scene *s, int index, hit_ivec pixel) {
    (void)index;
    return shade_mask(s, SPRITE_A, pixel) && shade_mask(s, SPRITE_B, pixel) ? NEAR_CYAN : 0;
}

static void draw_caption(const canvas *c, box picture, const char *text, colour paint) {
    draw_shortened(c, (hit_vec){picture.x, picture.y + picture.h + CAPTION_HEIGHT / 2.0},
                   picture.w + MARGIN, text, SMALL(paint));
}

static void draw_boxes_step(const canvas *c, const scene *s, box picture) {
    const view through =
        view_into(picture, box_union(bounds_of(s, SPRITE_A), bounds_of(s, SPRITE_B)));
    const box shared = shared_box(s);
    if (s->results.boxes_overlap)
        fill_box(c, box_to_window(&through, shared), 0, faded(AMBER, 0.55));
    for (int i = 0; i < SPRITES; i++) {
        if (s->sprites[i].footprint.area == 0) continue;
        draw_shaded(c, &through, box_to_window(&through, bounds_of(s, i)), shade_faint_mask, s, i);
        draw_outline(c, box_to_window(&through, bounds_of(s, i)), (pen){sprite_colour(i), 1, 0});
    }
    char text[64] = "nothing shared";
    if (s->results.boxes_overlap)
        snprintf(text, sizeof text, "share %.0f × %.0f px", shared.w, shared.h);
    draw_caption(c, picture, text, INK);
}

/* Returns the view, which is the same for all the pictures of the shared box. */
static view draw_shared_box(const canvas *c, const scene *s, box picture, shader *shade,
                            int index) {
    const view through = view_into(picture, shared_box(s));
    const box shown = box_to_window(&through, shared_box(s));
    fill_box(c, shown, 0, shade == shade_both ? NIGHT : PAPER);
    draw_shaded(c, &through, shown, shade, s, index);
    draw_pixel_grid(c, &through, shown);
    draw_outline(c, shown, (pen){AMBER, 1, 0});
    return through;
}

static void draw_pixel_steps(const canvas *c, const scene *s) {
    const hit_overlap *overlap = &s->results.overlap;
    char text[64] = "none: a miss";
    for (int i = 0; i < SPRITES; i++) {
        draw_shared_box(c, s, picture_box(s, 1 + i), shade_mask, i);
        draw_caption(c, picture_box(s, 1 + i), s->sprites[i].name, sprite_colour(i));
    }
    draw_shared_box(c, s, picture_box(s, 3), shade_both, 0);
    if (overlap->area > 0) snprintf(text, sizeof text, "%" PRId64 " px in both", overlap->area);
    draw_caption(c, picture_box(s, 3), text, overlap->area > 0 ? TEAL : INK);
    if (overlap->area == 0) return;

    const view through = draw_shared_box(c, s, picture_box(s, 4), shade_both, 0);
    draw_outline(c, box_to_window(&through, box_of(overlap->bounds)), (pen){BRIGHT_TEAL, 2, 0});
    snprintf(text, sizeof text, "%d × %d px", overlap->bounds.w, overlap->bounds.h);
    draw_caption(c, picture_box(s, 4), text, TEAL);
}

void draw_steps_panel(const canvas *c, const scene *s) {
    static const char *const titles[PICTURES] = {"1  The boxes",
                                                 "2  Each mask, where the boxes meet", "",
                                                 "3  Their AND", "4  Its rectangle"};
    static const char *const links[PICTURES] = {"", "→", "&", "=", "→"};
    const int reached = !s->results.boxes_overlap ? 1 : s->results.overlap.area == 0 ? 4 : PICTURES;
    draw_bar(c, explanation_panel(s), true);
    for (int i = 0; i < PICTURES; i++) {
        const box picture = picture_box(s, i);
        draw_text(c, (hit_vec){picture.x, picture.y - TITLE_HEIGHT / 2.0 + 1}, titles[i],
                  STRONG(i < reached ? INK : FAINT));
        if (i >= reached) continue;
        fill_box(c, picture, 6, STAGE_GREY);
        draw_centred(c, (hit_vec){picture.x - PICTURE_GAP / 2.0, box_centre(picture).y}, links[i],
                     TITLE(MUTED));
    }
    draw_boxes_step(c, s, picture_box(s, 0));
    if (s->results.boxes_overlap)
        draw_pixel_steps(c, s);
    else
        draw_text(c, (hit_vec){picture_box(s, 1).x, box_centre(picture_box(s, 1)).y},
                  "The boxes miss, so the test stops here, without reading a pixel.", BODY(INK));
}
