/* The normal at a face of a shape. A polygon's comes from its edge. A mask's is found among its own
 * texels, where the slope is as the artist drew it, and is then turned and scaled with the mask. */
#include "internal/normal.h"
#include "internal/point.h"

enum { DEEPEST_SEARCH = 16 }; /* pixels, for the surface over a buried pixel */

/* Walks from the clear pixel's texel toward the solid pixel's, up to the first solid one. */
static face texel_face(const placement *shape, face at) {
    hit_ivec goal = texel_at(shape, at.solid.x, at.solid.y);
    hit_ivec texel = texel_at(shape, at.solid.x + at.out.x, at.solid.y + at.out.y);
    hit_ivec out = {0, 0};
    while (!mask_solid(shape->mask, texel.x, texel.y)) {
        out = step_toward(goal, texel);
        texel = minus_ivec(texel, out);
    }
    return (face){texel, out};
}

static neighbourhood copy_neighbourhood(uint64_t *rows, const hit_mask *mask, hit_ivec middle,
                                        int trace_length) {
    for (int j = -trace_length - 1; j <= trace_length + 1; j++)
        rows[MIDDLE + j] = mask_word(mask, middle.x - MIDDLE, middle.y + j);
    return (neighbourhood){rows + MIDDLE, MIDDLE, trace_length};
}

/* Most short traces stay within one strip, and need no copy. */
static inline neighbourhood open_neighbourhood(uint64_t *spare_rows, const hit_mask *mask,
                                               hit_ivec middle, int trace_length) {
    const int bit = middle.x % STRIP_WIDTH;
    if ((unsigned)(bit - trace_length - 1) >= (unsigned)(STRIP_WIDTH - 2 * trace_length - 2))
        return copy_neighbourhood(spare_rows, mask, middle, trace_length);
    return (neighbourhood){strip_row(mask, middle.x, middle.y), bit, trace_length};
}

/* Does a look from here need the other shapes? One that is not close by matters only if the mask's
 * own outline ends within sight, at the edge of its image. */
static bool is_joined(obstacle_list all, size_t index, hit_ivec pixel, int trace_length) {
    if (all.count == 1) return false;
    const placement *shape = obstacle_at(all, index);
    const hit_ivec texel = texel_at(shape, pixel.x, pixel.y);
    const bool inside = mask_has(shape->mask, texel.x - trace_length, texel.y - trace_length) &&
                        mask_has(shape->mask, texel.x + trace_length, texel.y + trace_length);
    return has_neighbour(all, index, pixel,
                         (inside ? SHORT_TRACE : trace_length) * hit__texel_size(shape));
}

NEVER_INLINE surface mask_surface(obstacle_list all, size_t index, face at, int trace_length) {
    const placement *shape = obstacle_at(all, index);
    const face texel = texel_face(shape, at);
    const hit_vec u = gradient_vector(shape, 0);
    const hit_vec v = gradient_vector(shape, 1);
    uint64_t rows[2 * MIDDLE];

    surface found = {to_vec(texel.out), 1, 0};
    if (hit__texel_size(shape) <= LARGEST_STEP)
        found =
            is_joined(all, index, at.solid, trace_length)
                ? hit__joined_texels(all, index, at, texel, trace_length)
                : hit__trace_contour(
                      open_neighbourhood(rows, shape->mask, texel.solid, trace_length), texel.out);
    found.normal = unit(
        (hit_vec){dot(found.normal, (hit_vec){u.x, v.x}), dot(found.normal, (hit_vec){u.y, v.y})});
    /* Within a turned image, what looks like a wall may be one long stair of a gentle slope. */
    if (found.error == 0 && found.normal.x != 0 && found.normal.y != 0 &&
        mask_has(shape->mask, texel.solid.x + texel.out.x, texel.solid.y + texel.out.y))
        found.error = LONG_ERROR;
    return found;
}

/* The same for a lone mask whose texels are pixels, which is the common case. */
static inline surface translated_surface(const placement *shape, face at, int trace_length) {
    uint64_t rows[2 * MIDDLE];
    surface found = hit__trace_contour(
        open_neighbourhood(rows, shape->mask, minus_ivec(at.solid, shape->anchor), trace_length),
        at.out);
    return (surface){unit(found.normal), found.straightness, found.error};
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
        double distance = hit__squared_distance_to_edge(a, b, clear);
        if (distance > 2 || distance >= nearest) continue;
        double clear_side = hit_triangle_area(a, b, clear);
        hit_vec normal = times((hit_vec){a.y - b.y, b.x - a.x}, clear_side > 0 ? 1 : -1);
        if (clear_side == 0 || clear_side * hit_triangle_area(a, b, solid) > 0 ||
            hit_triangle_area(clear, solid, a) * hit_triangle_area(clear, solid, b) > 0 ||
            dot(normal, normal) < 1e-100)
            continue;
        double to_corner = min_double(dot(minus(a, solid), minus(a, solid)),
                                      dot(minus(b, solid), minus(b, solid)));
        found = (surface){unit(normal), to_corner > 3 * 3 ? 1 : 0, 0};
        nearest = distance;
    }
    return found;
}

surface hit__surface(obstacle_list all, size_t index, face at, int trace_length) {
    const placement *shape = obstacle_at(all, index);
    if (is_translated(shape) && !is_joined(all, index, at.solid, trace_length))
        return translated_surface(shape, at, trace_length);
    /* Stretching can multiply an error, so it always gets the long trace. */
    if (has_gradients(shape))
        return mask_surface(all, index, at, is_translated(shape) ? trace_length : LONG_TRACE);
    if (shape->kind == KIND_SLIVER) return hit__joined_pixels(all, at);
    surface found = polygon_surface(shape, at);
    return found.straightness < STRAIGHT && has_neighbour(all, index, at.solid, 2)
               ? hit__joined_pixels(all, at)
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
                return hit__surface(all, index, (face){solid, out}, SHORT_TRACE).normal;
        }
    }
    return to_vec(out);
}
