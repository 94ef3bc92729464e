/* A small platformer, to start yours from. Take the coins to the flag. Left and right run, up or
 * space jumps, down drops through a plank, R restarts, and Tab shows what collides. The hero walks
 * as a plain box, but is hurt by the pixels of its current frame. */
#include "platforms.h"
#include "sheet.h"
#include "tiles.h"
#include "walking.h"

enum { ROWS = 15, COLUMNS = 64, ZOOM = 2, TILE = CELL * ZOOM };
/* In pixels and seconds. Every length is times the art's scale. */
enum { RUN = 90 * ZOOM, PUSH = 45 * ZOOM, CRAWL = 20 * ZOOM, JUMP = 240 * ZOOM, FALL = 330 * ZOOM };
enum { ACCELERATION = 900 * ZOOM, GRAVITY = 630 * ZOOM, STEP_HEIGHT = 3 * ZOOM };
enum { BUFFER_STEPS = 6, HURT_STEPS = 40 };

static const char map[ROWS][COLUMNS + 1] = {
    "B                                                              B",
    "B                                                              B",
    "B                                                              B",
    "B                                                              B",
    "B             oe o                                    o o   e  B",
    "B             ----                                  BB---BBBBBBB",
    "B                            o o                    B          B",
    "B         ---                                     --B          B",
    "B        *                o              B          B  o       B",
    "B      J===L                                   J====B          B",
    "B S * Jj###lL  ^^ S  C              S    o  * Jj####B^   ^^  F B",
    "======j#####l==========            ===========j#####============",
    "#######################^^^^^^^^^^^^#############################",
    "################################################################",
    "################################################################"};

/* The frames of art/sheet.png, which has 13 cells to a row. */
enum {
    SOIL,
    GRASS,
    UPHILL,
    DOWNHILL,
    UNDER_UP,
    UNDER_DOWN,
    BRICK,
    PLANK,
    SPIKES,
    BUSH,
    SIGN,
    FLAG
};
enum { NOTHING = FLAG + 1, COIN, STANDING = 17, RUNNING = 19, RISING = 23, FALLING };
enum { MACE = 26, BANNER = 29, BEETLE = 40, CRATE = 53, LIFT };
static const SDL_Point sizes[MOST_FRAMES] = {
    [MACE] = {16, 48}, [LIFT] = {48, 8}, [BANNER] = {96, 32}};
static const char legend[] = "#=JLjlB-^*SF oCe"; /* the frames up to COIN; a crate; an enemy */

static level world;
static struct {
    int tiles[ROWS][COLUMNS]; /* the frame of each */
    body *hero;               /* the first body; each of the rest is a crate or an enemy */
    hit_shape homes[MOST_BODIES], *deck; /* where each body starts; the lift, in the level */
    sprite lift, mace;
    int clock, coins, all_coins, deaths;
    int buffered, hurt; /* steps left of each */
    bool faces_left, has_won, shows_shapes;
} game;

static body *spawn(body b) {
    need(world.body_count < MOST_BODIES, "the map has more bodies than MOST_BODIES");
    b.gravity = GRAVITY;
    b.step_height = STEP_HEIGHT;
    game.homes[world.body_count] = b.shape;
    return add_body(&world, b);
}

static void respawn(body *b) {
    b->shape = game.homes[b - world.bodies];
    b->velocity = vec(0, 0);
    make_room(&world, b, 2 * TILE);
}

static hit_shape *add_floor(sprite s, bool is_one_way) {
    hit_shape *shape = add_scenery(&world, shape_of(s));
    need(shape, "the map has more tiles than MOST_SCENERY");
    hit_shape_set_one_way(shape, is_one_way);
    return shape;
}

static void start(void) {
    SDL_zero(game);
    SDL_zero(world);
    world.dt = STEP;
    game.hero = spawn(
        (body){.shape = box_in_tile(3, 10, 6, 13, 0), .corner_ease = 3 * ZOOM, .pushes = true});
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            const int frame = read_tile(legend, map[y][x], x, y);
            game.tiles[y][x] = frame <= COIN ? frame : NOTHING;
            game.all_coins += frame == COIN;
            if (frame <= PLANK) add_floor(sprite_at(frame, x * TILE, y * TILE), frame == PLANK);
            if (map[y][x] == 'C')
                spawn((body){.shape = box_in_tile(x, y, 16, 16, 0), .is_pushable = true});
            if (map[y][x] == 'e')
                spawn((body){.shape = box_in_tile(x, y, 12, 10, 0),
                             .velocity = {CRAWL, 0},
                             .is_ghost = true});
        }
    }
    game.mace = sprite_at(MACE, 41 * TILE, 8 * TILE);
    game.lift = sprite_at(LIFT, 23 * TILE, 11 * TILE);
    game.deck = add_floor(game.lift, true); /* after all that is still */
}

static sprite tile_sprite(int x, int y) {
    const int frame = game.tiles[y][x];
    return sprite_at(frame == COIN ? COIN + game.clock / 8 % 4 : frame, x * TILE, y * TILE);
}

static sprite body_sprite(const body *b) {
    if (b->is_pushable) return sprite_on(&b->shape, CRATE, false);
    if (b != game.hero)
        return sprite_on(&b->shape, BEETLE + game.clock / 10 % 2, b->velocity.x < 0);
    int frame = b->velocity.x != 0 ? RUNNING + game.clock / 5 % 4 : STANDING + game.clock / 24 % 2;
    if (!b->is_standing) frame = b->velocity.y < 0 ? RISING : FALLING;
    sprite s = sprite_on(&b->shape, frame, game.faces_left);
    s.angle = 18 * game.hurt;
    return s;
}

/* A jump that is pressed just before landing is kept until then: a jump buffer. */
static void steer(body *hero, int down, int pressed) {
    hit_vec *v = &hero->velocity;
    const int way = !!(down & RIGHT) - !!(down & LEFT), speed = hero->is_pushing ? PUSH : RUN;
    v->x += fmax(-ACCELERATION * STEP, fmin(speed * way - v->x, ACCELERATION * STEP));
    if (way != 0) game.faces_left = way < 0;
    game.buffered = pressed & UP ? BUFFER_STEPS : game.buffered - 1;
    if (game.buffered > 0 && jump(hero, JUMP)) game.buffered = 0;
    v->y = fmin(v->y < 0 && !(down & UP) ? 0.8 * v->y : v->y, FALL); /* let go to jump low */
    if (pressed & DOWN) drop_through(&world, hero);
}

static void move(void) {
    if (!game.hurt) walk(&world, game.hero);
    for (body *b = game.hero + 1; b < world.bodies + world.body_count; b++) {
        if (b->step.on_wall || is_at_ledge(&world, b)) b->velocity.x = -b->velocity.x;
        walk(&world, b);
        if (b->is_pushable && hit_shape_bounds(&b->shape).y >= 12 * TILE) respawn(b); /* the pit */
    }
    /* The lift goes to and fro, and waits at each end. */
    const double swing = fmax(-1, fmin(1.3 * cos(game.clock * PI / 240), 1));
    const int lift_x = 23 * TILE + (int)lround(4.5 * TILE * (1 - swing));
    move_platform(&world, game.deck, ivec(lift_x - game.lift.dst.x, 0));
    game.lift.dst.x = lift_x;
    game.mace.angle += 2;
}

/* Takes what the hero touches, and stamps on enemies. True if it is hurt. */
static bool touch(void) {
    const hit_shape hero = shape_of(body_sprite(game.hero)), mace = shape_of(game.mace);
    bool is_hit = hit_overlaps(&hero, &mace);
    const hit_rect cells = tiles_in(hit_shape_bounds(&hero), TILE, COLUMNS, ROWS);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const hit_shape tile = shape_of(tile_sprite(x, y));
            const int touched = hit_overlaps(&hero, &tile) ? game.tiles[y][x] : NOTHING;
            if (touched == SPIKES) is_hit = true;
            if (touched == SIGN) game.homes[0] = box_in_tile(x, y, 6, 13, 0);
            if (touched == FLAG) game.has_won = true;
            if (touched == COIN) game.tiles[y][x] = NOTHING, game.coins++;
        }
    }
    for (body *b = game.hero + 1; b < world.bodies + world.body_count; b++) {
        const hit_shape enemy = shape_of(body_sprite(b));
        if (b->is_pushable || !hit_overlaps(&hero, &enemy)) continue;
        if (game.hero->velocity.y <= 0) return true;
        game.hero->velocity.y = -JUMP;
        b->shape = (hit_shape){0};
    }
    return is_hit;
}

static void update(int down, int pressed) {
    if (pressed & RESTART) start();
    if (pressed & SHOW) game.shows_shapes = !game.shows_shapes;
    game.clock++;
    if (!game.hurt) steer(game.hero, down, pressed);
    move();
    if (game.hurt && --game.hurt == 0) respawn(game.hero);
    if (!game.hurt && touch()) game.hurt = HURT_STEPS, game.deaths++;
}

/* What Tab paints a frame's solid pixels. */
static unsigned colour_of(int frame) {
    if (!game.shows_shapes || frame == BUSH) return 0;
    if (frame <= BRICK || frame == CRATE) return EARTH;
    if (frame == PLANK || frame == LIFT) return ORANGE;
    if (frame == SPIKES || frame == MACE || frame >= BEETLE) return RED;
    return frame < STANDING ? GREEN : BLUE;
}

static void show(const example *e, sprite s, SDL_Point camera) {
    if (s.frame != NOTHING) draw_sprite(e, s, camera, colour_of(s.frame));
}

static void draw(const example *e, SDL_Texture *backdrop) {
    const hit_rect hero = hit_shape_bounds(&game.hero->shape);
    const SDL_Point camera = {SDL_max(0, SDL_min(hero.x - WIDTH / 2, COLUMNS * TILE - WIDTH)),
                              SDL_max(0, SDL_min(hero.y - HEIGHT / 4, ROWS * TILE - HEIGHT))};
    for (int x = -camera.x / 4; x < WIDTH; x += WIDTH)
        SDL_RenderCopy(e->renderer, backdrop, NULL, &(SDL_Rect){x, 0, WIDTH, HEIGHT});
    const hit_rect cells =
        tiles_in((hit_rect){camera.x, camera.y, WIDTH, HEIGHT}, TILE, COLUMNS, ROWS);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) show(e, tile_sprite(x, y), camera);
    show(e, game.lift, camera);
    show(e, game.mace, camera);
    for (size_t i = world.body_count; i-- > 0;) {
        const hit_rect box = hit_shape_bounds(&world.bodies[i].shape);
        if (box.w > 0) show(e, body_sprite(&world.bodies[i]), camera);
        set_colour(e, 0xFFFFFF);
        if (box.w > 0 && game.shows_shapes)
            SDL_RenderDrawRect(e->renderer,
                               &(SDL_Rect){box.x - camera.x, box.y - camera.y, box.w, box.h});
    }
    const SDL_Point fixed = {0, 0};
    for (int i = 0; i < game.all_coins; i++)
        draw_sprite(e, sprite_at(COIN, 40 + 12 * ZOOM * i, 8), fixed,
                    i < game.coins ? 0 : 0x62A8DE);
    if (game.has_won) draw_sprite(e, sprite_at(BANNER, WIDTH / 2 - 3 * TILE, 40), fixed, 0);
}

int main(int argc, char **argv) {
    static const char recording[] =
        "222222666666600666660222222222200000000000000000000222222262004444442660006666666666666666"
        "66660222222222222222262666666668882666666";
    example e =
        open_example("platformer: arrows run, jump and drop; Tab shows what collides", argc, argv);
    load_sheet(&e, "sheet.png", ZOOM, sizes);
    SDL_Surface *sky = load_art("backdrop.png");
    SDL_Texture *backdrop = SDL_CreateTextureFromSurface(e.renderer, sky);
    SDL_FreeSurface(sky);

    start();
    while (next_frame(&e)) {
        play_steps(&e, recording, update);
        draw(&e, backdrop);
    }
    printf("coins: %d, deaths: %d, %s\n", game.coins, game.deaths,
           game.has_won ? "won" : "not won");
    free_sheet();
    close_example(&e);
    return 0;
}
