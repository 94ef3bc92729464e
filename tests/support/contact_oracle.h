/* Contact by brute force. Each check returns NULL, or what is wrong. */
#ifndef TEST_CONTACT_ORACLE_H
#define TEST_CONTACT_ORACLE_H

#include "terrain.h"

/* Clips the ray against every covered pixel. The ends must be multiples of 1/256, and small, so
 * that it can work in integers. */
const char *check_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count);

/* Tests every step, from position (0, 0). */
const char *check_sweep(const mover *m, hit_vec motion, const hit_shape *obstacles, size_t count);

/* What hit.h promises of any one slide from (0, 0). `texel` is the obstacles' largest. */
const char *check_slide(const mover *m, hit_vec motion, const hit_shape *obstacles, size_t count,
                        double texel);

/* Tests every offset. */
const char *check_separate(const mover *m, int reach, const hit_shape *obstacles, size_t count);

#endif
