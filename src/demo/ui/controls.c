#include "controls.h"

#ifdef __APPLE__
#define CTRL "Cmd+"
#else
#define CTRL "Ctrl+"
#endif

const control controls[CONTROLS] = {
    [CONTROL_DRAG] = {"Drag", "Move a sprite, or a handle", .heading = "Sprites"},
    [CONTROL_DROP] = {"Drop files", .help = "Replace one sprite, or both"},
    [CONTROL_SELECT] = {"Tab", "Select the other sprite", {'\t'}, .act = select_other},
    [CONTROL_NUDGE] = {"← → ↑ ↓",
                       "Nudge",
                       {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN},
                       .act = nudge,
                       .repeats = true},
    [CONTROL_ROTATE] = {"Q  E", "Rotate", {'q', 'e'}, .act = rotate, .repeats = true},
    [CONTROL_SCALE] = {"S  W", "Shrink, grow", {'s', 'w'}, .act = scale, .repeats = true},
    [CONTROL_FLIP] = {"X  Y", "Flip", {'x', 'y'}, .act = flip},
    [CONTROL_RESET] = {"Backspace", "Reset the pose", {'\b'}, .act = reset_pose},
    [CONTROL_TOLERANCE] =
        {"A  D", "Lower, raise the tolerance", {'a', 'd'}, .act = step_tolerance, .repeats = true},
    [CONTROL_SHIFT] = {"with Shift", .help = "Large, snapped steps"},
    [CONTROL_ALT] = {"with Alt", .help = "Fine steps"},
    [CONTROL_UNDO] = {CTRL "Z", "Undo", {WITH_CTRL + 'z'}, .act = undo, .repeats = true},
    [CONTROL_REDO] = {CTRL "Shift+Z", "Redo", {WITH_CTRL + 'Z'}, .act = redo, .repeats = true},
    [CONTROL_ESCAPE] = {"Esc", "Cancel a drag; close things", {KEY_ESCAPE}, .act = escape},
    [CONTROL_GRID] = {CTRL "G",
                      "Cut a sheet into frames",
                      {WITH_CTRL + 'g'},
                      .act = prepare_grid,
                      .flips = EDIT_GRID,
                      .heading = "Your art"},
    [CONTROL_STEP_FRAME] = {"PgUp  PgDn",
                            "Previous, next frame",
                            {KEY_PAGE_UP, KEY_PAGE_DOWN},
                            .act = step_frame,
                            .repeats = true},
    [CONTROL_PICK_COLOUR] = {CTRL "K",
                             "Pick the transparent colour",
                             {WITH_CTRL + 'k'},
                             .flips = PICK_COLOUR},
    [CONTROL_NEXT_BACKDROP] = {"Z", "Next backdrop", {'z'}, .act = next_backdrop},
    [CONTROL_RELOAD] = {"R", "Reload both images now", {'r'}, .asks = REQUEST_RELOAD},
    [CONTROL_NEW_SQUARE] = {"N", "New square", {'n'}, .act = new_square, .heading = "The tests"},
    [CONTROL_TRIANGLES] = {"T", "Explain the square test", {'t'}, .flips = SHOW_TRIANGLES},
    [CONTROL_STEPS] = {"V", "Explain the sprite test", {'v'}, .flips = SHOW_STEPS},
    [CONTROL_MASK] = {"M", "Show which pixels collide", {'m'}, .flips = SHOW_MASK},
    [CONTROL_WAY_OUT] = {"U", "Show the shortest way out", {'u'}, .flips = SHOW_WAY_OUT},
    [CONTROL_SLIDE] = {"O", "Slide, and never overlap", {'o'}, .flips = SLIDE_MODE},
    [CONTROL_RAY] = {"B", "Cast a ray to the pointer", {'b'}, .flips = RAY_TOOL},
    [CONTROL_ZOOM] =
        {"Wheel  −  +", "Zoom", {'-', '+', '='}, .act = zoom, .repeats = true, .heading = "View"},
    [CONTROL_PAN] = {"J  L  I  K",
                     "Pan; or drag the background",
                     {'j', 'l', 'i', 'k'},
                     .act = pan,
                     .repeats = true},
    [CONTROL_FIT] = {"F", "Fit the sprites in the window", {'f'}, .act = show_sprites},
    [CONTROL_EVERYTHING] = {"Home", "Fit the square too", {KEY_HOME}, .act = show_everything},
    [CONTROL_ACTUAL_SIZE] = {"0", "Actual size", {'0'}, .act = show_actual_size},
    [CONTROL_GUIDES] = {"G", "Hide or show the guides", {'g'}, .flips = SHOW_GUIDES},
    [CONTROL_MENU] = {"Right click", "Open the menu", .flips = SHOW_MENU},
    [CONTROL_HELP] = {"H  F1", "List the controls", {'h', KEY_F1}, .flips = SHOW_HELP},
    [CONTROL_COPY_CODE] = {CTRL "C",
                           "Copy this as a C program",
                           {WITH_CTRL + 'c'},
                           .asks = REQUEST_COPY_CODE,
                           .heading = "Take away"},
    [CONTROL_COPY_COMMAND] = {"C",
                              "Copy this as a command line",
                              {'c'},
                              .asks = REQUEST_COPY_COMMAND},
    [CONTROL_SCREENSHOT] = {"P", "Save a screenshot", {'p'}, .asks = REQUEST_SCREENSHOT},

    /* For the mouse only. */
    [CONTROL_SHOW_FRAME] = {.act = show_frame},
    [CONTROL_ADJUST_GRID] = {.act = adjust_grid},
    [CONTROL_REMOVE_GRID] = {.act = remove_grid},
    [CONTROL_CLEAR_KEY] = {.act = clear_key},
    [CONTROL_SET_BACKDROP] = {.act = set_backdrop},
    [CONTROL_ANSWER_OFFER] = {.act = answer_offer},
};

const control *control_for_key(int key, int *which) {
    for (const control *c = controls; c < controls + CONTROLS; c++)
        for (*which = 0; *which < KEYS_PER_CONTROL && c->keys[*which]; ++*which)
            if (c->keys[*which] == key) return c;
    return NULL;
}

request use_control(scene *s, const control *c, action a) {
    s->notice[0] = '\0';
    if (c->act) c->act(s, a);
    if (c->flips) flip_toggle(s, c->flips);
    return c->asks;
}
