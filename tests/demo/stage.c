#include "stage.h"

#include "draw/draw.h"
#include "platform/decode.h"
#include "platform/save.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

exit_status start_from(scene *s, const char *const *words) {
    int count = 0;
    while (words[count]) count++;
    options o;
    if (!parse_options(&o, count, (char *const *)words, stderr)) abort();
    return start_scene(s, &o);
}

void settle(scene *s) {
    scene_update(s);
    scene_search(s, true);
}

request replay(scene *s, input in) {
    const request asked = apply_input(s, in);
    settle(s);
    return asked;
}

void move_to(scene *s, hit_vec at) { replay(s, (input){INPUT_MOVE, .at = at}); }
void press_at(scene *s, hit_vec at) { replay(s, (input){INPUT_PRESS, .at = at}); }
void release(scene *s) { replay(s, (input){INPUT_RELEASE, .at = s->pointer.window}); }

void click_at(scene *s, hit_vec at) {
    press_at(s, at);
    release(s);
}

static const widget *find_label(const widget_list *list, const char *label) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].label, label) == 0) return &list->items[i];
    return NULL;
}

request click_label(scene *s, const char *label) {
    widget_list list;
    list_widgets(s, &list);
    if (!find_label(&list, label) && !s->on[SHOW_MENU])
        click_at(s, box_centre(find_label(&list, "Menu")->area));
    if (s->on[SHOW_MENU]) list_menu(s, &list);
    const widget *found = find_label(&list, label);
    if (!found) abort();
    const request asked = replay(s, (input){INPUT_PRESS, .at = box_centre(found->area)});
    release(s);
    return asked;
}

void resize(scene *s, int width, int height) {
    replay(s, (input){INPUT_RESIZE, .at = {width, height}});
}

void drag_between(scene *s, hit_vec from, hit_vec to, step_size size) {
    press_at(s, from);
    replay(s, (input){INPUT_MOVE, .at = to, .step = size});
    release(s);
}

request tap(scene *s, int key, step_size size) {
    return replay(s, (input){INPUT_KEY, .key = key, .step = size});
}

void type(scene *s, const char *keys) {
    for (; *keys; keys++) tap(s, *keys, STEP_NORMAL);
}

image render(const scene *s, double density) {
    static image font;
    image frame = {0};
    if (!font.pixels && !load_embedded(&font, &asset_font, &(error_text){""})) abort();
    if (!image_resize(&frame, (int)(s->window_size.x * density), (int)(s->window_size.y * density)))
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

int64_t painted(const scene *s, double density, colour wanted) {
    image frame = render(s, density);
    int64_t count = count_colour(&frame, wanted);
    image_free(&frame);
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
