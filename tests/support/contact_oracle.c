#include "contact_oracle.h"

#include "room.h"

enum { GRAIN = 256 };

typedef struct fraction {
    int64_t above, below; /* below > 0 */
} fraction;

static bool less(fraction a, fraction b) { return a.above * b.below < b.above * a.below; }
static bool is_unit(hit_vec v) { return fabs(dot(v, v) - 1) < 1e-9; }

/* Narrows [enter, leave] to where one coordinate is within the pixel. */
static bool clip(double from, double to, int pixel, fraction *enter, fraction *leave) {
    int64_t run = (int64_t)((to - from) * (double)GRAIN);
    int64_t low = (int64_t)((pixel - from) * (double)GRAIN);
    if (run == 0) return low <= 0 && low + GRAIN >= 0;
    fraction first = {run > 0 ? low : -low - GRAIN, llabs(run)};
    fraction last = {first.above + GRAIN, first.below};
    if (less(*enter, first)) *enter = first;
    if (less(last, *leave)) *leave = last;
    return !less(*leave, *enter);
}

static double first_touch(hit_vec from, hit_vec to, const hit_shape *shape) {
    double first = INFINITY;
    hit_rect box = hit_shape_bounds(shape);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            fraction enter = {0, 1}, leave = {1, 1};
            if (clip(from.y, to.y, y, &enter, &leave) && clip(from.x, to.x, x, &enter, &leave) &&
                hit_shape_covers(shape, x, y))
                first = fmin(first, (double)enter.above / (double)enter.below);
        }
    }
    return first;
}

const char *check_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count) {
    double first = INFINITY;
    for (size_t i = 0; i < count; i++) first = fmin(first, first_touch(from, to, &obstacles[i]));
    hit_ray ray = hit_cast_ray(from, to, obstacles, count);
    if (ray.hit != (first <= 1)) return ray.hit ? "a ray hits nothing" : "a ray gets through";
    if (!ray.hit) return NULL;
    hit_vec travel = minus(to, from);
    hit_vec error = minus(minus(ray.point, from), times(travel, first));
    if (fabs(ray.fraction - first) > 1e-12) return "the wrong fraction";
    if (dot(error, error) > 1e-18) return "the wrong point";
    if (first_touch(from, to, &obstacles[ray.obstacle]) != first) return "the wrong obstacle";
    if (first > 0 && dot(ray.normal, travel) >= 0) return "the normal faces away";
    return is_unit(ray.normal) ? NULL : "the normal is not a unit vector";
}

/* Takes whichever step ends nearer to the line; across, if both are as near. */
static hit_ivec next_step(hit_ivec at, hit_ivec end) {
    hit_ivec across = {at.x + (end.x < 0 ? -1 : 1), at.y};
    hit_ivec down = {at.x, at.y + (end.y < 0 ? -1 : 1)};
    return fabs(cross(to_vec(across), to_vec(end))) <= fabs(cross(to_vec(down), to_vec(end)))
               ? across
               : down;
}

enum { FLOOD_REACH = 16, FLOOD_SIDE = 2 * FLOOD_REACH + 1 };

/* A flood fill over the free positions near (0, 0), by steps across and down. */
static bool can_reach(const mover *m, hit_ivec goal, const hit_shape *obstacles, size_t count) {
    static const hit_ivec steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bool seen[FLOOD_SIDE][FLOOD_SIDE] = {{false}};
    hit_ivec queue[FLOOD_SIDE * FLOOD_SIDE + 1] = {{0, 0}};
    for (int next = 0, end = 1; next < end; next++) {
        if (same_ivec(queue[next], goal)) return true;
        for (int i = 0; i < COUNT(steps); i++) {
            const hit_ivec to = add_ivec(queue[next], steps[i]);
            if (most(abs(to.x), abs(to.y)) > FLOOD_REACH ||
                seen[to.y + FLOOD_REACH][to.x + FLOOD_REACH])
                continue;
            seen[to.y + FLOOD_REACH][to.x + FLOOD_REACH] = true;
            if (mover_is_free(m, to, obstacles, count)) queue[end++] = to;
        }
    }
    return false;
}

static bool order_matters(const hit_shape *shape, hit_vec motion, const hit_shape *obstacles,
                          size_t count, hit_move slide) {
    hit_shape reversed[ROOM_TILES];
    if (count > ROOM_TILES) abort();
    for (size_t i = 0; i < count; i++) reversed[i] = obstacles[count - 1 - i];
    const hit_move other = hit_slide(shape, motion, reversed, count);
    return !same_ivec(other.moved, slide.moved) || other.carry.x != slide.carry.x ||
           other.carry.y != slide.carry.y;
}

const char *check_slide(const mover *m, hit_vec motion, const hit_shape *obstacles, size_t count,
                        double texel) {
    const hit_shape shape = mover_at(m, (hit_ivec){0, 0});
    const hit_move sweep = hit_sweep(&shape, motion, obstacles, count);
    const hit_move slide = hit_slide(&shape, motion, obstacles, count);
    if (sweep.hit && !(slide.hit && slide.obstacle == sweep.obstacle))
        return "a slide misses what the sweep hits";
    if (!slide.hit && !same_ivec(slide.moved, sweep.moved))
        return "a slide turns aside for nothing";
    if (slide.hit && !is_unit(slide.normal)) return "a slide's normal is not a unit vector";
    if (!(fabs(slide.carry.x) < 1 && fabs(slide.carry.y) < 1))
        return "a slide carries a whole pixel";
    if (!mover_is_free(m, (hit_ivec){0, 0}, obstacles, count))
        return same_ivec(slide.moved, (hit_ivec){0, 0}) ? NULL : "a buried shape slides";
    if (!mover_is_free(m, slide.moved, obstacles, count)) return "a slide ends inside";

    texel = fmax(texel, texel_size(m->pose)) + 1e-9;
    const double reach = length(motion) + 2 * texel;
    if (length(to_vec(slide.moved)) > reach) return "a slide goes too far";
    const bool is_one_step = abs(slide.moved.x) <= 1 && abs(slide.moved.y) <= 1;
    if (!is_one_step && dot(to_vec(slide.moved), motion) < -texel * length(motion))
        return "a slide loses ground";
    if (reach < (double)FLOOD_REACH && !can_reach(m, slide.moved, obstacles, count))
        return "a slide passes through a wall";
    return order_matters(&shape, motion, obstacles, count, slide) ? "the order changes a slide"
                                                                  : NULL;
}

const char *check_sweep(const mover *m, hit_vec motion, const hit_shape *obstacles, size_t count) {
    const hit_ivec end = {(int)motion.x, (int)motion.y};
    hit_ivec at = {0, 0};
    hit_ivec next = at;
    bool blocked = !mover_is_free(m, at, obstacles, count);
    bool buried = blocked;
    while (!blocked && !same_ivec(at, end)) {
        next = next_step(at, end);
        blocked = !mover_is_free(m, next, obstacles, count);
        if (!blocked) at = next;
    }
    hit_shape shape = mover_at(m, (hit_ivec){0, 0});
    hit_move sweep = hit_sweep(&shape, motion, obstacles, count);
    hit_vec carry = blocked ? (hit_vec){0, 0} : minus(motion, to_vec(end));
    if (sweep.hit != blocked || !same_ivec(sweep.moved, at))
        return "a sweep ends in the wrong place";
    if (sweep.carry.x != carry.x || sweep.carry.y != carry.y) return "the wrong carry";
    if (blocked && mover_is_free(m, next, &obstacles[sweep.obstacle], 1))
        return "the wrong obstacle";
    if (blocked && !is_unit(sweep.normal)) return "the normal is not a unit vector";
    if (blocked && !buried && dot(sweep.normal, motion) >= 0) return "the normal faces away";
    return NULL;
}

const char *check_separate(const mover *m, int reach, const hit_shape *obstacles, size_t count) {
    hit_ivec best = {0, 0};
    int shortest = reach * reach + 1;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            if (x * x + y * y >= shortest || !mover_is_free(m, (hit_ivec){x, y}, obstacles, count))
                continue;
            best = (hit_ivec){x, y};
            shortest = x * x + y * y;
        }
    }
    hit_shape shape = mover_at(m, (hit_ivec){0, 0});
    hit_ivec move = {7, 7};
    if (hit_separate(&shape, obstacles, count, reach, &move) != (shortest <= reach * reach))
        return "the wrong verdict";
    return same_ivec(move, best) ? NULL : "not the shortest way out";
}
