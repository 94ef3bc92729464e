/* The benchmark's sections. With `detail`, some print each case as well as the mean. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include <stdbool.h>

struct gallery;

void bench_real_translated(const struct gallery *sets, bool detail);
void bench_real_rotated(const struct gallery *sets, bool detail);
void bench_rays_across(const struct gallery *objects);
void bench_translated(bool detail);
void bench_rotated(bool detail);
void bench_poses(bool detail);
void bench_create(bool detail);
void bench_points(bool detail);
void bench_contact(bool detail);
void bench_moves(bool detail);
void bench_paint(bool detail);
void bench_index(bool detail);
void bench_extremes(bool detail);
void bench_frame(bool detail);

#endif
