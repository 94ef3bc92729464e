/* The benchmark's sections. With `detail`, some print each case as well as the mean. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include <stdbool.h>

void bench_translated(bool detail);
void bench_rotated(bool detail);
void bench_cliffs(bool detail);
void bench_create(bool detail);
void bench_points(bool detail);
void bench_frame(bool detail);
void bench_contact(bool detail);

#endif
