/* The loupe: each sprite alone and enlarged, to show the texels that the overlap's cyan hides. One
 * of those is marked, and its place in each file is given. */
#include "panels.h"

static const double SIDE = 112, PADDING = 6, CAPTION_LINE = 15;
static const double LEAST_ZOOM = 3, MOST_ZOOM = 16;
static const double SURROUND = 4; /* pixels round the overlap that are shown too */

/* In the stage's top right corner. If the sprites reach that, and their overlap is on the right, it
 * goes to the bottom left instead. */
box loupe_box(const app *a) {
    const box room = box_grown(stage_box(a), -MARGIN);
    const box near_overlap = box_grown(overlap_shown(a), PADDING);
    const hit_vec size = {2 * SIDE + 3 * PADDING, SIDE + 2 * PADDING + 2 * CAPTION_LINE};
    const bool pointed_at = a->pointer.on_stage && box_holds(near_overlap, a->pointer.window);
    if (a->scene.results.overlap.area == 0 || !(a->active || pointed_at) || is_explaining(a) ||
        room.h < size.y)
        return (box){0};
    const box top = {room.x + room.w - size.x, room.y, size.x, size.y};
    const bool in_the_way =
        boxes_meet(top, box_shown(a, sprite_tight_box(&a->scene.sprites[SPRITE_A]))) ||
        boxes_meet(top, box_shown(a, sprite_tight_box(&a->scene.sprites[SPRITE_B])));
    if (!in_the_way || box_centre(near_overlap).x < box_centre(room).x) return top;
    const double bottom = offer_box(a).h > 0 ? offer_box(a).y - PADDING : room.y + room.h;
    return (box){room.x, fmax(bottom - size.y, room.y), size.x, size.y};
}

static bool in_overlap(const app *a, int x, int y) {
    return hit_shape_covers(&a->scene.sprites[SPRITE_A].shape, x, y) &&
           hit_shape_covers(&a->scene.sprites[SPRITE_B].shape, x, y);
}

/* The pixel whose texels are named: the one that is pointed at, or else the report's. */
static hit_ivec named_pixel(const app *a) {
    const hit_ivec pointed = pixel_at(a->pointer.world);
    const bool pointing =
        a->pointer.on_stage && !is_dragging(a) && in_overlap(a, pointed.x, pointed.y);
    return pointing ? pointed : a->scene.results.first_pixel;
}

/* Texels in the overlap have their own colour, and the rest are faded. */
static colour shade_texel(const app *a, int index, hit_ivec pixel) {
    const colour texel = unreserved(sprite_colour_at(&a->scene.sprites[index], pixel));
    return in_overlap(a, pixel.x, pixel.y) ? texel : faded(texel, 0.45);
}

/* A line just outside each edge between a pixel of the overlap and one that is not. */
static void outline_overlap(const canvas *c, const app *a, const view *through, box glass) {
    static const hit_ivec sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){glass.x, glass.y}));
    const int across = (int)(glass.w / through->zoom) + 2;
    for (int i = 0; i < across * across; i++) {
        const hit_ivec p = {first.x + i % across, first.y + i / across};
        if (!in_overlap(a, p.x, p.y)) continue;
        const box reach =
            box_intersection(glass, box_grown(box_to_window(through, (box){p.x, p.y, 1, 1}), 2));
        for (int k = 0; k < 4; k++) {
            const hit_ivec next = {p.x + sides[k].x, p.y + sides[k].y};
            const box edge =
                box_intersection(reach, box_to_window(through, (box){next.x, next.y, 1, 1}));
            if (box_area(edge) > 0 && !in_overlap(a, next.x, next.y))
                fill_pixels(c, pixels_under(c, edge), NEAR_CYAN);
        }
    }
}

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const box area = loupe_box(a);
    if (area.w == 0) return;
    card(g, a, area);
    if (!is_drawing(g)) return;

    const hit_rect bounds = a->scene.results.overlap.bounds;
    const double zoom =
        clamp(floor(SIDE / (fmax(bounds.w, bounds.h) + SURROUND)), LEAST_ZOOM, MOST_ZOOM);
    const hit_ivec named = named_pixel(a);
    const bool all_fits = fmax(bounds.w, bounds.h) * zoom <= SIDE;
    const hit_vec focus = all_fits ? box_centre(box_of(bounds)) : pixel_centre(named);
    for (int i = 0; i < SPRITES; i++) {
        const box glass = {area.x + PADDING + i * (SIDE + PADDING), area.y + PADDING, SIDE, SIDE};
        const view through = view_snapped(focus, box_centre(glass), zoom);
        draw_backdrop(c, a, glass);
        draw_shaded(c, &through, glass, shade_texel, a, i);
        draw_pixel_grid(c, &through, glass);
        outline_overlap(c, a, &through, glass);
        const hit_vec mark = to_window(&through, pixel_centre(named));
        draw_circle(c, mark, zoom + 3, (pen){PAPER, 3.5, 0});
        draw_circle(c, mark, zoom + 3, (pen){INK, 1.5, 0});

        const hit_ivec texel = sprite_texel_at(&a->scene.sprites[i], named);
        const hit_vec at = {glass.x + 2, glass.y + SIDE + (PADDING + CAPTION_LINE) / 2};
        draw_shortened(c, at, SIDE - 2, a->scene.sprites[i].name, SMALL(sprite_colour(i)));
        draw_text(c, (hit_vec){at.x, at.y + CAPTION_LINE},
                  formatted("texel %d, %d", texel.x, texel.y).text, SMALL(INK));
    }
}

const panel loupe_panel = {.show = show};
