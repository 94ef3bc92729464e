/* bench [--detail] [--art FOLDER] [BACK_END] [SECTION]...
 *
 * Runs the named sections, or all of them. BACK_END is the name of a SIMD back end, such as SSE2.
 * The sections on real art read the PNG files in and below FOLDER. */
#include "gallery.h"
#include "sections.h"

#include <stdio.h>
#include <string.h>

/* Where Debian's supertux-data puts the art that the manual's figures are from. */
static const char *art_folder = "/usr/share/games/supertux2/images";

static const gallery *real_art(void) {
    static gallery sets[ART_SETS];
    static bool tried;
    if (tried) return sets;
    tried = true;
    if (gallery_load(sets, art_folder))
        printf("\nReal art: %d frames, %d objects and %d pieces of ground, from %s\n",
               sets[FRAMES].count, sets[OBJECTS].count, sets[GROUND].count, art_folder);
    else
        printf("\nCannot read the folder %s. Name one with --art, or install supertux-data.\n",
               art_folder);
    return sets;
}

static void real_translated(bool detail) { bench_real_translated(real_art(), detail); }
static void real_rotated(bool detail) { bench_real_rotated(real_art(), detail); }

static const struct section {
    const char *name;
    void (*run)(bool detail);
} sections[] = {
    {"art", real_translated},   {"art-rotated", real_rotated}, {"translated", bench_translated},
    {"rotated", bench_rotated}, {"poses", bench_poses},        {"create", bench_create},
    {"points", bench_points},   {"contact", bench_contact},    {"moves", bench_moves},
    {"paint", bench_paint},     {"index", bench_index},        {"extremes", bench_extremes},
    {"frame", bench_frame},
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
    fprintf(stderr, "bench: '%s' is not --detail, --art FOLDER, or one of:", word);
    for (int i = 0; i < back_end_count(); i++) fprintf(stderr, " %s", back_end_name(i));
    for (int i = 0; i < COUNT(sections); i++) fprintf(stderr, " %s", sections[i].name);
    fputc('\n', stderr);
    return 2;
}

int main(int argc, char **argv) {
    bool detail = false;
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--detail") == 0)
            detail = true;
        else if (strcmp(argv[i], "--art") == 0 && i + 1 < argc)
            art_folder = argv[++i];
        else if (!choose(argv[i], &chosen))
            return refuse(argv[i]);
    }
    printf("SIMD back end: %s. Wherever there is a ratio, the answers were compared too.\n",
           back_end_name(bench_back_end));
    if (!pygame_load()) puts("pygame's mask module was not found, so its rows have no ratios.");
    for (int i = 0; i < COUNT(sections); i++)
        if (!chosen || chosen >> i & 1) sections[i].run(detail);
    return 0;
}
