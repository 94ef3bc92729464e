#include "art.h"
#include "vectors.h"

#include <stdlib.h>

art art_blank(int width, int height) {
    art a = {width, height, calloc((size_t)width, (size_t)height), NULL};
    if (!a.solid) abort();
    return a;
}

void art_finish(art *a, int back_end) {
    hit_mask_destroy(a->mask);
    hit_mask_desc desc = {.pixels = a->solid,
                          .size = (size_t)a->width * (size_t)a->height,
                          .width = a->width,
                          .height = a->height};
    if (mask_create_on(back_end, &a->mask, &desc) != HIT_OK) abort();
}

hit_status art_paint(art *a, const hit_shape *brush, bool solid) {
    const hit_rect box = hit_shape_bounds(brush);
    for (int v = most(box.y, 0); v < least(box.y + box.h, a->height); v++)
        for (int u = most(box.x, 0); u < least(box.x + box.w, a->width); u++)
            if (hit_shape_covers(brush, u, v)) a->solid[v * a->width + u] = solid;
    return hit_mask_paint(a->mask, brush, solid);
}

void art_free(art *a) {
    hit_mask_destroy(a->mask);
    free(a->solid);
}

typedef struct recipe {
    art_kind kind;
    int points;
    double phase[3];
} recipe;

/* The outline's distance from the centre, where the image's edge is at 1. */
static double outline_radius(const recipe *how, double angle) {
    if (how->kind == ART_BLOB)
        return 0.8 + 0.1 * sin(2 * angle + how->phase[0]) + 0.06 * sin(3 * angle + how->phase[1]) +
               0.04 * sin(7 * angle + how->phase[2]);
    if (how->kind == ART_RING) return 1;
    const double inner = 0.4;
    double half = PI / how->points;
    double from_tip = fabs(fmod(angle + PI + how->phase[0], 2 * half) - half);
    return inner * sin(half) / (sin(from_tip) + inner * sin(half - from_tip));
}

static bool is_solid(rng *r, const recipe *how, const art *a, int u, int v) {
    double x = (2 * u + 1.0) / a->width - 1;
    double y = (2 * v + 1.0) / a->height - 1;
    int pitch = most(8, a->width / 32);
    switch (how->kind) {
    case ART_COMB: return u % pitch < 2;
    case ART_NOISE: return random_int(r, 0, 1);
    case ART_SPECKS: return random_int(r, 0, 199) == 0;
    case ART_HOLES: return random_int(r, 0, 499) != 0;
    case ART_BLOCK: return true;
    case ART_TERRAIN:
        return v > a->height / 2.0 + 60 * sin(u / 130.0 + how->phase[0]) +
                       14 * sin(u / 37.0 + how->phase[1]);
    default: {
        double radius = sqrt(x * x + y * y);
        return radius <= outline_radius(how, atan2(y, x)) &&
               (how->kind != ART_RING || radius >= 0.8);
    }
    }
}

art art_make(rng *r, art_kind kind, int width, int height) {
    recipe how = {kind, random_int(r, 5, 8), {0}};
    for (int i = 0; i < COUNT(how.phase); i++) how.phase[i] = random_real(r, 0, 2 * PI);
    art a = art_blank(width, height);
    for (int v = 0; v < height; v++)
        for (int u = 0; u < width; u++) a.solid[v * width + u] = is_solid(r, &how, &a, u, v);
    art_finish(&a, 0);
    return a;
}

static int random_side(rng *r, int longest) {
    static const int sides[] = {1,  2,  3,  7,  8,  9,   15,  16,  17,  31,
                                32, 33, 63, 64, 65, 127, 128, 129, 192, 257};
    int side = RANDOM_ITEM(r, sides);
    return side <= longest && random_int(r, 0, 2) ? side : random_int(r, 1, longest);
}

art art_random(rng *r, int longest) {
    int width = random_side(r, longest);
    int height = random_side(r, longest);
    return art_make(r, (art_kind)random_int(r, 0, ART_BLOCK), width, height);
}

art art_block(int width, int height) { return art_make(&(rng){0}, ART_BLOCK, width, height); }

art art_disc(int side) {
    art a = art_blank(side, side);
    for (int i = 0; i < side * side; i++)
        a.solid[i] = length(minus(pixel_centre(i % side, i / side),
                                  (hit_vec){side / 2.0, side / 2.0})) <= side / 2.0;
    art_finish(&a, 0);
    return a;
}

art art_scattered(rng *r, int longest) {
    int width = random_int(r, 1, longest);
    art field = art_blank(width, random_int(r, 1, longest));
    for (int n = random_int(r, 1, 12); n > 0; n--) {
        art piece = art_random(r, 70);
        int x = random_int(r, -30, field.width - 1);
        int y = random_int(r, -30, field.height - 1);
        for (int v = most(y, 0); v < least(y + piece.height, field.height); v++)
            for (int u = most(x, 0); u < least(x + piece.width, field.width); u++)
                field.solid[v * field.width + u] |= piece.solid[(v - y) * piece.width + u - x];
        art_free(&piece);
    }
    art_finish(&field, 0);
    return field;
}

hit_shape art_place(const art *a, hit_transform transform) {
    hit_shape shape;
    if (hit_shape_from_mask(&shape, a->mask, transform) != HIT_OK) abort();
    return shape;
}

hit_transform translation(double x, double y) { return (hit_transform){{1, 0}, {0, 1}, {x, y}}; }

hit_transform centred(const art *a, hit_vec position, double degrees, hit_vec scale) {
    return hit_transform_make(position, (hit_vec){a->width / 2.0, a->height / 2.0}, degrees, scale);
}

static hit_vec random_vec(rng *r, double low, double high) {
    double x = random_real(r, low, high);
    return (hit_vec){x, random_real(r, low, high)};
}

hit_transform random_pose(rng *r, const art *a, double spread) {
    static const double scales[] = {1, 1, -1, 2, 3, -3, 0.5, 0.25, 1.5, 1.0 / 3, 7};
    hit_vec position = random_vec(r, -spread, spread);
    double degrees = random_real(r, -360, 360);
    hit_vec scale = random_vec(r, 0.3, 2.5);
    switch (random_int(r, 0, 4)) {
    case 0: return centred(a, position, 0, (hit_vec){1, 1});
    case 1:
        scale.x = RANDOM_ITEM(r, scales);
        scale.y = random_int(r, 0, 1) ? scale.x : RANDOM_ITEM(r, scales);
        position = (hit_vec){round(2 * position.x) / 2, round(2 * position.y) / 2};
        return centred(a, position, 15 * random_int(r, -24, 24), scale);
    case 2: return centred(a, position, degrees, (hit_vec){scale.x, scale.x});
    case 3: return centred(a, position, degrees, (hit_vec){-scale.x, scale.y});
    default: {
        hit_transform shear = {.origin = position};
        shear.x_axis = random_vec(r, -1.5, 1.5);
        shear.y_axis = random_vec(r, -1.5, 1.5);
        return hit_transform_combine(shear, centred(a, (hit_vec){0, 0}, 0, (hit_vec){1, 1}));
    }
    }
}
