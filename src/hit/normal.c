/* The surface normal at a face of a shape: from the side of a rectangle or a polygon, or else
 * from the contour. It depends only on which texels are solid, never on the distance field. */
#include "internal/normal.h"
#include "internal/point.h"

enum {
    FINEST_GRID = 8,     /* texels to a pixel; a mask shrunk further is traced in pixels */
    CORNER_RADIUS = 3,   /* pixels from a polygon's corner that count as at it */
    DEEPEST_SEARCH = 16, /* pixels, for the surface over a buried pixel */
};

#define TRACE_REACH                                                                                \
    (LONG_TRACE + 2 + DEEPEST_SEARCH) /* texels from a hit that can shape a normal */

/* ---- By the contour */

/* One step across or down, whichever way is the longer. */
static hit_ivec step_toward(hit_ivec from, hit_ivec to) {
    const hit_ivec way = minus_ivec(to, from);
    return abs(way.x) > abs(way.y) ? (hit_ivec){way.x > 0 ? 1 : -1, 0}
                                   : (hit_ivec){0, way.y > 0 ? 1 : -1};
}

/* The face of a texel that is crossed on the way from a clear texel to a solid one. */
static face face_between(const hit_mask *mask, hit_ivec clear, hit_ivec solid) {
    face at = {clear, {0, 0}};
    do {
        at.out = step_toward(solid, at.solid);
        at.solid = minus_ivec(at.solid, at.out);
    } while (!same_ivec(at.solid, solid) && !mask_solid(mask, at.solid.x, at.solid.y));
    return at;
}

/* The surface at a face, traced among the texels of `grid`. */
static surface contour_surface(obstacle_list all, const placement *grid, face at,
                               int trace_length) {
    const hit_ivec clear = texel_at(grid, at.solid.x + at.out.x, at.solid.y + at.out.y);
    const hit_ivec solid = texel_at(grid, at.solid.x, at.solid.y);
    face cell =
        is_translated(grid) ? (face){solid, at.out} : face_between(grid->mask, clear, solid);
    surface found = {to_vec(cell.out), 1, 1};

    const double size = hit__texel_size(grid);
    if (size <= LARGEST_STAIR) {
        shortlist room;
        neighbourhood n;
        n.grid = grid;
        n.trace_length = trace_length;
        n.near = hit__near(all, (hit_rect){at.solid.x, at.solid.y, 1, 1}, (hit_ivec){0, 0},
                           (int)((trace_length + 2) * size), &room);
        hit__gather_cells(&n, at.solid, cell.solid);
        /* On a rotated grid, a step of one pixel can cut across a texel of the next map tile. If
         * that is solid, it is the one with the face. */
        const hit_ivec beyond = add_ivec(cell.solid, cell.out);
        if (!same_ivec(beyond, clear) &&
            cell_is_solid(&n, MIDDLE + cell.out.x, MIDDLE + cell.out.y)) {
            cell = (face){beyond, step_toward(beyond, clear)};
            hit__gather_cells(&n, at.solid, cell.solid);
        }
        found = hit__trace_contour(&n, cell.out);
    }
    found.texel = min_double(size, LARGEST_STAIR);
    /* Into the world. A normal transforms by the inverse transpose, which the gradients hold. */
    found.normal = unit(plus(times(gradient_vector(grid, 0), found.normal.x),
                             times(gradient_vector(grid, 1), found.normal.y)));
    return found;
}

/* ---- By a polygon's edge */

/* Some edge of the polygon passes between the centres of the solid pixel and the clear one beside
 * it. Of several, take the nearest to the clear one. */
static surface edge_surface(const placement *shape, face at) {
    const hit_vec *corners = shape->as.polygon.corners;
    const size_t count = shape->as.polygon.count;
    const hit_vec solid = local_centre(shape, at.solid.x, at.solid.y);
    const hit_vec clear = local_centre(shape, at.solid.x + at.out.x, at.solid.y + at.out.y);
    surface found = {to_vec(at.out), 0, 1};
    double nearest = INFINITY;
    for (size_t from = count - 1, to = 0; to < count; from = to++) {
        const hit_vec a = corners[from];
        const hit_vec b = corners[to];
        const double distance = hit__squared_distance_to_edge(a, b, clear);
        if (distance > 2 || distance >= nearest) continue;
        const double side = hit_triangle_area(a, b, clear);
        const bool crosses =
            side != 0 && side * hit_triangle_area(a, b, solid) <= 0 &&
            hit_triangle_area(clear, solid, a) * hit_triangle_area(clear, solid, b) <= 0;
        const hit_vec normal = times((hit_vec){a.y - b.y, b.x - a.x}, side > 0 ? 1 : -1);
        if (!crosses || dot(normal, normal) < 1e-100) continue;
        const double to_corner = min_double(dot(minus(a, solid), minus(a, solid)),
                                            dot(minus(b, solid), minus(b, solid)));
        found = (surface){unit(normal), to_corner > CORNER_RADIUS * CORNER_RADIUS ? 1 : 0, 1};
        nearest = distance;
    }
    return found;
}

/* Does another obstacle cover anything close to the pixel? */
static bool meets_another(obstacle_list all, const placement *shape, hit_ivec pixel) {
    const uint64_t five_by_five = 0x1F1F1F1F1F;
    for (size_t i = 0; i < all.count; i++) {
        const placement *other = obstacle_at(all, i);
        if (other != shape && hit__tile(other, pixel.x - 2, pixel.y - 2) & five_by_five)
            return true;
    }
    return false;
}

/* ---- By a rectangle's side */

bool hit__side_goes_on(obstacle_list all, const placement *shape, face at, int reach) {
    const hit_ivec along = {reach * at.out.y, reach * at.out.x};
    const hit_ivec ends[] = {add_ivec(at.solid, along), minus_ivec(at.solid, along)};
    for (int i = 0; i < 2; i++)
        if (!hit__covers(shape, ends[i].x, ends[i].y) && !hit__covering(all, ends[i])) return false;
    return true;
}

static surface rect_surface(obstacle_list all, const placement *rect, face at, int trace_length) {
    placement grid;
    if (hit__joins_slope(all, rect, at, &grid))
        return contour_surface(all, &grid, at, trace_length);
    return (surface){to_vec(at.out), hit__side_goes_on(all, rect, at, 2), 1};
}

/* ---- For any shape */

/* In pixels, up to LARGEST_STAIR. Only a rotated or scaled mask's can be larger than one. */
static double largest_texel(obstacle_list all) {
    if (!(all.kinds & 1U << KIND_AFFINE)) return 1;
    double texel = 1;
    for (size_t i = 0; i < all.count; i++)
        texel = max_double(texel, hit__texel_size(obstacle_at(all, i)));
    return min_double(texel, LARGEST_STAIR);
}

int hit__sight(obstacle_list all) { return (int)((LONG_TRACE + 2) * largest_texel(all)); }

/* A trace reaches TRACE_REACH texels from the hit. Cull as if a texel were a pixel, and then again,
 * more widely, only if an obstacle nearby is magnified. */
obstacle_list hit__in_sight(obstacle_list all, hit_rect region, shortlist *room) {
    const hit_ivec here = {0, 0};
    const obstacle_list near = hit__near(all, region, here, TRACE_REACH, room);
    const double texel = near.count < all.count ? largest_texel(near) : 1;
    return texel > 1 ? hit__near(all, region, here, (int)(TRACE_REACH * texel), room) : near;
}

surface hit__surface(obstacle_list all, const placement *shape, face at, int trace_length) {
    HIT_ASSERT(hit__covers(shape, at.solid.x, at.solid.y));
    HIT_ASSERT(!hit__covers(shape, at.solid.x + at.out.x, at.solid.y + at.out.y));
    if (is_rect(shape)) return rect_surface(all, shape, at, trace_length);
    if (has_gradients(shape) && largest_step(shape) <= FINEST_GRID * FIXED_ONE)
        return contour_surface(all, shape, at, trace_length);
    if (shape->kind == KIND_POLYGON) {
        /* A corner that touches another obstacle is only a seam, so trace across both instead. */
        const surface edge = edge_surface(shape, at);
        if (edge.straightness >= STRAIGHT || !meets_another(all, shape, at.solid)) return edge;
    }
    /* The shape has no texels to trace, so trace its pixels, as if they were a mask's. */
    const placement pixels = {
        .anchor = at.solid, .kind = KIND_ALIGNED, .as.gradients = PIXEL_GRADIENTS};
    return contour_surface(all, &pixels, at, trace_length);
}

/* Looks left, right, up and down for the nearest surface, and takes its normal. On a tie, it
 * prefers the direction opposite to `travel`. */
hit_vec hit__buried_normal(obstacle_list all, hit_ivec pixel, hit_vec travel) {
    hit_ivec out = fabs(travel.x) > fabs(travel.y) ? (hit_ivec){travel.x > 0 ? -1 : 1, 0}
                                                   : (hit_ivec){0, travel.y < 0 ? 1 : -1};
    for (int depth = 0; depth < DEEPEST_SEARCH; depth++) {
        for (int i = 0; i < 4; i++, out = (hit_ivec){-out.y, out.x}) {
            const hit_ivec solid = {pixel.x + depth * out.x, pixel.y + depth * out.y};
            if (!hit__covering(all, add_ivec(solid, out)))
                return hit__surface(all, hit__covering(all, solid), (face){solid, out}, LONG_TRACE)
                    .normal;
        }
    }
    return to_vec(out);
}

/* A glancing path can hit a stair of a slope whose normal points the way that the path is going. A
 * bounce off that would do nothing, so tilt the normal until it just opposes the path. */
hit_vec hit__facing(hit_vec normal, hit_vec travel) {
    if (dot(normal, travel) < 0) return normal;
    const double longer = max_double(fabs(travel.x), fabs(travel.y));
    const hit_vec along = unit((hit_vec){travel.x / longer, travel.y / longer});
    return unit(minus(normal, times(along, dot(normal, along) + 1e-3)));
}
