/* Frames of a texture atlas, and tiles of a Tiled map. Each recipe gives a transform for
 * hit_shape_from_mask. */
#ifndef RECIPES_ATLASES_H
#define RECIPES_ATLASES_H

#include "hit.h"

/* A frame that a packer has trimmed, and perhaps turned. */
typedef struct atlas_frame {
    hit_rect source;  /* its pixels, as they lie in the atlas: make the mask from these */
    hit_ivec trimmed; /* how much was cut from the left and the top of the artist's image */
    int degrees;      /* how far clockwise it was turned: 0, 90 or -90 */
} atlas_frame;

/* Both packers give a turned frame's width and height as they were before the turn. */
static inline atlas_frame packed_frame(hit_rect frame, hit_ivec trimmed, int degrees) {
    const hit_rect turned = {frame.x, frame.y, frame.h, frame.w};
    const atlas_frame packed = {degrees == 0 ? frame : turned, trimmed, degrees};
    return packed;
}

/* From TexturePacker's JSON: `frame`, the x and y of `spriteSourceSize`, and `rotated`. */
static inline atlas_frame texturepacker_frame(hit_rect frame, hit_ivec trimmed, bool rotated) {
    return packed_frame(frame, trimmed, rotated ? 90 : 0);
}

/* From libGDX's .atlas: `bounds`, `offsets` and `rotate`. The offsets are the cuts from the left
 * and the bottom, and then the size of the artist's image. */
static inline atlas_frame libgdx_frame(hit_rect bounds, hit_rect offsets, bool rotate) {
    const hit_ivec trimmed = {offsets.x, offsets.h - offsets.y - bounds.h};
    return packed_frame(bounds, trimmed, rotate ? -90 : 0);
}

/* Places a packed frame just where `pose` would put the artist's whole image. */
static inline hit_transform place_frame(atlas_frame frame, hit_transform pose) {
    const hit_vec half = {frame.source.w / 2.0, frame.source.h / 2.0}, same = {1, 1};
    const hit_vec middle = {frame.trimmed.x + (frame.degrees == 0 ? half.x : half.y),
                            frame.trimmed.y + (frame.degrees == 0 ? half.y : half.x)};
    return hit_transform_combine(pose, hit_transform_make(middle, half, -frame.degrees, same));
}

/* A cell of a Tiled layer is a global id, with flags in its top four bits. Returns the tile's
 * number in the tileset that starts at `firstgid`. It is negative if the cell is empty, or belongs
 * to an earlier tileset. */
static inline int tiled_id(uint32_t cell, int firstgid) {
    return (int)(cell & 0x0FFFFFFF) - firstgid;
}

/* Places a tile of any `size` as Tiled shows it: flipped diagonally, then across, then up and down,
 * with its bottom left corner at that of its cell in the `grid`. */
static inline hit_transform tiled_tile(uint32_t cell, int column, int row, hit_ivec grid,
                                       hit_ivec size) {
    const bool horizontal = cell >> 31 & 1, vertical = cell >> 30 & 1, diagonal = cell >> 29 & 1;
    const double width = diagonal ? size.y : size.x, height = diagonal ? size.x : size.y;
    const double left = (double)column * grid.x, bottom = (row + 1.0) * grid.y;
    const hit_vec across = {horizontal ? -1.0 : 1.0, 0}, down = {0, vertical ? -1.0 : 1.0};
    const hit_vec corner = {horizontal ? left + width : left, vertical ? bottom : bottom - height};
    const hit_transform placed = {diagonal ? down : across, diagonal ? across : down, corner};
    return placed;
}

#endif
