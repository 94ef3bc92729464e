/* An arm is the stretch of an outline that leads away from one face, as far as it never turns back.
 * Two of them, one each way, tell whether the face is part of a wall or of a slope, and of which.
 */
#ifndef HIT_ARM_H
#define HIT_ARM_H

#include "internal/contact.h"

/* A flat run this long between two corners is a wall. A shorter one is a stair of a slope. */
enum { SHORTEST_WALL = 4 };

typedef struct arm {
    /* Bit i is set if the face i + 1 from the first lies another way, or is past a corner. */
    uint32_t turned;
    int length; /* in faces: up to a corner, or as far as was looked */
    int rise;   /* 1 if the faces that turn head out from the first, -1 if they head in */
} arm;

/* 2 to the power of the number of faces before the first that turns, or a very large number. */
static inline uint64_t flat_run(const arm *a) {
    uint32_t turned = a->turned | 1U << 31;
    return turned & (0 - turned);
}

/* Does the flat run go out of sight, or turn twice in four faces: by 45 degrees or more? */
static inline int ends_like_a_wall(const arm *a, int look) {
    return (flat_run(a) >> (look - 1) | (a->turned & flat_run(a) * 0xE)) != 0;
}

/* Without branches, which would be guessed wrongly all along a gentle slope. */
static inline bool is_wall(const arm arms[2], int look) {
    int tip = arms[0].rise + arms[1].rise == -2;
    int broad = flat_run(&arms[0]) * flat_run(&arms[1]) >= 1 << (SHORTEST_WALL - 1);
    return (tip | broad) & ends_like_a_wall(&arms[0], look) & ends_like_a_wall(&arms[1], look);
}

/* The normal of the line between the ends of two arms, of any length. Each end is counted along
 * its arm and out. Seen with `out` pointing up, the first arm leads to the right. */
static inline hit_vec normal_between(const hit_ivec ends[2], hit_ivec out) {
    hit_ivec chord = {ends[0].x + ends[1].x, ends[0].y - ends[1].y};
    return (hit_vec){out.x * chord.x + out.y * chord.y, out.y * chord.x - out.x * chord.y};
}

#endif
