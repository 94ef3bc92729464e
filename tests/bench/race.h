/* Timing two ways of doing one job, side by side. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <stdbool.h>
#include <stdint.h>

/* Does every query of a job, and returns a digest of the answers. */
typedef int64_t runner(const void *job);

/* Nanoseconds a query. */
typedef struct timing {
    double ours, theirs;
} timing;

/* Medians of runs taken in turn. Ends the program if the digests differ. `theirs` may be NULL. */
timing race(runner *ours, runner *theirs, const void *job, int queries);

/* A geometric mean in the making. */
typedef struct mean {
    double log_ours, log_theirs;
    int count;
} mean;

void mean_add(mean *m, timing t);
timing mean_of(const mean *m);

void print_heading(const char *title, const char *peer);
/* A floor of 0 is none. */
void print_row(const char *name, timing t, double floor_ratio, double goal_ratio);

static inline int64_t digest(int64_t so_far, int64_t answer) {
    return (int64_t)((uint64_t)so_far * 3 + (uint64_t)answer);
}

#endif
