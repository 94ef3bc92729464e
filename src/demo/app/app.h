/* The running demo: a scene, and how the user is looking at it. Data flows one way:
 *
 *     input values -> apply_input -> app_update -> draw_app
 *
 * Only input changes the app. Drawing gets it as const. */
#ifndef APP_H
#define APP_H

#include "camera.h"
#include "layout.h"
#include "scene/scene.h"

/* What panels remember. Each part is read and written only in its panel's file. */
typedef struct panel_state {
    grid_field grid_field; /* grid_editor.c: the number that the arrow keys change */
    struct menu_state {    /* menu.c */
        hit_vec corner;    /* where it would like its top left corner to be */
        int chosen;        /* the item that Enter runs */
    } menu;
    struct row_choice {  /* steps.c: the row whose bits it shows */
        bool made, held; /* held by a click, so that P can leave without changing it */
        hit_vec at;
    } row;
} panel_state;

typedef enum device { DEVICE_MOUSE, DEVICE_FINGER, DEVICE_KEYBOARD } device;

/* The mouse, or the first finger. */
typedef struct pointer {
    bool in_window;
    hit_vec window, world;
    control over;       /* the topmost one under it */
    bool wheeling;      /* the last input was the wheel's */
    double wheel_carry; /* the part of a notch that has not yet made a step */
    int fingers;        /* that are down */
    hit_vec second;     /* where the second of them is */
} pointer;

typedef struct drag {
    control held;    /* all zero between a release and the next press */
    bool secondary;  /* which button began it */
    bool moved;      /* it can no longer be a click or a tap */
    hit_vec pressed; /* where, in the window */
    hit_vec grip;    /* and in the world */
    camera camera;   /* as it was then */
    pose pose;       /* the selected sprite's, likewise */
} drag;

/* What last set P, the test point. A finger or --pointer places it. */
typedef enum p_setter { P_BY_MOUSE, P_BY_KEYS, P_PLACED } p_setter;

typedef enum backdrop { BACKDROP_LIGHT, BACKDROP_DARK, BACKDROP_CHECKERED, BACKDROPS } backdrop;

struct app {
    scene scene;
    host host;
    const panel *const *panels; /* from back to front, and then NULL */
    panel_state state;

    hit_vec window_size; /* in points, as are all sizes in the window */
    layout layout;
    camera camera, lent_camera; /* the second is what a panel will give back */

    device device; /* the one that was last used */
    pointer pointer;
    drag drag;
    hit_vec p; /* the test point, in the world. It counts only if has_p says so */
    p_setter p_set_by;
    bool p_hits_square; /* as app_update found */

    bool guides;  /* without them, there is only the square, the sprites and the overlap */
    bool sliding; /* the sprites collide with each other, and with the square */
    backdrop backdrop;
    int selected;        /* the sprite that keys act on */
    bool handles_pinned; /* that sprite was clicked or changed, so its handles need no hover */
    char notice[1536];   /* lines to show until the next press or key */
};

/* An app with no sprites yet. Free it with scene_free. */
void app_init(app *a, host platform, const panel *const *panels, hit_vec window_size);
/* Runs both hit tests. Call it after the last input, before drawing. */
void app_update(app *a);
/* Spends a few milliseconds on the slow answers: see scene/search.h. */
void app_search(app *a, bool input_paused);

/* P is the one point that the square is tested against. One that was placed stays until it is set
 * again. Any other lasts while the mouse is on the stage, or while a panel holds it. */
bool mouse_on_stage(const app *a);
bool p_is_held(const app *a);
static inline bool p_is_placed(const app *a) { return a->p_set_by == P_PLACED; }
static inline bool has_p(const app *a) {
    return p_is_placed(a) || mouse_on_stage(a) || p_is_held(a);
}
static inline bool p_follows_mouse(const app *a) {
    return a->p_set_by == P_BY_MOUSE && mouse_on_stage(a);
}
void set_p(app *a, hit_vec world, p_setter by);
/* For a panel that has just opened: where P begins, if there was none. */
void suggest_p(app *a, hit_vec world);
int sprite_under_p(const app *a); /* or NO_SPRITE */

/* The sprite whose frames the filmstrip shows, or NO_SPRITE. */
int filmstrip_sprite(const app *a);

/* Adds a line to the notice. */
PRINTF_LIKE(2) void notify(app *a, const char *format, ...);
static inline void clear_notice(app *a) { a->notice[0] = '\0'; }

static inline const sprite *selected_sprite(const app *a) { return &a->scene.sprites[a->selected]; }
static inline bool has_own_art(const app *a) {
    return a->scene.sprites[SPRITE_A].path || a->scene.sprites[SPRITE_B].path;
}
static inline bool is_dragging(const app *a) { return a->drag.held.drag != NULL; }
static inline void end_drag(app *a) { a->drag = (drag){.moved = true}; }
static inline bool by_touch(const app *a) { return a->device == DEVICE_FINGER; }
/* Where a point or a box of the world is in the window. */
static inline hit_vec point_shown(const app *a, hit_vec p) { return to_window(&a->camera.view, p); }
static inline box box_shown(const app *a, box b) { return box_to_window(&a->camera.view, b); }

#endif
