/* A platformer: collect the coins. The orange ramp, ledges and lift are one-way floors; the red
 * block pushes, and crushes. Left and right run, up jumps, and down drops through a floor.
 * The moves themselves are in recipes.h. */
#include "example.h"
#include "recipes.h"

#define RUN 2.5
#define JUMP 7

enum { GROUND, BLOCK, RAMP, LOW_LEDGE, HIGH_LEDGE, LIFT, PIECES }; /* one-way from RAMP on */
enum { COINS = 4, GOLD = 0xE0B000 };

typedef struct buttons {
    int way;
    bool up, down;
} buttons;

/* Up the ramp, onto the lift, along the high ledge, down through it, and into the block's way. */
static buttons play_itself(long frame) {
    const bool runs = frame < 109 || (frame >= 140 && frame < 156) ||
                      (frame >= 264 && frame < 359) || (frame >= 420 && frame < 500);
    return (buttons){.way = runs, .down = frame == 385};
}

static void steer(player *p, buttons b) {
    p->velocity.x = RUN * b.way;
    if (b.up && p->step.on_floor) p->velocity.y = -JUMP;
    if (b.down) p->dropping = DROP_FRAMES;
}

/* 1 for so many frames, and then -1 for as many. */
static int to_and_fro(long frame, int frames) { return (frame - 1) / frames % 2 ? -1 : 1; }

static void make_level(hit_mask *masks[PIECES], hit_shape shapes[PIECES]) {
    static const hit_vec ground[] = {{0, 0},     {20, 0},    {20, 400},  {230, 400}, {270, 420},
                                     {400, 420}, {470, 370}, {500, 400}, {780, 400}, {780, 0},
                                     {800, 0},   {800, 450}, {0, 450}};
    static const hit_vec ramp[] = {{0, 90}, {130, 0}, {130, 8}, {12, 90}};
    static const hit_ivec places[] = {{0, 0},     {520, 350}, {90, 310},
                                      {220, 310}, {410, 190}, {335, 170}};
    masks[GROUND] = polygon_mask(WIDTH, HEIGHT, ground, SDL_arraysize(ground));
    masks[BLOCK] = box_mask(40, 50);
    masks[RAMP] = polygon_mask(130, 90, ramp, SDL_arraysize(ramp));
    masks[LOW_LEDGE] = box_mask(110, 8);
    masks[HIGH_LEDGE] = box_mask(220, 8);
    masks[LIFT] = box_mask(70, 8);
    for (int i = 0; i < PIECES; i++) {
        shapes[i] = hit_shape_at(masks[i], places[i].x, places[i].y);
        hit_shape_set_one_way(&shapes[i], i >= RAMP);
    }
}

int main(int argc, char **argv) {
    static const hit_ivec coin_places[COINS] = {{270, 285}, {520, 165}, {585, 260}, {760, 380}};
    example e = open_example("platformer: left and right run; up jumps; down drops", argc, argv);
    hit_mask *masks[PIECES], *body = box_mask(16, 28), *disc = disc_mask(14);
    hit_shape shapes[PIECES], coins[COINS];
    make_level(masks, shapes);
    const level world = {shapes, RAMP, PIECES};
    const player start = {.shape = hit_shape_at(body, 40, 372)};
    player hero = start;
    int laid_out = 0, collected = 0, rides = 0, crushes = 0, stuck = 0;

    while (next_frame(&e)) {
        if (collected == laid_out) {
            for (int i = 0; i < COINS; i++)
                coins[i] = hit_shape_at(disc, coin_places[i].x, coin_places[i].y);
            laid_out += COINS;
        }
        const buttons keys = {held(SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_LEFT),
                              held(SDL_SCANCODE_UP), held(SDL_SCANCODE_DOWN)};
        steer(&hero, e.plays_itself ? play_itself(e.frame) : keys);
        walk_player(&hero, world);
        stuck += hero.step.stuck;
        rides += hero.step.on_floor && hero.step.floor == LIFT;

        move_platform(world, LIFT, (hit_ivec){0, to_and_fro(e.frame, 145)}, &hero);
        if (move_platform(world, BLOCK, (hit_ivec){2 * to_and_fro(e.frame, 110), 0}, &hero)) {
            hero = start;
            crushes++;
        }

        for (int i = 0; i < PIECES; i++)
            draw_shape(&e, &shapes[i], i == GROUND ? EARTH : i == BLOCK ? RED : ORANGE);
        for (int i = 0; i < COINS; i++) {
            draw_shape(&e, &coins[i], GOLD);
            if (!hit_overlaps(&hero.shape, &coins[i])) continue;
            coins[i] = (hit_shape){0};
            collected++;
        }
        draw_shape(&e, &hero.shape, BLUE);
    }
    printf("%d coins, %d frames on the lift, %d crushed, %d stuck\n", collected, rides, crushes,
           stuck);
    for (int i = 0; i < PIECES; i++) hit_mask_destroy(masks[i]);
    hit_mask_destroy(body);
    hit_mask_destroy(disc);
    close_example(&e);
    return 0;
}
