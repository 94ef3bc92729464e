/* From SDL's events to the scene's input values. */
#ifndef EVENTS_H
#define EVENTS_H

#include "ui/input.h"

#include <SDL.h>

/* False for an event that means nothing to the scene. Mouse moves that are waiting behind this one
 * are taken from the queue and merged into it. */
bool translate_event(const SDL_Event *event, input *out);

/* Where the pointer really is, even while another program is dragging a file over the window. */
hit_vec drop_position(SDL_Window *window);

/* A release outside the window may send no event. True if that has happened. */
bool release_was_lost(void);

#endif
