/* A platformer: a player who walks on slopes, a moving platform to ride, and a bouncing ball.
 * Left and right walk; up jumps. */
#include "example.h"

#define GRAVITY 0.35
#define SPEED 2.5
#define JUMP 8.5
#define BOUNCINESS 0.85

enum { STEP_HEIGHT = 3 };
enum { GROUND, PLATFORM, OBSTACLES }; /* the platform is last, so that it can be left out */

typedef struct body {
    hit_shape shape;
    hit_vec velocity;
} body;

static hit_vec plus(hit_vec a, hit_vec b) { return (hit_vec){a.x + b.x, a.y + b.y}; }

/* `last` is the result of the frame before. */
static hit_step walk(body *player, hit_step last, int way, bool jumps, const hit_shape *level) {
    player->velocity.x = SPEED * way;
    if (last.on_floor) player->velocity.y = jumps ? -JUMP : 0;
    if (last.on_ceiling && player->velocity.y < 0) player->velocity.y = 0;
    player->velocity.y += GRAVITY;

    /* A one-way platform: it is no obstacle while the player rises, or is inside it. */
    const bool passes = player->velocity.y < 0 || hit_overlaps(&player->shape, &level[PLATFORM]);
    const hit_step step = hit_walk(&player->shape, plus(player->velocity, last.carry), STEP_HEIGHT,
                                   level, passes ? PLATFORM : OBSTACLES);
    hit_shape_translate(&player->shape, step.moved);
    return step;
}

/* A rider moves with the platform, as far as the ground allows. */
static void move_platform(hit_shape *level, hit_ivec by, body *player, hit_step step) {
    hit_shape_translate(&level[PLATFORM], by);
    if (!step.on_floor || step.floor != PLATFORM) return;
    const hit_move ride = hit_sweep(&player->shape, (hit_vec){by.x, by.y}, &level[GROUND], 1);
    hit_shape_translate(&player->shape, ride.moved);
}

/* Slide, and then reflect the velocity. A sweep would not do: on a steep slope, the first step of a
 * path that leads away can still be blocked by a stair, and the ball would freeze. */
static bool bounce(body *ball, hit_vec *carry, const hit_shape *ground) {
    ball->velocity.y += GRAVITY;
    const hit_move move = hit_slide(&ball->shape, plus(ball->velocity, *carry), ground, 1);
    hit_shape_translate(&ball->shape, move.moved);
    *carry = move.carry;

    const double into = ball->velocity.x * move.normal.x + ball->velocity.y * move.normal.y;
    if (!move.hit || into >= 0) return false;
    ball->velocity.x -= (1 + BOUNCINESS) * into * move.normal.x;
    ball->velocity.y -= (1 + BOUNCINESS) * into * move.normal.y;
    return true;
}

int main(int argc, char **argv) {
    static const hit_vec outline[] = {{0, 0},     {20, 0},    {20, 330},  {110, 330}, {190, 290},
                                      {240, 240}, {290, 290}, {330, 300}, {350, 390}, {480, 410},
                                      {560, 380}, {590, 290}, {700, 270}, {780, 300}, {780, 0},
                                      {800, 0},   {800, 450}, {0, 450}};
    example e = open_example("platformer: left and right walk; up jumps", argc, argv);
    hit_mask *masks[] = {polygon_mask(WIDTH, HEIGHT, outline, SDL_arraysize(outline)),
                         box_mask(90, 10), box_mask(16, 28), disc_mask(16)};
    hit_shape level[] = {hit_shape_at(masks[0], 0, 0), hit_shape_at(masks[1], 470, 305)};
    body player = {hit_shape_at(masks[2], 40, 250), {0, 0}};
    body ball = {hit_shape_at(masks[3], 570, 40), {0, 0}};
    hit_step step = {0};
    hit_vec ball_carry = {0, 0};
    int rides = 0, bounces = 0, overlaps = 0;

    while (next_frame(&e)) {
        const bool is_riding = step.on_floor && step.floor == PLATFORM;
        const int way =
            e.plays_itself ? !is_riding : held(SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_LEFT);
        step = walk(&player, step, way, held(SDL_SCANCODE_UP), level);
        move_platform(level, (hit_ivec){e.frame / 150 % 2 ? 1 : -1, 0}, &player, step);
        bounces += bounce(&ball, &ball_carry, &level[GROUND]);
        if (hit_overlaps(&player.shape, &ball.shape)) ball.velocity = (hit_vec){4 * way, -11};

        rides += is_riding;
        overlaps +=
            hit_overlaps(&player.shape, &level[GROUND]) + hit_overlaps(&ball.shape, &level[GROUND]);
        draw_shape(&e, &level[GROUND], EARTH);
        draw_shape(&e, &level[PLATFORM], ORANGE);
        draw_shape(&e, &player.shape, BLUE);
        draw_shape(&e, &ball.shape, RED);
    }
    printf("%d frames on the platform, %d bounces, %d overlaps\n", rides, bounces, overlaps);
    for (int i = 0; i < 4; i++) hit_mask_destroy(masks[i]);
    close_example(&e);
    return 0;
}
