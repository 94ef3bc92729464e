/* The normal where a moving shape meets its obstacles. It is read at one pixel, the middle of the
 * whole contact. That depends only on which pixels are covered, and not on which obstacle covers
 * them, so the seams between a level's tiles make no difference. */
#include "internal/normal.h"

/* ---- Where */

/* Orders by y, and then by x. */
static bool is_smaller(hit_vec a, hit_vec b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

/* Of the pixels in `window` that the mover shares with any obstacle, finds the nearest to the
 * middle of `box`; among equals, the smallest. The window is at most a word wide and MOST_ROWS
 * high. */
static bool nearest_shared(const placement *mover, obstacle_list near, hit_rect box,
                           hit_rect window, hit_ivec *pixel) {
    int64_t nearest = INT64_MAX; /* squared, in half pixels */
    window = rect_intersection(window, box);
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        const hit_rect area = rect_intersection(window, obstacle->bounds);
        uint64_t rows[MOST_ROWS];
        if (rect_is_empty(area) || !hit__shared_rows(mover, obstacle, area, rows)) continue;
        for (int y = area.y; y < area.y + area.h; y++) {
            for (uint64_t bits = rows[y - area.y]; bits; bits &= bits - 1) {
                const hit_ivec at = {area.x + lowest_bit(bits), y};
                const int64_t dx = 2 * (at.x - box.x) + 1 - box.w, dy = 2 * (y - box.y) + 1 - box.h;
                const int64_t distance = dx * dx + dy * dy;
                if (distance > nearest) continue;
                if (distance < nearest || is_smaller(to_vec(at), to_vec(*pixel))) *pixel = at;
                nearest = distance;
            }
        }
    }
    return nearest != INT64_MAX;
}

/* Round shapes touch along a run of pixels, and at its ends their outlines lean. So take the shared
 * pixel that is nearest to the middle of the run; or one of its top row, if none is within half a
 * word of the middle. */
bool hit__contact_pixel(const placement *stepped, obstacle_list near, hit_ivec *pixel) {
    hit_rect box = {0, 0, 0, 0};
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        if (gap_between_boxes(stepped->bounds, (hit_ivec){0, 0}, obstacle->bounds) <= 0)
            box = rect_union(box, hit__measure(stepped, obstacle).bounds);
    }
    if (rect_is_empty(box)) return false;
    const hit_ivec middle = {box.x + (box.w - 1) / 2, box.y + (box.h - 1) / 2};
    *pixel = middle;
    if (hit__covers(stepped, middle.x, middle.y) && hit__covering(near, middle)) return true;

    hit_rect window = {middle.x - STRIP_WIDTH / 2, middle.y - MOST_ROWS / 2, STRIP_WIDTH,
                       MOST_ROWS};
    for (int x = box.x; !nearest_shared(stepped, near, box, window, pixel); x += STRIP_WIDTH)
        window = (hit_rect){x, box.y, STRIP_WIDTH, 1};
    return true;
}

/* ---- Which way */

/* The surface at a face that a shape with texels of this size is touching. One magnified stair
 * reaches some way along a level or upright side, so within two of them, it has met the corner. */
static surface surface_for(double texel, obstacle_list all, const placement *shape, face at) {
    surface found = hit__surface(all, shape, at, LONG_TRACE);
    if (texel <= found.texel || cross(found.normal, to_vec(at.out)) != 0) return found;
    const int reach = ceil_int(2 * min_double(texel, LARGEST_STAIR));
    if (!hit__side_goes_on(all, shape, at, reach)) found.straightness = 0;
    return found;
}

/* One step ago the two were apart, so the contact pixel is on the outline of each. The straighter
 * of the two outlines gives the normal: where a corner meets a side it is the side's, even if that
 * side is the mover's. */
static hit_vec normal_between(const placement *stepped, face at, surface theirs) {
    if (theirs.straightness >= STRAIGHT) return theirs.normal;
    const hit_shape mover = {*stepped};
    const surface ours = surface_for(theirs.texel, whole_array(&mover, 1), &mover.private_, at);
    /* Two curves touch along one tangent, so the mean of their two readings is the better one. */
    const bool both_are_round = min_double(ours.straightness, theirs.straightness) > ROUND &&
                                ours.straightness < STRAIGHT && dot(ours.normal, theirs.normal) < 0;
    if (both_are_round) return unit(minus(theirs.normal, ours.normal));
    if (ours.straightness <= max_double(theirs.straightness, 0)) return theirs.normal;
    return minus((hit_vec){0, 0}, ours.normal);
}

/* If several obstacles cover the pixel, the smallest of their normals is taken. */
surface hit__contact_surface(const placement *stepped, hit_ivec step, obstacle_list near,
                             obstacle_list in_sight, hit_ivec pixel) {
    surface found = {.normal = {0, INFINITY}, .texel = 1};
    bool tried_translated = false; /* unrotated masks all give the same normal: try one */
    for (size_t i = 0; i < near.count; i++) {
        const placement *obstacle = obstacle_at(near, i);
        if (!hit__covers(obstacle, pixel.x, pixel.y) ||
            (tried_translated && is_translated(obstacle)))
            continue;
        tried_translated |= is_translated(obstacle);
        const surface theirs = surface_for(hit__texel_size(stepped), in_sight, obstacle,
                                           (face){pixel, opposite(step)});
        const hit_vec normal = normal_between(stepped, (face){pixel, step}, theirs);
        if (is_smaller(normal, found.normal)) found.normal = normal;
        found.texel = max_double(found.texel, theirs.texel);
    }
    return found;
}
