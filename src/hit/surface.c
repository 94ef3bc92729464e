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

/* Is `b` turned and scaled just like `a`, as the tiles of a map are? */
static bool same_grid(const placement *a, const placement *b) {
    bool same = has_ramps(b);
    for (int axis = 0; axis < 2 && same; axis++)
        same = a->as.ramps[axis].per_x == b->as.ramps[axis].per_x &&
               a->as.ramps[axis].per_y == b->as.ramps[axis].per_y;
    return same;
}

/* The same as add_shape for a mask whose texels are cells, as far as the long look sees. */
static void add_rows(uint64_t *rows, const hit_mask *mask, hit_ivec middle) {
    if (middle.x <= -MIDDLE || middle.x >= mask->width + MIDDLE) return;
    const int last = min_int(LONG_LOOK + 1, mask->height - 1 - middle.y);
    for (int j = max_int(-LONG_LOOK - 1, -middle.y); j <= last; j++)
        rows[MIDDLE + j] |= mask_word(mask, middle.x - MIDDLE, middle.y + j);
}

static surface follow_rows(uint64_t *rows, hit_ivec out, int look) {
    rows[MIDDLE + out.y] &= ~((uint64_t)1 << (MIDDLE + out.x));
    return hit__follow_outline((window){rows + MIDDLE, MIDDLE, look}, out);
}

/* The outline of a mask together with the shapes nearby, among its own texels. A shape on another
 * grid must be sampled cell by cell, which is too slow for the long look. */
static surface follow_joined(obstacle_list all, size_t index, hit_ivec pixel, face texel,
                             int look) {
    const placement *own = obstacle_at(all, index);
    const int size = texel_size(own);
    /* How far the middle texel's centre is from the pixel's, in a ramp's units. */
    const int64_t to_middle[] = {
        texel.solid.x * RAMP_ONE + RAMP_ONE / 2 - ramp_at(own, 0, pixel.x, pixel.y),
        texel.solid.y * RAMP_ONE + RAMP_ONE / 2 - ramp_at(own, 1, pixel.x, pixel.y)};
    const hit_vec in_cells = {(double)to_middle[0] / RAMP_ONE, (double)to_middle[1] / RAMP_ONE};
    frame f = {ramp_slope(own, 0), ramp_slope(own, 1), pixel_centre(pixel.x, pixel.y)};
    f.middle = plus(f.middle, cells_to_world(&f, in_cells));

    uint64_t rows[2 * MIDDLE] = {0};
    for (size_t i = 0; i < all.count; i++) {
        const placement *shape = obstacle_at(all, i);
        if (!hit__is_near(shape, pixel, look * size)) continue;
        if (same_grid(own, shape)) {
            const int64_t u = ramp_at(shape, 0, pixel.x, pixel.y) + to_middle[0];
            const int64_t v = ramp_at(shape, 1, pixel.x, pixel.y) + to_middle[1];
            add_rows(rows, shape->mask, (hit_ivec){(int)(u >> RAMP_BITS), (int)(v >> RAMP_BITS)});
        } else {
            look = SHORT_LOOK;
            if (hit__is_near(shape, pixel, look * size)) add_shape(rows, &f, shape);
        }
    }
    return follow_rows(rows, texel.out, look);
}

/* Does a look from here need the other shapes? One that is not close by matters only if the mask's
 * own outline ends within sight, at the edge of its image. */
static bool is_joined(obstacle_list all, size_t index, hit_ivec pixel, int look) {
    if (all.count == 1) return false;
    const placement *shape = obstacle_at(all, index);
    const hit_ivec texel = ramp_texel(shape, pixel.x, pixel.y);
    const bool inside = mask_has(shape->mask, texel.x - look, texel.y - look) &&
                        mask_has(shape->mask, texel.x + look, texel.y + look);
    return has_neighbour(all, index, pixel, (inside ? SHORT_LOOK : look) * texel_size(shape));
}

NEVER_INLINE surface mask_surface(obstacle_list all, size_t index, face at, int look) {
    const placement *shape = obstacle_at(all, index);
    const face texel = texel_face(shape, at);
    const frame f = {ramp_slope(shape, 0), ramp_slope(shape, 1), {0, 0}};
    uint64_t rows[2 * MIDDLE];

    surface found = {to_vec(texel.out), 1, 0};
    if (texel_size(shape) <= LARGEST_STEP)
        found =
            is_joined(all, index, at.solid, look)
                ? follow_joined(all, index, at.solid, texel, look)
                : hit__follow_outline(open_window(rows, shape->mask, texel.solid, look), texel.out);
    found.normal = unit((hit_vec){dot(found.normal, (hit_vec){f.u.x, f.v.x}),
                                  dot(found.normal, (hit_vec){f.u.y, f.v.y})});
    /* Within a turned image, what looks like a wall may be one long stair of a gentle slope. */
    if (found.error == 0 && found.normal.x != 0 && found.normal.y != 0 &&
        mask_has(shape->mask, texel.solid.x + texel.out.x, texel.solid.y + texel.out.y))
        found.error = LONG_ERROR;
    return found;
}

/* The same for a lone mask whose texels are pixels, which is the common case. */
static inline surface moved_surface(const placement *shape, face at, int look) {
    uint64_t rows[2 * MIDDLE];
    surface found = hit__follow_outline(
        open_window(rows, shape->mask, minus_ivec(at.solid, shape->anchor), look), at.out);
    return (surface){unit(found.normal), found.straightness, found.error};
}

/* The outline of all the shapes together, in pixels. */
NEVER_INLINE surface pixel_surface(obstacle_list all, face at) {
    uint64_t rows[2 * MIDDLE] = {0};
    const frame f = {{1, 0}, {0, 1}, pixel_centre(at.solid.x, at.solid.y)};
    for (size_t i = 0; i < all.count; i++)
        if (hit__is_near(obstacle_at(all, i), at.solid, SHORT_LOOK))
            add_shape(rows, &f, obstacle_at(all, i));
    surface found = follow_rows(rows, at.out, SHORT_LOOK);
    found.normal = unit(found.normal);
    return found;
}

/* Some edge passes between the two centres. Of several, take the nearest to the clear one. */
NEVER_INLINE surface polygon_surface(const placement *shape, face at) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    const hit_vec solid = local_centre(shape, at.solid.x, at.solid.y);
    const hit_vec clear = local_centre(shape, at.solid.x + at.out.x, at.solid.y + at.out.y);
    surface found = {to_vec(at.out), 0, 0};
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
        found = (surface){unit(normal), to_corner > 3 * 3 ? 1 : 0, 0};
        nearest = distance;
    }
    return found;
}

surface hit__surface(obstacle_list all, size_t index, face at, int look) {
    const placement *shape = obstacle_at(all, index);
    if (is_moved(shape) && !is_joined(all, index, at.solid, look))
        return moved_surface(shape, at, look);
    /* Stretching can multiply an error, so it always gets the long look. */
    if (has_ramps(shape)) return mask_surface(all, index, at, is_moved(shape) ? look : LONG_LOOK);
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
