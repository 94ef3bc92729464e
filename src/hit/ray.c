/* Rays. A ray is followed a column of pixels at a time along its longer axis, leaping as far as the
 * obstacle's clearance allows. Doubles only propose pixels, a few too many; exact signs decide
 * whether the ray touches each. In this file x is the longer axis: steep rays have theirs swapped.
 */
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

/* Without branches, since rays come in every direction. */
ALWAYS_INLINE hit_vec swap(const ray *r, hit_vec v) {
    const double parts[] = {v.x, v.y};
    return (hit_vec){parts[r->swapped], parts[!r->swapped]};
}
ALWAYS_INLINE hit_ivec swap_ivec(const ray *r, hit_ivec v) {
    int change = (v.x ^ v.y) & -(int)r->swapped;
    return (hit_ivec){v.x ^ change, v.y ^ change};
}

static ray make_ray(hit_vec from, hit_vec to) {
    ray r = {.scale = is_finite(minus(to, from)) ? 1 : 0.5};
    hit_vec travel = minus(times(to, r.scale), times(from, r.scale));
    r.swapped = fabs(travel.y) > fabs(travel.x);
    r.from = swap(&r, from);
    r.to = swap(&r, to);
    r.travel = swap(&r, travel);
    r.slope = r.travel.x == 0 ? 0 : r.travel.y / r.travel.x;
    r.way = (hit_ivec){1 - 2 * (r.travel.x < 0), 1 - 2 * (r.travel.y < 0)};
    return r;
}

/* A point of the line that heights near column x can be measured from. */
static hit_vec base_near(const ray *r, int x) {
    if (fabs(r->from.x) < 0x1p31) return r->from;
    wide run = {-r->travel.x, 0};
    run.fraction = frexp(run.fraction, &run.exponent) / r->scale;
    return (hit_vec){x,
                     wide_quotient(hit__exact_double_area(r->from, r->to, (hit_vec){x, 0}), run)};
}

static double height_at(const ray *r, hit_vec base, double x) {
    return base.y + product(x - base.x, r->slope);
}

ALWAYS_INLINE bool covers(const ray *r, const placement *shape, int x, int y) {
    hit_ivec pixel = swap_ivec(r, (hit_ivec){x, y});
    if (is_moved(shape))
        return mask_solid(shape->mask, pixel.x - shape->anchor.x, pixel.y - shape->anchor.y);
    return hit__covers(shape, pixel.x, pixel.y);
}

/* Positive if the ray reaches the point's column before its row, and zero if both at once. */
static double column_first(const ray *r, double x, double y) {
    return side(r->from, r->to, (hit_vec){x, y}) * r->way.x * r->way.y;
}

/* The pixel is in a column that the ray reaches. False if the ray does not touch it. */
static bool touches(const ray *r, hit_vec base, const placement *shape, hit_ivec pixel,
                    touch *found) {
    const hit_vec near = {pixel.x + (r->way.x < 0), pixel.y + (r->way.y < 0)};
    const hit_vec far = {near.x + r->way.x, near.y + r->way.y};
    if ((r->to.y - near.y) * r->way.y < 0 || (r->from.y - far.y) * r->way.y > 0) return false;
    if (column_first(r, far.x, near.y) > 0 || column_first(r, near.x, far.y) < 0) return false;

    bool by_side = (near.x - r->from.x) * r->way.x > 0;
    bool by_top = (near.y - r->from.y) * r->way.y > 0;
    if (by_side && by_top) {
        double order = column_first(r, near.x, near.y);
        by_side = order < 0 || (order == 0 && !covers(r, shape, pixel.x - r->way.x, pixel.y));
    }
    *found = (touch){{pixel, {0, 0}}, r->from, 0};
    if (by_side) {
        found->at.out.x = -r->way.x;
        found->point = (hit_vec){
            near.x, min_double(max_double(height_at(r, base, near.x), pixel.y), pixel.y + 1)};
        found->fraction = product(near.x - r->from.x, r->scale) / r->travel.x;
    } else if (by_top) {
        found->at.out.y = -r->way.y;
        found->point = (hit_vec){
            min_double(max_double(base.x + (near.y - base.y) / r->slope, pixel.x), pixel.x + 1),
            near.y};
        found->fraction = product(near.y - r->from.y, r->scale) / r->travel.y;
    }
    return true;
}

/* The rows proposed in a column, in the order that the ray meets them. There are up to three. */
ALWAYS_INLINE hit_ivec rows_in_column(const ray *r, hit_vec base, int x) {
    double middle = height_at(r, base, x + 0.5);
    double spread = r->way.y * (fabs(r->slope) / 2 + SLACK);
    return (hit_ivec){floor_int(middle - spread), floor_int(middle + spread)};
}

ALWAYS_INLINE bool search_column(const ray *r, hit_vec base, const placement *shape, int x,
                                 touch *found) {
    hit_ivec rows = rows_in_column(r, base, x);
    /* All three are read before any is tested, which spares the CPU from guessing. */
    bool first = covers(r, shape, x, rows.x);
    bool last = covers(r, shape, x, rows.y);
    bool between = abs(rows.y - rows.x) > 1 && covers(r, shape, x, rows.x + r->way.y);
    if (!(first | between | last)) return false;
    for (int y = first || between ? rows.x : rows.y; y != rows.y + r->way.y; y += r->way.y)
        if (covers(r, shape, x, y) && touches(r, base, shape, (hit_ivec){x, y}, found)) return true;
    return false;
}

/* The search below, from column x on, but followed among a mask's texels, where its field can be
 * read directly. The mask must not be shrunk so far that the ray could run off its ramps. */
static bool search_by_field(const ray *r, hit_vec base, const placement *shape, int x, int columns,
                            touch *found) {
    const hit_vec start = minus(swap(r, (hit_vec){x + 0.5, height_at(r, base, x + 0.5)}),
                                pixel_centre(shape->anchor.x, shape->anchor.y));
    const hit_vec stride = swap(r, (hit_vec){r->way.x, r->way.x * r->slope});
    int64_t at[2];
    int64_t per_column[2];
    UNROLLED for (int axis = 0; axis < 2; axis++) {
        hit_vec slope = {(double)shape->as.ramps[axis].per_x, (double)shape->as.ramps[axis].per_y};
        at[axis] = shape->as.ramps[axis].at_anchor + (int64_t)dot(slope, start);
        per_column[axis] = (int64_t)dot(slope, stride);
    }
    /* A touched pixel's centre is within a king's move of the ray's middle in its column. So a node
     * with distance d clears this column and (alike_within(d) - pace) / speed more: in 1/65536ths,
     * d * gain - loss, rounded to the safe side. */
    int64_t speed =
        max_int64(max_int64(abs_int64(per_column[0]), abs_int64(per_column[1])), RAMP_ONE >> 16);
    double per_unit = 0x1p16 / (double)speed;
    int64_t gain = (int64_t)product(FIELD_STEP * (double)RAMP_ONE, per_unit) - 1;
    int64_t loss =
        (int64_t)product((double)(fastest_pace(shape) - alike_within(0) + (RAMP_ONE >> 8)),
                         per_unit) +
        1;

    for (int64_t n = 0; n < columns;) {
        bool solid = false;
        int distance = field_at(shape->mask, nearest_node(at[0] + n * per_column[0]),
                                nearest_node(at[1] + n * per_column[1]), &solid);
        int64_t more = (distance * gain - loss) >> 16;
        if (more >= 0 && !solid)
            n += more + 1;
        else if (search_column(r, base, shape, x + r->way.x * (int)n++, found))
            return true;
    }
    return false;
}

/* Looks no further than the column that holds `limit`. */
static bool search(const ray *r, const placement *shape, double limit, touch *found) {
    const hit_ivec corner = swap_ivec(r, (hit_ivec){shape->bounds.x, shape->bounds.y});
    const hit_ivec size = swap_ivec(r, (hit_ivec){shape->bounds.w, shape->bounds.h});
    double low = max_double(min_double(r->from.x, limit), corner.x);
    double high = min_double(max_double(r->from.x, limit), corner.x + size.x);
    if (shape->kind == KIND_EMPTY || low > high) return false;

    const int first = ceil_int(low) - 1;
    const int last = floor_int(high);
    const hit_vec base = base_near(r, first);
    double heights[] = {height_at(r, base, low), height_at(r, base, high)};
    if (!(max_double(heights[0], heights[1]) >= corner.y - 1 &&
          min_double(heights[0], heights[1]) <= corner.y + size.y + 1))
        return false;

    int x = r->way.x > 0 ? first : last;
    if (has_ramps(shape) && fastest_pace(shape) < 16 * RAMP_ONE)
        return search_by_field(r, base, shape, x, last - first + 1, found);
    while (x >= first && x <= last) {
        hit_ivec pixel = swap_ivec(r, (hit_ivec){x, floor_int(height_at(r, base, x + 0.5))});
        /* k columns on, the ray touches nothing more than k + 1 rows away. */
        int clear_columns = hit__clearance(shape, pixel.x, pixel.y) - 1;
        if (clear_columns < 1 && search_column(r, base, shape, x, found)) return true;
        x += r->way.x * max_int(clear_columns, 1);
    }
    return false;
}

hit_ray hit_cast_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count) {
    hit_ray result = {0};
    if (!is_finite(from) || !is_finite(to)) return result;
    const obstacle_list all = {obstacles, count};
    const ray r = make_ray(from, to);

    /* Points are compared, because on a very long ray every fraction rounds to the same. */
    touch best = {.point = r.to};
    for (size_t i = 0; i < count; i++) {
        touch found;
        if (!search(&r, obstacle_at(all, i), result.hit ? best.point.x : r.to.x, &found)) continue;
        if (result.hit && (best.point.x - found.point.x) * r.way.x <= 0) continue;
        best = found;
        result = (hit_ray){.hit = true, .obstacle = i};
    }
    if (!result.hit) return result;

    face at = {swap_ivec(&r, best.at.solid), swap_ivec(&r, best.at.out)};
    hit_vec travel = swap(&r, r.travel);
    result.fraction = min_double(best.fraction, 1);
    result.point = swap(&r, best.point);
    result.normal =
        at.out.x || at.out.y
            ? hit__facing(hit__surface(all, result.obstacle, at, SHORT_LOOK).normal, travel)
            : hit__buried_normal(all, result.obstacle, at.solid, travel);
    return result;
}
