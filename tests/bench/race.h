/* Timing two ways of doing one job, side by side. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <stdbool.h>
#include <stdint.h>

/* Does the queries of a job, and returns a digest of the answers. */
typedef int64_t runner(const void *job);

typedef struct timing {
    double ours, theirs; /* nanoseconds a query */
    double ratio;        /* how many times faster ours is */
} timing;

typedef struct contest {
    runner *ours, *theirs; /* `theirs` may be NULL */
    void *job;
    void (*shuffle)(void *job); /* before each round, untimed; may be NULL */
    int our_queries, their_queries;
} contest;

/* Medians of rounds in which each runs once, by the thread's CPU time. Ends the program if the
 * digests differ. */
timing run_contest(contest c);

/* The same for a job that needs no shuffling. */
timing race(runner *ours, runner *theirs, const void *job, int queries);

/* A geometric mean in the making. */
typedef struct mean {
    timing logs;
    int count;
} mean;

void mean_add(mean *m, timing t);
timing mean_of(const mean *m);

/* A table in Markdown. `peer` is empty if its rows have no ratios. */
void print_heading(const char *title, const char *peer);
void print_row(const char *name, timing t);

/* calloc that ends the program if it fails. */
void *allocate(long count, unsigned long bytes);

static inline int64_t digest(int64_t so_far, int64_t answer) {
    return (int64_t)((uint64_t)so_far * 3 + (uint64_t)answer);
}

#endif
