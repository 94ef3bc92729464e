/* A sheet's frames in a row, each marked hit or miss against the other sprite. */
#include "guides.h"
#include "sprites.h"

#include <stdio.h>

enum { VERDICT_HEIGHT = 16, LONGEST_NAME = 150 };

void draw_filmstrip_panel(const canvas *c, const scene *s) {
    const int index = scene_filmstrip_sprite(s);
    if (index == NO_SPRITE) return;
    const sprite *sheet = &s->sprites[index];
    const frame_search *tests = &s->searches.frames;
    const int frames = grid_frames(sheet->grid);
    const box panel = content_of(filmstrip_panel(s));
    draw_bar(c, filmstrip_panel(s), true);

    char text[64];
    hit_vec at = {panel.x, panel.y + 18};
    at.x = draw_shortened(c, at, LONGEST_NAME, sheet->name, STRONG(sprite_colour(index))) + 12;
    snprintf(text, sizeof text, "%d of %d", sheet->frame_index + 1, frames);
    at.x = draw_text(c, at, text, STRONG(INK)) + 12;
    snprintf(text, sizeof text, tests->hits == 1 ? "%d frame hits" : "%d frames hit", tests->hits);
    if (tests->tested == frames) draw_text(c, at, text, BODY(tests->hits > 0 ? TEAL : MUTED));
}

/* `frame` is the frame's number, and the pixel a texel of it. */
static colour shade_frame(const scene *s, int frame, hit_ivec pixel) {
    const sprite *sheet = &s->sprites[scene_filmstrip_sprite(s)];
    const hit_rect part = grid_frame(sheet->grid, frame);
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= part.w || pixel.y >= part.h) return 0;
    return unreserved(image_row(&sheet->sheet, part.y + pixel.y)[part.x + pixel.x]);
}

void draw_filmstrip_frame(const canvas *c, const scene *s, box cell, int index) {
    static const char *const words[] = {
        [VERDICT_UNKNOWN] = "…", [VERDICT_MISS] = "miss", [VERDICT_HIT] = "hit"};
    const sprite *sheet = &s->sprites[scene_filmstrip_sprite(s)];
    const box picture = {cell.x, cell.y, cell.w, cell.h - VERDICT_HEIGHT};
    const box frame = {0, 0, sheet->frame.w, sheet->frame.h};
    const double zoom = fmin(picture.w / frame.w, picture.h / frame.h);
    const view through =
        view_snapped(box_centre(frame), box_centre(picture), zoom >= 1 ? floor(zoom) : zoom);
    draw_backdrop(c, s, picture);
    draw_shaded(c, &through, picture, shade_frame, s, index);

    const verdict result = frame_verdict(&s->searches.frames, index);
    const box label = {cell.x, picture.y + picture.h, cell.w, VERDICT_HEIGHT};
    fill_pixels(c, pixels_under(c, label), result == VERDICT_HIT ? PALE_CYAN : WASH);
    draw_centred(c, box_centre(label), words[result], SMALL(result == VERDICT_HIT ? TEAL : MUTED));
    if (index == sheet->frame_index) draw_outline(c, cell, (pen){INK, 2, 0});
}
