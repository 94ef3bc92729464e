/* Real images, drawn by SDL_RenderCopyEx, with shapes to match: a ship slides along a level.
 * Up is thrust; left and right rotate. */
#include "example.h"
#include "turning.h"

typedef struct frame {
    SDL_Texture *texture;
    SDL_Rect source;
    hit_mask *mask;
} frame;

/* What SDL_RenderCopyEx takes. It rotates about the middle of `target`. */
typedef struct pose {
    SDL_Rect target;
    double degrees;
    SDL_RendererFlip flip;
} pose;

/* Frame `index` of a sheet of `count`, side by side. */
static frame load_frame(SDL_Renderer *renderer, const char *name, int index, int count) {
    SDL_Surface *sheet = load_art(name);
    frame f = {SDL_CreateTextureFromSurface(renderer, sheet),
               {sheet->w / count * index, 0, sheet->w / count, sheet->h},
               NULL};
    need_ok(hit_mask_from_surface(&f.mask, sheet, &f.source, 127));
    SDL_FreeSurface(sheet); /* the mask keeps no pointer to it */
    return f;
}

/* The shape that matches what `draw` shows. */
static hit_shape shape_of(const frame *f, pose p) {
    hit_shape shape;
    need_ok(hit_shape_from_copy(&shape, f->mask, &p.target, p.degrees, NULL, (int)p.flip));
    return shape;
}

static void draw(const example *e, const frame *f, pose p) {
    SDL_RenderCopyEx(e->renderer, f->texture, &f->source, &p.target, p.degrees, NULL, p.flip);
}

/* Turns the ship if there is room, and moves it by whole pixels. The fraction that is left waits in
 * *carry. True if it touched. */
static bool fly(const frame *f, pose *ship, double turn, hit_vec velocity, hit_vec *carry,
                const hit_shape walls[2]) {
    const pose turned = {ship->target, ship->degrees + turn, ship->flip};
    hit_shape shape = shape_of(f, *ship);
    hit_ivec nudge;
    if (try_turn(&shape, shape_of(f, turned), walls, 2, &nudge)) *ship = turned;

    hit_move move =
        hit_slide(&shape, (hit_vec){velocity.x + carry->x, velocity.y + carry->y}, walls, 2);
    ship->target.x += nudge.x + move.moved.x;
    ship->target.y += nudge.y + move.moved.y;
    *carry = move.carry;
    return move.hit;
}

int main(int argc, char **argv) {
    example e = open_example("fly: up is thrust; left and right rotate", argc, argv);
    /* The level is a wreck: the two halves of one image, taken as frames of a sheet. */
    const frame art[] = {load_frame(e.renderer, "station.png", 0, 2),
                         load_frame(e.renderer, "station.png", 1, 2),
                         load_frame(e.renderer, "rocket.png", 0, 1)};
    const pose poses[] = {{{90, 150, 210, 420}, 35, SDL_FLIP_NONE},
                          {{470, 130, 210, 420}, -25, SDL_FLIP_VERTICAL}};
    const hit_shape walls[] = {shape_of(&art[0], poses[0]), shape_of(&art[1], poses[1])};
    pose ship = {{250, 0, art[2].source.w / 2, art[2].source.h / 2}, 90, SDL_FLIP_NONE};
    hit_vec carry = {0, 0};
    int touches = 0, overlaps = 0;

    while (next_frame(&e)) {
        const double turn =
            e.plays_itself ? 1 : 3 * (held(SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_LEFT));
        const double thrust = 4 * held(SDL_SCANCODE_UP), radians = ship.degrees * PI / 180;
        const hit_vec velocity = {-thrust * cos(radians), 1 - thrust * sin(radians)};
        touches += fly(&art[2], &ship, turn, velocity, &carry, walls);
        if (ship.target.y > HEIGHT)
            ship.target = (SDL_Rect){250, -60, ship.target.w, ship.target.h};

        const hit_shape shape = shape_of(&art[2], ship);
        for (int i = 0; i < 2; i++) {
            overlaps += hit_overlaps(&shape, &walls[i]);
            draw(&e, &art[i], poses[i]);
        }
        draw(&e, &art[2], ship);
    }
    printf("%d touches, %d overlaps\n", touches, overlaps);
    for (int i = 0; i < 3; i++) hit_mask_destroy(art[i].mask);
    close_example(&e);
    return 0;
}
