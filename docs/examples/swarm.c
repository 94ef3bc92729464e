/* 10,000 rotating darts, with every collision found in every frame. Those that touch turn red. The
 * window shows a part of their world, which the mouse chooses. */
#include "example.h"

#define DARTS 10000
#define WORLD_WIDTH 3840
#define WORLD_HEIGHT 2160

typedef struct dart {
    hit_vec position;
    double degrees, spin, size;
    bool is_touching;
} dart;

/* The index wants the shapes in an array of their own. Position i in one is position i in both. */
static dart darts[DARTS];
static hit_shape shapes[DARTS];

/* Any fraction from 0 to 1, from a linear congruential generator. */
static double chance(void) {
    static Uint32 state;
    state = state * 1664525 + 1013904223;
    return (state >> 8) / 16777216.0;
}

static void move(dart *d, hit_shape *shape, const hit_mask *mask) {
    const hit_transform pose =
        hit_transform_make(d->position, (hit_vec){12, 8}, d->degrees, (hit_vec){d->size, d->size});
    need_ok(hit_shape_from_mask(shape, mask, pose));
    d->position.x = fmod(d->position.x + pose.x_axis.x + WORLD_WIDTH, WORLD_WIDTH);
    d->position.y = fmod(d->position.y + pose.x_axis.y + WORLD_HEIGHT, WORLD_HEIGHT);
    d->degrees += d->spin;
    d->is_touching = false;
}

static bool on_collision(size_t a, size_t b, void *collisions) {
    darts[a].is_touching = darts[b].is_touching = true;
    ++*(long *)collisions;
    return true;
}

/* The same query, with a box round a character's path, gives the obstacles for a move. */
static void draw_view(const example *e, const hit_index *index, hit_rect view) {
    static size_t found[DARTS];
    const size_t count = hit_index_query(index, view, found, DARTS);
    for (size_t i = 0; i < count; i++) {
        hit_shape on_screen = shapes[found[i]];
        hit_shape_translate(&on_screen, (hit_ivec){-view.x, -view.y});
        draw_shape(e, &on_screen, darts[found[i]].is_touching ? RED : EARTH);
    }
}

int main(int argc, char **argv) {
    example e = open_example("swarm: move the mouse to look around", argc, argv);
    hit_mask *mask = polygon_mask(24, 16, (hit_vec[]){{24, 8}, {0, 16}, {7, 8}, {0, 0}}, 4);
    for (dart *d = darts; d < darts + DARTS; d++) {
        d->position.x = WORLD_WIDTH * chance();
        d->position.y = WORLD_HEIGHT * chance();
        d->degrees = 360 * chance();
        d->spin = 2 * chance() - 1;
        d->size = 0.5 + 0.7 * chance();
    }
    long collisions = 0;

    while (next_frame(&e)) {
        for (int i = 0; i < DARTS; i++) move(&darts[i], &shapes[i], mask);

        /* Everything has moved, so make a new index. */
        hit_index *index = NULL;
        need_ok(hit_index_create(&index, shapes, DARTS));
        collisions = 0;
        hit_index_pairs(index, index, on_collision, &collisions);

        SDL_Point mouse;
        SDL_GetMouseState(&mouse.x, &mouse.y);
        draw_view(&e, index,
                  (hit_rect){mouse.x * (WORLD_WIDTH - WIDTH) / WIDTH,
                             mouse.y * (WORLD_HEIGHT - HEIGHT) / HEIGHT, WIDTH, HEIGHT});
        hit_index_destroy(index);
    }
    printf("%ld collisions in the last frame\n", collisions);
    hit_mask_destroy(mask);
    close_example(&e);
    return 0;
}
