#include "guess.h"

enum { SMALLEST_FRAME = 8, WIDEST_GAP = 8 };

/* Two texels deep, so that a tile's one-texel outline is not taken for a background. */
static int corners_in_colour(const image *picture, colour wanted) {
    int corners = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner & 1 ? picture->width - 2 : 0;
        const int y = corner & 2 ? picture->height - 2 : 0;
        const colour *upper = image_row(picture, y) + x;
        const colour *lower = image_row(picture, y + 1) + x;
        corners +=
            upper[0] == wanted && upper[1] == wanted && lower[0] == wanted && lower[1] == wanted;
    }
    return corners;
}

static bool most_of_border_is(const image *picture, colour wanted) {
    int count = 0;
    for (int x = 0; x < picture->width; x++)
        count += (image_row(picture, 0)[x] == wanted) +
                 (image_row(picture, picture->height - 1)[x] == wanted);
    for (int y = 0; y < picture->height; y++)
        count += (image_row(picture, y)[0] == wanted) +
                 (image_row(picture, y)[picture->width - 1] == wanted);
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

/* ---- Gutters. The picture is projected onto each axis, and each axis is then cut on its own. */

typedef struct projection {
    int length;
    bool used[MAX_IMAGE_SIDE]; /* does this column, or row, show anything? */
} projection;

static bool any_used(const projection *p, int begin, int end) {
    for (int i = begin; i < end; i++)
        if (p->used[i]) return true;
    return false;
}

/* Every frame must show something, gaps and margins nothing, and no art may cross a cut. */
static bool cuts_cleanly(const projection *p, int margin, int size, int gap) {
    if (any_used(p, 0, margin) || any_used(p, p->length - margin, p->length)) return false;
    for (int start = margin; start + size <= p->length - margin; start += size + gap) {
        if (!any_used(p, start, start + size)) return false;
        if (start == margin) continue;
        if (gap > 0 ? any_used(p, start - gap, start) : p->used[start - 1] && p->used[start])
            return false;
    }
    return true;
}

/* The smallest frame size that divides the axis evenly and cleanly, or 0. */
static int smallest_clean_size(const projection *p, int margin, int gap) {
    const int inner = p->length - 2 * margin;
    for (int size = inner < SMALLEST_FRAME ? inner : SMALLEST_FRAME; size > 0 && size <= inner;
         size++)
        if ((inner + gap) % (size + gap) == 0 && cuts_cleanly(p, margin, size, gap)) return size;
    return 0;
}

static grid grid_from_gutters(const image *picture) {
    projection across = {.length = picture->width};
    projection down = {.length = picture->height};
    colour key = 0;
    const colour background = guess_colour_key(picture, &key) ? key | OPAQUE : 0;
    for (int y = 0; y < picture->height; y++) {
        const colour *row = image_row(picture, y);
        for (int x = 0; x < picture->width; x++)
            if (alpha_of(row[x]) > 0 && row[x] != background) across.used[x] = down.used[y] = true;
    }

    /* The grid with the most frames wins, and among equals the plainest. */
    grid best = grid_of_one(picture);
    for (int gap = 0; gap <= WIDEST_GAP; gap++) {
        for (int margin = 0; margin <= gap; margin++) {
            const grid g = {best.sheet,
                            {smallest_clean_size(&across, margin, gap),
                             smallest_clean_size(&down, margin, gap)},
                            {margin, margin},
                            gap};
            if (g.frame.x > 0 && g.frame.y > 0 && grid_frames(g) > grid_frames(best)) best = g;
        }
    }
    return best;
}

grid guess_grid(const image *picture) {
    const grid by_gutters = grid_from_gutters(picture);
    if (grid_frames(by_gutters) > 1) return by_gutters;
    const int side = picture->width < picture->height ? picture->width : picture->height;
    grid squares = grid_of_one(picture);
    if (side >= SMALLEST_FRAME && picture->width % side == 0 && picture->height % side == 0)
        squares.frame = (hit_ivec){side, side};
    return squares;
}
