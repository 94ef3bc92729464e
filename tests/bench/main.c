/* bench [--detail] [PATH] [SECTION]...
 *
 * Runs the named sections, or all of them. PATH forces AVX2, SSE2, NEON or portable. */
#include "sections.h"
#include "workload.h"

#include <stdio.h>
#include <string.h>

static const struct section {
    const char *name;
    void (*run)(bool detail);
} sections[] = {
    {"translated", bench_translated}, {"rotated", bench_rotated}, {"cliffs", bench_cliffs},
    {"create", bench_create},         {"points", bench_points},   {"contact", bench_contact},
    {"frame", bench_frame},
};

static bool choose_back_end(const char *name) {
    for (int i = 0; i < back_end_count(); i++) {
        if (strcmp(name, back_end_name(i)) != 0) continue;
        bench_back_end = i;
        return true;
    }
    return false;
}

static bool choose_section(const char *name, unsigned *chosen) {
    for (int i = 0; i < COUNT(sections); i++) {
        if (strcmp(name, sections[i].name) != 0) continue;
        *chosen |= 1U << i;
        return true;
    }
    return false;
}

int main(int argc, char **argv) {
    bool detail = false;
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--detail") == 0) {
            detail = true;
        } else if (!choose_back_end(argv[i]) && !choose_section(argv[i], &chosen)) {
            fprintf(stderr,
                    "bench: '%s' is not --detail, a path for this CPU, or one of:", argv[i]);
            for (int k = 0; k < COUNT(sections); k++) fprintf(stderr, " %s", sections[k].name);
            fputc('\n', stderr);
            return 2;
        }
    }
    printf("Path: %s. Wherever there is a ratio, the answers were compared too.\n",
           back_end_name(bench_back_end));
    for (int i = 0; i < COUNT(sections); i++)
        if (!chosen || chosen >> i & 1) sections[i].run(detail);
    return 0;
}
