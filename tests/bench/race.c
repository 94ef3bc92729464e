#include "race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Slow jobs get fewer rounds. */
enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 31, ENOUGH_NANOSECONDS = 100000000 };

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

timing run_contest(contest c) {
    double ours[MOST_ROUNDS], theirs[MOST_ROUNDS], ratios[MOST_ROUNDS];
    const double begin = now();
    int rounds = 0;
    for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && now() - begin < ENOUGH_NANOSECONDS);
         rounds++) {
        if (c.shuffle) c.shuffle(c.job);
        const double start = now();
        const int64_t answers = c.ours(c.job);
        const double middle = now();
        if (c.theirs && c.theirs(c.job) != answers) {
            fputs("The answers differ.\n", stderr);
            exit(1);
        }
        theirs[rounds] = (now() - middle) / c.their_queries;
        ours[rounds] = (middle - start) / c.our_queries;
        ratios[rounds] = theirs[rounds] / ours[rounds];
    }
    if (!c.theirs) return (timing){median(ours, rounds), NAN, NAN};
    return (timing){median(ours, rounds), median(theirs, rounds), median(ratios, rounds)};
}

timing race(runner *ours, runner *theirs, const void *job, int queries) {
    return run_contest((contest){ours, theirs, (void *)job, NULL, queries, queries});
}

void mean_add(mean *m, timing t) {
    m->logs = (timing){m->logs.ours + log(t.ours), m->logs.theirs + log(t.theirs),
                       m->logs.ratio + log(t.ratio)};
    m->count++;
}

timing mean_of(const mean *m) {
    return (timing){exp(m->logs.ours / m->count), exp(m->logs.theirs / m->count),
                    exp(m->logs.ratio / m->count)};
}

void print_heading(const char *title, const char *peer) {
    printf("\n%-50s %12s %16s %8s\n", title, "hit, ns", peer, peer[0] ? "ratio" : "");
}

void print_row(const char *name, timing t) {
    printf("  %-48s %12.1f", name, t.ours);
    if (!isnan(t.ratio)) printf(" %16.1f %8.2f", t.theirs, t.ratio);
    putchar('\n');
    fflush(stdout);
}

void *allocate(long count, unsigned long bytes) {
    void *memory = calloc((size_t)count, bytes);
    if (!memory) abort();
    return memory;
}
