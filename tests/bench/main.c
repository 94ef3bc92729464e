/* bench [--art FOLDER] [BACK_END] [SECTION]...
 *
 * Runs the named sections, or all of them. BACK_END is the name of a SIMD back end, such as SSE2.
 * Sprites are the PNG files in and below FOLDER. */
#include "gallery.h"
#include "sections.h"

#include <stdio.h>
#include <string.h>

static const struct section {
    const char *name;
    void (*run)(void);
} sections[] = {
    {"game", bench_game},       {"upright", bench_upright}, {"rotated", bench_rotated},
    {"rects", bench_rects},     {"points", bench_points},   {"contact", bench_contact},
    {"moves", bench_moves},     {"masks", bench_masks},     {"index", bench_index},
    {"outline", bench_outline}, {"growth", bench_growth},   {"extremes", bench_extremes},
    {"memory", bench_memory},   {"demo", bench_frame},
};

static bool choose(const char *name, unsigned *chosen) {
    for (int i = 0; i < back_end_count(); i++) {
        if (strcmp(name, back_end_name(i)) != 0) continue;
        bench_back_end = i;
        return true;
    }
    for (int i = 0; i < COUNT(sections); i++) {
        if (strcmp(name, sections[i].name) != 0) continue;
        *chosen |= 1U << i;
        return true;
    }
    return false;
}

static int refuse(const char *word) {
    fprintf(stderr, "bench: '%s' is not --art FOLDER, or one of:", word);
    for (int i = 0; i < back_end_count(); i++) fprintf(stderr, " %s", back_end_name(i));
    for (int i = 0; i < COUNT(sections); i++) fprintf(stderr, " %s", sections[i].name);
    fputc('\n', stderr);
    return 2;
}

int main(int argc, char **argv) {
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--art") == 0 && i + 1 < argc)
            art_folder = argv[++i];
        else if (!choose(argv[i], &chosen))
            return refuse(argv[i]);
    }
    printf("SIMD back end: %s. Wherever there is a ratio, the answers were compared too.\n",
           back_end_name(bench_back_end));
    if (!pygame_load()) puts("pygame's mask module was not found, so its rows have no ratios.");
    for (int i = 0; i < COUNT(sections); i++)
        if (!chosen || chosen >> i & 1) sections[i].run();
    return 0;
}
