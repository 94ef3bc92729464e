/* The sprites and their overlap, drawn by the pixel rule, so that what is seen is what collides. */
#ifndef DRAW_SPRITES_H
#define DRAW_SPRITES_H

#include "gfx/canvas.h"
#include "palette.h"
#include "scene/scene.h"

/* Draws both, and their overlap. Returns how many device pixels show that. */
int64_t draw_sprites(const canvas *c, const scene *s, box area);

/* The outline of a sprite's solid pixels, as it would be after a move. */
void draw_ghost(const canvas *c, const scene *s, int index, hit_ivec move);

/* How the mask view marks pixels that show but do not collide. */
static inline colour hatching(int x, int y, double density) {
    return (int)((x + y) / density) % 6 < 2 ? AMBER : faded(AMBER, 0.3);
}

/* Art that happens to use a reserved colour is changed by one step of blue. */
static inline colour unreserved(colour c) { return c ^ ((c == OVERLAP_CYAN) | (c == HOVER_RED)); }

#endif
