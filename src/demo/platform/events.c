#include "platform.h"

#include <string.h>

/* SDL gives whole coordinates. The hit tests use the centre of that point, as drawing does. */
static hit_vec middle_of(int x, int y) { return (hit_vec){x + 0.5, y + 0.5}; }

static step_size step_size_of(unsigned modifiers) {
    return modifiers & KMOD_SHIFT               ? STEP_SNAPPED
           : modifiers & (KMOD_CTRL | KMOD_ALT) ? STEP_FINE
                                                : STEP_NORMAL;
}

static bool is_letter(int key) { return key >= 'a' && key <= 'z'; }

static int key_by_symbol(SDL_Keycode symbol) {
    switch (symbol) {
    case SDLK_LEFT: return KEY_LEFT;
    case SDLK_RIGHT: return KEY_RIGHT;
    case SDLK_UP: return KEY_UP;
    case SDLK_DOWN: return KEY_DOWN;
    case SDLK_PAGEUP: return KEY_PAGE_UP;
    case SDLK_PAGEDOWN: return KEY_PAGE_DOWN;
    case SDLK_HOME: return KEY_HOME;
    case SDLK_F1: return KEY_F1;
    case SDLK_KP_ENTER: return KEY_ENTER;
    case SDLK_KP_PLUS: return '+';
    case SDLK_KP_MINUS: return '-';
    case SDLK_KP_0: return '0';
    default: return symbol < 128 ? symbol : 0;
    }
}

/* The key that a US keyboard has in that place. */
static int key_by_place(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return 'a' + (int)(place - SDL_SCANCODE_A);
    /* The Turkish layout has minus where the US has plus, so there the two change places. */
    if (place == SDL_SCANCODE_MINUS)
        return SDL_GetKeyFromScancode(SDL_SCANCODE_EQUALS) == SDLK_MINUS ? '+' : '-';
    return place == SDL_SCANCODE_EQUALS ? '+' : place == SDL_SCANCODE_0 ? '0' : 0;
}

static int key_of(const app *a, SDL_Keysym pressed) {
    const int key = key_meant(a, key_by_symbol(pressed.sym), key_by_place(pressed.scancode));
    /* The desktop's own chords, for switching windows and filling the screen. */
    if ((key == '\t' || key == KEY_ENTER) && pressed.mod & (KMOD_ALT | KMOD_GUI)) return 0;
    if (is_letter(key) && pressed.mod & (KMOD_CTRL | KMOD_GUI))
        return WITH_CTRL + (pressed.mod & KMOD_SHIFT ? key - 'a' + 'A' : key);
    return key;
}

static hit_vec latest_position(SDL_Event move) {
    SDL_Event next;
    while (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION)
        SDL_PeepEvents(&move, 1, SDL_GETEVENT, SDL_MOUSEMOTION, SDL_MOUSEMOTION);
    return middle_of(move.motion.x, move.motion.y);
}

static hit_vec pointer_position(void) {
    hit_ivec at = {0, 0};
    SDL_GetMouseState(&at.x, &at.y);
    return middle_of(at.x, at.y);
}

/* Touchpads scroll by fractions of a notch. On macOS, Shift turns the wheel sideways. */
static double notches_of(const SDL_MouseWheelEvent *wheel) {
    const bool sideways = SDL_GetModState() & KMOD_SHIFT;
#if SDL_VERSION_ATLEAST(2, 0, 18)
    return wheel->preciseY != 0 || !sideways ? wheel->preciseY : -wheel->preciseX;
#else
    return wheel->y != 0 || !sideways ? wheel->y : -wheel->x;
#endif
}

bool translate_event(const app *a, const SDL_Event *event, input *out) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        *out =
            (input){INPUT_MOVE, latest_position(*event), .step = step_size_of(SDL_GetModState())};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *out = (input){event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                       middle_of(event->button.x, event->button.y),
                       .secondary = event->button.button != SDL_BUTTON_LEFT,
                       .step = step_size_of(SDL_GetModState())};
        return true;
    case SDL_MOUSEWHEEL:
        *out = (input){INPUT_WHEEL, pointer_position(), .notches = notches_of(&event->wheel),
                       .step = step_size_of(SDL_GetModState())};
        return true;
    case SDL_KEYDOWN:
        *out = (input){INPUT_KEY, .key = key_of(a, event->key.keysym),
                       .repeated = event->key.repeat, .step = step_size_of(event->key.keysym.mod)};
        return true;
    case SDL_WINDOWEVENT:
        *out = (input){event->window.event == SDL_WINDOWEVENT_LEAVE ? INPUT_LEAVE : INPUT_RESIZE,
                       .at = {event->window.data1, event->window.data2}};
        return event->window.event == SDL_WINDOWEVENT_LEAVE ||
               event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    default: return false;
    }
}

hit_vec drop_position(SDL_Window *handle) {
    /* Wayland tells no program where its window is. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) return pointer_position();
    hit_ivec at = {0, 0};
    hit_ivec corner = {0, 0};
    SDL_GetGlobalMouseState(&at.x, &at.y);
    SDL_GetWindowPosition(handle, &corner.x, &corner.y);
    return middle_of(at.x - corner.x, at.y - corner.y);
}
