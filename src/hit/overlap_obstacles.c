/* A shape against a list of obstacles: which are near enough to matter (culling by bounding box),
 * and which is in the way? */
#include "internal/overlap.h"

int64_t hit__gap_between_boxes(hit_rect a, hit_ivec offset, hit_rect b) {
    int64_t dx = (int64_t)b.x - a.x - offset.x;
    int64_t dy = (int64_t)b.y - a.y - offset.y;
    return 1 + max_int64(max_int64(dx - a.w, -dx - b.w), max_int64(dy - a.h, -dy - b.h));
}

obstacle_list hit__near(obstacle_list all, hit_rect box, hit_ivec offset, int64_t reach,
                        shortlist *room) {
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (hit__gap_between_boxes(box, offset, obstacle_at(all, i)->bounds) > reach) continue;
        if (count == SHORTLIST_LENGTH) return all;
        room->indices[count++] = obstacle_index(all, i);
    }
    return (obstacle_list){all.shapes, count, room->indices};
}
