/* A small SDL game with exact collisions: a ship falls onto a level and slides along it.
 *
 *     cc example.c path/to/hit/[a-z]*.c -Ipath/to/hit $(pkg-config --cflags --libs SDL2_image) -lm
 *     ./a.out level.png ship.png [FRAMES]
 *
 * Arrow keys fly. The ship's image is a sheet of two frames side by side; Space shows the other. */
#include <SDL.h>
#include <SDL_image.h>
#include <hit.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct frame {
    SDL_Texture *texture;
    SDL_Rect source;
    hit_mask *mask;
} frame;

/* What SDL_RenderCopyEx takes. It turns about the middle of `target`. */
typedef struct pose {
    SDL_Rect target;
    double degrees;
    SDL_RendererFlip flip;
} pose;

static void need(bool truth, const char *why) {
    if (truth) return;
    fprintf(stderr, "%s\n", why);
    exit(1);
}

/* Frame `index` of `count`. In SDL_PIXELFORMAT_RGBA32, alpha is the fourth byte on every CPU. */
static frame load_frame(SDL_Renderer *renderer, const char *path, int index, int count) {
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *sheet =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    need(sheet != NULL, SDL_GetError());
    frame f = {SDL_CreateTextureFromSurface(renderer, sheet),
               {sheet->w / count * index, 0, sheet->w / count, sheet->h},
               NULL};

    size_t skipped = (size_t)f.source.y * (size_t)sheet->pitch + (size_t)f.source.x * 4;
    hit_status status =
        hit_mask_create(&f.mask, &(hit_mask_desc){
                                     .pixels = (const char *)sheet->pixels + skipped,
                                     .size = (size_t)sheet->h * (size_t)sheet->pitch - skipped,
                                     .width = f.source.w,
                                     .height = f.source.h,
                                     .pixel_bytes = 4,
                                     .row_bytes = (size_t)sheet->pitch,
                                     .alpha_offset = 3,
                                     .alpha_above = 127,
                                 });
    need(status == HIT_OK, hit_status_text(status));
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
    hit_shape_from_mask(&shape, f->mask, hit_transform_make(position, pivot, p.degrees, scale));
    return shape;
}

static void draw(SDL_Renderer *renderer, const frame *f, pose p) {
    SDL_RenderCopyEx(renderer, f->texture, &f->source, &p.target, p.degrees, NULL, p.flip);
}

/* Moves the ship by whole pixels. The fraction that is left waits in *carry. True if it touched. */
static bool fly(const frame *f, pose *ship, hit_vec velocity, hit_vec *carry,
                const hit_shape *level) {
    /* A new frame has a new outline, which may start inside a wall. */
    hit_shape shape = shape_of(f, *ship);
    hit_ivec out;
    hit_separate(&shape, level, 1, 64, &out);
    ship->target.x += out.x;
    ship->target.y += out.y;

    shape = shape_of(f, *ship);
    hit_move move =
        hit_slide(&shape, (hit_vec){velocity.x + carry->x, velocity.y + carry->y}, level, 1);
    ship->target.x += move.moved.x;
    ship->target.y += move.moved.y;
    *carry = move.carry;
    return move.hit;
}

int main(int argc, char **argv) {
    need(argc >= 3, "usage: example LEVEL.png SHIP.png [FRAMES]");
    const long frames = argc > 3 ? strtol(argv[3], NULL, 10) : -1;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(800, 600, 0, &window, &renderer) != 0)
        need(false, SDL_GetError());

    const frame art[] = {load_frame(renderer, argv[1], 0, 1), load_frame(renderer, argv[2], 0, 2),
                         load_frame(renderer, argv[2], 1, 2)};
    const pose level_pose = {{120, 130, 560, 600}, 20, SDL_FLIP_NONE};
    const hit_shape level = shape_of(&art[0], level_pose);
    pose ship = {{330, 0, 60, 65}, -30, SDL_FLIP_HORIZONTAL};
    hit_vec carry = {0, 0};
    int touches = 0;
    int overlaps = 0;

    for (long tick = 0; tick != frames && !SDL_QuitRequested(); tick++) {
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        const frame *now = &art[keys[SDL_SCANCODE_SPACE] ? 2 : 1];
        hit_vec velocity = {2.5 * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]),
                            keys[SDL_SCANCODE_UP] ? -2.5 : 1.5};
        touches += fly(now, &ship, velocity, &carry, &level);
        const hit_shape shape = shape_of(now, ship);
        overlaps += hit_overlaps(&shape, &level);

        SDL_SetRenderDrawColor(renderer, 244, 245, 250, 255);
        SDL_RenderClear(renderer);
        draw(renderer, &art[0], level_pose);
        draw(renderer, now, ship);
        SDL_RenderPresent(renderer);
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        if (frames < 0) SDL_Delay(16);
    }
    printf("%d touches, %d overlaps\n", touches, overlaps);

    for (int i = 0; i < 3; i++) hit_mask_destroy(art[i].mask);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
