/* Balls that bounce, and come to rest: on the flat, in a hollow and in a crack. One that is asleep
 * turns blue. Space throws them all up again. The bounce itself is in balls.h. */
#include "balls.h"
#include "example.h"

enum { BALLS = 9 };

static void throw_up(ball *b, int number) {
    b->velocity = (hit_vec){60 * (number * 5 % BALLS - 4), -480 - 60 * (number % 4)};
}

int main(int argc, char **argv) {
    static const hit_vec outline[] = {{0, 0},     {20, 0},    {20, 330},  {110, 330}, {170, 270},
                                      {200, 300}, {240, 400}, {280, 300}, {330, 290}, {390, 370},
                                      {480, 410}, {560, 380}, {600, 290}, {700, 320}, {780, 320},
                                      {780, 0},   {800, 0},   {800, 450}, {0, 450}};
    example e = open_example("ball: space throws them", argc, argv);
    hit_mask *hills = polygon_mask(WIDTH, HEIGHT, outline, SDL_arraysize(outline));
    hit_mask *disc = disc_mask(24);
    const hit_shape walls[] = {hit_shape_at(hills, 0, 0),
                               hit_shape_rect((hit_rect){0, -20, WIDTH, 20})};
    ball balls[BALLS];
    for (int i = 0; i < BALLS; i++) {
        balls[i] = (ball){
            .shape = hit_shape_at(disc, 60 + 80 * i, 200), .gravity = 1260, .bounciness = 0.7};
        throw_up(&balls[i], i);
    }
    int asleep = 0, overlaps = 0;

    while (next_frame(&e)) {
        draw_shape(&e, &walls[0], EARTH);
        asleep = 0;
        for (int i = 0; i < BALLS; i++) {
            if (held(SDL_SCANCODE_SPACE)) throw_up(&balls[i], i + (int)(e.frame % BALLS));
            move_ball(&balls[i], walls, SDL_arraysize(walls), STEP);
            draw_shape(&e, &balls[i].shape, balls[i].is_asleep ? BLUE : RED);
            asleep += balls[i].is_asleep;
            overlaps += hit_overlaps(&balls[i].shape, &walls[0]);
        }
    }
    printf("%d asleep, %d overlaps\n", asleep, overlaps);
    hit_mask_destroy(hills);
    hit_mask_destroy(disc);
    close_example(&e);
    return 0;
}
