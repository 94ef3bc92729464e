/* How long the demo takes over one frame of a drag: the input, the hit tests and the drawing. */
#include "art.h"
#include "cli/cli.h"
#include "panels/panels.h"
#include "platform/platform.h"
#include "race.h"
#include "sections.h"

#include <stdlib.h>

#define WIDTH 1920
#define HEIGHT 1080
#define FRAMES 12

typedef struct job {
    app *demo;
    image *frame, *font;
} job;

static int64_t run_drag(const void *data) {
    const job *j = data;
    for (int i = 0; i < FRAMES; i++) {
        apply_input(j->demo, (input){INPUT_MOVE, .at = {WIDTH / 2.0 + 100 * (i - FRAMES / 2.0),
                                                        HEIGHT / 2.0 + 7 * i}});
        app_update(j->demo);
        app_search(j->demo, false);
        if (!draw_app((canvas){j->frame, .font = j->font}, j->demo, false)) abort();
    }
    return 0;
}

static void use_blob(sprite *s, int side, pose at) {
    art blob = art_make(&(rng){1}, ART_BLOB, side, side);
    if (!image_resize(&s->sheet, side, side)) abort();
    for (int i = 0; i < side * side; i++)
        s->sheet.pixels[i] = (blob.solid[i] ? OPAQUE : 0) | ((colour)i * 2654435761U >> 8);
    const settings whole = {at, .grid = grid_of_one(&s->sheet), .frame = {0, 0, side, side},
                            .colour_key = NO_COLOUR_KEY};
    if (sprite_apply(s, whole, s->alpha_above) != HIT_OK) abort();
    art_free(&blob);
}

static void race_drag(const char *name, bool both) {
    app a;
    host desktop = desktop_host();
    desktop.clock = milliseconds;
    image frame = {0};
    image font = {0};
    options o;
    parse_options(&o, 0, NULL, stderr);
    o.size = (hit_ivec){WIDTH, HEIGHT};
    if (start_app(&a, &o, desktop) != STATUS_DONE || !image_resize(&frame, WIDTH, HEIGHT) ||
        !load_embedded(&font, &asset_font, &(line){""}))
        abort();
    const hit_vec middle = {WIDTH / 2.0, HEIGHT / 2.0};
    use_blob(&a.scene.sprites[SPRITE_B], 4096, (pose){middle, 30, {1, 1}});
    if (both) use_blob(&a.scene.sprites[SPRITE_A], 4096, (pose){{0, 0}, 75, {1, 1}});
    a.scene.sprites_changed = true;
    app_update(&a);
    camera_show(&a, middle, middle, 1);
    apply_input(&a, (input){INPUT_PRESS, .at = middle});
    if (a.drag.held.drag != drag_sprite) abort();

    print_row(name, race(run_drag, NULL, &(job){&a, &frame, &font}, FRAMES));
    image_free(&frame);
    image_free(&font);
    scene_free(&a.scene);
}

void bench_frame(void) {
    print_heading("A 1920 x 1080 frame of the demo", "");
    race_drag("Dragging a rotated 4,096 px sprite", false);
    race_drag("The same, over a second such sprite", true);
}
