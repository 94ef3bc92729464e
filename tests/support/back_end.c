#include "back_end.h"

#include "internal/simd.h"

int back_end_count(void) {
    int count = 0;
    while (hit__simd_back_end(count)) count++;
    return count;
}

const char *back_end_name(int back_end) { return hit__simd_back_end(back_end)->name; }

hit_status mask_create_on(int back_end, hit_mask **out, const hit_mask_desc *desc) {
    return hit__mask_create_on(hit__simd_back_end(back_end), out, desc);
}
