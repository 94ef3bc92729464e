#include "game.h"

game new_game(rng *r, hit_vec start, const hit_shape *obstacles, size_t count) {
    static const art_kind kinds[] = {ART_BLOCK, ART_BLOCK, ART_RING, ART_BLOB, ART_STAR};
    art_kind kind = RANDOM_ITEM(r, kinds);
    int side = random_int(r, kind == ART_BLOCK ? 1 : 12, 32);
    art image = art_make(r, kind, side, kind == ART_BLOCK ? random_int(r, 1, 32) : side);
    double angle = random_int(r, 0, 2) ? 0 : random_real(r, 0, 360);
    if (side < 3 || image.height < 3) angle = 0;
    return (game){mover_make(image, centred(&image, (hit_vec){0, 0}, angle, (hit_vec){1, 1})),
                  {(int)start.x, (int)start.y},
                  {0, 0},
                  obstacles,
                  count};
}

int play(game *g, hit_vec velocity, int frames) {
    int moving = 0;
    for (int i = 0; i < frames; i++) {
        hit_shape shape = mover_at(&g->player, g->position);
        hit_move move =
            hit_slide(&shape, (hit_vec){velocity.x + g->carry.x, velocity.y + g->carry.y},
                      g->obstacles, g->count);
        const bool is_at_rest = !move.moved.x && !move.moved.y && move.carry.x == g->carry.x &&
                                move.carry.y == g->carry.y;
        if (is_at_rest) break; /* every later frame would be the same */
        g->position = add_ivec(g->position, move.moved);
        g->carry = move.carry;
        moving += move.moved.x || move.moved.y;
        if (!mover_is_free(&g->player, g->position, g->obstacles, g->count)) abort();
    }
    return moving;
}

double random_speed(rng *r) {
    static const double speeds[] = {0.1, 0.3, 0.5, 0.77, 1, 1.5, 2, 3.3, 8, 25};
    return RANDOM_ITEM(r, speeds);
}
