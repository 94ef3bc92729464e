/* The fixed parts of the window. From the top: a bar, the stage, any panels, and another bar. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "scene/scene.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 480, MARGIN = 16 };

box window_box(const scene *s);
/* What the bars and panels leave, or the whole window without guides. */
box stage_box(const scene *s);

box top_bar(const scene *s);
/* The part of the top bar that is about one test. */
typedef enum half { SQUARE_HALF, SPRITES_HALF } half;
box heading_box(const scene *s, half which);

/* A panel that is not shown has no height. The explanation is Triangles or Steps. */
box explanation_panel(const scene *s);
box filmstrip_panel(const scene *s);
double panels_height(const scene *s);

box bottom_bar(const scene *s);
/* The line of the bottom bar that holds the slider and the buttons. */
box control_row(const scene *s);
box slider_track(const scene *s);

/* The part of a bar or a panel that holds things: a column in the middle of a wide window. */
box content_of(box bar);

#endif
