/* The obstacles that a cast or a move is given, and how it keeps to those that are near. A game may
 * pass its whole level, so that is culled once for the whole path, into a shortlist. A move that
 * goes a pixel at a time culls the shortlist again every few pixels, into its vicinity. */
#ifndef HIT_OBSTACLES_H
#define HIT_OBSTACLES_H

#include "overlap.h"

BEGIN_PRIVATE

/* ---- Lists */

/* A caller's array of obstacles, or some runs of it, in their order. */
typedef struct obstacle_list {
    const hit_shape *shapes;
    size_t count;
    const size_t *starts; /* the index at which each run begins; NULL for the whole array */
    int run_bits;         /* a run has 2^run_bits shapes: usually just one */
    unsigned kinds;       /* a bit for each shape_kind that may be near, to save looking */
} obstacle_list;

#define NO_OBSTACLE SIZE_MAX

static inline obstacle_list whole_array(const hit_shape *shapes, size_t count) {
    return (obstacle_list){shapes, count, NULL, 0, UINT_MAX};
}

/* Where item i of the list is in the caller's array. */
static inline size_t obstacle_index(obstacle_list list, size_t i) {
    if (!list.starts) return i;
    if (list.run_bits == 0) return list.starts[i];
    return list.starts[i >> list.run_bits] + i % ((size_t)1 << list.run_bits);
}

static inline const placement *obstacle_at(obstacle_list list, size_t i) {
    return &list.shapes[obstacle_index(list, i)].private_;
}

/* The Chebyshev distance that box `a`, shifted by `offset`, must move to share a pixel with `b`. */
static inline int64_t gap_between_boxes(hit_rect a, hit_ivec offset, hit_rect b) {
    const int64_t dx = (int64_t)b.x - a.x - offset.x;
    const int64_t dy = (int64_t)b.y - a.y - offset.y;
    return 1 + max_int64(max_int64(dx - a.w, -dx - b.w), max_int64(dy - a.h, -dy - b.h));
}

/* Would the mover overlap the obstacle, if shifted by `offset`? */
static inline bool overlaps_at(const placement *mover, hit_ivec offset, const placement *obstacle) {
    if (gap_between_boxes(mover->bounds, offset, obstacle->bounds) > 0) return false;
    placement there = *mover;
    shift(&there, offset);
    return hit__overlaps(&there, obstacle);
}

/* The first obstacle that covers a pixel, or NULL. */
const placement *hit__covering(obstacle_list all, hit_ivec pixel);

/* ---- Shortlists */

/* Room on the stack for a list, since queries never allocate. */
enum { SHORTLIST_LENGTH = 256 };
typedef struct shortlist {
    size_t starts[SHORTLIST_LENGTH];
} shortlist;

/* Clamps a coordinate to just beyond where any shape can be, so that differences fit an int. */
static inline int cut_to_world(int64_t coordinate) {
    const int64_t edge = MAX_COORDINATE + MAX_SHAPE_SIDE;
    return (int)min_int64(max_int64(coordinate, -edge), edge);
}

/* The region that a box passes over on its way to `motion`, with margins across and down. */
static inline hit_rect swept_box(hit_rect box, hit_ivec motion, int64_t across, int64_t down) {
    const int left = cut_to_world(box.x - across + min_int(motion.x, 0));
    const int top = cut_to_world(box.y - down + min_int(motion.y, 0));
    return (hit_rect){left, top, cut_to_world(across + box.x + box.w + max_int(motion.x, 0)) - left,
                      cut_to_world(down + box.y + box.h + max_int(motion.y, 0)) - top};
}

static inline hit_rect grown_box(hit_rect box, int64_t margin) {
    return swept_box(box, (hit_ivec){0, 0}, margin, margin);
}

/* Do an obstacle's bounds meet a region from swept_box? They do if all four differences are
 * negative, which takes one branch. */
static inline bool meets_region(const placement *obstacle, hit_rect region) {
    const hit_rect b = obstacle->bounds;
    return ((b.x - (region.x + region.w)) & (region.x - b.x - b.w) & (b.y - (region.y + region.h)) &
            (region.y - b.y - b.h)) < 0;
}

/* The obstacles that meet such a region; and some others, if there are too many for the room. */
obstacle_list hit__within(obstacle_list all, hit_rect region, shortlist *room);

/* hit__within, for the pixels within `reach` of `box` once that is shifted by `offset`. */
static inline obstacle_list hit__near(obstacle_list all, hit_rect box, hit_ivec offset,
                                      int64_t reach, shortlist *room) {
    if (all.count <= 1) return all;
    return hit__within(all, grown_box(moved_rect(box, offset), reach), room);
}

/* ---- Vicinities */

/* A shortlist, and the region that it is good for. */
typedef struct zone {
    hit_rect region;
    obstacle_list list; /* has every obstacle that meets the region */
    shortlist room;
} zone;

/* The obstacles round a mover. A zone is culled again whenever the mover leaves it: the inner one
 * from the outer, and the outer from `all`. So a pixel of a long move costs no more than one of a
 * short move. */
typedef struct vicinity {
    obstacle_list all;
    zone inner, outer;
    int margin;     /* from the mover to the edge of a new inner zone */
    bool is_culled; /* false if there are too few obstacles for that to pay */
} vicinity;

enum { VICINITY_MARGIN = 8 }; /* pixels */

void hit__start_vicinity(vicinity *v, obstacle_list all, int margin);
void hit__move_vicinity(vicinity *v, hit_rect box);

/* The obstacles that meet `box`, shifted by `offset`, and some others. The list is good until the
 * next question to this vicinity. */
static inline obstacle_list obstacles_at(vicinity *v, hit_rect box, hit_ivec offset) {
    if (!v->is_culled) return v->all;
    box = grown_box(moved_rect(box, offset), 0);
    if (!rect_contains(v->inner.region, box)) hit__move_vicinity(v, box);
    return v->inner.list;
}

/* The index in the caller's array of the first obstacle that the mover would overlap, if shifted by
 * `offset`; or NO_OBSTACLE. */
size_t hit__first_blocker(const placement *mover, hit_ivec offset, vicinity *v);

END_PRIVATE

#endif
