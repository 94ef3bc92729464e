/* The loupe: each sprite alone and enlarged, to show the texels that the overlap's cyan hides. */
#include "guides.h"
#include "sprites.h"
#include "ui/cards.h"

static bool in_overlap(const scene *s, int x, int y) {
    return hit_shape_covers(&s->sprites[SPRITE_A].shape, x, y) &&
           hit_shape_covers(&s->sprites[SPRITE_B].shape, x, y);
}

/* The middle of the overlap if all of it fits; or else the part that is pointed at, or any part. */
static hit_vec focus_of(const scene *s, double pixels_across) {
    const hit_overlap overlap = s->results.overlap;
    const hit_ivec pointed = pixel_at(s->pointer.world);
    if (fmax(overlap.bounds.w, overlap.bounds.h) <= pixels_across)
        return box_centre(box_of(overlap.bounds));
    if (s->pointer.on_stage && s->drag.kind == DRAG_NONE && in_overlap(s, pointed.x, pointed.y))
        return (hit_vec){pointed.x + 0.5, pointed.y + 0.5};
    return point_in_overlap(&s->sprites[SPRITE_A].shape, &s->sprites[SPRITE_B].shape, overlap);
}

/* Texels in the overlap have their own colour, and the rest are faded. */
static colour shade_texel(const scene *s, int index, hit_ivec pixel) {
    const colour texel = unreserved(sprite_colour_at(&s->sprites[index], pixel));
    return in_overlap(s, pixel.x, pixel.y) ? texel : faded(texel, 0.45);
}

/* A line just outside each edge between a pixel of the overlap and one that is not. */
static void outline_overlap(const canvas *c, const scene *s, const view *through, box glass) {
    static const hit_ivec sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){glass.x, glass.y}));
    const int across = (int)(glass.w / through->zoom) + 2;
    for (int i = 0; i < across * across; i++) {
        const hit_ivec p = {first.x + i % across, first.y + i / across};
        if (!in_overlap(s, p.x, p.y)) continue;
        const box reach =
            box_intersection(glass, box_grown(box_to_window(through, (box){p.x, p.y, 1, 1}), 2));
        for (int k = 0; k < 4; k++) {
            const hit_ivec next = {p.x + sides[k].x, p.y + sides[k].y};
            const box line =
                box_intersection(reach, box_to_window(through, (box){next.x, next.y, 1, 1}));
            if (box_area(line) > 0 && !in_overlap(s, next.x, next.y))
                fill_pixels(c, pixels_under(c, line), NEAR_CYAN);
        }
    }
}

void draw_loupe(const canvas *c, const scene *s) {
    const box card = loupe_card(s);
    if (card.w == 0) return;
    const hit_rect bounds = s->results.overlap.bounds;
    const double zoom = clamp(floor(LOUPE_SIDE / (fmax(bounds.w, bounds.h) + 4)), 3, 16);
    const hit_vec focus = focus_of(s, LOUPE_SIDE / zoom);
    draw_card(c, card, CARD_RADIUS);
    for (int i = 0; i < SPRITES; i++) {
        const box glass = {card.x + LOUPE_PADDING + i * (LOUPE_SIDE + LOUPE_PADDING),
                           card.y + LOUPE_PADDING, LOUPE_SIDE, LOUPE_SIDE};
        const view through = view_snapped(focus, box_centre(glass), zoom);
        draw_backdrop(c, s, glass);
        draw_shaded(c, &through, glass, shade_texel, s, i);
        draw_pixel_grid(c, &through, glass);
        outline_overlap(c, s, &through, glass);
        const double caption_y = (glass.y + glass.h + card.y + card.h) / 2;
        draw_shortened(c, (hit_vec){glass.x + 2, caption_y}, glass.w - 2, s->sprites[i].name,
                       SMALL(sprite_colour(i)));
    }
}
