/* Ray casts: clip the ray to each obstacle's bounding box, search the columns of pixels that are
 * left, and turn the first hit into a point, a fraction and a normal. */
#include "internal/cast.h"
#include "internal/point.h"

/* Where a ray first touches a pixel. */
typedef struct touch {
    size_t obstacle;
    face at;
    hit_vec point;
    double fraction;
} touch;

static inline hit_vec swap(bool swapped, hit_vec v) { return swapped ? (hit_vec){v.y, v.x} : v; }

ALWAYS_INLINE ray make_ray(hit_vec from, hit_vec to, hit_vec travel, double scale, bool swapped) {
    travel = swap(swapped, travel);
    return (ray){swap(swapped, from),
                 swap(swapped, to),
                 travel,
                 scale,
                 travel.x == 0 ? 0 : travel.y / travel.x,
                 {1 - 2 * (travel.x < 0), 1 - 2 * (travel.y < 0)},
                 swapped};
}

/* The point of the ray at this x, exactly. Heights measured from a start that is billions of pixels
 * away would be too rough, so they are measured from here. */
NEVER_INLINE hit_vec point_in_column(const ray *r, int x) {
    wide run = {-r->travel.x, 0};
    run.fraction = frexp(run.fraction, &run.exponent) / r->scale;
    return (hit_vec){x,
                     wide_quotient(hit__exact_double_area(r->from, r->to, (hit_vec){x, 0}), run)};
}

static inline double clamp_to_pixel(double value, int pixel) {
    return min_double(max_double(value, pixel), pixel + 1);
}

ALWAYS_INLINE touch touch_at(const ray_search *s, face at) {
    const ray *r = s->ray;
    touch found = {.at = at, .point = r->from};
    if (at.out.x) {
        double x = at.solid.x + (at.out.x > 0);
        found.point = (hit_vec){x, clamp_to_pixel(height_at(s, x), at.solid.y)};
        found.fraction = mul_no_fma(x - r->from.x, r->scale) / r->travel.x;
    } else if (at.out.y) {
        double y = at.solid.y + (at.out.y > 0);
        found.point =
            (hit_vec){clamp_to_pixel(s->base->x + (y - s->base->y) / r->slope, at.solid.x), y};
        found.fraction = mul_no_fma(y - r->from.y, r->scale) / r->travel.y;
    }
    return found;
}

/* The first touch of one obstacle, looking no further along the ray than x = `limit`. */
ALWAYS_INLINE bool search_obstacle(const ray *r, bool swapped, const placement *shape, double limit,
                                   touch *found) {
    const hit_ivec corner = swap_ivec(swapped, (hit_ivec){shape->bounds.x, shape->bounds.y});
    const hit_ivec size = swap_ivec(swapped, (hit_ivec){shape->bounds.w, shape->bounds.h});
    double low = max_double(min_double(r->from.x, limit), corner.x);
    double high = min_double(max_double(r->from.x, limit), corner.x + size.x);
    if (shape->kind == KIND_EMPTY || low > high) return false;

    const int left = max_int(ceil_int(low) - 1, corner.x);
    const int right = min_int(floor_int(high), corner.x + size.x - 1);
    ray_search s = {r, shape, &r->from, r->way.x > 0 ? left : right, right - left + 1};
    hit_vec nearer;
    if (fabs(r->from.x) >= 0x1p31) {
        nearer = point_in_column(r, left);
        s.base = &nearer;
    }
    const double heights[] = {height_at(&s, low), height_at(&s, high)};
    if (!(max_double(heights[0], heights[1]) >= corner.y - 1 &&
          min_double(heights[0], heights[1]) <= corner.y + size.y + 1))
        return false;

    face at;
    if (!hit__search_tiles(&s, &at)) return false;
    *found = touch_at(&s, at);
    return true;
}

/* The nearest touch of any obstacle, in the world's x and y. Its obstacle is all.count if none. */
ALWAYS_INLINE touch first_touch(const ray r, bool swapped, obstacle_list all) {
    /* Points are compared, because on a very long ray every fraction rounds to the same. */
    touch best = {.obstacle = all.count, .point = r.to};
    for (size_t i = 0; i < all.count; i++) {
        touch found;
        if (!search_obstacle(&r, swapped, obstacle_at(all, i), best.point.x, &found)) continue;
        if (best.obstacle < all.count && (best.point.x - found.point.x) * r.way.x <= 0) continue;
        best = found;
        best.obstacle = i;
    }
    best.at = (face){swap_ivec(swapped, best.at.solid), swap_ivec(swapped, best.at.out)};
    best.point = swap(swapped, best.point);
    return best;
}

static hit_vec ray_normal(obstacle_list all, size_t index, face at, hit_vec travel) {
    const placement *shape = obstacle_at(all, index);
    shortlist room;
    if (all.count > 1) all = hit__in_sight(all, (hit_rect){at.solid.x, at.solid.y, 1, 1}, &room);
    if (at.out.x == 0 && at.out.y == 0) return hit__buried_normal(all, at.solid, travel);
    /* A ray that lands exactly on the seam between two floor tiles touches the side of one, which
     * the other hides. It has touched the top of that other tile too, so take that face instead. */
    const hit_ivec beyond = add_ivec(at.solid, at.out);
    const placement *hiding = all.count > 1 ? hit__covering(all, beyond) : NULL;
    if (hiding) {
        const hit_ivec back = {travel.x < 0 ? 1 : -1, travel.y < 0 ? 1 : -1};
        at = (face){beyond, at.out.x ? (hit_ivec){0, back.y} : (hit_ivec){back.x, 0}};
        shape = hiding;
        if (hit__covering(all, add_ivec(at.solid, at.out)))
            return hit__facing(to_vec(at.out), travel);
    }
    /* Tracing the outline is most of a ray's cost, so keep it short where that is accurate enough.
     * In a stretched mask it is not: the stretch multiplies the error of the slope. */
    const int trace_length = is_translated(shape) || is_rect(shape) ? SHORT_TRACE : LONG_TRACE;
    return hit__facing(hit__surface(all, shape, at, trace_length).normal, travel);
}

/* The pixel at a point, or the nearest one that is inside the world's limits. */
static hit_rect pixel_at(hit_vec point) {
    return (hit_rect){floor_int(min_double(max_double(point.x, -MAX_COORDINATE), MAX_COORDINATE)),
                      floor_int(min_double(max_double(point.y, -MAX_COORDINATE), MAX_COORDINATE)),
                      1, 1};
}

/* The obstacles that the ray could touch, or that could shape its normal. */
static obstacle_list near_ray(obstacle_list all, hit_vec from, hit_vec to, shortlist *room) {
    if (all.count <= 1) return all;
    const hit_rect box = rect_union(pixel_at(from), pixel_at(to));
    return hit__in_sight(all, grown_box(box, 2), room);
}

hit_ray hit_cast_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count) {
    /* This changes no value. It stops gcc from storing x and y one by one and loading them back as
     * a vector, which stalls the CPU (failed store forwarding). */
    from = times(from, 1);
    to = times(to, 1);
    hit_vec travel = minus(to, from);
    double scale = 1;
    if (!is_finite(travel)) {
        if (!is_finite(from) || !is_finite(to)) return (hit_ray){0};
        scale = 0.5;
        travel = minus(times(to, scale), times(from, scale));
    }
    shortlist room;
    const obstacle_list near = near_ray(whole_array(obstacles, count), from, to, &room);
    /* Inlined once for steep rays and once for the rest, so that swapping costs nothing. */
    const touch first = fabs(travel.y) > fabs(travel.x)
                            ? first_touch(make_ray(from, to, travel, scale, true), true, near)
                            : first_touch(make_ray(from, to, travel, scale, false), false, near);
    if (first.obstacle == near.count) return (hit_ray){0};
    return (hit_ray){true, obstacle_index(near, first.obstacle), min_double(first.fraction, 1),
                     first.point, ray_normal(near, first.obstacle, first.at, travel)};
}
