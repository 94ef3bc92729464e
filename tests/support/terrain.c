#include "terrain.h"

hit_vec direction(double degrees) {
    return hit_transform_make((hit_vec){0, 0}, (hit_vec){0, 0}, degrees, (hit_vec){1, 1}).x_axis;
}

double texel_size(hit_transform pose) {
    return fmax(fmax(length(pose.x_axis), length(pose.y_axis)), 1);
}

double degrees_between(hit_vec a, hit_vec b) {
    return fabs(atan2(cross(a, b), dot(a, b))) * 180 / PI;
}

hit_vec wall_point(const wall *w, double along, double out) {
    return plus(times(w->tangent, along), times(w->normal, out));
}

static void draw_wall(wall *w, hit_transform pose, int side, bool thin) {
    hit_vec normal = unit((hit_vec){dot(pose.x_axis, w->normal), dot(pose.y_axis, w->normal)});
    double thickness = thin ? fmax(fabs(normal.x), fabs(normal.y)) : side;
    /* Texels that meet only at corners would come apart when rotated off the pixel grid. */
    if (thin && pose.x_axis.y != 0 && fabs(normal.x) < 0.999999)
        thickness = fabs(normal.x) + fabs(normal.y) + 1;
    w->image = art_blank(side, side);
    for (int i = 0; i < side * side; i++) {
        double depth = -dot(pixel_centre(i % side - side / 2, i / side - side / 2), normal) - 0.01;
        w->image.solid[i] = depth >= 0 && depth < thickness;
    }
    art_finish(&w->image, 0);
    w->shape =
        art_place(&w->image, hit_transform_combine(pose, translation(-side / 2.0, -side / 2.0)));
}

void wall_make(wall *w, rng *r, wall_style style, double degrees, int reach, bool thin) {
    const hit_vec zero = {0, 0};
    *w = (wall){.normal = direction(degrees), .tangent = direction(degrees + 90)};
    double angle = random_real(r, 0, 360);
    hit_vec scale = {random_real(r, 1, 2), 0};
    scale.y = -random_real(r, 1, 2);
    switch (style) {
    case WALL_DRAWN: draw_wall(w, translation(0, 0), 2 * reach, thin); break;
    case WALL_ROTATED:
        draw_wall(w, hit_transform_make(zero, zero, degrees, (hit_vec){1, 1}), 2 * reach, thin);
        break;
    case WALL_POSED:
        draw_wall(w, hit_transform_make(zero, zero, angle, scale), 2 * reach, thin);
        break;
    case WALL_MAGNIFIED:
        draw_wall(w, hit_transform_make(zero, zero, 0, (hit_vec){3, 3}), 2 * (reach / 3 + 20),
                  thin);
        break;
    default:
        for (int i = 0; i < 4; i++)
            w->corners[i] = wall_point(w, i % 3 ? reach : -reach, i < 2 ? 0 : thin ? -1 : -reach);
        hit_shape_from_polygon(&w->shape, w->corners, 4);
    }
}

void wall_free(wall *w) { art_free(&w->image); }

void tile_map_make(tile_map *m, rng *r, map_style style) {
    double degrees = 90 * random_int(r, 0, 3);
    degrees += random_real(r, 1, 89);
    wall w;
    wall_make(&w, r, WALL_DRAWN, degrees, TILE * TILES_ACROSS / 2, false);
    double angle = style == MAP_ROTATED ? random_real(r, 0, 360) : 0;
    hit_vec scale = style == MAP_MAGNIFIED ? (hit_vec){2, 2} : (hit_vec){1, 1};
    hit_transform pose = hit_transform_make((hit_vec){0, 0}, (hit_vec){0, 0}, angle, scale);
    m->whole =
        (wall){.normal = direction(degrees + angle), .tangent = direction(degrees + angle + 90)};
    m->count = 0;
    for (int i = 0; i < MOST_TILES; i++) {
        hit_ivec at = {(i % TILES_ACROSS - TILES_ACROSS / 2) * TILE,
                       (i / TILES_ACROSS - TILES_ACROSS / 2) * TILE};
        if (fabs(dot(pixel_centre(at.x + TILE / 2, at.y + TILE / 2), w.normal)) > (double)TILE)
            continue;
        art *image = &m->images[m->count];
        *image = art_blank(TILE, TILE);
        for (int k = 0; k < TILE * TILE; k++)
            image->solid[k] = hit_shape_covers(&w.shape, at.x + k % TILE, at.y + k / TILE);
        art_finish(image, 0);
        m->tiles[m->count++] =
            art_place(image, hit_transform_combine(pose, translation(at.x, at.y)));
    }
    wall_free(&w);
}

void tile_map_free(tile_map *m) {
    while (m->count > 0) art_free(&m->images[--m->count]);
}

void crowd_make(crowd *c, rng *r) {
    c->texel = 1;
    for (int i = 0; i < CROWD - 1; i++) {
        c->images[i] = art_random(r, 34);
        const hit_transform pose = random_pose(r, &c->images[i], 40);
        c->shapes[i] = art_place(&c->images[i], pose);
        c->texel = fmax(c->texel, texel_size(pose));
    }
    for (int i = 0; i < COUNT(c->corners); i++) {
        c->corners[i].x = random_int(r, 0, 80) / 2.0;
        c->corners[i].y = random_int(r, -80, 0) / 2.0;
    }
    hit_shape_from_polygon(&c->shapes[CROWD - 1], c->corners, COUNT(c->corners));
}

void crowd_free(crowd *c) {
    for (int i = 0; i < CROWD - 1; i++) art_free(&c->images[i]);
}

/* With few bits in its origin, adding a position to it rounds nothing. */
mover mover_make(art image, hit_transform pose) {
    pose.origin = (hit_vec){round(pose.origin.x * 1024) / 1024, round(pose.origin.y * 1024) / 1024};
    return (mover){image, pose};
}

hit_shape mover_at(const mover *m, hit_ivec position) {
    return art_place(&m->image,
                     hit_transform_combine(translation(position.x, position.y), m->pose));
}

bool mover_is_free(const mover *m, hit_ivec position, const hit_shape *obstacles, size_t count) {
    hit_shape shape = mover_at(m, position);
    for (size_t i = 0; i < count; i++)
        if (hit_overlaps(&shape, &obstacles[i])) return false;
    return true;
}
