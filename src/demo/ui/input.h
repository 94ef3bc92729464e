/* Input, as plain values, and the commands that it runs. Positions are in window points. */
#ifndef INPUT_H
#define INPUT_H

#include "app.h"

typedef enum input_kind {
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_LEAVE,        /* the pointer has left the window */
    INPUT_LOST_RELEASE, /* no button is down, though no release came */
    INPUT_KEY,
    INPUT_RESIZE,
} input_kind;

/* Other keys are their lower-case ASCII character. */
enum {
    KEY_ESCAPE = 27,
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_F1,
    WITH_CTRL = 256, /* added to a letter, which is upper-case if Shift is down too */
};

typedef struct input {
    input_kind kind;
    hit_vec at;     /* the pointer; for INPUT_RESIZE, the window's size */
    bool secondary; /* not the left button */
    double notches; /* of the wheel, away from the user */
    int key;
    bool repeated; /* the key is being held */
    step_size step;
} input;

/* Input has paused after this long: more than the gap between the repeats of a held key. */
enum { INPUT_PAUSE_MS = 80 };

/* ---- input.c */

/* The one way in, for platforms and tests alike. It runs no hit test: app_update does. */
void apply_input(app *a, input in);
/* Puts the pointer at a place in the world, whether or not that is in view: for --pointer. */
void place_pointer(app *a, hit_vec world);

static inline bool is_dragging(const app *a) { return a->drag.held.drag != NULL; }
/* Ends a drag, and puts back whatever it has changed. */
void cancel_drag(app *a);

/* ---- commands.c */

#ifdef __APPLE__
#define CTRL "Cmd+"
#else
#define CTRL "Ctrl+"
#endif

/* The headings of the menu and the help, in order. */
typedef enum group {
    GROUP_SPRITES,
    GROUP_ART,
    GROUP_TESTS,
    GROUP_VIEW,
    GROUP_TAKE_AWAY,
    GROUP_MORE,
    GROUPS
} group;

enum { KEYS_PER_COMMAND = 4, MOST_ROWS = 96 };

/* Something that the user can ask for. Leave out the fields that do not apply. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order suits the table */
struct command {
    group group;
    const char *shortcut, *help; /* its row in the help: give both, or neither */
    int keys[KEYS_PER_COMMAND];  /* `run` learns which was pressed from action.which */
    action_fn *run;
    const char *menu;   /* its label in the menu */
    const char *button; /* its label in the bottom bar */
    int which;          /* is added to action.which, so that commands can share a function */
    service service;    /* in place of `run`, for what only the platform can do */
    bool repeats;       /* while its key is held */
    bool poses;         /* it changes the selected sprite, so that shows its handles */
    bool (*is_on)(const app *a, int which);      /* a tick in the menu */
    bool (*is_enabled)(const app *a, int which); /* greyed out in the menu if not */
};

/* NULL if the key does nothing. Sets *which to its place among the command's keys. */
const command *command_for_key(const app *a, int key, int *which);
/* NULL if it has none, or if the host keeps that key. */
static inline const char *shortcut_of(const app *a, const command *c) {
    return a->host.keeps_key && a->host.keeps_key(c->keys[0]) ? NULL : c->shortcut;
}
void run_command(app *a, const command *c, action act);
bool command_is_on(const app *a, const command *c);

typedef enum listing { LIST_ALL, LIST_BUTTONS, LIST_MENU, LIST_HELP } listing;

/* Commands by group. The menu and the help get headings too, and are split into two columns. */
typedef struct command_list {
    struct command_row {
        const char *heading; /* or else */
        const command *command;
    } rows[MOST_ROWS];
    int count;
    int split;   /* the first row of the second column */
    int longest; /* the rows in the longer column */
} command_list;

command_list list_commands(const app *a, listing what);

#endif
