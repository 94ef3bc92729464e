#include "race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Slow jobs get fewer rounds. */
enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 31, ENOUGH_NANOSECONDS = 400000000 };
enum { NAME_WIDTH = 60 };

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
    for (; rounds < FEWEST_ROUNDS ||
           (rounds < MOST_ROUNDS && now() - begin < (double)ENOUGH_NANOSECONDS);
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
    printf("\n| %-*s | %9s |", NAME_WIDTH, title, "Time");
    if (peer[0]) printf(" Against %s |", peer);
    printf("\n| --- | ---: |%s\n", peer[0] ? " ---: |" : "");
}

/* With two significant digits at least, for a value of 1 or more. */
static int decimals_for(double value) { return value < 9.95 ? 1 : 0; }

static void print_ratio(double ratio) {
    const double times = fmax(ratio, 1 / ratio);
    if (times < 1.05)
        printf(" the same |");
    else
        printf(" %.*f times %s |", decimals_for(times), times, ratio > 1 ? "faster" : "slower");
}

void print_row(const char *name, timing t) {
    const char *unit = t.ours < 1e3 ? "ns" : t.ours < 1e6 ? "µs" : "ms";
    const double time = t.ours / (t.ours < 1e3 ? 1 : t.ours < 1e6 ? 1e3 : 1e6);
    printf("| %-*s | %6.*f %s |", NAME_WIDTH, name, decimals_for(time), time, unit);
    if (!isnan(t.ratio)) print_ratio(t.ratio);
    putchar('\n');
    fflush(stdout);
}

void *allocate(long count, unsigned long bytes) {
    void *memory = calloc((size_t)count, bytes);
    if (!memory) abort();
    return memory;
}
