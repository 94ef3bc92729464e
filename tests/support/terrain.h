/* Walls and crowds of obstacles, for the contact tests. */
#ifndef TEST_TERRAIN_H
#define TEST_TERRAIN_H

#include "art.h"
#include "vectors.h"

/* How a wall is put into the world. */
typedef enum wall_style {
    WALL_DRAWN,     /* the slope is in the image, which is only translated */
    WALL_ROTATED,   /* an upright image, rotated */
    WALL_POSED,     /* the slope is in the image, which is rotated, flipped and scaled as well */
    WALL_MAGNIFIED, /* the slope is in the image, which is scaled by 3 */
    WALL_POLYGON,
    WALL_STYLES
} wall_style;

/* Its face passes near (0, 0), and runs straight for at least `reach` pixels each way. */
typedef struct wall {
    art image;
    hit_vec corners[4];
    hit_shape shape;
    hit_vec normal, tangent;
} wall;

/* `degrees` is the normal's direction. A thin wall is one pixel thick, joined only at corners. */
void wall_make(wall *w, rng *r, wall_style style, double degrees, int reach, bool thin);
void wall_free(wall *w);
/* A point so far along the wall and so far out from it. */
hit_vec wall_point(const wall *w, double along, double out);

/* The surface of a drawn slope, cut into square tiles as a map editor would. */
enum { TILE = 16, TILES_ACROSS = 14, MOST_TILES = TILES_ACROSS * TILES_ACROSS };
typedef struct tile_map {
    wall whole; /* only its normal and tangent remain */
    art images[MOST_TILES];
    hit_shape tiles[MOST_TILES];
    size_t count;
} tile_map;

typedef enum map_style { MAP_TRANSLATED, MAP_ROTATED, MAP_MAGNIFIED, MAP_STYLES } map_style;

void tile_map_make(tile_map *m, rng *r, map_style style);
void tile_map_free(tile_map *m);

/* Sprites in any pose and a polygon, within about 60 pixels of (0, 0). */
enum { CROWD = 4 };
typedef struct crowd {
    art images[CROWD - 1];
    hit_vec corners[5];
    hit_shape shapes[CROWD];
    double texel; /* the largest, in pixels */
} crowd;

void crowd_make(crowd *c, rng *r);
void crowd_free(crowd *c);

/* A sprite that can be put anywhere by whole pixels, with the same shape. */
typedef struct mover {
    art image;
    hit_transform pose;
} mover;

mover mover_make(art image, hit_transform pose);
hit_shape mover_at(const mover *m, hit_ivec position);
bool mover_is_free(const mover *m, hit_ivec position, const hit_shape *obstacles, size_t count);

/* The longer side of a texel, in pixels; at least 1. */
double texel_size(hit_transform pose);
hit_vec direction(double degrees);
double degrees_between(hit_vec a, hit_vec b);

#endif
