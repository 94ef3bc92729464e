#include "user.h"

#include "test.h"

#include <string.h>

static bool one_in(user *u, int n) { return random_int(u->r, 1, n) == 1; }

static void step(user *u, input in, step_kind kind) {
    replay(u->d, in);
    u->after_step(u, kind);
}

/* ---- Files */

static const char *const files[] = {"user_sheet.png", "user_keyed.png", "user_tiny.png"};

/* A row of soft-edged blocks, 16 texels apart; the second file's are on magenta. */
static void write_file(int index, hit_ivec size) {
    image art = plain_image(size.x, size.y, index == 1 ? 0xFFFF00FF : 0);
    for (int x = 0; x + 16 <= size.x; x += 16) {
        paint_rect(&art, (hit_rect){x + 2, 2, 12, size.y - 4}, index == 1 ? OPAQUE : 0x40225588);
        paint_rect(&art, (hit_rect){x + 4, 4, 5 + x / 16, size.y - 8}, 0xFF225588);
    }
    assert_null(save_png(&art, files[index]));
    image_free(&art);
}

void write_user_files(void) {
    static const hit_ivec sizes[] = {{64, 16}, {80, 56}, {16, 13}};
    for (int i = 0; i < COUNT(files); i++) write_file(i, sizes[i]);
}

const char *any_user_file(rng *r) { return RANDOM_ITEM(r, files); }

/* ---- Where to point. Chance alone would rarely find a sprite or a control. */

static hit_vec point_in(user *u, box area) {
    const double x = random_real(u->r, area.x, area.x + area.w);
    return (hit_vec){floor(x) + 0.5, floor(random_real(u->r, area.y, area.y + area.h)) + 0.5};
}

static hit_vec near(user *u, hit_vec at, double reach) {
    return point_in(u, box_around(at, 2 * reach, 2 * reach));
}

static hit_vec any_target(user *u) {
    const app *d = u->d;
    const sprite *either = &d->scene.sprites[random_int(u->r, 0, 1)];
    if (one_in(u, 8)) return box_centre(rotate_handle_box(d, d->selected));
    if (one_in(u, 8)) return box_centre(find_handle(d, "Drag to scale"));
    if (one_in(u, 5)) return near(u, point_shown(d, either->footprint.centroid), 6);
    if (one_in(u, 5)) return point_in(u, stage_box(d));
    for (int tries = 0;; tries++) {
        const hit_vec at = point_in(u, window_box(d));
        const control c = control_at(d, at);
        if (c.command || (c.press && c.press != close_modals) || tries == 40) return at;
    }
}

/* ---- Gestures */

static void press_a_key(user *u) {
    const command_list list = list_commands(u->d);
    const command *c = list.all[random_int(u->r, 0, list.count - 1)];
    input in = {INPUT_KEY, .key = c->keys[random_int(u->r, 0, KEYS_PER_COMMAND - 1)]};
    if (!in.key) in.key = one_in(u, 6) ? KEY_ESCAPE : c->keys[0];
    in.step = (step_size)random_int(u->r, STEP_NORMAL, STEP_FINE);
    step(u, in, STEP_BEGINS_GESTURE);
    for (in.repeated = true; one_in(u, 3);) step(u, in, STEP_CONTINUES);
}

hit_ivec any_window_size(rng *r) {
    static const hit_ivec sizes[] = {{1120, 640}, {390, 844}, {844, 390}, {640, 480}, {320, 568}};
    if (random_int(r, 0, 3)) return RANDOM_ITEM(r, sizes);
    const int width = random_int(r, 4, 1400);
    return (hit_ivec){width, random_int(r, 4, 900)};
}

static void resize_window(user *u) {
    const hit_ivec size = any_window_size(u->r);
    step(u, (input){INPUT_RESIZE, .at = {size.x, size.y}}, STEP_ONLY_LOOKS);
}

/* False if neither sprite is from that file. */
static bool edit_a_file(user *u) {
    static const hit_ivec sizes[] = {{64, 16}, {96, 16}, {80, 56}, {41, 33}};
    const int index = random_int(u->r, 0, COUNT(files) - 1);
    write_file(index, RANDOM_ITEM(u->r, sizes));
    bool reloaded = false;
    for (int i = 0; i < SPRITES; i++) {
        const char *path = u->d->scene.sprites[i].path;
        if (!path || strcmp(path, files[index]) != 0) continue;
        reload_sprite(u->d, i);
        reloaded = true;
    }
    return reloaded;
}

static void load_files(user *u) {
    const char *paths[] = {any_user_file(u->r), "no_such_file.png"};
    if (!one_in(u, 5)) paths[1] = any_user_file(u->r);
    const int count = one_in(u, 3) ? 2 : 1;
    const bool reloaded = one_in(u, 2) && edit_a_file(u);
    if (!reloaded && one_in(u, 2))
        drop_files(u->d, paths, count, point_in(u, window_box(u->d)));
    else if (!reloaded)
        open_files(u->d, paths, count, u->d->selected);
    settle(u->d);
    u->after_step(u, STEP_LOADS);
}

static void interrupt(user *u) {
    if (one_in(u, 8)) press_a_key(u);
    if (one_in(u, 40)) resize_window(u);
    if (one_in(u, 80)) load_files(u);
}

static void move_mouse(user *u) {
    step(u, one_in(u, 4) ? (input){.kind = INPUT_LEAVE} : (input){INPUT_MOVE, .at = any_target(u)},
         STEP_CONTINUES);
}

static void click_or_drag(user *u) {
    input in = {INPUT_MOVE, any_target(u), .secondary = one_in(u, 6)};
    step(u, in, STEP_CONTINUES);
    u->holding = true;
    in.kind = INPUT_PRESS;
    step(u, in, STEP_BEGINS_GESTURE);
    for (in.kind = INPUT_MOVE; one_in(u, 2); interrupt(u)) {
        in.at = near(u, in.at, one_in(u, 3) ? 3 : 70);
        step(u, in, STEP_CONTINUES);
    }
    u->holding = false;
    in.kind = INPUT_RELEASE;
    step(u, in, STEP_CONTINUES);
}

static void turn_wheel(user *u) {
    input in = {INPUT_WHEEL, .at = any_target(u)};
    for (int i = 0; i == 0 || one_in(u, 2); i++) {
        in.notches = random_real(u->r, -4, 6);
        step(u, in, i == 0 ? STEP_BEGINS_GESTURE : STEP_CONTINUES);
    }
}

static void fingers(user *u, int count, hit_vec first, hit_vec second, step_kind kind) {
    u->holding = count > 0;
    step(u, (input){INPUT_TOUCH, first, .fingers = count, .second = second}, kind);
}

/* Its first finger is already down. The last to lift wanders about before it does. */
static void finish_pinch(user *u, hit_vec first) {
    const hit_vec second = point_in(u, window_box(u->d));
    fingers(u, 2, first, second, STEP_ONLY_LOOKS);
    static const int counts[] = {2, 2, 1, 1, 0};
    for (int i = 0; i < COUNT(counts); i++) {
        first = near(u, first, 60);
        fingers(u, counts[i], first, near(u, second, 60), STEP_ONLY_LOOKS);
    }
}

static void pinch(user *u) {
    const hit_vec first = any_target(u), wobbled = near(u, first, 5);
    fingers(u, 1, first, first, STEP_ONLY_LOOKS);
    fingers(u, 1, wobbled, wobbled, STEP_ONLY_LOOKS);
    finish_pinch(u, wobbled);
}

static void tap_or_slide(user *u) {
    hit_vec at = any_target(u);
    fingers(u, 1, at, at, STEP_BEGINS_GESTURE);
    for (; !one_in(u, 3); interrupt(u)) {
        at = near(u, at, one_in(u, 3) ? 3 : 70);
        fingers(u, 1, at, at, STEP_CONTINUES);
    }
    if (one_in(u, u->d->drag.moved ? 2 : 6))
        finish_pinch(u, at);
    else
        fingers(u, 0, at, at, STEP_CONTINUES);
}

/* In a top corner; or on the status line, and then perhaps up onto the stage. */
static void touch_a_bar(user *u) {
    const box bar = bottom_bar_box(u->d);
    if (!u->d->guides || modal_is_open(u->d) || bar.y < 200 || bar.w < 320) return;
    hit_vec at = one_in(u, 2) ? (hit_vec){4, 4} : point_in(u, (box){0, bar.y + 1, bar.w, 8});
    fingers(u, 1, at, at, STEP_ONLY_LOOKS);
    if (one_in(u, 2)) at = point_in(u, stage_box(u->d));
    fingers(u, 1, at, at, STEP_ONLY_LOOKS);
    fingers(u, 0, at, at, STEP_ONLY_LOOKS);
}

/* Vast sprites would only make the run slow. */
static void shrink_vast_sprites(user *u) {
    for (int i = 0; i < SPRITES; i++) {
        if (box_area(sprite_box(&u->d->scene.sprites[i])) < 1e6) continue;
        step(u, (input){INPUT_KEY, .key = u->d->selected == i ? '\b' : '\t'}, STEP_BEGINS_GESTURE);
    }
}

void act_at_random(user *u) {
    static void (*const gestures[])(user *) = {
        press_a_key, press_a_key,   press_a_key,   press_a_key,  press_a_key,
        move_mouse,  click_or_drag, click_or_drag, tap_or_slide, tap_or_slide,
        turn_wheel,  pinch,         touch_a_bar,   resize_window};
    if (one_in(u, 25))
        load_files(u);
    else
        RANDOM_ITEM(u->r, gestures)(u);
    shrink_vast_sprites(u);
}
