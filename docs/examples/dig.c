/* Destructible terrain, with things that walk on it. Ground that is cut loose falls. The left
 * button digs; the right fills. */
#include "example.h"

enum { WALKERS = 16, BRUSH = 36, STEP_HEIGHT = 4, FALL_SPEED = 2 };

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

/* Only the part of the picture that can have changed. */
static void upload(terrain *t, hit_rect b) {
    SDL_Rect dirty;
    if (!SDL_IntersectRect(&(SDL_Rect){b.x, b.y, b.w, b.h}, &t->picture->clip_rect, &dirty)) return;
    const char *row = (const char *)t->picture->pixels + (ptrdiff_t)dirty.y * t->picture->pitch;
    SDL_UpdateTexture(t->texture, &dirty, (const Uint32 *)row + dirty.x, t->picture->pitch);
}

static void edit(terrain *t, const hit_shape *brush, bool solid) {
    need_ok(hit_mask_paint(t->mask, brush, solid));
    hit_overlap_spans(brush, brush, solid ? fill_span : clear_span, t->picture);
    upload(t, hit_shape_bounds(brush));
}

typedef struct cutting {
    SDL_Surface *from, *to;
    hit_rect box; /* the part of `from` that `to` stands for */
} cutting;

static bool copy_span(int y, int x_begin, int x_end, void *user) {
    const cutting *c = user;
    SDL_BlitSurface(c->from, &(SDL_Rect){x_begin, y, x_end - x_begin, 1}, c->to,
                    &(SDL_Rect){x_begin - c->box.x, y - c->box.y, 0, 0});
    return true;
}

/* Cuts out the ground within a loop as a sprite, sweeps that down, and paints it back. */
static void lower(terrain *t, const hit_shape *ground, const hit_loop *loop) {
    const hit_rect box = loop->bounds;
    SDL_Surface *sprite =
        SDL_CreateRGBSurfaceWithFormat(0, box.w, box.h, 32, SDL_PIXELFORMAT_RGBA32);
    need(sprite, SDL_GetError());
    hit_shape within;
    need_ok(hit_shape_from_polygon(&within, loop->corners, loop->count));
    hit_overlap_spans(&within, ground, copy_span, &(cutting){t->picture, sprite, box});
    hit_mask *mask = NULL;
    need_ok(hit_mask_from_surface(&mask, sprite, NULL, 0));
    hit_shape piece = hit_shape_at(mask, box.x, box.y);
    edit(t, &piece, false);

    const hit_vec fall = {0, SDL_min(FALL_SPEED, HEIGHT - box.y - box.h)};
    const hit_ivec moved = hit_sweep(&piece, fall, ground, 1).moved;
    hit_shape_translate(&piece, moved);
    need_ok(hit_mask_paint(t->mask, &piece, true));
    SDL_BlitSurface(sprite, NULL, t->picture, &(SDL_Rect){box.x, box.y + moved.y, 0, 0});
    upload(t, hit_shape_bounds(&piece));
    hit_mask_destroy(mask);
    SDL_FreeSurface(sprite);
}

/* Each connected part has a loop of positive area, and is loose unless it reaches the bottom. Going
 * backward, a part in another's cave moves before the cave does. True if any was loose. */
static bool let_loose_ground_fall(terrain *t, const hit_shape *ground) {
    hit_outline *outline = NULL;
    need_ok(hit_outline_create(&outline, ground, 0));
    bool any = false;
    for (size_t i = outline->count; i-- > 0;) {
        const hit_loop *loop = &outline->loops[i];
        if (loop->area < 0 || loop->bounds.y + loop->bounds.h == HEIGHT) continue;
        lower(t, ground, loop);
        any = true;
    }
    hit_outline_destroy(outline);
    return any;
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
        outline[2 + x / 8] = (hit_vec){x, 170 + 45 * sin(x / 90.0) + 12 * sin(x / 31.0)};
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
    if (box.x < 0) w->velocity.x = fabs(w->velocity.x);
    if (box.x + box.w > WIDTH) w->velocity.x = -fabs(w->velocity.x);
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
    int overlaps = 0, falling = 0;

    while (next_frame(&e)) {
        SDL_Point at = {100 + (int)e.frame * 2, 190 + (int)(130 * sin((double)e.frame / 64))};
        const Uint32 buttons = e.plays_itself ? SDL_BUTTON_LMASK : SDL_GetMouseState(&at.x, &at.y);
        const hit_shape brush = hit_shape_at(disc, at.x - BRUSH / 2, at.y - BRUSH / 2);
        if (buttons) edit(&t, &brush, buttons & SDL_BUTTON_RMASK);
        falling += let_loose_ground_fall(&t, &ground);

        SDL_RenderCopy(e.renderer, t.texture, NULL, NULL);
        for (int i = 0; i < WALKERS; i++) {
            walk(&walkers[i], &ground);
            overlaps += hit_overlaps(&walkers[i].shape, &ground);
            draw_shape(&e, &walkers[i].shape, BLUE);
        }
    }
    printf("%lld pixels dug, %d frames of falling, %d overlaps\n",
           (long long)(area - hit_overlap_measure(&ground, &ground).area), falling, overlaps);
    hit_mask_destroy(disc);
    hit_mask_destroy(body);
    hit_mask_destroy(t.mask);
    SDL_FreeSurface(t.picture);
    close_example(&e);
    return 0;
}
