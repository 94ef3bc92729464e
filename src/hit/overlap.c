/* The overlap queries: reject by boxes, then hand the pair to the kernel for its kind. */
#include "internal/simd.h"

bool hit_overlaps(const hit_shape *a, const hit_shape *b) {
    return overlaps(&a->private_, &b->private_);
}

hit_overlap hit_overlap_measure(const hit_shape *a, const hit_shape *b) {
    const placement *first = &a->private_;
    const placement *second = &b->private_;
    int dx = second->bounds.x - first->bounds.x;
    int dy = second->bounds.y - first->bounds.y;
    int kind = pair_kind(first, second, dx, dy);
    if (kind == KIND_EMPTY) return (hit_overlap){0};
    return first->simd->measure[kind](first, second, dx, dy);
}
