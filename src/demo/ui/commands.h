/* The commands, from which the keys, the bottom bar's buttons, the menu and the help all come. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "app/edit.h"

/* Other keys are their lower-case ASCII character. */
enum {
    KEY_ENTER = '\r',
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

#ifdef __APPLE__
#define CTRL "Cmd+"
#else
#define CTRL "Ctrl+"
#endif

/* Which way an arrow key points; zero for any other key. */
static inline hit_ivec direction_of(int key) {
    return (hit_ivec){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
}

enum { MOST_COMMANDS = 80 };

typedef struct command_list {
    const command *all[MOST_COMMANDS];
    int count;
} command_list;

/* Those that the host can carry out, by group. */
command_list list_commands(const app *a);
/* NULL if the key does nothing. Sets *which to its place among the command's keys. */
const command *command_for_key(const app *a, int key, int *which);
/* A key goes by its symbol; or, on layouts where that matches no command, by its place. */
int key_meant(const app *a, int by_symbol, int by_place);
/* NULL if it has none, or if the host keeps that key. */
static inline const char *shortcut_of(const app *a, const command *c) {
    return a->host.keeps_key && a->host.keeps_key(c->keys[0]) ? NULL : c->shortcut;
}
void run_command(app *a, const command *c, action act);
bool command_is_on(const app *a, const command *c);

void say_how_to_show_guides(app *a);

#endif
