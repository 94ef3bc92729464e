/* THE SECOND HIT TEST: pixel-perfect collision. Do two sprites overlap?
 *
 * Take the box that their bounding boxes share, and ask of each pixel in it: do both cover it?
 * (What "cover" means for a rotated or scaled sprite is the pixel rule, in shape.c.) */
#include "internal/overlap.h"
#include "internal/simd.h"

NEVER_INLINE bool overlaps_pixel_by_pixel(const placement *a, const placement *b) {
    hit_rect box = shared_box(a, b);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (hit__covers(a, x, y) && hit__covers(b, x, y)) return true;
    return false;
}

/* That loop is the whole definition, and the quickest way for a box of a few pixels. For larger
 * boxes, the "kernels" give the same answer with less work:
 *
 * - Sprites that are only translated need no mapping from pixels to texels. A row of 64 texels is
 *   one word of a bitmask, so a shift and an AND test 64 pixels, and SIMD tests several rows at
 *   once: kernels/small.inl. Large sprites first AND coarser bitmasks, to skip the empty parts:
 *   kernels/translated.inl.
 * - For rotated or scaled sprites, and polygons, the box is cut into ever smaller cells. A distance
 *   field shows most cells to be wholly clear or wholly solid, so pixels are tested only where two
 *   outlines come close: kernels/subdivide.inl.
 *
 * Each kernel is compiled for several instruction sets. A shape points to the table of kernels that
 * suits this CPU, its SIMD back end, and the kind of shape picks one from the table. */

enum { FEW_PIXELS = 6 };

/* The kind whose kernel suits both shapes, or KIND_EMPTY if their bounding boxes do not meet.
 * (dx, dy) leads from the corner of a's box to that of b's. */
ALWAYS_INLINE int pair_kind(const placement *a, const placement *b, int dx, int dy) {
    bool meet = dx < a->bounds.w && -dx < b->bounds.w && dy < a->bounds.h && -dy < b->bounds.h;
    return meet ? min_int(a->kind, b->kind) : KIND_EMPTY;
}

ALWAYS_INLINE bool overlaps(const placement *a, const placement *b) {
    int dx = b->bounds.x - a->bounds.x;
    int dy = b->bounds.y - a->bounds.y;
    int kind = pair_kind(a, b, dx, dy);
    if (kind < KIND_TRANSLATED) {
        if (kind == KIND_EMPTY) return false;
        if (rect_area(shared_box(a, b)) <= FEW_PIXELS) return overlaps_pixel_by_pixel(a, b);
    }
    return a->simd->overlaps[kind](a, b, dx, dy);
}

bool hit_overlaps(const hit_shape *a, const hit_shape *b) {
    return overlaps(&a->private_, &b->private_);
}

bool hit__overlaps(const placement *a, const placement *b) { return overlaps(a, b); }

hit_overlap hit_overlap_measure(const hit_shape *a, const hit_shape *b) {
    const placement *first = &a->private_;
    const placement *second = &b->private_;
    int dx = second->bounds.x - first->bounds.x;
    int dy = second->bounds.y - first->bounds.y;
    int kind = pair_kind(first, second, dx, dy);
    if (kind == KIND_EMPTY) return (hit_overlap){0};
    return first->simd->measure[kind](first, second, dx, dy);
}

bool hit__find_shared(const placement *a, const placement *b, preference wanted, hit_ivec *shared) {
    if (rect_is_empty(shared_box(a, b))) return false;
    if (wanted != PREFER_DEEP && is_translated(a) && is_translated(b))
        return a->simd->find_translated(a, b, shared);
    return a->simd->find(a, b, wanted == PREFER_REPEATABLE, shared);
}

void hit__tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles) {
    shape->simd->tile_row(shape, corner, count, tiles);
}
