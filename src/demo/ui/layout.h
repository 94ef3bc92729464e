/* Where the controls are in the window. The pointer and the drawing code both ask here. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "scene/scene.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 480, MARGIN = 16, HANDLE_RADIUS = 10 };

box top_bar(const view *v);
box bottom_bar(const view *v);
/* What the bars leave, or the whole window without guides. */
box stage_box(const scene *s);
/* The line of the bottom bar that holds the slider and the buttons. */
box control_row(const view *v);
box slider_track(const view *v);

typedef struct button {
    const char *label;
    int key; /* a click is this key */
    toggle shows;
    double width;
} button;

enum { BUTTONS = 5 };
extern const button buttons[BUTTONS];
box button_box(const view *v, int index);

/* The first four belong to the selected sprite. */
typedef enum handle {
    HANDLE_ROTATE,
    HANDLE_SCALE,
    HANDLE_FLIP_X,
    HANDLE_FLIP_Y,
    HANDLE_RAY,
    HANDLES
} handle;

/* False if the handle is not shown. */
bool handle_position(const scene *s, handle which, hit_vec *position);
/* HANDLES if there is none at that point. */
handle handle_at(const scene *s, hit_vec point);

#endif
