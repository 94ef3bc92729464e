/* THE SECOND HIT TEST: pixel-perfect collision. Do two sprites overlap?
 *
 * Take the box that their bounding boxes share, and ask of each pixel in it: do both cover it?
 * (What "cover" means for a rotated or scaled sprite is the pixel rule, in shape.c.) Games call
 * it as hit_overlaps, further down. A `placement` is the inside of a hit_shape. */
#include "internal/overlap.h"
#include "internal/simd.h"

static bool overlaps_pixel_by_pixel(const placement *a, const placement *b, hit_rect box) {
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (hit__covers(a, x, y) && hit__covers(b, x, y)) return true;
    return false;
}

/* That loop is the definition of an overlap. The module runs it only for a box of a few pixels.
 * For larger boxes it has "kernels", which do less work but must give exactly the loop's answer;
 * the tests compare each with it.
 *
 * - Sprites that are only translated or flipped need no mapping from pixels to texels. A row of 64
 *   texels is one word of a bitmask, so a shift and an AND test 64 pixels, and SIMD tests several
 *   rows at once: kernels/rows.inl. Large sprites first AND coarser bitmasks, to skip their empty
 *   parts: kernels/blocks.inl.
 * - For rotated or scaled sprites, the box is cut into ever smaller cells. A distance field shows
 *   most cells to be wholly clear or wholly solid, so pixels are tested only where two outlines
 *   come close: kernels/subdivide.inl.
 * - Against a rectangle, only the sprite's own rows need be read: kernels/rect.inl.
 * - A small polygon is rasterised into words, and ANDed like a sprite: overlap_raster.c.
 *
 * The kernels are compiled for several instruction sets. A shape points to the table of them that
 * suits this CPU, its SIMD back end. */

enum { FEW_PIXELS = 6 };

/* For two aligned sprites, by their masks' sizes: large, medium, small and narrow. */
static const uint8_t aligned_kernels[4][4] = {
    {KERNEL_BLOCKS, KERNEL_BOX, KERNEL_BOX, KERNEL_BOX_NARROW},
    {KERNEL_BOX, KERNEL_BOX, KERNEL_BOX, KERNEL_BOX_NARROW},
    {KERNEL_BOX, KERNEL_BOX, KERNEL_SMALL, KERNEL_BOX_NARROW},
    {KERNEL_NARROW_BOX, KERNEL_NARROW_BOX, KERNEL_NARROW_BOX, KERNEL_NARROW}};

static inline int kernel_for(const placement *a, const placement *b) {
    return aligned_kernels[a->mask_size][b->mask_size];
}

/* (dx, dy) leads from the corner of a's bounding box to that of b's. */
static inline bool boxes_meet(const placement *a, const placement *b, int dx, int dy) {
    return dx < a->bounds.w && -dx < b->bounds.w && dy < a->bounds.h && -dy < b->bounds.h;
}

/* Where to look, for a pair that is not both aligned. It may be empty. */
static inline hit_rect search_box(const placement *a, const placement *b) {
    const hit_rect box = shared_box(a, b);
    return has_oriented_box(a) && has_oriented_box(b) ? hit__narrowed_box(a, b, box) : box;
}

NEVER_INLINE bool overlaps_in_any_pose(const placement *a, const placement *b) {
    const hit_rect box = search_box(a, b);
    if (rect_is_empty(box)) return false;
    if (rect_area(box) <= FEW_PIXELS) return overlaps_pixel_by_pixel(a, b, box);
    const bool has_polygon = a->kind == KIND_POLYGON || b->kind == KIND_POLYGON;
    if (has_polygon && box.w <= STRIP_WIDTH && box.h <= MOST_ROWS) {
        uint64_t rows[MOST_ROWS];
        return hit__shared_rows(a, b, box, rows);
    }
    hit_ivec pixel = {box.x + box.w / 2, box.y + box.h / 2}; /* the likeliest to be shared */
    if (hit__covers(a, pixel.x, pixel.y) && hit__covers(b, pixel.x, pixel.y)) return true;
    return a->simd->subdivide_find(a, b, box, false, &pixel);
}

ALWAYS_INLINE bool overlaps(const placement *a, const placement *b) {
    const int dx = b->bounds.x - a->bounds.x;
    const int dy = b->bounds.y - a->bounds.y;
    if (!boxes_meet(a, b, dx, dy)) return false;
    if (is_aligned(a) && is_aligned(b)) return a->simd->overlaps[kernel_for(a, b)](a, b, dx, dy);
    if (is_aligned(a) && is_rect(b)) return a->simd->rect_overlaps(a, b);
    if (is_rect(a) && is_aligned(b)) return b->simd->rect_overlaps(b, a);
    return (is_rect(a) && is_rect(b)) || overlaps_in_any_pose(a, b);
}

bool hit_overlaps(const hit_shape *a, const hit_shape *b) {
    return overlaps(&a->private_, &b->private_);
}

bool hit__overlaps(const placement *a, const placement *b) { return overlaps(a, b); }

/* ---- The same choices, to measure the overlap, or to name a pixel of it. */

hit_overlap hit__measure(const placement *a, const placement *b) {
    const int dx = b->bounds.x - a->bounds.x;
    const int dy = b->bounds.y - a->bounds.y;
    const hit_overlap none = {0};
    if (!boxes_meet(a, b, dx, dy)) return none;
    if (is_aligned(a) && is_aligned(b)) {
        const int kernel = kernel_for(a, b);
        if (kernel == KERNEL_BLOCKS) return a->simd->blocks_measure(a, b, dx, dy);
        return a->simd->overlaps[kernel](a, b, dx, dy) ? a->simd->box_measure(a, b, dx, dy) : none;
    }
    if (is_rect(b) && (is_aligned(a) || is_rect(a))) return a->simd->rect_measure(a, b);
    if (is_rect(a) && is_aligned(b)) return b->simd->rect_measure(b, a);
    const hit_rect box = search_box(a, b);
    return rect_is_empty(box) ? none : a->simd->subdivide_measure(a, b, box);
}

hit_overlap hit_overlap_measure(const hit_shape *a, const hit_shape *b) {
    return hit__measure(&a->private_, &b->private_);
}

bool hit__find_shared(const placement *a, const placement *b, preference wanted, hit_ivec *shared) {
    /* Not search_box: painting can leave that loose, and change which pixel is found first. */
    const hit_rect box = shared_box(a, b);
    if (rect_is_empty(box)) return false;
    if (wanted != PREFER_DEEP && is_translated(a) && is_translated(b))
        return a->simd->blocks_find(a, b, shared);
    return a->simd->subdivide_find(a, b, box, wanted == PREFER_REPEATABLE, shared);
}
