/* Real images, drawn by SDL_RenderCopyEx, with shapes to match: a ship slides along a level.
 * Up is thrust; left and right rotate. Run it from the top of the repository, for its images. */
#include "example.h"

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

/* Frame `index` of a sheet of `count`, side by side. In SDL_PIXELFORMAT_RGBA32, alpha is the fourth
 * byte on every CPU. */
static frame load_frame(SDL_Renderer *renderer, const char *path, int index, int count) {
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *sheet =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    need(sheet != NULL, SDL_GetError());
    frame f = {SDL_CreateTextureFromSurface(renderer, sheet),
               {sheet->w / count * index, 0, sheet->w / count, sheet->h},
               NULL};

    size_t skipped = (size_t)f.source.y * (size_t)sheet->pitch + (size_t)f.source.x * 4;
    const hit_mask_desc image = {
        .pixels = (const char *)sheet->pixels + skipped,
        .size = (size_t)sheet->h * (size_t)sheet->pitch - skipped,
        .width = f.source.w,
        .height = f.source.h,
        .pixel_bytes = 4,
        .row_bytes = (size_t)sheet->pitch,
        .alpha_offset = 3,
        .alpha_above = 127,
    };
    need_ok(hit_mask_create(&f.mask, &image));
    SDL_FreeSurface(sheet); /* the mask keeps no pointer to it */
    SDL_FreeSurface(loaded);
    return f;
}

/* The shape that matches what `draw` shows. */
static hit_shape shape_of(const frame *f, pose p) {
    hit_vec position = {p.target.x + p.target.w / 2.0, p.target.y + p.target.h / 2.0};
    hit_vec pivot = {f->source.w / 2.0, f->source.h / 2.0};
    hit_vec scale = {(p.flip & SDL_FLIP_HORIZONTAL ? -1.0 : 1.0) * p.target.w / f->source.w,
                     (p.flip & SDL_FLIP_VERTICAL ? -1.0 : 1.0) * p.target.h / f->source.h};
    hit_shape shape;
    need_ok(hit_shape_from_mask(&shape, f->mask,
                                hit_transform_make(position, pivot, p.degrees, scale)));
    return shape;
}

static void draw(const example *e, const frame *f, pose p) {
    SDL_RenderCopyEx(e->renderer, f->texture, &f->source, &p.target, p.degrees, NULL, p.flip);
}

/* Moves the ship by whole pixels. The fraction that is left waits in *carry. True if it touched. */
static bool fly(const frame *f, pose *ship, hit_vec velocity, hit_vec *carry,
                const hit_shape level[2]) {
    /* Rotating, or showing another frame, changes the outline, which may then be inside a wall. */
    hit_shape shape = shape_of(f, *ship);
    hit_ivec out;
    hit_separate(&shape, level, 2, 64, &out);
    hit_shape_translate(&shape, out);

    hit_move move =
        hit_slide(&shape, (hit_vec){velocity.x + carry->x, velocity.y + carry->y}, level, 2);
    ship->target.x += out.x + move.moved.x;
    ship->target.y += out.y + move.moved.y;
    *carry = move.carry;
    return move.hit;
}

int main(int argc, char **argv) {
    example e = open_example("fly: up is thrust; left and right rotate", argc, argv);
    /* The level is a wreck: the two halves of one image, taken as frames of a sheet. */
    const frame art[] = {load_frame(e.renderer, "assets/station.png", 0, 2),
                         load_frame(e.renderer, "assets/station.png", 1, 2),
                         load_frame(e.renderer, "assets/rocket.png", 0, 1)};
    const pose poses[] = {{{90, 150, 210, 420}, 35, SDL_FLIP_NONE},
                          {{470, 130, 210, 420}, -25, SDL_FLIP_VERTICAL}};
    const hit_shape level[] = {shape_of(&art[0], poses[0]), shape_of(&art[1], poses[1])};
    pose ship = {{250, 0, art[2].source.w / 2, art[2].source.h / 2}, 90, SDL_FLIP_NONE};
    hit_vec carry = {0, 0};
    int touches = 0, overlaps = 0;

    while (next_frame(&e)) {
        ship.degrees +=
            e.plays_itself ? 1 : 3 * (held(SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_LEFT));
        const double thrust = 4 * held(SDL_SCANCODE_UP), radians = ship.degrees * PI / 180;
        const hit_vec velocity = {-thrust * cos(radians), 1 - thrust * sin(radians)};
        touches += fly(&art[2], &ship, velocity, &carry, level);
        if (ship.target.y > HEIGHT)
            ship.target = (SDL_Rect){250, -60, ship.target.w, ship.target.h};

        const hit_shape shape = shape_of(&art[2], ship);
        for (int i = 0; i < 2; i++) {
            overlaps += hit_overlaps(&shape, &level[i]);
            draw(&e, &art[i], poses[i]);
        }
        draw(&e, &art[2], ship);
    }
    printf("%d touches, %d overlaps\n", touches, overlaps);
    for (int i = 0; i < 3; i++) hit_mask_destroy(art[i].mask);
    close_example(&e);
    return 0;
}
