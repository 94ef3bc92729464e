/* Rays, sweeps and push-out over 1024 px of terrain, beside a test at every step or offset. The
 * module's times include finding the normal; the plain ways find none. */
#include "race.h"
#include "sections.h"
#include "terrain.h"
#include "workload.h"

enum { SIDE = 1024, SPRITE_SIDE = 64, SPRITES = 3, MOST_SHOTS = 8192, REACH = 32 };

typedef struct shot {
    const art *sprite;
    hit_vec from, motion;
} shot;

typedef struct job {
    hit_shape terrain;
    int count;
    shot shots[MOST_SHOTS];
} job;

typedef int64_t answer_fn(const job *j, const shot *s);

static inline int64_t run(const job *j, answer_fn *answer) {
    int64_t answers = 0;
    for (int i = 0; i < j->count; i++) answers = digest(answers, answer(j, &j->shots[i]));
    return answers;
}

static hit_shape sprite_at(const shot *s, int dx, int dy) {
    return hit_shape_at(s->sprite->mask, (int)s->from.x + dx, (int)s->from.y + dy);
}

/* Rays answer with the whole pixels travelled of their 300, if they hit ground that faces up. */
static int64_t our_ray(const job *j, const shot *s) {
    hit_ray ray = hit_cast_ray(s->from, plus(s->from, s->motion), &j->terrain, 1);
    return ray.normal.y < 0 ? (int64_t)(300 * ray.fraction) : -1;
}

/* Visits each pixel that the ray crosses. Returns the fraction of the way to the first covered one,
 * which is more than 1 if there is none. */
static inline double step_along(const hit_shape *shape, const shot *s) {
    hit_ivec at = {(int)floor(s->from.x), (int)floor(s->from.y)};
    hit_vec each = {1 / fabs(s->motion.x), 1 / fabs(s->motion.y)};
    hit_vec next = {(at.x + (s->motion.x > 0) - s->from.x) / s->motion.x,
                    (at.y + (s->motion.y > 0) - s->from.y) / s->motion.y};
    for (double fraction = 0; fraction <= 1;) {
        if (hit_shape_covers(shape, at.x, at.y)) return fraction;
        fraction = next.x < next.y ? next.x : next.y;
        if (next.x < next.y) {
            at.x += s->motion.x > 0 ? 1 : -1;
            next.x += each.x;
        } else {
            at.y += s->motion.y > 0 ? 1 : -1;
            next.y += each.y;
        }
    }
    return 2;
}

static int64_t plain_ray(const job *j, const shot *s) {
    const double fraction = step_along(&j->terrain, s);
    return fraction <= 1 ? (int64_t)(300 * fraction) : -1;
}

static int64_t our_sweep(const job *j, const shot *s) {
    hit_shape shape = sprite_at(s, 0, 0);
    hit_move move = hit_sweep(&shape, s->motion, &j->terrain, 1);
    return abs(move.moved.x) + abs(move.moved.y);
}

static int64_t plain_sweep(const job *j, const shot *s) {
    const hit_ivec end = {abs((int)s->motion.x), abs((int)s->motion.y)};
    for (hit_ivec at = {0, 0}; at.x + at.y < end.x + end.y;) {
        ++*((2 * at.x + 1) * end.y <= (2 * at.y + 1) * end.x ? &at.x : &at.y);
        hit_shape shape =
            sprite_at(s, s->motion.x < 0 ? -at.x : at.x, s->motion.y < 0 ? -at.y : at.y);
        if (hit_overlaps(&shape, &j->terrain)) return at.x + at.y - 1;
    }
    return end.x + end.y;
}

static int64_t our_push(const job *j, const shot *s) {
    hit_shape shape = sprite_at(s, 0, 0);
    hit_ivec move;
    return hit_separate(&shape, &j->terrain, 1, REACH, &move) ? move.x * move.x + move.y * move.y
                                                              : REACH * REACH + 1;
}

static int64_t plain_push(const job *j, const shot *s) {
    int shortest = REACH * REACH + 1;
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            if (x * x + y * y >= shortest) continue;
            hit_shape shape = sprite_at(s, x, y);
            if (!hit_overlaps(&shape, &j->terrain)) shortest = x * x + y * y;
        }
    }
    return shortest;
}

static int64_t run_our_rays(const void *j) { return run(j, our_ray); }
static int64_t run_plain_rays(const void *j) { return run(j, plain_ray); }
static int64_t run_our_sweeps(const void *j) { return run(j, our_sweep); }
static int64_t run_plain_sweeps(const void *j) { return run(j, plain_sweep); }
static int64_t run_our_pushes(const void *j) { return run(j, our_push); }
static int64_t run_plain_pushes(const void *j) { return run(j, plain_push); }

/* Shots from the sky, up to 60 degrees off vertical, that hit in the last tenth of `length`. */
static void aim(job *j, rng *r, const art sprites[SPRITES], double length, bool rays) {
    for (j->count = 0; j->count < (rays ? MOST_SHOTS : MOST_SHOTS / 4);) {
        shot s = {&sprites[j->count % SPRITES],
                  {random_real(r, 0, SIDE), random_real(r, 0, (double)SIDE / 2.0)},
                  times(direction(random_real(r, 30, 150)), length)};
        double fraction =
            rays ? (double)our_ray(j, &s) / length
                 : (double)our_sweep(j, &s) / (abs((int)s.motion.x) + abs((int)s.motion.y));
        if (fraction > 0.9 && fraction < 1) j->shots[j->count++] = s;
    }
}

typedef struct crossing {
    hit_shape shape;
    shot ray;
} crossing;

static int64_t run_our_crossings(const void *data) {
    int64_t answers = 0;
    for (const crossing *c = data; c < (const crossing *)data + MOST_SHOTS; c++) {
        const hit_ray ray =
            hit_cast_ray(c->ray.from, plus(c->ray.from, c->ray.motion), &c->shape, 1);
        answers = digest(answers, ray.hit ? (int64_t)(300 * ray.fraction) : -1);
    }
    return answers;
}

static int64_t run_plain_crossings(const void *data) {
    int64_t answers = 0;
    for (const crossing *c = data; c < (const crossing *)data + MOST_SHOTS; c++) {
        const double fraction = step_along(&c->shape, &c->ray);
        answers = digest(answers, fraction <= 1 ? (int64_t)(300 * fraction) : -1);
    }
    return answers;
}

/* From the circle round a rotated sprite's bounding box, to the far side of that circle. */
static void race_rays_across(const gallery *objects) {
    rng r = {1};
    crossing *all = allocate(MOST_SHOTS, sizeof *all);
    for (crossing *c = all; c < all + MOST_SHOTS; c++) {
        const posed p = random_posed(&r, (source){objects, POSE_ROTATED});
        c->shape = art_place(&p.sprite->image, transform_of(&p));
        const double radius =
            hypot(hit_shape_bounds(&c->shape).w, hit_shape_bounds(&c->shape).h) / 2;
        const double bearing = random_real(&r, 0, 360);
        c->ray.from = times(direction(bearing), radius);
        c->ray.motion =
            minus(times(direction(bearing + random_real(&r, 120, 240)), radius), c->ray.from);
    }
    print_row("A ray across a rotated object",
              race(run_our_crossings, run_plain_crossings, all, MOST_SHOTS));
    free(all);
}

void bench_contact(void) {
    rng r = {1};
    art terrain = bench_art(&r, ART_TERRAIN, SIDE, SIDE);
    art sprites[SPRITES];
    for (int i = 0; i < SPRITES; i++)
        sprites[i] = bench_art(&r, (art_kind)i, SPRITE_SIDE, SPRITE_SIDE);
    job *j = allocate(1, sizeof *j);
    j->terrain = art_place(&terrain, translation(0, 0));

    print_heading("Rays and sweeps, with their normals", "a test at each step");
    race_rays_across(game_art(OBJECTS));
    aim(j, &r, sprites, 300, true);
    print_row("A 300 px ray to 1,024 px terrain", race(run_our_rays, run_plain_rays, j, j->count));
    aim(j, &r, sprites, 200, false);
    print_row("A 64 px sprite swept 200 px to it",
              race(run_our_sweeps, run_plain_sweeps, j, j->count));
    for (int i = 0; i < j->count; i++)
        j->shots[i].from = plus(j->shots[i].from, j->shots[i].motion);
    print_row("The same pushed out of it by `hit_separate`, reach 32",
              race(run_our_pushes, run_plain_pushes, j, j->count));

    free(j);
    art_free(&terrain);
    for (int i = 0; i < SPRITES; i++) art_free(&sprites[i]);
}
