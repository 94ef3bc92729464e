/* A small immediate-mode GUI. A panel is one function that says what is on screen: it draws, and as
 * it goes it adds the controls that can be pressed. To find what the pointer is over, the same
 * functions are run on an empty canvas. So what is drawn and what is clicked cannot disagree. */
#ifndef GUI_H
#define GUI_H

#include "input.h"
#include "palette.h"

#define CARD_RADIUS 8.0
#define CARD_PADDING 12.0
#define SMALL_BUTTON 24.0

typedef struct gui {
    canvas canvas;
    box area;         /* where a docked panel's contents go; for any other panel, the stage */
    double cards_end; /* the height of the cards that corner_card has stacked so far */
    hit_vec probe;    /* the point that is being asked about */
    control found;    /* the topmost control so far that holds it */
} gui;

typedef enum subject { ABOUT_NOTHING, ABOUT_SQUARE, ABOUT_SPRITES } subject;

/* One thing on screen. Leave out the fields that do not apply. panels/panels.h lists them all. */
struct panel {
    /* Draws it, and adds its controls. */
    void (*show)(gui *g, const app *a);
    /* Opens and closes it, from the menu or a button. Without a command, it is always open. */
    command command;
    /* Docks it above the bottom bar, on a white band of the height returned. Without this it
     * floats. */
    double (*height)(const app *a);
    /* What the status line says while it is open. */
    line (*status)(const app *a);
    void (*opened)(app *a); /* runs when it opens */
    void (*update)(app *a); /* runs after each input, while it is open */

    subject subject;     /* what an automatic camera shows while it is docked */
    bool exclusive;      /* it is large, so opening it closes the others like it */
    bool escapable;      /* Esc closes it */
    bool modal;          /* it takes all the pointer's input, and a press outside closes it */
    bool without_guides; /* it shows when the guides are hidden too */
    bool hides_overlap;  /* other panels are drawn under the overlap's cyan, but not this one */
};

static inline bool can_close(const panel *p) { return p->command.menu || p->command.button; }

/* Fills the canvas, whose density is the size of its target over the size of the window. */
void draw_app(canvas on, const app *a);
/* The topmost control at a point of the window; all zero if there is none. */
control control_at(const app *a, hit_vec point);

/* False while controls are only being looked for. A panel may then skip slow work. */
static inline bool is_drawing(const gui *g) { return g->canvas.target->pixels != NULL; }

/* ---- Widgets */

/* Later controls lie over earlier ones. Returns true if the pointer is over this one. */
bool add_control(gui *g, const app *a, control c);
void button(gui *g, const app *a, const char *label, bool on, control c);
/* A button as wide as its label, at the right end of `row`, which shrinks to leave it out. */
void row_button(gui *g, const app *a, box *row, const char *label, bool on, control c);
/* A white box with a border and a shadow, which blocks the pointer. */
void card(gui *g, const app *a, box area);
/* A card in the stage's top left corner, below any others. Returns the box for its contents. */
box corner_card(gui *g, const app *a, double width, double height);
/* A white band across the window, with a rule along one edge. Returns the box for its contents. */
box band(gui *g, const app *a, box area, bool rule_on_top);

/* The size of a card that holds this text, wrapped; and the text, in such a card. */
hit_vec text_card_size(const app *a, const char *text);
void draw_card_text(const canvas *c, const app *a, box area, const char *text, colour ink);

/* ---- Painting the world */

void draw_backdrop(const canvas *c, const app *a, box area);
/* A line's colour, lightened if the backdrop is dark. */
colour on_backdrop(const app *a, colour paint);
/* An arrow with a white edge, to be seen on any art. */
void draw_bold_arrow(const canvas *c, hit_vec from, hit_vec to, colour paint);
/* Is something that covers this many of the world's pixels too small to see, at this zoom? */
bool too_small_to_see(const app *a, double area);
/* Round something that is this many points wide. */
void draw_ring(const canvas *c, hit_vec centre, double width, colour paint);
/* Lines between the world's pixels, if they are large enough. */
void draw_pixel_grid(const canvas *c, const view *through, box area);
/* Paints a small picture of the world, asking `shade` for the colour of each pixel. */
typedef colour shader(const app *a, int index, hit_ivec pixel);
void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const app *a,
                 int index);

#endif
