/* What the window is made of. A panel is one thing on screen, a control is a part of it that
 * answers the pointer, and a command is something that a key, a button or the menu asks for. */
#ifndef PANEL_H
#define PANEL_H

#include "host.h"

/* ---- Actions: what a key, a click or a drag does */

/* How far a key or a handle goes: Shift snaps, and Ctrl or Alt is fine. */
typedef enum step_size { STEP_NORMAL, STEP_SNAPPED, STEP_FINE } step_size;

static inline double by_step(step_size step, double normal, double snapped, double fine) {
    return step == STEP_SNAPPED ? snapped : step == STEP_FINE ? fine : normal;
}

typedef struct action {
    int which; /* which of a command's keys was pressed, or the number that a control carries */
    step_size step;
} action;

typedef void action_fn(app *a, action act);

/* ---- Commands */

/* The headings of the menu, in order. */
typedef enum group {
    GROUP_SPRITES,
    GROUP_TESTS,
    GROUP_ART,
    GROUP_VIEW,
    GROUP_TAKE_AWAY,
    NOT_IN_MENU
} group;

enum { KEYS_PER_COMMAND = 4 };

/* Leave out the fields that do not apply. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order suits the table */
typedef struct command {
    group group;
    const char *shortcut;       /* its keys, in words */
    int keys[KEYS_PER_COMMAND]; /* `run` learns which was pressed from action.which */
    action_fn *run;
    const char *menu;   /* its label in the menu */
    const char *button; /* its label in the bottom bar */
    const char *help;   /* its button's hint; or with no button, its row in the help */
    int which;          /* is added to action.which, so that commands can share a function */
    service service;    /* in place of `run`, for what only the platform can do */
    bool repeats;       /* while its key is held */
    const char *(*object)(const app *a);         /* a name to follow its label in the menu */
    bool (*is_on)(const app *a);                 /* a tick in the menu */
    bool (*is_enabled)(const app *a, int which); /* greyed out in the menu if not */
} command;

/* ---- Controls. One that does nothing still blocks those behind it. */

typedef struct control {
    box area;
    const command *command; /* a press runs this, */
    action_fn *press;       /* or this */
    action_fn *drag;        /* on each move while the button is held */
    action_fn *click;       /* at the release, in place of `drag`, if the pointer has not moved */
    int which;              /* those get this as action.which */
    void (*wheel)(app *a, action act, int direction); /* a step of -1 or +1 */
    const char *hint;                                 /* for the status line */
    bool on_stage;                                    /* add_control sets this */
} control;

/* ---- Panels */

typedef struct gui gui;

/* What a view is fitted to. The contact is where the sprites hit or come nearest. */
typedef enum subject {
    ABOUT_ANYTHING,
    ABOUT_SQUARE,
    ABOUT_SPRITES,
    ABOUT_CONTACT,
    ABOUT_BOTH_TESTS
} subject;

/* Leave out the fields that do not apply. */
typedef struct panel {
    /* These draw it, and add its controls: first all that is on the stage, clipped to it, and
     * then the rest. */
    void (*on_stage)(gui *g, const app *a);
    void (*show)(gui *g, const app *a);
    /* Docks it beside the stage: the height that it needs at this width, or 0 for none. */
    double (*height)(const app *a, double width);
    /* Opens and closes it, from the menu or a button. Without a command, it is always open. */
    command command;
    const char *name;                             /* for --show */
    line (*status)(const app *a);                 /* for the status line */
    void (*opened)(app *a);                       /* runs when it opens */
    void (*update)(app *a);                       /* runs after each input */
    bool (*key)(app *a, int key, step_size step); /* sees a key first; true if it takes it */

    subject subject;     /* a panel about the square closes those about the sprites */
    bool needs_outlines; /* which are slow, so they are traced only while on show */
    bool holds_p;        /* P stays when the mouse leaves the stage, and the arrows move it */
    bool modal;          /* it lies over everything, and closes at the next press or command */
    bool on_right_click; /* that opens it too */
    bool without_guides; /* it shows when the guides are hidden too */
    bool not_in_screenshots;
} panel;

static inline bool can_close(const panel *p) { return p->command.menu || p->command.button; }

#endif
