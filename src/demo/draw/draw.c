/* The picture, from back to front. */
#include "draw.h"

#include "guides.h"
#include "sprites.h"

static void draw_square(const canvas *c, const scene *s) {
    hit_vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) corners[i] = to_window(&s->view, s->square.corners[i]);
    if (s->on[SHOW_GUIDES] && s->on[SHOW_TRIANGLES])
        draw_triangles(c, s);
    else if (s->results.in_square)
        fill_convex(c, corners, CORNERS, HOVER_FILL);
    /* The width changes too, for those who cannot tell the colours apart. */
    draw_polygon(c, corners, CORNERS,
                 s->results.in_square ? (pen){HOVER_RED, 3.5, 0} : (pen){SQUARE_BLACK, 2, 0});
}

static void draw_guides(const canvas *c, const scene *s) {
    draw_grid(c, &s->view, stage_box(s));
    draw_push_out(c, s);
    draw_boxes(c, s);
    if (s->on[SHOW_TRIANGLES]) draw_triangle_labels(c, s);
    if (s->on[RAY_TOOL]) draw_ray(c, s);
    if (s->results.overlap.area > 0) draw_loupe(c, s);
    if (s->on[SHOW_MASK]) draw_mask_legend(c, s);
    draw_handles(c, s);
    draw_top_bar(c, s);
    draw_bottom_bar(c, s);
    if (s->on[SHOW_HELP]) draw_help(c, s);
}

void draw_scene(image *frame, const scene *s, const image *font) {
    canvas c = {frame, frame->width / s->view.size.x, font, 0};
    const ptrdiff_t pixel_count = (ptrdiff_t)frame->width * frame->height;
    for (ptrdiff_t i = 0; i < pixel_count; i++) frame->pixels[i] = STAGE_GREY;

    draw_square(&c, s);
    const box whole = {0, 0, s->view.size.x, frame->height / c.density};
    int64_t overlap_pixels = draw_sprites(&c, s, &s->view, whole, OVERLAP_CYAN);

    /* Guides leave the overlap showing, unless it is so large that it would bury them. */
    c.preserved = overlap_pixels > pixel_count / 8 ? 0 : OVERLAP_CYAN;
    if (s->on[SHOW_GUIDES]) draw_guides(&c, s);
    if (s->notice[0] && !s->on[SHOW_HELP]) draw_notice(&c, s);
}
