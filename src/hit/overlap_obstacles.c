/* A shape against a list of obstacles: which are near enough to matter (culling by bounding box),
 * and which is in the way? */
#include "internal/overlap.h"

obstacle_list hit__near(obstacle_list all, hit_rect box, hit_ivec offset, int64_t reach,
                        shortlist *room) {
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (gap_between_boxes(box, offset, obstacle_at(all, i)->bounds) > reach) continue;
        if (count == SHORTLIST_LENGTH) return all;
        room->indices[count++] = obstacle_index(all, i);
    }
    return (obstacle_list){all.shapes, count, room->indices};
}

const placement *hit__covering(obstacle_list all, hit_ivec pixel) {
    for (size_t i = 0; i < all.count; i++)
        if (hit__covers(obstacle_at(all, i), pixel.x, pixel.y)) return obstacle_at(all, i);
    return NULL;
}

size_t hit__next_blocker(const placement *mover, hit_ivec offset, obstacle_list all, size_t first) {
    for (size_t i = first; i < all.count; i++) {
        if (gap_between_boxes(mover->bounds, offset, obstacle_at(all, i)->bounds) > 0) continue;
        const placement there = shifted(mover, offset);
        if (hit__overlaps(&there, obstacle_at(all, i))) return i;
    }
    return all.count;
}
