#include "grid.h"

/* Along one axis. `length` is that of the sheet, less its margin. */
static int count_that_fits(int length, int size, int gap) {
    return length < size ? 0 : (length + gap) / (size + gap);
}

static void fill_axis(int length, int gap, bool keep_size, int *count, int *size) {
    if (keep_size)
        *count = count_that_fits(length, *size, gap);
    else
        *size = (length + gap) / *count - gap;
}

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

static hit_ivec left_over(grid g) {
    const hit_rect last = grid_frame(g, grid_frames(g) - 1);
    return (hit_ivec){g.sheet.x - last.x - last.w, g.sheet.y - last.y - last.h};
}

grid grid_refitted(grid g, const image *sheet) {
    if (g.sheet.x == sheet->width && g.sheet.y == sheet->height) return g;
    grid next = grid_filling(sheet, g.frame, g.margin, g.gap);
    next.packed = g.packed;
    if (grid_frames(next) == 0 || g.packed) return next;
    const hit_ivec over = left_over(next), was_over = left_over(g);
    return over.x <= was_over.x && over.y <= was_over.y ? next : (grid){0};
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
    if (field == GRID_COLUMNS || field == GRID_WIDTH) next.sized.x = field == GRID_WIDTH;
    if (field == GRID_ROWS || field == GRID_HEIGHT) next.sized.y = field == GRID_HEIGHT;
    if (field < GRID_ROWS || field == GRID_GAP)
        fill_axis(g.sheet.x - next.margin.x, next.gap, next.sized.x, &next.count.x, &next.frame.x);
    if (field >= GRID_ROWS)
        fill_axis(g.sheet.y - next.margin.y, next.gap, next.sized.y, &next.count.y, &next.frame.y);
    return next.frame.x > 0 && next.frame.y > 0 && grid_frames(next) > 0 ? next : g;
}
