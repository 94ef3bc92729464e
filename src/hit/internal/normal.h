/* Surface normals, and the list of obstacles that they are found among. */
#ifndef HIT_NORMAL_H
#define HIT_NORMAL_H

#include "overlap.h"

/* One side of a solid pixel or texel, with a clear one beyond it. */
typedef struct face {
    hit_ivec solid;
    hit_ivec out; /* one step across or down */
} face;

/* One step across or down, whichever way is the longer. */
static inline hit_ivec step_toward(hit_ivec from, hit_ivec to) {
    const hit_ivec way = minus_ivec(to, from);
    return abs(way.x) > abs(way.y) ? (hit_ivec){way.x > 0 ? 1 : -1, 0}
                                   : (hit_ivec){0, way.y > 0 ? 1 : -1};
}

typedef struct surface {
    hit_vec normal;
    double straightness; /* 1 on a straight stretch, and less at a bend or a corner */
    double error;        /* radians by which the normal may be wrong, if read from a staircase */
} surface;

/* The sides of a texel that spans more pixels than this are walls, and not stairs of a slope. */
enum { LARGEST_STEP = 8 };

/* Below this, a surface bends too much to count as straight. */
#define STRAIGHT 0.97

/* ---- normal_contour.c */

/* How many faces each way a slope is judged by. The long trace is finer, and used where it can be.
 */
enum { SHORT_TRACE = 7, LONG_TRACE = 30 };

/* Radians by which each look may misjudge a straight slope. */
#define SHORT_ERROR 0.06
#define LONG_ERROR 0.028

/* Cells round a solid one, a word a row. Only those within `trace_length` + 1 of it are read. */
typedef struct neighbourhood {
    const uint64_t *middle_row;
    int middle_bit;
    int trace_length;
} neighbourhood;

enum {
    MIDDLE = 32
}; /* the row and the bit of the middle cell, in a neighbourhood that is a copy */

/* The outline through one face of the middle cell. The normal is in cells, and of any length. */
surface hit__trace_contour(neighbourhood cells, hit_ivec out);

/* ---- normal_joined.c */

bool hit__is_near(const placement *shape, hit_ivec pixel, int reach);

static inline bool has_neighbour(obstacle_list all, size_t index, hit_ivec pixel, int reach) {
    for (size_t i = 0; i < all.count; i++)
        if (i != index && hit__is_near(obstacle_at(all, i), pixel, reach)) return true;
    return false;
}

/* The outline of all the shapes together, among the texels of one mask. `texel` is the face `at`,
 * in those texels. The normal is in texels too, and of any length. */
surface hit__joined_texels(obstacle_list all, size_t index, face at, face texel, int trace_length);

/* The same among pixels, by the short trace. The normal is a unit long. */
surface hit__joined_pixels(obstacle_list all, face at);

/* ---- normal.c */

/* The surface at a face of one of the shapes. */
surface hit__surface(obstacle_list all, size_t index, face at, int trace_length);

/* A normal for a pixel that may be deep inside. `travel` may be zero. */
hit_vec hit__buried_normal(obstacle_list all, size_t index, hit_ivec pixel, hit_vec travel);

/* The normal, turned as little as will make it oppose `travel`, which is not zero. */
static inline hit_vec facing(hit_vec normal, hit_vec travel) {
    /* A glancing path can clip a step of a slope that, as drawn, leans away from it. */
    if (dot(normal, travel) < 0) return normal;
    double longer = max_double(fabs(travel.x), fabs(travel.y));
    hit_vec along = unit((hit_vec){travel.x / longer, travel.y / longer});
    return unit(minus(normal, times(along, dot(normal, along) + 1e-3)));
}

#endif
