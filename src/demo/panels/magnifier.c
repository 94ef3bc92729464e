/* The magnifier: each sprite alone and enlarged, where they hit or come nearest. It shows the
 * texels that the overlap's cyan hides. One in each sprite is ringed, and its place in the file is
 * given. */
#include "panels.h"

static const double GLASS_HEIGHT = 96, WIDEST_GLASS = 200, PADDING = 8, CAPTION_LINE = 15;
static const double LEAST_ZOOM = 4, MOST_ZOOM = 12;
static const double SURROUND = 4; /* pixels round the overlap that are shown too */
static const double ROOM_FOR_WORDS = 220, ROUNDING = 1e-3;

/* The contact; or in a hit, whichever pixel of it P is on. */
static contact named_contact(const app *a) {
    const hit_ivec p = pixel_at(a->p);
    const bool pointed_at = mouse_on_stage(a) || a->p_set_by != P_BY_MOUSE;
    if (pointed_at && !is_dragging(a) && scene_overlaps_at(&a->scene, p))
        return (contact){CONTACT_HIT, {p, p}};
    return scene_contact(&a->scene);
}

/* In a hit, texels outside the overlap are faded. */
static colour shade_texel(const app *a, int index, hit_ivec pixel) {
    const colour texel = unreserved(sprite_colour_at(&a->scene.sprites[index], pixel));
    const bool outside = a->scene.results.overlap.area > 0 && !scene_overlaps_at(&a->scene, pixel);
    return outside ? faded(texel, 0.45) : texel;
}

/* A line just outside each edge between a pixel of the overlap and one that is not. */
static void outline_overlap(const canvas *c, const app *a, const view *through, box glass) {
    static const hit_ivec sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const hit_ivec first = pixel_at(to_world(through, (hit_vec){glass.x, glass.y}));
    const int across = (int)(glass.w / through->zoom) + 2,
              down = (int)(glass.h / through->zoom) + 2;
    for (int i = 0; i < across * down; i++) {
        const hit_ivec p = {first.x + i % across, first.y + i / across};
        if (!scene_overlaps_at(&a->scene, p)) continue;
        const box reach =
            box_intersection(glass, box_grown(box_to_window(through, (box){p.x, p.y, 1, 1}), 2));
        for (int k = 0; k < 4; k++) {
            const hit_ivec next = {p.x + sides[k].x, p.y + sides[k].y};
            const box edge =
                box_intersection(reach, box_to_window(through, (box){next.x, next.y, 1, 1}));
            if (fmin(edge.w, edge.h) > 1 && !scene_overlaps_at(&a->scene, next))
                fill_pixels(c, pixels_under(c, box_grown(edge, -ROUNDING)), NEAR_CYAN);
        }
    }
}

static void draw_glass(const canvas *c, const app *a, box glass, int index) {
    const sprite *sp = &a->scene.sprites[index];
    const contact at = named_contact(a);
    const hit_ivec named = at.pixels[index];
    const box hit = box_of(a->scene.results.overlap.bounds);
    const double to_fit = floor(fmin(glass.w / (hit.w + SURROUND), glass.h / (hit.h + SURROUND)));
    const double zoom = clamp(to_fit, LEAST_ZOOM, MOST_ZOOM);
    const bool all_fits = at.kind == CONTACT_HIT && to_fit >= LEAST_ZOOM;
    const view through =
        view_snapped(all_fits ? box_centre(hit) : pixel_centre(named), box_centre(glass), zoom);
    draw_backdrop(c, a, glass);
    draw_shaded(c, &through, glass, shade_texel, a, index);
    draw_pixel_grid(*c, &through, glass);
    outline_overlap(c, a, &through, glass);
    draw_ring(c, to_window(&through, pixel_centre(named)), zoom + 3,
              at.kind == CONTACT_FAINT ? AMBER : INK);

    const hit_ivec texel = sprite_texel_at(sp, named);
    const int alpha = alpha_of(sprite_colour_at(sp, named));
    const line captions[] = {
        shortened(sp->name, glass.w, SMALL(0)), formatted("texel %d, %d", texel.x, texel.y),
        formatted("alpha %d, %s", alpha, alpha > sp->alpha_above ? "solid" : "faint")};
    for (int i = 0; i < 3; i++)
        draw_text(c, (hit_vec){glass.x, glass.y + glass.h + (i + 0.7) * CAPTION_LINE},
                  captions[i].text, SMALL(i == 0 ? sprite_colour(index) : INK));
}

static line explanation(const app *a) {
    const contact_kind kind = scene_contact(&a->scene).kind;
    if (kind == CONTACT_GAP) return (line){"The ringed texels are the nearest pair of solid ones."};
    if (kind == CONTACT_FAINT)
        return (line){"The ringed texels lie on the same pixel, but are not both solid. A game "
                      "that leaves alpha_above at 0 collides here."};
    return formatted("The ringed texels lie on the same pixel, and both are solid. %s the overlap "
                     "to name another pair.",
                     by_touch(a) ? "Tap" : "Point at");
}

static void ring_on_stage(gui *g, const app *a) {
    const contact at = named_contact(a);
    if (at.kind == CONTACT_HIT)
        draw_ring(&g->canvas, point_shown(a, pixel_centre(at.pixels[0])), a->camera.view.zoom, INK);
}

static void show(gui *g, const app *a) {
    box row = {g->area.x, g->area.y + PADDING, g->area.w, SMALL_BUTTON};
    row_button(g, a, &row, "Close", false, (control){.command = &magnifier_panel.command});
    if (!is_drawing(g)) return;
    if (scene_contact(&a->scene).kind == CONTACT_NONE) {
        if (searches_finished(&a->scene.searches))
            draw_wrapped(&g->canvas, (hit_vec){row.x, box_centre(row).y}, row.w,
                         "The sprites have no solid pixels near each other.", BODY(MUTED));
        return;
    }
    const double pitch = fmin(floor(row.w / 2), WIDEST_GLASS + PADDING);
    const double tall = g->area.h - 3 * CAPTION_LINE - 2 * PADDING;
    for (int i = 0; i < SPRITES; i++)
        draw_glass(&g->canvas, a, (box){row.x + i * pitch, row.y, pitch - PADDING, tall}, i);
    const double left = 2 * pitch + PADDING,
                 room = fmin(row.w - left - PADDING, 2 * ROOM_FOR_WORDS);
    if (room >= ROOM_FOR_WORDS)
        draw_wrapped(&g->canvas, (hit_vec){row.x + left, box_centre(row).y}, room,
                     explanation(a).text, BODY(INK));
}

static double height(const app *a, double width) {
    (void)a, (void)width;
    return GLASS_HEIGHT + 3 * CAPTION_LINE + 2 * PADDING;
}

const panel magnifier_panel = {
    .on_stage = ring_on_stage,
    .show = show,
    .height = height,
    .command = {GROUP_TESTS, .menu = "Magnifier"},
    .name = "magnifier",
    .subject = ABOUT_CONTACT,
};
