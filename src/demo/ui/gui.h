/* A small immediate-mode GUI. A panel's functions say what is on screen: they draw, and as they go
 * they add the controls that can be pressed. To find what the pointer is over, the same functions
 * are run on an empty canvas. So what is drawn and what is clicked cannot disagree. */
#ifndef GUI_H
#define GUI_H

#include "commands.h"
#include "palette.h"

#define CARD_RADIUS 8.0
#define SMALL_BUTTON 24.0
#define FINGER_WIDTH 44.0

struct gui {
    canvas canvas;
    uint8_t *stencil; /* a byte for each of its pixels, 0 at the start of a frame */
    box area;         /* where a docked panel's contents go; for anything else, the stage */
    bool on_stage;    /* the panels' on_stage functions are running */
    bool screenshot;
    hit_vec probe;   /* the point that is being asked about */
    control found;   /* the topmost control so far that holds it */
    double distance; /* from the probe to that control; infinite for one wider than a finger */
};

/* Fills the canvas, whose density is the size of its target over the size of the window.
 * False if memory runs out. */
bool draw_app(canvas on, const app *a, bool screenshot);
/* The topmost control at a point of the window; all zero if there is none. */
control control_at(const app *a, hit_vec point);

/* False while controls are only being looked for. A panel may then skip slow work. */
static inline bool is_drawing(const gui *g) { return g->canvas.target->pixels != NULL; }
static inline uint8_t *stencil_row(const gui *g, int y) {
    return g->stencil + (ptrdiff_t)y * g->canvas.target->width;
}

/* Later controls lie over earlier ones. Returns true if the pointer is over this one. */
bool add_control(gui *g, const app *a, control c);
void button(gui *g, const app *a, const char *label, bool on, control c);
/* A button as wide as its label, at the right end of `row`, which shrinks to leave it out. */
void row_button(gui *g, const app *a, box *row, const char *label, bool on, control c);
/* A white box with a border and a shadow. A press on this or a band only closes a menu or help. */
void card(gui *g, const app *a, box area);
/* A white bar or dock, with a border. Returns the box for its contents. */
box band(gui *g, const app *a, box area);

#endif
