#include "stage.h"

#include "test.h"

#include <stdlib.h>
#include <string.h>

/* The services only note that they were asked for. */
static service asked;
static void reload(app *d) { (void)d, asked = RELOAD; }
static void copy_code(app *d) { (void)d, asked = COPY_CODE; }
static void copy_command(app *d) { (void)d, asked = COPY_COMMAND; }
static void save_screenshot(app *d) { (void)d, asked = SAVE_SCREENSHOT; }

exit_status start_from(app *d, const char *const *arguments) {
    int count = 0;
    while (arguments[count]) count++;
    options o;
    if (!parse_options(&o, count, (char *const *)arguments, stderr)) abort();
    host h = desktop_host();
    h.services[RELOAD] = reload;
    h.services[COPY_CODE] = copy_code;
    h.services[COPY_COMMAND] = copy_command;
    h.services[SAVE_SCREENSHOT] = save_screenshot;
    return start_app(d, &o, h);
}

exit_status start_from_command(app *d, char *command_line) {
    const char *arguments[48] = {NULL};
    int count = 0; /* the tests' paths have no spaces or quotes in them */
    for (char *word = strtok(command_line, " '"); word; word = strtok(NULL, " '"))
        arguments[count++] = word;
    const exit_status status = start_from(d, arguments);
    free(command_line);
    return status;
}

void finish(app *d) { scene_free(&d->scene); }

void settle(app *d) {
    app_update(d);
    app_search(d, true);
}

service replay(app *d, input in) {
    asked = NO_SERVICE;
    apply_input(d, in);
    settle(d);
    return asked;
}

void move_to(app *d, hit_vec at) { replay(d, (input){INPUT_MOVE, .at = at}); }
void press_at(app *d, hit_vec at) { replay(d, (input){INPUT_PRESS, .at = at}); }
void release(app *d) { replay(d, (input){INPUT_RELEASE, .at = d->pointer.window}); }

void click_at(app *d, hit_vec at) {
    press_at(d, at);
    release(d);
}

void right_click_at(app *d, hit_vec at) {
    replay(d, (input){INPUT_PRESS, at, .secondary = true});
    replay(d, (input){INPUT_RELEASE, at, .secondary = true});
}

void put_fingers(app *d, int count, hit_vec first, hit_vec second) {
    replay(d, (input){INPUT_TOUCH, first, .fingers = count, .second = second});
}

void touch(app *d, hit_vec from, hit_vec to) {
    put_fingers(d, 1, from, from);
    put_fingers(d, 1, to, to);
    put_fingers(d, 0, to, to);
}

static page last_read;

static const words *look_for(const app *d, const char *text) {
    read_window(d);
    for (int i = 0; i < last_read.count; i++)
        if (strcmp(last_read.all[i].text, text) == 0) return &last_read.all[i];
    return NULL;
}

service click_label(app *d, const char *label) {
    if (!look_for(d, label)) click_at(d, box_centre(find_words(d, "Menu")->area));
    const service result =
        replay(d, (input){INPUT_PRESS, .at = box_centre(find_words(d, label)->area)});
    release(d);
    return result;
}

void resize(app *d, int width, int height) {
    replay(d, (input){INPUT_RESIZE, .at = {width, height}});
}

void drag_between(app *d, hit_vec from, hit_vec to, step_size size) {
    press_at(d, from);
    replay(d, (input){INPUT_MOVE, .at = to, .step = size});
    release(d);
}

service tap(app *d, int key, step_size size) {
    return replay(d, (input){INPUT_KEY, .key = key, .step = size});
}

void type(app *d, const char *keys) {
    for (; *keys; keys++) tap(d, *keys, STEP_NORMAL);
}

static void note_words(void *user, const char *text, size_t length, box area, colour paint) {
    page *to = user;
    if (length == 0) return;
    assert_true(to->count < COUNT(to->all));
    words *w = &to->all[to->count++];
    *w = (words){.area = area, .paint = paint};
    snprintf(w->text, sizeof w->text, "%.*s", (int)length, text);
}

static image draw(const app *d, double density, bool screenshot) {
    static image font;
    image frame = {0};
    if (!font.pixels && !load_embedded(&font, &asset_font, &(line){""})) abort();
    if (!image_resize(&frame, (int)(d->window_size.x * density), (int)(d->window_size.y * density)))
        abort();
    last_read.count = 0;
    const canvas on = {&frame, .font = &font, .listener = note_words, .user = &last_read};
    if (!draw_app(on, d, screenshot)) abort();
    return frame;
}

image render(const app *d, double density) { return draw(d, density, false); }
image take_screenshot(const app *d) { return draw(d, 1, true); }

int64_t count_colour(const image *frame, colour wanted) {
    int64_t count = 0;
    for (const colour *pixel = frame->pixels; pixel < image_row(frame, frame->height); pixel++)
        count += *pixel == wanted;
    return count;
}

int64_t painted(const app *d, double density, colour wanted) {
    image frame = render(d, density);
    int64_t count = count_colour(&frame, wanted);
    image_free(&frame);
    return count;
}

int64_t painted_in(const app *d, box area, colour wanted) {
    image frame = render(d, 1);
    int64_t count = 0;
    for (int y = (int)area.y; y < area.y + area.h; y++)
        for (int x = (int)area.x; x < area.x + area.w; x++)
            count += image_row(&frame, y)[x] == wanted;
    image_free(&frame);
    return count;
}

const page *read_window(const app *d) {
    image frame = render(d, 0.25); /* the words are the same at any density */
    image_free(&frame);
    return &last_read;
}

static void give_up_on(const char *text) {
    for (int i = 0; i < last_read.count; i++) fprintf(stderr, "  %s\n", last_read.all[i].text);
    fail_msg("the window says all that, but not '%s'", text);
    abort();
}

const words *find_words(const app *d, const char *text) {
    const words *found = look_for(d, text);
    if (!found) give_up_on(text);
    return found;
}

const words *find_start(const app *d, const char *text) {
    read_window(d);
    for (int i = 0; i < last_read.count; i++)
        if (strncmp(last_read.all[i].text, text, strlen(text)) == 0) return &last_read.all[i];
    give_up_on(text);
    return NULL;
}

bool says(const app *d, const char *part) {
    read_window(d);
    for (int i = 0; i < last_read.count; i++)
        if (strstr(last_read.all[i].text, part)) return true;
    return false;
}

void assert_says(const app *d, const char *part) {
    if (!says(d, part)) give_up_on(part);
}

box find_handle(const app *d, const char *hint) { return find_handle_of(d, NO_SPRITE, hint); }

box find_handle_of(const app *d, int index, const char *hint) {
    const int spacing = 20 /* a handle's width */;
    for (int y = 0; y < d->window_size.y; y += spacing) {
        for (int x = 0; x < d->window_size.x; x += spacing) {
            const control c = control_at(d, (hit_vec){x, y});
            if (index != NO_SPRITE && c.which != index) continue;
            if (c.hint && strncmp(c.hint, hint, strlen(hint)) == 0) return c.area;
        }
    }
    return (box){0};
}

box slider_track(const app *d) {
    const double knob_radius = 7;
    const box label = find_words(d, "Solid above alpha ")->area;
    const hit_vec on_track = {label.x + label.w + 60, box_centre(label).y};
    return box_grown(control_at(d, on_track).area, -knob_radius);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

image plain_image(int width, int height, colour paint) {
    image made = {0};
    assert_true(image_resize(&made, width, height));
    paint_rect(&made, (hit_rect){0, 0, width, height}, paint);
    return made;
}

void paint_rect(image *on, hit_rect r, colour paint) {
    for (int i = 0; i < r.w * r.h; i++) image_row(on, r.y + i / r.w)[r.x + i % r.w] = paint;
}

void write_block(const char *path, int width, int height, colour paint) {
    image block = plain_image(width, height, paint);
    assert_null(save_png(&block, path));
    image_free(&block);
}
