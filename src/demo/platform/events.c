#include "events.h"

#include <string.h>

/* SDL gives whole coordinates. The tests use the centre of that square, as drawing does. */
static hit_vec middle_of(int x, int y) { return (hit_vec){x + 0.5, y + 0.5}; }

static step_size step_size_of(unsigned modifiers) {
    return modifiers & KMOD_SHIFT               ? STEP_SNAPPED
           : modifiers & (KMOD_CTRL | KMOD_ALT) ? STEP_FINE
                                                : STEP_NORMAL;
}

static int key_of(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_LEFT: return KEY_LEFT;
    case SDLK_RIGHT: return KEY_RIGHT;
    case SDLK_UP: return KEY_UP;
    case SDLK_DOWN: return KEY_DOWN;
    case SDLK_PAGEUP: return KEY_PAGE_UP;
    case SDLK_PAGEDOWN: return KEY_PAGE_DOWN;
    case SDLK_F1: return KEY_F1;
    case SDLK_KP_PLUS: return '+';
    case SDLK_KP_MINUS: return '-';
    case SDLK_KP_0: return '0';
    case SDLK_TAB: return key.mod & (KMOD_ALT | KMOD_GUI) ? 0 : '\t'; /* switching windows */
    default: break;
    }
    if (key.sym < 128) return key.sym;
    /* On a layout without Latin letters, go by where the key is. */
    return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
               ? 'a' + (int)(key.scancode - SDL_SCANCODE_A)
               : 0;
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

/* Touchpads scroll by fractions of a notch. */
static double notches_of(const SDL_MouseWheelEvent *wheel) {
#if SDL_VERSION_ATLEAST(2, 0, 18)
    return wheel->preciseY;
#else
    return wheel->y;
#endif
}

bool translate_event(const SDL_Event *event, input *out) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        *out =
            (input){INPUT_MOVE, latest_position(*event), .step = step_size_of(SDL_GetModState())};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *out = (input){event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                       middle_of(event->button.x, event->button.y),
                       .secondary = event->button.button != SDL_BUTTON_LEFT};
        return true;
    case SDL_MOUSEWHEEL:
        *out = (input){INPUT_WHEEL, pointer_position(), .notches = notches_of(&event->wheel),
                       .step = step_size_of(SDL_GetModState())};
        return true;
    case SDL_KEYDOWN:
        *out = (input){INPUT_KEY, .key = key_of(event->key.keysym), .repeated = event->key.repeat,
                       .step = step_size_of(event->key.keysym.mod)};
        return true;
    case SDL_WINDOWEVENT:
        *out = (input){event->window.event == SDL_WINDOWEVENT_LEAVE ? INPUT_LEAVE : INPUT_RESIZE,
                       .at = {event->window.data1, event->window.data2}};
        return event->window.event == SDL_WINDOWEVENT_LEAVE ||
               event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    default: return false;
    }
}

hit_vec drop_position(SDL_Window *window) {
    /* Wayland tells no program where its window is. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) return pointer_position();
    hit_ivec at = {0, 0};
    hit_ivec corner = {0, 0};
    SDL_GetGlobalMouseState(&at.x, &at.y);
    SDL_GetWindowPosition(window, &corner.x, &corner.y);
    return middle_of(at.x - corner.x, at.y - corner.y);
}

bool release_was_lost(void) {
    if (SDL_GetGlobalMouseState(NULL, NULL) != 0) return false;
    SDL_PumpEvents();
    return !SDL_HasEvent(SDL_MOUSEBUTTONUP);
}
