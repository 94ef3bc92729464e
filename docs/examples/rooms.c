/* A small game seen from above, to start yours from. Push a crate onto each plate to open the gate,
 * and take the gems without being seen. The arrows walk, and R restarts. */
#include "sheet.h"
#include "top_down.h"

enum { ROWS = 14, COLUMNS = 25, ZOOM = 2, TILE = CELL * ZOOM };
enum { WALK = 75 * ZOOM, PUSH = 45 * ZOOM, PATROL = 40 * ZOOM }; /* in pixels a second */
enum { SIGHT = 6 * TILE, RAYS = 49, ALARM_STEPS = 50 };

/* clang-format off */
static const char map[ROWS][COLUMNS + 1] = {
    "#########################",
    "#.......#.......#.......#",
    "#.......#....._.#..*.*..#",
    "#..h....#...c...#.......#",
    "#....c..........#..O.O..#",
    "#.......#....._.#.......#",
    "#.......#.......#.......#",
    "############G#######.####",
    "#.*.....................#",
    "#.....O.........O.......#",
    "#.......g...............#",
    "#.....O....c....O.......#",
    "#.....................*.#",
    "#########################"};
/* clang-format on */

/* The frames of art/rooms.png, which has 10 cells to a row. Those who walk have two each. */
enum { WALL, URN, GATE, PLATE, GEM, WALL_FACE = 6, FLOOR, CRACKED, SHADED };
enum { FRONT = 10, BACK = 12, SIDE = 14, GUARD = 16, CRATE = 18, ALARM, BANNER };
static const SDL_Point sizes[MOST_FRAMES] = {[BANNER] = {96, 32}};
static const char legend[] = "#OG_*.hgc"; /* the frames up to GEM; floor, hero, guard and crate */

static level world;
static struct {
    int tiles[ROWS * COLUMNS]; /* the frame of each, row by row */
    body *hero, *guard;
    hit_shape home;                           /* where the hero starts */
    hit_vec view[1 + RAYS];                   /* the guard's eye, and where each ray from it ends */
    double gaze;                              /* in radians */
    int clock, gems, all_gems, caught, alarm; /* `alarm` counts down */
    int pose, steps, faces_left;              /* for the hero's frame */
} game;

static sprite tile_sprite(int i, int frame) {
    return sprite_at(frame, i % COLUMNS * TILE, i / COLUMNS * TILE);
}

/* Each solid tile collides by its pixels, so the round urns are slid round. */
static void build_walls(void) {
    world.scenery_count = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++)
        if (game.tiles[i] <= GATE) add_scenery(&world, shape_of(tile_sprite(i, game.tiles[i])));
}

static void start(void) {
    SDL_zero(game);
    SDL_zero(world);
    world.dt = STEP;
    game.pose = FRONT;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const int x = i % COLUMNS, y = i / COLUMNS, frame = read_tile(legend, map[y][x], x, y);
        game.tiles[i] = frame <= GEM ? frame : FLOOR;
        game.all_gems += frame == GEM;
        if (!strchr("hgc", map[y][x])) continue;
        body *b = add_body(&world,
                           (body){.shape = box_in_tile(x, y, 12, 10, 2), .corner_ease = 5 * ZOOM});
        need(b, "the map has more bodies than MOST_BODIES");
        if (map[y][x] == 'h') game.hero = b, game.home = b->shape, b->pushes = true;
        if (map[y][x] == 'g') game.guard = b, b->velocity.x = PATROL, b->corner_ease = 0;
        if (map[y][x] == 'c') b->shape = box_in_tile(x, y, 14, 14, 1), b->is_pushable = true;
    }
    need(game.hero && game.guard, "the map needs an h and a g");
    build_walls();
}

/* A fan of rays, which walls and crates stop. True if one meets the hero. */
static bool look(const body *guard) {
    const hit_rect box = hit_shape_bounds(&guard->shape);
    const hit_vec eye = game.view[0] = vec(box.x + box.w / 2.0, box.y + box.h / 2.0);
    const size_t count = list_obstacles(&world, guard);
    bool sees_hero = false;
    for (int i = 0; i < RAYS; i++) {
        const double angle = game.gaze + PI / 3 * (i / (RAYS - 1.0) - 0.5);
        const hit_vec end = vec(eye.x + SIGHT * cos(angle), eye.y + SIGHT * sin(angle));
        const hit_ray ray = hit_cast_ray(eye, end, world.shapes, count);
        game.view[1 + i] = ray.hit ? ray.point : end;
        sees_hero |= ray.hit && body_at(&world, ray.obstacle) == game.hero;
    }
    return sees_hero;
}

/* It turns back at whatever it meets, and stands while it looks round. */
static void patrol(body *guard) {
    const double turn = (guard->velocity.x > 0 ? 0 : PI) - game.gaze;
    game.gaze += fmax(-3 * STEP, fmin(turn, 3 * STEP));
    if (fabs(turn) > 0.01) return;
    slide(&world, guard);
    if (guard->is_sliding) guard->velocity.x = -guard->velocity.x;
}

static bool has_crate(hit_shape place) {
    for (const body *b = world.bodies; b < world.bodies + world.body_count; b++)
        if (b->is_pushable && hit_overlaps(&b->shape, &place)) return true;
    return false;
}

/* The hero takes gems; and once no plate is bare, the gates open for good. */
static void touch(void) {
    int bare_plates = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const hit_shape middle = box_in_tile(i % COLUMNS, i / COLUMNS, 8, 8, 4);
        bare_plates += game.tiles[i] == PLATE && !has_crate(middle);
        if (game.tiles[i] == GEM && hit_overlaps(&game.hero->shape, &middle))
            game.tiles[i] = FLOOR, game.gems++;
    }
    for (int i = 0; i < ROWS * COLUMNS && bare_plates == 0; i++)
        if (game.tiles[i] == GATE) game.tiles[i] = FLOOR, build_walls();
}

static void update(int down, int pressed) {
    if (pressed & RESTART) start();
    body *hero = game.hero;
    if (game.alarm > 0) {
        if (--game.alarm == 0) hero->shape = game.home, make_room(&world, hero, 4 * TILE);
        return;
    }
    game.clock++;
    const int x = !!(down & RIGHT) - !!(down & LEFT), y = !!(down & DOWN) - !!(down & UP);
    const double speed = (hero->is_pushing ? PUSH : WALK) / (x && y ? sqrt(2) : 1);
    hero->velocity = vec(x * speed, y * speed);
    game.steps = x || y ? game.steps + 1 : 0;
    if (x || y) game.pose = x ? SIDE : y < 0 ? BACK : FRONT, game.faces_left = x < 0;
    slide(&world, hero);
    patrol(game.guard);
    touch();
    if (look(game.guard) && game.gems < game.all_gems) game.alarm = ALARM_STEPS, game.caught++;
}

static void show(const example *e, sprite s) { draw_sprite(e, s, (SDL_Point){0, 0}, 0); }

static void draw(const example *e) {
    set_colour(e, 0x2B2140);
    SDL_RenderClear(e->renderer);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const int tile = game.tiles[i], sparkle = tile == GEM && (game.clock / 12 + i) % 6 == 0;
        const bool is_shaded = tile != WALL && i >= COLUMNS && game.tiles[i - COLUMNS] == WALL;
        if (is_shaded) show(e, tile_sprite(i - COLUMNS, WALL_FACE));
        show(e, tile_sprite(i, is_shaded ? SHADED : i * i % 23 == 3 ? CRACKED : FLOOR));
        if (tile != FLOOR) show(e, tile_sprite(i, tile + sparkle));
    }
    hit_shape view;
    need_ok(hit_shape_from_polygon(&view, game.view, 1 + RAYS));
    SDL_SetRenderDrawBlendMode(e->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(e->renderer, 255, game.alarm ? 70 : 230, game.alarm ? 70 : 120, 90);
    hit_overlap_spans(&view, &view, draw_span, e->renderer);

    for (const body *b = world.bodies; b < world.bodies + world.body_count; b++)
        if (b->is_pushable) show(e, sprite_on(&b->shape, CRATE, false));
    const sprite guard =
        sprite_on(&game.guard->shape, GUARD + game.clock / 12 % 2, game.gaze > PI / 2);
    show(e, guard);
    const int stride = game.steps / 7 % 4, pose = game.pose;
    show(e, sprite_on(&game.hero->shape, pose + stride % 2,
                      pose == SIDE ? game.faces_left : stride == 3));
    if (game.alarm) show(e, sprite_at(ALARM, guard.dst.x, guard.dst.y - TILE));
    if (game.gems == game.all_gems) show(e, sprite_at(BANNER, WIDTH / 2 - 3 * TILE, 6 * TILE));
}

int main(int argc, char **argv) {
    static const char recording[] =
        "082222222222222222222222222242888111114422222288244448811188888880000000000000822222222222"
        "222288888888888888222222222222222211144444444444444444122211888888800000000000000000000000"
        "000000000000000000000000000000000000000000000000000000000000888111111111111111111111111111"
        "111";
    example e = open_example(
        "rooms: push the crates onto the plates; take the gems unseen; R restarts", argc, argv);
    load_sheet(&e, "rooms.png", ZOOM, sizes);
    start();
    while (next_frame(&e)) {
        play_steps(&e, recording, update);
        draw(&e);
    }
    printf("gems: %d, caught: %d, %s\n", game.gems, game.caught,
           game.gems < game.all_gems ? "not won" : "won");
    free_sheet();
    close_example(&e);
    return 0;
}
