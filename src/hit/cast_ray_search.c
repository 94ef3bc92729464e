/* The exact search along a ray. It is a DDA (digital differential analyser): a column of pixels at
 * a time, and in each the pixels at the ray's height. Rounded heights only propose pixels, a few
 * too many; exact orientation tests decide whether the ray touches each.
 *
 * This is the definition of a ray's first hit. cast_ray_tiles.c skips most columns, and calls it
 * for those that are too close to tell. */
#include "internal/cast.h"
#include "internal/point.h"

static bool covers(const ray_search *s, int x, int y) {
    hit_ivec pixel = swap_ivec(s->ray->swapped, (hit_ivec){x, y});
    return hit__covers(s->shape, pixel.x, pixel.y);
}

/* Positive if the ray reaches this x before this y, and zero if it passes through the point. */
static inline double column_first(const ray *r, double x, double y) {
    return hit_triangle_area(r->from, r->to, (hit_vec){x, y}) * (r->way.x * r->way.y);
}

/* The pixel is in a column that the ray reaches. False if the ray does not touch it. */
static bool touches(const ray_search *s, hit_ivec pixel, face *found) {
    const ray *r = s->ray;
    const hit_vec near = {pixel.x + (r->way.x < 0), pixel.y + (r->way.y < 0)};
    const hit_vec far = {near.x + r->way.x, near.y + r->way.y};
    if ((r->to.y - near.y) * r->way.y < 0 || (r->from.y - far.y) * r->way.y > 0) return false;
    /* The ray passes on one side of the near corner. It misses the pixel only if it also passes
     * outside the next corner on that side. */
    const double order = column_first(r, near.x, near.y);
    if (order > 0 ? column_first(r, far.x, near.y) > 0 : column_first(r, near.x, far.y) < 0)
        return false;

    bool by_side = (near.x - r->from.x) * r->way.x > 0;
    bool by_top = (near.y - r->from.y) * r->way.y > 0;
    if (by_side && by_top)
        by_side = order < 0 || (order == 0 && !covers(s, pixel.x - r->way.x, pixel.y));
    *found = (face){pixel, {by_side ? -r->way.x : 0, by_top && !by_side ? -r->way.y : 0}};
    return true;
}

static bool search_column(const ray_search *s, int x, face *found) {
    const int way = s->ray->way.y;
    double middle = height_at(s, x + 0.5);
    double spread = way * (fabs(s->ray->slope) / 2 + SLACK);
    for (int y = floor_int(middle - spread), end = floor_int(middle + spread) + way; y != end;
         y += way)
        if (covers(s, x, y) && touches(s, (hit_ivec){x, y}, found)) return true;
    return false;
}

bool hit__search_columns(const ray_search *s, int begin, int end, face *found) {
    for (int n = begin; n < end; n++)
        if (search_column(s, s->first + n * s->ray->way.x, found)) return true;
    return false;
}
