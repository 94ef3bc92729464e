/* The overlap queries, for the families that build on them. */
#ifndef HIT_OVERLAP_H
#define HIT_OVERLAP_H

#include "shape.h"

BEGIN_PRIVATE

/* hit_overlaps. */
bool hit__overlaps(const placement *a, const placement *b);

/* Which pixel to name, of those that two shapes share. */
typedef enum preference {
    PREFER_QUICK,      /* whichever is the quickest to find */
    PREFER_DEEP,       /* one that is far from both outlines, if that is easy */
    PREFER_REPEATABLE, /* the same one on every back end, whatever the distance fields hold */
} preference;

/* hit_overlaps, and if so a pixel that both shapes cover. */
bool hit__find_shared(const placement *a, const placement *b, preference wanted, hit_ivec *shared);

/* ---- overlap_bounds.c */

/* For two shapes with gradients, whose bounding boxes share `box`. The part of it that can hold a
 * shared pixel, which may be empty. */
hit_rect hit__narrowed_box(const placement *a, const placement *b, hit_rect box);

/* ---- overlap_raster.c */

/* A word for each row of `area`, with its left pixel lowest. The area lies within the shape's
 * bounds, and is at most 64 wide and MOST_ROWS high. */
void hit__rows(const placement *shape, hit_rect area, uint64_t *rows);

/* The same for the pixels that two shapes both cover. False if there are none. */
bool hit__shared_rows(const placement *a, const placement *b, hit_rect area, uint64_t *rows);

/* hit__tile for `count` tiles side by side, with SIMD. The shape must not be empty. */
void hit__tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles);

/* ---- overlap_obstacles.c */

/* A caller's array of obstacles, or some of them, in their order. */
typedef struct obstacle_list {
    const hit_shape *shapes;
    size_t count;
    const size_t *indices; /* which of the shapes; NULL for all */
} obstacle_list;

/* Where item i of the list is in the caller's array. */
static inline size_t obstacle_index(obstacle_list list, size_t i) {
    return list.indices ? list.indices[i] : i;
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
    const placement there = shifted(mover, offset);
    return hit__overlaps(&there, obstacle);
}

/* The first obstacle that covers a pixel, or NULL. */
const placement *hit__covering(obstacle_list all, hit_ivec pixel);

/* The first obstacle from number `first` on that the mover would overlap if shifted by `offset`;
 * or the list's count, if there is none. */
size_t hit__next_blocker(const placement *mover, hit_ivec offset, obstacle_list all, size_t first);

/* Room on the stack for a list, since queries never allocate. */
enum { SHORTLIST_LENGTH = 256 };
typedef struct shortlist {
    size_t indices[SHORTLIST_LENGTH];
} shortlist;

/* The obstacles whose bounds meet a region from swept_box; or all, if those do not fit in the room.
 * A move starts with this, so that it looks through a whole level once, not once for each pixel. */
obstacle_list hit__within(obstacle_list all, hit_rect region, shortlist *room);

/* No shape reaches this far, and differences between such coordinates fit an int. */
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

/* The same for the obstacles within `reach` of `box`, shifted by `offset`. */
static inline obstacle_list hit__near(obstacle_list all, hit_rect box, hit_ivec offset,
                                      int64_t reach, shortlist *room) {
    box = (hit_rect){box.x + offset.x, box.y + offset.y, box.w, box.h};
    return hit__within(all, swept_box(box, (hit_ivec){0, 0}, reach, reach), room);
}

END_PRIVATE

#endif
