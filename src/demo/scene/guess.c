#include "guess.h"

#include <string.h>

enum { SMALLEST_FRAME = 8, WIDEST_GAP = 8, SHORTEST_STRIP = 4, SAMPLES = 8192 };

/* Two texels deep, so that a tile's one-texel outline is not taken for a background. */
static int corners_in_colour(const image *picture, colour c) {
    int corners = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner & 1 ? picture->width - 2 : 0;
        const colour *p = image_row(picture, corner & 2 ? picture->height - 2 : 0) + x;
        corners += p[0] == c && p[1] == c && p[picture->width] == c && p[picture->width + 1] == c;
    }
    return corners;
}

static bool most_of_border_is(const image *picture, colour c) {
    const colour *bottom = image_row(picture, picture->height - 1);
    int count = 0;
    for (int x = 0; x < picture->width; x++) count += (picture->pixels[x] == c) + (bottom[x] == c);
    for (const colour *row = picture->pixels; row <= bottom; row += picture->width)
        count += (row[0] == c) + (row[picture->width - 1] == c);
    return count > picture->width + picture->height;
}

bool guess_colour_key(const image *picture, colour *rgb) {
    const colour background = picture->pixels[0];
    if (picture->width < 2 || picture->height < 2 || corners_in_colour(picture, background) < 3 ||
        !most_of_border_is(picture, background))
        return false;
    bool has_subject = false;
    for (const colour *p = picture->pixels; p < image_row(picture, picture->height); p++) {
        if (*p < OPAQUE) return false;
        has_subject |= *p != background;
    }
    *rgb = background & ~OPAQUE;
    return has_subject;
}

static bool shows(colour c, colour background) { return alpha_of(c) > 0 && c != background; }
static bool any(const bool *flags, int count) { return memchr(flags, true, (size_t)count) != NULL; }

/* ---- Gutters. `used` says which of the picture's `length` columns, or rows, show anything. Every
 * frame must show something, gaps and margins nothing, and no art may cross a cut. */
static bool cuts_cleanly(const bool *used, int length, int margin, int size, int gap) {
    for (const bool *frame = used + margin;; frame += size + gap) {
        if (!any(frame, size)) return false;
        if (frame + size + margin == used + length)
            return !any(used, margin) && !any(frame + size, margin);
        if (gap > 0 ? any(frame + size, gap) : frame[size - 1] && frame[size]) return false;
    }
}

/* The smallest frame size that divides the axis evenly and cleanly, or 0. */
static int smallest_clean_size(const bool *used, int length, int margin, int gap) {
    const int inner = length - 2 * margin, least = inner < SMALLEST_FRAME ? inner : SMALLEST_FRAME;
    for (int size = least; size > 0 && size <= inner; size++)
        if ((inner + gap) % (size + gap) == 0 && cuts_cleanly(used, length, margin, size, gap))
            return size;
    return 0;
}

/* The grid with the most frames wins, and among equals the plainest. */
static grid grid_from_gutters(const image *picture, colour background) {
    bool columns[MAX_IMAGE_SIDE] = {0}, rows[MAX_IMAGE_SIDE] = {0};
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (shows(image_row(picture, y)[x], background)) columns[x] = rows[y] = true;
    grid best = grid_of_one(picture);
    for (int gap = 0; gap <= WIDEST_GAP; gap++)
        for (int margin = 0; margin <= gap; margin++) {
            const hit_ivec frame = {smallest_clean_size(columns, picture->width, margin, gap),
                                    smallest_clean_size(rows, picture->height, margin, gap)};
            const grid g = {best.sheet, frame, {margin, margin}, .gap = gap};
            if (frame.x > 0 && frame.y > 0 && grid_frames(g) > grid_frames(best)) best = g;
        }
    return best;
}

/* ---- Autocorrelation. An animation's frames are alike, so its silhouette differs far less from
 * itself a frame further on than half a frame further on. Sets *frame to the size for which that is
 * most so, if there is one. `step` leads to the next texel along the axis. */
static void find_period(const image *sheet, colour background, int length, int step, int *frame) {
    double least_ratio = 0.6; /* above this, single pictures begin to pass */
    for (int size = SMALLEST_FRAME; size < length; size++) {
        if (length % size != 0 || size % *frame == 0) continue; /* never join frames */
        const int shift = size * step, half_shift = size / 2 * step;
        const uint64_t texels = (uint32_t)(sheet->width * sheet->height - shift);
        double whole = 64, half = 64;            /* so that a few stray texels prove nothing */
        for (uint32_t i = 0; i < SAMPLES; i++) { /* Fibonacci hashing spreads them evenly */
            const colour *p = sheet->pixels + ((uint32_t)(i * 0x9E3779B9U) * texels >> 32);
            whole += shows(*p, background) != shows(p[shift], background);
            half += shows(*p, background) != shows(p[half_shift], background);
        }
        if (whole >= least_ratio * half) continue;
        least_ratio = whole / half;
        *frame = size;
    }
}

grid guess_grid(const image *picture) {
    const int w = picture->width, h = picture->height, side = w < h ? w : h;
    const colour background = guess_colour_key(picture, &(colour){0}) ? picture->pixels[0] : 0;
    grid g = grid_from_gutters(picture, background);
    if (g.gap > 0) return g;
    find_period(picture, background, w, 1, &g.frame.x);
    find_period(picture, background, h, w, &g.frame.y);
    const bool is_strip = (w + h) % side == 0 && w + h > SHORTEST_STRIP * side;
    if (grid_frames(g) == 1 && is_strip && side >= SMALLEST_FRAME) g.frame = (hit_ivec){side, side};
    return g;
}
