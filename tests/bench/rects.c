/* hit_shape_rect, beside a solid mask in its place. */
#include "level.h"
#include "race.h"
#include "sections.h"
#include "workload.h"

enum { PAIRS = 4096, AS_RECT = 0, AS_MASK = 1 };

typedef struct job {
    bool counting;
    hit_shape blocks[2][PAIRS]; /* AS_RECT and AS_MASK */
    hit_shape others[PAIRS];
} job;

static int64_t run_pairs(const job *j, int as) {
    int64_t answers = 0;
    for (int i = 0; i < PAIRS; i++) {
        const hit_shape *a = &j->blocks[as][i], *b = &j->others[i];
        answers =
            digest(answers, j->counting ? hit_overlap_measure(a, b).area : hit_overlaps(a, b));
    }
    return answers;
}

static int64_t run_rects(const void *data) { return run_pairs(data, AS_RECT); }
static int64_t run_masks(const void *data) { return run_pairs(data, AS_MASK); }

static hit_shape as_rect(const hit_shape *solid) { return hit_shape_rect(hit_shape_bounds(solid)); }

/* Hits, misses and grazes are mixed at random. */
static void race_block(const char *name, int width, int height, source other, bool counting) {
    rng r = {1};
    gallery block = {{{.image = bench_art(&r, ART_BLOCK, width, height)}}, 1};
    job *j = allocate(1, sizeof *j);
    j->counting = counting;
    for (int i = 0; i < PAIRS;) {
        pair p;
        if (!random_pair(&r, (source){&block, POSE_TRANSLATED}, other,
                         (outcome)random_int(&r, 0, OUTCOMES - 1), &p))
            continue;
        j->blocks[AS_MASK][i] = art_place(&p.a.sprite->image, transform_of(&p.a));
        j->blocks[AS_RECT][i] = as_rect(&j->blocks[AS_MASK][i]);
        j->others[i] = art_place(&p.b.sprite->image, transform_of(&p.b));
        i++;
    }
    print_row(name, race(run_rects, run_masks, j, PAIRS));
    free(j);
    gallery_free(&block);
}

/* ---- Moves. Slides are compared only by whether they hit, because the normals differ. */

typedef struct moves {
    level *levels[2]; /* AS_RECT and AS_MASK */
    bool slides;
} moves;

static int64_t run_moves(const moves *m, int as) {
    const level *l = m->levels[as];
    int64_t answers = 0;
    for (const hit_shape *body = l->bodies; body < l->bodies + BODIES; body++)
        answers = digest(answers,
                         m->slides ? hit_slide(body, STRIDE, l->tiles, TILES).hit
                                   : hit_walk(body, STRIDE, STEP_HEIGHT, l->tiles, TILES).moved.y);
    return answers;
}

static int64_t move_rects(const void *data) { return run_moves(data, AS_RECT); }
static int64_t move_masks(const void *data) { return run_moves(data, AS_MASK); }

static void race_moves(void) {
    moves m = {{level_create(), level_create()}, false};
    level *rects = m.levels[AS_RECT];
    for (int i = 0; i < TILES; i++) rects->tiles[i] = as_rect(&rects->tiles[i]);
    for (int i = 0; i < BODIES; i++) rects->bodies[i] = as_rect(&rects->bodies[i]);
    print_row("A 4 px walk, with a body and 2,000 tiles of rectangles",
              race(move_rects, move_masks, &m, BODIES));
    m.slides = true;
    print_row("A slide there", race(move_rects, move_masks, &m, BODIES));
    for (int i = 0; i < 2; i++) level_destroy(m.levels[i]);
}

void bench_rects(void) {
    gallery large;
    gallery_make(&large, 1024);
    const source frame = {game_art(FRAMES), POSE_TRANSLATED};
    const source object = {game_art(OBJECTS), POSE_TRANSLATED};
    const source ground = {game_art(GROUND), POSE_TRANSLATED};
    const source rotated = {game_art(OBJECTS), POSE_ROTATED};
    print_heading("A rectangle", "a solid mask in its place");
    race_block("16 x 24, and a frame", 16, 24, frame, false);
    race_block("16 x 24, and ground", 16, 24, ground, false);
    race_block("64 x 64, and an object", 64, 64, object, false);
    race_block("The same, measured", 64, 64, object, true);
    race_block("64 x 64, and a rotated object", 64, 64, rotated, false);
    race_block("1,024 x 1,024, and a sprite as large", 1024, 1024,
               (source){&large, POSE_TRANSLATED}, false);
    race_block("The same, measured", 1024, 1024, (source){&large, POSE_TRANSLATED}, true);
    race_moves();
    gallery_free(&large);
}
