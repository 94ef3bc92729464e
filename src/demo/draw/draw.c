/* The picture, from back to front. */
#include "draw.h"

#include "guides.h"
#include "sprites.h"

static void draw_square(const canvas *c, const scene *s) {
    const bool dark = s->backdrop == BACKDROP_DARK;
    hit_vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) corners[i] = to_window(&s->view, s->square.corners[i]);
    if (s->on[SHOW_GUIDES] && s->on[SHOW_TRIANGLES])
        draw_triangles(c, s);
    else if (s->results.in_square)
        fill_convex(c, corners, CORNERS, dark ? NIGHT_RED : PALE_RED);
    /* The width changes too, for those who cannot tell the colours apart. */
    draw_polygon(c, corners, CORNERS,
                 s->results.in_square ? (pen){HOVER_RED, 3.5, 0}
                                      : (pen){dark ? PAPER : SQUARE_BLACK, 2, 0});
}

static void draw_guides(const canvas *c, const scene *s) {
    const canvas over = covering(c);
    draw_pixel_grid(c, &s->view, stage_box(s));
    if (s->on[SHOW_WAY_OUT]) draw_way_out(c, s);
    draw_boxes(c, s);
    if (s->on[SHOW_TRIANGLES]) draw_triangle_labels(c, s);
    if (s->on[RAY_TOOL]) draw_ray(c, s);
    draw_tags(c, s);
    draw_loupe(c, s);
    if (s->on[SHOW_MASK]) draw_mask_legend(c, s);
    draw_offer(c, s);
    draw_handles(c, s);

    draw_top_bar(c, s);
    if (s->on[SHOW_TRIANGLES]) draw_triangles_panel(c, s);
    if (s->on[SHOW_STEPS]) draw_steps_panel(&over, s);
    draw_filmstrip_panel(c, s);
    draw_bottom_bar(c, s);
    draw_widgets(c, s);
}

void draw_scene(image *frame, const scene *s, const image *font) {
    const canvas plain = {frame, frame->width / s->window_size.x, font, 0};
    const box whole = {0, 0, s->window_size.x, frame->height / plain.density};
    draw_backdrop(&plain, s, whole);
    draw_square(&plain, s);
    const int64_t overlap_pixels = draw_sprites(&plain, s, whole);

    /* Guides leave the overlap showing, unless it is so large that it would bury them. */
    canvas sparing = plain;
    if (overlap_pixels <= (int64_t)frame->width * frame->height / 8)
        sparing.preserved = OVERLAP_CYAN;
    if (s->on[SHOW_GUIDES]) draw_guides(&sparing, s);
    if (s->notice[0]) draw_notice(&plain, s);
    if (s->on[SHOW_MENU]) draw_menu(&plain, s);
    if (s->on[SHOW_HELP]) draw_help(&plain, s);
}
