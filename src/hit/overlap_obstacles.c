/* A shape against a list of obstacles: which are near enough to matter (culling by bounding box),
 * and which is in the way? */
#include "internal/overlap.h"

obstacle_list hit__within(obstacle_list all, hit_rect region, shortlist *room) {
    const int right = region.x + region.w, bottom = region.y + region.h;
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        /* The boxes meet if all four differences are negative: one branch, rarely taken. */
        const hit_rect b = obstacle_at(all, i)->bounds;
        if (((b.x - right) & (region.x - b.x - b.w) & (b.y - bottom) & (region.y - b.y - b.h)) >= 0)
            continue;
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
    for (size_t i = first; i < all.count; i++)
        if (overlaps_at(mover, offset, obstacle_at(all, i))) return i;
    return all.count;
}
