/* Two sprites at a time: upright ones beside pygame, and rotated ones beside a plain pixel loop. */
#include "plain.h"
#include "race.h"
#include "sections.h"
#include "vectors.h"

/* Too many for a CPU to learn their branches, and they are shuffled for each round too. */
enum { PAIRS = 8192, PLAIN_PIXELS_A_ROUND = 40000000 };

/* What the timed loop does before each query. */
typedef enum placing {
    PLACE_NEITHER,
    PLACE_ONE_AT,      /* the second sprite, by hit_shape_at */
    PLACE_ONE_FLIPPED, /* the second sprite, by hit_shape_from_mask with a flip */
    PLACE_ONE,         /* the second sprite or hitbox, from its pose */
    PLACE_BOTH,
} placing;

typedef struct matchup {
    const char *title;
    source a, b;
    placing placed;
    bool counting; /* hit_overlap_measure, and not hit_overlaps */
} matchup;

typedef struct pygame_pair {
    const bitmask *a, *b;
    int dx, dy;
} pygame_pair;

typedef struct sprite_at {
    const hit_mask *mask;
    int x, y, width;
} sprite_at;

typedef struct job {
    rng random;
    placing placed;
    bool counting;
    int compared; /* the plain loop takes only the first few pairs of each round */
    pair pairs[PAIRS];
    hit_shape a[PAIRS], b[PAIRS];
    sprite_at b_at[PAIRS];
    pygame_pair theirs[PAIRS];
} job;

static hit_ivec corner_of(const posed *p) {
    return (hit_ivec){(int)(p->position.x - p->sprite->image.width / 2.0),
                      (int)(p->position.y - p->sprite->image.height / 2.0)};
}

static void shuffle(void *data) {
    job *j = data;
    for (int i = PAIRS - 1; i >= 0; i--) {
        const int k = random_int(&j->random, 0, i);
        const pair p = j->pairs[k];
        j->pairs[k] = j->pairs[i];
        j->pairs[i] = p;
    }
    for (int i = 0; i < PAIRS && j->placed != PLACE_BOTH; i++) {
        const pair *p = &j->pairs[i];
        const hit_ivec from = corner_of(&p->a), to = corner_of(&p->b);
        hit_shape_from_mask(&j->a[i], p->a.sprite->image.mask, transform_of(&p->a));
        if (j->placed == PLACE_NEITHER)
            hit_shape_from_mask(&j->b[i], p->b.sprite->image.mask, transform_of(&p->b));
        j->b_at[i] = (sprite_at){p->b.sprite->image.mask, to.x, to.y, p->b.sprite->image.width};
        j->theirs[i] =
            (pygame_pair){p->a.sprite->for_pygame[p->a.scale.x < 0],
                          p->b.sprite->for_pygame[p->b.scale.x < 0], to.x - from.x, to.y - from.y};
    }
}

static inline int64_t ask(const job *j, const hit_shape *a, const hit_shape *b) {
    return j->counting ? hit_overlap_measure(a, b).area : hit_overlaps(a, b);
}

static int64_t run_placed(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < PAIRS; i++) answers = digest(answers, ask(j, &j->a[i], &j->b[i]));
    return answers;
}

static int64_t run_placing_at(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < PAIRS; i++) {
        const hit_shape b = hit_shape_at(j->b_at[i].mask, j->b_at[i].x, j->b_at[i].y);
        answers = digest(answers, ask(j, &j->a[i], &b));
    }
    return answers;
}

static int64_t run_flipping(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < PAIRS; i++) {
        const sprite_at *at = &j->b_at[i];
        hit_shape b;
        hit_shape_from_mask(&b, at->mask,
                            (hit_transform){{-1, 0}, {0, 1}, {at->x + at->width, at->y}});
        answers = digest(answers, ask(j, &j->a[i], &b));
    }
    return answers;
}

static int64_t run_posing(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < PAIRS; i++) {
        hit_shape a, b;
        hit_vec corners[2][4];
        if (j->placed == PLACE_BOTH) place(&a, &j->pairs[i].a, corners[0]);
        place(&b, &j->pairs[i].b, corners[1]);
        const int64_t found = ask(j, j->placed == PLACE_BOTH ? &a : &j->a[i], &b);
        if (i < j->compared) answers = digest(answers, found);
    }
    return answers;
}

static int64_t run_pygame(const void *data) {
    const job *j = data;
    bitmask_query *query = pygame_query(j->counting);
    int64_t answers = 0;
    for (const pygame_pair *p = j->theirs; p < j->theirs + PAIRS; p++) {
        const int found = query(p->a, p->b, p->dx, p->dy);
        answers = digest(answers, j->counting ? found : found != 0);
    }
    return answers;
}

static int64_t run_plain(const void *data) {
    const job *j = data;
    int64_t answers = 0;
    for (int i = 0; i < j->compared; i++)
        answers = digest(answers, plain_overlap(&j->pairs[i], j->counting));
    return answers;
}

static bool fill(job *j, const matchup *m, outcome wanted) {
    for (int i = 0; i < PAIRS; i++)
        if (!random_pair(&j->random, m->a, m->b, wanted, &j->pairs[i])) return false;
    return true;
}

/* Prints the mean over hits, misses and grazes. */
static void race_pairs(const matchup *m, runner *theirs) {
    static runner *const ours[] = {[PLACE_NEITHER] = run_placed,
                                   [PLACE_ONE_AT] = run_placing_at,
                                   [PLACE_ONE_FLIPPED] = run_flipping,
                                   [PLACE_ONE] = run_posing,
                                   [PLACE_BOTH] = run_posing};
    job *j = allocate(1, sizeof *j);
    j->placed = m->placed;
    j->counting = m->counting;
    const art *sample = &m->b.sprites->sprites[0].image;
    const int affordable = most(PLAIN_PIXELS_A_ROUND / (sample->width * sample->height), 128);
    j->compared = theirs == run_plain ? least(affordable, PAIRS) : PAIRS;
    mean all = {0};
    for (int wanted = 0; wanted < OUTCOMES; wanted++)
        if (fill(j, m, (outcome)wanted))
            mean_add(&all, run_contest(
                               (contest){ours[m->placed], theirs, j, shuffle, PAIRS, j->compared}));
    print_row(m->title, mean_of(&all));
    free(j);
}

void bench_upright(void) {
    gallery made_up;
    gallery_make(&made_up, 1024);
    const source frame = {game_art(FRAMES), POSE_TRANSLATED};
    const source flipped = {game_art(FRAMES), POSE_FLIPPED};
    const source object = {game_art(OBJECTS), POSE_TRANSLATED};
    const source ground = {game_art(GROUND), POSE_TRANSLATED};
    const source large = {&made_up, POSE_TRANSLATED};
    const matchup rows[] = {
        {"Frame, frame", frame, frame, PLACE_NEITHER, false},
        {"Frame, object", frame, object, PLACE_NEITHER, false},
        {"Frame, ground", frame, ground, PLACE_NEITHER, false},
        {"Object, object", object, object, PLACE_NEITHER, false},
        {"Ground, ground", ground, ground, PLACE_NEITHER, false},
        {"Two made-up sprites of 1,024 px", large, large, PLACE_NEITHER, false},
        {"Object, object, measured", object, object, PLACE_NEITHER, true},
        {"Ground, and a frame placed for each query", ground, frame, PLACE_ONE_AT, false},
        {"Ground, and a frame flipped and placed for each query", ground, flipped,
         PLACE_ONE_FLIPPED, false},
    };
    print_heading("Upright sprites", "pygame");
    for (int i = 0; i < COUNT(rows); i++)
        race_pairs(&rows[i], pygame_query(false) ? run_pygame : NULL);
    gallery_free(&made_up);
}

void bench_rotated(void) {
    const source frame = {game_art(FRAMES), POSE_ROTATED};
    const source object = {game_art(OBJECTS), POSE_ROTATED};
    const source ground = {game_art(GROUND), POSE_ROTATED};
    const source upright = {game_art(OBJECTS), POSE_TRANSLATED};
    const source hitbox = {game_art(FRAMES), POSE_HITBOX};
    const matchup rows[] = {
        {"Two frames", frame, frame, PLACE_BOTH, false},
        {"Two objects", object, object, PLACE_BOTH, false},
        {"Two pieces of ground", ground, ground, PLACE_BOTH, false},
        {"Two objects, measured", object, object, PLACE_BOTH, true},
        {"A hitbox of a frame's size, and an upright object", upright, hitbox, PLACE_ONE, false},
    };
    print_heading("Rotated and scaled, placing included", "a plain loop");
    for (int i = 0; i < COUNT(rows); i++) race_pairs(&rows[i], run_plain);
}
