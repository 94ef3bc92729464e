/* The normal at a face of a shape. A polygon's comes from its edge. A mask's is found among its own
 * texels, where the slope is as the artist drew it, and is then turned and scaled with the mask. */
#include "internal/contact.h"
#include "internal/polygon.h"

enum {
    DEEPEST_SEARCH = 16, /* pixels, for the surface over a buried pixel */
    MIDDLE = 32,         /* the row and the bit of the middle cell, in a window that is a copy */
};

/* How the cells of a window lie in the world: one cell per texel, or per pixel. */
typedef struct frame {
    hit_vec u, v;   /* how much the column and the row grow for each pixel across and down */
    hit_vec middle; /* the world position of the middle cell's centre */
} frame;

static hit_vec cells_to_world(const frame *f, hit_vec cells) {
    hit_vec offset = {cross(cells, (hit_vec){f->u.y, f->v.y}),
                      cross((hit_vec){f->u.x, f->v.x}, cells)};
    return times(offset, 1 / cross(f->u, f->v));
}

/* Walks from the clear pixel's texel toward the solid pixel's, up to the first solid one. */
static face texel_face(const placement *shape, face at) {
    hit_ivec goal = ramp_texel(shape, at.solid.x, at.solid.y);
    hit_ivec texel = ramp_texel(shape, at.solid.x + at.out.x, at.solid.y + at.out.y);
    hit_ivec out = {0, 0};
    while (!mask_solid(shape->mask, texel.x, texel.y)) {
        hit_ivec back = minus_ivec(texel, goal);
        out = abs(back.x) > abs(back.y) ? (hit_ivec){back.x > 0 ? 1 : -1, 0}
                                        : (hit_ivec){0, back.y > 0 ? 1 : -1};
        texel = minus_ivec(texel, out);
    }
    return (face){texel, out};
}

static window copy_window(uint64_t *rows, const hit_mask *mask, hit_ivec middle, int look) {
    for (int j = -look - 1; j <= look + 1; j++)
        rows[MIDDLE + j] = mask_word(mask, middle.x - MIDDLE, middle.y + j);
    return (window){rows + MIDDLE, MIDDLE, look};
}

/* Most short looks stay within one strip, and need no copy. */
static inline window open_window(uint64_t *spare_rows, const hit_mask *mask, hit_ivec middle,
                                 int look) {
    const int bit = middle.x % STRIP_WIDTH;
    if ((unsigned)(bit - look - 1) >= (unsigned)(STRIP_WIDTH - 2 * look - 2))
        return copy_window(spare_rows, mask, middle, look);
    return (window){strip_row(mask, middle.x, middle.y), bit, look};
}

bool hit__is_near(const placement *shape, hit_ivec pixel, int reach) {
    hit_rect around = {pixel.x - reach, pixel.y - reach, 2 * reach + 1, 2 * reach + 1};
    return !rect_is_empty(rect_intersection(around, shape->bounds)) &&
           hit__clearance(shape, pixel.x, pixel.y) <= reach;
}

static void add_shape(uint64_t *rows, const frame *f, const placement *shape) {
    const hit_vec across = cells_to_world(f, (hit_vec){1, 0});
    const hit_vec down = cells_to_world(f, (hit_vec){0, 1});
    for (int j = -SHORT_LOOK - 1; j <= SHORT_LOOK + 1; j++) {
        for (int i = -SHORT_LOOK - 1; i <= SHORT_LOOK + 1; i++) {
            hit_vec centre = plus(plus(f->middle, times(across, i)), times(down, j));
            if (near_enough(centre, centre) &&
                hit__covers(shape, floor_int(centre.x), floor_int(centre.y)))
                rows[MIDDLE + j] |= (uint64_t)1 << (MIDDLE + i);
        }
    }
}

/* Follows the outline of what is in `rows` together with the shapes nearby, all but one. */
static surface follow_joined(uint64_t *rows, const frame *f, obstacle_list all, size_t except,
                             face at, int reach) {
    for (size_t i = 0; i < all.count; i++)
        if (i != except && hit__is_near(obstacle_at(all, i), at.solid, reach))
            add_shape(rows, f, obstacle_at(all, i));
    rows[MIDDLE + at.out.y] &= ~((uint64_t)1 << (MIDDLE + at.out.x));
    return hit__follow_outline((window){rows + MIDDLE, MIDDLE, SHORT_LOOK}, at.out);
}

NEVER_INLINE surface mask_surface(obstacle_list all, size_t index, face at) {
    const placement *shape = obstacle_at(all, index);
    const face texel = texel_face(shape, at);
    const int size = texel_size(shape);
    frame f = {ramp_slope(shape, 0), ramp_slope(shape, 1), {0, 0}};
    uint64_t rows[2 * MIDDLE];

    surface found = {to_vec(texel.out), 1, false};
    if (size <= LARGEST_STEP && has_neighbour(all, index, at.solid, SHORT_LOOK * size)) {
        hit_vec here = {(double)ramp_at(shape, 0, at.solid.x, at.solid.y),
                        (double)ramp_at(shape, 1, at.solid.x, at.solid.y)};
        hit_vec past_middle =
            minus(times(here, 1 / (double)RAMP_ONE), pixel_centre(texel.solid.x, texel.solid.y));
        f.middle = minus(pixel_centre(at.solid.x, at.solid.y), cells_to_world(&f, past_middle));
        copy_window(rows, shape->mask, texel.solid, SHORT_LOOK);
        found = follow_joined(rows, &f, all, index, (face){at.solid, texel.out}, SHORT_LOOK * size);
    } else if (size <= LARGEST_STEP) {
        /* Stretching can multiply an error, so it always gets the long look. */
        found =
            hit__follow_outline(open_window(rows, shape->mask, texel.solid, LONG_LOOK), texel.out);
    }
    found.normal = unit((hit_vec){dot(found.normal, (hit_vec){f.u.x, f.v.x}),
                                  dot(found.normal, (hit_vec){f.u.y, f.v.y})});
    /* Within a turned image, what looks like a wall may be one long stair of a gentle slope. */
    if (found.normal.x != 0 && found.normal.y != 0)
        found.estimated |=
            mask_has(shape->mask, texel.solid.x + texel.out.x, texel.solid.y + texel.out.y);
    return found;
}

/* The same for a lone mask whose texels are pixels, which is the common case. */
static inline surface moved_surface(const placement *shape, face at, int look) {
    uint64_t rows[2 * MIDDLE];
    surface found = hit__follow_outline(
        open_window(rows, shape->mask, minus_ivec(at.solid, shape->anchor), look), at.out);
    return (surface){unit(found.normal), found.straightness, found.estimated};
}

/* The outline of all the shapes together, in pixels. */
NEVER_INLINE surface pixel_surface(obstacle_list all, face at) {
    uint64_t rows[2 * MIDDLE] = {0};
    const frame f = {{1, 0}, {0, 1}, pixel_centre(at.solid.x, at.solid.y)};
    surface found = follow_joined(rows, &f, all, all.count, at, SHORT_LOOK);
    found.normal = unit(found.normal);
    return found;
}

/* Some edge passes between the two centres. Of several, take the nearest to the clear one. */
NEVER_INLINE surface polygon_surface(const placement *shape, face at) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    const hit_vec solid = local_centre(shape, at.solid.x, at.solid.y);
    const hit_vec clear = local_centre(shape, at.solid.x + at.out.x, at.solid.y + at.out.y);
    surface found = {to_vec(at.out), 0, false};
    double nearest = INFINITY;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        hit_vec a = corners[from];
        hit_vec b = corners[to];
        double distance = squared_distance_to_edge(a, b, clear);
        if (distance > 2 || distance >= nearest) continue;
        double clear_side = side(a, b, clear);
        hit_vec normal = times((hit_vec){a.y - b.y, b.x - a.x}, clear_side > 0 ? 1 : -1);
        if (clear_side == 0 || clear_side * side(a, b, solid) > 0 ||
            side(clear, solid, a) * side(clear, solid, b) > 0 || dot(normal, normal) < 1e-100)
            continue;
        double to_corner = min_double(dot(minus(a, solid), minus(a, solid)),
                                      dot(minus(b, solid), minus(b, solid)));
        found = (surface){unit(normal), to_corner > 3 * 3 ? 1 : 0, false};
        nearest = distance;
    }
    return found;
}

surface hit__surface(obstacle_list all, size_t index, face at, int look) {
    const placement *shape = obstacle_at(all, index);
    if (is_moved(shape) && !has_neighbour(all, index, at.solid, SHORT_LOOK))
        return moved_surface(shape, at, look);
    if (has_ramps(shape)) return mask_surface(all, index, at);
    if (shape->kind == KIND_SLIVER) return pixel_surface(all, at);
    surface found = polygon_surface(shape, at);
    return found.straightness < STRAIGHT && has_neighbour(all, index, at.solid, 2)
               ? pixel_surface(all, at)
               : found;
}

/* That of the nearest face straight across or down; among equals, back the way we came. */
hit_vec hit__buried_normal(obstacle_list all, size_t index, hit_ivec pixel, hit_vec travel) {
    hit_ivec out = fabs(travel.x) > fabs(travel.y) ? (hit_ivec){travel.x > 0 ? -1 : 1, 0}
                                                   : (hit_ivec){0, travel.y < 0 ? 1 : -1};
    for (int depth = 0; depth < DEEPEST_SEARCH; depth++) {
        for (int i = 0; i < 4; i++, out = (hit_ivec){-out.y, out.x}) {
            hit_ivec solid = {pixel.x + depth * out.x, pixel.y + depth * out.y};
            if (!hit__covers(obstacle_at(all, index), solid.x + out.x, solid.y + out.y))
                return hit__surface(all, index, (face){solid, out}, SHORT_LOOK).normal;
        }
    }
    return to_vec(out);
}
