/* Random rooms of square tiles, with a slope and a door, built in each way that a game might. */
#ifndef TEST_ROOM_H
#define TEST_ROOM_H

#include "terrain.h"

enum { ROOM_COLUMNS = 20, ROOM_ROWS = 16, ROOM_TILES = ROOM_COLUMNS * ROOM_ROWS };

/* Lengths are in texels, and y grows downward. A wall runs all round the room. Its ground is level,
 * climbs to the right, and is level again; a shelf with a door in it runs across, above that. */
typedef struct room_plan {
    int tile;             /* the side of one */
    hit_ivec foot, crest; /* of the slope */
    int bias;             /* 1 if texels whose centres are just on the slope are solid, or else 0 */
    hit_rect door;
    uint8_t clutter[ROOM_TILES]; /* for each tile, 0 or a block or wedge to add */
} room_plan;

room_plan random_room_plan(rng *r, bool is_cluttered);

typedef enum room_cut { ONE_MASK, MASK_TILES, RECT_TILES, ROOM_CUTS } room_cut;

/* The same pixels in each cut. RECT_TILES has a rectangle for each tile that is wholly solid. */
typedef struct room {
    hit_transform view;
    int scale;
    art whole, images[ROOM_TILES];
    hit_shape shapes[ROOM_CUTS][ROOM_TILES];
    size_t counts[ROOM_CUTS];
} room;

/* The art is drawn as seen through `view`, which is a symmetry, and then placed at `scale`. */
void room_make(room *m, const room_plan *plan, hit_transform view, int scale);
void room_free(room *m);

/* Places a rectangle, or an image that fills it once turned, at a box of the plan. */
hit_shape room_rect(const room *m, hit_rect box);
hit_shape room_place(const room *m, const art *image, hit_rect box);

/* Slides a body by the same push in each frame, and returns how far it went. */
hit_vec push_for(int frames, hit_vec push, hit_shape body, const hit_shape *obstacles,
                 size_t count);

/* The ways to mirror a scene, or exchange its x and y. Number 0 changes nothing. */
enum { SYMMETRIES = 8 };
hit_transform symmetry(int which);
hit_rect turned(hit_transform view, hit_rect box);

#endif
