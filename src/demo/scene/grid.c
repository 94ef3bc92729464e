#include "grid.h"

grid grid_of_one(const image *sheet) {
    const hit_ivec size = {sheet->width, sheet->height};
    return (grid){.sheet = size, .frame = size};
}

static int columns_of(grid g) { return (g.sheet.x - g.margin.x + g.gap) / (g.frame.x + g.gap); }
static int rows_of(grid g) { return (g.sheet.y - g.margin.y + g.gap) / (g.frame.y + g.gap); }

grid grid_through(const image *sheet, hit_rect frame) {
    grid g = grid_of_one(sheet);
    g.frame = (hit_ivec){frame.w, frame.h};
    g.margin = (hit_ivec){frame.x % frame.w, frame.y % frame.h};
    g.packed = g.margin.x + g.margin.y;
    return g;
}

int grid_frames(grid g) {
    return columns_of(g) > 0 && rows_of(g) > 0 ? columns_of(g) * rows_of(g) : 0;
}

hit_rect grid_frame(grid g, int index) {
    return (hit_rect){g.margin.x + index % columns_of(g) * (g.frame.x + g.gap),
                      g.margin.y + index / columns_of(g) * (g.frame.y + g.gap), g.frame.x,
                      g.frame.y};
}

int grid_index_of(grid g, hit_rect frame) {
    const int column = (frame.x - g.margin.x) / (g.frame.x + g.gap);
    const int row = (frame.y - g.margin.y) / (g.frame.y + g.gap);
    return column < columns_of(g) && row < rows_of(g) ? row * columns_of(g) + column : -1;
}

int grid_value(grid g, grid_field field) {
    return (int[GRID_FIELDS]){
        columns_of(g), rows_of(g), g.frame.x,
        g.frame.y,     g.gap,      g.margin.x > g.margin.y ? g.margin.x : g.margin.y}[field];
}

/* The frame size that cuts a length into about `count` parts. Several counts can round to one size,
 * so this goes at least a texel from the old size, in the direction asked for. */
static int size_for_count(int length, int gap, int count, int old_size, int direction) {
    if (count < 1) return old_size;
    const int size = (length + gap) / count - gap;
    return (old_size - size) * direction > 0 ? size : old_size - direction;
}

grid grid_adjusted(grid g, grid_field field, int direction) {
    const int value = grid_value(g, field) + direction;
    const hit_ivec inner = {g.sheet.x - 2 * g.margin.x, g.sheet.y - 2 * g.margin.y};
    grid next = g;
    next.packed = 0;
    switch (field) {
    case GRID_COLUMNS:
        next.frame.x = size_for_count(inner.x, g.gap, value, g.frame.x, direction);
        break;
    case GRID_ROWS:
        next.frame.y = size_for_count(inner.y, g.gap, value, g.frame.y, direction);
        break;
    case GRID_WIDTH: next.frame.x = value; break;
    case GRID_HEIGHT: next.frame.y = value; break;
    case GRID_GAP: next.gap = value; break;
    default: next.margin = (hit_ivec){value, value};
    }
    const bool valid = value >= 0 && next.frame.x > 0 && next.frame.y > 0 && grid_frames(next) > 0;
    return valid ? next : g;
}
