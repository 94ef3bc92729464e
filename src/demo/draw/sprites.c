/* Each dot of the window asks which world pixel it lies in, and which texel that pixel shows. So
 * the cost follows the window, and not the art or the zoom.
 *
 * hit_shape_texel is the authority. Calling it for millions of dots is too slow, so the transform
 * is inverted here as well, and the module is asked only about centres very near a texel's edge,
 * where the two could disagree. */
#include "sprites.h"

#include <string.h>

/* Rows are drawn in pieces, so that a turned sprite's texels stay in the cache from row to row. */
enum { PIECE = 256, FRACTION_BITS = 40 };

#define ONE ((int64_t)1 << FRACTION_BITS)
#define DOUBT (ONE >> 14) /* either side of an edge: four times what the pixel rule allows */

typedef struct mapping {
    const sprite *sprite;
    hit_ivec move;
    hit_rect bounds; /* after the move */
    bool trusted;    /* false for transforms too nearly flat for these numbers */
    int64_t at_corner[2], per_x[2], per_y[2];
} mapping;

static mapping map_sprite(const sprite *s, hit_ivec move) {
    const hit_transform t = sprite_transform(s);
    const hit_rect box = hit_shape_bounds(&s->shape);
    mapping m = {
        .sprite = s, .move = move, .bounds = {box.x + move.x, box.y + move.y, box.w, box.h}};
    const double determinant = t.x_axis.x * t.y_axis.y - t.x_axis.y * t.y_axis.x;
    m.trusted =
        (length(t.x_axis) + length(t.y_axis)) * (box.w + box.h + 2) < fabs(determinant) * (1 << 21);
    const hit_vec slopes[] = {{t.y_axis.y, -t.y_axis.x}, {-t.x_axis.y, t.x_axis.x}};
    const hit_vec corner = minus((hit_vec){box.x + 0.5, box.y + 0.5}, t.origin);
    for (int axis = 0; axis < 2 && m.trusted && box.w > 0; axis++) {
        hit_vec slope = times(slopes[axis], (double)ONE / determinant);
        m.at_corner[axis] = (int64_t)(slope.x * corner.x + slope.y * corner.y) + DOUBT;
        m.per_x[axis] = (int64_t)slope.x;
        m.per_y[axis] = (int64_t)slope.y;
    }
    return m;
}

/* The colours that a sprite shows in world row y, at columns `xs`, which never fall. False, with
 * the colours untouched, if the sprite is not there. */
static bool read_row(const mapping *m, const int *xs, int count, int y, colour *colours) {
    const hit_rect box = m->bounds;
    if (y < box.y || y >= box.y + box.h || xs[count - 1] < box.x || xs[0] >= box.x + box.w)
        return false;
    const hit_rect frame = m->sprite->frame;
    const colour *texels = image_row(&m->sprite->sheet, frame.y) + frame.x;
    const int64_t stride = m->sprite->sheet.width;
    const int64_t row_u = m->at_corner[0] + (y - box.y) * m->per_y[0];
    const int64_t row_v = m->at_corner[1] + (y - box.y) * m->per_y[1];
    const int64_t per_x[] = {m->per_x[0], m->per_x[1]};

    int begin = 0;
    for (; xs[begin] < box.x; begin++) colours[begin] = 0;
    for (; count > begin && xs[count - 1] >= box.x + box.w; count--) colours[count - 1] = 0;
    for (int i = begin; i < count; i++) {
        /* Untrusted, both are 0, which is in doubt. */
        int64_t u = row_u + (xs[i] - box.x) * per_x[0];
        int64_t v = row_v + (xs[i] - box.x) * per_x[1];
        if ((u & (ONE - 2 * DOUBT)) == 0 || (v & (ONE - 2 * DOUBT)) == 0) {
            colours[i] = sprite_colour_at(m->sprite, (hit_ivec){xs[i] - m->move.x, y - m->move.y});
            continue;
        }
        u >>= FRACTION_BITS;
        v >>= FRACTION_BITS;
        colours[i] = (uint64_t)u < (uint64_t)frame.w && (uint64_t)v < (uint64_t)frame.h
                         ? texels[v * stride + u]
                         : 0;
    }
    return true;
}

static hit_ivec pixel_under(const canvas *c, const view *through, int x, int y) {
    return pixel_at(to_world(through, (hit_vec){(x + 0.5) / c->density, (y + 0.5) / c->density}));
}

/* Art that happens to use a reserved colour is changed by one step of blue. */
static void lay_over(colour *restrict dots_here, const colour *restrict colours, int count) {
    for (int i = 0; i < count; i++) {
        colour mixed = blend(dots_here[i], colours[i]);
        dots_here[i] =
            mixed ^ ((colours[i] >= 1U << 24) & ((mixed == OVERLAP_CYAN) | (mixed == HOVER_RED)));
    }
}

static void lay_over_as_mask(const canvas *c, hit_ivec first, const colour *colours, int count,
                             const sprite *s, colour solid) {
    colour *row = image_row(c->target, first.y) + first.x;
    for (int i = 0; i < count; i++)
        if (alpha_of(colours[i]) > 0)
            row[i] = blend(row[i], alpha_of(colours[i]) > s->alpha_above
                                       ? solid
                                       : hatching(first.x + i, first.y, c->density));
}

static int mark_overlap(colour *restrict row, colour colours[SPRITES][PIECE], int count,
                        int alpha_above, colour paint) {
    int marked = 0;
    for (int i = 0; i < count; i++) {
        int both = (alpha_of(colours[SPRITE_A][i]) > alpha_above) &
                   (alpha_of(colours[SPRITE_B][i]) > alpha_above);
        row[i] = both ? paint : row[i];
        marked += both;
    }
    return marked;
}

int64_t draw_sprites(const canvas *c, const scene *s, const view *through, box area,
                     colour overlap) {
    const mapping maps[] = {map_sprite(&s->sprites[SPRITE_A], (hit_ivec){0, 0}),
                            map_sprite(&s->sprites[SPRITE_B], (hit_ivec){0, 0})};
    const dots all = dots_under(c, area);
    int64_t marked = 0;
    for (int left = all.left; left < all.right; left += PIECE) {
        const int count = all.right - left < PIECE ? all.right - left : PIECE;
        int xs[PIECE] = {0};
        for (int i = 0; i < count; i++) xs[i] = pixel_under(c, through, left + i, 0).x;

        for (int y = all.top; y < all.bottom; y++) {
            const int world_y = pixel_under(c, through, 0, y).y;
            colour *row = image_row(c->target, y) + left;
            colour colours[SPRITES][PIECE];
            int present = 0;
            for (int i = 0; i < SPRITES; i++) {
                if (!read_row(&maps[i], xs, count, world_y, colours[i])) continue;
                present++;
                if (s->on[SHOW_MASK])
                    lay_over_as_mask(c, (hit_ivec){left, y}, colours[i], count, &s->sprites[i],
                                     sprite_colour(i));
                else
                    lay_over(row, colours[i], count);
            }
            if (present == SPRITES)
                marked +=
                    mark_overlap(row, colours, count, s->sprites[SPRITE_A].alpha_above, overlap);
        }
    }
    return marked;
}

/* A dot is on the outline if it differs from the dot above or the one to its left. */
void draw_ghost(const canvas *c, const scene *s, int index, hit_ivec move) {
    const mapping map = map_sprite(&s->sprites[index], move);
    const int alpha_above = map.sprite->alpha_above;
    const dots all = dots_under(c, box_grown(box_to_window(&s->view, box_of(map.bounds)), 1));
    for (int left = all.left; left < all.right; left += PIECE - 1) {
        const int count = all.right - left < PIECE - 1 ? all.right - left + 1 : PIECE;
        int xs[PIECE] = {0};
        for (int i = 0; i < count; i++) xs[i] = pixel_under(c, &s->view, left - 1 + i, 0).x;

        uint8_t solid[2][PIECE] = {{0}};
        for (int y = all.top - 1; y < all.bottom; y++) {
            colour colours[PIECE] = {0};
            uint8_t *here = solid[y & 1];
            const uint8_t *above = solid[~y & 1];
            read_row(&map, xs, count, pixel_under(c, &s->view, 0, y).y, colours);
            for (int i = 0; i < PIECE; i++) here[i] = alpha_of(colours[i]) > alpha_above;
            if (y < all.top || (memcmp(here, above, (size_t)count) == 0 &&
                                memcmp(here, here + 1, (size_t)count - 1) == 0))
                continue;
            for (int i = 1; i < count; i++)
                if (here[i] != here[i - 1] || here[i] != above[i])
                    paint_dot(c, image_row(c->target, y) + left - 1 + i, TEAL, 0.6);
        }
    }
}
