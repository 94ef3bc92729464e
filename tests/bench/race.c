#include "race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Slow jobs get fewer rounds. */
enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 31, ENOUGH_NANOSECONDS = 100000000 };

static double now(void) {
    struct timespec t;
    timespec_get(&t, TIME_UTC);
    return (double)(t.tv_sec % 100000) * 1e9 + (double)t.tv_nsec;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

timing race(runner *ours, runner *theirs, const void *job, int queries) {
    double our_times[MOST_ROUNDS];
    double their_times[MOST_ROUNDS];
    double begin = now();
    int rounds = 0;
    for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && now() - begin < ENOUGH_NANOSECONDS);
         rounds++) {
        double start = now();
        int64_t answers = ours(job);
        double middle = now();
        if (theirs && theirs(job) != answers) {
            fputs("The answers differ.\n", stderr);
            exit(1);
        }
        our_times[rounds] = middle - start;
        their_times[rounds] = now() - middle;
    }
    return (timing){median(our_times, rounds) / queries,
                    theirs ? median(their_times, rounds) / queries : NAN};
}

void mean_add(mean *m, timing t) {
    *m = (mean){m->log_ours + log(t.ours), m->log_theirs + log(t.theirs), m->count + 1};
}

timing mean_of(const mean *m) {
    return (timing){exp(m->log_ours / m->count), exp(m->log_theirs / m->count)};
}

void print_heading(const char *title, const char *peer) {
    printf("\n%-44s %10s %14s %8s %6s %6s\n", title, "hit, ns", peer, "ratio", "floor", "goal");
}

void print_row(const char *name, timing t, double floor_ratio, double goal_ratio) {
    double ratio = t.theirs / t.ours;
    printf("  %-42s %10.1f", name, t.ours);
    if (!isnan(ratio)) printf(" %14.1f %8.2f", t.theirs, ratio);
    if (!isnan(ratio) && floor_ratio > 0)
        printf(" %6.4g %6.4g%s", floor_ratio, goal_ratio,
               ratio < floor_ratio  ? "  BELOW THE FLOOR"
               : ratio < goal_ratio ? "  short of the goal"
                                    : "");
    putchar('\n');
    fflush(stdout);
}
