/* A shape against a list of obstacles: which are near enough to matter (culling by bounding box),
 * and which is in the way? */
#include "internal/obstacles.h"

enum {
    FEW_OBSTACLES = 8, /* quicker to test than to cull again */
    OUTER_MARGIN = 64, /* pixels from a vicinity's inner zone to the edge of a new outer one */
};

/* Adds the run that holds an index, unless that is the last run already. Returns the new count. */
static inline size_t add_run(shortlist *room, size_t runs, size_t index, int run_bits) {
    const size_t start = index >> run_bits << run_bits;
    if (runs == 0 || room->starts[runs - 1] != start) room->starts[runs++] = start;
    return runs;
}

/* Makes space in a full shortlist, by doubling the length of its runs until some of them merge.
 * That lets in obstacles that are not near, but few: a map's tiles are near their neighbours. */
NEVER_INLINE size_t merge_runs(shortlist *room, int *run_bits) {
    size_t runs = SHORTLIST_LENGTH;
    while (runs == SHORTLIST_LENGTH) {
        ++*run_bits;
        runs = 0;
        for (int i = 0; i < SHORTLIST_LENGTH; i++)
            runs = add_run(room, runs, room->starts[i], *run_bits);
    }
    return runs;
}

/* Most of a whole level is passed over here, so that case has a loop of its own. */
static inline size_t next_within(obstacle_list all, size_t i, hit_rect region) {
    if (all.starts) {
        while (i < all.count && !meets_region(obstacle_at(all, i), region)) i++;
        return i;
    }
    UNROLLED for (; i < all.count; i++) {
        if (meets_region(&all.shapes[i].private_, region)) break;
    }
    return i;
}

obstacle_list hit__within(obstacle_list all, hit_rect region, shortlist *room) {
    size_t runs = 0, last = 0;
    int run_bits = 0;
    unsigned kinds = 0;
    for (size_t i = next_within(all, 0, region); i < all.count;
         i = next_within(all, i + 1, region)) {
        if (runs == SHORTLIST_LENGTH) runs = merge_runs(room, &run_bits);
        last = obstacle_index(all, i);
        kinds |= 1U << all.shapes[last].private_.kind;
        runs = add_run(room, runs, last, run_bits);
    }
    /* The last run is cut short, so that it cannot pass the end of the array. */
    const size_t count = runs ? ((runs - 1) << run_bits) + last - room->starts[runs - 1] + 1 : 0;
    return (obstacle_list){all.shapes, count, room->starts, run_bits, kinds};
}

void hit__start_vicinity(vicinity *v, obstacle_list all, int margin) {
    v->all = v->inner.list = v->outer.list = all;
    v->inner.region = v->outer.region = (hit_rect){0, 0, 0, 0};
    v->margin = margin;
    v->is_culled = all.count > FEW_OBSTACLES;
}

static void cull_zone(zone *z, obstacle_list from, hit_rect region) {
    z->region = region;
    z->list = hit__within(from, region, &z->room);
}

void hit__move_vicinity(vicinity *v, hit_rect box) {
    const hit_rect region = grown_box(box, v->margin);
    const bool needs_outer = v->all.count > SHORTLIST_LENGTH;
    if (needs_outer && !rect_contains(v->outer.region, region))
        cull_zone(&v->outer, v->all, grown_box(region, OUTER_MARGIN));
    cull_zone(&v->inner, needs_outer ? v->outer.list : v->all, region);
}

const placement *hit__covering(obstacle_list all, hit_ivec pixel) {
    for (size_t i = 0; i < all.count; i++)
        if (hit__covers(obstacle_at(all, i), pixel.x, pixel.y)) return obstacle_at(all, i);
    return NULL;
}

size_t hit__first_blocker(const placement *mover, hit_ivec offset, vicinity *v) {
    const obstacle_list near = obstacles_at(v, mover->bounds, offset);
    for (size_t i = 0; i < near.count; i++)
        if (overlaps_at(mover, offset, obstacle_at(near, i))) return obstacle_index(near, i);
    return NO_OBSTACLE;
}
