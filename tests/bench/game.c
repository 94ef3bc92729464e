/* All the collision work of one frame of a busy game, phase by phase, starting with cold caches. */
#include "level.h"
#include "race.h"
#include "sections.h"
#include "terrain.h"
#include "workload.h"

enum { SPRITES = 2000, WIDTH = 3840, HEIGHT = 2160, RAYS = 50, RAY_LENGTH = 300 };
enum { EVICTED_BYTES = 32 << 20, CACHE_LINE = 64 };

typedef struct game {
    rng random;
    posed poses[SPRITES];
    hit_shape shapes[SPRITES];
    hit_index *index;
    level *level;
    hit_vec rays[RAYS][2];
    int64_t answers;
    volatile char *other_memory; /* what the rest of the game reads between two frames */
} game;

static void place_sprites(game *g) {
    for (int i = 0; i < SPRITES; i++)
        hit_shape_from_mask(&g->shapes[i], g->poses[i].sprite->image.mask,
                            transform_of(&g->poses[i]));
}

static void make_index(game *g) {
    hit_index_destroy(g->index);
    if (hit_index_create(&g->index, g->shapes, SPRITES) != HIT_OK) abort();
}

static bool add_pair(size_t a, size_t b, void *answers) {
    *(int64_t *)answers += (int64_t)(a ^ b);
    return true;
}

static void find_pairs(game *g) { hit_index_pairs(g->index, g->index, add_pair, &g->answers); }

static void cast_rays(game *g) {
    for (int i = 0; i < RAYS; i++)
        g->answers +=
            (int64_t)hit_cast_ray(g->rays[i][0], g->rays[i][1], g->shapes, SPRITES).obstacle;
}

static void walk(game *g) {
    for (int i = 0; i < BODIES; i++)
        g->answers +=
            hit_walk(&g->level->bodies[i], STRIDE, STEP_HEIGHT, g->level->tiles, TILES).moved.y;
}

static void slide(game *g) {
    for (int i = 0; i < BODIES; i++)
        g->answers += hit_slide(&g->level->bodies[i], STRIDE, g->level->tiles, TILES).moved.x;
}

static const struct phase {
    const char *name;
    void (*run)(game *g);
} phases[] = {
    {"Placing 2,000 sprites", place_sprites},
    {"Making the index", make_index},
    {"Finding the pairs that overlap", find_pairs},
    {"50 rays of 300 px, given all the sprites", cast_rays},
    {"50 walks, given 2,000 tiles", walk},
    {"50 slides, given 2,000 tiles", slide},
};

/* Times phases `begin` to `end` - 1. */
typedef struct job {
    game *game;
    int begin, end;
} job;

static int64_t run_phases(const void *data) {
    const job *j = data;
    for (int i = j->begin; i < j->end; i++) phases[i].run(j->game);
    return j->game->answers;
}

static hit_vec anywhere(rng *r) {
    const double x = random_real(r, 0, WIDTH);
    return (hit_vec){x, random_real(r, 0, HEIGHT)};
}

/* Makes a new scene, empties the caches, and runs the phases before the timed ones. */
static void begin_frame(void *data) {
    const job *j = data;
    game *g = j->game;
    rng *r = &g->random;
    for (posed *p = g->poses; p < g->poses + SPRITES; p++) {
        *p = random_posed(
            r, (source){game_art(random_int(r, 0, 9) ? FRAMES : OBJECTS), POSE_TRANSLATED});
        p->position = anywhere(r);
        if (random_int(r, 0, 9) < 3) p->scale.x = -1;
        if (random_int(r, 0, 9) < 2) p->degrees = random_real(r, 0, 360);
    }
    for (int i = 0; i < RAYS; i++) {
        g->rays[i][0] = anywhere(r);
        g->rays[i][1] = plus(g->rays[i][0], times(direction(random_real(r, 0, 360)), RAY_LENGTH));
    }
    level_scatter(g->level, r);
    for (int i = 0; i < EVICTED_BYTES; i += CACHE_LINE) g->other_memory[i] = 1;
    run_phases(&(job){g, 0, j->begin});
}

static void time_phases(const char *name, job j) {
    print_row(name, run_contest((contest){run_phases, NULL, &j, begin_frame, 1, 1}));
}

void bench_game(void) {
    game *g = allocate(1, sizeof *g);
    g->level = level_create();
    g->other_memory = allocate(EVICTED_BYTES, 1);
    game_art(FRAMES); /* loaded now, and not in the first round */
    print_heading("A frame of a game", "");
    for (int i = 0; i < COUNT(phases); i++) time_phases(phases[i].name, (job){g, i, i + 1});
    time_phases("The whole frame", (job){g, 0, COUNT(phases)});
    hit_index_destroy(g->index);
    level_destroy(g->level);
    free((void *)g->other_memory);
    free(g);
}
