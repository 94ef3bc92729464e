/* Spinning rocks that bounce off each other. Things that rotate cannot be swept, so we let them
 * overlap a little. The overlap then says where they touch, which way to bounce, and how deep. */
#include "example.h"

#define ROCKS 18
#define SIDE 64
#define DEEPEST 8

#define DEGREES_PER_RADIAN 57.29577951308232

typedef struct rock {
    hit_vec position, velocity;
    double angle, spin; /* in radians, and radians a frame */
    double size, radius, mass, inertia;
    hit_shape shape;
    int glow; /* frames left to show a bounce */
} rock;

static double cross(hit_vec a, hit_vec b) { return a.x * b.y - a.y * b.x; }
static hit_vec add_scaled(hit_vec a, hit_vec b, double k) {
    return (hit_vec){a.x + b.x * k, a.y + b.y * k};
}

static rock make_rock(int i) {
    const int column = i % 6, row = i / 6;
    const double size = 0.7 + 0.2 * (i * 3 % 5), radius = 0.4 * SIDE * size;
    return (rock){.position = {80 + 128 * column, 80 + 145 * row},
                  .velocity = {1.2 * cos(i * 2.4), 1.2 * sin(i * 2.4)},
                  .angle = i,
                  .spin = 0.01 * (i % 5 - 2),
                  .size = size,
                  .radius = radius,
                  .mass = size * size,
                  .inertia = size * size * radius * radius / 2}; /* as for a disc */
}

static void move(rock *r, const hit_mask *mask) {
    if (r->position.x < r->radius) r->velocity.x = fabs(r->velocity.x);
    if (r->position.y < r->radius) r->velocity.y = fabs(r->velocity.y);
    if (r->position.x > WIDTH - r->radius) r->velocity.x = -fabs(r->velocity.x);
    if (r->position.y > HEIGHT - r->radius) r->velocity.y = -fabs(r->velocity.y);
    r->position = add_scaled(r->position, r->velocity, 1);
    r->angle += r->spin;
    const hit_transform pose =
        hit_transform_make(r->position, (hit_vec){SIDE / 2.0, SIDE / 2.0},
                           r->angle * DEGREES_PER_RADIAN, (hit_vec){r->size, r->size});
    need_ok(hit_shape_from_mask(&r->shape, mask, pose));
}

/* `lever` is the lever arm of the normal about the rock's centre. */
static void push(rock *r, hit_vec normal, double lever, double impulse) {
    r->velocity = add_scaled(r->velocity, normal, impulse / r->mass);
    r->spin += lever * impulse / r->inertia;
    r->glow = 12;
}

/* The usual impulse between rigid bodies, fully elastic. False if they are parting already. */
static bool bounce(rock *a, rock *b) {
    const hit_vec normal = hit_overlap_normal(&a->shape, &b->shape); /* out of b */
    const hit_vec contact = hit_overlap_measure(&a->shape, &b->shape).centroid;
    const double lever_a = cross(add_scaled(contact, a->position, -1), normal);
    const double lever_b = cross(add_scaled(contact, b->position, -1), normal);
    const hit_vec relative = add_scaled(a->velocity, b->velocity, -1);
    const double parting =
        relative.x * normal.x + relative.y * normal.y + a->spin * lever_a - b->spin * lever_b;
    if (parting >= 0) return false; /* so too for a normal of zero */

    const double give =
        1 / a->mass + 1 / b->mass + lever_a * lever_a / a->inertia + lever_b * lever_b / b->inertia;
    push(a, normal, lever_a, -2 * parting / give);
    push(b, normal, lever_b, 2 * parting / give);
    return true;
}

/* Each gives way by half of the depth. False if that is more than DEEPEST. */
static bool push_apart(rock *a, rock *b) {
    hit_ivec out;
    if (!hit_separate(&a->shape, &b->shape, 1, DEEPEST, &out)) return false;
    a->position = add_scaled(a->position, (hit_vec){out.x, out.y}, 0.5);
    b->position = add_scaled(b->position, (hit_vec){out.x, out.y}, -0.5);
    return true;
}

int main(int argc, char **argv) {
    example e = open_example("rocks: they bounce off each other", argc, argv);
    const hit_vec corners[] = {{20, 8},  {37, 4},  {55, 13}, {63, 30}, {53, 38}, {52, 52},
                               {32, 60}, {11, 52}, {1, 34},  {7, 20},  {17, 18}};
    hit_mask *mask = polygon_mask(SIDE, SIDE, corners, SDL_arraysize(corners));
    rock rocks[ROCKS];
    for (int i = 0; i < ROCKS; i++) rocks[i] = make_rock(i);
    int bounces = 0, deep = 0;

    while (next_frame(&e)) {
        for (rock *r = rocks; r < rocks + ROCKS; r++) move(r, mask);
        /* Every pair: for hundreds of rocks, use an index, as swarm.c does. */
        for (rock *a = rocks; a < rocks + ROCKS; a++) {
            for (rock *b = a + 1; b < rocks + ROCKS; b++) {
                if (!hit_overlaps(&a->shape, &b->shape)) continue;
                bounces += bounce(a, b);
                deep += !push_apart(a, b);
            }
        }
        for (rock *r = rocks; r < rocks + ROCKS; r++) {
            draw_shape(&e, &r->shape, r->glow > 0 ? ORANGE : EARTH);
            r->glow -= r->glow > 0;
        }
    }
    printf("%d bounces, %d deep overlaps\n", bounces, deep);
    hit_mask_destroy(mask);
    close_example(&e);
    return 0;
}
