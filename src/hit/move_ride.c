/* Moving platforms. The platform goes a pixel at a time. It carries a body that stands on it, and
 * pushes one that it runs into; a body that cannot get out of its way is crushed. */
#include "internal/walk.h"

enum { LONGEST_RIDE = 4096 };

typedef struct ride {
    walker rider;       /* among the other obstacles */
    placement platform; /* where it has got to */
    size_t index;       /* of the platform, in the caller's array */
} ride;

static bool platform_overlaps(const ride *r) {
    return !r->platform.one_way && overlaps_at(r->rider.body, r->rider.at, &r->platform);
}

/* A body that a wall holds back may still be lifted, by a platform that slides in under it. */
static void follow_across(ride *r, int dx) {
    const placement *solid = r->platform.one_way ? NULL : &r->platform;
    int height = hit__step_up(&r->rider, dx, solid);
    if (height == NO_WAY) {
        dx = 0;
        height = hit__step_up(&r->rider, dx, solid);
    }
    if (height != NO_WAY) r->rider.at = add_ivec(r->rider.at, (hit_ivec){dx, -height});
}

/* Moves the platform by one pixel, and the body if need be. False if that crushes it. */
static bool move_platform(ride *r, hit_ivec step) {
    walker *rider = &r->rider;
    /* A body on several floors rides the one with the smallest index. But a rising one-way floor
     * always lifts it, or it would fall through. */
    const bool is_carried =
        hit__is_underfoot(rider, rider->at, &r->platform) &&
        (r->index < hit__floor(rider, 0) || (r->platform.one_way && step.y < 0));
    shift(&r->platform, step);
    if (!is_carried && !platform_overlaps(r)) return true;

    if (step.x != 0)
        follow_across(r, step.x);
    else if (!is_stopped(rider, step.y))
        rider->at.y += step.y;
    return !platform_overlaps(r);
}

hit_push hit_ride(const hit_shape *body, size_t platform, hit_ivec by, int step_height,
                  const hit_shape *obstacles, size_t count) {
    if (platform >= count) return (hit_push){0};
    walker_room room;
    ride r = {
        hit__start_walk(&body->private_, by, step_height, whole_array(obstacles, count), &room),
        obstacles[platform].private_, platform};
    if (is_blocked_by_solid(&r.rider, 0, 0)) return (hit_push){.crushed = true};
    if (max_int64(abs_int64(by.x), abs_int64(by.y)) > LONGEST_RIDE) /* a teleport */
        return (hit_push){.crushed =
                              !r.platform.one_way && overlaps_at(&r.platform, by, r.rider.body)};

    r.rider.left_out = &obstacles[platform].private_;
    /* hit__start_walk finds the feet only if a one-way floor is near; this one may come later. */
    if (r.platform.one_way) r.rider.feet = hit__lowest_row(r.rider.body);
    const hit_ivec across = {by.x < 0 ? -1 : 1, 0}, down = {0, by.y < 0 ? -1 : 1};
    bool is_free = true;
    for (int i = 0; is_free && i < abs(by.x) + abs(by.y); i++)
        is_free = move_platform(&r, i < abs(by.x) ? across : down);
    return (hit_push){r.rider.at, !is_free};
}
