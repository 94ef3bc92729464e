/* The two hit tests, in one file. The square turns red under the mouse, and a click makes a new
 * one. Drag either sprite, and the pixels that the two share turn cyan.
 * Run it from the top of the repository, for its images. */
#include <SDL.h>
#include <SDL_image.h>
#include <hit_sdl.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct sprite {
    SDL_Texture *texture; /* what is drawn */
    hit_mask *mask;       /* what collides */
    SDL_Rect place;
} sprite;

static void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

/* A mask says which of an image's pixels are solid: here, those more than half opaque. */
static sprite load_sprite(SDL_Renderer *renderer, const char *path, int x, int y) {
    SDL_Surface *image = IMG_Load(path);
    if (!image) fail(SDL_GetError());
    sprite s = {SDL_CreateTextureFromSurface(renderer, image), NULL, {x, y, image->w, image->h}};
    const hit_status status = hit_mask_from_surface(&s.mask, image, NULL, 127);
    if (status != HIT_OK) fail(hit_status_text(status));
    SDL_FreeSurface(image);
    return s;
}

/* A shape is a mask that has been placed in the world. It is cheap, and needs no freeing. */
static hit_shape shape_of(const sprite *s) { return hit_shape_at(s->mask, s->place.x, s->place.y); }

/* The corners of a square with sides of 180, rotated by any angle. */
static void new_square(hit_vec corners[4]) {
    static const hit_vec unit_square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const double degrees = rand() % 90; /* NOLINT(cert-msc30-c,cert-msc50-cpp): only for show */
    const hit_transform pose =
        hit_transform_make((hit_vec){190, 225}, (hit_vec){0.5, 0.5}, degrees, (hit_vec){180, 180});
    for (int i = 0; i < 4; i++) corners[i] = hit_transform_apply(pose, unit_square[i]);
}

static bool draw_span(int y, int x_begin, int x_end, void *renderer) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){x_begin, y, x_end - x_begin, 1});
    return true;
}

static void draw(SDL_Renderer *renderer, const hit_vec square[4], const sprite sprites[2],
                 hit_vec mouse) {
    SDL_SetRenderDrawColor(renderer, 232, 240, 250, 255);
    SDL_RenderClear(renderer);

    /* THE FIRST HIT TEST: is the point in the square? */
    const bool is_inside = hit_convex_contains(square, 4, mouse);
    SDL_SetRenderDrawColor(renderer, is_inside ? 255 : 0, 0, 0, 255);
    for (int from = 3, to = 0; to < 4; from = to++)
        SDL_RenderDrawLine(renderer, (int)square[from].x, (int)square[from].y, (int)square[to].x,
                           (int)square[to].y);

    /* THE SECOND HIT TEST: do the sprites overlap? If so, where? */
    for (int i = 0; i < 2; i++)
        SDL_RenderCopy(renderer, sprites[i].texture, NULL, &sprites[i].place);
    const hit_shape a = shape_of(&sprites[0]), b = shape_of(&sprites[1]);
    if (hit_overlaps(&a, &b)) {
        SDL_SetRenderDrawColor(renderer, 0, 255, 255, 255);
        hit_overlap_spans(&a, &b, draw_span, renderer);
    }
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv; /* SDL requires them */
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(900, 450, 0, &window, &renderer))
        fail(SDL_GetError());
    SDL_SetWindowTitle(window, "minimal: point at the square; click; drag a sprite");

    sprite sprites[] = {load_sprite(renderer, "assets/station.png", 400, 80),
                        load_sprite(renderer, "assets/rocket.png", 560, 250)};
    sprite *dragged = NULL;
    hit_vec square[4], mouse = {0, 0};
    new_square(square);

    for (SDL_Event e; SDL_WaitEvent(&e) && e.type != SDL_QUIT;) {
        if (e.type == SDL_MOUSEBUTTONDOWN) {
            for (int i = 0; i < 2; i++) {
                const hit_shape shape = shape_of(&sprites[i]);
                if (hit_shape_covers(&shape, e.button.x, e.button.y)) dragged = &sprites[i];
            }
            if (!dragged) new_square(square);
        }
        if (e.type == SDL_MOUSEBUTTONUP) dragged = NULL;
        if (e.type == SDL_MOUSEMOTION) mouse = (hit_vec){e.motion.x + 0.5, e.motion.y + 0.5};
        if (e.type == SDL_MOUSEMOTION && dragged) {
            dragged->place.x += e.motion.xrel;
            dragged->place.y += e.motion.yrel;
        }
        if (!SDL_PollEvent(NULL)) draw(renderer, square, sprites, mouse); /* once all are read */
    }

    for (int i = 0; i < 2; i++) hit_mask_destroy(sprites[i].mask);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
