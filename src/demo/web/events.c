/* From the browser's mouse, touch and keyboard events to input values. */
#include "web.h"

#include <ctype.h>
#include <string.h>

static step_size step_of(bool shift, bool ctrl_or_alt) {
    return shift ? STEP_SNAPPED : ctrl_or_alt ? STEP_FINE : STEP_NORMAL;
}

/* ---- The mouse. The hit tests use the centre of the point that it is on, as drawing does. */

static void use_mouse(input in, double x, double y, bool shift, bool ctrl_or_alt) {
    in.at = (hit_vec){floor(x) + 0.5, floor(y) + 0.5};
    in.step = step_of(shift, ctrl_or_alt);
    apply_input(&demo, in);
}

void EXPORT(web_move)(bool button_held, double x, double y, bool shift, bool ctrl_or_alt) {
    if (!button_held) end_drag(&demo); /* in case its release was lost */
    use_mouse((input){.kind = INPUT_MOVE}, x, y, shift, ctrl_or_alt);
}

void EXPORT(web_button)(bool down, bool secondary, double x, double y, bool shift,
                        bool ctrl_or_alt) {
    const input in = {down ? INPUT_PRESS : INPUT_RELEASE, .secondary = secondary};
    use_mouse(in, x, y, shift, ctrl_or_alt);
}

void EXPORT(web_wheel)(double notches, double x, double y, bool shift, bool ctrl_or_alt) {
    use_mouse((input){INPUT_WHEEL, .notches = notches}, x, y, shift, ctrl_or_alt);
}

const char *EXPORT(web_cursor)(void) {
    return (const char *[CURSORS]){"default", "pointer", "move"}[cursor_of(&demo)];
}

void EXPORT(web_leave)(void) { apply_input(&demo, (input){.kind = INPUT_LEAVE}); }

/* Gets the fingers that are down now, and the places of the first two. */
void EXPORT(web_touch)(int fingers, bool cancelled, double x1, double y1, double x2, double y2) {
    if (cancelled) cancel_drag(&demo);
    apply_input(&demo, (input){INPUT_TOUCH, {x1, y1}, .fingers = fingers, .second = {x2, y2}});
}

/* ---- Keys */

bool browser_keeps_key(int key) {
    const bool ours = key == WITH_CTRL + 'z' || key == WITH_CTRL + 'Z' || key == WITH_CTRL + 'c';
    return key == '\t' || key == KEY_F1 || (key >= WITH_CTRL && !ours);
}

/* `name` is a KeyboardEvent's key, such as "q", or its code, such as "KeyQ". */
static int key_named(const char *name) {
    static const struct {
        const char *name;
        int key;
    } named[] = {{"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT},
                 {"ArrowUp", KEY_UP},     {"ArrowDown", KEY_DOWN},
                 {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN},
                 {"Home", KEY_HOME},      {"Escape", KEY_ESCAPE},
                 {"Backspace", '\b'},     {"Enter", KEY_ENTER},
                 {"Minus", '-'},          {"Equal", '+'},
                 {"Digit0", '0'}};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (strcmp(name, named[i].name) == 0) return named[i].key;
    if (strncmp(name, "Key", 3) == 0) name += 3;
    return strlen(name) == 1 ? tolower(*name) : 0;
}

/* Returns false if the key is left to the browser, as are Alt and Cmd with an arrow, which go back
 * and forward. */
bool EXPORT(web_key)(const char *const names[2], bool ctrl, bool cmd, bool shift, bool alt,
                     bool repeated) {
    int key = key_meant(&demo, key_named(names[0]), key_named(names[1]));
    const bool arrow = key >= KEY_LEFT && key <= KEY_DOWN;
    if (cmd || (ctrl && !arrow)) key = WITH_CTRL + (shift ? toupper(key) : key);
    const input in = {INPUT_KEY, .key = key, .repeated = repeated, .step = step_of(shift, ctrl)};
    return !alt && !browser_keeps_key(key) && apply_input(&demo, in);
}
