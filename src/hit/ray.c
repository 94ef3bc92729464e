/* Rays. A ray is followed a column of pixels at a time along its longer axis, leaping as far as the
 * obstacle's clearance allows. Rounded heights only propose pixels, a few too many; exact signs
 * decide whether the ray touches each. In this file x is the longer axis: steep rays have theirs
 * swapped. */
#include "internal/contact.h"
#include "internal/side.h"

/* More than the error of a height, and so of a proposal. */
#define SLACK 0x1p-14

typedef struct ray {
    hit_vec from, to;
    hit_vec travel; /* to - from, times `scale` */
    double scale;   /* 1, or less where that difference would overflow */
    double slope;
    hit_ivec way; /* 1 or -1 */
    bool swapped;
} ray;

/* Where a ray first touches a pixel. `at.out` is zero if it starts there. */
typedef struct touch {
    face at;
    hit_vec point;
    double fraction;
} touch;

/* The columns of one obstacle that a ray passes. */
typedef struct search {
    const ray *ray;
    const placement *shape;
    hit_vec base; /* a point of the line, near enough to measure heights from */
    int first, count;
} search;

static inline hit_vec swap(bool swapped, hit_vec v) { return swapped ? (hit_vec){v.y, v.x} : v; }
static inline hit_ivec swap_ivec(bool swapped, hit_ivec v) {
    return swapped ? (hit_ivec){v.y, v.x} : v;
}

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

/* The point of the line in column x, for a ray that starts too far away to measure from. */
NEVER_INLINE hit_vec point_in_column(const ray *r, int x) {
    wide run = {-r->travel.x, 0};
    run.fraction = frexp(run.fraction, &run.exponent) / r->scale;
    return (hit_vec){x,
                     wide_quotient(hit__exact_double_area(r->from, r->to, (hit_vec){x, 0}), run)};
}

static inline double height_at(const search *s, double x) {
    return s->base.y + product(x - s->base.x, s->ray->slope);
}

static bool covers(const search *s, int x, int y) {
    hit_ivec pixel = swap_ivec(s->ray->swapped, (hit_ivec){x, y});
    return hit__covers(s->shape, pixel.x, pixel.y);
}

/* Positive if the ray reaches the point's column before its row, and zero if both at once. */
static inline double column_first(const ray *r, double x, double y) {
    return side(r->from, r->to, (hit_vec){x, y}) * (r->way.x * r->way.y);
}

/* The pixel is in a column that the ray reaches. False if the ray does not touch it. */
static bool touches(const search *s, hit_ivec pixel, touch *found) {
    const ray *r = s->ray;
    const hit_vec near = {pixel.x + (r->way.x < 0), pixel.y + (r->way.y < 0)};
    const hit_vec far = {near.x + r->way.x, near.y + r->way.y};
    if ((r->to.y - near.y) * r->way.y < 0 || (r->from.y - far.y) * r->way.y > 0) return false;
    /* On one side of the near corner, only the far corner on that side can let the ray by. */
    const double order = column_first(r, near.x, near.y);
    if (order > 0 ? column_first(r, far.x, near.y) > 0 : column_first(r, near.x, far.y) < 0)
        return false;

    bool by_side = (near.x - r->from.x) * r->way.x > 0;
    bool by_top = (near.y - r->from.y) * r->way.y > 0;
    if (by_side && by_top)
        by_side = order < 0 || (order == 0 && !covers(s, pixel.x - r->way.x, pixel.y));
    if (by_side)
        *found =
            (touch){{pixel, {-r->way.x, 0}},
                    {near.x, min_double(max_double(height_at(s, near.x), pixel.y), pixel.y + 1)},
                    product(near.x - r->from.x, r->scale) / r->travel.x};
    else if (by_top)
        *found =
            (touch){{pixel, {0, -r->way.y}},
                    {min_double(max_double(s->base.x + (near.y - s->base.y) / r->slope, pixel.x),
                                pixel.x + 1),
                     near.y},
                    product(near.y - r->from.y, r->scale) / r->travel.y};
    else
        *found = (touch){{pixel, {0, 0}}, r->from, 0};
    return true;
}

static bool search_column(const search *s, int x, touch *found) {
    const int way = s->ray->way.y;
    double middle = height_at(s, x + 0.5);
    double spread = way * (fabs(s->ray->slope) / 2 + SLACK);
    for (int y = floor_int(middle - spread), end = floor_int(middle + spread) + way; y != end;
         y += way)
        if (covers(s, x, y) && touches(s, (hit_ivec){x, y}, found)) return true;
    return false;
}

NEVER_INLINE bool search_any(const search *s, touch *found) {
    for (int n = 0; n < s->count;) {
        int x = s->first + n * s->ray->way.x;
        hit_ivec pixel =
            swap_ivec(s->ray->swapped, (hit_ivec){x, floor_int(height_at(s, x + 0.5))});
        /* k columns on, the ray touches nothing more than k + 1 rows away. */
        int clear_columns = hit__clearance(s->shape, pixel.x, pixel.y) - 1;
        if (clear_columns < 1 && search_column(s, x, found)) return true;
        n += max_int(clear_columns, 1);
    }
    return false;
}

/* The same for a mask that is only moved: among its own texels, with heights in fixed point, and
 * reading the field directly. Their error over 16,384 columns is still far less than the slack. */
ALWAYS_INLINE bool search_moved(const search *s, bool swapped, touch *found) {
    const hit_mask *mask = s->shape->mask;
    const hit_ivec corner = swap_ivec(swapped, s->shape->anchor);
    const hit_ivec way = s->ray->way;
    const int rows = swapped ? mask->width : mask->height;
    const int64_t rise = (int64_t)product(s->ray->slope * way.x, 0x1p32);
    const int64_t spread = way.y * (abs_int64(rise) / 2 + (int64_t)(SLACK * 0x1p32));
    const int64_t start = (int64_t)product(height_at(s, s->first + 0.5) - corner.y, 0x1p32);

    for (int n = 0; n < s->count; n++) {
        const int x = s->first - corner.x + n * way.x;
        const int64_t height = start + n * rise;
        const int row = (int)(height >> 32);
        if ((unsigned)row < (unsigned)rows) {
            /* With distance d, all is clear for 2d - 1.5 texels from the ray's middle here: so, as
             * above, for 2d - 3 columns beyond this one. */
            hit_ivec node =
                swap_ivec(swapped, (hit_ivec){(x + 1) >> FIELD_SHIFT,
                                              (int)((height + (1LL << 31)) >> (32 + FIELD_SHIFT))});
            int distance = mask->field[node.y * mask->field_stride + node.x];
            if (distance >= 2 && distance < FIELD_SOLID) {
                n += FIELD_STEP * distance - 3;
                continue;
            }
        } else if (row < -1 || row > rows) {
            n += row < 0 ? -row - 2 : row - rows - 1;
            continue;
        }
        const int end = (int)((height + spread) >> 32) + way.y;
        for (int y = (int)((height - spread) >> 32); y != end; y += way.y)
            if (mask_bit(mask, swapped ? y : x, swapped ? x : y) &&
                touches(s, add_ivec(corner, (hit_ivec){x, y}), found))
                return true;
    }
    return false;
}

/* Looks no further than the column that holds `limit`. */
ALWAYS_INLINE bool search_obstacle(const ray *r, bool swapped, const placement *shape, double limit,
                                   touch *found) {
    const hit_ivec corner = swap_ivec(swapped, (hit_ivec){shape->bounds.x, shape->bounds.y});
    const hit_ivec size = swap_ivec(swapped, (hit_ivec){shape->bounds.w, shape->bounds.h});
    double low = max_double(min_double(r->from.x, limit), corner.x);
    double high = min_double(max_double(r->from.x, limit), corner.x + size.x);
    if (shape->kind == KIND_EMPTY || low > high) return false;

    const int left = max_int(ceil_int(low) - 1, corner.x);
    const int right = min_int(floor_int(high), corner.x + size.x - 1);
    const search s = {r, shape, fabs(r->from.x) < 0x1p31 ? r->from : point_in_column(r, left),
                      r->way.x > 0 ? left : right, right - left + 1};
    const double heights[] = {height_at(&s, low), height_at(&s, high)};
    if (!(max_double(heights[0], heights[1]) >= corner.y - 1 &&
          min_double(heights[0], heights[1]) <= corner.y + size.y + 1))
        return false;
    return is_moved(shape) ? search_moved(&s, swapped, found) : search_any(&s, found);
}

ALWAYS_INLINE hit_ray cast(const ray *r, bool swapped, obstacle_list all) {
    /* Points are compared, because on a very long ray every fraction rounds to the same. */
    touch best = {.point = r->to};
    size_t index = all.count;
    for (size_t i = 0; i < all.count; i++) {
        touch found;
        if (!search_obstacle(r, swapped, obstacle_at(all, i), best.point.x, &found)) continue;
        if (index < all.count && (best.point.x - found.point.x) * r->way.x <= 0) continue;
        best = found;
        index = i;
    }
    if (index == all.count) return (hit_ray){0};

    const face at = {swap_ivec(swapped, best.at.solid), swap_ivec(swapped, best.at.out)};
    const hit_vec travel = swap(swapped, r->travel);
    return (hit_ray){true, index, min_double(best.fraction, 1), swap(swapped, best.point),
                     at.out.x || at.out.y
                         ? hit__facing(hit__surface(all, index, at, SHORT_LOOK).normal, travel)
                         : hit__buried_normal(all, index, at.solid, travel)};
}

hit_ray hit_cast_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count) {
    hit_vec travel = minus(to, from);
    double scale = 1;
    if (!is_finite(travel)) {
        if (!is_finite(from) || !is_finite(to)) return (hit_ray){0};
        scale = 0.5;
        travel = minus(times(to, scale), times(from, scale));
    }
    /* Compiled once for each, so that swapping costs nothing. */
    const bool steep = fabs(travel.y) > fabs(travel.x);
    const ray r =
        steep ? make_ray(from, to, travel, scale, true) : make_ray(from, to, travel, scale, false);
    return steep ? cast(&r, true, (obstacle_list){obstacles, count})
                 : cast(&r, false, (obstacle_list){obstacles, count});
}
