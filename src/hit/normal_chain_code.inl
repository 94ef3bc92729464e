/* An contour is the stretch of an outline that leads away from one face, as far as it never turns
 * back. Two of them, one each way, tell whether the face is part of a wall or of a slope, and of
 * which.
 */
#ifndef HIT_CHAIN_CODE_INL
#define HIT_CHAIN_CODE_INL

#include "internal/normal.h"

/* A flat run this long between two corners is a wall. A shorter one is a stair of a slope. */
enum { SHORTEST_WALL = 4 };

typedef struct contour {
    /* Bit i is set if the face i + 1 from the first lies another way, or is past a corner. */
    uint32_t turned;
    int length; /* in faces: up to a corner, or as far as was looked */
    int rise;   /* 1 if the faces that turn head out from the first, -1 if they head in */
} contour;

/* 2 to the power of the number of faces before the first that turns, or a very large number. */
static inline uint64_t flat_run(const contour *a) {
    uint32_t turned = a->turned | 1U << 31;
    return turned & (0 - turned);
}

/* Does the flat run go out of sight, or turn twice in four faces: by 45 degrees or more? */
static inline int ends_like_a_wall(const contour *a, int trace_length) {
    return (flat_run(a) >> (trace_length - 1) | (a->turned & flat_run(a) * 0xE)) != 0;
}

/* Without branches, which would be guessed wrongly all along a gentle slope. */
static inline bool is_wall(const contour contours[2], int trace_length) {
    int tip = contours[0].rise + contours[1].rise == -2;
    int broad = flat_run(&contours[0]) * flat_run(&contours[1]) >= 1 << (SHORTEST_WALL - 1);
    return (tip | broad) & ends_like_a_wall(&contours[0], trace_length) &
           ends_like_a_wall(&contours[1], trace_length);
}

/* The normal of the line between the ends of two contours, of any length. Each end is counted along
 * its contour and out. Seen with `out` pointing up, the first contour leads to the right. */
static inline hit_vec normal_between(const hit_ivec ends[2], hit_ivec out) {
    hit_ivec chord = {ends[0].x + ends[1].x, ends[0].y - ends[1].y};
    return (hit_vec){out.x * chord.x + out.y * chord.y, out.y * chord.x - out.x * chord.y};
}

#endif
