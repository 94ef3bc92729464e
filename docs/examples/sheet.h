/* What the two games share: one sheet of pixel art, sprites that collide just where they are drawn,
 * and a map that is written as text. */
#ifndef SHEET_H
#define SHEET_H

#include "example.h"

enum { CELL = 16, MOST_FRAMES = 256 };

/* The sheet is a grid of cells. A frame has the number of the cell at its top left corner. */
static struct {
    SDL_Texture *texture;
    SDL_Rect sources[MOST_FRAMES];
    hit_mask *masks[MOST_FRAMES];
    int zoom;
} sheet;

/* A frame is one cell, unless `sizes` says otherwise. */
static inline void load_sheet(const example *e, const char *name, int zoom,
                              const SDL_Point sizes[MOST_FRAMES]) {
    SDL_Surface *image = load_art(name);
    const int columns = image->w / CELL, count = columns * (image->h / CELL);
    need(count <= MOST_FRAMES, "the sheet has more cells than MOST_FRAMES");
    for (int i = 0; i < count; i++) {
        const SDL_Point size = sizes[i].x ? sizes[i] : (SDL_Point){CELL, CELL};
        sheet.sources[i] = (SDL_Rect){i % columns * CELL, i / columns * CELL, size.x, size.y};
        need_ok(hit_mask_from_surface(&sheet.masks[i], image, &sheet.sources[i], 127));
    }
    sheet.texture = SDL_CreateTextureFromSurface(e->renderer, image);
    need(sheet.texture, SDL_GetError());
    sheet.zoom = zoom;
    SDL_FreeSurface(image);
}

static inline void free_sheet(void) {
    for (int i = 0; i < MOST_FRAMES; i++) hit_mask_destroy(sheet.masks[i]);
}

/* A frame, and the last four arguments of SDL_RenderCopyEx. They both draw it and place it. */
typedef struct sprite {
    int frame;
    SDL_Rect dst;
    double angle;
    SDL_Point center;
    SDL_RendererFlip flip;
} sprite;

/* It turns about the middle of its first cell. */
static inline sprite sprite_at(int frame, int x, int y) {
    const SDL_Rect source = sheet.sources[frame];
    const SDL_Rect dst = {x, y, sheet.zoom * source.w, sheet.zoom * source.h};
    const int half = sheet.zoom * CELL / 2;
    return (sprite){frame, dst, 0, {half, half}, SDL_FLIP_NONE};
}

/* A cell that stands on the middle of a body's feet. */
static inline sprite sprite_on(const hit_shape *shape, int frame, bool is_flipped) {
    const hit_rect box = hit_shape_bounds(shape);
    const int side = sheet.zoom * CELL;
    sprite s = sprite_at(frame, box.x + (box.w - side) / 2, box.y + box.h - side);
    s.flip = is_flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    return s;
}

static inline hit_shape shape_of(sprite s) {
    hit_shape shape;
    need_ok(
        hit_shape_from_copy(&shape, sheet.masks[s.frame], &s.dst, s.angle, &s.center, (int)s.flip));
    return shape;
}

/* Collisions are in the world's pixels; only drawing knows the camera. A `colour` other than 0
 * paints the pixels that collide. */
static inline void draw_sprite(const example *e, sprite s, SDL_Point camera, unsigned colour) {
    s.dst.x -= camera.x;
    s.dst.y -= camera.y;
    SDL_RenderCopyEx(e->renderer, sheet.texture, &sheet.sources[s.frame], &s.dst, s.angle,
                     &s.center, s.flip);
    const hit_shape shape = shape_of(s);
    if (colour) draw_shape(e, &shape, colour);
}

/* A box of so many texels, in the middle of a map's tile and `lift` texels above its bottom. */
static inline hit_shape box_in_tile(int column, int row, int w, int h, int lift) {
    const int x = column * CELL + (CELL - w) / 2, y = (row + 1) * CELL - lift - h,
              zoom = sheet.zoom;
    return hit_shape_rect((hit_rect){zoom * x, zoom * y, zoom * w, zoom * h});
}

/* Where in `legend` a character of the map is. Ends the game, and says why, if it is not there. */
static inline int read_tile(const char *legend, char letter, int column, int row) {
    const char *found = letter ? strchr(legend, letter) : NULL;
    if (found) return (int)(found - legend);
    fprintf(stderr, "row %d, column %d of the map is not one of \"%s\"\n", row + 1, column + 1,
            legend);
    exit(1);
}

#endif
