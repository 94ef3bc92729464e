/* How long the demo takes over one frame of a drag: the input, the hit tests and the drawing. */
#include "art.h"
#include "draw/draw.h"
#include "platform/decode.h"
#include "platform/loading.h"
#include "race.h"
#include "sections.h"
#include "ui/apply.h"

#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 12, BUDGET_MS = 16 };

typedef struct job {
    scene *scene;
    image *frame, *font;
} job;

static double milliseconds(void) { return (double)clock() * 1000 / CLOCKS_PER_SEC; }

static int64_t run_drag(const void *data) {
    const job *j = data;
    for (int i = 0; i < FRAMES; i++) {
        apply_input(j->scene, (input){INPUT_MOVE, .at = {WIDTH / 2.0 + 100 * (i - FRAMES / 2.0),
                                                         HEIGHT / 2.0 + 7 * i}});
        scene_update(j->scene);
        scene_search(j->scene, false);
        draw_scene(j->frame, j->scene, j->font);
    }
    return 0;
}

static void use_blob(sprite *s, int side, pose at) {
    art blob = art_make(&(rng){1}, ART_BLOB, side, side);
    if (!image_resize(&s->sheet, side, side)) abort();
    for (int i = 0; i < side * side; i++)
        s->sheet.pixels[i] = (blob.solid[i] ? OPAQUE : 0) | ((colour)i * 2654435761U >> 8);
    s->pose = at;
    if (sprite_set_frame(s, grid_of_one(&s->sheet), 0, s->alpha_above) != HIT_OK) abort();
    art_free(&blob);
}

static void race_drag(const char *name, double zoom, bool both) {
    scene s;
    image frame = {0};
    image font = {0};
    if (start_scene(&s, &(options){.tolerance = DEFAULT_TOLERANCE, .size = {WIDTH, HEIGHT}}) !=
            STATUS_DONE ||
        !image_resize(&frame, WIDTH, HEIGHT) ||
        !load_embedded(&font, &asset_font, &(error_text){""}))
        abort();
    const hit_vec middle = {WIDTH / 2.0, HEIGHT / 2.0};
    use_blob(&s.sprites[SPRITE_B], 4096, (pose){middle, 30, {1, 1}});
    if (both) use_blob(&s.sprites[SPRITE_A], 4096, (pose){{0, 0}, 75, {1, 1}});
    s.clock = milliseconds;
    s.sprites_changed = true;
    scene_update(&s);
    view_zoom(&s.view, zoom, middle);
    apply_input(&s, (input){INPUT_PRESS, .at = middle});
    if (s.drag.kind != DRAG_SPRITE) abort();

    double ms = race(run_drag, NULL, &(job){&s, &frame, &font}, FRAMES).ours / 1e6;
    printf("  %-42s %10.1f%s\n", name, ms, ms > BUDGET_MS ? "  over the 16 ms budget" : "");
    image_free(&frame);
    image_free(&font);
    scene_free(&s);
}

void bench_frame(bool detail) {
    (void)detail;
    printf("\n%-44s %10s\n", "Dragging a rotated 4096 px sprite, 1920x1080", "ms a frame");
    race_drag("zoom 1", 1, false);
    race_drag("zoom 1/8", MIN_ZOOM, false);
    race_drag("zoom 1/3", 1 / 3.0, false);
    race_drag("zoom 32", MAX_ZOOM, false);
    race_drag("zoom 1, over a second such sprite", 1, true);
}
