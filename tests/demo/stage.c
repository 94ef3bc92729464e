#include "stage.h"

#include "draw/draw.h"
#include "platform/decode.h"
#include "platform/save.h"
#include "test.h"

#include <stdlib.h>

exit_status start_from(scene *s, const char *const *words) {
    int count = 0;
    while (words[count]) count++;
    options o;
    if (!parse_options(&o, count, (char *const *)words, stderr)) abort();
    return start_scene(s, &o);
}

void move_to(scene *s, hit_vec at) { scene_apply(s, (input){INPUT_MOVE, .at = at}); }
void press_at(scene *s, hit_vec at) { scene_apply(s, (input){INPUT_PRESS, .at = at}); }
void release(scene *s) { scene_apply(s, (input){INPUT_RELEASE, .at = s->pointer.window}); }

void click_at(scene *s, hit_vec at) {
    press_at(s, at);
    release(s);
}

void drag_between(scene *s, hit_vec from, hit_vec to, step_size size) {
    press_at(s, from);
    scene_apply(s, (input){INPUT_MOVE, .at = to, .step = size});
    release(s);
}

request tap(scene *s, int key, step_size size) {
    return scene_apply(s, (input){INPUT_KEY, .key = key, .step = size});
}

void type(scene *s, const char *keys) {
    for (; *keys; keys++) tap(s, *keys, STEP_NORMAL);
}

image render(const scene *s, double density) {
    static image font;
    image frame = {0};
    if (!font.pixels && !load_embedded(&font, &asset_font, &(error_text){""})) abort();
    if (!image_resize(&frame, (int)(s->view.size.x * density), (int)(s->view.size.y * density)))
        abort();
    draw_scene(&frame, s, &font);
    return frame;
}

int64_t count_colour(const image *frame, colour wanted) {
    int64_t count = 0;
    for (const colour *pixel = frame->pixels; pixel < image_row(frame, frame->height); pixel++)
        count += *pixel == wanted;
    return count;
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void write_block(const char *path, int width, int height, colour paint) {
    image block = {0};
    assert_true(image_resize(&block, width, height));
    for (int i = 0; i < width * height; i++) block.pixels[i] = paint;
    assert_null(save_png(&block, path));
    image_free(&block);
}
