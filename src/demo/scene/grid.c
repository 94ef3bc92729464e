#include "grid.h"

/* Along one axis. `length` is that of the sheet, less its margin. */
static int count_that_fits(int length, int size, int gap) {
    return length < size ? 0 : (length + gap) / (size + gap);
}
static int size_that_fits(int length, int count, int gap) { return (length + gap) / count - gap; }

grid grid_filling(const image *sheet, hit_ivec frame, hit_ivec margin, int gap) {
    const hit_ivec count = {count_that_fits(sheet->width - margin.x, frame.x, gap),
                            count_that_fits(sheet->height - margin.y, frame.y, gap)};
    return (grid){{sheet->width, sheet->height}, frame, count, margin, .gap = gap};
}

grid grid_of_one(const image *sheet) {
    return grid_through(sheet, (hit_rect){0, 0, sheet->width, sheet->height});
}

grid grid_through(const image *sheet, hit_rect frame) {
    const hit_ivec margin = {frame.x % frame.w, frame.y % frame.h};
    grid g = grid_filling(sheet, (hit_ivec){frame.w, frame.h}, margin, 0);
    g.packed = margin.x + margin.y;
    return g;
}

hit_rect grid_frame(grid g, int index) {
    return (hit_rect){g.margin.x + index % g.count.x * (g.frame.x + g.gap),
                      g.margin.y + index / g.count.x * (g.frame.y + g.gap), g.frame.x, g.frame.y};
}

int grid_index_of(grid g, hit_rect frame) {
    const int column = (frame.x - g.margin.x) / (g.frame.x + g.gap);
    const int row = (frame.y - g.margin.y) / (g.frame.y + g.gap);
    return column < g.count.x && row < g.count.y ? row * g.count.x + column : -1;
}

static int *field_of(grid *g, grid_field field) {
    return (int *[GRID_FIELDS]){&g->count.x, &g->frame.x,  &g->margin.x, &g->count.y,
                                &g->frame.y, &g->margin.y, &g->gap}[field];
}

int grid_value(grid g, grid_field field) { return *field_of(&g, field); }

grid grid_adjusted(grid g, grid_field field, int direction) {
    grid next = g;
    next.packed = 0;
    *field_of(&next, field) += direction;
    if (grid_value(next, field) < 0 || grid_frames(next) == 0 || next.frame.x * next.frame.y == 0)
        return g;
    const hit_ivec room = {g.sheet.x - next.margin.x, g.sheet.y - next.margin.y};
    if (field == GRID_WIDTH) next.count.x = count_that_fits(room.x, next.frame.x, next.gap);
    if (field == GRID_HEIGHT) next.count.y = count_that_fits(room.y, next.frame.y, next.gap);
    if (field == GRID_COLUMNS || field == GRID_LEFT || field == GRID_GAP)
        next.frame.x = size_that_fits(room.x, next.count.x, next.gap);
    if (field == GRID_ROWS || field == GRID_TOP || field == GRID_GAP)
        next.frame.y = size_that_fits(room.y, next.count.y, next.gap);
    return next.frame.x > 0 && next.frame.y > 0 && grid_frames(next) > 0 ? next : g;
}
