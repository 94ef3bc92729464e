/* One 4 px move of a character, given a whole level. The peer is what a game could do about that
 * for itself: look once at each tile's box, and give the move only the 14 or so that are near. */
#include "level.h"
#include "race.h"
#include "sections.h"

enum { NEAR = 32, MOST_NEAR = 64 };

typedef enum move { WALK, SLIDE, RIDE } move;

typedef struct job {
    const level *level;
    move kind;
    const hit_shape *obstacles;
    size_t count;
    size_t floors[BODIES]; /* the obstacle that each body stands on, and rides */
} job;

static int64_t make_move(move kind, const hit_shape *body, size_t floor, const hit_shape *obstacles,
                         size_t count) {
    const hit_ivec moved =
        kind == WALK ? hit_walk(body, STRIDE, STEP_HEIGHT, obstacles, count).moved
        : kind == SLIDE
            ? hit_slide(body, STRIDE, obstacles, count).moved
            : hit_ride(body, floor, (hit_ivec){4, 0}, STEP_HEIGHT, obstacles, count).moved;
    return 16 * moved.x + moved.y;
}

static int64_t run_given_all(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < BODIES; i++)
        answers = digest(answers, make_move(j->kind, &j->level->bodies[i], j->floors[i],
                                            j->obstacles, j->count));
    return answers;
}

static int64_t run_given_near(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < BODIES; i++) {
        const hit_rect body = hit_shape_bounds(&j->level->bodies[i]);
        hit_shape near[MOST_NEAR];
        size_t count = 0, floor = 0;
        for (size_t k = 0; k < j->count; k++) {
            const hit_rect box = j->obstacles[k].private_.bounds; /* a call would slow the peer */
            if (box.x >= body.x + body.w + NEAR || box.x + box.w <= body.x - NEAR ||
                box.y >= body.y + body.h + NEAR || box.y + box.h <= body.y - NEAR)
                continue;
            if (k == j->floors[i]) floor = count;
            near[count++] = j->obstacles[k];
        }
        answers = digest(answers, make_move(j->kind, &j->level->bodies[i], floor, near, count));
    }
    return answers;
}

static void race_move(const char *name, job j) {
    for (int i = 0; i < BODIES; i++)
        j.floors[i] = hit_walk(&j.level->bodies[i], (hit_vec){0, 0}, 0, j.obstacles, j.count).floor;
    print_row(name, race(run_given_all, j.count > 1 ? run_given_near : NULL, &j, BODIES));
}

void bench_moves(void) {
    level *l = level_create();
    print_heading("A 4 px move", "picking the near tiles first");
    race_move("`hit_walk` on one mask", (job){l, WALK, &l->whole, 1, {0}});
    race_move("`hit_slide` on one mask", (job){l, SLIDE, &l->whole, 1, {0}});
    race_move("`hit_walk`, given 2,000 tiles", (job){l, WALK, l->tiles, TILES, {0}});
    race_move("`hit_slide`, given 2,000 tiles", (job){l, SLIDE, l->tiles, TILES, {0}});
    race_move("`hit_ride`, given 2,000 tiles", (job){l, RIDE, l->tiles, TILES, {0}});
    for (int i = 0; i < TILES; i++) hit_shape_set_one_way(&l->tiles[i], true);
    race_move("`hit_walk`, given 2,000 one-way tiles", (job){l, WALK, l->tiles, TILES, {0}});
    level_destroy(l);
}
