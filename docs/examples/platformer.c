/* A small platformer, to start yours from. Take the coins to the flag. Left and right run, up or
 * space jumps, down drops through a plank, R restarts, and Tab shows what collides. The hero walks
 * as a plain box, but is hurt by the pixels of its current frame. The moves are in recipes.h.
 * Run it from the top of the repository, for its images. */
#include "example.h"
#include "recipes.h"

#include <string.h>

enum { ROWS = 15, COLUMNS = 64, CELL = 16, ZOOM = 2, TILE = CELL * ZOOM };
enum { RUN = 3, JUMP = 8, FALL = 11, GRACE_FRAMES = 6, HURT_FRAMES = 40 };

static const char map[ROWS][COLUMNS + 1] = {
    "B                                                              B",
    "B                                                              B",
    "B                                                              B",
    "B                                                              B",
    "B             ooo                                     o o      B",
    "B             ---                                   BB---BBBBBBB",
    "B                                                   B          B",
    "B         ---                o                    --B          B",
    "B        *                o     o        B          B  o       B",
    "B      J===L                                   J====B          B",
    "B S * Jj###lL  ^^  * S              S    o  * Jj####B^   ^^  F B",
    "======j#####l==========            ===========j#####============",
    "#######################^^^^^^^^^^^^#############################",
    "################################################################",
    "################################################################"};

/* The frames of art/sheet.png. Those before MACE are its cells, 13 to a row. */
enum { SOIL, GRASS, UP, DOWN, UNDER_UP, UNDER_DOWN, BRICK, PLANK, SPIKES, BUSH, SIGN, FLAG };
enum { NOTHING = FLAG + 1, COIN, STANDING = 17, RUNNING = 19, RISING = 23, FALLING };
enum { MACE = FALLING + 1, LIFT, BANNER, FRAMES };
static const char legend[] = "#=JLjlB-^*SF o"; /* how the map spells each frame, up to COIN */

static SDL_Rect source(int frame) {
    static const SDL_Rect others[] = {{0, 32, 16, 48}, {16, 32, 32, 8}, {48, 32, 96, 32}};
    if (frame >= MACE) return others[frame - MACE];
    return (SDL_Rect){frame % 13 * CELL, frame / 13 * CELL, CELL, CELL};
}

static SDL_Texture *sheet, *backdrop;
static hit_mask *masks[FRAMES];

/* A frame, and the last four arguments of SDL_RenderCopyEx. They both draw it and place it. */
typedef struct sprite {
    int frame;
    SDL_Rect dst;
    double angle;
    SDL_Point center;
    SDL_RendererFlip flip;
} sprite;

/* It turns about the middle of its first cell, which is the mace's hub. */
static sprite sprite_at(int frame, int x, int y) {
    const SDL_Rect dst = {x, y, ZOOM * source(frame).w, ZOOM * source(frame).h};
    return (sprite){frame, dst, 0, {TILE / 2, TILE / 2}, SDL_FLIP_NONE};
}

static hit_shape shape_of(sprite s) {
    hit_shape shape;
    need_ok(hit_shape_from_copy(&shape, masks[s.frame], &s.dst, s.angle, &s.center, (int)s.flip));
    return shape;
}

enum { LEFT = 1, RIGHT = 2, LEAP = 4, DROP = 8, RESTART = 16, SHOW = 32 }; /* the buttons */

typedef struct game {
    int tiles[ROWS][COLUMNS]; /* the frame of each */
    player hero;
    hit_rect checkpoint; /* where the hero's box starts */
    sprite lift, mace;
    int clock, coins, all_coins, deaths;
    int coyote, buffered, hurt; /* frames left of each */
    bool faces_left, has_won, shows_shapes;
} game;

static void start(game *g) {
    *g = (game){.checkpoint = {3 * TILE, 10 * TILE, 12, 26},
                .lift = sprite_at(LIFT, 23 * TILE, 11 * TILE),
                .mace = sprite_at(MACE, 41 * TILE, 8 * TILE)};
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            g->tiles[y][x] = (int)strcspn(legend, (char[]){map[y][x], 0});
            g->all_coins += g->tiles[y][x] == COIN;
        }
    g->hero.shape = hit_shape_rect(g->checkpoint);
}

static sprite tile_sprite(const game *g, int x, int y) {
    const int frame = g->tiles[y][x];
    return sprite_at(frame == COIN ? COIN + g->clock / 8 % 4 : frame, x * TILE, y * TILE);
}

static sprite hero_sprite(const game *g) {
    const hit_rect body = hit_shape_bounds(&g->hero.shape);
    int frame = g->hero.velocity.x != 0 ? RUNNING + g->clock / 5 % 4 : STANDING + g->clock / 24 % 2;
    if (!g->hero.step.on_floor) frame = g->hero.velocity.y < 0 ? RISING : FALLING;
    sprite s = sprite_at(frame, body.x + (body.w - TILE) / 2, body.y + body.h - TILE);
    s.flip = g->faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    s.angle = 18 * g->hurt;
    return s;
}

/* A jump works just after leaving a ledge (coyote time), or just before landing (a buffer). */
static void steer(game *g, int down, int pressed) {
    hit_vec *v = &g->hero.velocity;
    const int way = !!(down & RIGHT) - !!(down & LEFT);
    v->x += fmax(-0.5, fmin(RUN * way - v->x, 0.5));
    if (way != 0) g->faces_left = way < 0;
    g->coyote = g->hero.step.on_floor ? GRACE_FRAMES : g->coyote - 1;
    g->buffered = pressed & LEAP ? GRACE_FRAMES : g->buffered - 1;
    if (g->coyote > 0 && g->buffered > 0) v->y = -JUMP, g->coyote = g->buffered = 0;
    v->y = fmin(v->y < 0 && !(down & LEAP) ? 0.8 * v->y : v->y, FALL); /* let go to jump low */
    if (down & DROP) g->hero.dropping = DROP_FRAMES;
}

/* Adds those tiles from frame `first` to `last` that a walk and a ride on the lift could reach. */
static void add_tiles(const game *g, level *l, int first, int last) {
    const hit_rect reach = walk_reach(&g->hero.shape, (hit_vec){RUN + 3, FALL + 2});
    const hit_rect cells = tiles_in(reach, TILE, COLUMNS, ROWS);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (g->tiles[y][x] >= first && g->tiles[y][x] <= last)
                l->shapes[l->count++] = shape_of(tile_sprite(g, x, y));
}

static void move(game *g) {
    static hit_shape shapes[ROWS * COLUMNS + 1]; /* only a few tiles are near, and the lift */
    level l = {shapes, 0, 0};
    add_tiles(g, &l, SOIL, BRICK);
    l.solid_count = l.count;
    add_tiles(g, &l, PLANK, PLANK);
    shapes[l.count++] = shape_of(g->lift);
    for (size_t i = l.solid_count; i < l.count; i++) hit_shape_set_one_way(&shapes[i], true);

    if (!g->hurt) walk_player(&g->hero, l);
    const int lift_x = 23 * TILE + (int)lround(5 * TILE * (1 - cos(g->clock * PI / 240)));
    move_platform(l, l.count - 1, (hit_ivec){lift_x - g->lift.dst.x, 0}, &g->hero);
    g->lift.dst.x = lift_x;
    g->mace.angle += 2;
}

static void touch(game *g) {
    const hit_shape hero = shape_of(hero_sprite(g)), mace = shape_of(g->mace);
    bool is_hit = hit_overlaps(&hero, &mace);
    const hit_rect cells = tiles_in(hit_shape_bounds(&hero), TILE, COLUMNS, ROWS);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const hit_shape tile = shape_of(tile_sprite(g, x, y));
            const int touched = hit_overlaps(&hero, &tile) ? g->tiles[y][x] : NOTHING;
            if (touched == SPIKES) is_hit = true;
            if (touched == SIGN) g->checkpoint = (hit_rect){x * TILE, y * TILE, 12, 26};
            if (touched == FLAG) g->has_won = true;
            if (touched == COIN) g->tiles[y][x] = NOTHING, g->coins++;
        }
    }
    if (is_hit) g->hurt = HURT_FRAMES, g->deaths++;
}

/* A sixtieth of a second. Of the buttons that are `down`, those `pressed` are new. */
static void update(game *g, int down, int pressed) {
    if (pressed & RESTART) start(g);
    if (pressed & SHOW) g->shows_shapes = !g->shows_shapes;
    g->clock++;
    steer(g, down, pressed);
    move(g);
    if (g->hurt && --g->hurt == 0) g->hero = (player){.shape = hit_shape_rect(g->checkpoint)};
    if (!g->hurt) touch(g);
}

/* Collisions are in the world's pixels; only drawing knows the camera. A `colour` other than 0
 * paints the pixels that collide. */
static void draw_sprite(const example *e, sprite s, int camera, unsigned colour) {
    if (s.frame == NOTHING) return;
    const SDL_Rect from = source(s.frame);
    s.dst.x -= camera;
    SDL_RenderCopyEx(e->renderer, sheet, &from, &s.dst, s.angle, &s.center, s.flip);
    const hit_shape shape = shape_of(s);
    if (colour) draw_shape(e, &shape, colour);
}

static void draw(const example *e, const game *g) {
    static const unsigned colours[] = {EARTH,  EARTH, EARTH, EARTH, EARTH, EARTH, EARTH,
                                       ORANGE, RED,   0,     GREEN, GREEN, 0,     GREEN};
    const hit_rect body = hit_shape_bounds(&g->hero.shape);
    const int camera = SDL_max(0, SDL_min(body.x - WIDTH / 2, COLUMNS * TILE - WIDTH));
    const unsigned shown = g->shows_shapes;
    for (int x = -camera / 4; x < WIDTH; x += WIDTH)
        SDL_RenderCopy(e->renderer, backdrop, NULL, &(SDL_Rect){x, 0, WIDTH, HEIGHT});
    const hit_rect cells = tiles_in((hit_rect){camera, 0, WIDTH, HEIGHT}, TILE, COLUMNS, ROWS);
    for (int y = 0; y < ROWS; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            draw_sprite(e, tile_sprite(g, x, y), camera, shown * colours[g->tiles[y][x]]);
    draw_sprite(e, g->lift, camera, shown * ORANGE);
    draw_sprite(e, g->mace, camera, shown * RED);
    draw_sprite(e, hero_sprite(g), camera, shown * BLUE);
    set_colour(e, 0xFFFFFF);
    if (shown)
        SDL_RenderDrawRect(e->renderer, &(SDL_Rect){body.x - camera, body.y, body.w, body.h});
    for (int i = 0; i < g->all_coins; i++)
        draw_sprite(e, sprite_at(COIN, 40 + 24 * i, 8), 0, i < g->coins ? 0 : 0x62A8DE);
    if (g->has_won) draw_sprite(e, sprite_at(BANNER, 304, 40), 0, 0);
}

static int read_buttons(int (*is)(SDL_Scancode)) {
    return LEFT * is(SDL_SCANCODE_LEFT) | RIGHT * is(SDL_SCANCODE_RIGHT) |
           LEAP * (is(SDL_SCANCODE_UP) | is(SDL_SCANCODE_SPACE)) | DROP * is(SDL_SCANCODE_DOWN) |
           RESTART * is(SDL_SCANCODE_R) | SHOW * is(SDL_SCANCODE_TAB);
}

/* A recorded game: the buttons for each ten frames, as a digit. */
static int play_itself(long frame) {
    static const char moves[] = "222222222222200002222222622262222222226222611000000000066600000062"
                                "222221002222222222262622222812262222";
    return frame / 10 < (long)strlen(moves) ? moves[frame / 10] - '0' : 0;
}

int main(int argc, char **argv) {
    example e =
        open_example("platformer: arrows run, jump and drop; Tab shows what collides", argc, argv);
    SDL_Surface *image = IMG_Load("docs/examples/art/sheet.png");
    sheet = SDL_CreateTextureFromSurface(e.renderer, image);
    backdrop = IMG_LoadTexture(e.renderer, "docs/examples/art/backdrop.png");
    need(sheet && backdrop, SDL_GetError());
    for (int i = 0; i < FRAMES; i++) {
        const SDL_Rect frame = source(i);
        need_ok(hit_mask_from_surface(&masks[i], image, &frame, 127));
    }
    SDL_FreeSurface(image);

    game g;
    start(&g);
    while (next_frame(&e)) {
        const int down = e.plays_itself ? play_itself(e.frame) : read_buttons(held);
        const int pressed =
            e.plays_itself ? down & ~play_itself(e.frame - 1) : read_buttons(tapped);
        for (int i = 0; i < e.steps; i++) update(&g, down, i == 0 ? pressed : 0);
        draw(&e, &g);
    }
    printf("coins: %d, deaths: %d, %s\n", g.coins, g.deaths, g.has_won ? "won" : "not won");
    for (int i = 0; i < FRAMES; i++) hit_mask_destroy(masks[i]);
    close_example(&e);
    return 0;
}
