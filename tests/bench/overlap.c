/* Overlap queries, beside pygame and the plain loop. */
#include "plain.h"
#include "pygame.h"
#include "race.h"
#include "sections.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIZES = 4, KINDS = 4, VARIANTS = 4, MOST_PAIRS = 4096 };

static const int sizes[SIZES] = {32, 64, 256, 1024};
/* Enough pairs that branches are not learnt, and few enough that the plain loop ends. */
static const int rotated_pairs[SIZES] = {2048, 1024, 512, 512};

typedef struct pygame_pair {
    const bitmask *a, *b;
    int dx, dy;
} pygame_pair;

typedef struct job {
    int count;
    bool counting;
    pygame library;
    pair pairs[MOST_PAIRS];
    hit_shape placed[MOST_PAIRS][2];
    pygame_pair theirs[MOST_PAIRS];
} job;

static inline int64_t ask(const job *j, const hit_shape shapes[2]) {
    return j->counting ? hit_overlap_measure(&shapes[0], &shapes[1]).area
                       : hit_overlaps(&shapes[0], &shapes[1]);
}

static int64_t run_placed(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < j->count; i++) answers = digest(answers, ask(j, j->placed[i]));
    return answers;
}

static int64_t run_pygame(const void *data) {
    const job *j = data;
    bitmask_query *query = j->counting ? j->library.overlap_area : j->library.overlap;
    int64_t answers = 0;
    for (const pygame_pair *p = j->theirs; p < j->theirs + j->count; p++) {
        int answer = query(p->a, p->b, p->dx, p->dy);
        answers = digest(answers, j->counting ? answer : answer != 0);
    }
    return answers;
}

static int64_t run_placing(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (const pair *p = j->pairs; p < j->pairs + j->count; p++) {
        hit_shape shapes[2];
        place(&shapes[0], p->a, &p->a_pose);
        place(&shapes[1], p->b, &p->b_pose);
        answers = digest(answers, ask(j, shapes));
    }
    return answers;
}

static int64_t run_plain(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < j->count; i++)
        answers = digest(answers, plain_overlap(&j->pairs[i], j->counting));
    return answers;
}

/* One line of a table. The sprites of a pair may differ in size. */
typedef struct row {
    hit_ivec a_size, b_size;
    pose_style style;
    int pairs;
    bool alone; /* no peer */
} row;

typedef struct gallery {
    art images[VARIANTS];
    bitmask *bitmasks[VARIANTS];
} gallery;

/* The first half of the gallery serves as `a`, and the second as `b`. */
static void fill(job *j, rng *r, const gallery *g, pose_style style, outcome wanted) {
    for (int i = 0; i < j->count; i++) {
        int a = random_int(r, 0, VARIANTS / 2 - 1);
        int b = random_int(r, VARIANTS / 2, VARIANTS - 1);
        const pair *p = &j->pairs[i];
        j->pairs[i] = random_pair(r, &g->images[a], &g->images[b], style, wanted);
        place(&j->placed[i][0], p->a, &p->a_pose);
        place(&j->placed[i][1], p->b, &p->b_pose);
        hit_rect from = hit_shape_bounds(&j->placed[i][0]);
        hit_rect to = hit_shape_bounds(&j->placed[i][1]);
        j->theirs[i] = (pygame_pair){g->bitmasks[a], g->bitmasks[b], to.x - from.x, to.y - from.y};
    }
}

/* Adds one kind of sprite, in each outcome, to the means for yes/no and for measuring. */
static void race_kind(job *j, row spec, art_kind kind, bool detail, mean means[2]) {
    static const char *const kinds[] = {"blob", "star", "ring", "comb"};
    static const char *const outcomes[] = {"hit", "miss", "graze"};
    rng r = {(uint64_t)kind};
    gallery g;
    for (int i = 0; i < VARIANTS; i++) {
        hit_ivec size = i < VARIANTS / 2 ? spec.a_size : spec.b_size;
        g.images[i] = bench_art(&r, kind, size.x, size.y);
        g.bitmasks[i] = j->library.create ? pygame_mask(&j->library, &g.images[i]) : NULL;
    }
    bool moved = spec.style == POSE_TRANSLATED;
    runner *peer = spec.alone ? NULL : !moved ? run_plain : j->library.create ? run_pygame : NULL;
    for (int wanted = 0; wanted < OUTCOMES; wanted++) {
        fill(j, &r, &g, spec.style, (outcome)wanted);
        for (int counting = 0; counting < 2; counting++) {
            j->counting = counting;
            timing t = race(moved ? run_placed : run_placing, peer, j, j->count);
            mean_add(&means[counting], t);
            char name[64];
            snprintf(name, sizeof name, "    %s, %s, %s", kinds[kind], outcomes[wanted],
                     counting ? "measure" : "overlaps");
            if (detail) print_row(name, t, 0, 0);
        }
    }
    for (int i = 0; i < VARIANTS; i++) {
        art_free(&g.images[i]);
        if (j->library.destroy) j->library.destroy(g.bitmasks[i]);
    }
}

/* Targets are the floor and the goal for yes/no, then for measuring. */
static void race_row(const char *title, row spec, const double targets[4], bool detail) {
    job *j = malloc(sizeof *j);
    if (!j) abort();
    j->count = spec.pairs;
    j->library = spec.style == POSE_TRANSLATED ? pygame_load() : (pygame){0};
    mean means[2] = {0};
    for (int kind = 0; kind < KINDS; kind++) race_kind(j, spec, (art_kind)kind, detail, means);
    for (ptrdiff_t counting = 0; counting < 2; counting++) {
        char name[64];
        snprintf(name, sizeof name, "%s, %s", title, counting ? "measure" : "overlaps");
        print_row(name, mean_of(&means[counting]), targets[2 * counting],
                  targets[2 * counting + 1]);
    }
    free(j);
}

static const double no_targets[4] = {0};

static void race_sizes(pose_style style, const double targets[SIZES][4], bool detail) {
    for (int i = 0; i < SIZES; i++) {
        char title[32];
        snprintf(title, sizeof title, "%d px", sizes[i]);
        hit_ivec size = {sizes[i], sizes[i]};
        race_row(title,
                 (row){size, size, style, style == POSE_TRANSLATED ? MOST_PAIRS : rotated_pairs[i],
                       false},
                 targets[i], detail);
    }
}

void bench_translated(bool detail) {
    static const double targets[SIZES][4] = {
        {2, 4, 2, 6}, {1.2, 2.5, 1.5, 4}, {2.5, 5, 3, 8}, {8, 25, 10, 35}};
    print_heading("Translated", "pygame, ns");
    if (!pygame_load().create)
        puts("  pygame's mask module was not found, so there are no ratios.");
    race_sizes(POSE_TRANSLATED, targets, detail);
    race_row("33 x 47 and 61 x 19", (row){{33, 47}, {61, 19}, POSE_TRANSLATED, MOST_PAIRS, false},
             no_targets, detail);
    race_row("65 x 65", (row){{65, 65}, {65, 65}, POSE_TRANSLATED, MOST_PAIRS, false}, no_targets,
             detail);
    race_row("301 x 77 and 23 x 131",
             (row){{301, 77}, {23, 131}, POSE_TRANSLATED, MOST_PAIRS, false}, no_targets, detail);
}

void bench_rotated(bool detail) {
    static const double targets[SIZES][4] = {
        {5, 10, 4, 12}, {10, 25, 6, 20}, {60, 200, 15, 50}, {500, 2500, 40, 120}};
    print_heading("Rotated and scaled, placing included", "plain loop, ns");
    race_sizes(POSE_ROTATED, targets, detail);
    race_row("33 x 47 and 61 x 19", (row){{33, 47}, {61, 19}, POSE_ROTATED, 1024, false},
             no_targets, detail);
    race_row("301 x 77 and 23 x 131", (row){{301, 77}, {23, 131}, POSE_ROTATED, 512, false},
             no_targets, detail);
    race_row("256 px shrunk to a quarter", (row){{256, 256}, {256, 256}, POSE_SHRUNK, 1024, false},
             no_targets, detail);
}

/* A rotated sprite somewhere along the surface of level-placed terrain. */
static void race_terrain(int side) {
    rng r = {1};
    art terrain = bench_art(&r, ART_TERRAIN, side, side);
    art sprite = bench_art(&r, ART_STAR, 32, 32);
    job *j = calloc(1, sizeof *j);
    if (!j) abort();
    for (j->count = 0; j->count < MOST_PAIRS; j->count++) {
        pair p = {&terrain, &sprite, random_rotation(&r, POSE_TRANSLATED),
                  random_rotation(&r, POSE_ROTATED)};
        int u = random_int(&r, 0, side - 1);
        int v = side / 2 - 80;
        while (!terrain.solid[v * side + u]) v++;
        p.b_pose.position = (hit_vec){u - side / 2.0, v - side / 2.0 - random_real(&r, 0, 40)};
        j->pairs[j->count] = p;
    }
    char name[64];
    snprintf(name, sizeof name, "rotated 32 px on %d px terrain, overlaps", side);
    print_row(name, race(run_placing, NULL, j, j->count), 0, 0);
    free(j);
    art_free(&terrain);
    art_free(&sprite);
}

void bench_cliffs(bool detail) {
    static const char *const styles[] = {
        [POSE_FLIPPED] = "flipped",    [POSE_QUARTERS] = "quarter turns",
        [POSE_EIGHTHS] = "45 degrees", [POSE_ANY_ANGLE] = "any angle",
        [POSE_TRIPLED] = "scale 3",    [POSE_TRIPLED_ANY_ANGLE] = "scale 3, any angle"};
    print_heading("Round poses beside random ones, 64 px", "");
    for (int style = POSE_FLIPPED; style <= POSE_TRIPLED_ANY_ANGLE; style++)
        race_row(styles[style], (row){{64, 64}, {64, 64}, (pose_style)style, 1024, true},
                 no_targets, detail);
    for (int side = 256; side <= 4096; side *= 4) race_terrain(side);
}
