#include "gallery.h"

#include "race.h"
#include "vectors.h"

#include <SDL_image.h>
#include <fts.h>
#include <stdio.h>
#include <string.h>

int bench_back_end;

/* Where Debian's supertux-data puts the art that the manual's figures are from. */
const char *art_folder = "/usr/share/games/supertux2/images";

art bench_art(rng *r, art_kind kind, int width, int height) {
    art a = art_make(r, kind, width, height);
    if (bench_back_end != 0) art_finish(&a, bench_back_end);
    return a;
}

static void add(gallery *g, art image) {
    art_finish(&image, bench_back_end);
    g->sprites[g->count++] =
        (bench_sprite){image, {pygame_mask(&image, false), pygame_mask(&image, true)}};
}

void gallery_make(gallery *g, int side) {
    rng r = {1};
    g->count = 0;
    for (int i = 0; i < 8; i++) add(g, art_make(&r, (art_kind)(i % (ART_COMB + 1)), side, side));
}

void gallery_free(gallery *g) {
    for (bench_sprite *s = g->sprites; s < g->sprites + g->count; s++) {
        art_free(&s->image);
        for (int i = 0; i < 2; i++) pygame_free(s->for_pygame[i]);
    }
}

/* Returns the set that the file belongs in, and only then makes *image; or ART_SETS. */
static art_set read_sprite(const char *path, art *image) {
    SDL_Surface *loaded = IMG_Load(path);
    const int side = loaded ? most(loaded->w, loaded->h) : 0;
    SDL_Surface *rgba =
        loaded && side <= 400 ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!rgba) return ART_SETS;

    *image = art_blank(rgba->w, rgba->h);
    const int texels = rgba->w * rgba->h;
    int solid = 0;
    for (int i = 0; i < texels; i++)
        solid += image->solid[i] =
            ((const uint8_t *)rgba->pixels)[i / rgba->w * rgba->pitch + i % rgba->w * 4 + 3] > 127;
    SDL_FreeSurface(rgba);
    if (side <= 32 && solid > 0) return FRAMES;
    if (side > 32 && solid >= 0.10 * texels && solid <= 0.85 * texels)
        return side <= 128 ? OBJECTS : GROUND;
    art_free(image);
    return ART_SETS;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void load_sets(gallery sets[ART_SETS]) {
    enum { MOST_FILES = 20000 };
    char *roots[] = {(char *)art_folder, NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL, by_name);
    if (!walk) return;
    art(*found)[MOST_FILES] = allocate(ART_SETS, sizeof *found);
    int counts[ART_SETS] = {0};
    for (const FTSENT *file; (file = fts_read(walk));) {
        const char *ending = strrchr(file->fts_name, '.');
        art image;
        const bool is_png =
            file->fts_info == FTS_F && ending && SDL_strcasecmp(ending, ".png") == 0;
        const art_set set = is_png ? read_sprite(file->fts_accpath, &image) : ART_SETS;
        if (set == ART_SETS) continue;
        if (counts[set] < MOST_FILES)
            found[set][counts[set]++] = image;
        else
            art_free(&image);
    }
    fts_close(walk);

    for (int set = 0; set < ART_SETS; set++) {
        for (int i = 0; i < counts[set]; i++) {
            if (i * MOST_SPRITES >= sets[set].count * counts[set])
                add(&sets[set], found[set][i]);
            else
                art_free(&found[set][i]);
        }
    }
    free(found);
}

const gallery *game_art(art_set set) {
    static const int made_up_sides[ART_SETS] = {32, 64, 256};
    static gallery sets[ART_SETS];
    if (sets[set].count > 0) return &sets[set];
    load_sets(sets);
    for (int i = 0; i < ART_SETS; i++) {
        if (sets[i].count > 0) continue;
        fprintf(stderr,
                "No sprites of about %d px in %s, so they are made up. "
                "For a real game's, install supertux-data, or give --art FOLDER.\n",
                made_up_sides[i], art_folder);
        gallery_make(&sets[i], made_up_sides[i]);
    }
    return &sets[set];
}
