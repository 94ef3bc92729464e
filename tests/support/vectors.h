/* The tests' own arithmetic, so that no oracle leans on the code that it checks. */
#ifndef TEST_VECTORS_H
#define TEST_VECTORS_H

#include "hit.h"

#include <math.h>
#include <stdlib.h>

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }

static inline hit_vec plus(hit_vec a, hit_vec b) { return (hit_vec){a.x + b.x, a.y + b.y}; }
static inline hit_vec minus(hit_vec a, hit_vec b) { return (hit_vec){a.x - b.x, a.y - b.y}; }
static inline hit_vec times(hit_vec v, double k) { return (hit_vec){v.x * k, v.y * k}; }
static inline double dot(hit_vec a, hit_vec b) { return a.x * b.x + a.y * b.y; }
static inline double cross(hit_vec a, hit_vec b) { return a.x * b.y - a.y * b.x; }
static inline double length(hit_vec v) { return sqrt(dot(v, v)); }
static inline hit_vec unit(hit_vec v) { return (hit_vec){v.x / length(v), v.y / length(v)}; }

static inline hit_ivec add_ivec(hit_ivec a, hit_ivec b) { return (hit_ivec){a.x + b.x, a.y + b.y}; }
static inline hit_ivec minus_ivec(hit_ivec a, hit_ivec b) {
    return (hit_ivec){a.x - b.x, a.y - b.y};
}
static inline bool same_ivec(hit_ivec a, hit_ivec b) { return a.x == b.x && a.y == b.y; }
static inline hit_vec to_vec(hit_ivec v) { return (hit_vec){v.x, v.y}; }
static inline hit_vec pixel_centre(int x, int y) { return (hit_vec){x + 0.5, y + 0.5}; }

static inline bool boxes_meet(hit_rect a, hit_rect b) {
    return a.w > 0 && a.h > 0 && b.w > 0 && b.h > 0 && a.x < (int64_t)b.x + b.w &&
           b.x < (int64_t)a.x + a.w && a.y < (int64_t)b.y + b.h && b.y < (int64_t)a.y + a.h;
}

#endif
