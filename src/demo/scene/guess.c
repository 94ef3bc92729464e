#include "guess.h"

#include <stdlib.h>

enum { SMALLEST_FRAME = 8, WIDEST_GAP = 8, SHORTEST_STRIP = 4, SAMPLES = 8192 };
enum { NOISE = 10, LARGEST_SPECK = 4 }; /* levels of a colour's channel; texels */

/* ---- The background */

static bool nearly(colour a, colour b) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > NOISE) return false;
    return true;
}

/* The 2 x 2 texels from `p`, so that neither a tile's outline nor a subject's soft edge counts. */
static bool patch_is_nearly(const image *picture, const colour *p, colour c) {
    const colour *below = p + picture->width;
    return nearly(p[0], c) && nearly(p[1], c) && nearly(below[0], c) && nearly(below[1], c);
}

/* Three corners, and most of the border. */
static bool is_surrounded_by(const image *picture, colour c) {
    const int w = picture->width, h = picture->height;
    int corners = 0, border = 0;
    for (int i = 0; i < 4; i++)
        corners +=
            patch_is_nearly(picture, image_row(picture, i / 2 * (h - 2)) + (i % 2 ? w - 2 : 0), c);
    for (int x = 0; x < w; x++)
        border += nearly(image_row(picture, 0)[x], c) + nearly(image_row(picture, h - 1)[x], c);
    for (int y = 0; y < h; y++)
        border += nearly(image_row(picture, y)[0], c) + nearly(image_row(picture, y)[w - 1], c);
    return corners >= 3 && border > w + h;
}

background_kind guess_background(const image *picture) {
    const int w = picture->width, h = picture->height;
    const colour first = picture->pixels[0];
    if (w < 2 || h < 2 || !is_surrounded_by(picture, first)) return BACKGROUND_NONE;
    int subject = 0, noise = 0;
    for (int i = 0; i < w * h; i++) {
        const colour *p = picture->pixels + i;
        if (*p < OPAQUE) return BACKGROUND_NONE;
        if (*p == first) continue;
        subject += !nearly(*p, first);
        /* Anti-aliasing is nearly the background too, but lies right beside the subject. */
        noise += i > w && i < w * (h - 1) - 1 && patch_is_nearly(picture, p, first) &&
                 patch_is_nearly(picture, p - w - 1, first);
    }
    return subject == 0            ? BACKGROUND_NONE
           : noise > LARGEST_SPECK ? BACKGROUND_UNEVEN
                                   : BACKGROUND_PLAIN;
}

/* ---- Sprite sheets */

static bool shows(colour c, colour behind) { return alpha_of(c) > 0 && c != behind; }

/* Gutters. `before[i]` counts the texels that show in the first i of the picture's `length`
 * columns, or rows. Every frame must hold more than a speck, gaps and margins nothing, and no art
 * may cross a cut. */
static bool cuts_cleanly(const int *before, int length, int margin, int size, int gap) {
    for (int start = margin;; start += size + gap) {
        const int *end = before + start + size;
        if (*end - before[start] <= LARGEST_SPECK) return false;
        if (start + size + margin == length) return before[margin] == 0 && before[length] == *end;
        if (gap > 0 ? end[gap] > *end : end[-1] < *end && *end < end[1]) return false;
    }
}

/* The smallest frame size that divides the axis evenly and cleanly, or 0. */
static int smallest_clean_size(const int *before, int length, int margin, int gap) {
    const int inner = length - 2 * margin, least = inner < SMALLEST_FRAME ? inner : SMALLEST_FRAME;
    for (int size = least; size > 0 && size <= inner; size++)
        if ((inner + gap) % (size + gap) == 0 && cuts_cleanly(before, length, margin, size, gap))
            return size;
    return 0;
}

/* The grid with the most frames wins, and among equals the plainest. */
static grid grid_from_gutters(const image *picture, colour behind) {
    int columns[MAX_IMAGE_SIDE + 1] = {0}, rows[MAX_IMAGE_SIDE + 1] = {0}; /* prefix sums */
    for (int y = 0; y < picture->height; y++) {
        rows[y + 1] = rows[y];
        for (int x = 0; x < picture->width; x++)
            if (shows(image_row(picture, y)[x], behind)) columns[x + 1]++, rows[y + 1]++;
    }
    for (int x = 0; x < picture->width; x++) columns[x + 1] += columns[x];
    grid best = grid_of_one(picture);
    for (int gap = 0; gap <= WIDEST_GAP; gap++)
        for (int margin = 0; margin <= gap; margin++) {
            const hit_ivec frame = {smallest_clean_size(columns, picture->width, margin, gap),
                                    smallest_clean_size(rows, picture->height, margin, gap)};
            if (frame.x == 0 || frame.y == 0) continue;
            const grid g = grid_filling(picture, frame, (hit_ivec){margin, margin}, gap);
            if (grid_frames(g) > grid_frames(best)) best = g;
        }
    return best;
}

/* Autocorrelation. An animation's frames are alike, so its silhouette differs far less from
 * itself a frame further on than half a frame further on. Sets *frame to the size for which that is
 * most so, if there is one. `step` leads to the next texel along the axis. */
static void find_period(const image *sheet, colour behind, int length, int step, int *frame) {
    double least_ratio = 0.6; /* above this, single pictures begin to pass */
    for (int size = SMALLEST_FRAME; size < length; size++) {
        const bool joins_frames = size > *frame && size % *frame == 0;
        if (length % size != 0 || joins_frames) continue;
        const int shift = size * step, half_shift = size / 2 * step;
        const uint64_t texels = (uint32_t)(sheet->width * sheet->height - shift);
        double whole = 64, half = 64;            /* so that a few stray texels prove nothing */
        for (uint32_t i = 0; i < SAMPLES; i++) { /* Fibonacci hashing spreads them evenly */
            const colour *p = sheet->pixels + ((uint32_t)(i * 0x9E3779B9U) * texels >> 32);
            whole += shows(*p, behind) != shows(p[shift], behind);
            half += shows(*p, behind) != shows(p[half_shift], behind);
        }
        if (whole >= least_ratio * half) continue;
        least_ratio = whole / half;
        *frame = size;
    }
}

grid guess_grid(const image *picture) {
    const int w = picture->width, h = picture->height, side = w < h ? w : h;
    const colour behind = guess_background(picture) == BACKGROUND_PLAIN ? picture->pixels[0] : 0;
    const grid by_gutters = grid_from_gutters(picture, behind);
    if (by_gutters.gap > 0) return by_gutters;
    hit_ivec frame = by_gutters.frame;
    find_period(picture, behind, w, 1, &frame.x);
    find_period(picture, behind, h, w, &frame.y);
    const bool is_strip = (w + h) % side == 0 && w + h > SHORTEST_STRIP * side;
    if (frame.x == w && frame.y == h && is_strip && side >= SMALLEST_FRAME)
        frame = (hit_ivec){side, side};
    return grid_filling(picture, frame, (hit_ivec){0, 0}, 0);
}
