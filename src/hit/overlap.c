/* The overlap queries: reject by boxes, then hand the pair to the kernel for its kind. */
#include "internal/path.h"

bool hit_overlaps(const hit_shape *a, const hit_shape *b) {
    return overlaps(&a->private_, &b->private_);
}

hit_overlap hit_overlap_measure(const hit_shape *a, const hit_shape *b) {
    const placement *first = &a->private_;
    const placement *second = &b->private_;
    if (rect_is_empty(shared_box(first, second))) return (hit_overlap){0};
    return path_of(first, second)->measure[max_int(first->kind, second->kind)](first, second);
}
