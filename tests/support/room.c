#include "room.h"

enum { SHELF_ROW = 3, CLUTTER_KINDS = 17 };

room_plan random_room_plan(rng *r, bool is_cluttered) {
    static const int sides[] = {8, 12, 16, 16};
    static const hit_ivec climbs[] = {{6, 6}, {6, 6}, {12, 6}, {12, 4}, {12, 3},
                                      {9, 6}, {8, 1}, {4, 6},  {3, 6}}; /* in tiles */
    room_plan plan = {.tile = RANDOM_ITEM(r, sides)};
    const hit_ivec climb = RANDOM_ITEM(r, climbs);
    plan.foot = (hit_ivec){random_int(r, 3, 5) * plan.tile, (ROOM_ROWS - 1) * plan.tile};
    plan.crest = (hit_ivec){plan.foot.x + climb.x * plan.tile, plan.foot.y - climb.y * plan.tile};
    plan.bias = random_int(r, 0, 1);
    plan.door = (hit_rect){random_int(r, 8, 14) * plan.tile, SHELF_ROW * plan.tile, 0, plan.tile};
    plan.door.w = random_int(r, 1, 2) * plan.tile;
    for (int i = 0; is_cluttered && i < ROOM_TILES; i++)
        if (random_int(r, 0, 4) == 0)
            plan.clutter[i] = (uint8_t)random_int(r, 1, CLUTTER_KINDS + 6);
    return plan;
}

/* Wedges of 45 and 27 degrees in each of eight poses; any kind after those is a block. */
static bool is_in_clutter(int kind, int x, int y, int side) {
    if (kind == 0 || kind >= CLUTTER_KINDS) return kind != 0;
    if (kind & 1) x = side - 1 - x;
    if (kind & 2) y = side - 1 - y;
    return kind <= 8  ? x + y >= side - kind / 5
           : kind & 4 ? x + 2 * y >= side
                      : 2 * x + y >= 2 * side;
}

static bool is_solid(const room_plan *p, int x, int y) {
    const int column = x / p->tile, row = y / p->tile;
    if (column % (ROOM_COLUMNS - 1) == 0 || row % (ROOM_ROWS - 1) == 0) return true;
    if (row == SHELF_ROW) return x < p->door.x || x >= p->door.x + p->door.w;
    const double depth =
        cross(to_vec(minus_ivec(p->crest, p->foot)), minus(pixel_centre(x, y), to_vec(p->foot)));
    if (y >= p->crest.y && (depth > 0 || (depth == 0 && p->bias))) return true;
    return is_in_clutter(p->clutter[row * ROOM_COLUMNS + column], x % p->tile, y % p->tile,
                         p->tile);
}

hit_shape room_rect(const room *m, hit_rect box) {
    box = turned(m->view, box);
    const int k = m->scale;
    return hit_shape_rect((hit_rect){k * box.x, k * box.y, k * box.w, k * box.h});
}

hit_shape room_place(const room *m, const art *image, hit_rect box) {
    box = turned(m->view, box);
    const int k = m->scale;
    return art_place(image, (hit_transform){{k, 0}, {0, k}, {k * box.x, k * box.y}});
}

/* Draws a part of the plan. Returns how many texels are solid; if none, it makes no mask. */
static int draw(art *image, const room_plan *plan, hit_rect part, hit_transform view) {
    const hit_rect seen = turned(view, part);
    *image = art_blank(seen.w, seen.h);
    int area = 0;
    for (int i = 0; i < seen.w * seen.h; i++) {
        const hit_vec at = pixel_centre(seen.x + i % seen.w, seen.y + i / seen.w);
        image->solid[i] = is_solid(plan, (int)dot(at, view.x_axis), (int)dot(at, view.y_axis));
        area += image->solid[i];
    }
    if (area > 0) art_finish(image, 0);
    return area;
}

void room_make(room *m, const room_plan *plan, hit_transform view, int scale) {
    const int side = plan->tile;
    const hit_rect all = {0, 0, ROOM_COLUMNS * side, ROOM_ROWS * side};
    m->view = view;
    m->scale = scale;
    draw(&m->whole, plan, all, view);
    m->shapes[ONE_MASK][0] = room_place(m, &m->whole, all);
    size_t count = 0;
    for (int i = 0; i < ROOM_TILES; i++) {
        const hit_rect part = {i % ROOM_COLUMNS * side, i / ROOM_COLUMNS * side, side, side};
        const int area = draw(&m->images[i], plan, part, view);
        if (area == 0) continue;
        const hit_shape tile = room_place(m, &m->images[i], part);
        m->shapes[MASK_TILES][count] = tile;
        m->shapes[RECT_TILES][count++] = area == side * side ? room_rect(m, part) : tile;
    }
    m->counts[ONE_MASK] = 1;
    m->counts[MASK_TILES] = m->counts[RECT_TILES] = count;
}

void room_free(room *m) {
    art_free(&m->whole);
    for (int i = 0; i < ROOM_TILES; i++) art_free(&m->images[i]);
}

hit_vec push_for(int frames, hit_vec push, hit_shape body, const hit_shape *obstacles,
                 size_t count) {
    hit_move move = {0};
    hit_vec gone = {0, 0};
    for (int i = 0; i < frames; i++) {
        move = hit_slide(&body, plus(push, move.carry), obstacles, count);
        hit_shape_translate(&body, move.moved);
        gone = plus(gone, to_vec(move.moved));
    }
    return gone;
}

hit_transform symmetry(int which) {
    const double x = which & 1 ? -1 : 1, y = which & 2 ? -1 : 1;
    return which & 4 ? (hit_transform){{0, x}, {y, 0}, {0, 0}}
                     : (hit_transform){{x, 0}, {0, y}, {0, 0}};
}

hit_rect turned(hit_transform view, hit_rect box) {
    const hit_vec a = hit_transform_apply(view, (hit_vec){box.x, box.y});
    const hit_vec b = hit_transform_apply(view, (hit_vec){box.x + box.w, box.y + box.h});
    return (hit_rect){(int)fmin(a.x, b.x), (int)fmin(a.y, b.y), (int)fabs(a.x - b.x),
                      (int)fabs(a.y - b.y)};
}
