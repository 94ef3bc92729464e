/* Rasterising any shape into bits: as rows of up to 64 pixels, or as tiles. */
#include "internal/overlap.h"
#include "internal/simd.h"

void hit__tile_row(const placement *shape, hit_ivec corner, int count, uint64_t *tiles) {
    shape->simd->tile_row(shape, corner, count, tiles);
}

/* Samples tiles, and gathers a byte from each into every row. */
static void rows_from_tiles(const placement *shape, hit_rect area, uint64_t *rows) {
    const int count = (area.w + TILE_SIDE - 1) / TILE_SIDE;
    for (int top = 0; top < area.h; top += TILE_SIDE) {
        uint64_t tiles[STRIP_WIDTH / TILE_SIDE];
        hit__tile_row(shape, (hit_ivec){area.x, area.y + top}, count, tiles);
        for (int j = 0; j < min_int(area.h - top, TILE_SIDE); j++) {
            uint64_t row = 0;
            for (int i = 0; i < count; i++)
                row |= (tiles[i] >> j * TILE_SIDE & 0xFF) << i * TILE_SIDE;
            rows[top + j] = row & low_bits(area.w);
        }
    }
}

void hit__rows(const placement *shape, hit_rect area, uint64_t *rows) {
    HIT_ASSERT(area.w <= STRIP_WIDTH && area.h <= MOST_ROWS && !rect_is_empty(area) &&
               rect_contains(shape->bounds, area));
    if (is_aligned(shape)) {
        const bitmask bits = *bitmask_of(shape);
        const hit_ivec first = {area.x - shape->bounds.x, area.y - shape->bounds.y};
        for (int j = 0; j < area.h; j++)
            rows[j] = word_at(&bits, first.x, first.y + j) & low_bits(area.w);
    } else if (is_rect(shape)) {
        for (int j = 0; j < area.h; j++) rows[j] = low_bits(area.w);
    } else if (shape->kind == KIND_POLYGON) {
        hit__polygon_rows(shape, area, rows);
    } else {
        rows_from_tiles(shape, area, rows);
    }
}

bool hit__shared_rows(const placement *a, const placement *b, hit_rect area, uint64_t *rows) {
    /* Read the quicker shape first, since it may leave few rows, or none, to read of the other. */
    const bool a_is_quicker = is_aligned(a) || is_rect(a) || b->kind == KIND_POLYGON;
    hit__rows(a_is_quicker ? a : b, area, rows);
    while (area.h > 0 && !rows[area.h - 1]) area.h--;
    for (; area.h > 0 && !rows[0]; area.h--, area.y++) rows++;
    if (area.h == 0) return false;

    uint64_t other[MOST_ROWS];
    uint64_t any = 0;
    hit__rows(a_is_quicker ? b : a, area, other);
    for (int j = 0; j < area.h; j++) any |= rows[j] &= other[j];
    return any != 0;
}
