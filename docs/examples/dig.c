/* Destructible terrain, with things that walk on it. The left button digs; the right fills. */
#include "example.h"

enum { WALKERS = 16, BRUSH = 36, STEP_HEIGHT = 4 };

/* The mask collides and the picture is drawn, and each edit changes the same pixels of both. */
typedef struct terrain {
    hit_mask *mask;
    SDL_Surface *picture;
    SDL_Texture *texture;
} terrain;

static bool clear_span(int y, int x_begin, int x_end, void *picture) {
    SDL_FillRect(picture, &(SDL_Rect){x_begin, y, x_end - x_begin, 1}, 0);
    return true;
}

static bool fill_span(int y, int x_begin, int x_end, void *picture) {
    const Uint32 stratum = y / 24 % 2 ? 0xFF8A6A4F : 0xFF9C7B5C;
    SDL_FillRect(picture, &(SDL_Rect){x_begin, y, x_end - x_begin, 1}, stratum);
    return true;
}

static void edit(terrain *t, const hit_shape *brush, bool solid) {
    need_ok(hit_mask_paint(t->mask, brush, solid));
    hit_overlap_spans(brush, brush, solid ? fill_span : clear_span, t->picture);

    /* Upload only the part that the brush can have changed. */
    const hit_rect b = hit_shape_bounds(brush);
    SDL_Rect dirty;
    if (!SDL_IntersectRect(&(SDL_Rect){b.x, b.y, b.w, b.h}, &t->picture->clip_rect, &dirty)) return;
    const char *row = (const char *)t->picture->pixels + (ptrdiff_t)dirty.y * t->picture->pitch;
    SDL_UpdateTexture(t->texture, &dirty, (const Uint32 *)row + dirty.x, t->picture->pitch);
}

static terrain make_hills(const example *e) {
    terrain t = {NULL,
                 SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888),
                 SDL_CreateTexture(e->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                   WIDTH, HEIGHT)};
    need(t.picture && t.texture, SDL_GetError());
    SDL_SetTextureBlendMode(t.texture, SDL_BLENDMODE_BLEND);
    SDL_UpdateTexture(t.texture, NULL, t.picture->pixels, t.picture->pitch);
    need_ok(hit_mask_create_blank(&t.mask, WIDTH, HEIGHT));

    hit_vec outline[WIDTH / 8 + 3] = {{WIDTH, HEIGHT}, {0, HEIGHT}};
    for (int x = 0; x <= WIDTH; x += 8)
        outline[2 + x / 8] = (hit_vec){x, 170 + 45 * SDL_sin(x / 90.0) + 12 * SDL_sin(x / 31.0)};
    hit_shape hills;
    need_ok(hit_shape_from_polygon(&hills, outline, SDL_arraysize(outline)));
    edit(&t, &hills, true);
    return t;
}

typedef struct walker {
    hit_shape shape;
    hit_vec velocity, carry;
} walker;

/* It turns round at a wall, and climbs out if it has been buried. */
static void walk(walker *w, const hit_shape *ground) {
    w->velocity.y += 0.3;
    const hit_vec motion = {w->velocity.x + w->carry.x, w->velocity.y + w->carry.y};
    hit_step step = hit_walk(&w->shape, motion, STEP_HEIGHT, ground, 1);
    if (step.stuck) hit_separate(&w->shape, ground, 1, 200, &step.moved);
    hit_shape_translate(&w->shape, step.moved);
    w->carry = step.carry;
    if (step.on_floor || step.stuck) w->velocity.y = 0;
    if (step.on_wall) w->velocity.x = -w->velocity.x;

    const hit_rect box = hit_shape_bounds(&w->shape);
    if (box.x < 0) w->velocity.x = SDL_fabs(w->velocity.x);
    if (box.x + box.w > WIDTH) w->velocity.x = -SDL_fabs(w->velocity.x);
    if (box.y > HEIGHT) { /* it was dug right through */
        hit_shape_translate(&w->shape, (hit_ivec){0, -box.y - box.h});
        w->velocity.y = 0;
    }
}

int main(int argc, char **argv) {
    example e = open_example("dig: the left mouse button digs; the right fills", argc, argv);
    terrain t = make_hills(&e);
    const hit_shape ground = hit_shape_at(t.mask, 0, 0); /* it follows the edits */
    const int64_t area = hit_overlap_measure(&ground, &ground).area;
    hit_mask *disc = disc_mask(BRUSH), *body = disc_mask(14);
    walker walkers[WALKERS];
    for (int i = 0; i < WALKERS; i++)
        walkers[i] = (walker){.shape = hit_shape_at(body, 20 + 48 * i, 60),
                              .velocity = {i % 2 ? 0.8 : -1.1, 0}};
    int overlaps = 0;

    while (next_frame(&e)) {
        SDL_Point at = {100 + (int)e.frame * 2,
                        215 + (int)((double)e.frame / 3 + 22 * SDL_sin((double)e.frame / 24))};
        const Uint32 buttons = e.plays_itself ? SDL_BUTTON_LMASK : SDL_GetMouseState(&at.x, &at.y);
        const hit_shape brush = hit_shape_at(disc, at.x - BRUSH / 2, at.y - BRUSH / 2);
        if (buttons) edit(&t, &brush, buttons & SDL_BUTTON_RMASK);

        SDL_RenderCopy(e.renderer, t.texture, NULL, NULL);
        for (int i = 0; i < WALKERS; i++) {
            walk(&walkers[i], &ground);
            overlaps += hit_overlaps(&walkers[i].shape, &ground);
            draw_shape(&e, &walkers[i].shape, BLUE);
        }
    }
    printf("%lld pixels dug, %d overlaps\n",
           (long long)(area - hit_overlap_measure(&ground, &ground).area), overlaps);
    hit_mask_destroy(disc);
    hit_mask_destroy(body);
    hit_mask_destroy(t.mask);
    SDL_FreeSurface(t.picture);
    close_example(&e);
    return 0;
}
