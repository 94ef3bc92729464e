/* Nested transforms: a turret on a tank, under a camera that zooms. The part under the mouse turns
 * red. Up and down zoom. */
#include "example.h"

enum { TANKS = 3, HULL = 0, TURRET = 1, PARTS = 2 };

static const hit_vec same_size = {1, 1};

/* Where each part of a tank is in the world. The turret's pose is given in the hull's texels. */
static void pose_tank(int tank, double time, hit_transform parts[PARTS]) {
    const double degrees = 120 * tank + time / 4, radians = degrees * PI / 180;
    const hit_vec position = {115 * cos(radians), 70 * sin(radians)};
    parts[HULL] = hit_transform_make(position, (hit_vec){45, 28}, degrees + 90, same_size);
    const hit_transform on_hull =
        hit_transform_make((hit_vec){40, 28}, (hit_vec){18, 16}, 70 * tank - time, same_size);
    parts[TURRET] = hit_transform_combine(parts[HULL], on_hull);
}

static hit_shape place(const hit_mask *mask, hit_transform transform) {
    hit_shape shape;
    need_ok(hit_shape_from_mask(&shape, mask, transform));
    return shape;
}

/* Maps a point of the screen back through a part's transform, and asks the unplaced mask. */
static bool is_under(const hit_mask *mask, hit_transform to_screen, hit_vec mouse) {
    hit_transform to_image;
    if (!hit_transform_invert(to_screen, &to_image)) return false;
    const hit_vec texel = hit_transform_apply(to_image, mouse);
    const hit_shape image = hit_shape_at(mask, 0, 0);
    return hit_shape_covers(&image, (int)floor(texel.x), (int)floor(texel.y));
}

int main(int argc, char **argv) {
    static const hit_vec hull[] = {{0, 0},   {84, 0},  {84, 10}, {78, 10}, {90, 28},
                                   {78, 46}, {84, 46}, {84, 56}, {0, 56},  {0, 46},
                                   {6, 46},  {6, 10},  {0, 10}};
    static const hit_vec turret[] = {{0, 8},   {8, 0},   {28, 0},  {36, 12}, {80, 12},
                                     {80, 20}, {36, 20}, {28, 32}, {8, 32},  {0, 24}};
    example e = open_example("turret: point at a part; up and down zoom", argc, argv);
    hit_mask *masks[PARTS] = {polygon_mask(90, 56, hull, SDL_arraysize(hull)),
                              polygon_mask(80, 32, turret, SDL_arraysize(turret))};
    double zoom = 1.5;
    int picks[PARTS] = {0};

    while (next_frame(&e)) {
        const double zooming =
            e.plays_itself ? 0.05 : held(SDL_SCANCODE_UP) - held(SDL_SCANCODE_DOWN);
        zoom = SDL_min(SDL_max(zoom * pow(1.02, zooming), 0.25), 8);
        const hit_transform camera = hit_transform_make((hit_vec){WIDTH / 2.0, HEIGHT / 2.0},
                                                        (hit_vec){0, 0}, 0, (hit_vec){zoom, zoom});
        SDL_Point mouse = {530, 330};
        if (!e.plays_itself) SDL_GetMouseState(&mouse.x, &mouse.y);

        for (int tank = 0; tank < TANKS; tank++) {
            hit_transform parts[PARTS];
            int picked = -1; /* the last that is drawn is on top */
            pose_tank(tank, (double)e.frame, parts);
            for (int i = 0; i < PARTS; i++) {
                parts[i] = hit_transform_combine(camera, parts[i]);
                if (is_under(masks[i], parts[i], (hit_vec){mouse.x + 0.5, mouse.y + 0.5}))
                    picked = i;
            }
            for (int i = 0; i < PARTS; i++) {
                const hit_shape on_screen = place(masks[i], parts[i]);
                draw_shape(&e, &on_screen, i == picked ? RED : i == HULL ? EARTH : BLUE);
                picks[i] += i == picked;
            }
        }
    }
    printf("%d frames on a hull, %d on a turret\n", picks[HULL], picks[TURRET]);
    for (int i = 0; i < PARTS; i++) hit_mask_destroy(masks[i]);
    close_example(&e);
    return 0;
}
